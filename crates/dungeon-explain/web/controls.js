// The player's buttons, slider and keys.

/** @import { Replay } from "./trace.js" */
import { button, el } from "./dom.js";

/**
 * @typedef {object} Actions
 * @property {(position: number) => void} seek
 * @property {() => void} togglePlay
 * @property {() => void} toggleQuiz
 */

const SPEEDS = [0.5, 1, 2, 4, 16];

export class Controls {
  #position = 0;
  #counter = el("span", { class: "counter" });
  #speed = el(
    "select",
    {},
    ...SPEEDS.map((speed) => new Option(`${speed}x`, `${speed}`, speed === 1, speed === 1)),
  );

  /**
   * @param {Replay} replay
   * @param {Actions} actions
   */
  constructor({ steps, phases }, actions) {
    const { seek, togglePlay, toggleQuiz } = actions;
    this.steps = steps;
    /** @type {Record<string, () => void>} */
    this.keys = {
      Home: () => seek(0),
      ArrowLeft: () => seek(this.#position - 1),
      " ": togglePlay,
      ArrowRight: () => seek(this.#position + 1),
      End: () => seek(steps.length),
      q: toggleQuiz,
    };
    this.play = button("Play", togglePlay, { class: "primary play" });
    this.quiz = button("Quiz", toggleQuiz);
    this.quiz.disabled = !steps.some((step) => step.question);
    this.backwards = [button("Start", this.keys.Home), button("Back", this.keys.ArrowLeft)];
    this.forwards = [button("Next", this.keys.ArrowRight), button("End", this.keys.End)];
    this.slider = el("input", { type: "range", max: steps.length, "aria-label": "Step" });
    this.slider.addEventListener("input", () => seek(this.slider.valueAsNumber));
    this.phases = phases.map((name, phase) => {
      const first = steps.findIndex((step) => step.phase === phase);
      const pill = button(name, () => seek(first + 1));
      pill.disabled = first < 0;
      return pill;
    });

    this.element = el(
      "div",
      { class: "controls" },
      el("div", { class: "transport" }, ...this.backwards, this.play, ...this.forwards),
      el("div", { class: "scrub" }, this.slider, this.#counter),
      el("div", {}, el("label", {}, "Speed ", this.#speed), this.quiz),
      el("div", { class: "phases", role: "group", "aria-label": "Phases" }, ...this.phases),
    );
  }

  get speed() {
    return Number(this.#speed.value);
  }

  /**
   * Acts on a key, unless the element that it was pressed in has a use for it.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const users = key === " " ? "input[type=text], select, button" : "input, select, .log";
    if (event.defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (!Object.hasOwn(this.keys, key) || (target instanceof Element && target.matches(users)))
      return;
    event.preventDefault();
    this.keys[key]();
  }

  /** @param {{ position: number, isPlaying: boolean, isQuizzing: boolean }} state */
  show({ position, isPlaying, isQuizzing }) {
    const count = this.steps.length;
    this.#position = position;
    this.#counter.textContent = `${position} / ${count}`;
    this.slider.valueAsNumber = position;
    this.slider.setAttribute("aria-valuetext", `Step ${position} of ${count}`);
    this.play.textContent = isPlaying ? "Pause" : "Play";
    this.quiz.setAttribute("aria-pressed", `${isQuizzing}`);
    // A button that is really disabled would drop the keyboard's focus.
    for (const each of this.backwards) each.setAttribute("aria-disabled", `${position === 0}`);
    for (const each of this.forwards) each.setAttribute("aria-disabled", `${position === count}`);
    const phase = this.steps[isQuizzing ? Math.min(position, count - 1) : position - 1]?.phase;
    for (const [index, pill] of this.phases.entries()) {
      pill.setAttribute("aria-current", index === phase ? "step" : "false");
    }
  }
}
