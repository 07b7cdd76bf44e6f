// Python, as Pyodide. It takes seconds to start, so its memory is copied once it has, and each task
// begins from that copy as if in a new process.

/** @import { Load } from "../web/runtime.js" */
import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { bytesTo, isStackOverflow, MemoryLimit, onOwnStack, serveAssets } from "./common.js";

/**
 * What the harness and most solutions import. With the `lru_cache` that is written in Python, and not
 * the one in C, a recursive call takes none of the browser's stack.
 */
const IMPORTS = `
import _functools, sys
del _functools._lru_cache_wrapper
sys.modules.pop("functools", None)
import bisect, collections, contextlib, copy, functools, heapq, itertools, json, linecache, math
import operator, os, re, runpy, sys, threading, traceback, tracemalloc, typing
`;
const NEWLINE = 10;
const FOLDER = "/work";
const MAIN = `
def leave(status):
    open("/failed", "w").close()
    raise SystemExit(status)

with open("/task.json") as file:
    task = json.load(file)
os.environ.update(task["variables"], DUNGEON_ANSWERS="/dev/answers")
os.chdir("${FOLDER}")
sys.path.insert(0, "${FOLDER}")
sys.dont_write_bytecode, sys.argv, os._exit = True, task["arguments"], leave
sys.stdout.reconfigure(line_buffering=False)
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
except SystemExit:
    pass
`;

/** @type {Load} */
export async function load(assets) {
  serveAssets(assets);
  const memory = new MemoryLimit();
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: await assets["pyodide-lock.json"].text(),
    createPyodideModule,
    jsglobals: Object.create(null),
    stdin: () => null,
    ...(assets.snapshot
      ? { _loadSnapshot: assets.snapshot.arrayBuffer() }
      : { _makeSnapshot: true }),
  });
  // Pyodide's own calls would declare it dead after an overflow of the stack.
  const { _module: engine, FS: files } = /** @type {any} */ (pyodide);
  const execute = (/** @type {string} */ code) =>
    onOwnStack(engine._PyRun_SimpleString)(engine.stringToNewUTF8(code));
  await execute(IMPORTS);
  const snapshot =
    assets.snapshot ?? new Blob([/** @type {BlobPart} */ (pyodide.makeMemorySnapshot())]);
  const [fresh, stack] = [engine.HEAPU8.slice(), engine.stackSave()];
  // Python's references to JavaScript's objects are in a table that the copy does not hold.
  const references = engine._hiwire_num_refs();
  let answer = (/** @type {number} */ _byte) => {};
  files.createDevice("/dev", "answers", null, (/** @type {number} */ byte) => answer(byte));
  files.mkdir(FOLDER);

  /** @param {string} folder */
  const empty = (folder) => {
    // The first two are `.` and `..`.
    for (const name of files.readdir(folder).slice(2)) {
      const path = `${folder}/${name}`;
      if (files.isDir(files.lstat(path).mode)) {
        empty(path);
        files.rmdir(path);
      } else files.unlink(path);
    }
  };
  const reset = () => {
    for (const stream of files.streams.slice(3)) if (stream) files.close(stream);
    files.chdir("/");
    for (const folder of [FOLDER, "/tmp"]) empty(folder);
    if (files.analyzePath("/failed").exists) files.unlink("/failed");
    engine.HEAPU8.set(fresh);
    engine.stackRestore(stack);
  };

  return {
    snapshot,
    async run(task, write) {
      for (const [name, contents] of Object.entries(task.files))
        files.writeFile(`${FOLDER}/${name}`, contents);
      files.writeFile("/task.json", JSON.stringify({ ...task, files: {} }));
      pyodide.setStdout({ write: bytesTo(write, "out") });
      pyodide.setStderr({ write: bytesTo(write, "err") });
      /** @type {number[]} */
      const line = [];
      const answers = bytesTo(write, "answers");
      answer = (byte) => {
        line.push(byte);
        if (byte === NEWLINE) answers(Uint8Array.from(line.splice(0)));
      };
      memory.set(task.memory_mib);
      try {
        const hasFailed = (await execute(MAIN)) !== 0 || files.analyzePath("/failed").exists;
        const isSpent =
          engine.HEAPU8.length > 4 * fresh.length || engine._hiwire_num_refs() !== references;
        return {
          status: Number(hasFailed),
          isOutOfMemory: hasFailed && memory.wasReached,
          isSpent,
        };
      } catch (error) {
        const isDeep = isStackOverflow(error);
        // Freeing a deep traceback can fill the stack too, after the harness has said its piece.
        if (!files.analyzePath("/failed").exists)
          write("err", isDeep ? "RecursionError: the browser's stack is full\n" : `${error}\n`);
        return { status: 1, isSpent: !isDeep };
      } finally {
        reset();
      }
    },
  };
}
