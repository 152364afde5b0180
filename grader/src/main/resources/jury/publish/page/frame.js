// The masthead and the colophon.

function themeButton() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const toggle = button(
    "",
    () => {
      memory.theme = root.dataset.theme === "dark" ? "light" : "dark";
      apply();
    },
    "theme",
  );
  function apply() {
    root.dataset.theme = memory.theme || (system.matches ? "dark" : "light");
    toggle.textContent = root.dataset.theme === "dark" ? "Light theme" : "Dark theme";
  }
  system.addEventListener("change", apply);
  apply();
  return toggle;
}

/** What the page's verdicts stand for, since a phone shows no tooltips. */
function verdictKey() {
  const used = new Set(
    [...contest.outcomes, ...contest.rows.flatMap((row) => row.cells)].map(
      ({ verdict }) => verdict,
    ),
  );
  const items = Object.entries(VERDICTS)
    .filter(([verdict]) => used.has(/** @type {Verdict} */ (verdict)))
    .map(([verdict, [symbol, name]]) =>
      el("li", {}, el("b", { class: verdict }, `${symbol} ${verdict}`), ` ${name}`),
    );
  return el("ul", { class: "key", "aria-label": "Key to the verdicts" }, ...items);
}

/** @param {HTMLElement[]} navigation */
function drawFrame(navigation) {
  const { owner, revealed } = contest.audience;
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
    el("nav", { "aria-label": "Views" }, ...navigation),
  );
  const toolchains = Object.values(contest.execution?.toolchains ?? {});
  fill(
    byId("colophon"),
    verdictKey(),
    el(
      "p",
      {},
      "Graded by Jury. ",
      owner && contest.rows.length === 1 && "This page is for one contestant. ",
      revealed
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
