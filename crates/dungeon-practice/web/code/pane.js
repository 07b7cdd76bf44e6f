// The side of the page with the editor: its language, its buttons and its result.

/** @import { Backend } from "../backend.js" */
/** @import { Setup } from "../messages.js" */
/** @import { Runs } from "../result/runs.js" */
/** @import { Drafts } from "./drafts.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";
import { isWithin } from "../common/keys.js";
import { splitter } from "../common/splitter.js";
import { say } from "../common/text.js";
import { notices } from "./notices.js";
import { editorTools } from "./tools.js";

export class CodePane {
  #slot = el("div", { class: "slot" });
  #state = el("span", { class: "hint state" });
  /** What a tool has just done. The next edit takes it away. */
  #message = el("p", { class: "notice hint", role: "status" });

  /**
   * @param {Backend} backend
   * @param {Setup} setup
   * @param {Drafts} drafts
   * @param {Runs} runs
   * @param {() => void} showAttempts
   */
  constructor(backend, setup, drafts, runs, showAttempts) {
    this.backend = backend;
    this.drafts = drafts;
    this.runs = runs;
    // On a site there is nothing to install, and a notice says what a language needs.
    const lack = backend.address === null ? " (not installed)" : "";
    const options = setup.languages.map(
      ({ name, title, missing }) => new Option(missing ? title + lack : title, name),
    );
    this.picker = el("select", { "aria-label": "Language" }, ...options);
    this.picker.addEventListener("change", () =>
      drafts.choose(drafts.all[this.picker.selectedIndex]),
    );
    const bar = el(
      "div",
      { class: "row bar" },
      this.picker,
      this.#state,
      button("Run", () => runs.run(), { title: "Try it on the dungeon (Ctrl-')" }),
      button("Judge", () => runs.judge(), {
        class: "primary",
        title: "Try it on all the tests (Ctrl-Enter)",
      }),
    );
    const tools = editorTools(drafts, setup.max_source_bytes, (text) => say(this.#message, text));
    const work = el(
      "div",
      { class: "work" },
      bar,
      notices(backend, drafts, showAttempts),
      this.#slot,
      this.#message,
      tools,
    );
    const edge = splitter({
      name: "editor-height",
      label: "Height of the editor",
      isVertical: false,
      usual: 58,
    });
    this.element = el(
      "section",
      { class: "code-pane", "aria-label": "Your solution" },
      work,
      edge,
      runs.element,
    );

    // These come before the editor's own keys.
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
    drafts.addEventListener("choose", () => this.#showEditor());
    drafts.addEventListener("edit", () => say(this.#message, ""));
    for (const source of [drafts, backend])
      source.addEventListener("change", () => this.#showState());
    this.#showEditor();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isWithin(event, "dialog")) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      Enter: () => (event.shiftKey ? this.runs.run() : this.runs.judge()),
      "'": () => this.runs.run(),
      s: () => this.drafts.sync(),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  #showEditor() {
    const { editor, language } = this.drafts.current;
    this.picker.value = language.name;
    if (editor.element.parentNode !== this.#slot) this.#slot.replaceChildren(editor.element);
    editor.reveal();
    say(this.#message, "");
    this.#showState();
  }

  #showState() {
    const { language, news, isUnsaved, isStuck } = this.drafts.current;
    const state = !isUnsaved ? news : isStuck ? "Not saved" : "Saving…";
    const where =
      this.backend.address !== null && state.startsWith("Save") ? " in this browser" : "";
    say(this.#state, `${language.file} · ${state}${where}`);
    this.#state.classList.toggle("fault", isStuck);
    this.#state.title = language.path;
  }
}
