// One language's editor, kept in step with its file. Neither side's change is ever dropped unasked.

/** @import { Language } from "./types.js" */
import { memory, reason, request } from "./api.js";
import { Editor } from "./editor.js";

const SAVE_AFTER_MILLISECONDS = 300;

/**
 * A textarea knows only one kind of line end.
 * @param {string} text
 */
function asEdited(text) {
  return text.replace(/\r\n?/g, "\n");
}

export class Draft {
  /** What the file held when the page last agreed with it, or null if there was none. @type {string | null} */
  #base = null;
  /** The editor's text at that time. */
  #agreed = "";
  #remembered = "";
  #isLoaded = false;
  #isBusy = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The file's text, while it and the editor have both changed. @type {string | null} */
  conflict = null;
  /** Why the file could not be read or written. */
  fault = "";
  /** What last happened, when all is well. */
  news = "";

  /**
   * @param {Language} language
   * @param {() => void} onChange
   */
  constructor(language, onChange) {
    this.language = language;
    this.onChange = onChange;
    this.editor = new Editor(language);
    this.editor.area.readOnly = true;
    this.editor.onInput = () => {
      this.#remember();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.sync(), SAVE_AFTER_MILLISECONDS);
    };
    const unsaved = memory.get(this.#key);
    if (unsaved) this.#take(unsaved.base, unsaved.text);
    this.#remembered = this.editor.text;
  }

  get #key() {
    return `unsaved ${this.language.path}`;
  }

  get isUnsaved() {
    return this.editor.text !== this.#agreed;
  }

  /** Text that is not in the file yet is kept in the browser, and so outlives a reload. */
  #remember() {
    // Another tab's unsaved text is not this tab's to forget.
    const isOwn = this.isUnsaved || memory.get(this.#key)?.text === this.#remembered;
    if (isOwn)
      memory.set(this.#key, this.isUnsaved ? { base: this.#base, text: this.editor.text } : null);
    this.#remembered = this.editor.text;
    this.onChange();
  }

  /**
   * @param {string | null} base
   * @param {string} [text] For the editor, if not that of the file.
   */
  #take(base, text) {
    this.#base = base;
    this.#agreed = asEdited(base ?? this.language.starter);
    this.#isLoaded = true;
    this.conflict = null;
    this.editor.area.readOnly = false;
    this.editor.load(text ?? this.#agreed);
  }

  /** Saves the editor's text if it has changed, and otherwise looks for a change to the file. */
  async sync() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await (this.isUnsaved && this.conflict === null ? this.#save() : this.#look());
      this.fault = "";
    } catch (error) {
      this.fault = reason(error);
      if (!this.#isLoaded) this.#take(null);
    }
    this.#isBusy = false;
    this.#remember();
  }

  async #save() {
    const edited = this.editor.text;
    const text = this.#base?.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
    const response = await request(
      `drafts/${this.language.name}`,
      { text, base: this.#base },
      { method: "PUT" },
    );
    const held = (await response.json()).text;
    if (response.ok) [this.#base, this.#agreed, this.news] = [held, edited, "Saved"];
    else this.conflict = held;
  }

  async #look() {
    const held = (await (await request(`drafts/${this.language.name}`)).json()).text;
    if (!this.#isLoaded) {
      this.#take(held);
      this.news = held === null ? "Saves as you type" : "Saved";
    } else if (held === this.#base) {
      this.conflict = null;
    } else if (held === null) {
      [this.#base, this.conflict, this.news] = [
        null,
        null,
        "The file is gone; an edit saves it again",
      ];
    } else if (this.isUnsaved && asEdited(held) !== this.editor.text) {
      this.conflict = held;
    } else {
      this.#take(held);
      this.news = "Changed elsewhere, and loaded";
    }
  }

  /** @param {boolean} keepsOwn Whether the editor's text wins. The file's can be undone, if not. */
  resolve(keepsOwn) {
    this.#take(this.conflict, keepsOwn ? this.editor.text : undefined);
    this.news = "Saved";
    this.#remember();
    this.sync();
  }
}
