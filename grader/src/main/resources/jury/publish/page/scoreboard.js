// The scoreboard.

/** More than this many subtasks are shown only in a contestant's own view. */
const MAX_LISTED_SUBTASKS = 8;

function scoreboardView() {
  const body = el("tbody");
  const pages = pager("scoreboard", "contestant", 100, (/** @type {Listed[]} */ rows) => {
    fill(body, ...rows.map(scoreboardRow));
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
  const table = el("table", { class: "scores" }, el("thead", {}, el("tr", {}, ...headings)), body);
  if (medium.printing) fitToPaper(table);
  const perfect = contest.rows.filter(
    (row) => row.rank && solvedBy(row) === contest.problems.length,
  );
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
      el(
        "div",
        { class: "toolbar" },
        listingControls(() => pages.restart(listedRows())),
        pages.element,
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

/** @param {Listed} listed */
function scoreboardRow({ row, rank }) {
  const podium = rank !== undefined && rank <= 3 && row.score > 0;
  const overall = rank === row.rank ? "" : `Rank ${row.rank} among everybody`;
  return el(
    "tr",
    {},
    el(
      "td",
      {},
      el("span", { class: podium ? "rank podium" : "rank", title: overall }, String(rank ?? "–")),
    ),
    nameCell(row),
    el("td", { class: "total" }, formatted(row.score)),
    ...OTHER_COLUMNS.map((index) => el("td", {}, el("bdi", {}, visible(row.columns[index])))),
    ...row.cells.map(scoreboardCell),
  );
}

/**
 * @param {Cell} cell
 * @param {number} index of the problem
 */
function scoreboardCell({ score, judgedScore, latePenalty, verdict, subtasks = [] }, index) {
  const listed =
    verdict !== "AC" &&
    verdict !== "MISSING" &&
    subtasks.length > 1 &&
    subtasks.length <= MAX_LISTED_SUBTASKS;
  return el(
    "td",
    {},
    el(
      "div",
      { class: "result" },
      el("span", {}, formatted(score)),
      chip(verdict),
      meter(score / fullScores[index]),
      judgedScore !== undefined && el("small", {}, `judged ${formatted(judgedScore)}`),
      latePenalty !== undefined &&
        el("small", { title: "For lateness" }, `${percent(latePenalty)} off`),
      listed && el("small", { title: "By subtask" }, subtasks.map(formatted).join(" + ")),
    ),
  );
}
