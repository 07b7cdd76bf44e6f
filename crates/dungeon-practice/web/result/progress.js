// The line that says what a run is doing, and cancels it.

/** @import { Language, Progress } from "../messages.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";

const STAGES = {
  shrinking: "A test failed. Making its grid smaller…",
  diagnosing: "Comparing it with known mistakes…",
  searching: "Looking for the line that is wrong…",
  measuring: "Measuring its time and memory…",
};

export class ProgressLine {
  #text = el("span", {}, "Starting…");
  #clock = el("span", { class: "hint" });
  // A bar with no value would be animated, and its frames would hold up edits to the dungeon.
  #bar = el("progress", { "aria-label": "Progress", value: 0, hidden: "" });
  #began = performance.now();
  #timer = setInterval(() => {
    this.#clock.textContent = `${((performance.now() - this.#began) / 1000).toFixed(0)} s`;
  }, 1000);
  /** @type {Progress} */
  #last = { stage: "building" };

  /**
   * @param {Language} language
   * @param {() => void} cancel
   */
  constructor(language, cancel) {
    this.language = language;
    const parts = [this.#text, this.#clock, this.#bar, button("Cancel", cancel)];
    this.element = el("div", { class: "row progress" }, ...parts);
  }

  get stage() {
    return this.#last.stage;
  }

  /** @param {Progress} progress */
  show(progress) {
    this.#last = progress;
    this.#text.textContent = this.#describe(progress);
    const isCounted = progress.stage === "testing" && progress.total > 1;
    this.#bar.hidden = !isCounted;
    if (isCounted) this.#bar.value = progress.done / progress.total;
  }

  /** @param {{ done: number, total: number }} bytes */
  showDownload({ done, total }) {
    const [got, all] = [done, total].map((bytes) => (bytes / 1e6).toFixed(1));
    this.#text.textContent = `Downloading ${this.language.title}, only this once: ${got} of ${all} MB…`;
    this.#bar.hidden = false;
    this.#bar.value = done / total;
    if (done === total) this.show(this.#last);
  }

  remove() {
    clearInterval(this.#timer);
    if (this.element.contains(document.activeElement))
      this.element.closest(/** @type {"div"} */ ("[tabindex]"))?.focus({ preventScroll: true });
    this.element.remove();
  }

  /** @param {Progress} progress */
  #describe(progress) {
    const { is_compiled: isCompiled, file, title } = this.language;
    if (progress.stage === "building")
      return isCompiled ? `Compiling ${file}…` : `Starting ${title}…`;
    if (progress.stage !== "testing") return STAGES[progress.stage];
    if (progress.total === 1) return "Running it on the dungeon…";
    return `Passed ${progress.done} of ${progress.total} tests…`;
  }
}
