// The parts of a report, in the order of the terminal's. A solution's output only ever becomes text.

/** @import { Mark } from "../code/editor.js" */
/** @import { Fix, GroupResult, Report, Timing } from "../messages.js" */
import { button, el } from "../../../dungeon-explain/web/dom.js";
import { prose } from "../common/text.js";
import { roomsBoard } from "../dungeon/boards.js";
import { costCard, fixesOf, slipCard, tables } from "./coach.js";

/**
 * The code that a report is about. Lines are counted as they were when it was run.
 * @typedef {object} Code
 * @property {string} file
 * @property {(line: number) => void} goTo
 * @property {(fixes: Fix[]) => boolean} mend
 */

/**
 * @param {Report} report
 * @returns {Mark[]}
 */
export function wrongLines({ slip, line, cause }) {
  const slips = slip ? fixesOf(slip).map(({ line, hint }) => ({ line, message: hint })) : [];
  const isNew = line !== null && !slips.some((mark) => mark.line === line);
  return isNew ? [...slips, { line, message: cause ?? "" }] : slips;
}

/**
 * The cause and the summary. They are drawn once, since the coach does not change them.
 * @param {Report} report
 * @param {Code} code
 */
export function headline({ cause, summary }, code) {
  const parts = prose(cause ?? "").map((part) =>
    typeof part === "string" ? linked(part, code) : part,
  );
  return [...(cause ? [el("p", { class: "cause" }, ...parts.flat())] : []), paragraph(summary)];
}

/**
 * @param {Report} report
 * @param {Code} code
 * @param {HTMLElement | null} openers What can be done with the failing grid.
 */
export function findings(report, code, openers) {
  const { verdict, grid, slip, table, cost, cause, errors, prints, growth, groups } = report;
  const isCrash = verdict === "compile-error" || verdict === "runtime-error";
  const message = cause && errors.startsWith(cause) ? errors.slice(cause.length) : errors;
  const facts = [report.proof ?? [], report.notes].flat().map(paragraph);
  const printed = output("It printed", prints);
  // Whoever runs a single grid has come for what the code prints.
  const isPrintedFirst = report.passed === null;
  return [
    isPrintedFirst && printed,
    slip ? slipCard(slip, report.mistakes, code) : mistakeCard(report),
    cost && costCard(cost),
    isCrash && output("The message", message, code),
    openers,
    grid && table && tables(grid, table),
    el(
      "div",
      { class: "evidence" },
      grid && !table && roomsBoard("The grid", grid, report.route),
      el("div", {}, ...facts),
    ),
    output("Its time on grids of demons", growth.map(timingLine).join("\n")),
    !isPrintedFirst && printed,
    !isCrash && output("It printed on standard error", message, code),
    groups.some((group) => group.verdict) &&
      el("ul", { class: "groups", "aria-label": "Groups of tests" }, ...groups.map(groupChip)),
  ].filter((part) => part instanceof Element);
}

/** @param {string} text */
function paragraph(text) {
  return el("p", {}, ...prose(text));
}

/** @param {Report} report */
function mistakeCard({ mistake, diagnosis, pattern, hint }) {
  const parts = [
    diagnosis && el("p", {}, el("strong", {}, ...prose(diagnosis))),
    pattern && paragraph(pattern),
    hint && paragraph(`Hint: ${hint}`),
    mistake && el("p", { class: "hint" }, `Likely mistake: ${mistake}`),
  ].filter((part) => part instanceof Element);
  return parts.length > 0 && el("div", { class: "finding card" }, ...parts);
}

/**
 * Makes a button of each place in the solution, such as `solution.cpp:9`, `solution.ts(9,2)` or
 * `solution.py", line 9`.
 * @param {string} text
 * @param {Code} code
 */
function linked(text, { file, goTo }) {
  const place = new RegExp(`(\\b${file.replace(".", "\\.")}(?::|\\(|", line )\\d+)`);
  return text.split(place).map((part, index) => {
    const line = Number(/\d+$/.exec(part));
    return index % 2 ? button(part, () => goTo(line), { class: "link" }) : part;
  });
}

/** @param {Timing} timing */
function timingLine({ side, seconds, finished }) {
  return `${`${side} x ${side}`.padEnd(10)}${finished ? "    " : "over"} ${seconds.toFixed(3)} s`;
}

/** @param {GroupResult} group */
function groupChip({ name, verdict }) {
  if (verdict === null)
    return el("li", {}, name, el("span", { class: "unseen" }, ": not finished"));
  const [tone, mark] = verdict === "accepted" ? ["passed", "✓"] : ["failed", "✗"];
  return el("li", { class: tone }, `${name} ${mark}`);
}

/**
 * @param {string} heading
 * @param {string} text
 * @param {Code} [code] With it, places in the text lead to their lines.
 */
function output(heading, text, code) {
  const lines = text.replace(/^\n+/, "").trimEnd();
  const body = el("pre", { tabindex: 0 }, ...(code ? linked(lines, code) : [lines]));
  return lines !== "" && el("div", { class: "output" }, el("h3", {}, heading), body);
}
