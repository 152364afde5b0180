// The rules of both problems, for the replays. PageTest holds them to the solver.

const OPERATIONS = ["FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"];
const SIDE = 10;

/** @typedef {[number, number]} Pair the litres in, or the sizes of, the two jugs */
/** @typedef {{row: number, column: number, heading: number}} Walker headings run clockwise from north */
/** @typedef {{farmer: Walker, cows: Walker}} Moment */

/** @param {string} text */
function tokensOf(text) {
  return text.split(/[ \t-\r]+/).filter((token) => token !== "");
}

/**
 * @param {Pair} sizes
 * @param {Pair} jugs
 * @param {string} operation
 * @returns {Pair}
 */
function jugsAfter([a, b], [x, y], operation) {
  const right = Math.min(x, b - y);
  const left = Math.min(y, a - x);
  /** @type {Pair[]} */
  const results = [
    [a, y],
    [x, b],
    [0, y],
    [x, 0],
    [x - right, y + right],
    [x + left, y - left],
  ];
  return results[OPERATIONS.indexOf(operation)];
}

/**
 * Every shortest sequence: none, one or two.
 * @param {Pair} sizes
 * @param {number} target
 * @returns {string[][]}
 */
function shortestSequences(sizes, target) {
  /** @type {{jugs: Pair, steps: string[]}[]} */
  let level = [{ jugs: [0, 0], steps: [] }];
  const seen = new Set();
  while (level.length > 0) {
    const done = level.filter(({ jugs }) => jugs.includes(target));
    if (done.length > 0) return done.map(({ steps }) => steps);
    for (const { jugs } of level) seen.add(String(jugs));
    level = level.flatMap(({ jugs, steps }) =>
      OPERATIONS.map((operation) => ({ jugs: jugsAfter(sizes, jugs, operation), operation }))
        .filter((next) => !seen.has(String(next.jugs)))
        .map((next) => ({ jugs: next.jugs, steps: [...steps, next.operation] })),
    );
  }
  return [];
}

/**
 * What there is to say of one step of an output, which counts from 1.
 * @typedef {{step: number, words: string}} Mark
 */

/**
 * An output's operations, up to any word that is none, beside the nearest shortest sequence. The
 * first word is taken for the count, unless it is an operation.
 * @param {Pair} sizes
 * @param {number} target
 * @param {string} output it ends in an ellipsis if it is cut
 * @returns {{given: string[], best: string[], marks: Mark[], cut: boolean}}
 */
function compareSequences(sizes, target, output) {
  /** @param {string} token */
  const isOperation = (token) => OPERATIONS.includes(token.toUpperCase());
  const tokens = tokensOf(output.replace(/\S*…$/, "")).filter(
    (token, at) => at > 0 || isOperation(token),
  );
  const unknown = tokens.findIndex((token) => !isOperation(token));
  const steps = tokens
    .slice(0, unknown < 0 ? undefined : unknown)
    .map((token) => token.toUpperCase());
  const shortest = shortestSequences(sizes, target);
  const best = shortest.find((sequence) => sequence[0] === steps[0]) ?? shortest[0] ?? [];
  const firstWrong =
    best.length > 0 ? steps.findIndex((operation, at) => operation !== best[at]) : -1;
  const cut = output.endsWith("…") && unknown < 0;
  const early =
    firstWrong < 0 && unknown < 0 && !cut && steps.length > 0 && steps.length < best.length;
  const marks = [
    firstWrong >= 0 ? { step: firstWrong + 1, words: "first wrong step" } : [],
    unknown >= 0 ? { step: unknown + 1, words: "not an operation" } : [],
    early ? { step: steps.length + 1, words: "the output stops too early" } : [],
  ].flat();
  return { given: unknown < 0 ? steps : [...steps, tokens[unknown]], best, marks, cut };
}

/**
 * The chase, minute by minute, until the pair first repeats itself.
 * @param {string[]} grid
 * @returns {{moments: Moment[], cycleStart: number, meeting: number}} meeting is 0 for never
 */
function simulateChase(grid) {
  /** @type {(symbol: string) => Walker} */
  const start = (symbol) => {
    const cell = grid.join("").indexOf(symbol);
    return { row: Math.floor(cell / SIDE), column: cell % SIDE, heading: 0 };
  };
  /** @type {(walker: Walker) => Walker} */
  const act = ({ row, column, heading }) => {
    const ahead = {
      row: row + [-1, 0, 1, 0][heading],
      column: column + [0, 1, 0, -1][heading],
      heading,
    };
    const blocked = (grid[ahead.row]?.[ahead.column] ?? "*") === "*";
    return blocked ? { row, column, heading: (heading + 1) % 4 } : ahead;
  };
  /** @type {Moment[]} */
  const moments = [];
  /** @type {Map<string, number>} */
  const minutes = new Map();
  let now = { farmer: start("F"), cows: start("C") };
  while (!minutes.has(JSON.stringify(now))) {
    minutes.set(JSON.stringify(now), moments.length);
    moments.push(now);
    now = { farmer: act(now.farmer), cows: act(now.cows) };
  }
  const meeting = Math.max(0, moments.findIndex(together));
  return { moments, cycleStart: minutes.get(JSON.stringify(now)) ?? 0, meeting };
}

/** @param {Moment} moment */
function together({ farmer, cows }) {
  return farmer.row === cows.row && farmer.column === cows.column;
}

/**
 * The recorded minute that looks like a given one, however large that is.
 * @param {{moments: Moment[], cycleStart: number}} chase
 * @param {bigint} minute
 */
function foldMinute({ moments, cycleStart }, minute) {
  if (minute < moments.length) return Number(minute);
  return cycleStart + Number((minute - BigInt(cycleStart)) % BigInt(moments.length - cycleStart));
}
