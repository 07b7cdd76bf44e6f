// The backend of the static site. The judge is WebAssembly, and drafts stay in the browser's store.

/** @import { Backend } from "../../dungeon-practice/web/backend.js" */
/** @import { Attempt, Dungeon, Generate, Paste, Question, RunEvent, Save, Submission } from "../../dungeon-practice/web/messages.js" */
import { Refused } from "../../dungeon-practice/web/common/errors.js";
import { store } from "../../dungeon-practice/web/common/store.js";
import { Core } from "./core.js";
import { ROOT } from "./downloads.js";
import { Host } from "./host.js";

/** @implements {Backend} */
export class Site extends EventTarget {
  trouble = null;
  address = ROOT.href;
  #core = new Core();
  /**
   * Each run has its own worker, and is cancelled by ending it. This one waits for the next run.
   * @type {Core | undefined}
   */
  #spare;

  setup = () => this.#core.ask("setup", null);
  read = (/** @type {Paste} */ paste) => this.#core.ask("read", paste);
  generate = (/** @type {Generate} */ order) => this.#core.ask("generate", order);
  solve = (/** @type {Dungeon} */ dungeon) => this.#core.ask("solve", dungeon);
  explain = (/** @type {Question} */ question) => this.#core.ask("explain", question);

  /** @param {string} language */
  async load(language) {
    return draft(language);
  }

  /**
   * @param {string} language
   * @param {Save} save
   */
  async save(language, save) {
    const held = draft(language);
    const maySave = await this.#core.ask("may_save", [save, held]);
    // Another tab may have saved meanwhile.
    if (maySave && draft(language).text === held.text) put(`draft ${language}`, save.text);
    return draft(language);
  }

  async attempts() {
    const all = store.keys("kept ").map((key) => store.get(key));
    return all.filter((attempt) => typeof attempt?.text === "string");
  }

  /** @param {Attempt} attempt */
  async keep(attempt) {
    put(`kept ${attempt.id}`, attempt);
  }

  /**
   * @param {Submission} submission
   * @param {AbortSignal} signal
   */
  async *judge(submission, signal) {
    const core = this.#spare ?? new Core();
    this.#spare = undefined;
    const stream = new TransformStream();
    const [writer, reader] = [stream.writable.getWriter(), stream.readable.getReader()];
    const tell = (/** @type {RunEvent} */ event) => writer.write(event);
    const host = new Host(tell);
    const cancel = () => {
      core.end();
      host.close();
    };
    signal.addEventListener("abort", cancel);
    core.judge(submission, host, tell).catch((error) => tell({ error: error.message }));
    for (;;) {
      const { value: event } = await reader.read();
      const isLast = "report" in event || "error" in event;
      if (isLast) {
        signal.removeEventListener("abort", cancel);
        host.close();
        if ("report" in event) this.#spare ??= core;
        if (this.#spare !== core) core.end();
      }
      yield event;
      if (isLast) return;
    }
  }
}

/** @param {string} language */
function draft(language) {
  const text = store.get(`draft ${language}`);
  return { text: typeof text === "string" ? text : null };
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function put(key, value) {
  if (!store.set(key, value))
    throw new Refused({
      error: "this browser would not store your code, so download it to keep it",
    });
}
