// The judge's sample solutions, on the site and with the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { BINARY, folder, open } from "../harness.js";
import { host, report } from "../site.js";

const LANGUAGES = {
  ".py": "python",
  ".js": "javascript",
  ".ts": "typescript",
  ".c": "c",
  ".cpp": "cpp",
};

function samples(file) {
  const path = `../../../crates/dungeon-judge/tests/judge/samples/${file}.txt`;
  const parts = readFileSync(new URL(path, import.meta.url), "utf8")
    .split("==== ")
    .slice(1);
  return parts.flatMap((part) => {
    const [, name, text] = /^(.*?)(?: \| [^\n]*)?\n(.*)/s.exec(part);
    // A line of the form `-- TEXT => WHAT IS TYPED FOR IT => …` is a version of the sample.
    const [source, ...edits] = text.split("\n-- ");
    const edited = edits.map((edit) => {
      const [before, after] = edit.replaceAll("\\n", "\n").split(" => ");
      return {
        name: `${name}: ${edit.trim()}`,
        source: `${source}\n`.replace(before, () => after),
      };
    });
    const all = edited.length > 0 ? edited : [{ name, source }];
    return all.map((sample) => ({ ...sample, extension: extname(name) }));
  });
}

function fromCommand(extension, source, isCoached) {
  const file = join(folder(), `solution${extension}`);
  writeFileSync(file, source);
  const flags = ["--json", ...(isCoached ? [] : ["--no-coach"])];
  return JSON.parse(spawnSync(BINARY, ["judge", file, ...flags], { encoding: "utf8" }).stdout);
}

const WHAT_COUNTS = {
  right: ({ verdict }) => verdict,
  mistakes: ({ verdict, mistake }) => `${verdict} ${mistake}`,
  // For these two, each tool names another line that is as good.
  errors: ({ verdict, line, cause }) =>
    `${verdict} at ${/^Missing `return`|`const`/.test(cause) || line}`,
  slips: ({ verdict, slip }) =>
    `${verdict} ${slip && [slip, ...slip.also].map(({ line }) => line)}`,
  tables: ({ table }) => JSON.stringify(table?.theirs),
  costs: ({ cost }) => `${cost?.space}`,
};

for (const [file, summary] of Object.entries(WHAT_COUNTS)) {
  test(`${file}.txt fares the same on the site`, async (t) => {
    const site = await host();
    t.after(site.stop);
    const page = await open(t, site.url);
    const isCoached = ["slips", "tables", "costs"].includes(file);
    const runnable = samples(file).filter(({ extension }) => extension in LANGUAGES);
    const differences = [];
    for (const { name, extension, source } of runnable) {
      const here = await report(page, LANGUAGES[extension], source, isCoached);
      const there = fromCommand(extension, source, isCoached);
      // Each report then says that its verdict is not about the solution.
      if (here.missing || there.missing) continue;
      if (summary(here) !== summary(there))
        differences.push(
          `${name}: ${summary(here)}, not ${summary(there)}. ${here.error ?? here.errors.slice(0, 300)}`,
        );
    }
    t.diagnostic(`${runnable.length} samples`);
    assert.ok(runnable.length > 0 && differences.length === 0, differences.join("\n"));
  });
}
