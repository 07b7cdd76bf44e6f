// Written from the Rust types by dungeon-practice/src/declarations.rs.

/**
 * What a solution gave for a grid.
 */
export type Answer = number | string;

/**
 * Code that was judged, or that something else took the place of.
 */
export type Attempt = {
/**
 * The page chooses it. An attempt replaces any other that has the same id.
 */
id: number,
/**
 * When it was made, in milliseconds since 1970.
 */
time: number,
/**
 * The language's name.
 */
language: string,
/**
 * The code.
 */
text: string,
/**
 * The verdict's name, if it was judged.
 */
verdict: string | null,
/**
 * The report's summary, or why the code was put aside.
 */
summary: string, };

/**
 * Another way to read the text.
 */
export type Choice = {
/**
 * What its button says.
 */
label: string, reading: Reading, };

/**
 * What an accepted solution costs, by measurement.
 */
export type Cost = {
/**
 * Its time over that of the model answer in the same language.
 */
time_ratio: number,
/**
 * It is `None` if the measurement does not show it.
 */
space: Space | null,
/**
 * Both, in a sentence or two.
 */
summary: string,
/**
 * What to try next, if anything.
 */
next: string | null, };

/**
 * What is stored for a language.
 */
export type Draft = {
/**
 * The code, or nothing before the first save.
 */
text: string | null, };

/**
 * A grid, to be solved or as it was made.
 */
export type Dungeon = {
/**
 * Its rows.
 */
grid: Array<Array<number>>, };

/**
 * How a task ended.
 */
export type End = {
/**
 * Its exit status.
 */
status: number,
/**
 * Whether it was refused memory.
 */
is_out_of_memory: boolean, };

/**
 * A line that is wrong, and what mends it.
 */
export type Fix = {
/**
 * From 1. In a notebook it is a line of `cell`.
 */
line: number,
/**
 * The notebook's cell, from 1.
 */
cell: number | null,
/**
 * What to look at. A line with two slips has both of their hints.
 */
hint: string,
/**
 * The line as it is.
 */
code: string,
/**
 * The line as mended, with its indentation.
 */
fix: string, };

/**
 * The form of an explanation.
 */
export type Format = "json" | "html" | "svg";

/**
 * A request for a random dungeon.
 */
export type Generate = { rows: number, columns: number, style: string, seed: number, };

/**
 * How a solution did on one group of tests.
 */
export type GroupResult = {
/**
 * The group's name.
 */
name: string,
/**
 * How many grids it has.
 */
tests: number,
/**
 * `None` if the run ended before the group did.
 */
verdict: Verdict | null, };

/**
 * What a task has done since it was last asked.
 */
export type Heard = {
/**
 * What it has written, in order.
 */
outputs: Array<Output>,
/**
 * The milliseconds since it started.
 */
time: number,
/**
 * How it ended, if it has.
 */
end: End | null, };

/**
 * One slip, on one line or on several.
 */
export type Hint = {
/**
 * Its lines in words, such as "Lines 5, 6 and 8".
 */
place: string,
/**
 * What to look at.
 */
hint: string, };

/**
 * A language, as a backend has it.
 */
export type Language = { name: string, title: string,
/**
 * The name of its draft, such as `solution.py`.
 */
file: string, extensions: Array<string>, starter: string, model_answer: string, is_compiled: boolean,
/**
 * Where its draft is kept.
 */
path: string,
/**
 * Why it cannot be run here.
 */
missing: string | null, };

/**
 * Something that a task wrote.
 */
export type Output = {
/**
 * Where it was written.
 */
stream: Stream,
/**
 * What was written.
 */
text: string,
/**
 * When it was written, in milliseconds since the task started.
 */
time: number, };

/**
 * A request to read text.
 */
export type Paste = { text: string, reading: Reading, };

/**
 * The first grid of the text.
 */
export type Pasted = { grid: Array<Array<number>>,
/**
 * Anything that was doubtful or left out.
 */
notes: Array<string>, choices: Array<Choice>, };

/**
 * What the judge is doing.
 */
