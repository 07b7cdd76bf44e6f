// One run, from its progress to its report, and how that stands to the code as it is now.

/** @import { Rows } from "../backend.js" */
/** @import { Draft } from "../code/draft.js" */
/** @import { Dungeon } from "../dungeon/dungeon.js" */
/** @import { Fix, Progress, Report } from "../messages.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";
import { showModelAnswer } from "../code/viewing.js";
import { inWords, prose, say } from "../common/text.js";
import { followLine } from "./lines.js";
import { ProgressLine } from "./progress.js";
import { findings, headline, wrongLines } from "./report.js";

/**
 * Makes a grid the dungeon, and shows it in a tab.
 * @typedef {(grid: Rows, tab: "Dungeon" | "Replay") => void} Opener
 */

/** @type {Partial<Record<Progress["stage"], string>>} */
const CANCELLED = {
  searching: "The search was cancelled.",
  measuring: "The measuring was cancelled.",
};
const NO_SLIP = "The coach found no small edit that mends it.";

/** @param {Rows} grid */
function shape(grid) {
  return `${grid.length} x ${grid[0].length}`;
}

export class Result {
  #running = new AbortController();
  #isOver = false;
  #head = el("div", { class: "head" });
  #staleness = el("p", { class: "staleness" });
  #body = el("div", { class: "findings" });
  /** @type {Report | null} */
  report = null;

  /**
   * @param {Draft} draft
   * @param {Rows | null} grid The only one that is run, if it is not judged.
   * @param {Opener} open
   */
  constructor(draft, grid, open) {
    this.draft = draft;
    this.source = draft.text;
    this.grid = grid;
    this.open = open;
    this.progress = new ProgressLine(draft.language, () => this.cancel());
    this.element = el("div", {}, this.#head, this.progress.element, this.#body);
  }

  get signal() {
    return this.#running.signal;
  }

  get title() {
    const verdict = inWords(this.report?.verdict ?? "");
    return this.grid && this.report?.verdict === "accepted"
      ? `${verdict} on this dungeon`
      : verdict;
  }

  /**
   * Whether its verdict is still to come, and would be that of a new run with these.
   * @param {Draft} draft
   * @param {Rows | null} grid
   */
  isAwaiting(draft, grid) {
    const isSame = draft === this.draft && draft.text === this.source && this.#hasGrid(grid);
    return isSame && !this.#isOver && this.report === null;
  }

  cancel() {
    if (this.#isOver) return;
    this.#running.abort();
    this.#end(CANCELLED[this.progress.stage] ?? "Cancelled.", "hint");
  }

  /** @param {string} why */
  fail(why) {
    this.#end(why, "fault");
  }

  /**
   * @param {Report} report
   * @param {boolean} isFinal Whether the coach has finished.
   */
  showReport(report, isFinal) {
    const isFirst = this.report === null;
    this.report = report;
    const code = {
      file: this.draft.language.file,
      goTo: (/** @type {number} */ line) => this.draft.editor.goTo(this.#follow(line).line),
      mend: (/** @type {Fix[]} */ fixes) => this.#mend(fixes),
    };
    if (isFirst)
      this.#head.append(this.#heading(report), this.#staleness, ...headline(report, code));
    const failing = report.verdict === "accepted" || report.missing ? null : report.grid;
    this.#body.replaceChildren(...findings(report, code, failing && this.#openers(failing)));
    if (!isFinal) return;
    this.#end("", "");
    const isFruitless = this.progress.stage === "searching" && !report.slip;
    if (isFruitless) this.#body.append(el("p", { class: "hint" }, NO_SLIP));
  }

  /**
   * Says whether it is out of date, and marks those of its lines that have not been edited.
   * @param {Dungeon} dungeon
   */
  compareWith(dungeon) {
    const changes = [
      this.draft.text !== this.source && "the code",
      this.grid && (dungeon.fault || !this.#hasGrid(dungeon.grid)) && "the dungeon",
    ].filter(Boolean);
    const have = changes.length > 1 ? "have" : "has";
    say(
      this.#staleness,
      changes.length ? `Out of date: ${changes.join(" and ")} ${have} changed since.` : "",
    );
    this.element.classList.toggle("stale", changes.length > 0);
    this.draft.editor.mark(this.#marks);
  }

  revealMark() {
    const [mark] = this.#marks;
    if (mark && this.draft.text === this.source) this.draft.editor.reveal(mark.line);
  }

  get #marks() {
    const lines = this.report ? wrongLines(this.report) : [];
    const followed = lines.map(({ line, message }) => ({ ...this.#follow(line), message }));
    return followed.filter(({ isSame }) => isSame);
  }

  /** @param {Rows | null} grid */
  #hasGrid(grid) {
    return JSON.stringify(grid) === JSON.stringify(this.grid);
  }

  /** @param {number} line */
  #follow(line) {
    return followLine(this.source, this.draft.text, line);
  }

  /**
   * @param {Fix[]} fixes
   * @returns {boolean} Whether any of their lines was still there to mend.
   */
  #mend(fixes) {
    const lines = this.draft.text.split("\n");
    const places = fixes.map(({ line, fix }) => ({ ...this.#follow(line), fix }));
    const unedited = places.filter(({ isSame }) => isSame);
    for (const { line, fix } of unedited) lines[line - 1] = fix;
    if (unedited.length === 0) return false;
    this.draft.editor.replace(lines.join("\n"));
    this.draft.editor.goTo(unedited[0].line);
    return true;
  }

  /** @param {Report} report */
  #heading({ verdict, grid, passed, groups }) {
    const isRight = verdict === "accepted";
    const total = groups.reduce((sum, { tests }) => sum + tests, 0);
    const about = [
      this.draft.language.title,
      passed !== null && `${passed} of ${total} tests passed`,
      this.grid ? `the ${shape(this.grid)} dungeon` : grid && `fails on a ${shape(grid)} grid`,
    ];
    return el(
      "div",
      { class: "row" },
      el("h2", { class: isRight ? "verdict passed" : "verdict failed" }, this.title),
      el("p", { class: "hint about" }, about.filter(Boolean).join(" · ")),
      isRight && !this.grid && button("See the model answer", () => showModelAnswer(this.draft)),
    );
  }

  /** @param {Rows} grid */
  #openers(grid) {
    return el(
      "div",
      { class: "row openers" },
      !this.grid && button("Use it as the dungeon", () => this.open(grid, "Dungeon")),
      button("Open it in the player", () => this.open(grid, "Replay")),
      el("span", { class: "hint" }, "The player gives the method away."),
    );
  }

  /**
   * @param {string} message
   * @param {string} tone
   */
  #end(message, tone) {
    this.#isOver = true;
    this.progress.remove();
    if (message) this.#head.append(el("p", { class: tone }, ...prose(message)));
  }
}
