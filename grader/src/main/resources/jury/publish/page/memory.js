// What the reader has chosen, and where they are. It is kept in the browser's history, so that
// Back and a reload return to it.

/**
 * @typedef {object} Memory
 * @property {string} theme empty while it follows the system's
 * @property {string} query
 * @property {string} within the key of the chosen group
 * @property {number} sortedBy the place of a column
 * @property {boolean} rising
 * @property {Record<string, number>} firsts the first item that each pager shows, by its key
 * @property {Record<string, boolean>} opened whether each disclosure is, by its key
 * @property {string} focus the key of the element that has it
 * @property {[number, number][]} scrolls of the page, and then of each scroller
 */

/** @type {Memory} */
const memory = {
  theme: "",
  query: "",
  within: "",
  sortedBy: 0,
  rising: true,
  firsts: {},
  opened: {},
  focus: "",
  scrolls: [],
  ...history.state,
};

/** On paper nothing is cut into pages of rows, and nothing is remembered. */
const medium = { printing: false };

/** The address changes before the view does. Meanwhile the history's entry is another view's. */
let drawnHash = location.hash;

function scrolled() {
  return [document.documentElement, ...document.querySelectorAll(".scroller")];
}

function remember() {
  if (medium.printing || location.hash !== drawnHash) return;
  memory.focus = document.activeElement?.getAttribute("data-key") ?? "";
  memory.scrolls = scrolled().map((each) => [each.scrollLeft, each.scrollTop]);
  history.replaceState(memory, "");
}

function returnToPlace() {
  const { focus, scrolls } = memory;
  const keyed = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-key]"));
  [...keyed].find((each) => each.dataset.key === focus)?.focus({ preventScroll: true });
  scrolled().forEach((each, index) => each.scrollTo(...(scrolls[index] ?? [0, 0])));
}

/**
 * Draws the view for the address, now and whenever that changes.
 * @param {() => void} draw
 */
function follow(draw) {
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    drawnHash = location.hash;
    const visited = history.state !== null;
    Object.assign(memory, history.state ?? { opened: {}, focus: "", scrolls: [] }, {
      theme: memory.theme,
    });
    draw();
    if (!visited) byId("view").focus({ preventScroll: true });
    returnToPlace();
    remember();
  });
  /** @param {boolean} printing */
  function drawFor(printing) {
    if (printing === medium.printing) return;
    remember();
    medium.printing = printing;
    draw();
    if (!printing) returnToPlace();
  }
  addEventListener("beforeprint", () => drawFor(true));
  addEventListener("afterprint", () => drawFor(false));
  const paper = matchMedia("print");
  paper.addEventListener("change", () => drawFor(paper.matches));
  for (const event of ["click", "input", "keyup"]) addEventListener(event, remember);
  let timer = 0;
  addEventListener(
    "scroll",
    () => {
      clearTimeout(timer);
      timer = window.setTimeout(remember, 200);
    },
    true,
  );
  draw();
  returnToPlace();
}

/**
 * A disclosure whose content is made when it is first opened. It stays open on paper, and after
 * Back or a reload.
 * @param {Child[]} summary
 * @param {() => Child[]} content
 * @param {string} [scope] tells it from others with the same summary
 */
function lazyDetails(summary, content, scope = "") {
  const details = el("details", {}, el("summary", {}, ...summary));
  const key = `${scope} ${details.textContent}`;
  function drawContent() {
    if (details.open && details.childElementCount === 1)
      details.append(el("div", { class: "opened" }, ...content()));
  }
  details.open = memory.opened[key] ?? false;
  drawContent();
  details.addEventListener("toggle", () => {
    drawContent();
    if (details.open === (memory.opened[key] ?? false)) return;
    memory.opened[key] = details.open;
    remember();
  });
  return details;
}

/**
 * Shows a long list a page at a time. Nothing is drawn until the first call of show.
 * @template Item
 * @param {string} key under which its page is remembered
 * @param {string} noun
 * @param {number} size
 * @param {(page: Item[]) => void} draw
 */
function pager(key, noun, size, draw) {
  /** @type {Item[]} */
  let items = [];
  const status = el("span", { role: "status" });
  const previous = button("Previous", () => turn(memory.firsts[key] - size), `${key} previous`);
  const next = button("Next", () => turn(memory.firsts[key] + size), `${key} next`);
  /** @param {number} wanted */
  function turn(wanted) {
    memory.firsts[key] = wanted < items.length ? wanted : 0;
    const paged = items.length > size && !medium.printing;
    const first = paged ? memory.firsts[key] : 0;
    const last = paged ? Math.min(first + size, items.length) : items.length;
    status.textContent =
      (paged ? `${formatted(first + 1)}–${formatted(last)} of ` : "") + counted(items.length, noun);
    previous.hidden = next.hidden = !paged;
    previous.disabled = first === 0;
    next.disabled = last === items.length;
    draw(items.slice(first, last));
  }
  return {
    element: el("div", { class: "pager" }, status, previous, next),
    /**
     * Shows the page that was shown last.
     * @param {Item[]} all
     */
    show(all) {
      items = all;
      turn(memory.firsts[key] ?? 0);
    },
    /**
     * Shows the first page.
     * @param {Item[]} all
     */
    restart(all) {
      items = all;
      turn(0);
    },
  };
}
