// Building blocks of the views. Text only ever becomes text nodes, never markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  const element = el("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Spells out control and direction characters, which could hide or reorder other text.
 * @param {string} text
 */
function visible(text) {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (symbol) => `\\u{${symbol.codePointAt(0)?.toString(16).toUpperCase()}}`,
  );
}

/** @param {number} value */
function formatted(value) {
  return value.toLocaleString("en", { maximumFractionDigits: 2 });
}

/**
 * @param {number} amount
 * @param {string} noun
 */
function counted(amount, noun) {
  return `${formatted(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** @param {number} share from 0 to 1 */
function meter(share) {
  const bar = el("span");
  bar.style.width = `${100 * Math.min(1, Math.max(0, share))}%`;
  return el("span", { class: "meter", "aria-hidden": "true" }, bar);
}

/** @param {[string, string][]} figures each a value and its label */
function tiles(figures) {
  const items = figures.map(([value, label]) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value)),
  );
  return el("dl", { class: "tiles" }, ...items);
}

/**
 * A region that scrolls sideways, by keyboard too.
 * @param {string} label
 * @param {Node} content
 */
function scroller(label, content) {
  return el(
    "div",
    { class: "scroller", role: "region", "aria-label": label, tabindex: "0" },
    content,
  );
}

/**
 * A disclosure whose content is made when it is first opened.
 * @param {Child[]} summary
 * @param {() => Child[]} content
 */
function lazyDetails(summary, content) {
  const details = el("details", {}, el("summary", {}, ...summary));
  details.addEventListener(
    "toggle",
    () => details.append(el("div", { class: "opened" }, ...content())),
    { once: true },
  );
  return details;
}

/**
 * Shows a long list a page at a time. Nothing is drawn until the first call of show.
 * @template Item
 * @param {string} noun
 * @param {number} size
 * @param {(page: Item[]) => void} draw
 */
function pager(noun, size, draw) {
  /** @type {Item[]} */
  let items = [];
  let first = 0;
  const status = el("span", { role: "status" });
  const previous = button("Previous", () => turn(first - size));
  const next = button("Next", () => turn(first + size));
  /** @param {number} start */
  function turn(start) {
    first = start;
    const last = Math.min(first + size, items.length);
    const paged = items.length > size;
    status.textContent =
      (paged ? `${formatted(first + 1)}–${formatted(last)} of ` : "") + counted(items.length, noun);
    previous.hidden = next.hidden = !paged;
    previous.disabled = first === 0;
    next.disabled = last === items.length;
    draw(items.slice(first, last));
  }
  return {
    element: el("div", { class: "pager" }, status, previous, next),
    /** @param {Item[]} all */
    show(all) {
      items = all;
      turn(0);
    },
  };
}
