// The rules of the standings in words, and where one contestant stands under them.

function rankingRulesLine() {
  if (contest.contestants === undefined) return undefined;
  const { tieBreaks, divisions, awards } = contest.ranking;
  const names = tieBreaks.map((id) => (isLastSolved(id) ? "the earlier last solution" : id));
  const sentences = [
    IS_ICPC && "Ranks go by the problems solved, and then by the least penalty in minutes.",
    tieBreaks.length > 0 && `Ties are broken by ${names.join(", then by ")}.`,
    awards.length > 0 && divisions !== undefined && `Awards are given within each ${divisions}.`,
  ].filter(Boolean);
  return sentences.length > 0 && el("p", { class: "rules" }, visible(sentences.join(" ")));
}

/**
 * What a contestant has in each tie-break, such as "day2: 80".
 * @param {Row} row
 */
function tieBreaksOf(row) {
  return contest.ranking.tieBreaks.map((id, index) =>
    isLastSolved(id)
      ? `last at ${Math.max(0, ...row.cells.map((cell) => cell.solution?.minute ?? 0))} min`
      : `${visible(id)}: ${subtotalText(row.tieBreaks[index])}`,
  );
}

/** @param {string} tieBreak */
function isLastSolved(tieBreak) {
  return IS_ICPC && tieBreak === "last_solved";
}

/** @param {Subtotal} subtotal */
function subtotalText({ score, penalty }) {
  return IS_ICPC ? `${formatted(score)} (${formatted(penalty)} min)` : formatted(score);
}

/** @param {Round} round */
function roundName({ id, title = id }) {
  return visible(title);
}

/**
 * @param {number | undefined} rank
 * @param {number} size of the field
 */
function rankAmong(rank, size) {
  return rank === undefined ? "–" : `${formatted(rank)} of ${formatted(size)}`;
}

/** @param {Row} row */
function standingTiles(row) {
  const { division, award, judgedScore, penalty } = row;
  /** @type {[string, string][]} */
  const figures = [];
  if (award !== undefined) figures.push([visible(award), "Award"]);
  if (division !== undefined)
    figures.push([
      `${rankAmong(division.rank, division.size)} in ${visible(division.name)}`,
      "Rank",
    ]);
  if (contest.contestants !== undefined)
    figures.push([rankAmong(row.rank, contest.contestants), division ? "Overall rank" : "Rank"]);
  if (!IS_ICPC) figures.push([formatted(row.score), "Score"]);
  if (judgedScore !== undefined) figures.push([formatted(judgedScore), "As judged"]);
  figures.push([`${solvedBy(row)} of ${row.cells.length}`, "Problems solved"]);
  if (penalty !== undefined) figures.push([formatted(penalty), "Penalty minutes"]);
  contest.ranking.rounds.forEach((round, index) =>
    figures.push([subtotalText(row.rounds[index]), roundName(round)]),
  );
  return tiles(figures);
}

/** @param {number} tries */
function triesText(tries) {
  return `${formatted(tries)} ${tries === 1 ? "try" : "tries"}`;
}

/**
 * How a problem went under ICPC's rules, such as "Solved in minute 35, with 2 tries".
 * @param {Cell} cell
 * @param {boolean} first whether nobody solved it sooner
 */
function triesInWords({ tries = 0, solution }, first) {
  const count = triesText(tries);
  if (solution === undefined) return tries === 0 ? "Not solved" : `Not solved, after ${count}`;
  return `${first ? "First to solve," : "Solved"} in minute ${formatted(solution.minute)}, with ${count}`;
}
