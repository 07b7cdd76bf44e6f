// What stands in for a program: a script that runs in a worker, with files of its own.

import type { Stream, Task } from "../../dungeon-practice/web/messages.js";

export type Files = Record<string, string | Uint8Array>;
export type Job = Omit<Task, "files"> & { files: Files; memory_mib: number };
export type Write = (stream: Stream, text: string) => void;

export interface Outcome {
  status: number;
  isOutOfMemory?: boolean;
  /** The files that it made. */
  files?: Files;
  /** Where a compiled program was when it crashed, the innermost call first. */
  addresses?: string[];
  /** Whether the worker is of no more use. */
  isSpent?: boolean;
}

/** What each script in ../runtimes exports. It is given the runtime's files, by their names. */
export type Load = (assets: Record<string, Blob>) => Promise<{
  run: (job: Job, write: Write) => Promise<Outcome>;
  /** A copy of its memory. The next worker is given it as a file, and so starts sooner. */
  snapshot?: Blob;
}>;

/** A file in the site's `runtimes/`, compressed with gzip. */
export interface Packed {
  file: string;
  bytes: number;
}

/** An entry of `runtimes.json`: a runtime's files by their names, the script first. */
export type Runtime = Record<string, Packed>;
