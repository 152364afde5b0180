// What a program and the judge wrote to each other.

/** @type {Record<string, string>} */
const SPEAKERS = { "<": "Judge", ">": "Program" };

/**
 * Lines are numbered from the start, and after a gap backwards from the end.
 * @param {string} transcript
 * @param {boolean} [judgeStopped]
 */
function conversation(transcript, judgeStopped) {
  const lines = transcript.split("\n").filter((line) => line !== "");
  const total = lines.filter((line) => line[0] in SPEAKERS).length;
  const [firstGap, lastGap] = [lines.indexOf("…"), lines.lastIndexOf("…")];
  let spoken = 0;
  const turns = lines.map((line, index) => {
    const speaker = SPEAKERS[line[0]];
    if (speaker === undefined) {
      const gap = "Some lines are left out";
      const lastGapText = index === lastGap ? `${gap}. The rest are counted from the end` : gap;
      return el("li", { class: "aside" }, line === "---" ? "Next pass" : lastGapText);
    }
    spoken++;
    let number = "";
    if (firstGap < 0 || index < firstGap) number = String(spoken);
    else if (index > lastGap) number = `−${total - spoken + 1}`;
    return el(
      "li",
      { class: speaker.toLowerCase() },
      el("small", { class: "number" }, number),
      el("small", {}, speaker),
      el("code", {}, visible(line.slice(1))),
    );
  });
  const list = el("ol", { class: "conversation", tabindex: "0" }, ...turns);
  if (judgeStopped && turns.length > 0) markStop(list, lines);
  return el(
    "section",
    {},
    el("h3", {}, "Conversation"),
    turns.length === 0 ? el("p", { class: "quiet" }, "Neither side wrote anything.") : list,
  );
}

/**
 * Marks the first of the program's lines that got no reply, and brings it into sight. How many of
 * any further ones the judge read is not known.
 * @param {HTMLElement} list
 * @param {string[]} lines
 */
function markStop(list, lines) {
  const lastReply = lines.map((line) => line[0] === "<" || line === "---").lastIndexOf(true);
  const last = Math.min(lastReply + 1, lines.length - 1);
  const mark = el(
    "li",
    { class: "aside stop" },
    last === lines.length - 1
      ? "The judge stopped reading here."
      : "The judge said no more, and may not have read the rest.",
  );
  list.children[last].after(mark);
  requestAnimationFrame(() => (list.scrollTop = mark.offsetTop - 0.7 * list.clientHeight));
}
