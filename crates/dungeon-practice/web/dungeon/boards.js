// From a grid and its moves to what the explainer's boards draw.

/** @import { Room } from "../../../dungeon-explain/web/map.js" */
/** @import { RoomMap } from "../../../dungeon-explain/web/trace.js" */
/** @import { Rows } from "../backend.js" */
import { boardView } from "../../../dungeon-explain/web/readout.js";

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

/**
 * @param {string} caption
 * @param {Rows} grid
 * @param {string | null} moves
 */
export function roomsBoard(caption, grid, moves) {
  const map = exactMap(grid[0].length, grid.flat());
  const route = moves === null ? [] : routeRooms(moves);
  return boardView({ kind: "rooms", caption, map, route, ring: null, cause: null, note: null })
    .element;
}
