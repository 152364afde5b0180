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
 * @param {string} [key] by which the focus returns to it
 */
function button(label, action, key) {
  const element = el("button", { type: "button", ...(key && { "data-key": key }) }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Spells out control and direction characters, which could hide or reorder other text. The
 * marks that some scripts and emoji are written with stay, as in Text.harmless.
 * @param {string} text
 */
function visible(text) {
  return text.replace(
    /(?![\n\t]|(?<=[^\p{ASCII}\p{Cc}\p{Cf}\p{Z}])[\u061C\u180E\u200B-\u200F]|[\u{E0020}-\u{E007F}](?<=\u{1F3F4}[\u{E0020}-\u{E007F}]{1,8}))[\p{Cc}\p{Cf}]/gu,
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
 * A region that scrolls, by keyboard too.
 * @param {string} label
 * @param {Node} [content]
 */
function scroller(label, content) {
  const attributes = {
    class: "scroller",
    role: "region",
    "aria-label": label,
    tabindex: "0",
    "data-key": label,
  };
  const region = el("div", attributes, content);
  region.addEventListener("scroll", () =>
    region.classList.toggle("shifted", region.scrollLeft > 0),
  );
  region.addEventListener("focusin", () => uncoverFocus(region));
  return region;
}

/**
 * Scrolls the keyboard's focus out from under the fixed headings and names.
 * @param {HTMLElement} region
 */
function uncoverFocus(region) {
  const focused = region.querySelector(":focus-visible");
  const head = region.querySelector("thead");
  if (!focused || !head) return;
  const names = head.querySelector(".who");
  const isFixed = focused.closest(".who, tr > :first-child") !== null;
  const left =
    names && !isFixed
      ? names.getBoundingClientRect().right - region.getBoundingClientRect().left
      : 0;
  const top = head.contains(focused) ? 0 : head.offsetHeight;
  region.style.scrollPadding = `${top + 4}px 0 0 ${left + 4}px`;
  focused.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
function plainTable(label, headings, rows) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell))));
  return scroller(
    label,
    el("table", { class: "plain" }, el("thead", {}, head), el("tbody", {}, ...body)),
  );
}
