// The rows that the tables list: those of the chosen group, searched and sorted.

const BASE_LETTERS = new Intl.Collator("en", { sensitivity: "base" });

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
 * The words of a text, as they are searched. Capitals have no final sigma and no dotless i, and
 * letters that Arabic and Persian keyboards type differently have one form.
 * @param {string} text
 */
function searchWords(text) {
  return text
    .replace(/['‘’ʼ`´\p{Cf}]/gu, "")
    .normalize("NFKD")
    .toUpperCase()
    .replace(/\p{M}/gu, "")
    .replace(/(?![A-Z])\p{Script=Latin}/gu, plainLetter)
    .replace(/[\u064A\u0649]/gu, "\u06CC")
    .replace(/\u0643/gu, "\u06A9")
    .replace(/[\u0629\u06D5]/gu, "\u0647")
    .replace(/\u0640/gu, "")
    .split(/[\s\p{P}]+/u)
    .filter((word) => word !== "");
}

/**
 * Whether each word of the query is in a word of the name or id, or joins several of them.
 * @param {Row} row
 * @param {string[]} query
 */
function isFound(row, query) {
  const words = searchWords(`${row.columns[FULL_NAME] ?? ""} ${row.name}`);
  return query.every((wanted) =>
    words.some((word, at) => word.includes(wanted) || words.slice(at).join("").startsWith(wanted)),
  );
}

/** @returns {Listed[]} */
function listedRows() {
  const query = searchWords(memory.query);
  const { order } = COLUMNS[memory.sortedBy] ?? COLUMNS[0];
  return rankedRows()
    .filter(({ row }) => query.length === 0 || isFound(row, query))
    .sort((left, right) => (memory.rising ? 1 : -1) * order(left.row, right.row));
}

/** @param {() => void} refresh */
function searchBox(refresh) {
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
  return el("div", { class: "controls" }, box);
}

/**
 * A table of the listed rows by case, shown a page of each at a time. On paper it is cut into
 * tables that fit.
 * @template CaseColumn
 * @param {string} label
 * @param {CaseColumn[]} columns
 * @param {{screen: number, paper: number}} widths how many columns a table has
 * @param {(rows: Listed[], columns: CaseColumn[]) => HTMLElement} tableOf
 */
function pagedGrid(label, columns, widths, tableOf) {
  const region = scroller(label);
  /** @type {Listed[]} */
  let rows = [];
  /** @type {CaseColumn[]} */
  let shown = [];
  function draw() {
    const width = medium.printing ? widths.paper : widths.screen;
    const parts = Array.from({ length: Math.ceil(shown.length / width) }, (_, part) =>
      shown.slice(part * width, (part + 1) * width),
    );
    fill(region, ...parts.map((part) => tableOf(rows, part)));
    // A heading over several cases stays in sight, just right of the contestants' names.
    requestAnimationFrame(() =>
      region.style.setProperty("--names", `${region.querySelector(".who")?.clientWidth ?? 0}px`),
    );
  }
  const casePages = pager(
    `${label} cases`,
    "case",
    widths.screen,
    (/** @type {CaseColumn[]} */ page) => {
      shown = page;
      draw();
      region.scrollTo({ left: 0 });
    },
  );
  const rowPages = pager(`${label} rows`, "contestant", 40, (/** @type {Listed[]} */ page) => {
    rows = page;
    draw();
    region.scrollTo({ top: 0 });
  });
  casePages.show(columns);
  rowPages.show(listedRows());
  return {
    region,
    pagers: [rowPages.element, casePages.element],
    refresh: () => rowPages.restart(listedRows()),
  };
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
  return el(
    "th",
    { scope: "row", class: "who" },
    el("div", {}, link, idBesideName(row), ...marksOf(row)),
  );
}
