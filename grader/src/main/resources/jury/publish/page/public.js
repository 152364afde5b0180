// The page for everybody: the choice of view by the address's fragment.

const TABS = [
  { key: "scoreboard", label: "Scoreboard", view: scoreboardView },
  { key: "map", label: "Verdict map", view: mapView },
  ...(contest.problems.some((problem) => problem.scoring?.objective)
    ? [{ key: "values", label: "Values", view: valuesView }]
    : []),
  { key: "problems", label: "Problems", view: problemsView },
].map((tab) => ({
  ...tab,
  link: el("a", { href: `#${tab.key}`, "data-key": tab.key }, tab.label),
}));

const groupSelect = groupChoice(drawView);

function drawView() {
  const place = new URLSearchParams(location.hash.slice(1));
  const alone = place.size === 0 && contest.rows.length === 1;
  const name = alone ? contest.rows[0].name : place.get("contestant");
  const row = contest.rows.find((each) => each.name === name);
  const tab = TABS.find(({ key }) => place.has(key)) ?? TABS[0];
  for (const each of TABS)
    each.link.setAttribute("aria-current", each === tab && !row ? "page" : "false");
  groupSelect.value = chosenGroup().key;
  // A contestant's view is the same in every group.
  groupSelect.hidden = GROUPS.length === 0 || row !== undefined;
  const unknown =
    name !== null &&
    !row &&
    el("p", { class: "card" }, `There is no contestant named ${visible(name)}.`);
  fill(byId("view"), unknown, ...(row ? contestantView(row) : tab.view()));
  document.title = `${row ? visible(fullNameOf(row)) : tab.label} · ${contest.title}`;
}

// Many problems, or many cases, need all the width that there is.
document.body.classList.toggle("wide", COLUMNS.length > 8);
drawFrame([...TABS.map((tab) => tab.link), groupSelect]);
follow(drawView);
// How long the page took to become usable, for the benchmark.
document.body.dataset.readyMillis = String(Math.round(performance.now()));
