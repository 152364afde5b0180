// The scoreboard's columns: how each is sorted, and what its cells show.

/**
 * @typedef {object} Column
 * @property {string} label
 * @property {(left: Row, right: Row) => number} order
 * @property {boolean} rising whether the first click sorts it upwards
 * @property {(listed: Listed, figures: GroupFigures) => HTMLElement} cell
 */

/**
 * What cells show that depends on the rest of the chosen group.
 * @typedef {object} GroupFigures
 * @property {number[]} fullScores of each problem
 * @property {Set<Row>} untied those whom a tie-break parts from somebody with the same total
 * @property {Set<Cell>} firsts the first solutions of each problem
 */

/** More than this many subtasks are shown only in a contestant's own view. */
const MAX_LISTED_SUBTASKS = 8;

const AWARDS = contest.ranking.awards.map(({ name }) => name);

/** @type {Column[]} */
const COLUMNS = [
  { label: "Rank", order: byPlace, rising: true, cell: rankCell },
  {
    label: "Contestant",
    order: (left, right) => NAME_ORDER.compare(fullNameOf(left), fullNameOf(right)),
    rising: true,
    cell: ({ row }) => nameCell(row),
  },
  {
    label: IS_ICPC ? "Solved" : "Score",
    order: (left, right) => left.score - right.score,
    rising: false,
    cell: totalCell,
  },
  ...(IS_ICPC ? [penaltyColumn()] : []),
  ...(AWARDS.length > 0 ? [awardColumn()] : []),
  ...[...contest.columns.keys()].filter((index) => index !== FULL_NAME).map(rosterColumn),
  ...contest.ranking.rounds.map(roundColumn),
  ...contest.problems.map(IS_ICPC ? triesColumn : pointsColumn),
];

/** @returns {GroupFigures} */
function groupFigures() {
  const { rows } = chosenGroup();
  const ranked = rows.filter((row) => row.rank !== undefined);
  /** @type {(row: Row) => string} */
  const totalOf = (row) => `${row.score} ${row.penalty}`;
  const parted = new Set(
    ranked
      .slice(1)
      .filter(
        (row, above) => row.rank !== ranked[above].rank && totalOf(row) === totalOf(ranked[above]),
      )
      .map(totalOf),
  );
  return {
    fullScores: contest.problems.map((problem, index) =>
      fullScoreOf(
        problem,
        rows.map((row) => row.cells[index].score),
      ),
    ),
    untied: new Set(ranked.filter((row) => parted.has(totalOf(row)))),
    firsts: new Set(
      contest.problems.flatMap((_, index) => firstSolutions(ranked.map((row) => row.cells[index]))),
    ),
  };
}

/** @param {Cell[]} cells of one problem */
function firstSolutions(cells) {
  const earliest = cells.reduce((least, cell) => Math.min(least, solvedAt(cell)), Infinity);
  return cells.filter((cell) => cell.solution?.second === earliest);
}

/** @param {Cell} cell */
function solvedAt(cell) {
  return cell.solution?.second ?? Number.MAX_SAFE_INTEGER;
}

/**
 * @param {Row} left
 * @param {Row} right
 */
function byPlace(left, right) {
  const last = contest.rows.length + 1;
  return (left.rank ?? last) - (right.rank ?? last);
}

/** @param {Listed} listed */
function rankCell({ row, rank }) {
  // Beside awards, a podium would look like one more.
  const podium = AWARDS.length === 0 && rank !== undefined && rank <= 3 && row.score > 0;
  const title = rank === row.rank ? "" : `Rank ${row.rank} among everybody`;
  const attributes = { class: podium ? "rank podium" : "rank", title };
  return el("td", {}, el("span", attributes, String(rank ?? "–")));
}

/** @type {Column["cell"]} */
function totalCell({ row }, { untied }) {
  const notes = [
    ...(row.judgedScore === undefined ? [] : [`judged ${formatted(row.judgedScore)}`]),
    ...(untied.has(row) ? tieBreaksOf(row) : []),
  ];
  return el("td", { class: "total" }, formatted(row.score), ...notes.map(cellNote));
}

/** @param {string} text */
function cellNote(text) {
  return el("small", { class: "note" }, text);
}

