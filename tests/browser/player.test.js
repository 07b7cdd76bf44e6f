import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, explain, generated, LAPTOP, METHODS, PHONE, text, WIDE } from "./explain.js";
import { assertUsable, eventually } from "./harness.js";
import { append, hasCode, inBothBrowsers, keys, press, shows, start, tab } from "./practice.js";
import { assertAllInSight, assertReplayInSight, assertSavedPageInSight } from "./sight.js";

// slow/player-sight.test.js has more grids.
test("the saved page has everything in sight at every step of every method", async (t) => {
  for (const grid of [CLASSIC, WIDE]) await assertSavedPageInSight(t, grid);
});

test("so has the Replay tab", (t) => assertReplayInSight(t, CLASSIC));

test("a larger board, or a smaller screen, follows the current room", async (t) => {
  const cases = [
    [generated(25, 25), "table", LAPTOP],
    [generated(1, 50), "rolling", LAPTOP],
    [generated(50, 2), "memo", LAPTOP],
    ...METHODS.flatMap((method) => [CLASSIC, WIDE].map((grid) => [grid, method, PHONE])),
  ];
  for (const [grid, method, options] of cases) {
    const page = await explain(t, grid, ["--method", method], options);
    await assertAllInSight(page, `${method} on ${grid.slice(0, 20)}`, {
      isWhole: grid === CLASSIC,
    });
    await page.close();
  }
});

test("presenting fills the screen in large type, and obeys a clicker", async (t) => {
  const page = await explain(t, CLASSIC, [], { viewport: { width: 1920, height: 1080 } });
  await press(page, "Present");
  await page.waitForFunction(() => document.fullscreenElement);
  assert.deepEqual(await page.locator(".player").boundingBox(), {
    x: 0,
    y: 0,
    width: 1920,
    height: 1080,
  });
  await keys(page, "PageDown", "PageDown", "PageDown", "PageUp");
  assert.equal(await text(page, ".counter"), "2 / 10");
  await assertAllInSight(page, "presented", { leastFont: 28 });
  await assertUsable(page);
  await keys(page, "Home", "Q", "PageDown");
  assert.match(await text(page, ".feedback"), /^It is 6/);
  await keys(page, "Escape");
  await page.locator(".presenting").waitFor({ state: "detached" });
});

inBothBrowsers("the keys are the player's wherever the last click was", async (t, options) => {
  const { page } = await start(t, { ...options, ...LAPTOP });
  const isAt = (expected) => shows(page, ".counter", expected);
  await tab(page, "Replay");
  await isAt("0 / 10");
  await keys(page, "ArrowRight");
  await isAt("1 / 10");
  await page.getByRole("combobox", { name: "Method" }).focus();
  await page.getByRole("combobox", { name: "Method" }).selectOption("rolling");
  await isAt("0 / 11");
  await keys(page, "ArrowRight", "ArrowRight");
  await isAt("2 / 11");
  await press(page, "Start");
  await keys(page, "Space");
  await shows(page, ".play", "Pause");

  await tab(page, "Problem");
  await eventually(() => page.locator(".play").textContent(), "Play");
  const before = await page.locator(".counter").textContent();
  await keys(page, "ArrowRight", "End");
  await tab(page, "Replay");
  await append(page, "q p");
  await hasCode(page, /q p$/);
  await isAt(before);
});

test("one who comes by Tab keeps each control's own keys", async (t) => {
  const page = await explain(t, CLASSIC);
  await page.getByRole("button", { name: "Next" }).focus();
  await keys(page, "Tab", "Space");
  assert.equal(await text(page, ".counter"), "10 / 10");
  await keys(page, "ArrowLeft");
  assert.equal(await text(page, ".counter"), "9 / 10");
  await page.getByLabel("Speed").focus();
  await keys(page, "End");
  assert.equal(await page.getByLabel("Speed").inputValue(), "16");
});

test("a player that is off screen takes no keys", async (t) => {
  const page = await explain(t, CLASSIC, [], LAPTOP);
  await page.locator(".costs").scrollIntoViewIfNeeded();
  await keys(page, "ArrowRight", "q");
  assert.equal(await text(page, ".counter"), "0 / 10");
  assert.equal(await page.locator(".quizzing").count(), 0);
});
