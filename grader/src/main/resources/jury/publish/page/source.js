// A contestant's own code, with the lines that the compiler or a traceback names.

/**
 * Where a message names a line of a source.
 * @typedef {{source: Source, line: number, start: number, end: number}} Mention
 */

/**
 * @typedef {object} Code
 * @property {(message: string) => Child[]} linked the message, with a link for each line that it names
 * @property {Child} cause the warnings
 * @property {Child} files
 */

/**
 * The parts of a problem's card that show its program. They are empty unless the page has its sources.
 * @param {Program | undefined} program
 * @param {(string | undefined)[]} errors the standard error of each run that the reader may see
 * @returns {Code}
 */
function codeOf(program, errors) {
  if (!program?.sources?.length)
    return { linked: (message) => [visible(message)], cause: false, files: false };
  const { sources, warnings = [], compilerMessage } = program;
  const mentionsIn = mentionFinder(sources, program.language);
  /** @param {Source} source */
  const notesOn = (source) => {
    /** @type {Map<number, Set<string>>} */
    const notes = new Map();
    /** @type {(line: number, note: string) => unknown} */
    const add = (line, note) => notes.set(line, (notes.get(line) ?? new Set()).add(note));
    /** @type {(message: string | undefined, note: string) => void} */
    const addAll = (message, note) => {
      for (const each of mentionsIn(message ?? ""))
        if (each.source === source) add(each.line, note);
    };
    addAll(compilerMessage, "The compiler names this line.");
    for (const error of new Set(errors)) addAll(error, "The error of a run names this line.");
    for (const { file, line, meaning } of warnings) if (file === source.name) add(line, meaning);
    return notes;
  };
  const files = new Map(sources.map((each) => [each.name, sourceFile(each, notesOn(each))]));
  /** @type {(name: string, line: number, label: string) => Child} */
  const link = (name, line, label) => files.get(name)?.linkTo(line, label) ?? visible(label);
  return {
    linked(message) {
      const mentions = mentionsIn(message);
      const ends = [0, ...mentions.map(({ end }) => end)];
      return [
        ...mentions.flatMap(({ source, line, start, end }, index) => [
          visible(message.slice(ends[index], start)),
          link(source.name, line, message.slice(start, end)),
        ]),
        visible(message.slice(ends[mentions.length])),
      ];
    },
    cause: warnings.length > 0 && warningList(warnings, link),
    files: el(
      "section",
      { class: "sources" },
      el("h3", {}, "Your code"),
      ...[...files.values()].map(({ element }) => element),
    ),
  };
}

/**
 * Finds `a.c:3`, `"a.py", line 3` and `a.pas(3,1)`. A file of the same name in another folder, as in
 * a library, is not one of the sources.
 * @param {Source[]} sources
 * @param {string} language
 * @returns {(message: string) => Mention[]}
 */
function mentionFinder(sources, language) {
  const paths = sources.map(({ name, builtAs }) => builtAs ?? name);
  const lastParts = paths.map((path) => path.slice(path.lastIndexOf("/") + 1));
  /** @type {Map<string, Source>} */
  const byName = new Map();
  // Java's traces and Pascal's messages leave out the folder.
  lastParts.forEach((part, index) => {
    if (lastParts.indexOf(part) === lastParts.lastIndexOf(part)) byName.set(part, sources[index]);
  });
  paths.forEach((path, index) => byName.set(path, sources[index]));
  const names = [...byName.keys()].map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  // Go and Node name the folder that the program was built in. Go's library lies below a src.
  const buildFolder = ["go", "javascript"].includes(language)
    ? /|\/(?!\S*\/src\/)\S*?\//.source
    : "";
  const notInJavasLibrary = /(?<!\tat \S*\/\S*\()/.source;
  const pattern = new RegExp(
    `(?<![^\\s"(])${notInJavasLibrary}(?:\\./|file://${buildFolder})?(${names.join("|")})(?::|"?, line |\\((?=\\d+[,)]))(\\d+)(?:,\\d+\\))?`,
    "g",
  );
  return (message) =>
    [...message.matchAll(pattern)].map((found) => ({
      source: /** @type {Source} */ (byName.get(found[1])),
      line: Number(found[2]),
      start: found.index,
      end: found.index + found[0].length,
    }));
}

/**
 * @param {Warning[]} warnings
 * @param {(name: string, line: number, label: string) => Child} link
 */
function warningList(warnings, link) {
  const items = warnings.map(({ file, line, message, meaning }) =>
    el(
      "li",
      {},
      link(file, line, `${file}, line ${line}`),
      `: ${visible(meaning)}`,
      el("code", {}, visible(message)),
    ),
  );
  return el(
    "section",
    { class: "cause" },
    el("h3", {}, "A possible cause"),
    el("ul", {}, ...items),
    el(
      "p",
      { class: "quiet" },
      "These are the compiler's warnings, and cost no points. Such code may work on one computer and fail on another.",
    ),
  );
}

/**
 * One file, with its lines numbered.
 * @param {Source} source
 * @param {Map<number, Set<string>>} notes by the line's number
 */
function sourceFile({ name, builtAs, sha256, text, cut }, notes) {
  const lines = text ? text.replace(/\n$/, "").split("\n") : [];
  const list = el("ol", { class: "source", "aria-label": visible(name) });
  const size = text === undefined ? "not text" : counted(lines.length, "line");
  const summary = [
    el("code", {}, visible(name)),
    el("small", {}, cut ? `the first ${size}` : size, notes.size > 0 && `, ${notes.size} marked`),
  ];
  const content = () => {
    lines.forEach((line, index) => list.append(sourceLine(index + 1, line, notes.get(index + 1))));
    return [
      el("code", { class: "digest quiet" }, `SHA-256 ${sha256}`),
      builtAs && el("p", { class: "quiet" }, `Messages call it ${visible(builtAs)}.`),
      lines.length > 0 && list,
      cut && withheld("The rest is too long to show."),
      text?.includes("\uFFFD") && withheld("Letters that are not in UTF-8 are shown as \uFFFD."),
    ];
  };
  const element = lazyDetails(summary, content, sha256);
  return {
    element,
    /**
     * Nothing if the line is not among those shown.
     * @param {number} line
     * @param {string} label
     */
    linkTo(line, label) {
      if (line < 1 || line > lines.length) return undefined;
      const link = button(visible(label), () => {
        element.open = true;
        // The browser's own event, on which the lines are drawn, would come too late.
        element.dispatchEvent(new Event("toggle"));
        const item = /** @type {HTMLElement} */ (list.children[line - 1]);
        item.tabIndex = -1;
        item.focus({ preventScroll: true });
        item.scrollIntoView({ block: "center" });
      });
      link.className = "to-line";
      return link;
    },
  };
}

/**
 * @param {number} number
 * @param {string} text
 * @param {Set<string>} [notes]
 */
function sourceLine(number, text, notes) {
  return el(
    "li",
    { "data-line": String(number), ...(notes && { class: "named" }) },
    el("code", {}, visible(text)),
    notes && el("small", {}, visible([...notes].join(" "))),
  );
}
