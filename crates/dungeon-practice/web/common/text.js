// Showing messages. They only ever become text, never markup.

import { el } from "../../../dungeon-explain/web/dom.js";
import { unbroken } from "../../../dungeon-explain/web/map.js";

/**
 * Errors are written for a terminal, in lower case and with no full stop.
 * @param {string} text
 */
export function sentence(text) {
  return `${capitalised(text)}${/[.?!]$/.test(text) ? "" : "."}`;
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A name such as `wrong-answer`, as "Wrong answer".
 * @param {string} name
 */
export function inWords(name) {
  return capitalised(name.replaceAll("-", " "));
}

/**
 * The text, with what is between backticks set as code.
 * @param {string} text
 */
export function prose(text) {
  const parts = text.split(/`([^`]+)`/).entries();
  return [...parts].map(([index, part]) => (index % 2 ? el("code", {}, part) : unbroken(part)));
}

/** What each element was last given. @type {WeakMap<Element, string>} */
const said = new WeakMap();

/**
 * Leaves an element alone if it has that text, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (said.get(element) === text) return;
  said.set(element, text);
  element.replaceChildren(...(text ? prose(text) : []));
}
