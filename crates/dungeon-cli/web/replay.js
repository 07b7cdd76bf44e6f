// The tab that explains the dungeon. It asks the server only while it is in sight.

/** @import { Dungeon } from "./dungeon.js" */
import { button, el } from "../../dungeon-explain/web/dom.js";
import { explanation } from "../../dungeon-explain/web/explanation.js";
import { link, reason, request } from "./api.js";
import { METHODS } from "./problem.js";

export class ReplayTab {
  #method = el("select", {}, ...Object.keys(METHODS).map((name) => new Option(name)));
  #message = el("p", { class: "message fault", role: "status" });
  #body = el("div");
  /** Ends the explanation that is shown, or on its way. */
  #current = new AbortController();
  #isStale = true;

  /** @param {Dungeon} dungeon */
  constructor(dungeon) {
    this.dungeon = dungeon;
    const saves = ["html", "svg"].map((format) =>
      button(`Save as ${format.toUpperCase()}`, () => this.#save(format)),
    );
    const tools = el(
      "div",
      { class: "row tools" },
      el("label", {}, "Method", this.#method),
      el("div", { class: "row" }, ...saves),
    );
    this.element = el("div", {}, tools, this.#message, this.#body);
    const renew = () => {
      this.#isStale = true;
      // Whoever changed it may be about to show this tab.
      queueMicrotask(() => this.element.checkVisibility() && this.show());
    };
    dungeon.addEventListener("edited", renew);
    this.#method.addEventListener("change", renew);
    link.addEventListener("change", () => this.#isStale && renew());
  }

  /** @param {string} format */
  #explain(format) {
    const { fault, grid } = this.dungeon;
    if (fault) throw new Error(fault);
    return request("explain", { grid, method: this.#method.value, format });
  }

  async show() {
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#current.abort();
    this.#current = new AbortController();
    const { signal } = this.#current;
    try {
      const trace = await (await this.#explain("json")).json();
      if (signal.aborted) return;
      const page = explanation(trace, signal);
      // The answer is on the other tab too, so here the player comes first.
      page.prepend(...page.querySelectorAll("aside, section:has(.player)"));
      this.#body.replaceChildren(page);
      this.#message.textContent = "";
    } catch (error) {
      this.#isStale = true;
      this.#body.replaceChildren();
      this.#message.textContent = reason(error);
    }
  }

  /** @param {string} format */
  async #save(format) {
    try {
      const bytes = await (await this.#explain(format)).blob();
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      el("a", { href, download: `dungeon.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      this.#message.textContent = reason(error);
    }
  }
}
