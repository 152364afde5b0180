// Two programs side by side, with their matching parts marked.

/** @typedef {{file: number, start: number, end: number}} CharRange */
/** @typedef {{first: CharRange, second: CharRange, common: boolean}} MatchingPart */
/** @typedef {CharRange & {part: number, common: boolean}} MarkedRange */
/** @typedef {{heading: Node, files: {path: string, text: string}[]}} Pane */

const PART_COLOURS = 3;

/**
 * Choosing a part, by a click or with the buttons, brings it into view in both programs.
 * @param {Pane[]} panes two
 * @param {MatchingPart[]} parts
 */
function sideBySide(panes, parts) {
  const regions = panes.map(({ files }, side) => {
    const ranges = parts
      .map((each, part) => ({ ...(side ? each.second : each.first), part, common: each.common }))
      .sort((a, b) => a.start - b.start);
    const listings = files.flatMap(({ path, text }, file) => [
      el("h4", {}, visible(path)),
      markedSource(
        text,
        ranges.filter((range) => range.file === file),
      ),
    ]);
    return scroller(side ? "Second program" : "First program", el("div", {}, ...listings));
  });
  const position = el("span", { role: "status" }, counted(parts.length, "matching part"));
  let chosen = -1;
  /** @param {number} part */
  function choose(part) {
    chosen = (part + parts.length) % parts.length;
    position.textContent = `Part ${chosen + 1} of ${parts.length}`;
    for (const region of regions) {
      for (const mark of region.querySelectorAll(".chosen")) mark.classList.remove("chosen");
      const marks = region.querySelectorAll(`[data-part="${chosen}"]`);
      for (const mark of marks) mark.classList.add("chosen");
      if (marks.length > 0)
        region.scrollTop +=
          marks[0].getBoundingClientRect().top - region.getBoundingClientRect().top - 60;
    }
  }
  for (const region of regions)
    region.addEventListener("click", ({ target }) => {
      const part = target instanceof HTMLElement ? target.dataset.part : undefined;
      if (part !== undefined && getSelection()?.isCollapsed) choose(Number(part));
    });
  return el(
    "section",
    { class: "card full" },
    el(
      "div",
      { class: "stepper" },
      parts.length > 0 && button("Previous", () => choose(Math.max(chosen, 0) - 1)),
      parts.length > 0 && button("Next", () => choose(chosen + 1)),
      position,
      el(
        "span",
        {},
        ...["Unusual ", "code, ", "part by part"].map((words, colour) =>
          el("mark", { class: `colour-${colour}` }, words),
        ),
      ),
      el("mark", { class: "common" }, "Common code, which counts for little"),
    ),
    el(
      "div",
      { class: "side-by-side" },
      ...panes.map(({ heading }, side) => el("div", {}, heading, regions[side])),
    ),
  );
}

/**
 * @param {string} text
 * @param {MarkedRange[]} ranges in order, and not overlapping
 */
function markedSource(text, ranges) {
  const list = el("ol", { class: "source" });
  let next = 0;
  let at = 0;
  for (const [index, line] of text.replace(/\n$/, "").split("\n").entries()) {
    const code = el("code");
    const lineEnd = at + line.length;
    while (at < lineEnd) {
      while (next < ranges.length && ranges[next].end <= at) next++;
      const range = ranges.at(next);
      if (range && range.start <= at) {
        const end = Math.min(lineEnd, range.end);
        const colour = range.common ? "common" : `colour-${range.part % PART_COLOURS}`;
        const attributes = { class: colour, "data-part": String(range.part) };
        code.append(el("mark", attributes, visible(text.slice(at, end))));
        at = end;
      } else {
        const end = Math.min(lineEnd, range?.start ?? lineEnd);
        code.append(visible(text.slice(at, end)));
        at = end;
      }
    }
    at++;
    list.append(el("li", { "data-line": String(index + 1) }, code));
  }
  return list;
}
