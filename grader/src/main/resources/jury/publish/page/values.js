// For each optimization problem, a table of the raw values by contestant and case.

/** @typedef {{each: Case, index: number, best?: string}} ValueColumn the best is the chosen group's */

const PRINTED_VALUES = 6;

function valuesView() {
  const cards = contest.problems.flatMap((problem, at) =>
    problem.scoring?.objective ? [valuesCard(problem, at, problem.scoring.objective)] : [],
  );
  const search = searchBox(() => cards.forEach(({ refresh }) => refresh()));
  return [search, ...cards.map(({ element }) => element)];
}

/**
 * @param {Problem} problem
 * @param {number} at its place among the problems
 * @param {Objective} objective
 */
function valuesCard(problem, at, objective) {
  const bests = bestsOfGroup(problem, at, objective);
  const columns = problem.cases.map((each, index) => ({ each, index, best: bests[index] }));
  const grid = pagedGrid(
    `Values of ${problem.id}`,
    columns,
    { screen: 30, paper: PRINTED_VALUES },
    (rows, shown) => valuesTable(at, rows, shown),
  );
  const element = el(
    "section",
    { class: "card" },
    el("div", { class: "toolbar" }, problemHeading(problem), ...grid.pagers),
    el("p", { class: "rules" }, `${OBJECTIVES[objective]} ★ marks the best.`),
    grid.region,
  );
  return { element, refresh: grid.refresh };
}

/**
 * Each case's best value in the chosen group.
 * @param {Problem} problem
 * @param {number} at
 * @param {Objective} objective
 */
function bestsOfGroup(problem, at, objective) {
  if (chosenGroup() === EVERYBODY) return problem.cases.map((each) => each.best);
  /** @type {(string | undefined)[]} */
  const bests = [];
  for (const row of chosenGroup().rows) {
    const { cases, competes } = detailsOf(row).problems[at];
    if (!competes) continue;
    problem.cases.forEach((_, index) => {
      const value = cases[index]?.value;
      const best = bests[index];
      if (value !== undefined && (best === undefined || isBetter(objective, value, best)))
        bests[index] = value;
    });
  }
  return bests;
}

/**
 * Compares exactly, which floating point would not.
 * @param {Objective} objective
 * @param {string} value
 * @param {string} other
 */
function isBetter(objective, value, other) {
  const [left, right] = [value, other].map((decimal) => {
    const [whole, fraction = ""] = decimal.split(".");
    return BigInt(whole + fraction.padEnd(value.length + other.length, "0"));
  });
  return objective === "minimize" ? left < right : left > right;
}

/**
 * @param {number} at the place of the problem
 * @param {Listed[]} rows
 * @param {ValueColumn[]} columns
 */
function valuesTable(at, rows, columns) {
  /** @type {(label: string, bestOf: (column: ValueColumn) => string | undefined) => HTMLElement} */
  const bestLine = (label, bestOf) =>
    el(
      "tr",
      { class: "bests" },
      el("th", { scope: "row", class: "who" }, el("div", {}, label)),
      ...columns.map((column) => el("td", {}, formattedValue(bestOf(column)))),
      el("td"),
    );
  const lines = rows.map(({ row }) => {
    const { cases, competes } = detailsOf(row).problems[at];
    const values = columns.map(({ index, best }) => {
      const value = cases[index]?.value;
      if (value === undefined) return el("td", {}, chip(outcomeOf(row.cells[at], index).verdict));
      return el("td", {}, markedValue(value, competes && value === best));
    });
    const score = el("td", {}, formatted(judgedScoreOf(row.cells[at])));
    return el("tr", {}, nameCell(row), ...values, score);
  });
  const group = chosenGroup();
  const head = el(
    "tr",
    {},
    el("th", { scope: "col", class: "who" }, "Contestant"),
    ...columns.map(({ each }) => el("th", { scope: "col" }, shortId(each))),
    el("th", { scope: "col" }, "Judged score"),
  );
  return el(
    "table",
    { class: "values" },
    el("thead", {}, head),
    el(
      "tbody",
      {},
      bestLine("Best of everybody", ({ each }) => each.best),
      group !== EVERYBODY && bestLine(`Best of ${group.label}`, ({ best }) => best),
      ...lines,
    ),
  );
}
