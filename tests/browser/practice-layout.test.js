import assert from "node:assert/strict";
import { test } from "node:test";
import { assertUsable, dungeon, eventually } from "./harness.js";
import {
  assertInSight,
  button,
  finished,
  hasCode,
  holds,
  inBothBrowsers,
  keys,
  paste,
  press,
  RIGHT,
  SLIP,
  shows,
  start,
  tab,
  write,
} from "./practice.js";

const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };
const tap = (page, name) => button(page, name).tap();

inBothBrowsers("panes are resized by dragging and by keys, and stay so", async (t, options) => {
  const { page } = await start(t, options);
  const size = async (selector, side) =>
    Math.round((await page.locator(selector).boundingBox())[side]);
  await page.mouse.move(641, 300);
  await page.mouse.down();
  await page.mouse.move(401, 320, { steps: 3 });
  await page.mouse.up();
  await eventually(() => size(".study", "width"), 400);
  await page.getByRole("separator", { name: "Height of the editor" }).focus();
  await keys(page, "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp");
  await page.reload();
  assert.deepEqual([await size(".study", "width"), await size(".work", "height")], [400, 450]);
});

test("on a phone, a solution is judged, mended and kept by touch", async (t) => {
  const { page, server, file } = await start(t, PHONE);
  await tap(page, "Code ↓");
  await write(page, SLIP);
  let runs = 0;
  page.on("request", (request) => request.url().endsWith("/judge") && runs++);
  const { x, y } = await button(page, "Judge").boundingBox();
  await Promise.all([0, 1].map(() => page.touchscreen.tap(x + 20, y + 10)));
  await finished(page);
  assert.equal(runs, 1);
  await assertInSight(page.locator(".verdict"));
  await assertUsable(page);
  await tap(page, "Show the fix");
  await tap(page, "Apply the fix");
  await holds(file, RIGHT);
  await tap(page, "Comment in the code");
  await hasCode(page, /# dp\[i\]/);
  await tap(page, "Undo in the code");
  await hasCode(page, RIGHT);
  await tap(page, "Open it in the player");
  await assertInSight(page.locator(".player .play"));

  await server.stop();
  await tap(page, "Indent in the code");
  await shows(page, ".state", /Not saved/);
  await assertInSight(page.locator(".banner"));
  const state = page.locator(".state");
  assert.ok(await state.evaluate((it) => it.scrollHeight <= it.clientHeight + 1));
});

test("a result is hidden while the quiz is in sight", async (t) => {
  const { page } = await start(t);
  await press(page, "Judge");
  await finished(page);
  await tab(page, "Replay");
  await press(page, "Quiz");
  await page.locator(".verdict").waitFor({ state: "hidden" });
  await tab(page, "Problem");
  await page.locator(".verdict").waitFor();
});

test("on a phone, code that is put in the editor comes into sight", async (t) => {
  const { page } = await start(t, PHONE);
  await tap(page, "Show the model answer");
  await tap(page, "Put it in the editor");
  await assertInSight(page.locator(".slot .cm-lineNumbers").getByText("3", { exact: true }));
});

test("on a phone, the knight is walked with buttons, and a tap on a map opens its room", async (t) => {
  const { page } = await start(t, PHONE);
  await tap(page, "Play with it");
  await shows(page, ".walk p", /with the buttons/);
  for (const name of ["Walk", "Right →", "Right →", "Down ↓", "Down ↓"]) await tap(page, name);
  await shows(page, ".walk p", /gets through/);
  await paste(page, dungeon(["gen", "--rows=40", "--columns=40"]));
  const map = page.locator(".maps .area");
  await map.waitFor();
  await shows(page, ".answer", /needs \d/);
  const { width, height } = await map.boundingBox();
  await map.tap({ position: { x: (width * 30.5) / 40, y: (height * 10.5) / 40 } });
  await eventually(() => page.evaluate(() => document.activeElement.ariaLabel), "Room (10, 30)");
});

for (const [look, options] of Object.entries({
  "a dark laptop": { viewport: { width: 1024, height: 640 }, colorScheme: "dark" },
  "a narrow window": { viewport: { width: 340, height: 740 } },
})) {
  test(`each tab, a result and the search panel are usable in ${look}`, async (t) => {
    const { page } = await start(t, { ...options, reducedMotion: "reduce" });
    await write(page, SLIP);
    await keys(page, "Control+f");
    await press(page, "Judge");
    await finished(page);
    for (const [name, ready] of Object.entries({
      Problem: ".example",
      Dungeon: ".view .route",
      Replay: ".player",
      Attempts: ".attempts-list li",
    })) {
      await tab(page, name);
      await page.locator(ready).first().waitFor();
      await assertUsable(page);
      const overflow = (panel) => panel.scrollWidth - panel.clientWidth;
      assert.equal(await page.getByRole("tabpanel").evaluate(overflow), 0, name);
    }
    await press(page, "Keys");
    await assertUsable(page);
  });
}
