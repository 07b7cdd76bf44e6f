// Asking for a step's result before it is shown.

/** @import { Question, Step } from "./trace.js" */
import { button, el } from "./dom.js";
import { unbroken } from "./map.js";

export class Quiz {
  /** @type {Step | undefined} */
  #step;
  /** Whether the first reply to each step was right. @type {Map<Step, boolean>} */
  #firstTries = new Map();
  #prompt = el("span", { "aria-live": "polite" });
  #reply = el("input", { type: "text", inputmode: "numeric", autocomplete: "off", size: 8 });
  #feedback = el("p", { class: "feedback", role: "status" });
  #score = el("p", { class: "hint" });

  /** @param {() => void} advance Plays the step that is asked about. */
  constructor(advance) {
    this.advance = advance;
    this.form = el(
      "form",
      {},
      el("label", {}, this.#prompt, this.#reply),
      el("button", { class: "primary" }, "Check"),
      button("Show me", () => this.#settle(false)),
    );
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#check();
    });
    this.element = el(
      "div",
      { class: "quiz", tabindex: -1 },
      this.form,
      this.#feedback,
      this.#score,
    );
  }

  restart() {
    this.#firstTries.clear();
  }

  focus() {
    (this.#step ? this.#reply : this.element).focus({ preventScroll: true });
  }

  /** @param {Step | undefined} step With none, the quiz is over. */
  ask(step) {
    this.#step = step;
    this.form.hidden = !step;
    this.#prompt.textContent = unbroken(step?.question?.prompt ?? "");
    this.#reply.value = "";
    this.#say("", "");
    const tries = [...this.#firstTries.values()];
    const score = `${tries.filter(Boolean).length} of ${tries.length} right at the first try.`;
    this.#score.textContent = `${step ? "" : "No question is left. "}${tries.length ? score : ""}`;
  }

  #check() {
    const [step, text] = [this.#step, this.#reply.value.trim().replace("−", "-")];
    if (!step?.question) return;
    if (!/^[-+]?\d+$/.test(text)) return this.#say("", "Type a whole number.");
    if (Number(text) === step.question.answer) return this.#settle(true);
    this.#firstTries.set(step, this.#firstTries.get(step) ?? false);
    this.#say("wrong", `Not ${text}. ${explainReply(step.question, Number(text))}`);
    this.#reply.select();
  }

  /** @param {boolean} isRight */
  #settle(isRight) {
    const step = this.#step;
    if (!step?.question) return;
    this.#firstTries.set(step, this.#firstTries.get(step) ?? isRight);
    this.advance();
    const opening = isRight ? "Right:" : "It is";
    this.#say(isRight ? "right" : "", `${opening} ${step.question.answer}. ${step.sentence}`);
    this.focus();
  }

  /**
   * @param {string} verdict
   * @param {string} text
   */
  #say(verdict, text) {
    this.#feedback.dataset.verdict = verdict;
    this.#feedback.textContent = unbroken(text);
  }
}

/**
 * @param {Question} question
 * @param {number} reply
 */
function explainReply({ answer, slips, too_low, too_high }, reply) {
  return slips.find(([slip]) => slip === reply)?.[1] ?? (reply < answer ? too_low : too_high);
}
