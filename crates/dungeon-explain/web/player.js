// The replay: where it stands, and what moves it.

/** @import { Replay, RoomMap } from "./trace.js" */
import { Controls } from "./controls.js";
import { el } from "./dom.js";
import { Log } from "./log.js";
import { Quiz } from "./quiz.js";
import { Stage } from "./stage.js";

/** How long a step stays at normal speed. */
const STEP_MILLISECONDS = 1600;
const KEYS = "Keys: ← and → step, Space plays, Home and End jump, Q starts the quiz.";

export class Player {
  /** How many steps have been played. */
  #position = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isQuizzing = false;
  #sentence = el("p");
  #arithmetic = el("p", { class: "arithmetic" });
  #caption = el(
    "div",
    { class: "caption", "aria-atomic": "true" },
    this.#sentence,
    this.#arithmetic,
  );
  #quiz = new Quiz(() => this.#seek(this.#position + 1));

  /**
   * @param {Replay} replay
   * @param {RoomMap} rooms
   * @param {AbortSignal} signal Stops it.
   */
  constructor(replay, rooms, signal) {
    this.steps = replay.steps;
    this.stage = new Stage(replay, rooms);
    this.log = replay.log === null ? null : new Log(replay.log, replay.steps);
    this.controls = new Controls(replay, {
      seek: (position) => this.#seek(position),
      togglePlay: () => this.#togglePlay(),
      toggleQuiz: () => this.#toggleQuiz(),
    });
    const { boards, code, readout } = this.stage;
    this.element = el(
      "div",
      { class: "player", tabindex: -1 },
      this.controls.element,
      this.#caption,
      this.#quiz.element,
      el("div", { class: "boards" }, ...boards, code, this.log?.element ?? null),
      readout,
      el("p", { class: "hint keys" }, KEYS),
    );
    document.addEventListener("keydown", (event) => this.#listen(event), { signal });
    signal.addEventListener("abort", () => this.#pause());
    this.#show();
  }

  /**
   * With the focus nowhere, the keys that would scroll the page are the player's only in its sight.
   * @param {KeyboardEvent} event
   */
  #listen(event) {
    const { top, bottom, height } = this.element.getBoundingClientRect();
    const isInSight = top < 0.7 * innerHeight && bottom > 0.3 * innerHeight;
    const isOffered = height > 0 && (isInSight || /^(Arrow|q$)/.test(event.key));
    const isInside = event.target instanceof Node && this.element.contains(event.target);
    if (isInside || (event.target === document.body && isOffered)) this.controls.press(event);
  }

  /**
   * In the quiz it goes on, in the same direction, until it stands before a question.
   * @param {number} target
   */
  #seek(target) {
    this.#pause();
    const position = Math.max(0, Math.min(target, this.steps.length));
    const stops = [...this.steps.keys()].filter((index) => this.steps[index].question);
    const ahead = stops.find((stop) => stop >= position) ?? this.steps.length;
    const behind = stops.findLast((stop) => stop <= position) ?? ahead;
    const stop = position < this.#position ? behind : ahead;
    this.#position = this.#isQuizzing ? stop : position;
    this.#show();
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #togglePlay() {
    if (this.#timer !== undefined) return this.#seek(this.#position);
    this.#isQuizzing = false;
    if (this.#position === this.steps.length) this.#position = 0;
    this.#tick();
  }

  #tick() {
    this.#pause();
    this.#position += 1;
    if (this.#position < this.steps.length) {
      this.#timer = setTimeout(() => this.#tick(), STEP_MILLISECONDS / this.controls.speed);
    }
    this.#show();
  }

  #toggleQuiz() {
    this.#isQuizzing = !this.#isQuizzing && this.steps.some((step) => step.question);
    const hasMore = this.steps.slice(this.#position).some((step) => step.question);
    if (this.#isQuizzing && !hasMore) this.#position = 0;
    this.#quiz.restart();
    this.#seek(this.#position);
    if (!this.#isQuizzing) return;
    this.#quiz.element.scrollIntoView({ block: "nearest" });
    this.#quiz.focus();
  }

  #show() {
    const [position, isQuizzing] = [this.#position, this.#isQuizzing];
    const isPlaying = this.#timer !== undefined;
    const asked = isQuizzing ? this.steps.at(position) : undefined;
    const step = position > 0 ? this.steps[position - 1] : undefined;
    this.element.classList.toggle("asking", asked !== undefined);
    // A screen reader could not keep up with play.
    this.#caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
    this.#caption.hidden = isQuizzing;
    this.#sentence.textContent =
      step?.sentence ?? "Press Play or Next to watch it work, or Quiz to do the work yourself.";
    this.#arithmetic.textContent = step?.arithmetic ?? "";
    this.#quiz.element.hidden = !isQuizzing;
    this.#quiz.ask(asked);
    this.controls.show({ position, isPlaying, isQuizzing });
    this.stage.show(position, asked);
    this.log?.show(position);
  }
}
