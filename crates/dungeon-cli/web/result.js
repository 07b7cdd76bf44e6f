// What a run or the judge found. A solution's own output only ever becomes text.

/** @import { Progress, Report, Rows } from "./types.js" */
import { button, el } from "../../dungeon-explain/web/dom.js";
import { unbroken } from "../../dungeon-explain/web/map.js";
import { boardView } from "../../dungeon-explain/web/readout.js";
import { sentence } from "./api.js";
import { exactMap, routeRooms } from "./dungeon.js";

const STAGES = {
  building: "Compiling…",
  shrinking: "Shrinking a failing grid…",
  diagnosing: "Looking for the mistake…",
};

/** @param {Progress} progress */
export function progressView(progress) {
  const isTesting = progress.stage === "testing";
  const text = isTesting
    ? `Passed ${progress.done} of ${progress.total} tests…`
    : STAGES[progress.stage];
  // A bar with no value would be animated, and its frames would hold up edits to the dungeon.
  const value = isTesting ? progress.done / progress.total : Number(progress.stage !== "building");
  const bar = el("progress", { "aria-label": "Progress", value });
  return [el("p", {}, text), bar];
}

/**
 * @param {Report} report
 * @param {boolean} isJudged Whether it is of all the tests, and not of the dungeon on screen.
 * @param {(grid: Rows) => void} replay
 */
export function reportView(report, isJudged, replay) {
  const { verdict, summary, grid, proof, diagnosis, hint, notes, growth, groups } = report;
  const isRight = verdict === "accepted";
  const title =
    isRight && !isJudged
      ? "Right on this dungeon"
      : sentence(verdict.replace("-", " ")).slice(0, -1);
  const facts = el(
    "div",
    {},
    ...[...(proof && !isRight ? [proof] : []), ...notes].map((text) => el("p", {}, unbroken(text))),
    grid && !isRight && button("Open it in the player", () => replay(grid), { class: "primary" }),
  );
  const isCrash = verdict.endsWith("error");
  const errors =
    report.errors !== "" && output(isCrash ? "The message" : "On standard error", report.errors);
  return [
    el("h2", { class: isRight ? "verdict passed" : "verdict failed" }, title),
    el("p", {}, summary),
    isCrash && errors,
    diagnosis &&
      el(
        "div",
        { class: "mistake card" },
        el("p", {}, el("strong", {}, diagnosis)),
        el("p", {}, hint),
      ),
    el(
      "div",
      { class: "evidence" },
      grid && !isRight && failingBoard(grid, report.route ?? ""),
      facts,
    ),
    growth.length > 0 && output("Its time on grids of demons", growth.map(timingLine).join("\n")),
    report.prints !== "" && output("It printed", report.prints),
    !isCrash && errors,
    groups.some((group) => group.verdict) &&
      el("ul", { class: "groups", "aria-label": "Groups of tests" }, ...groups.map(groupChip)),
  ].filter((part) => part instanceof Element);
}

/**
 * @param {Rows} grid
 * @param {string} moves
 */
function failingBoard(grid, moves) {
  const map = exactMap(grid[0].length, grid.flat());
  return boardView({
    kind: "rooms",
    caption: "The grid",
    map,
    route: routeRooms(moves),
    ring: null,
  }).element;
}

/** @param {Report["growth"][number]} timing */
function timingLine({ side, seconds, finished }) {
  return `${`${side} x ${side}`.padEnd(10)}${finished ? "    " : "over"} ${seconds.toFixed(3)} s`;
}

/** @param {Report["groups"][number]} group */
function groupChip({ name, verdict }) {
  const [kind, mark] =
    verdict === null
      ? ["", "not finished"]
      : verdict === "accepted"
        ? ["passed", "✓"]
        : ["failed", "✗"];
  return el(
    "li",
    { class: kind },
    `${name} `,
    el("span", verdict ? {} : { class: "unseen" }, mark),
  );
}

/**
 * @param {string} heading
 * @param {string} text
 */
function output(heading, text) {
  return el("div", { class: "output" }, el("h3", {}, heading), el("pre", { tabindex: 0 }, text));
}
