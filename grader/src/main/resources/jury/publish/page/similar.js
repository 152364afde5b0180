// The private page of similar programs: the list of groups, and one pair with its evidence.

/**
 * @typedef {object} PairSide
 * @property {string} owner
 * @property {boolean} reference whether it is an earlier or public solution
 * @property {string} [fullName]
 * @property {string} [room]
 * @property {string} [seat]
 * @property {string[]} paths
 * @property {number[]} texts for each path, its place among the page's texts
 */

/**
 * @typedef {object} ShownPair
 * @property {PairSide[]} sides
 * @property {number} percent
 * @property {string[]} grounds
 * @property {{caseId: string, start: string, contestants: number}[]} wrongOutputs
 * @property {string[]} otherProblems
 * @property {string} [sharedRoom]
 * @property {MatchingPart[]} parts
 */

/**
 * @typedef {object} ShownGroup
 * @property {string} problem
 * @property {boolean} standsOut
 * @property {boolean} commonCode
 * @property {string[]} members
 * @property {ShownPair[]} pairs
 * @property {number} pairsLeftOut
 */

/**
 * @typedef {object} Findings
 * @property {string} title
 * @property {number} programs
 * @property {boolean} withReport
 * @property {Record<string, number[]>} histograms for each problem, its pairs by whole percent
 * @property {ShownGroup[]} groups the most suspect first
 * @property {number} groupsLeftOut
 * @property {string[]} notCompared why some files are not, in a sentence each
 * @property {string[]} texts
 */

/** @type {Findings} */
const findings = JSON.parse(byId("similar").textContent ?? "");

const NAMED_MEMBERS = 12;
const OPEN_PAIRS = 3;

/** @param {number[]} counts */
function sumOfCounts(counts) {
  return counts.reduce((sum, count) => sum + count, 0);
}

function groupsView() {
  const { groups, groupsLeftOut, histograms, notCompared, programs, withReport } = findings;
  const strong = groups.filter((group) => group.standsOut);
  /** @type {(title: string, note: string, own: ShownGroup[]) => Child[]} */
  const section = (title, note, own) =>
    own.length === 0
      ? []
      : [
          el("div", {}, el("h2", {}, title), el("p", { class: "quiet" }, note)),
          ...own.map(groupCard),
        ];
  return [
    tiles([
      [formatted(programs), "Programs"],
      [formatted(sumOfCounts(Object.values(histograms).map(sumOfCounts))), "Pairs compared"],
      [formatted(strong.length), "Groups that stand out"],
    ]),
    !withReport && el("p", { class: "quiet" }, "No report was given, so outputs are not compared."),
    strong.length === 0 && el("p", { class: "card" }, "No programs stand out as similar."),
    ...section(
      "Groups that stand out",
      "The most suspect come first: those with much unusual code in common, and other evidence.",
      strong,
    ),
    ...section(
      "Weaker matches",
      "The next closest pairs of each problem. An honest contest has such pairs too.",
      groups.filter((group) => !group.standsOut && !group.commonCode),
    ),
    ...section(
      "Equal, but short or common",
      "A template, or the obvious solution, comes out the same without any copying.",
      groups.filter((group) => group.commonCode),
    ),
    groupsLeftOut > 0 &&
      el("p", {}, `${counted(groupsLeftOut, "less suspect group")} did not fit on this page.`),
    notCompared.length > 0 &&
      el(
        "section",
        { class: "card not-compared" },
        el("h2", {}, "Not compared"),
        el("p", {}, notCompared.map((cause) => visible(cause)).join("\n")),
      ),
  ];
}

/** @param {ShownGroup} group */
function groupCard(group) {
  const { problem, members, pairs, pairsLeftOut } = group;
  const place = findings.groups.indexOf(group) + 1;
  const rows = pairs.map(({ sides, percent, grounds }, index) =>
    el(
      "a",
      { class: "pair", href: `#${place}.${index + 1}` },
      el("b", {}, `${percent}%`, meter(percent / 100)),
      el("span", {}, ownersOf(sides)),
      el("span", {}, ...grounds.map((ground) => el("span", { class: "chip" }, visible(ground)))),
    ),
  );
  const names = el("p", { class: "members" }, visible(members.join(", ")));
  /** @type {(summary: string, ...content: Child[]) => Child} */
  const folded = (summary, ...content) => el("details", {}, el("summary", {}, summary), ...content);
  return el(
    "section",
    { class: "card group" },
    el("h3", {}, visible(problem), el("small", {}, counted(members.length, "program"))),
    members.length > NAMED_MEMBERS
      ? folded("All their owners", names)
      : members.length > 2 && names,
    ...rows.slice(0, OPEN_PAIRS),
    rows.length > OPEN_PAIRS &&
      folded(counted(rows.length - OPEN_PAIRS, "more pair"), ...rows.slice(OPEN_PAIRS)),
    pairsLeftOut > 0 &&
      el("p", { class: "quiet" }, "Its other pairs repeat these texts, or are less suspect."),
  );
}

/** @param {PairSide[]} sides */
function ownersOf(sides) {
  return sides.map(({ owner }) => visible(owner)).join(" and ");
}

/**
 * @param {ShownGroup} group
 * @param {ShownPair} pair
 */
