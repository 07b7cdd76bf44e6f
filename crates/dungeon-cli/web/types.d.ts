// What the server in src/server/ sends. docs/judge.md says what a report's fields mean.

export type Rows = number[][];

export interface Language {
  name: string;
  title: string;
  file: string;
  path: string;
  starter: string;
  /** Why it cannot be run here. */
  missing: string | null;
}

export interface Setup {
  languages: Language[];
  styles: string[];
}

export interface Solved {
  health: number;
  route: string;
  /** Row by row. */
  needs: number[];
}

export type Progress =
  | { stage: "building" | "shrinking" | "diagnosing" }
  | { stage: "testing"; done: number; total: number };

export interface Report {
  verdict: string;
  summary: string;
  grid: Rows | null;
  expected: number | null;
  got: number | string | null;
  route: string | null;
  proof: string | null;
  diagnosis: string | null;
  hint: string | null;
  prints: string;
  errors: string;
  growth: { side: number; seconds: number; finished: boolean }[];
  notes: string[];
  groups: { name: string; tests: number; verdict: string | null }[];
}