export type Progress = { "stage": "building" } | { "stage": "testing",
/**
 * How many it has passed.
 */
done: number,
/**
 * How many there are.
 */
total: number, } | { "stage": "shrinking" } | { "stage": "diagnosing" } | { "stage": "searching" } | { "stage": "measuring" };

/**
 * A request for an explanation.
 */
export type Question = { grid: Array<Array<number>>, method: string, format: Format, };

/**
 * What the user has settled about how text is read. The rest is told from the text.
 */
export type Reading = { format?: string | null, delimiter?: string | null, decimal?: string | null, header?: boolean | null, labels?: boolean | null, blank?: number | null, };

/**
 * Why a request is refused.
 */
export type Refusal = {
/**
 * The reason, in lower case and with no full stop.
 */
error: string,
/**
 * The line and the column of pasted text that it is about, from 1.
 */
place: [number, number] | null,
/**
 * Other ways to read that text.
 */
choices: Array<Choice>, };

/**
 * A verdict, and everything that explains it.
 *
 * Its strings may hold the solution's own text, unescaped.
 */
export type Report = {
/**
 * The solution's name.
 */
file: string,
/**
 * Its language's name, unless it is a command.
 */
language: string | null,
/**
 * How it did.
 */
verdict: Verdict,
/**
 * What happened, in a sentence.
 */
summary: string,
/**
 * The grid that it failed on, or the one that it was asked about.
 */
grid: Array<Array<number>> | null,
/**
 * The true answer to that grid.
 */
expected: number | null,
/**
 * Its own answer.
 */
got: Answer | null,
/**
 * The best route's moves.
 */
route: string | null,
/**
 * Why the true answer is true, in a sentence or two.
 */
proof: string | null,
/**
 * How far the grid was shrunk, if it was tried.
 */
shrunk: Shrunk | null,
/**
 * The name of the known mistake that it behaves like.
 */
mistake: string | null,
/**
 * That name, and those of any other known mistakes that it has.
 */
mistakes: Array<string>,
/**
 * `mistake`, as a sentence or two.
 */
diagnosis: string | null,
/**
 * What is true of all its answers, if no slip and no known mistake is found.
 */
pattern: string | null,
/**
 * Whether nearly all its answers are numbers that depend on the size of the grid alone.
 */
ignores_rooms: boolean,
/**
 * The lines that are wrong, if the coach found them.
 */
slip: Slip | null,
/**
 * Its table for `grid` beside the true one, if the coach recognised it.
 */
table: Table | null,
/**
 * What it costs, if it is accepted and the coach measured it.
 */
cost: Cost | null,
/**
 * The hint in full, which may name things in the solution. In JSON it is called `hint`.
 */
hint: string | null,
/**
 * A compile error or a crash in one line, such as "Index out of range at solution.cpp:9".
 */
cause: string | null,
/**
 * The line that `cause` names, from 1. In a notebook it is a line of `cell`.
 */
line: number | null,
/**
 * The notebook's cell that `cause` names, from 1.
 */
cell: number | null,
/**
 * What the site has and this machine lacks. The verdict then says nothing of the solution.
 */
missing: string | null,
/**
 * Its standard output for that grid. The middle of a long one is left out.
 */
prints: string,
/**
 * Its standard error for that grid, or the compiler's messages, after a line with the `cause`.
 */
errors: string,
/**
 * How a slow solution's time grows.
 */
growth: Array<Timing>,
/**
 * Anything else worth knowing, in sentences.
 */
notes: Array<string>,
/**
 * How many tests it passed before any failed, if the tests were run. The smallest come first.
 */
passed: number | null,
/**
 * How each group of tests went.
 */
groups: Array<GroupResult>, };

/**
 * What a run tells the page. The last is a report or an error.
 */
export type RunEvent = { "download": {
/**
 * The bytes so far.
 */
done: number,
/**
 * The bytes in all.
 */
total: number, } } | { "progress": Progress } | { "verdict": Report } | { "report": Report } | { "error": string };

