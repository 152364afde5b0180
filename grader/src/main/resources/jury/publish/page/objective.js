// The raw values of an optimization problem. They are decimal strings, since they may have any size.

/** @type {Record<Objective, string>} */
const OBJECTIVES = {
  maximize: "Higher is better. A case earns its points times the value over the best of everybody.",
  minimize: "Lower is better. A case earns its points times the best of everybody over the value.",
  total: "Higher is better. The values are added up.",
};

/** @param {string | undefined} value */
function formattedValue(value) {
  if (value === undefined) return "–";
  return value.replace(/\d+/, (whole) => BigInt(whole).toLocaleString("en"));
}

/**
 * @param {string} value
 * @param {boolean} best
 */
function markedValue(value, best) {
  if (!best) return formattedValue(value);
  return el("strong", { class: "best", title: "The best" }, `★ ${formattedValue(value)}`);
}

/**
 * One contestant's values, beside the best.
 * @param {Problem} problem
 * @param {CaseResult[]} results
 * @param {boolean} competes whether these values can be the best
 */
function ownValues(problem, results, competes) {
  const objective = problem.scoring?.objective;
  if (objective === undefined) return [];
  const compared = contest.contestants !== undefined;
  const rows = results.map(({ each, outcome, details: { value } }) => [
    shortId(each),
    value === undefined
      ? chip(outcome.verdict)
      : markedValue(value, competes && value === each.best),
    ...(compared ? [formattedValue(each.best)] : []),
  ]);
  const headings = ["Case", "Value", ...(compared ? ["Best of everybody"] : [])];
  const table = plainTable(`Values of ${problem.id}`, headings, rows);
  table.classList.add("own-values");
  return [el("p", { class: "rules" }, OBJECTIVES[objective]), table];
}
