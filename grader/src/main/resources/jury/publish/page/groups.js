// The group, such as a division, that the reader limits every figure of the page to.

/** @typedef {{key: string, label: string, rows: Row[]}} Group its rows are best first */
/** @typedef {{row: Row, rank?: number}} Listed the rank is within the chosen group */

const NAME_ORDER = new Intl.Collator(undefined, { numeric: true });
const MAX_GROUPS = 500;

/** @type {Group} */
const EVERYBODY = { key: "", label: "Everybody", rows: contest.rows };

/** One for each value of each public column. The divisions come first. */
const GROUPS = [
  ...contest.columns.filter((heading) => heading === contest.ranking.divisions),
  ...contest.columns.filter(
    (heading) => heading !== contest.ranking.divisions && heading !== "name",
  ),
].flatMap(groupsBy);

/**
 * @param {string} heading of a column
 * @returns {Group[]}
 */
function groupsBy(heading) {
  const column = contest.columns.indexOf(heading);
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const row of contest.rows) {
    const value = row.columns[column];
    const key = JSON.stringify([heading, value]);
    const group = groups.get(value) ?? { key, label: visible(`${heading}: ${value}`), rows: [] };
    group.rows.push(row);
    groups.set(value, group);
  }
  groups.delete("");
  if (groups.size > MAX_GROUPS && heading !== contest.ranking.divisions) return [];
  return [...groups.values()].sort((left, right) => NAME_ORDER.compare(left.label, right.label));
}

/** Everybody, if the group that is remembered has gone since an earlier publishing. */
function chosenGroup() {
  return GROUPS.find(({ key }) => key === memory.within) ?? EVERYBODY;
}

/** @returns {Listed[]} the chosen group, ranked by itself */
function rankedRows() {
  const { rows } = chosenGroup();
  let rank = 0;
  return rows.map((row, place) => {
    if (place === 0 || row.rank !== rows[place - 1].rank) rank = place + 1;
    return { row, rank: row.rank && rank };
  });
}

/** @param {() => void} redraw */
function groupChoice(redraw) {
  const choice = el("select", { "aria-label": "Limit the page to", "data-key": "within" });
  for (const { key, label } of [EVERYBODY, ...GROUPS])
    choice.append(el("option", { value: key }, label));
  choice.addEventListener("input", () => {
    memory.within = choice.value;
    memory.firsts = {};
    redraw();
  });
  return choice;
}
