// One contestant's results, case by case.

const MAX_SQUARES = 600;

/** @param {Row} row */
function contestantView(row) {
  const details = detailsOf(row);
  const ignored = details.ignored.map(({ path, why }) =>
    el("li", {}, el("code", {}, visible(path)), ` ${visible(why)}`),
  );
  return [
    el("h2", { class: "person" }, el("bdi", {}, visible(row.name))),
    tiles([
      [`${formatted(row.rank)} of ${formatted(contest.contestants)}`, "Rank"],
      [formatted(row.score), "Score"],
      [
        `${row.cells.filter((cell) => cell.verdict === "AC").length} of ${row.cells.length}`,
        "Problems solved",
      ],
    ]),
    ...contest.problems.map((problem, index) =>
      problemCard(problem, row.cells[index], details.problems[index]),
    ),
    ignored.length > 0 &&
      el(
        "section",
        { class: "card" },
        el("h2", {}, "Files that were not used"),
        el("ul", {}, ...ignored),
      ),
  ];
}

/**
 * @param {Problem} problem
 * @param {Cell} cell
 * @param {ProblemDetails} details
 */
function problemCard(problem, cell, { program, cases }) {
  const results = problem.cases.map((each, index) => ({
    each,
    outcome: outcomeOf(cell, index),
    details: cases[index] ?? {},
  }));
  const failed = results.filter(({ outcome }) => outcome.failed);
  const list = el("div", { class: "cases" });
  const pages = pager("case", 60, (/** @type {typeof results} */ page) =>
    fill(list, ...page.map((result) => caseLine(problem, result))),
  );
  const all = el("input", { type: "checkbox" });
  const refresh = () => pages.show(all.checked ? results : failed);
  all.addEventListener("change", refresh);
  refresh();
  const squares = results
    .slice(0, MAX_SQUARES)
    .map(({ each, outcome }) =>
      el("span", { ...squareFor(outcome, each), role: "img" }, VERDICTS[outcome.verdict][0]),
    );
  const score =
    formatted(cell.score) +
    (problem.maxScore === undefined ? "" : ` of ${formatted(problem.maxScore)}`);
  return el(
    "section",
    { class: "card" },
    el(
      "div",
      { class: "toolbar" },
      problemHeading(problem),
      el("p", { class: "total" }, `${score} `, chip(cell.verdict)),
    ),
    program &&
      el(
        "p",
        { class: "quiet" },
        visible([program.language, program.path ?? []].flat().join(" · ")),
      ),
    el("div", { class: "squares" }, ...squares),
    quoted("The compiler said", program?.compilerMessage),
    el(
      "div",
      { class: "toolbar" },
      el("label", {}, all, " Show all cases, not only failed ones"),
      pages.element,
    ),
    list,
  );
}

/**
 * @param {Problem} problem
 * @param {{each: Case, outcome: Outcome, details: CaseDetails}} result
 */
function caseLine(problem, { each, outcome, details }) {
  const { line, message, output, stderr, transcript, cpuMillis, peakKiB } = details;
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
  return lazyDetails(summary, () => [
    each.description && el("p", { class: "quiet" }, `This case: ${each.description}`),
    replayOf(problem, each, output),
    el(
      "div",
      { class: "panels" },
      quoted("Input", each.input),
      quoted("Output", output),
      transcript !== undefined && conversation(transcript),
      quoted("Standard error", stderr),
    ),
  ]);
}

/**
 * A line that begins with "<" is the judge's, and one with ">" the program's.
 * @param {string} transcript
 */
function conversation(transcript) {
  const turns = transcript
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => {
      const speaker = line.startsWith("<") ? "Judge" : line.startsWith(">") ? "Program" : undefined;
      return speaker === undefined
        ? el("li", { class: "aside" }, line === "---" ? "Next pass" : "Some lines are left out")
        : el(
            "li",
            { class: speaker.toLowerCase() },
            el("small", {}, speaker),
            el("code", {}, visible(line.slice(1))),
          );
    });
  return el(
    "section",
    {},
    el("h3", {}, "Conversation"),
    turns.length === 0
      ? el("p", { class: "quiet" }, "Neither side wrote anything.")
      : el("ol", { class: "conversation", tabindex: "0" }, ...turns),
  );
}

/**
 * @param {string} title
 * @param {string} [text]
 */
function quoted(title, text) {
  return (
    text !== undefined &&
    el("section", {}, el("h3", {}, title), el("pre", { tabindex: "0" }, visible(text)))
  );
}
