// What the Python package gives a notebook. PYTHON names an interpreter that has the package.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, open } from "./harness.js";

const CELLS = `
import dungeon_game
for grid in [[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]], [[-1] * 30] * 30]:
    print(dungeon_game.explain(grid)._repr_html_())`;

const skip = !process.env.PYTHON && "PYTHON is not set";

test("each cell's frame fits its own page, and plays", { skip }, async (t) => {
  const file = join(folder(), "notebook.html");
  const cells = execFileSync(process.env.PYTHON, ["-X", "utf8", "-c", CELLS]);
  writeFileSync(file, `<!DOCTYPE html><meta charset="utf-8">${cells}`);
  const page = await open(t, pathToFileURL(file).href);

  const frames = await page.locator("iframe").all();
  assert.equal(frames.length, 2);
  for (const element of frames) {
    await element.scrollIntoViewIfNeeded();
    const frame = await (await element.elementHandle()).contentFrame();
    await frame.waitForFunction(
      () => Math.abs(innerHeight - document.documentElement.offsetHeight) <= 2,
    );
    await assert.rejects(frame.evaluate(() => parent.document.title));
  }
  const first = frames[0].contentFrame();
  await first.getByRole("button", { name: "Next" }).click();
  await first.getByText("1 / 10").waitFor();
});
