// The dungeon on screen: its rooms, what is wrong with them, and what the server makes of them.

/** @import { Room, RoomMap } from "../../dungeon-explain/web/trace.js" */
/** @import { Rows, Solved } from "./types.js" */
import { roomName } from "../../dungeon-explain/web/map.js";
import { ask, link, memory } from "./api.js";

export const MAX_SIDE = 200;

/** @type {{ name: string, grid: Rows }[]} */
// biome-ignore format: a grid reads best on one line.
export const EXAMPLES = [
  { name: "The classic", grid: [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]] },
  { name: "An orb comes too late", grid: [[-4, 5, 2], [1, -4, 0]] },
  { name: "No demons", grid: [[1, 2], [3, 4]] },
  { name: "One room", grid: [[-5]] },
  { name: "One corridor", grid: [[2, -13, 3, -5]] },
  { name: "The richest route loses", grid: [[3, -20, 30], [-3, 4, 0]] },
  { name: "Going forwards fails", grid: [[1, -3, 3], [0, -2, 0], [-3, -3, -3]] },
];

/**
 * @param {number} columns
 * @param {number[]} values Row by row.
 * @returns {RoomMap}
 */
export function exactMap(columns, values) {
  return { rows: values.length / columns, columns, block: [1, 1], values };
}

/** @param {string} moves Such as "RRDD". */
export function routeRooms(moves) {
  /** @type {Room[]} */
  const rooms = [[0, 0]];
  for (const move of moves) {
    const [row, column] = rooms[rooms.length - 1];
    rooms.push(move === "D" ? [row + 1, column] : [row, column + 1]);
  }
  return rooms;
}

/** Fires `edited` when a room or the shape changes, and `change` when there is more to show. */
export class Dungeon extends EventTarget {
  /** Every room that has had a value, so that making it smaller loses none. @type {Rows} */
  #kept = [];
  /** The text of each room that is not a number. @type {Map<string, { room: Room, text: string }>} */
  #bad = new Map();
  /** The dungeons that were replaced. @type {Rows[]} */
  #earlier = [];
  /** @type {RoomMap | null} */
  #map = null;
  #edits = 0;
  #isSolving = false;
  rows = 0;
  columns = 0;
  /** The answer for the rooms as they are, once it has come. @type {Solved | null} */
  solved = null;

  constructor() {
    super();
    const stored = memory.get("grid");
    this.#set(Array.isArray(stored?.[0]) ? stored : EXAMPLES[0].grid);
    link.addEventListener("change", () => (this.solved ? undefined : this.#solve()));
  }

  /** @param {Room} room */
  at([row, column]) {
    return this.#kept[row]?.[column] ?? 0;
  }

  /** A bad room counts with the last number that it had. */
  get grid() {
    const row = (/** @type {number} */ r) =>
      Array.from({ length: this.columns }, (_, c) => this.at([r, c]));
    return Array.from({ length: this.rows }, (_, r) => row(r));
  }

  get map() {
    this.#map ??= exactMap(this.columns, this.grid.flat());
    return this.#map;
  }

  /** @param {Room} room */
  badText(room) {
    return this.#bad.get(`${room}`)?.text;
  }

  /** What is wrong with the first bad room, if there is one. */
  get fault() {
    const bad = [...this.#bad.values()].find(
      ({ room }) => room[0] < this.rows && room[1] < this.columns,
    );
    if (!bad) return null;
    const name = `Room ${roomName(bad.room)}`;
    if (!bad.text.trim()) return `${name} is empty. Give it a number, such as 0.`;
    return `${name} holds “${bad.text}”, which is not a whole number within ±2147483647.`;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * @param {Room} room
   * @param {string} text
   */
  write(room, text) {
    const digits = text.trim().replace(/^[−–]/, "-");
    const value = /^[-+]?\d+$/.test(digits) ? Number(digits) : Number.NaN;
    if (value === (value | 0)) {
      this.#bad.delete(`${room}`);
      this.#kept[room[0]] ??= [];
      this.#kept[room[0]][room[1]] = value | 0;
    } else {
      this.#bad.set(`${room}`, { room, text });
    }
    this.#edited();
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  resize(rows, columns) {
    [this.rows, this.columns] = [rows, columns];
    this.#edited();
  }

  /** @param {Rows} grid */
  replace(grid) {
    this.#earlier = [...this.#earlier.slice(-30), this.grid];
    this.#set(grid);
  }

  undo() {
    this.#set(this.#earlier.pop() ?? this.grid);
  }

  /** @param {Rows} grid */
  #set(grid) {
    this.#kept = grid.map((row) => [...row]);
    this.#bad.clear();
    this.resize(grid.length, grid[0].length);
  }

  #edited() {
    this.#edits += 1;
    [this.solved, this.#map] = [null, null];
    this.#solve();
    this.dispatchEvent(new Event("edited"));
  }

  /** One request at a time, and again if the rooms have changed meanwhile. */
  async #solve() {
    if (this.#isSolving) return;
    this.#isSolving = true;
    const [edits, grid] = [this.#edits, this.grid];
    // The page's banner says why there is no answer.
    const solved = await ask("solve", { grid }).catch(() => null);
    this.#isSolving = false;
    if (edits !== this.#edits) {
      this.#solve();
      return;
    }
    this.solved = this.fault ? null : solved;
    this.dispatchEvent(new Event("change"));
    memory.set("grid", grid);
  }
}
