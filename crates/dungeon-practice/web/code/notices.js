// What stands above the editor when a draft needs the user's attention.

/** @import { Backend } from "../backend.js" */
/** @import { Drafts } from "./drafts.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";
import { say, sentence } from "../common/text.js";
import { asEdited } from "./draft.js";
import { isPlain } from "./editors.js";
import { showCode } from "./viewing.js";

const PLAIN = "For the full editor, install Node.js and build again with `DUNGEON_EDITOR=full`.";
const CONFLICT =
  "The file was changed elsewhere while you were editing. Which do you keep? The other goes to Attempts.";
const GONE = "The file has been removed. Your code is still here, and an edit saves it again.";
const RIVAL = "Another tab had other code that was never saved. It is under Attempts.";

/**
 * @param {Backend} backend
 * @param {Drafts} drafts
 * @param {() => void} showAttempts
 */
export function notices(backend, drafts, showAttempts) {
  const keepTheirs = () => drafts.current.resolve(false);
  const compare = () =>
    showCode(drafts.current, {
      title: "What the file holds",
      text: asEdited(drafts.current.conflict ?? ""),
      isCompared: true,
      action: { name: "Keep the file's", run: keepTheirs },
    });
  const conflict = question(
    CONFLICT,
    button("Mine", () => drafts.current.resolve(true)),
    button("The file's", keepTheirs),
    button("Compare", compare),
  );
  conflict.classList.add("conflict");

  const seeRival = () => {
    for (const draft of drafts.all) draft.hasRival = false;
    show();
    showAttempts();
  };
  const rival = question(RIVAL, button("See it", seeRival));
  const fault = el("p", { class: "notice fault", role: "alert" });
  const plain = el("p", { class: "notice hint" });
  say(plain, isPlain ? PLAIN : "");

  const show = () => {
    const { current, all } = drafts;
    conflict.hidden = current.conflict === null;
    rival.hidden = !all.some((draft) => draft.hasRival);
    const stuck = all
      .filter((draft) => draft !== current && draft.isStuck)
      .map(({ language }) => `Your ${language.title} code is not saved: choose it to see why.`);
    // The banner speaks for a backend that is in trouble.
    const faults = backend.trouble ? [] : [current.fault, current.isGone ? GONE : "", ...stuck];
    say(fault, [...faults, current.language.missing ?? ""].filter(Boolean).map(sentence).join(" "));
  };
  for (const type of ["choose", "change"]) drafts.addEventListener(type, show);
  show();
  return el("div", { class: "notices" }, plain, fault, conflict, rival);
}

/**
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
function question(text, ...buttons) {
  const answers = el("div", { class: "row" }, ...buttons);
  return el("div", { class: "notice question", role: "alert" }, el("p", {}, text), answers);
}
