// Deadlines, and what a contestant handed in when.

/** @type {[string, number][]} */
const SECONDS_IN = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} share from 0 to 1 */
function percent(share) {
  return `${formatted(100 * share)}%`;
}

/** @param {number} seconds */
function duration(seconds) {
  const [unit, length] = SECONDS_IN.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return counted(seconds / length, unit);
}

/** The contest's rules, or those of each round. */
function attemptRulesLines() {
  return [
    attemptRulesLine(contest.attemptRules),
    ...contest.ranking.rounds.map((round) => attemptRulesLine(round.attemptRules, round)),
  ];
}

/**
 * @param {AttemptRules | undefined} rules
 * @param {Round} [round]
 */
function attemptRulesLine(rules, round) {
  if (rules === undefined) return undefined;
  const { attempts, deadline, late = [], timeZone } = rules;
  const sentences = [
    !IS_ICPC && `The ${attempts} attempt counts.`,
    deadline && `The deadline is ${deadline}${timeZone ? ` (${timeZone})` : ""}.`,
    ...late.map((step) => `Up to ${duration(step.seconds)} late: ${percent(step.penalty)} off.`),
    deadline && "Anything later counts for nothing.",
  ].filter(Boolean);
  if (sentences.length === 0) return undefined;
  return el("p", { class: "rules" }, round && `${roundName(round)}: `, sentences.join(" "));
}

/** @param {AttemptDetails[]} attempts */
function attemptList(attempts) {
  return el(
    "section",
    { class: "attempts" },
    el("h3", {}, attempts.length === 1 ? "What was handed in" : "Attempts"),
    el("ol", {}, ...attempts.map(attemptItem)),
  );
}

/** @param {AttemptDetails} details */
function attemptItem({ attempt, reason }) {
  const { name, time, latePenalty, counted: counts, verdict, score, otherFiles = [] } = attempt;
  const facts = [
    name && `Attempt ${visible(name)}`,
    time,
    latePenalty !== undefined && `late, ${percent(latePenalty)} off`,
    score !== undefined && `judged ${formatted(score)}`,
  ].filter(Boolean);
  return el(
    "li",
    { class: counts ? "counts" : "" },
    el("p", {}, el("strong", {}, counts ? "Counts" : "Does not count"), `, since ${reason}.`),
    facts.length > 0 && el("p", {}, `${facts.join(" · ")} `, verdict && chip(verdict)),
    ...[attempt, ...otherFiles].map(fileLine),
  );
}

/** @param {HandedFile} file */
function fileLine({ path, size, sha256 }) {
  return el(
    "p",
    { class: "quiet" },
    el("code", {}, visible(path)),
    size !== undefined && ` · ${counted(size, "byte")}`,
    sha256 && el("code", { class: "digest" }, `SHA-256 ${sha256}`),
  );
}
