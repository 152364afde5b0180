// For each problem: how the scores fell, and on which subtasks, cases and mistakes points were lost.

/** @typedef {{label: string, note?: string}} Heading */
/** @typedef {{caseIndex?: number, verdict: Verdict, reason?: string, contestants: number, points: number}} Loss */

const BINS = 10;
const LISTED_LOSSES = 6;

function problemsView() {
  const { rows } = chosenGroup();
  /** @type {LostPoints[][]} */
  const lost = rows.map((row) => JSON.parse(byId(`lost-${row.block}`).textContent ?? ""));
  return [
    el(
      "p",
      { class: "quiet" },
      "All scores here are as judged, before any late penalty or adjustment.",
    ),
    ...contest.problems.map((problem, index) =>
      problemSummary(
        problem,
        rows.map((row) => row.cells[index]),
        lost.map((own) => own[index]),
      ),
    ),
  ];
}

/**
 * What each mistake on each case cost those who made it, together. A compile error has no case.
 * @param {Cell[]} cells
 * @param {LostPoints[]} lost for each of the cells
 */
function lossesOf(cells, lost) {
  /** @type {Map<string, Loss>} */
  const losses = new Map();
  cells.forEach((cell, place) => {
    for (const { points, cases } of lost[place].charges) {
      for (const index of cases) {
        const caseIndex = cell.verdict === "CE" ? undefined : index;
        const key = `${caseIndex} ${cell.codes[index]}`;
        const loss = losses.get(key) ?? {
          ...outcomeOf(cell, index),
          caseIndex,
          contestants: 0,
          points: 0,
        };
        loss.contestants++;
        loss.points += points;
        losses.set(key, loss);
      }
    }
  });
  return [...losses.values()].sort(
    (left, right) => (left.caseIndex ?? -1) - (right.caseIndex ?? -1),
  );
}

/**
 * @param {Problem} problem
 * @param {Cell[]} all those of the chosen group
 * @param {LostPoints[]} lost for each of them
 */
function problemSummary(problem, all, lost) {
  const cells = all.filter(isOfAHandIn);
  const withoutHandIn = all.length - cells.length;
  const solved = all.filter((cell) => cell.verdict === "AC").length;
  const scores = cells.map(judgedScoreOf);
  const mean = scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length);
  const losses = lossesOf(all, lost);
  const limits = contest.execution?.limits[problem.id];
  const facts = [
    counted(problem.cases.length, "case"),
    ...(limits ? [`${limits.timeMillis / 1000} s`, `${limits.memoryMiB} MiB`] : []),
    `solved by ${formatted(solved)} of ${formatted(all.length)}`,
    ...(IS_ICPC ? [] : [`mean score ${formatted(mean)}`]),
    ...(withoutHandIn > 0
      ? [`${formatted(withoutHandIn)} handed in nothing, and are left out of the rest`]
      : []),
  ];
  /** @type {(loss: Loss) => Heading} */
  const caseOf = ({ caseIndex }) =>
    caseIndex === undefined
      ? { label: "every case" }
      : { label: problem.cases[caseIndex].id, note: problem.cases[caseIndex].description };
  /** @type {(loss: Loss) => Heading} */
  const mistakeOf = (loss) => ({
    label: `${loss.verdict} ${loss.reason ?? ""}`,
    note: loss.verdict === "AC" ? "Accepted, but with less than full points" : meaningOf(loss),
  });
  const samples = problem.cases
    .filter((each) => problem.kind && isSample(each) && each.input !== undefined)
    .map((each) => lazyDetails([`Replay ${each.id}`], () => [replayOf(problem, each)], problem.id));
  return el(
    "section",
    { class: "card" },
    problemHeading(problem),
    el("p", { class: "quiet" }, facts.join(" · ")),
    el(
      "div",
      { class: "panels" },
      !IS_ICPC && histogram(scores, fullScoreOf(problem, scores)),
      lossList(`${problem.id} cases`, "case", losses, caseOf, mistakeOf),
      lossList(`${problem.id} mistakes`, "mistake", losses, mistakeOf, caseOf),
    ),
    subtaskSummary(problem, cells, lost),
    ...samples,
  );
}

