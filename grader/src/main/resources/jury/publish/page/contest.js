// The contest's data, and the small views of it that every tab uses.

/** @type {Contest} */
const contest = JSON.parse(byId("contest").textContent ?? "");

const IS_ICPC = contest.ranking.method === "icpc";
/** A name from the roster stands with the contestant's id, apart from the other columns. */
const FULL_NAME = contest.columns.indexOf("name");
const FIRST_CODE = "?".charCodeAt(0);

/**
 * Each verdict's symbol and name, so that colour is never the only sign.
 * @type {Record<Verdict, [string, string]>}
 */
const VERDICTS = {
  AC: ["✓", "Accepted"],
  PARTIAL: ["½", "Partly right"],
  WA: ["W", "Wrong answer"],
  TLE: ["T", "Time limit exceeded"],
  MLE: ["M", "Memory limit exceeded"],
  OLE: ["O", "Output limit exceeded"],
  RTE: ["R", "Run-time error"],
  CE: ["C", "Compile error"],
  MISSING: ["–", "Missing"],
  SKIPPED: ["·", "Skipped"],
  JE: ["!", "The judge failed"],
};

/**
 * What a reason code means, for when the message itself is secret.
 * @type {Record<string, string>}
 */
const REASONS = {
  empty: "The output is empty",
  malformed: "The output is not in the required format",
  extra_output: "Something follows the answer",
  missing_output: "The output ends too early",
  count_mismatch: "The count is not the number of operations listed",
  false_impossible: "Says impossible, but there is a solution",
  target_not_reached: "Neither jug holds the target at the end",
  not_shortest: "Valid, but longer than needed",
  wrong_value: "The answer is wrong",
  wrong_token: "The output differs from the answer",
  wrong_space: "The spacing differs from the answer",
  no_output_file: "The program did not write its output file",
  no_points: "The output earned no points",
  partial_score: "The output earned some of the points",
  no_file: "Nothing was handed in",
  no_sample_file: "Nothing was handed in",
  rejected: "The checker rejected the output",
  source_limit: "The program's source is too large",
  language_not_allowed: "The problem does not allow this language",
  conflict: "Several different files were handed in",
  bad_zip: "The zip is damaged or encrypted",
  wall_time: "The program slept or waited too long",
  signal: "The program crashed",
  exit_code: "The program exited with an error code",
};

/**
 * @param {Cell} cell
 * @param {number} index of the case
 */
function outcomeOf(cell, index) {
  return contest.outcomes[cell.codes.charCodeAt(index) - FIRST_CODE];
}

/** @param {{verdict: Verdict, reason?: string}} outcome */
function meaningOf({ verdict, reason = "" }) {
  return Object.hasOwn(REASONS, reason) ? REASONS[reason] : VERDICTS[verdict][1];
}

/**
 * @param {Row} row
 * @returns {Details}
 */
function detailsOf(row) {
  return JSON.parse(byId(`details-${row.block}`).textContent ?? "");
}

/** @param {Case} each */
function isSample(each) {
  return each.id.toLowerCase().startsWith("sample/");
}

/** @param {Case} each */
function shortId(each) {
  return each.id.replace(/^secret\//, "");
}

/** @param {Cell} cell */
function judgedScoreOf(cell) {
  return cell.judgedScore ?? cell.score;
}

/**
 * The score that fills a problem's bar: its maximum or, where it has none, the best one.
 * @param {Problem} problem
 * @param {number[]} scores
 */
function fullScoreOf(problem, scores) {
  return problem.maxScore ?? scores.reduce((best, score) => Math.max(best, score), 1);
}

/** @param {Verdict} verdict */
function chip(verdict) {
  return el("abbr", { class: `chip ${verdict}`, title: VERDICTS[verdict][1] }, verdict);
}

/**
 * Solved means full marks, which an adjustment may give or take. Lateness takes it only if
 * it leaves nothing. Under ICPC's rules, only a solved problem has a score.
 * @param {Problem} problem
 * @param {Cell} cell
 */
function isSolved({ maxScore }, { verdict, score, judgedScore, latePenalty }) {
  if (IS_ICPC) return score > 0;
  const asJudged = judgedScore === undefined || latePenalty !== undefined;
  return asJudged || maxScore === undefined
    ? verdict === "AC" && latePenalty !== 1
    : score >= maxScore;
}

/** @param {Cell} cell */
function isOfAHandIn(cell) {
  return [...cell.codes].some(
    (_, index) => !/^(no_file|no_sample_file|skipped)$/.test(outcomeOf(cell, index).reason ?? ""),
  );
}

/** @param {Row} row */
function solvedBy(row) {
  return contest.problems.filter((problem, index) => isSolved(problem, row.cells[index])).length;
}

/** @param {Row} row */
function fullNameOf(row) {
  return row.columns[FULL_NAME] || row.name;
}

/**
 * The id, where the name is another.
 * @param {Row} row
 */
function idBesideName(row) {
  return (
    fullNameOf(row) !== row.name && el("small", { class: "id" }, el("bdi", {}, visible(row.name)))
  );
}

/** @param {Row} row */
function marksOf(row) {
  return row.marks.map((mark) => el("small", { class: "mark" }, mark));
}

/**
 * The attributes of a small square that stands for one result.
 * @param {Outcome} outcome
 * @param {Case} each
 */
function squareFor(outcome, each) {
  const label = `${each.id}: ${outcome.verdict} ${outcome.reason ?? ""}`.trim();
  return { class: `square ${outcome.verdict}`, title: label, "aria-label": label };
}

/** @param {Problem} problem */
function problemHeading({ id, title = id }) {
  return el("h2", {}, title, title !== id && el("small", {}, id));
}
