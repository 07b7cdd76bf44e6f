// Code other than the editor's, in a dialog: alone, or as its differences from other code.

/** @import { Draft } from "./draft.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";
import { openDialog } from "../common/dialog.js";
import { viewer } from "./editors.js";

/**
 * @typedef {object} Showing
 * @property {string} title
 * @property {string} text
 * @property {{ name: string, text: string }[]} [others] What else it can be compared with.
 * @property {boolean} isCompared Whether it starts as a comparison with the editor's text.
 * @property {{ name: string, run: () => void }} action What puts it in the editor.
 */

/**
 * @param {Draft} draft
 * @param {Showing} showing
 */
export function showCode(draft, { title, text, others = [], isCompared, action }) {
  const choices = [
    { name: "Nothing", text: null },
    { name: "Your code now", text: draft.text },
    ...others,
  ];
  const picker = el("select", {}, ...choices.map(({ name }) => new Option(name)));
  picker.selectedIndex = Number(isCompared);
  const [key, slot] = [el("p", { class: "hint", role: "status" }), el("div", { class: "viewer" })];
  openDialog(title, ({ signal, close }) => {
    const draw = () => {
      const other = choices[picker.selectedIndex];
      const original = other.text === text ? null : other.text;
      slot.replaceChildren(
        viewer({ language: draft.language, label: title, text, original, signal }),
      );
      const differences = [
        el("span", { class: "added" }, "+ only in this one"),
        el("span", { class: "removed" }, "− only in the other"),
      ];
      key.replaceChildren(
        ...(original !== null ? differences : other.text === null ? [] : ["They are the same."]),
      );
    };
    picker.addEventListener("change", draw);
    draw();
    const take = () => {
      close();
      action.run();
      // On a phone, the editor is far below.
      draft.editor.element.scrollIntoView({ block: "nearest" });
    };
    const tools = el("div", { class: "row" }, el("label", {}, "Compare with", picker), key);
    return [
      tools,
      slot,
      el("div", { class: "row end" }, button(action.name, take, { class: "primary" })),
    ];
  });
}

/** @param {Draft} draft */
export function showModelAnswer(draft) {
  const { title, model_answer: text } = draft.language;
  const run = () => draft.replace(text, "The model answer took its place.");
  const action = { name: "Put it in the editor", run };
  showCode(draft, { title: `The model answer in ${title}`, text, isCompared: false, action });
}
