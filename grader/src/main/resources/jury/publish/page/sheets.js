// The file to print, with a sheet for each contestant in the order of the rows.

const FAILURES_ON_A_SHEET = 3;

/** @param {Row} row */
function sheetOf(row) {
  const { problems, adjustments = [], unusable = [] } = detailsOf(row);
  const remarks = [
    ...adjustments.map(adjustmentLine),
    ...unusable.map((why) => el("li", {}, visible(why))),
  ];
  return el(
    "article",
    { class: "sheet card" },
    el("p", { class: "quiet" }, contest.title),
    ...personHeading(row),
    row.cells.some(({ verdict }) => verdict === "JE") &&
      el("p", {}, "The judge failed on some cases, so this score is not final."),
    standingTiles(row),
    remarks.length > 0 && el("ul", {}, ...remarks),
    ...contest.problems.map((problem, at) => problemOnSheet(problem, row.cells[at], problems[at])),
  );
}

/**
 * @param {Problem} problem
 * @param {Cell} cell
 * @param {ProblemDetails} details
 */
function problemOnSheet(problem, cell, { attempts = [], subtasks = [], cases }) {
  const wasRun = isOfAHandIn(cell) && cell.verdict !== "CE";
  return el(
    "section",
    {},
    problemResultHeading(problem, cell),
    wasRun && subtasks.length > 0 && subtaskTable(problem, subtasks),
    wasRun ? firstFailures(problem, cell, cases) : el("p", {}, meaningOf(outcomeOf(cell, 0))),
    ...attempts.filter(({ attempt }) => attempt.counted).map(({ attempt }) => fileLine(attempt)),
  );
}

/**
 * @param {Problem} problem
 * @param {Cell} cell
 * @param {Record<number, CaseDetails>} cases
 */
function firstFailures(problem, cell, cases) {
  const failed = [...problem.cases.keys()].filter((index) => outcomeOf(cell, index).failed);
  const items = failed.slice(0, FAILURES_ON_A_SHEET).map((index) => {
    const message = cases[index]?.message ?? meaningOf(outcomeOf(cell, index));
    const line = cases[index]?.line;
    const why = line ? `Line ${line}: ${message}` : message;
    return el("li", {}, el("code", {}, problem.cases[index].id), ` ${visible(why)}`);
  });
  const more = failed.length - items.length;
  if (more > 0) items.push(el("li", {}, `${counted(more, "more case")} failed`));
  return items.length > 0 && el("ul", {}, ...items);
}

function drawSheets() {
  const pile = el("div", { class: "pile" });
  const pages = pager("sheets", "sheet", 50, (/** @type {Row[]} */ rows) =>
    fill(pile, ...rows.map(sheetOf)),
  );
  pages.show(contest.rows);
  const print = button("Print all sheets", () => window.print());
  fill(byId("view"), el("div", { class: "toolbar" }, print, pages.element), pile);
}

// A named page would not do: Firefox turns a long sheet's second page back to landscape.
const [styles] = document.styleSheets;
styles.insertRule("@page { size: portrait; }", styles.cssRules.length);
document.body.classList.add("sheets");
drawFrame([]);
follow(drawSheets);
document.title = `Sheets · ${contest.title}`;
