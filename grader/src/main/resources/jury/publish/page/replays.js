// Step-by-step replays of the two built-in problems.

/**
 * A replay of a case, or nothing if its input is secret or its problem has none.
 * @param {Problem} problem
 * @param {Case} each
 * @param {string} [output] the contestant's
 */
function replayOf(problem, each, output) {
  if (each.input === undefined) return undefined;
  if (problem.kind === "pots") return potsReplay(each.input, output);
  return problem.kind === "ttwo" ? chaseReplay(each.input, output) : undefined;
}

/**
 * Play, step and a slider, for positions from 0 to the last.
 * @param {string} unit
 * @param {number} last
 * @param {number} millis between positions while playing
 * @param {(position: number) => void} draw
 */
function player(unit, last, millis, draw) {
  const slider = el("input", {
    type: "range",
    min: "0",
    max: String(last),
    value: "0",
    "aria-label": unit,
  });
  const position = el("output");
  const play = button("Play", () => (timer ? pause() : start()));
  let timer = 0;
  /** @param {number} wanted */
  function moveTo(wanted) {
    slider.value = String(wanted);
    position.textContent = `${unit} ${formatted(slider.valueAsNumber)} of ${formatted(last)}`;
    draw(slider.valueAsNumber);
  }
  function start() {
    if (slider.valueAsNumber === last) moveTo(0);
    play.textContent = "Pause";
    timer = window.setInterval(() => {
      moveTo(slider.valueAsNumber + 1);
      if (slider.valueAsNumber === last || !slider.isConnected) pause();
    }, millis);
  }
  function pause() {
    window.clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
  }
  /** @param {number} wanted */
  function stopAt(wanted) {
    pause();
    moveTo(wanted);
  }
  slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
  const back = button("Back", () => stopAt(slider.valueAsNumber - 1));
  const step = button("Step", () => stopAt(slider.valueAsNumber + 1));
  moveTo(0);
  return { element: el("div", { class: "player" }, play, back, step, slider, position), stopAt };
}

/**
 * @param {string} input
 * @param {string} [output]
 */
function potsReplay(input, output) {
  const [a, b, target] = tokensOf(input).map(Number);
  const { given, best, marks, cut } = compareSequences([a, b], target, output ?? "");
  const title = best.length > 0 ? "A shortest sequence" : "No sequence exists";
  const lanes = [potsLane(title, [a, b], target, { given: best, marks: [], cut: false })];
  if (output !== undefined)
    lanes.unshift(potsLane("This output", [a, b], target, { given, marks, cut }));
  const controls = player("Step", Math.max(given.length, best.length), 600, (step) =>
    lanes.forEach((lane) => lane.draw(step)),
  );
  return el(
    "div",
    { class: "replay pots" },
    el("p", {}, `Jugs of ${a} and ${b} litres. The target is ${target}.`),
    controls.element,
    marks.length > 0 &&
      button(`Go to step ${marks[0].step}: ${marks[0].words}`, () =>
        controls.stopAt(marks[0].step),
      ),
    el("div", { class: "lanes" }, ...lanes.map((lane) => lane.element)),
  );
}

/**
 * One sequence: its two jugs, and its list of steps.
 * @param {string} title
 * @param {Pair} sizes
 * @param {number} target
 * @param {{given: string[], marks: Mark[], cut: boolean}} sequence
 */
function potsLane(title, sizes, target, { given, marks, cut }) {
  /** @type {Pair[]} */
  const states = [[0, 0]];
  const length = Math.max(given.length, ...marks.map(({ step }) => step));
  const items = Array.from({ length }, (_, index) => {
    const state = jugsAfter(sizes, states[index], given[index]);
    const mark = marks.find(({ step }) => step === index + 1);
    states.push(state ?? states[index]);
    return el(
      "li",
      { class: mark ? "wrong" : "" },
      index < given.length && el("code", {}, visible(given[index].slice(0, 20))),
      state && el("span", {}, state.join(", ")),
      mark && el("strong", {}, `✗ ${mark.words}`),
    );
  });
  const jugs = sizes.map((size) => {
    const water = el("span");
    const glass = el("div", { class: "glass" }, water);
    const caption = el("figcaption");
    glass.style.height = `${Math.max(8, (100 * size) / Math.max(...sizes))}px`;
    return { water, caption, element: el("figure", {}, glass, caption) };
  });
  const list = el("ol", { tabindex: "0", "aria-label": title }, ...items);
  return {
    element: el(
      "section",
      {},
      el("h4", {}, title),
      el("div", { class: "jugs" }, ...jugs.map((jug) => jug.element)),
      list,
      cut &&
        withheld(
          `The output goes on after step ${given.length}, where this copy is cut. These are not its last jugs.`,
        ),
    ),
    /** @param {number} wanted */
    draw(wanted) {
      const step = Math.min(wanted, length);
      jugs.forEach((jug, index) => {
        const litres = states[step][index];
        jug.water.style.height = `${(100 * litres) / sizes[index]}%`;
        jug.caption.textContent = `${litres} of ${sizes[index]}${litres === target ? " ✓" : ""}`;
      });
      items.forEach((item, index) => item.setAttribute("aria-current", String(index + 1 === step)));
      list.scrollTop = step > 0 ? items[step - 1].offsetTop - list.clientHeight / 2 : 0;
    },
  };
}

/**
 * @param {string} input
 * @param {string} [output]
 */
function chaseReplay(input, output = "") {
  const grid = tokensOf(input);
  const chase = simulateChase(grid);
  const claim = /^[1-9]\d*$/.exec(tokensOf(output)[0] ?? "")?.[0];
  const claimed = claim === undefined ? 0 : foldMinute(chase, BigInt(claim));
  const cells = [...grid.join("")].map((symbol) =>
    el("span", { class: symbol === "*" ? "obstacle" : "" }),
  );
  const board = el("div", { class: "board", role: "img" }, ...cells);
  const caption = el("p", { role: "status" });
  const last = Math.max(chase.meeting || chase.moments.length, claimed);
  const controls = player("Minute", last, 150, (minute) => {
    const moment = chase.moments[foldMinute(chase, BigInt(minute))];
    for (const cell of cells) cell.replaceChildren();
    const places = Object.entries(moment).map(([who, { row, column, heading }]) => {
      cells[SIDE * row + column].append(
        el("b", { class: who }, who[0].toUpperCase() + "↑→↓←"[heading]),
      );
      return `${who} at row ${row + 1}, column ${column + 1}`;
    });
    caption.textContent = `${together(moment) ? "They meet: " : "The "}${places.join("; ")}.`;
    board.setAttribute("aria-label", caption.textContent);
  });
  const alike = String(claimed) === claim ? "" : `, which looks like minute ${formatted(claimed)}`;
  return el(
    "div",
    { class: "replay chase" },
    el(
      "p",
      {},
      chase.meeting
        ? `They first meet at minute ${formatted(chase.meeting)}.`
        : `They never meet: minute ${formatted(chase.moments.length)} repeats minute ${formatted(chase.cycleStart)}.`,
    ),
    controls.element,
    chase.meeting > 0 && button("Go to the meeting", () => controls.stopAt(chase.meeting)),
    claim !== undefined &&
      button(`Go to the claimed minute${alike}`, () => controls.stopAt(claimed)),
    board,
    caption,
  );
}
