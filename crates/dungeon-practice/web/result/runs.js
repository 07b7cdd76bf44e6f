// Run and Judge. One run goes at a time, and each language keeps its last result.

/** @import { Backend, Rows } from "../backend.js" */
/** @import { Attempts } from "../code/attempts.js" */
/** @import { Draft } from "../code/draft.js" */
/** @import { Drafts } from "../code/drafts.js" */
/** @import { Dungeon } from "../dungeon/dungeon.js" */
/** @import { Report } from "../messages.js" */
/** @import { Opener } from "./result.js" */
import { el } from "../../../dungeon-explain/web/dom.js";
import { reason } from "../common/errors.js";
import { say } from "../common/text.js";
import { Result } from "./result.js";

const WELCOME = [
  "Run tries your code on the dungeon of the Dungeon tab, and shows what it prints.",
  "Judge tries it on all the tests. If one fails you get a small grid, and the coach looks for the line that is wrong.",
];

/**
 * @typedef {object} Parts
 * @property {Backend} backend
 * @property {Drafts} drafts
 * @property {Dungeon} dungeon
 * @property {Attempts} attempts
 * @property {Opener} open
 */

export class Runs {
  /** @type {Map<Draft, Result | undefined>} */
  #results = new Map();
  /** @type {Result | undefined} */
  #latest;
  #region = el("div", { class: "result", tabindex: 0, role: "region", "aria-label": "Result" });
  /** Why the last run could not start. It goes when its cause may have gone. */
  #refusal = el("p", { class: "refusal fault" });
  #announcer = el("p", { class: "unseen", role: "status" });
  element = el("div", { class: "results" }, this.#region, this.#announcer);

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
    const { backend, drafts, dungeon } = parts;
    const compare = () => {
      say(this.#refusal, "");
      this.#results.get(drafts.current)?.compareWith(dungeon);
    };
    backend.addEventListener("change", () => backend.trouble || say(this.#refusal, ""));
    drafts.addEventListener("choose", () => this.#show());
    drafts.addEventListener("edit", compare);
    dungeon.addEventListener("edited", compare);
    this.#show();
  }

  run() {
    const { fault, grid } = this.parts.dungeon;
    this.#submit(grid, fault);
  }

  judge() {
    this.#submit(null, null);
  }

  #show() {
    const result = this.#results.get(this.parts.drafts.current);
    const welcome = WELCOME.map((text) => el("p", { class: "hint" }, text));
    say(this.#refusal, "");
    this.#region.replaceChildren(this.#refusal, ...(result ? [result.element] : welcome));
    this.#region.scrollTop = 0;
    result?.compareWith(this.parts.dungeon);
  }

  /**
   * @param {Rows | null} grid
   * @param {string | null} fault What keeps it from running.
   */
  async #submit(grid, fault) {
    const { backend, drafts, open } = this.parts;
    const draft = drafts.current;
    // A double tap starts one run.
    if (this.#latest?.isAwaiting(draft, grid)) return;
    this.#latest?.cancel();
    const [before, result] = [this.#results.get(draft), new Result(draft, grid, open)];
    this.#latest = result;
    this.#results.set(draft, result);
    this.#show();
    this.#announcer.textContent = "";
    draft.sync();
    try {
      if (fault) throw new Error(fault);
      const submission = {
        language: draft.language.name,
        source: result.source,
        grid,
        coach: !grid,
      };
      for await (const event of backend.judge(submission, result.signal)) {
        if (result.signal.aborted) return;
        if ("error" in event) throw new Error(event.error);
        if ("download" in event) result.progress.showDownload(event.download);
        else if ("progress" in event) result.progress.show(event.progress);
        else if ("verdict" in event) this.#report(result, event.verdict, false);
        else this.#report(result, event.report, true);
      }
    } catch (error) {
      if (result.signal.aborted) return;
      result.fail(reason(error));
      this.#announcer.textContent = reason(error);
      if (result.report || draft !== drafts.current) return;
      this.#results.set(draft, before?.report ? before : undefined);
      this.#show();
      say(this.#refusal, reason(error));
      this.#refusal.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {Result} result
   * @param {Report} report
   * @param {boolean} isFinal
   */
  #report(result, report, isFinal) {
    const isFirst = result.report === null;
    if (isFirst && !result.grid)
      this.parts.attempts.record(result.draft.language, result.source, report);
    result.showReport(report, isFinal);
    result.compareWith(this.parts.dungeon);
    result.revealMark();
    const news = isFirst ? `${result.title}. ${report.cause ?? report.summary}` : report.slip?.hint;
    if (news) this.#announcer.textContent = news;
    // On a narrow screen, the result is under the editor and may be out of sight.
    if (isFirst) result.element.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
}
