// Written from the Rust types by dungeon-practice/src/declarations.rs.

/**
 * One forward method, tried on the grid.
 */
export type Attempt = {
/**
 * What it does, and whether that works here.
 */
verdict: string,
/**
 * Where it is right, a grid on which it is not. `trap` is then about that grid.
 */
other_grid: string | null, trap: Section, };

export type Board = { kind: Kind, caption: string, map: RoomMap,
/**
 * The rooms of the route that is drawn on it, or evenly spaced ones of a long route.
 */
route: Array<[number, number]>,
/**
 * The room that the text speaks of.
 */
ring: [number, number] | null,
/**
 * A second room, which the text gives as the cause of what happens in the first.
 */
cause: [number, number] | null,
/**
 * A line to go under it.
 */
note: string | null, };

export type Chart = {
/**
 * His health before the first room.
 */
start: number,
/**
 * How many rooms the route has.
 */
length: number,
/**
 * In order: every room, or the ones that give a long route its outline.
 */
points: Array<Point>,
/**
 * The first room after which his health is at its lowest, unless that is at the start.
 */
lowest: Point | null, };

export type Cost = { method: string, time: string, space: string,
/**
 * What it did on this grid, or that it was not run.
 */
work: string,
/**
 * Whether it is the method that was asked for.
 */
chosen: boolean, };

/**
 * A line of the call tree, of the list of routes, or of the list of guesses.
 */
export type Entry = { depth: number, text: string,
/**
 * What came of it, and the index of the step that finds that out.
 */
result: string, known_at: number,
/**
 * A memo hit, a best route so far, a guess that survives.
 */
stands_out: boolean,
/**
 * For a guess: the low end, the guess and the high end, as fractions of the first range.
 */
range: [number, number, number] | null, };

/**
 * What a board's numbers are.
 */
export type Kind = "rooms" | "needs" | "health";

export type Point = { room: [number, number], holds: number,
/**
 * His health after the room.
 */
health: number, };

export type Question = { prompt: string, answer: number,
/**
 * The replies that a known slip gives, each with its explanation. None of them is the answer.
 */
slips: Array<[number, string]>,
/**
 * For any other reply under the answer, and over it.
 */
too_low: string, too_high: string, };

export type Replay = {
/**
 * What stands above the code.
 */
heading: string,
/**
 * The rows and columns of the work table, which starts empty.
 */
shape: [number, number], steps: Array<Step>, method: string, idea: string, code: Array<string>, phases: Array<string>,
/**
 * What the work table holds.
 */
kind: Kind, caption: string,
/**
 * The heading of the steps' entries, for the methods that make any.
 */
log: string | null, };

export type RoomMap = {
/**
 * The rooms that it covers, from the first.
 */
rows: number, columns: number,
/**
 * The rows and columns of rooms in one cell. The last cells may have fewer.
 */
block: [number, number],
/**
 * The cells, row by row.
 */
values: Array<number | null>, };

export type Section = { heading: string, paragraphs: Array<string>, boards: Array<Board>, };

/**
 * What a slot of the work table holds, once it has been written.
 */
export type Slot = number | "∞";

export type Step = {
/**
 * An index into `About::phases`.
 */
phase: number,
/**
 * The first and last line of `About::code` that it runs, from 0.
 */
lines: [number, number], sentence: string, arithmetic: string | null,
/**
 * The room of the grid that it is about.
 */
room: [number, number] | null,
/**
 * The rooms of a route or a chain of calls, to draw on the grid.
 */
route: Array<[number, number]>,
/**
 * Whether the work table is emptied first.
 */
clears: boolean, reads: Array<[number, number]>, writes: Array<[[number, number], Slot]>, entry: Entry | null,
/**
 * What the quiz asks before it shows the step.
 */
question: Question | null, };

/**
 * What the browser code draws.
 */
export type Trace = { title: string, headline: string, size: string, rules: string, notation: string, answer: Section, chart: Chart, proof: Section, forward: Array<Attempt>, costs: Array<Cost>, replay: Replay | null, omissions: Array<string>, forward_heading: string, forward_reason: string, costs_heading: string, costs_legend: string, };