function pairView({ problem, commonCode }, pair) {
  const panes = pair.sides.map((side) => ({
    heading: sideHeading(side),
    files: side.paths.map((path, file) => ({ path, text: findings.texts[side.texts[file]] })),
  }));
  return [
    el("a", { href: "#" }, "← All groups"),
    el(
      "section",
      { class: "card" },
      el("h2", {}, `${ownersOf(pair.sides)}: ${pair.percent}% similar on ${visible(problem)}`),
      commonCode && el("p", {}, "These programs are short, or hold only what many others have."),
      el(
        "div",
        { class: "panels" },
        placeAmongPairs(findings.histograms[problem], pair.percent),
        wrongOutputsPanel(pair),
        circumstances(pair),
      ),
    ),
    sideBySide(panes, pair.parts),
  ];
}

/** @param {PairSide} side */
function sideHeading({ owner, reference, fullName, room, seat }) {
  const facts = [
    reference && "no contestant's",
    fullName,
    room && `room ${room}`,
    seat && `seat ${seat}`,
  ];
  return el("h2", {}, visible(owner), el("small", {}, visible(facts.filter(Boolean).join(", "))));
}

/**
 * @param {number[]} counts
 * @param {number} percent
 */
function placeAmongPairs(counts, percent) {
  const tallest = Math.log1p(Math.max(...counts));
  const bars = counts.map((count, bin) => {
    const bar = el("span");
    bar.style.height = `${(100 * Math.log1p(count)) / tallest}%`;
    const title = `${bin}%: ${counted(count, "pair")}`;
    return el("span", { title, ...(bin === percent && { class: "here" }) }, bar);
  });
  const others = sumOfCounts(counts.slice(percent)) - 1;
  const all = counted(sumOfCounts(counts), "pair");
  return el(
    "div",
    { class: "place" },
    el("h3", {}, "Among all pairs"),
    el(
      "p",
      {},
      `Of this problem's ${all}, ${others ? formatted(others) : "no"} other${others > 1 ? "s reach" : " reaches"} ${percent}%.`,
    ),
    el("div", { class: "spread", "aria-hidden": "true" }, ...bars),
    el(
      "p",
      { class: "axis quiet" },
      ...["0%", "pairs, on a log scale", "100%"].map((label) => el("span", {}, label)),
    ),
  );
}

/** @param {ShownPair} pair */
function wrongOutputsPanel({ wrongOutputs }) {
  const rows = wrongOutputs.map(({ caseId, start, contestants }) => [
    visible(caseId),
    el("code", {}, visible(start.replaceAll("\n", " ↵ "))),
    contestants > 2 ? formatted(contestants - 2) : "none",
  ]);
  let text = "No report was given.";
  if (rows.length > 0)
    text = `Their graded programs gave the same on ${counted(rows.length, "case")}.`;
  else if (findings.withReport) text = "None that stand out.";
  return el(
    "div",
    { class: "outputs" },
    el("h3", {}, "Unusual wrong outputs"),
    el("p", {}, text),
    rows.length > 0 && plainTable("Wrong outputs", ["Case", "Both printed", "Others"], rows),
  );
}

/** @param {ShownPair} pair */
function circumstances({ sides, otherProblems, sharedRoom }) {
  const links = otherProblems.map((problem) =>
    el("li", {}, el("a", { href: addressOfMatch(problem, sides) }, visible(problem))),
  );
  let room = "Not known for both.";
  if (sharedRoom) room = `Both were in room ${visible(sharedRoom)}.`;
  else if (sides.every((side) => side.room)) room = "They were in different rooms.";
  return el(
    "div",
    { class: "circumstances" },
    el("h3", {}, "Other problems"),
    el("p", {}, links.length > 0 ? "The same two also match on:" : "They match on no other."),
    links.length > 0 && el("ul", {}, ...links),
    el("h3", {}, "Room"),
    el("p", {}, room),
  );
}

/**
 * That of the same two owners' pair on another problem, or else of the first pair in their group.
 * @param {string} problem
 * @param {PairSide[]} sides
 */
function addressOfMatch(problem, sides) {
  const place = findings.groups.findIndex(
    (group) =>
      group.problem === problem && sides.every(({ owner }) => group.members.includes(owner)),
  );
  if (place < 0) return "#";
  const index = findings.groups[place].pairs.findIndex(
    (pair) => ownersOf(pair.sides) === ownersOf(sides),
  );
  return `#${place + 1}.${Math.max(index, 0) + 1}`;
}

function startSimilarPage() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => (document.documentElement.dataset.theme = dark.matches ? "dark" : "light");
  dark.dispatchEvent(new Event("change"));
  fill(
    byId("masthead"),
    el("h1", {}, "Similar programs", findings.title && `: ${visible(findings.title)}`),
    el(
      "p",
      { class: "caution" },
      "Similarity is a reason to look, and no proof. People who learnt from one teacher or book write alike, and nothing here says who copied from whom.",
    ),
  );
  // The list is built once, so that what was opened in it is still open on the way back.
  const list = groupsView();
  /** @type {Element | null} */
  let lastLink = null;
  function draw() {
    const [place, index] = location.hash.slice(1).split(".").map(Number);
    const group = findings.groups[place - 1];
    const pair = group?.pairs[index - 1];
    lastLink = document.querySelector(`a.pair[href="#${place}.${index}"]`) ?? lastLink;
    fill(byId("view"), ...(pair ? pairView(group, pair) : list));
    if (pair) {
      byId("view").focus({ preventScroll: true });
      scrollTo(0, 0);
    } else if (lastLink instanceof HTMLElement) lastLink.focus();
  }
  addEventListener("hashchange", draw);
  draw();
}

startSimilarPage();
