// The rows that the scoreboard and the map list: searched, limited to one group, and sorted.

/** @typedef {{label: string, order: (left: Row, right: Row) => number, rising: boolean}} Column */
/** @typedef {{row: Row, rank?: number}} Listed the rank is within the chosen group */

const NAME_ORDER = new Intl.Collator(undefined, { numeric: true });
const BASE_LETTERS = new Intl.Collator("en", { sensitivity: "base" });
const MAX_GROUPS = 500;

/** A name from the roster stands with the contestant's id, and the other columns after the total. */
const FULL_NAME = contest.columns.indexOf("name");
const OTHER_COLUMNS = [...contest.columns.keys()].filter((index) => index !== FULL_NAME);

/** @type {Column[]} */
const COLUMNS = [
  { label: "Rank", order: (left, right) => placeOf(left) - placeOf(right), rising: true },
  {
    label: "Contestant",
    order: (left, right) => NAME_ORDER.compare(fullNameOf(left), fullNameOf(right)),
    rising: true,
  },
  { label: "Score", order: (left, right) => left.score - right.score, rising: false },
  ...OTHER_COLUMNS.map((index) => ({
    label: contest.columns[index],
    /** @type {Column["order"]} */
    order: (left, right) => NAME_ORDER.compare(left.columns[index], right.columns[index]),
    rising: true,
  })),
  ...contest.problems.map((problem, index) => ({
    label: problem.id,
    /** @type {Column["order"]} */
    order: (left, right) => left.cells[index].score - right.cells[index].score,
    rising: false,
  })),
];

/** @param {Row} row */
function fullNameOf(row) {
  return row.columns[FULL_NAME] || row.name;
}

/** @param {Row} row */
function placeOf(row) {
  return row.rank ?? contest.contestants + 1;
}

/** @type {Map<string, string>} */
const plainLetters = new Map();

/**
 * The Latin letters that one such as Ł or Æ is a form of; any other as it is.
 * @param {string} letter
 */
function plainLetter(letter) {
  const plain =
    plainLetters.get(letter) ??
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AE", "OE"].find(
      (each) => BASE_LETTERS.compare(each, letter) === 0,
    ) ??
    letter;
  plainLetters.set(letter, plain);
  return plain;
}

/**
 * Text as it is searched. Capitals have no final sigma and no dotless i.
 * @param {string} text
 */
function searchable(text) {
  return text
    .replace(/['‘’ʼ`´\p{Cf}]/gu, "")
    .normalize("NFKD")
    .toUpperCase()
    .replace(/\p{M}/gu, "")
    .replace(/(?![A-Z])\p{Script=Latin}/gu, plainLetter);
}

/**
 * @param {number} column
 * @param {string} value
 */
function groupKey(column, value) {
  return `${column} ${value}`;
}

/** @returns {Listed[]} */
function listedRows() {
  const group = contest.rows.filter(
    (row) =>
      memory.within === "" ||
      row.columns.some((value, column) => groupKey(column, value) === memory.within),
  );
  let rank = 0;
  const ranked = group.map((row, place) => {
    if (place === 0 || row.rank !== group[place - 1].rank) rank = place + 1;
    return { row, rank: row.rank && rank };
  });
  const query = searchable(memory.query.trim());
  const { order } = COLUMNS[memory.sortedBy] ?? COLUMNS[0];
  return ranked
    .filter(
      ({ row }) =>
        query === "" || [row.name, ...row.columns].some((text) => searchable(text).includes(query)),
    )
    .sort((left, right) => (memory.rising ? 1 : -1) * order(left.row, right.row));
}

/**
 * The search box and, if the contestants have groups such as divisions, the choice of one.
 * @param {() => void} refresh
 */
function listingControls(refresh) {
  const label = "Search contestants";
  const box = el("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    "data-key": "search",
  });
  box.value = memory.query;
  box.addEventListener("input", () => {
    memory.query = box.value;
    refresh();
  });
  const groups = contest.columns.flatMap((heading, column) => {
    const values = [...new Set(contest.rows.map((row) => row.columns[column]))]
      .filter((value) => value !== "")
      .sort(NAME_ORDER.compare);
    const options = values.map((value) =>
      el("option", { value: groupKey(column, value) }, visible(`${heading}: ${value}`)),
    );
    return heading === "name" || values.length > MAX_GROUPS ? [] : options;
  });
  const choice = el(
    "select",
    { "aria-label": "Rank within", "data-key": "within" },
    el("option", { value: "" }, "Everybody"),
    ...groups,
  );
  choice.value = memory.within;
  choice.addEventListener("input", () => {
    memory.within = choice.value;
    refresh();
  });
  return el("div", { class: "controls" }, box, groups.length > 0 && choice);
}

/**
 * The heading of a contestant's row.
 * @param {Row} row
 */
function nameCell(row) {
  const address = `#${new URLSearchParams({ contestant: row.name })}`;
  const link = el(
    "a",
    { href: address, class: "name", "data-key": address },
    el("bdi", {}, visible(fullNameOf(row))),
  );
  const id =
    fullNameOf(row) !== row.name && el("small", { class: "id" }, el("bdi", {}, visible(row.name)));
  return el("th", { scope: "row", class: "who" }, el("div", {}, link, id, ...marksOf(row)));
}
