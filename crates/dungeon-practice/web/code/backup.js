// All of a learner's code as one file, to keep or to take to another browser.

/** @import { Attempt } from "../messages.js" */
/** @import { Attempts } from "./attempts.js" */
/** @import { Drafts } from "./drafts.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";
import { download } from "../common/download.js";
import { fileChooser } from "../common/file-chooser.js";

const NAME = "dungeon-work.json";
const MAX_BYTES = 16 << 20;

/** @typedef {{ format: 1, drafts: Record<string, string>, attempts: Attempt[] }} Backup */

/**
 * @param {Attempts} attempts
 * @param {Drafts} drafts
 */
export function backupTools(attempts, drafts) {
  const status = el("span", { class: "hint", role: "status" });
  const open = async (/** @type {File} */ file) => {
    status.textContent = await restore(file, attempts, drafts);
  };
  const save = () => {
    const edited = drafts.all.filter(({ text, language }) => text !== language.starter);
    const texts = Object.fromEntries(edited.map(({ text, language }) => [language.name, text]));
    download(NAME, JSON.stringify({ format: 1, drafts: texts, attempts: attempts.all }, null, 1));
  };
  const chooser = fileChooser("Open such a download", open, { accept: ".json" });
  return el("div", { class: "row" }, button("Download all my work", save), ...chooser, status);
}

/**
 * Nothing that is here is replaced, except a starter.
 * @param {File} file
 * @param {Attempts} attempts
 * @param {Drafts} drafts
 * @returns {Promise<string>} What happened.
 */
async function restore(file, attempts, drafts) {
  if (file.size > MAX_BYTES)
    return `${file.name} is over ${MAX_BYTES >> 20} MiB, and was not opened.`;
  const backup = await new Response(file).json().catch(() => null);
  if (!isBackup(backup))
    return `${file.name} is not a whole ${NAME}. To open one solution, use “Open file” under the editor.`;
  await attempts.add(backup.attempts);
  for (const [name, text] of Object.entries(backup.drafts)) {
    const draft = drafts.named(name);
    if (draft && draft.text === draft.language.starter) draft.editor.replace(text);
    else if (draft && draft.text !== text)
      await attempts.putAside(
        draft.language,
        text,
        "It was a draft in a download that you opened.",
      );
  }
  return `The work in ${file.name} has been added. Where you had code already, that stays in the editor, and the file's is listed here.`;
}

/**
 * @param {any} value
 * @returns {value is Backup}
 */
function isBackup(value) {
  const isText = (/** @type {unknown} */ text) => typeof text === "string";
  const isAttempt = (/** @type {any} */ attempt) =>
    Number.isSafeInteger(attempt?.id) &&
    attempt.id >= 0 &&
    Number.isSafeInteger(attempt.time) &&
    new Date(attempt.time).getTime() >= 0 &&
    (attempt.verdict === null || isText(attempt.verdict)) &&
    [attempt.language, attempt.text, attempt.summary].every(isText);
  return (
    value?.format === 1 &&
    Array.isArray(value.attempts) &&
    value.attempts.every(isAttempt) &&
    value.drafts instanceof Object &&
    Object.values(value.drafts).every(isText)
  );
}
