// One language's editor, kept in step with its file. No text is dropped: what loses its place goes
// to the attempts.

/** @import { Backend } from "../backend.js" */
/** @import { Language } from "../messages.js" */
/** @import { Attempts } from "./attempts.js" */
/** @import { Unsaved } from "./unsaved.js" */
import { Refused, reason } from "../common/errors.js";
import { store } from "../common/store.js";
import { editor } from "./editors.js";
import { leftBehind, ownKey } from "./unsaved.js";

const SAVE_AFTER_MILLISECONDS = 300;
const BYTE_ORDER_MARK = "\ufeff";

/**
 * An editor has one kind of line end, and no byte order mark.
 * @param {string} text
 */
export function asEdited(text) {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** It fires `edit` when its text changes, and `change` when anything else does. */
export class Draft extends EventTarget {
  /** What the file held when the page last agreed with it. @type {string | null} */
  #base;
  /** The editor's text at that time. */
  #agreed;
  /** The text of a save whose answer has not come. @type {string | null} */
  #sent;
  /** The last text that was loaded because the file had changed. @type {string | null} */
  #loaded = null;
  #editedAt = Date.now();
  #isRemembered = true;
  #isBusy = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The file's text, while it and the editor have both changed. @type {string | null} */
  conflict = null;
  /** Why the file could not be read or written. */
  fault = "";
  /** What last happened, when all is well. */
  news = "";
  /** Whether the file was removed, and nothing has been saved since. */
  isGone = false;
  /** Whether another tab left other text, which went to the attempts. */
  hasRival = false;

  /**
   * Opens the file, or the newest text that never reached it.
   * @param {Backend} backend
   * @param {Language} language
   * @param {Attempts} attempts
   */
  static async open(backend, language, attempts) {
    // If this fails, the first `sync` says why.
    const { text: held } = await backend.load(language.name).catch(() => ({ text: null }));
    const saved = asEdited(held ?? language.starter);
    const left = leftBehind(language.path);
    const start = left.find(({ text }) => text !== saved) ?? { base: held, text: saved };
    const draft = new Draft(backend, language, attempts, start);
    const isRemembered = draft.#remember();
    for (const { key, text } of left) {
      const isRival = text !== saved && text !== start.text;
      draft.hasRival ||= isRival;
      const why = "It was typed in another tab, and never saved.";
      if (isRival ? await attempts.putAside(language, text, why) : isRemembered)
        store.set(key, null);
    }
    return draft;
  }

  /**
   * @param {Backend} backend
   * @param {Language} language
   * @param {Attempts} attempts
   * @param {Unsaved} start
   */
  constructor(backend, language, attempts, { base, text, sent = null }) {
    super();
    this.backend = backend;
    this.language = language;
    this.attempts = attempts;
    this.#base = base;
    this.#agreed = asEdited(base ?? language.starter);
    this.#sent = sent;
    this.news = base === null ? "Saves as you type" : "Saved";
    const label = `Your code in ${language.title}`;
    this.editor = editor({ language, label, text, onChange: () => this.#edited() });
  }

  get text() {
    return this.editor.text();
  }

  /** The text with the file's own line ends, and its byte order mark if it has one. */
  get fileText() {
    const text = this.#base?.includes("\r\n") ? this.text.replaceAll("\n", "\r\n") : this.text;
    return this.#base?.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + text : text;
  }

  /** A save that got no answer may have changed the file, so undoing it needs another. */
  get isUnsaved() {
    return this.text !== this.#agreed || this.#sent !== null;
  }

  /** Whether it has unsaved text that cannot be saved just now. */
  get isStuck() {
    const hasTrouble = this.fault !== "" || this.conflict !== null || this.backend.trouble !== null;
    return this.isUnsaved && hasTrouble;
  }

  /** Whether closing the page would leave text that is nowhere else, or in the browser alone. */
  get isAtRisk() {
    return this.isStuck || (this.isUnsaved && !this.#isRemembered);
  }

  /**
   * @param {string} text
   * @param {string} why What the attempts will say of the text that was there.
   */
  replace(text, why) {
    if (text === this.text) return;
    this.attempts.putAside(this.language, this.text, why);
    this.editor.replace(text);
  }

  /** @param {boolean} keepsOwn Whether the editor's text wins the conflict. */
  resolve(keepsOwn) {
    if (this.conflict === null) return;
    this.#agree(this.conflict);
    this.news = "Saved";
    if (keepsOwn)
      this.attempts.putAside(this.language, this.#agreed, "The file had it, and you kept yours.");
    else this.replace(this.#agreed, "It was yours, and you kept the file's.");
    this.#remember();
    this.sync();
  }

  /** Saves the editor's text if it has changed, and otherwise looks for a change to the file. */
  async sync() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      const canSave = this.isUnsaved && this.conflict === null && this.#sent === null;
      await (canSave ? this.#save() : this.#look());
      this.fault = "";
    } catch (error) {
      this.fault = reason(error);
    }
    this.#isBusy = false;
    this.#remember();
  }

  #edited() {
    this.#editedAt = Date.now();
    this.#remember();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), SAVE_AFTER_MILLISECONDS);
    this.dispatchEvent(new Event("edit"));
  }

  #remember() {
    const unsaved = { text: this.text, base: this.#base, sent: this.#sent, time: this.#editedAt };
    this.#isRemembered = store.set(ownKey(this.language.path), this.isUnsaved ? unsaved : null);
    this.dispatchEvent(new Event("change"));
    return this.#isRemembered;
  }

  /** @param {string} held What the file holds. */
  #agree(held) {
    [this.#base, this.#agreed, this.conflict] = [held, asEdited(held), null];
    this.isGone = false;
  }

  async #save() {
    const save = { text: this.fileText, base: this.#base };
    this.#sent = save.text;
    this.#remember();
    try {
      this.#learn((await this.backend.save(this.language.name, save)).text);
    } catch (error) {
      if (error instanceof Refused) this.#sent = null;
      throw error;
    }
  }

  async #look() {
    this.#learn((await this.backend.load(this.language.name)).text);
  }

  /** @param {string | null} held What the file holds, if it is there. */
  #learn(held) {
    const sent = this.#sent;
    this.#sent = null;
    if (held === this.#base) {
      this.conflict = null;
    } else if (held === null) {
      [this.#base, this.conflict] = [null, null];
      this.attempts.putAside(this.language, this.#agreed, "Its file was removed.");
      [this.isGone, this.news] = [true, "Removed"];
    } else if (held === sent || asEdited(held) === this.text) {
      this.#agree(held);
      this.news = "Saved";
    } else if (this.isUnsaved) {
      this.conflict = held;
    } else {
      // Someone who works in another editor would not want each save among the attempts.
      const isOwn = this.text !== this.#loaded;
      if (isOwn)
        this.attempts.putAside(this.language, this.text, "The file was changed elsewhere.");
      this.#agree(held);
      this.#loaded = this.#agreed;
      this.news = "Changed elsewhere, and loaded";
      this.editor.replace(this.#agreed);
    }
  }
}
