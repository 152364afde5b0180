// The lines around the first difference between an output and the answer.

/** @typedef {{line: number, column: number, before: string, marked: string, after: string, ends: boolean}} MarkedLines */
/** @typedef {{output: MarkedLines, answer: MarkedLines}} Difference */

/** @type {Record<string, string>} */
const BLANK_SIGNS = { " ": "·", "\t": "→", "\r": "␍", "\n": "↵" };

/** @param {Difference} difference */
function differenceView({ output, answer }) {
  return el(
    "div",
    { class: "difference" },
    markedLines("Answer", "wanted", answer),
    markedLines("Output", "given", output),
    el(
      "small",
      {},
      "The first difference is marked. · is a space, → a tab, and ↵ the end of a line.",
      [output, answer].some(({ before, marked, after }) => /\r/.test(before + marked + after)) &&
        " ␍ is a carriage return.",
    ),
  );
}

/**
 * @param {string} title
 * @param {string} kind
 * @param {MarkedLines} text
 */
function markedLines(title, kind, { line, column, before, marked, after, ends }) {
  const above = linesWithEnds(before);
  const first = line - above.length + 1;
  const rows = above.map(withBlanksShown);
  linesWithEnds(marked).forEach((part, index) => {
    if (index > 0) rows.push([]);
    if (part !== "") rows[rows.length - 1].push(el("mark", {}, ...withBlanksShown(part)));
  });
  if (marked === "") {
    const lacking = ends && after === "" ? "the end" : "nothing";
    rows[rows.length - 1].push(el("mark", { class: "lacking" }, lacking));
  }
  linesWithEnds(after).forEach((part, index) => {
    if (index > 0) rows.push([]);
    rows[rows.length - 1].push(...withBlanksShown(part));
  });
  const items = rows
    .filter((row) => row.length > 0)
    .map((row, index) =>
      el("li", {}, el("small", {}, String(first + index)), el("code", {}, ...row)),
    );
  const list = el("ol", { tabindex: "0" }, ...items);
  // A mark far to the right must be in sight, once the list has its width.
  requestAnimationFrame(() => {
    const mark = list.querySelector("mark");
    if (mark && mark.offsetLeft > 0.8 * list.clientWidth)
      list.scrollLeft = mark.offsetLeft - list.clientWidth / 2;
  });
  return el(
    "section",
    { class: kind },
    el("h3", {}, `${title}, at line ${line}, character ${column}`),
    list,
  );
}

/**
 * Each line has its line end, and the last has none.
 * @param {string} text
 */
function linesWithEnds(text) {
  const lines = text.match(/[^\r\n]*(?:\r\n?|\n)/g) ?? [];
  return [...lines, text.slice(lines.join("").length)];
}

/**
 * Any other character that cannot be seen may be the mistake, so it is spelled out.
 * @param {string} text
 * @returns {Child[]}
 */
function withBlanksShown(text) {
  return text
    .split(/([\p{Cc}\p{Cf}\p{Z}])/u)
    .map((part, index) =>
      index % 2 === 0
        ? part
        : el(
            "span",
            { class: "blank" },
            BLANK_SIGNS[part] ?? `\\u{${part.codePointAt(0)?.toString(16).toUpperCase()}}`,
          ),
    )
    .filter((part) => part !== "");
}
