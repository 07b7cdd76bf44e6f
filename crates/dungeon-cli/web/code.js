// The side of the page with the editor: its language, its file, and running it.

/** @import { Dungeon } from "./dungeon.js" */
/** @import { Language, Rows } from "./types.js" */
import { button, el } from "../../dungeon-explain/web/dom.js";
import { judge, link, memory, reason, sentence } from "./api.js";
import { Draft } from "./draft.js";
import { progressView, reportView } from "./result.js";

const LOOK_EVERY_MILLISECONDS = 1000;
const WELCOME =
  "Run tries your solution on the dungeon of the Dungeon tab, and shows what it prints. Judge runs every test. If one fails, you get a small grid and, where it is a known one, the mistake.";
const KEYS =
  "Ctrl-Enter judges, Ctrl-Shift-Enter runs. Tab indents; Esc and then Tab leaves the editor.";

export class CodePane {
  /** @type {Map<string, Draft>} */
  #drafts = new Map();
  /** Ends the run that is going. @type {AbortController | null} */
  #running = null;
  #slot = el("div", { class: "slot" });
  #state = el("span", { class: "hint state" });
  #notice = el("p", { class: "notice fault", role: "alert" });
  #theirs = el("pre", { tabindex: 0 });
  #conflict = el(
    "div",
    { class: "notice conflict", role: "alert" },
    el("p", {}, "The file was changed elsewhere while you were editing. Which do you keep?"),
    el(
      "div",
      { class: "row" },
      button("Mine", () => this.#draft.resolve(true)),
      button("The file's", () => this.#draft.resolve(false)),
    ),
    el("details", {}, el("summary", {}, "What the file holds"), this.#theirs),
  );
  #result = el(
    "div",
    { class: "result", tabindex: 0, role: "region", "aria-label": "Result" },
    el("p", { class: "hint" }, WELCOME),
  );
  #announcer = el("p", { class: "unseen", role: "status" });
  #run = button("Run", () => this.#submit(false));
  #judge = button("Judge", () => this.#submit(true), { class: "primary" });
  #cancel = button("Cancel", () => this.#running?.abort());

  /**
   * @param {Language[]} languages
   * @param {Dungeon} dungeon
   * @param {(grid: Rows) => void} replay Puts a grid in the player.
   */
  constructor(languages, dungeon, replay) {
    this.languages = languages;
    this.dungeon = dungeon;
    this.replay = replay;
    const options = languages.map(
      ({ name, title, missing }) => new Option(missing ? `${title} (not installed)` : title, name),
    );
    this.picker = el("select", { "aria-label": "Language" }, ...options);
    const usable = languages.filter(({ missing }) => !missing).map(({ name }) => name);
    const isKnown = (/** @type {string} */ name) =>
      languages.some((language) => language.name === name);
    this.picker.value = [
      memory.get("language"),
      usable.includes("python") ? "python" : usable[0],
      "python",
    ].find(isKnown);
    this.picker.addEventListener("change", () => this.#choose());

    const bar = el(
      "div",
      { class: "row bar" },
      this.picker,
      this.#state,
      this.#cancel,
      this.#run,
      this.#judge,
    );
    const keys = el("p", { id: "editor-keys", class: "hint keys" }, KEYS);
    this.element = el(
      "section",
      { class: "code-pane", "aria-label": "Your solution" },
      bar,
      this.#notice,
      this.#conflict,
      this.#slot,
      keys,
      this.#result,
      this.#announcer,
    );

    document.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#submit(!event.shiftKey);
    });
    const sync = () => {
      for (const draft of this.#drafts.values())
        if (draft === this.#draft || draft.isUnsaved) draft.sync();
    };
    setInterval(sync, LOOK_EVERY_MILLISECONDS);
    addEventListener("focus", sync);
    addEventListener("beforeunload", (event) => {
      sync();
      const isAtRisk = (/** @type {Draft} */ draft) =>
        draft.isUnsaved && (draft.fault || draft.conflict !== null);
      if ([...this.#drafts.values()].some(isAtRisk)) event.preventDefault();
    });
    this.#choose();
  }

  /** Each language has its own editor, and so its own undo history. */
  get #draft() {
    const language = this.languages[this.picker.selectedIndex];
    const draft = this.#drafts.get(language.name) ?? new Draft(language, () => this.#show());
    this.#drafts.set(language.name, draft);
    return draft;
  }

  #choose() {
    memory.set("language", this.picker.value);
    const { element } = this.#draft.editor;
    if (!element.isConnected) this.#slot.append(element);
    for (const { editor } of this.#drafts.values())
      editor.element.hidden = editor.element !== element;
    this.#draft.sync();
    this.#show();
  }

  #show() {
    const { language, conflict, fault, news, isUnsaved } = this.#draft;
    const unsaved = fault || conflict !== null ? "Not saved" : "Saving…";
    /** @type {(element: Element, text: string) => void} */
    const say = (element, text) => {
      if (element.textContent !== text) element.textContent = text;
    };
    say(this.#state, [language.file, isUnsaved ? unsaved : news].filter(Boolean).join(" · "));
    this.#state.title = language.path;
    // The page's banner speaks for a server that is gone.
    say(
      this.#notice,
      (link.state === "up" && fault) || (language.missing ? sentence(language.missing) : ""),
    );
    say(this.#theirs, conflict ?? "");
    this.#conflict.hidden = conflict === null;
    this.#cancel.hidden = !this.#running;
    for (const each of [this.#run, this.#judge]) each.ariaDisabled = `${this.#running !== null}`;
  }

  /** @param {boolean} isJudged */
  async #submit(isJudged) {
    if (this.#running) return;
    const [draft, running] = [this.#draft, new AbortController()];
    this.#running = running;
    this.#show();
    draft.sync();
    this.#result.replaceChildren(...progressView({ stage: "building" }));
    try {
      if (!isJudged && this.dungeon.fault) throw new Error(this.dungeon.fault);
      const submission = {
        language: draft.language.name,
        source: draft.editor.text,
        grid: isJudged ? null : this.dungeon.grid,
      };
      const report = await judge(
        submission,
        (progress) => this.#result.replaceChildren(...progressView(progress)),
        running.signal,
      );
      this.#result.replaceChildren(...reportView(report, isJudged, this.replay));
      this.#announcer.textContent = `${report.verdict}. ${report.summary}`;
    } catch (error) {
      const text = running.signal.aborted ? "Cancelled." : reason(error);
      this.#result.replaceChildren(
        el("p", { class: running.signal.aborted ? "hint" : "fault" }, text),
      );
      this.#announcer.textContent = text;
    }
    if (document.activeElement === this.#cancel) this.#judge.focus();
    this.#running = null;
    this.#show();
    this.#result.scrollTop = 0;
    this.#result.scrollIntoView({ block: "nearest" });
  }
}
