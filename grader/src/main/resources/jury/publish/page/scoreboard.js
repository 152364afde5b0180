// The scoreboard.

function scoreboardView() {
  const group = chosenGroup().rows;
  const figures = groupFigures();
  const body = el("tbody");
  const pages = pager("scoreboard", "contestant", 100, (/** @type {Listed[]} */ rows) => {
    fill(
      body,
      ...rows.map((listed) => el("tr", {}, ...COLUMNS.map(({ cell }) => cell(listed, figures)))),
    );
    body.closest(".scroller")?.scrollTo({ top: 0 });
  });
  const headings = COLUMNS.map((column, index) => {
    const sort = button(
      visible(column.label),
      () => {
        memory.rising = memory.sortedBy === index ? !memory.rising : column.rising;
        memory.sortedBy = index;
        markOrder();
        pages.restart(listedRows());
      },
      `sort ${index}`,
    );
    return el(
      "th",
      { scope: "col", class: index === 1 ? "who" : "" },
      medium.printing ? sort.textContent : sort,
    );
  });
  function markOrder() {
    const direction = memory.rising ? "ascending" : "descending";
    headings.forEach((heading, index) =>
      heading.setAttribute("aria-sort", index === memory.sortedBy ? direction : "none"),
    );
  }
  markOrder();
  pages.show(listedRows());
  const table = el(
    "table",
    { class: IS_ICPC ? "scores icpc" : "scores" },
    el("thead", {}, el("tr", {}, ...headings)),
    body,
  );
  if (medium.printing) fitToPaper(table);
  const perfect = group.filter((row) => row.rank && solvedBy(row) === contest.problems.length);
  return [
    tiles([
      [formatted(group.length), "Contestants"],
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
      el(
        "div",
        { class: "toolbar" },
        searchBox(() => pages.restart(listedRows())),
        pages.element,
      ),
      rankingRulesLine(),
      IS_ICPC &&
        el(
          "p",
          { class: "rules" },
          "A cell has the minute of the solution. ★ marks the first to solve, and ✗ a problem that is not solved.",
        ),
      scroller("Scoreboard", table),
    ),
  ];
}

/**
 * Measures how narrow the table can be in the reader's font, from which print.css sizes the type.
 * @param {HTMLElement} table
 */
function fitToPaper(table) {
  table.classList.add("on-paper");
  table.style.width = "min-content";
  document.body.append(table);
  const ems = table.offsetWidth / parseFloat(getComputedStyle(table).fontSize);
  table.remove();
  table.style.width = "";
  table.style.setProperty("--width-in-ems", String(ems));
}