/** @returns {Column} */
function penaltyColumn() {
  return {
    label: "Penalty",
    order: (left, right) => (left.penalty ?? 0) - (right.penalty ?? 0),
    rising: true,
    cell: ({ row }) => el("td", { class: "subtotal" }, formatted(row.penalty ?? 0)),
  };
}

/**
 * @param {Round} round
 * @param {number} index
 * @returns {Column}
 */
function roundColumn(round, index) {
  return {
    label: roundName(round),
    order: ({ rounds: left }, { rounds: right }) =>
      left[index].score - right[index].score || right[index].penalty - left[index].penalty,
    rising: false,
    cell: ({ row }) => el("td", { class: "subtotal" }, subtotalText(row.rounds[index])),
  };
}

/** @returns {Column} */
function awardColumn() {
  const awards = [...AWARDS, undefined];
  return {
    label: "Award",
    order: (left, right) => awards.indexOf(left.award) - awards.indexOf(right.award),
    rising: true,
    cell: ({ row }) =>
      el("td", {}, row.award && el("span", { class: "award" }, visible(row.award))),
  };
}

/**
 * @param {number} index of the column
 * @returns {Column}
 */
function rosterColumn(index) {
  const label = contest.columns[index];
  return {
    label,
    order: (left, right) => NAME_ORDER.compare(left.columns[index], right.columns[index]),
    rising: true,
    cell({ row }) {
      const rank = label === contest.ranking.divisions ? row.division?.rank : undefined;
      const note = rank !== undefined && cellNote(`rank ${formatted(rank)}`);
      return el("td", {}, el("bdi", {}, visible(row.columns[index])), note);
    },
  };
}

/**
 * @param {Problem} problem
 * @param {number} index
 * @returns {Column}
 */
function pointsColumn(problem, index) {
  return {
    label: problem.id,
    order: (left, right) => left.cells[index].score - right.cells[index].score,
    rising: false,
    cell: ({ row }, { fullScores }) => pointsCell(problem, row.cells[index], fullScores[index]),
  };
}

/**
 * @param {Problem} problem
 * @param {Cell} cell
 * @param {number} full the score that fills its bar
 */
function pointsCell(problem, cell, full) {
  const { score, judgedScore, latePenalty, verdict } = cell;
  return el(
    "td",
    {},
    el(
      "div",
      { class: "result" },
      el("span", {}, formatted(score)),
      chip(verdict),
      meter(score / full),
      judgedScore !== undefined && el("small", {}, `judged ${formatted(judgedScore)}`),
      latePenalty !== undefined &&
        el("small", { title: "For lateness" }, `${percent(latePenalty)} off`),
      subtaskPoints(problem, cell),
    ),
  );
}

/**
 * Each subtask's judged points under its name, where they explain a score.
 * @param {Problem} problem
 * @param {Cell} cell
 */
function subtaskPoints(problem, cell) {
  const { verdict, subtasks: points = [] } = cell;
  if (points.length < 2 || points.length > MAX_LISTED_SUBTASKS) return undefined;
  const full = verdict === "AC" && problem.scoring?.objective === undefined;
  if (full || !isOfAHandIn(cell)) return undefined;
  const items = (problem.rules?.subtasks ?? []).map(({ id }, index) =>
    el("span", {}, `${visible(id)}: `, el("b", {}, formatted(points[index]))),
  );
  return el("small", { class: "subtasks", title: "Points by subtask" }, ...items);
}

/**
 * @param {Problem} problem
 * @param {number} index
 * @returns {Column}
 */
function triesColumn(problem, index) {
  return {
    label: problem.id,
    order: (left, right) => solvedAt(left.cells[index]) - solvedAt(right.cells[index]),
    rising: true,
    cell: ({ row }, { firsts }) => triesCell(row.cells[index], firsts.has(row.cells[index])),
  };
}

/**
 * @param {Cell} cell
 * @param {boolean} first
 */
function triesCell(cell, first) {
  const { tries = 0, solution, verdict } = cell;
  const title = triesInWords(cell, first);
  const judgeFailed = verdict === "JE" && chip(verdict);
  if (tries === 0) return el("td", {}, judgeFailed);
  const look = solution === undefined ? "tries WA" : "tries AC";
  return el(
    "td",
    { title },
    el(
      "div",
      { class: first ? `${look} first` : look },
      el("b", {}, first && "★ ", solution === undefined ? "✗" : String(solution.minute)),
      el("small", {}, triesText(tries)),
    ),
    judgeFailed,
  );
}
