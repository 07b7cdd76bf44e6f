// Times an edit on the practice page, from the key's event to the frame that shows its answer.
// Every answer is checked. Run with `DUNGEON=target/release/dungeon node bench/page.js`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dungeon, folder, open, serve } from "../tests/browser/harness.js";
import { paste, press, room, tab, write } from "../tests/browser/practice.js";

const EDITS = 60;

/** Runs in the page. A message that is posted in a frame arrives after that frame is painted. */
function timeNextEdit() {
  window.timed = new Promise((resolve) => {
    const begin = ({ timeStamp }) => {
      const answer = document.querySelector(".answer h2");
      const observer = new MutationObserver(() => {
        if (!/\d/.test(answer.textContent)) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
      observer.observe(answer, { childList: true });
    };
    addEventListener("keydown", begin, { once: true, capture: true });
  });
}

for (const [side, isJudging] of [
  [20, false],
  [20, true],
  [200, false],
]) {
  test(`${side} x ${side}${isJudging ? ", while judging" : ""}`, async (t) => {
    const page = await open(t, (await serve(t, folder())).url);
    const grid = JSON.parse(
      dungeon(["gen", `--rows=${side}`, `--columns=${side}`, "--min=-12", "--max=2"]),
    );
    await tab(page, "Dungeon");
    await paste(page, JSON.stringify(grid));
    await page
      .getByText(`needs ${dungeon(["solve"], JSON.stringify(grid)).trim()} health`)
      .waitFor();
    await press(page, "Show the needs");
    await write(page, "def calculateMinimumHP(d):\n    while True: pass");

    // The window on a large grid starts at the first room. In a small one, the last room is the
    // one that every need depends on.
    const at = side > 20 ? 0 : side - 1;
    const input = await (await room(page, at, at)).elementHandle();
    const times = [];
    for (let edit = 0; edit < EDITS; edit++) {
      if (isJudging) await page.keyboard.press("Control+Enter");
      await input.selectText();
      await page.waitForTimeout(100);
      await page.evaluate(timeNextEdit);
      grid[at][at] = (edit * 7 + 3) % 10;
      await page.keyboard.press(`${grid[at][at]}`);
      times.push(await page.evaluate(() => window.timed));
      const health = dungeon(["solve"], JSON.stringify(grid)).trim();
      assert.equal(
        await page.locator(".answer h2").innerText(),
        `The knight needs ${health} health`,
      );
    }
    times.sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(share * EDITS)].toFixed(0));
    console.log(`| ${t.name} | ${median} | ${slow} |`);
  });
}