/**
 * Full marks have a bar of their own.
 * @param {number[]} scores
 * @param {number} full
 */
function histogram(scores, full) {
  const counts = Array.from({ length: BINS + 1 }, () => 0);
  for (const score of scores)
    counts[Math.min(BINS, Math.max(0, Math.floor((BINS * score) / full) || 0))]++;
  const bars = counts.map((count, bin) => {
    const bar = el("span", { class: "bar" });
    const from = formatted((full * bin) / BINS);
    bar.style.height = `${(110 * count) / Math.max(1, ...counts)}px`;
    const label = `${counted(count, "contestant")} with ${bin === BINS ? from : `${from} to under ${formatted((full * (bin + 1)) / BINS)}`}`;
    return el(
      "li",
      { title: label, "aria-label": label },
      count > 0 && el("b", {}, String(count)),
      bar,
      el("small", {}, from),
    );
  });
  return el(
    "section",
    {},
    el("h3", {}, "Judged scores"),
    el("ol", { class: "histogram" }, ...bars),
  );
}

/**
 * @param {Problem} problem
 * @param {Cell[]} cells
 * @param {LostPoints[]} lost
 */
function subtaskSummary(problem, cells, lost) {
  const rows = (problem.rules?.subtasks ?? []).map(({ id, maxScore }, index) => {
    const scores = cells.map((cell) => cell.subtasks?.[index] ?? 0);
    const earned = scores.reduce((sum, score) => sum + score, 0);
    const figures =
      maxScore === undefined
        ? ["–", "–", formatted(earned), "–"]
        : [
            maxScore,
            scores.filter((score) => score >= maxScore).length,
            earned,
            maxScore * scores.length - earned,
          ].map(formatted);
    const heldBack = lost.filter((own) => own.heldBack.includes(id)).length;
    return [visible(id), ...figures, formatted(heldBack)];
  });
  const headings = [
    "Subtask",
    "Worth",
    "With full marks",
    "Points earned",
    "Points lost",
    "Contestants who lacked a subtask that it needs",
  ];
  return rows.length > 0 && plainTable(`Subtasks of ${problem.id}`, headings, rows);
}

/**
 * Losses under their headings, the costliest first.
 * @param {Loss[]} losses
 * @param {(loss: Loss) => Heading} headingOf
 */
function totalled(losses, headingOf) {
  /** @type {Map<string, Heading & {points: number, times: number, losses: Loss[]}>} */
  const totals = new Map();
  for (const loss of losses) {
    const heading = headingOf(loss);
    const total = totals.get(heading.label) ?? { ...heading, points: 0, times: 0, losses: [] };
    total.points += loss.points;
    total.times += loss.contestants;
    total.losses.push(loss);
    totals.set(heading.label, total);
  }
  return [...totals.values()].sort(
    (left, right) => right.points - left.points || right.times - left.times,
  );
}

/**
 * All the losses under one kind of heading. Each opens to show them under the other kind.
 * @param {string} key
 * @param {string} noun
 * @param {Loss[]} losses
 * @param {(loss: Loss) => Heading} headingOf
 * @param {(loss: Loss) => Heading} partOf
 */
function lossList(key, noun, losses, headingOf, partOf) {
  const totals = totalled(losses, headingOf);
  /** @param {(typeof totals)[number]} total */
  const line = ({ label, note, points, times }) => [
    el("code", {}, label),
    el("span", { class: "cost" }, `${counted(points, "point")} · ${counted(times, "time")}`),
    note && el("small", {}, note),
  ];
  const list = el("div", { class: "losses" });
  const pages = pager(key, noun, LISTED_LOSSES, (/** @type {typeof totals} */ page) => {
    const items = page.map((total) =>
      lazyDetails(
        [...line(total), meter(total.points / totals[0].points || 0)],
        () =>
          totalled(total.losses, partOf).map((part) => el("div", { class: "line" }, ...line(part))),
        key,
      ),
    );
    fill(list, ...items);
  });
  pages.show(totals);
  return el(
    "section",
    {},
    el("h3", {}, `Points lost, by ${noun}`),
    ...(totals.length > 0
      ? [list, pages.element]
      : [el("p", { class: "quiet" }, "No hand-in failed a case.")]),
  );
}
