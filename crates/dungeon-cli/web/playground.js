// The tab in which the dungeon is edited and walked.

/** @import { Dungeon } from "./dungeon.js" */
import { el } from "../../dungeon-explain/web/dom.js";
import { Tools } from "./tools.js";
import { View } from "./view.js";
import { Walk } from "./walk.js";

const MAX_MOVES_SHOWN = 22;
const NEEDS =
  "A room's need is the least health with which he can enter it and still get through. Type in any room, and the needs follow.";

/**
 * @param {Dungeon} dungeon
 * @param {string[]} styles
 */
export function playground(dungeon, styles) {
  const [tools, view] = [new Tools(dungeon, styles), new View(dungeon)];
  const walk = new Walk(dungeon, (rooms) => view.showWalk(rooms));
  view.onPasteGrid = (text) => tools.read(text);

  const [health, detail] = [el("h2", {}, "The knight needs …"), el("p")];
  dungeon.addEventListener("change", () => {
    const { solved, fault } = dungeon;
    const moves = solved?.route ?? "";
    const shown = moves.length > MAX_MOVES_SHOWN ? `${moves.slice(0, MAX_MOVES_SHOWN)}…` : moves;
    health.textContent = solved ? `The knight needs ${solved.health} health` : "The knight needs …";
    detail.textContent = fault ?? (moves ? `by the route ${shown}` : "");
    detail.className = fault ? "fault" : "hint";
  });
  const answer = el("div", { class: "answer", role: "status" }, health, detail);
  return el(
    "div",
    {},
    tools.element,
    answer,
    view.element,
    walk.element,
    el("p", { class: "hint" }, NEEDS),
  );
}
