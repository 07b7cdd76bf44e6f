// Text that is not in its file yet. The browser keeps it, and each tab has a key of its own.

import { newId, store } from "../common/store.js";

/**
 * @typedef {object} Unsaved
 * @property {string} text
 * @property {string | null} base What the file held before these changes.
 * @property {string | null} [sent] The text of a save whose answer has not come.
 * @property {number} [time] When it was last edited. The first release stored neither this nor
 *   `sent`.
 */

const TAB = newId();

/** @param {string} path The draft's. */
export function ownKey(path) {
  return `unsaved ${path} #${TAB}`;
}

/**
 * What other tabs and earlier visits have left, newest first.
 * @param {string} path
 * @returns {(Unsaved & { key: string })[]}
 */
export function leftBehind(path) {
  const start = `unsaved ${path}`;
  // A key ends with a tab's number, such as " #123", unless the first release wrote it.
  const keys = store.keys(start).filter((key) => /^( #\d+)?$/.test(key.slice(start.length)));
  const found = keys.map((key) => ({ ...store.get(key), key }));
  const sound = found.filter(({ text }) => typeof text === "string");
  return sound.sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}
