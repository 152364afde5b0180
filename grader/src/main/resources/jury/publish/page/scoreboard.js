// The scoreboard and the verdict map: two tables of the same searchable rows.

/** @typedef {{label: string, order: (left: Row, right: Row) => number, rising: boolean}} Column */

const NAME_ORDER = new Intl.Collator(undefined, { numeric: true });

/** @type {Column[]} */
const COLUMNS = [
  { label: "Rank", order: (left, right) => left.rank - right.rank, rising: true },
  {
    label: "Contestant",
    order: (left, right) => NAME_ORDER.compare(left.name, right.name),
    rising: true,
  },
  { label: "Score", order: (left, right) => left.score - right.score, rising: false },
  ...contest.problems.map((problem, index) => ({
    label: problem.id,
    /** @type {Column["order"]} */
    order: (left, right) => left.cells[index].score - right.cells[index].score,
    rising: false,
  })),
];

/** The search and the order outlast a visit to another tab. */
const listing = { query: "", column: COLUMNS[0], rising: true };

function listedRows() {
  /** @param {string} text */
  const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const query = folded(listing.query.trim());
  return contest.rows
    .filter((row) => query === "" || folded(row.name).includes(query))
    .sort((left, right) => (listing.rising ? 1 : -1) * listing.column.order(left, right));
}

/** @param {() => void} refresh */
function searchBox(refresh) {
  const box = el("input", {
    type: "search",
    placeholder: "Search contestants",
    "aria-label": "Search contestants",
  });
  box.value = listing.query;
  box.addEventListener("input", () => {
    listing.query = box.value;
    refresh();
  });
  return box;
}

function scoreboardView() {
  const body = el("tbody");
  /** @type {ReturnType<typeof pager<Row>>} */
  const pages = pager("contestant", 100, (rows) => fill(body, ...rows.map(scoreboardRow)));
  const headings = COLUMNS.map((column) => {
    const sort = button(column.label, () => {
      listing.rising = listing.column === column ? !listing.rising : column.rising;
      listing.column = column;
      refresh();
    });
    return el("th", { scope: "col" }, sort);
  });
  function refresh() {
    const direction = listing.rising ? "ascending" : "descending";
    headings.forEach((heading, index) =>
      heading.setAttribute("aria-sort", COLUMNS[index] === listing.column ? direction : "none"),
    );
    pages.show(listedRows());
  }
  refresh();
  const perfect = contest.rows.filter((row) => row.cells.every((cell) => cell.verdict === "AC"));
  return [
    tiles([
      [formatted(contest.contestants), "Contestants"],
      [formatted(contest.problems.length), "Problems"],
      [
        formatted(contest.problems.reduce((sum, problem) => sum + problem.cases.length, 0)),
        "Cases",
      ],
      [formatted(perfect.length), "Solved everything"],
    ]),
    el(
      "section",
      { class: "card" },
      el("div", { class: "toolbar" }, searchBox(refresh), pages.element),
      scroller(
        "Scoreboard",
        el("table", { class: "scores" }, el("thead", {}, el("tr", {}, ...headings)), body),
      ),
    ),
  ];
}

/** @param {Row} row */
function scoreboardRow(row) {
  const cells = row.cells.map((cell, index) =>
    el(
      "td",
      {},
      el(
        "div",
        { class: "result" },
        el("span", {}, formatted(cell.score)),
        chip(cell.verdict),
        meter(cell.score / fullScores[index]),
      ),
    ),
  );
  return el(
    "tr",
    {},
    el(
      "td",
      {},
      el(
        "span",
        { class: row.rank <= 3 && row.score > 0 ? "rank podium" : "rank" },
        String(row.rank),
      ),
    ),
    el("th", { scope: "row" }, contestantLink(row)),
    el("td", { class: "total" }, formatted(row.score)),
    ...cells,
  );
}

function mapView() {
  const columns = contest.problems.flatMap((problem, at) =>
    problem.cases.map((each, index) => ({ problem, at, each, index })),
  );
  const table = el("table", { class: "map" });
  /** @type {Row[]} */
  let rows = [];
  /** @type {typeof columns} */
  let shown = [];
  function draw() {
    const groups = [...new Set(shown.map(({ problem }) => problem))].map((problem) =>
      el(
        "th",
        {
          scope: "colgroup",
          colspan: String(shown.filter((column) => column.problem === problem).length),
        },
        problem.id,
      ),
    );
    const names = shown.map(({ each }) =>
      el("th", { scope: "col", title: each.id }, el("span", {}, each.id.replace(/^secret\//, ""))),
    );
    const lines = rows.map((row) => {
      const squares = shown.map(({ at, each, index }) => {
        const outcome = outcomeOf(row.cells[at], index);
        return el("td", squareFor(outcome, each), VERDICTS[outcome.verdict][0]);
      });
      return el("tr", {}, el("th", { scope: "row" }, contestantLink(row)), ...squares);
    });
    fill(
      table,
      el("thead", {}, el("tr", {}, el("td"), ...groups), el("tr", {}, el("td"), ...names)),
      el("tbody", {}, ...lines),
    );
  }
  const casePages = pager("case", 150, (/** @type {typeof columns} */ page) => {
    shown = page;
    draw();
  });
  const rowPages = pager("contestant", 40, (/** @type {Row[]} */ page) => {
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
  const toolbar = el(
    "div",
    { class: "toolbar" },
    searchBox(() => rowPages.show(listedRows())),
    rowPages.element,
    casePages.element,
  );
  return [
    el(
      "section",
      { class: "card" },
      toolbar,
      el("ul", { class: "legend" }, ...legend),
      scroller("Verdict map", table),
    ),
  ];
}
