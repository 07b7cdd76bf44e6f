// Asking the user for a file.

/** @import { Attributes } from "../../../dungeon-explain/web/dom.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";

/**
 * Gives a button that asks for a file, and the hidden input that it clicks.
 * @param {string} label
 * @param {(file: File) => Promise<void>} open
 * @param {Attributes} attributes The input's, such as `accept`.
 */
export function fileChooser(label, open, attributes = {}) {
  const input = el("input", { type: "file", hidden: "", ...attributes });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (file) await open(file);
    // Otherwise, choosing the same file again would fire no event.
    input.value = "";
  });
  return [button(label, () => input.click()), input];
}
