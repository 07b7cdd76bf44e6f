// The tab that lists earlier attempts, to compare and restore.

/** @import { Attempt } from "../messages.js" */
/** @import { Attempts } from "./attempts.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Drafts } from "./drafts.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";
import { inWords, prose, sentence } from "../common/text.js";
import { backupTools } from "./backup.js";
import { showCode } from "./viewing.js";

const ABOUT =
  "Code that has had a verdict is kept here with it. So is code that something else, such as the starter, takes the place of.";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/**
 * @param {Attempts} attempts
 * @param {Drafts} drafts
 */
export function attemptsTab(attempts, drafts) {
  const list = el("ul", { class: "attempts-list" });
  const empty = el("p", {}, "There are none yet.");
  /** @type {WeakMap<Attempt, Element>} */
  const items = new WeakMap();
  const draw = () => {
    const wanted = attempts.all.flatMap((attempt) => {
      const draft = drafts.named(attempt.language);
      if (draft && !items.has(attempt)) items.set(attempt, item(attempt, draft, attempts, drafts));
      return items.get(attempt) ?? [];
    });
    // An item that stays is not moved, so it keeps the focus.
    for (const child of [...list.children]) if (!wanted.includes(child)) child.remove();
    for (const [index, child] of wanted.entries())
      if (list.children[index] !== child) list.insertBefore(child, list.children[index] ?? null);
    empty.hidden = wanted.length > 0;
  };
  attempts.addEventListener("change", draw);
  draw();
  const heading = el("h2", {}, "Your attempts");
  const element = el(
    "div",
    {},
    heading,
    el("p", { class: "hint" }, ABOUT),
    backupTools(attempts, drafts),
    empty,
    list,
  );
  return { element, show: () => attempts.refresh() };
}

/** @param {Attempt} attempt */
function outcome({ verdict }) {
  return verdict === null ? "Not judged" : inWords(verdict);
}

/**
 * @param {Attempt} attempt
 * @param {Draft} draft Of its language.
 * @param {Attempts} attempts
 * @param {Drafts} drafts
 */
function item(attempt, draft, attempts, drafts) {
  const name = (/** @type {Attempt} */ each) => `${outcome(each)}, ${WHEN.format(each.time)}`;
  const restore = () => {
    drafts.choose(draft);
    draft.replace(attempt.text, "An earlier attempt took its place.");
    draft.editor.element.scrollIntoView({ block: "nearest" });
  };
  const compare = () => {
    const others = attempts.all.filter(
      (each) => each.language === attempt.language && each.id !== attempt.id,
    );
    showCode(draft, {
      title: name(attempt),
      text: attempt.text,
      others: others.map((each) => ({ name: name(each), text: each.text })),
      isCompared: true,
      action: { name: "Restore", run: restore },
    });
  };
  const tone = attempt.verdict && (attempt.verdict === "accepted" ? "passed" : "failed");
  const about = `${draft.language.title} · ${WHEN.format(attempt.time)}`;
  const head = el(
    "p",
    {},
    el("strong", { class: tone ?? "" }, outcome(attempt)),
    " ",
    el("span", { class: "hint" }, about),
  );
  return el(
    "li",
    { class: "card" },
    el("div", {}, head, el("p", { class: "summary" }, ...prose(sentence(attempt.summary)))),
    el("div", { class: "row" }, button("Compare", compare), button("Restore", restore)),
  );
}
