// The small buttons under the editor.

/** @import { Command } from "./editor.js" */
/** @import { Drafts } from "./drafts.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";
import { openDialog } from "../common/dialog.js";
import { download } from "../common/download.js";
import { fileChooser } from "../common/file-chooser.js";
import { asEdited } from "./draft.js";
import { showModelAnswer } from "./viewing.js";

const KEYS = {
  "Ctrl-Enter": "Judge",
  "Ctrl-' or Ctrl-Shift-Enter": "Run",
  "Ctrl-Z, Ctrl-Shift-Z": "Undo, redo",
};
/** The plain text area has none of these. */
const FULL_EDITOR_KEYS = {
  "Tab, Shift-Tab": "Indent, outdent",
  "Esc and then Tab": "Leave the editor",
  "Ctrl-/": "Comment the lines out, or back in",
  "Ctrl-F": "Find and replace",
  "Ctrl-D": "Select the next match too",
  "Ctrl-Space": "Complete the word",
  "Alt-↑, Alt-↓": "Move the lines; with Shift, copy them",
  "Ctrl-Shift-K": "Delete the lines",
};

/** @type {Record<Command, string>} */
const COMMANDS = {
  undo: "Undo",
  redo: "Redo",
  indent: "Indent",
  outdent: "Outdent",
  comment: "Comment",
  find: "Find",
};

/**
 * @param {Drafts} drafts
 * @param {number} maxBytes Of a solution.
 * @param {(message: string) => void} tell
 */
export function editorTools(drafts, maxBytes, tell) {
  const open = async (/** @type {File} */ file) => tell(await openFile(drafts, file, maxBytes));
  const restart = () => {
    const { current } = drafts;
    if (current.text === current.language.starter) return tell("This is the starter.");
    current.replace(current.language.starter, "The starter took its place.");
    tell("This is the starter again. Your code is under Attempts, and undo brings it back too.");
  };
  // A touch screen's keyboard has no keys for these.
  const commands = drafts.current.editor.commands.map((command) => {
    const attributes = { class: "for-touch", "aria-label": `${COMMANDS[command]} in the code` };
    return button(COMMANDS[command], () => drafts.current.editor.run(command), attributes);
  });
  return el(
    "div",
    { class: "editor-tools" },
    ...commands,
    button("Back to starter", restart),
    button("Model answer", () => showModelAnswer(drafts.current)),
    ...fileChooser("Open file", open),
    button("Download", () => download(drafts.current.language.file, drafts.current.fileText)),
    button("Keys", () => showKeys(drafts.current.editor.commands), { class: "for-keyboard" }),
  );
}

/**
 * Puts a file in the editor of the language that its extension names, or else in the current one.
 * @param {Drafts} drafts
 * @param {File} file
 * @param {number} maxBytes
 * @returns {Promise<string>} What happened.
 */
async function openFile(drafts, file, maxBytes) {
  if (file.size > maxBytes)
    return `${file.name} is over ${maxBytes >> 10} KiB, and was not opened.`;
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return `${file.name} is not text in UTF-8. Save it as that, and open it again.`;
  }
  const extension = file.name.split(".").at(-1)?.toLowerCase() ?? "";
  if (extension === "json")
    return `${file.name} is not a solution. If it is a download of all your work, open it under Attempts.`;
  const draft =
    drafts.all.find(({ language }) => language.extensions.includes(extension)) ?? drafts.current;
  drafts.choose(draft);
  draft.replace(asEdited(text), "A file that you opened took its place.");
  return `This is ${file.name}. Any code that was here is under Attempts.`;
}

/** @param {Command[]} commands Those that the editor has. */
function showKeys(commands) {
  const all = commands.includes("find") ? { ...KEYS, ...FULL_EDITOR_KEYS } : KEYS;
  const rows = Object.entries(all).map(([keys, action]) =>
    el("tr", {}, el("th", { scope: "row" }, keys), el("td", {}, action)),
  );
  openDialog("Keys", () => [
    el("table", { class: "costs" }, el("tbody", {}, ...rows)),
    el("p", { class: "hint" }, "On a Mac, use Command for Ctrl, except in Ctrl-Space."),
  ]);
}
