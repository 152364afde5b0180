// One contestant's results, case by case.

const MAX_SQUARES = 600;

/** @param {Row} row */
function contestantView(row) {
  const details = detailsOf(row);
  const unused = [
    ...(details.unusable ?? []).map((why) => el("li", {}, visible(why))),
    ...details.ignored.map(({ path, why }) =>
      el("li", {}, el("code", {}, visible(path)), ` ${visible(why)}`),
    ),
  ];
  return [
    ...personHeading(row),
    standingTiles(row),
    rankingRulesLine(),
    ...attemptRulesLines(),
    listCard("Adjustments", (details.adjustments ?? []).map(adjustmentLine)),
    ...contest.problems.map((problem, index) =>
      problemCard(problem, row.cells[index], details.problems[index], `${row.block} ${index}`),
    ),
    listCard("What could not be used", unused),
  ];
}

/** @param {Row} row */
function personHeading(row) {
  const columns = contest.columns.flatMap((heading, index) =>
    row.columns[index] && index !== FULL_NAME ? `${heading}: ${row.columns[index]}` : [],
  );
  const name = el("bdi", {}, visible(fullNameOf(row)));
  return [
    el("h2", { class: "person" }, name, idBesideName(row), ...marksOf(row)),
    columns.length > 0 && el("p", { class: "quiet" }, visible(columns.join(" · "))),
  ];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 */
function listCard(title, items) {
  return (
    items.length > 0 &&
    el("section", { class: "card" }, el("h2", {}, title), el("ul", {}, ...items))
  );
}

/** @param {Adjustment} adjustment */
function adjustmentLine(adjustment) {
  const { why } = adjustment;
  return el(
    "li",
    {},
    `${visible(effectOf(adjustment))}. `,
    why === undefined ? withheld("The reason is for the contestant alone.") : visible(why),
  );
}

/** @param {Adjustment} adjustment */
function effectOf({ round, problem, score, add = 0, disqualified, deadline, use }) {
  const part = problem ?? round;
  if (disqualified) return "Disqualified";
  if (deadline !== undefined)
    return `The deadline${part === undefined ? "" : ` of ${part}`} is moved to ${deadline}`;
  if (use !== undefined) return `${use} is graded for ${problem}`;
  if (score !== undefined) return `${problem} is set to ${formatted(score)}`;
  return `${part ?? "The total"} ${add < 0 ? "loses" : "gains"} ${counted(Math.abs(add), "point")}`;
}

/** @param {string} notice */
function withheld(notice) {
  return el("span", { class: "withheld" }, notice);
}

/** @typedef {{each: Case, outcome: Outcome, details: CaseDetails, code: Code}} CaseResult */

/**
 * @param {Problem} problem
 * @param {Cell} cell
 * @param {ProblemDetails} details
 * @param {string} key that no other card has
 */
function problemCard(problem, cell, { attempts, competes, program, subtasks = [], cases }, key) {
  // A crash that only followed a rejection does not point at the mistake.
  const errors = Object.values(cases).map((each) => (each.judgeStopped ? undefined : each.stderr));
  const code = codeOf(program, errors);
  const results = problem.cases.map((each, index) => ({
    each,
    outcome: outcomeOf(cell, index),
    details: cases[index] ?? {},
    code,
  }));
  const [first] = results;
  const alike =
    ["CE", "MISSING"].includes(cell.verdict) &&
    results.every(({ outcome }) => outcome === first.outcome);
  return el(
    "section",
    { class: "card" },
    problemResultHeading(problem, cell),
    program &&
      el(
        "p",
        { class: "quiet" },
        visible([program.language, program.path ?? []].flat().join(" · ")),
      ),
    code.cause,
    ...(alike || !isOfAHandIn(cell)
      ? wholeFailure(first, program)
      : [
          subtasks.length > 0 && subtaskTable(problem, subtasks),
          ...ownValues(problem, results, competes),
          ...caseList(problem, results, key),
        ]),
    code.files,
    attempts && attemptList(attempts),
  );
}

/**
 * @param {Problem} problem
 * @param {Cell} cell
 */
function problemResultHeading(problem, cell) {
  const score =
    formatted(cell.score) +
    (problem.maxScore === undefined ? "" : ` of ${formatted(problem.maxScore)}`) +
    (cell.judgedScore === undefined ? "" : `, judged ${formatted(cell.judgedScore)}`) +
    (cell.latePenalty === undefined ? "" : `, ${percent(cell.latePenalty)} off for lateness`);
  const result = IS_ICPC ? triesInWords(cell, cell.solution?.first === true) : score;
  return el(
    "div",
    { class: "toolbar" },
    problemHeading(problem),
    el("p", { class: "total" }, `${result} `, chip(cell.verdict)),
  );
}

/**
 * What failed every case alike, such as a compile error.
 * @param {CaseResult} result
 * @param {Program} [program]
 */
function wholeFailure({ outcome, details, code }, program) {
  const { owner, revealed } = contest.audience;
  const said = program?.compilerMessage;
  const cause = said === undefined && outcome.reason !== "no_file" ? details.message : undefined;
  return [
    el(
      "p",
      {},
      `${visible(cause ?? meaningOf(outcome))}. `,
      outcome.reason === "compile_error" &&
        !owner &&
        !revealed &&
        withheld("The compiler's words are for the contestant alone."),
    ),
    quoted("The compiler said", said, code.linked),
  ];
}

/**
 * @param {Problem} problem
 * @param {SubtaskResult[]} subtasks
 */
function subtaskTable(problem, subtasks) {
  const rows = subtasks.map(({ id, score, maxScore, verdict, needs }) => [
    visible(id),
    formatted(score),
    maxScore === undefined ? "–" : formatted(maxScore - score),
    needs === undefined ? chip(verdict) : `needs subtask ${visible(needs)}`,
    casesOfSubtask(problem, id),
  ]);
  return plainTable(
    `Subtasks of ${problem.id}`,
    ["Subtask", "Earned", "Lost", "Verdict", "Cases"],
    rows,
  );
}

/**
 * Such as "1, 4 to 9". A range is in the order of the problem's cases.
 * @param {Problem} problem
 * @param {string} id
 */
function casesOfSubtask(problem, id) {
  const held = new Set(problem.rules?.subtasks?.find((subtask) => subtask.id === id)?.cases);
  /** @type {string[][]} */
  const runs = [[]];
  for (const each of problem.cases) {
    if (held.has(each.id)) runs[runs.length - 1].push(shortId(each));
    else runs.push([]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  return visible(parts.join(", "));
}

/**
 * @param {Problem} problem
 * @param {CaseResult[]} results
 * @param {string} key
 */
function caseList(problem, results, key) {
  const failed = results.filter(({ outcome }) => outcome.failed);
  const list = el("div", { class: "cases" });
  const pages = pager(`cases ${key}`, "case", 60, (/** @type {CaseResult[]} */ page) =>
    fill(list, ...page.map((result) => caseLine(problem, result))),
  );
  const all = el("input", { type: "checkbox" });
  all.checked = memory.opened[`all ${key}`] ?? false;
  all.addEventListener("input", () => {
    memory.opened[`all ${key}`] = all.checked;
    pages.restart(all.checked ? results : failed);
  });
  pages.show(all.checked ? results : failed);
  const squares = results
    .slice(0, MAX_SQUARES)
    .map(({ each, outcome }) =>
      el("span", { ...squareFor(outcome, each), role: "img" }, VERDICTS[outcome.verdict][0]),
    );
  const secret = !contest.audience.revealed && failed.some(({ each }) => !isSample(each));
  return [
    el(
      "div",
      { class: "squares" },
      ...squares,
      results.length > MAX_SQUARES &&
        el("small", {}, `and ${formatted(results.length - MAX_SQUARES)} more`),
    ),
    el(
      "div",
      { class: "toolbar" },
      el("label", {}, all, " Show all cases, not only failed ones"),
      pages.element,
    ),
    list,
    secret && withheld("The inputs, answers, outputs and messages of secret cases are withheld."),
  ];
}

/**
 * @param {Problem} problem
 * @param {CaseResult} result
 */
function caseLine(problem, { each, outcome, details, code }) {
  const { line, message, output, stderr, transcript, cpuMillis, peakKiB } = details;
  const { teamMessage, difference, judgeStopped } = details;
  const usage = [
    cpuMillis === undefined ? [] : `${formatted(cpuMillis)} ms`,
    peakKiB ? `${Math.ceil(peakKiB / 1024)} MiB` : [],
  ].flat();
  const summary = [
    chip(outcome.verdict),
    el("code", {}, each.id),
    el(
      "span",
      { class: "why" },
      message === undefined
        ? meaningOf(outcome)
        : (line ? `Line ${line}: ` : "") + visible(message),
    ),
    usage.length > 0 && el("small", {}, usage.join(" · ")),
  ];
  if ([each.input, output, stderr, transcript].every((text) => text === undefined))
    return el("div", { class: "line" }, ...summary);
  const { owner, revealed } = contest.audience;
  const ownersOnly =
    !owner &&
    !revealed &&
    outcome.failed &&
    outcome.verdict !== "MISSING" &&
    output === undefined &&
    transcript === undefined;
  return lazyDetails(
    summary,
    () => [
      each.description && el("p", { class: "quiet" }, `This case: ${each.description}`),
      teamMessage === "" &&
        withheld("The checker's message was written for the judges alone, and is withheld."),
      difference && differenceView(difference),
      replayOf(problem, each, output),
      el(
        "div",
        { class: "panels" },
        quoted("Input", each.input),
        quoted(problem.kind === "pots" ? "A right answer" : "Answer", each.answer),
        quoted(outcome.verdict === "RTE" ? "Output before the crash" : "Output", output),
        transcript !== undefined && conversation(transcript, judgeStopped),
        quoted("Standard error", stderr, code.linked),
      ),
      judgeStopped &&
        stderr !== undefined &&
        el(
          "p",
          { class: "quiet" },
          "A crash in standard error is not the cause: the judge had already stopped reading.",
        ),
      ownersOnly && withheld("Any output and error messages are for the contestant alone."),
    ],
    problem.id,
  );
}

/**
 * @param {string} title
 * @param {string} [text]
 * @param {(text: string) => Child[]} [shown]
 */
function quoted(title, text, shown = (plain) => [visible(plain)]) {
  return (
    text !== undefined &&
    el(
      "section",
      {},
      el("h3", {}, title),
      text === ""
        ? el("p", { class: "quiet" }, "It is empty.")
        : el("pre", { tabindex: "0" }, ...shown(text)),
      text.endsWith("…") && withheld("Only its start is shown."),
      text.startsWith("…") && withheld("Only its end is shown."),
    )
  );
}
