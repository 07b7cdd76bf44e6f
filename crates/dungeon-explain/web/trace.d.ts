// The JSON that src/html.rs writes. The Rust types of the same names say what each field means.

export type Room = [row: number, column: number];
export type Kind = "rooms" | "needs" | "health";
export type Slot = number | "∞";

export interface RoomMap {
  rows: number;
  columns: number;
  block: [rows: number, columns: number];
  values: (number | null)[];
}

export interface Board {
  kind: Kind;
  caption: string;
  map: RoomMap;
  route: Room[];
  ring: Room | null;
}

export interface Section {
  heading: string;
  paragraphs: string[];
  boards: Board[];
}

export interface Point {
  room: Room;
  holds: number;
  health: number;
}

export interface Chart {
  start: number;
  length: number;
  points: Point[];
  lowest: Point;
}

export interface Attempt {
  verdict: string;
  other_grid: string | null;
  trap: Section;
}

export interface Cost {
  method: string;
  time: string;
  space: string;
  work: string;
  chosen: boolean;
}

export interface Question {
  prompt: string;
  answer: number;
  slips: [reply: number, explanation: string][];
  too_low: string;
  too_high: string;
}

export interface Entry {
  depth: number;
  text: string;
  result: string;
  known_at: number;
  stands_out: boolean;
  range: [low: number, guess: number, high: number] | null;
}

export interface Step {
  phase: number;
  lines: [first: number, last: number];
  sentence: string;
  arithmetic: string | null;
  room: Room | null;
  route: Room[];
  clears: boolean;
  reads: Room[];
  writes: [Room, Slot][];
  entry: Entry | null;
  question: Question | null;
}

export interface Replay {
  method: string;
  idea: string;
  code: string[];
  phases: string[];
  kind: Kind;
  caption: string;
  log: string | null;
  shape: [rows: number, columns: number];
  steps: Step[];
}

export interface Trace {
  title: string;
  headline: string;
  size: string;
  answer: Section;
  chart: Chart;
  proof: Section;
  forward_heading: string;
  forward_reason: string;
  forward: Attempt[];
  costs_heading: string;
  costs_legend: string;
  costs: Cost[];
  replay: Replay | null;
  omissions: string[];
}
