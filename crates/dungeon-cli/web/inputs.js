// A board whose rooms can be typed in.

/** @import { Room } from "../../dungeon-explain/web/trace.js" */
/** @import { Dungeon } from "./dungeon.js" */
import { el } from "../../dungeon-explain/web/dom.js";
import { roomAfterKey, roomName, Scale } from "../../dungeon-explain/web/map.js";
import { Tiles } from "../../dungeon-explain/web/tiles.js";

export class RoomInputs extends Tiles {
  /** Is asked to bring a room into the window, before it is focused. @type {(room: Room) => void} */
  onLeave = () => {};
  /** Is given pasted text that is more than one room. @type {(text: string) => void} */
  onPasteGrid = () => {};

  /**
   * @param {Dungeon} dungeon
   * @param {[number, number]} shape Of the window.
   */
  constructor(dungeon, shape) {
    super("Rooms", shape, new Scale("rooms", []));
    this.dungeon = dungeon;
    this.table.removeAttribute("aria-readonly");
    this.inputs = this.cells.flatMap((cells, row) =>
      cells.map((cell, c) => this.#input(cell, [row, c])),
    );
    this.inputs[0].input.tabIndex = 0;
  }

  /**
   * @param {HTMLElement} cell
   * @param {Room} place
   */
  #input(cell, place) {
    const input = el("input", { tabindex: -1, autocomplete: "off", spellcheck: "false" });
    cell.removeAttribute("tabindex");
    cell.append(input);
    input.addEventListener("input", () => this.dungeon.write(this.roomAt(place), input.value));
    input.addEventListener("keydown", (event) => this.#press(event, input, this.roomAt(place)));
    input.addEventListener("focus", () => {
      for (const other of this.table.querySelectorAll("input[tabindex='0']"))
        other.setAttribute("tabindex", "-1");
      input.tabIndex = 0;
      input.select();
      this.onPoint(this.roomAt(place));
    });
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/\[|\d[\s,;|]+[-−+]?\d/.test(text)) return;
      event.preventDefault();
      this.onPasteGrid(text);
    });
    return { input, place };
  }

  /**
   * Left and right move the caret while it has somewhere to go.
   * @param {KeyboardEvent} event
   * @param {HTMLInputElement} input
   * @param {Room} room
   */
  #press(event, { selectionStart, selectionEnd, value }, room) {
    const key = event.key === "Enter" ? "ArrowDown" : event.key;
    const isInside =
      (key === "ArrowLeft" && selectionStart !== 0) ||
      (key === "ArrowRight" && selectionEnd !== value.length);
    const { rows, columns } = this.dungeon;
    const next = roomAfterKey(key, room, { rows, columns, block: [1, 1] });
    if (!next || isInside || event.shiftKey || event.altKey) return;
    event.preventDefault();
    this.focus(next);
  }

  /** @param {Room} room */
  focus(room) {
    if (!this.cellOf(room)) this.onLeave(room);
    const input = this.cellOf(room)?.querySelector("input");
    input?.focus();
    input?.select();
    this.onPoint(room);
  }

  /** The inputs are filled by `refresh`, which knows of bad rooms. */
  write() {}

  refresh() {
    for (const { input, place } of this.inputs) {
      const room = this.roomAt(place);
      const [bad, value] = [this.dungeon.badText(room), this.dungeon.at(room)];
      const label = `Room ${roomName(room)}`;
      // What is being typed, such as "+5" or "007", is left as it is.
      const isTyped =
        input === document.activeElement &&
        input.ariaLabel === label &&
        input.value !== "" &&
        Number(input.value.replace(/[−–]/, "-")) === value;
      const text = bad ?? (isTyped ? input.value : `${value}`);
      if (input.value !== text) input.value = text;
      if (input.ariaLabel !== label) input.ariaLabel = label;
      if (input.ariaInvalid !== `${bad !== undefined}`) input.ariaInvalid = `${bad !== undefined}`;
    }
  }
}
