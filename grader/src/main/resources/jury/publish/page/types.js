// The data that Page.java writes. The page's scripts are joined in order and share one scope.
"use strict";

/** @typedef {"AC"|"PARTIAL"|"WA"|"MISSING"|"OLE"|"JE"|"CE"|"TLE"|"MLE"|"RTE"|"SKIPPED"} Verdict */
/** @typedef {{verdict: Verdict, reason?: string, failed: boolean}} Outcome */
/** @typedef {{id: string, description?: string, input?: string, answer?: string, best?: string}} Case */
/** @typedef {"maximize"|"minimize"|"total"} Objective */
/** @typedef {{id: string, title?: string, attemptRules?: AttemptRules}} Round */
/** @typedef {{method: "points"|"icpc", rounds: Round[], tieBreaks: string[], divisions?: string, awards: {name: string}[]}} RankingRules */
/** @typedef {{score: number, penalty: number}} Subtotal */
/** @typedef {{id: string, maxScore?: number, requires?: string[], cases: string[]}} Subtask */
/** @typedef {{id: string, title?: string, kind?: string, maxScore?: number, rules?: {subtasks?: Subtask[]}, scoring?: {objective?: Objective}, cases: Case[]}} Problem */
/** @typedef {{attempts: string, deadline?: string, late?: {seconds: number, penalty: number}[], timeZone?: string}} AttemptRules */
/** @typedef {{timeMillis: number, memoryMiB: number}} Limits */
/** @typedef {{sandbox: boolean, limits: Record<string, Limits>, toolchains: Record<string, string>}} Execution */

/**
 * A contestant's result on one problem.
 * @typedef {object} Cell
 * @property {Verdict} verdict
 * @property {number} score after any late penalty and adjustment
 * @property {number} [judgedScore] if that is another
 * @property {number} [latePenalty] the share of the judged score that is lost
 * @property {number[]} [subtasks] their scores
 * @property {number} [tries] under ICPC's rules
 * @property {{minute: number, second: number, first: boolean}} [solution] under those rules: when it
 *   came, counted from the start, and whether nobody in the contest was sooner
 * @property {string} codes one character for each case's outcome
 */

/**
 * A contestant.
 * @typedef {object} Row
 * @property {number} [rank] the disqualified have none
 * @property {string} name
 * @property {string[]} columns
 * @property {string[]} marks such as "absent"
 * @property {number} score
 * @property {number} [judgedScore] if lateness or an adjustment made the total another
 * @property {number} [penalty] in minutes, under ICPC's rules
 * @property {{name: string, rank?: number, size: number}} [division]
 * @property {string} [award]
 * @property {Subtotal[]} rounds
 * @property {Subtotal[]} tieBreaks on the problems that each names
 * @property {number} block the number of the elements that hold their details and losses
 * @property {Cell[]} cells
 */

/**
 * @typedef {object} Contest
 * @property {string} title
 * @property {{owner: boolean, revealed: boolean}} audience
 * @property {number} [contestants] in the whole contest, which may be more than the rows; absent
 *   if the page compares nobody with others
 * @property {string[]} columns
 * @property {Problem[]} problems
 * @property {RankingRules} ranking
 * @property {AttemptRules} [attemptRules]
 * @property {Execution} [execution]
 * @property {Outcome[]} outcomes
 * @property {Row[]} rows
 */

/** @typedef {{value?: string, line?: number, message?: string, teamMessage?: string, difference?: Difference, judgeStopped?: boolean, output?: string, cpuMillis?: number, peakKiB?: number, stderr?: string, transcript?: string}} CaseDetails */
/** @typedef {{name: string, builtAs?: string, sha256: string, text?: string, cut?: boolean}} Source */
/** @typedef {{file: string, line: number, message: string, meaning: string}} Warning */
/** @typedef {{path?: string, language: string, compilerMessage?: string, sources?: Source[], warnings?: Warning[]}} Program */
/** @typedef {{id: string, score: number, maxScore?: number, verdict: Verdict, needs?: string}} SubtaskResult */
/** @typedef {{path: string, size?: number, sha256?: string}} HandedFile */
/** @typedef {HandedFile & {otherFiles?: HandedFile[], name?: string, time?: string, latePenalty?: number, counted: boolean, verdict?: Verdict, score?: number}} Attempt */
/** @typedef {{attempt: Attempt, reason: string}} AttemptDetails */
/** @typedef {{attempts?: AttemptDetails[], program?: Program, subtasks?: SubtaskResult[], competes: boolean, cases: Record<number, CaseDetails>}} ProblemDetails */
/** @typedef {{round?: string, problem?: string, score?: number, add?: number, disqualified?: boolean, deadline?: string, use?: string, why?: string}} Adjustment */
/** @typedef {{problems: ProblemDetails[], adjustments?: Adjustment[], unusable?: string[], ignored: {path: string, why: string}[]}} Details */

/** @typedef {{points: number, cases: number[]}} Charge each of the cases cost that many points */
/** @typedef {{charges: Charge[], heldBack: string[]}} LostPoints one contestant's, on one problem */
