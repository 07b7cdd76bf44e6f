// Making elements. Strings only ever become text, never markup.

/** @typedef {Node | string | null | false} Child */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/**
 * Sets custom properties, for the style sheet to use.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Attributes} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Scrolls `box` until `child` shows in it, and leaves the page where it is.
 * @param {Element} box
 * @param {Element} child
 */
export function reveal(box, child) {
  const [outer, inner] = [box.getBoundingClientRect(), child.getBoundingClientRect()];
  const margin = Math.min(inner.height * 1.5, 48);
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) => Math.min(before - margin, Math.max(after + margin, 0));
  box.scrollLeft += shift(inner.left - outer.left, inner.right - outer.right);
  box.scrollTop += shift(inner.top - outer.top, inner.bottom - outer.bottom);
}