/**
 * A request to replace a draft.
 */
export type Save = {
/**
 * The new text.
 */
text: string,
/**
 * What the page last knew the draft to hold.
 */
base: string | null, };

/**
 * The languages, the styles of dungeon and the limits.
 */
export type Setup = { languages: Array<Language>,
/**
 * The styles' names.
 */
styles: Array<string>,
/**
 * What each of those means, in a sentence.
 */
style_notes: Array<string>,
/**
 * The most rows, and the most columns.
 */
max_side: number, max_source_bytes: number,
/**
 * Where the drafts are kept.
 */
folder: string,
/**
 * What starts the backend again as it is now, if the user has to.
 */
command: string | null, };

/**
 * How far a failing grid was shrunk.
 */
export type Shrunk = "smallest" | "minimal" | "out-of-time";

/**
 * The lines that keep a solution from being right. The mended solution has been tested.
 */
export type Slip = {
/**
 * The others, in order.
 */
also: Array<Fix>,
/**
 * The same, with one item a slip.
 */
hints: Array<Hint>,
/**
 * The mended solution's verdict: accepted, or over the time limit with no wrong answer.
 */
mended: Verdict,
/**
 * That, as a sentence.
 */
outcome: string,
/**
 * From 1. In a notebook it is a line of `cell`.
 */
line: number,
/**
 * The notebook's cell, from 1.
 */
cell: number | null,
/**
 * What to look at. A line with two slips has both of their hints.
 */
hint: string,
/**
 * The line as it is.
 */
code: string,
/**
 * The line as mended, with its indentation.
 */
fix: string, };

/**
 * A dungeon's answer.
 */
export type Solved = {
/**
 * The least starting health.
 */
health: number,
/**
 * The best route's moves, such as `RRDD`.
 */
route: string,
/**
 * Each room's need, row by row.
 */
needs: Array<number>, };

/**
 * How a solution's extra memory grows, on a grid of `m` by `n` rooms.
 */
export type Space = string;

/**
 * A request to start a task. One runs at a time.
 */
export type Start = {
/**
 * The task.
 */
task: Task,
/**
 * Tasks with the same number see each other's files.
 */
folder: number,
/**
 * The memory that it may have, with its runtime's own.
 */
memory_mib: number, };

/**
 * Where a task can write.
 */
export type Stream = "out" | "err" | "answers";

/**
 * A request to run code.
 */
export type Submission = { language: string, source: string,
/**
 * The only grid to run. With none, all the tests are run.
 */
grid: Array<Array<number>> | null,
/**
 * Whether the coach follows the verdict.
 */
coach: boolean, };

/**
 * The table that a solution built for the failing grid, and the true one.
 */
export type Table = {
/**
 * Its needs, with no border. `None` is a room that it has no number for.
 */
theirs: Array<Array<number | null>>,
/**
 * The true needs.
 */
needs: Array<Array<number>>,
/**
 * The row and the column of the wrong need that is nearest the last room.
 */
first: [number, number],
/**
 * Where `theirs` comes from and how it was read, such as "`dp`, with 1 added".
 */
origin: string,
/**
 * How the true need of that room is worked out, as a sentence.
 */
arithmetic: string, };

/**
 * A program to run, and the files to put beside it first.
 */
export type Task = {
/**
 * A tool's usual name, such as `cc`, or `solution` for the program that a compiler made.
 */
program: string,
/**
 * Its arguments.
 */
arguments: Array<string>,
/**
 * Its environment.
 */
variables: { [key in string]: string },
/**
 * The contents of its files, by their names.
 */
files: { [key in string]: string }, };

/**
 * How long a square grid took.
 */
export type Timing = {
/**
 * Its rows, and its columns.
 */
side: number,
/**
 * The time that it took, or that it was given.
 */
seconds: number,
/**
 * Whether it answered in that time.
 */
finished: boolean, };

/**
 * How a solution did.
 */
export type Verdict = "accepted" | "wrong-answer" | "time-limit" | "memory-limit" | "output-limit" | "runtime-error" | "compile-error";
