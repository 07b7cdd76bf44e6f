// A board as a table of tiles with their numbers.

/** @import { Room, Slot } from "./trace.js" */
/** @import { Scale } from "./map.js" */
import { el, reveal, styled } from "./dom.js";
import { roomAfterKey } from "./map.js";

/**
 * @typedef {object} Marks
 * @property {Room[]} [route]
 * @property {Room | null} [ring]
 * @property {Room[]} [reads] Slots that a step looks at.
 * @property {Room | null} [asked] The slot that the quiz asks about.
 */

export class Tiles {
  /** Is told of the room under the pointer or the keyboard's focus. @type {(room: Room) => void} */
  onPoint = () => {};

  /**
   * @param {string} caption
   * @param {[number, number]} shape
   * @param {Scale} scale Covers every value that the board will show.
   */
  constructor(caption, [rows, columns], scale) {
    this.scale = scale;
    this.shape = { rows, columns, block: /** @type {Room} */ ([1, 1]) };
    const indices = (/** @type {number} */ count) => [...Array(count).keys()];
    this.cells = indices(rows).map((row) => indices(columns).map((c) => this.#cell([row, c])));
    this.cells[0][0].tabIndex = 0;

    const heads = indices(columns).map((column) => el("th", { scope: "col" }, `${column}`));
    const lines = this.cells.map((cells, row) =>
      el("tr", {}, el("th", { scope: "row" }, `${row}`), ...cells),
    );
    const table = el(
      "table",
      { role: "grid", "aria-label": caption, "aria-readonly": "true" },
      el("thead", {}, el("tr", {}, el("th", {}, el("span", { class: "unseen" }, "row")), ...heads)),
      el("tbody", {}, ...lines),
    );
    this.scroller = el("div", { class: "scroller" }, table);
    const digits = Math.max(2, scale.label(scale.low).length, scale.label(scale.high).length);
    const figure = el("figure", { class: "tiles" }, el("figcaption", {}, caption), this.scroller);
    this.element = styled(figure, { rows, columns, digits });
  }

  /** @param {Room} room */
  #cell(room) {
    const cell = el("td", { tabindex: -1 });
    cell.addEventListener("pointerenter", () => this.onPoint(room));
    cell.addEventListener("focus", () => {
      for (const other of this.cells.flat()) other.tabIndex = other === cell ? 0 : -1;
      this.onPoint(room);
    });
    cell.addEventListener("keydown", (event) => {
      const next = roomAfterKey(event.key, room, this.shape);
      if (!next) return;
      event.preventDefault();
      this.#at(next)?.focus();
    });
    return cell;
  }

  /**
   * @param {Room} room
   * @returns {HTMLElement | undefined}
   */
  #at([row, column]) {
    return this.cells[row]?.[column];
  }

  /**
   * @param {(Slot | null)[]} values Row by row.
   * @param {Marks} marks
   */
  show(values, { route = [], ring = null, reads = [], asked = null }) {
    for (const [index, cell] of this.cells.flat().entries()) {
      const value = values[index];
      const isNumber = typeof value === "number";
      const isBlank = !isNumber || (value === 0 && this.scale.kind === "rooms");
      const [hue, tone] = isBlank ? ["", 0] : this.scale.tone(value);
      styled(cell, { tone }).className = hue;
      cell.textContent = isNumber ? this.scale.label(value) : value;
      cell.removeAttribute("aria-description");
    }
    for (const [index, room] of route.entries()) {
      const next = route[index + 1];
      const move = next ? [next[0] > room[0] ? "down" : "right"] : [];
      this.#at(room)?.classList.add("route", ...move);
      this.#at(room)?.setAttribute("aria-description", ["on the route", ...move].join(", then "));
    }
    for (const room of reads) this.#at(room)?.classList.add("read");
    if (ring) this.#at(ring)?.classList.add("ring");
    if (asked && !this.#at(asked)?.textContent) this.#at(asked)?.append("?");
  }

  /** @param {Room} room */
  scrollTo(room) {
    const cell = this.#at(room);
    if (cell) reveal(this.scroller, cell);
  }

  /** @param {Room} room */
  point(room) {
    this.element.querySelector(".pointed")?.classList.remove("pointed");
    this.#at(room)?.classList.add("pointed");
  }
}
