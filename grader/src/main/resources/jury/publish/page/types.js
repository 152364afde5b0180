// The data that Page.java writes. The page's scripts are joined in order and share one scope.
"use strict";

/** @typedef {"AC"|"PARTIAL"|"WA"|"MISSING"|"OLE"|"JE"|"CE"|"TLE"|"MLE"|"RTE"|"SKIPPED"} Verdict */
/** @typedef {{verdict: Verdict, reason?: string, failed: boolean}} Outcome */
/** @typedef {{id: string, description?: string, input?: string}} Case */
/** @typedef {{id: string, title?: string, kind?: string, maxScore?: number, cases: Case[]}} Problem */
/** @typedef {{timeMillis: number, memoryMiB: number}} Limits */
/** @typedef {{sandbox: boolean, limits: Record<string, Limits>, toolchains: Record<string, string>}} Execution */

/**
 * A contestant's result on one problem. Each character of the codes is one case's outcome.
 * @typedef {{verdict: Verdict, score: number, codes: string}} Cell
 */

/**
 * A contestant. The block is the number of the element that holds their details.
 * @typedef {{rank: number, name: string, score: number, block: number, cells: Cell[]}} Row
 */

/**
 * @typedef {object} Contest
 * @property {string} title
 * @property {boolean} revealed
 * @property {number} contestants in the whole contest, which may be more than the rows
 * @property {Problem[]} problems
 * @property {Execution} [execution]
 * @property {Outcome[]} outcomes
 * @property {Row[]} rows
 */

/** @typedef {{line?: number, message?: string, output?: string, cpuMillis?: number, peakKiB?: number, stderr?: string, transcript?: string}} CaseDetails */
/** @typedef {{path?: string, language: string, compilerMessage?: string}} Program */
/** @typedef {{program?: Program, cases: Record<number, CaseDetails>}} ProblemDetails */
/** @typedef {{problems: ProblemDetails[], ignored: {path: string, why: string}[]}} Details */
