// Code that was judged or put aside. The backend keeps it, and the browser does until it has.

/** @import { Backend } from "../backend.js" */
/** @import { Attempt, Language, Report } from "../messages.js" */
import { newId, store } from "../common/store.js";

/** It fires `change` when `all` does. */
export class Attempts extends EventTarget {
  /** @type {Map<number, Attempt>} */
  #known = new Map();
  /** Those that neither the backend nor the browser has stored. @type {Set<Attempt>} */
  #unstored = new Set();
  #prefix;

  /**
   * @param {Backend} backend
   * @param {string} folder
   */
  constructor(backend, folder) {
    super();
    this.backend = backend;
    this.#prefix = `attempt ${JSON.stringify(folder)} `;
    backend.addEventListener("change", () => backend.trouble || this.refresh());
  }

  /** The newest is first. */
  get all() {
    return [...this.#known.values()].sort((a, b) => b.time - a.time);
  }

  get isAtRisk() {
    return this.#unstored.size > 0;
  }

  /** Hands over those that are waiting, and learns of any that other tabs have made. */
  async refresh() {
    const waiting = store.keys(this.#prefix).map((key) => store.get(key));
    const sound = waiting.filter((attempt) => typeof attempt?.text === "string");
    await Promise.all([...sound, ...this.#unstored].map((attempt) => this.#keep(attempt)));
    // The banner speaks for a backend that is in trouble.
    for (const attempt of await this.backend.attempts().catch(() => [])) {
      const known = this.#known.get(attempt.id);
      if (!known || known.time < attempt.time) this.#known.set(attempt.id, attempt);
    }
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Takes those from elsewhere that it does not have.
   * @param {Attempt[]} attempts
   */
  async add(attempts) {
    for (const attempt of attempts) if (!this.#known.has(attempt.id)) await this.#keep(attempt);
  }

  /**
   * Judging the same code again adds no attempt.
   * @param {Language} language
   * @param {string} text
   * @param {Report} report
   */
  record(language, text, { verdict, cause, summary }) {
    const id = this.#find(language, text)?.id ?? newId();
    const about = { id, time: Date.now(), language: language.name };
    this.#keep({ ...about, text, verdict, summary: cause ?? summary });
  }

  /**
   * @param {Language} language
   * @param {string} text
   * @param {string} summary Why it lost its place.
   * @returns {Promise<boolean>} Whether it can be had again after a reload.
   */
  async putAside(language, text, summary) {
    const isGiven = ["", language.starter.trim(), language.model_answer.trim()].includes(
      text.trim(),
    );
    if (isGiven || this.#find(language, text)) return true;
    const about = { id: newId(), time: Date.now(), language: language.name };
    return this.#keep({ ...about, text, verdict: null, summary });
  }

  /**
   * @param {Language} language
   * @param {string} text
   */
  #find({ name }, text) {
    return this.all.find((attempt) => attempt.language === name && attempt.text === text);
  }

  /** @param {Attempt} attempt */
  async #keep(attempt) {
    const key = this.#prefix + attempt.id;
    this.#known.set(attempt.id, attempt);
    if (store.set(key, attempt)) this.#unstored.delete(attempt);
    else this.#unstored.add(attempt);
    this.dispatchEvent(new Event("change"));
    try {
      await this.backend.keep(attempt);
      this.#unstored.delete(attempt);
      store.set(key, null);
    } catch {
      // It is offered again when the backend is back, or the page is next opened.
    }
    return !this.#unstored.has(attempt);
  }
}
