// The masthead, and the choice of view by the address's fragment.

const TABS = [
  { key: "scoreboard", label: "Scoreboard", view: scoreboardView },
  { key: "map", label: "Verdict map", view: mapView },
  { key: "problems", label: "Problems", view: problemsView },
].map((tab) => ({ ...tab, link: el("a", { href: `#${tab.key}` }, tab.label) }));

function themeButton() {
  const root = document.documentElement;
  const toggle = button("", () => apply(root.dataset.theme !== "dark"));
  /** @param {boolean} dark */
  function apply(dark) {
    root.dataset.theme = dark ? "dark" : "light";
    toggle.textContent = dark ? "Light theme" : "Dark theme";
  }
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", () => apply(system.matches));
  apply(system.matches);
  return toggle;
}

function drawFrame() {
  const judgeFailed = contest.outcomes.some(({ verdict }) => verdict === "JE");
  fill(
    byId("masthead"),
    el("div", { class: "toolbar" }, el("h1", {}, contest.title), themeButton()),
    judgeFailed &&
      el(
        "p",
        { class: "chip JE" },
        "The judge failed on some cases, so these scores are not final.",
      ),
    el("nav", { "aria-label": "Views" }, ...TABS.map((tab) => tab.link)),
  );
  const toolchains = Object.values(contest.execution?.toolchains ?? {});
  fill(
    byId("colophon"),
    el(
      "p",
      {},
      "Graded by Jury. ",
      contest.revealed
        ? "Secret cases are revealed on this page."
        : "Secret cases, and all that would quote them, are left out.",
    ),
    contest.execution &&
      el(
        "p",
        {},
        contest.execution.sandbox
          ? "Programs ran confined: "
          : "Programs ran without confinement: ",
        toolchains.join("; "),
      ),
  );
}

function route() {
  const place = new URLSearchParams(location.hash.slice(1));
  // A page for one contestant opens on that contestant.
  const alone = place.size === 0 && contest.rows.length === 1;
  const name = alone ? contest.rows[0].name : place.get("contestant");
  const row = contest.rows.find((each) => each.name === name);
  const tab = TABS.find(({ key }) => place.has(key)) ?? TABS[0];
  for (const each of TABS)
    each.link.setAttribute("aria-current", each === tab && !row ? "page" : "false");
  const unknown =
    name !== null &&
    !row &&
    el("p", { class: "card" }, `There is no contestant named ${visible(name)}.`);
  fill(byId("view"), unknown, ...(row ? contestantView(row) : tab.view()));
  document.title = `${row ? visible(row.name) : tab.label} · ${contest.title}`;
}

addEventListener("hashchange", () => {
  route();
  scrollTo(0, 0);
  byId("view").focus({ preventScroll: true });
});
drawFrame();
route();
// How long the page took to become usable, for the benchmark.
document.body.dataset.readyMillis = String(Math.round(performance.now()));
