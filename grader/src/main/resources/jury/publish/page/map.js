// The verdict map: a square for each contestant and case.

/** @typedef {{problem: Problem, at: number, each: Case, index: number}} MapColumn */

const PRINTED_CASES = 45;

function mapView() {
  /** @type {MapColumn[]} */
  const columns = contest.problems.flatMap((problem, at) =>
    problem.cases.map((each, index) => ({ problem, at, each, index })),
  );
  const region = scroller("Verdict map");
  /** @type {Listed[]} */
  let rows = [];
  /** @type {MapColumn[]} */
  let shown = [];
  function draw() {
    const width = medium.printing ? PRINTED_CASES : Math.max(1, shown.length);
    const parts = Array.from({ length: Math.ceil(shown.length / width) }, (_, part) =>
      shown.slice(part * width, (part + 1) * width),
    );
    fill(region, ...parts.map((part) => mapTable(rows, part)));
    // A problem's name stays in sight, just right of the contestants' names.
    requestAnimationFrame(() =>
      region.style.setProperty("--names", `${region.querySelector(".who")?.clientWidth ?? 0}px`),
    );
  }
  const casePages = pager("map cases", "case", 150, (/** @type {MapColumn[]} */ page) => {
    shown = page;
    draw();
  });
  const rowPages = pager("map rows", "contestant", 40, (/** @type {Listed[]} */ page) => {
    rows = page;
    draw();
  });
  casePages.show(columns);
  rowPages.show(listedRows());
  const legend = Object.entries(VERDICTS)
    .filter(([verdict]) => contest.outcomes.some((outcome) => outcome.verdict === verdict))
    .map(([verdict, [symbol, name]]) =>
      el("li", {}, el("span", { class: `square ${verdict}` }, symbol), name),
    );
  const controls = listingControls(() => rowPages.restart(listedRows()));
  return [
    el(
      "section",
      { class: columns.length > 40 ? "card full" : "card" },
      el("div", { class: "toolbar" }, controls, rowPages.element, casePages.element),
      el("ul", { class: "legend" }, ...legend),
      region,
    ),
  ];
}

/**
 * @param {Listed[]} rows
 * @param {MapColumn[]} columns
 */
function mapTable(rows, columns) {
  const groups = [...new Set(columns.map(({ problem }) => problem))].map((problem) => {
    const colspan = String(columns.filter((column) => column.problem === problem).length);
    return el("th", { scope: "colgroup", colspan }, el("span", {}, problem.id));
  });
  const names = columns.map(({ each }) =>
    el("th", { scope: "col", title: each.id }, el("span", {}, each.id.replace(/^secret\//, ""))),
  );
  const lines = rows.map(({ row }) => {
    const squares = columns.map(({ at, each, index }) => {
      const outcome = outcomeOf(row.cells[at], index);
      return el("td", squareFor(outcome, each), VERDICTS[outcome.verdict][0]);
    });
    return el("tr", {}, nameCell(row), ...squares);
  });
  const corner = el("td", { class: "who", rowspan: "2" });
  return el(
    "table",
    { class: "map" },
    el("thead", {}, el("tr", {}, corner, ...groups), el("tr", {}, ...names)),
    el("tbody", {}, ...lines),
  );
}
