// A worker in which a runtime does one job after another. It is started from a `data:` address, so it
// has an origin of its own, and can import nothing.

/** @import { Output, Stream } from "../../dungeon-practice/web/messages.js" */
/** @import { Job, Load } from "./runtime.js" */

/** A grid's first prints are sent at once, since it may then hang. A flood is sent in batches. */
const PROMPT_WRITES = 200;
const BATCH_MILLISECONDS = 10;
/** What a harness prints on both streams to keep one grid's prints apart from the next one's. */
const NEXT_GRID = "\x1e";

const send = postMessage.bind(self);
/** @type {Awaited<ReturnType<Load>>} */
let runtime;

/** @param {Record<string, Blob>} assets The script is first. */
async function load(assets) {
  const script = await Object.values(assets)[0].text();
  runtime = await new Function(`${script}; return runtime`)().load(assets);
  send({ snapshot: runtime.snapshot });
}

/** @param {Job} job */
async function run(job) {
  /** @type {Output[]} */
  const outputs = [];
  let [writes, sent] = [0, 0];
  const began = performance.now();
  /** @type {(stream: Stream, text: string) => void} */
  const write = (stream, text) => {
    const [time, last] = [performance.now() - began, outputs.at(-1)];
    if (last?.stream === stream) last.text += text;
    else outputs.push({ stream, text, time });
    writes = stream === "answers" ? 0 : writes + 1;
    const isDue = writes < PROMPT_WRITES || time - sent > BATCH_MILLISECONDS;
    // The same mark follows at once on the other stream.
    if (!isDue || (stream === "out" && text === NEXT_GRID)) return;
    sent = time;
    send({ outputs: outputs.splice(0) });
  };
  const outcome = await runtime.run(job, write);
  send({ outputs, outcome });
}

addEventListener("message", ({ data }) => {
  const work = "assets" in data ? load(data.assets) : run(data.job);
  work.catch((error) => send({ failure: `${error}` }));
});
