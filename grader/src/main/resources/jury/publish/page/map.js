// The verdict map: a square for each contestant and case.

/** @typedef {{problem: Problem, at: number, each: Case, index: number}} MapColumn */

const PRINTED_CASES = 45;

function mapView() {
  /** @type {MapColumn[]} */
  const columns = contest.problems.flatMap((problem, at) =>
    problem.cases.map((each, index) => ({ problem, at, each, index })),
  );
  const grid = pagedGrid("Verdict map", columns, { screen: 150, paper: PRINTED_CASES }, mapTable);
  const legend = Object.entries(VERDICTS)
    .filter(([verdict]) => contest.outcomes.some((outcome) => outcome.verdict === verdict))
    .map(([verdict, [symbol, name]]) =>
      el("li", {}, el("span", { class: `square ${verdict}` }, symbol), name),
    );
  return [
    el(
      "section",
      { class: columns.length > 40 ? "card full" : "card" },
      el("div", { class: "toolbar" }, searchBox(grid.refresh), ...grid.pagers),
      el("ul", { class: "legend" }, ...legend),
      grid.region,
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
    el("th", { scope: "col", title: each.id }, el("span", {}, shortId(each))),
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
