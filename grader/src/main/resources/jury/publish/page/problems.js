// For each problem: how the scores fell, which cases were hardest, and why outputs were rejected.

const BINS = 10;
const TOP_ITEMS = 6;

function problemsView() {
  return contest.problems.map((problem, index) => {
    const cells = contest.rows.map((row) => row.cells[index]);
    const solved = cells.filter((cell) => cell.verdict === "AC").length;
    const mean = cells.reduce((sum, cell) => sum + cell.score, 0) / Math.max(1, cells.length);
    const limits = contest.execution?.limits[problem.id];
    const facts = [
      counted(problem.cases.length, "case"),
      `solved by ${formatted(solved)} of ${formatted(cells.length)}`,
      `mean score ${formatted(mean)}`,
      ...(limits ? [`${limits.timeMillis / 1000} s`, `${limits.memoryMiB} MiB`] : []),
    ];
    const samples = problem.cases
      .filter((each) => isSample(each) && each.input !== undefined)
      .map((each) => lazyDetails([`Replay ${each.id}`], () => [replayOf(problem, each)]));
    return el(
      "section",
      { class: "card" },
      problemHeading(problem),
      el("p", { class: "quiet" }, facts.join(" · ")),
      el(
        "div",
        { class: "panels" },
        histogram(cells, fullScores[index]),
        ...failurePanels(problem, cells),
      ),
      ...samples,
    );
  });
}

/**
 * Full marks have a bar of their own.
 * @param {Cell[]} cells
 * @param {number} full
 */
function histogram(cells, full) {
  const counts = Array.from({ length: BINS + 1 }, () => 0);
  for (const { score } of cells)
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
  return el("section", {}, el("h3", {}, "Scores"), el("ol", { class: "histogram" }, ...bars));
}

/**
 * @param {Problem} problem
 * @param {Cell[]} cells
 */
function failurePanels(problem, cells) {
  const cases = problem.cases.map((each) => ({ label: each.id, note: each.description, count: 0 }));
  /** @type {Map<Outcome, number>} */
  const outcomes = new Map();
  for (const cell of cells) {
    cases.forEach((each, index) => {
      const outcome = outcomeOf(cell, index);
      if (!outcome.failed) return;
      each.count++;
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
    });
  }
  const reasons = [...outcomes].map(([outcome, count]) => ({
    label: `${outcome.verdict} ${outcome.reason ?? ""}`,
    note: meaningOf(outcome),
    count,
  }));
  const failures = reasons.reduce((sum, { count }) => sum + count, 0);
  return [
    topList("Hardest cases", cases, cells.length, "failed"),
    topList("Commonest reasons", reasons, failures, "times"),
  ];
}

/**
 * @param {string} title
 * @param {{label: string, note?: string, count: number}[]} items
 * @param {number} whole the count that fills a bar
 * @param {string} unit
 */
function topList(title, items, whole, unit) {
  const lines = items
    .filter(({ count }) => count > 0)
    .sort((left, right) => right.count - left.count)
    .slice(0, TOP_ITEMS)
    .map(({ label, note, count }) =>
      el(
        "li",
        {},
        el("code", {}, label),
        el("span", {}, `${formatted(count)} ${unit}`),
        note && el("small", {}, note),
        meter(count / whole),
      ),
    );
  return el(
    "section",
    {},
    el("h3", {}, title),
    lines.length > 0
      ? el("ol", { class: "top" }, ...lines)
      : el("p", { class: "quiet" }, "Nobody failed a case."),
  );
}
