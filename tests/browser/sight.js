// Checks that the player shows everything that matters, at every step, without scrolling.

import assert from "node:assert/strict";
import { explain, LAPTOP, METHODS } from "./explain.js";
import { keys, paste, press, shows, start, tab } from "./practice.js";

/** Runs in the page. It presses Next to the end, and gives the first thing that is wrong. */
async function firstFault({ isWhole, leastFont }) {
  const player = document.querySelector(".player");
  const all = (selector) =>
    [...player.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const next = all("button").find((button) => button.textContent === "Next");
  const isInSight = (part) => {
    const own = part.getBoundingClientRect();
    const isIn = ({ left, top, right, bottom }) =>
      own.left >= left - 1 &&
      own.top >= top - 1 &&
      own.right <= right + 1 &&
      own.bottom <= bottom + 1;
    for (let box = part.parentElement; box !== player; box = box.parentElement)
      if (getComputedStyle(box).overflow !== "visible" && !isIn(box.getBoundingClientRect()))
        return false;
    return isIn(player.getBoundingClientRect()) && isIn(new DOMRect(0, 0, innerWidth, innerHeight));
  };
  const frame = () => new Promise(requestAnimationFrame);
  const places = () =>
    JSON.stringify(
      all(".scroller, .side ol, button, .quiz input").map((part) => part.getBoundingClientRect()),
    );
  const parts = [
    ".controls :is(button, select, input, .counter), .sentence, .arithmetic, .prompt, .feedback, .quiz input",
    ".ring, .read, .code [aria-current=step], .log [aria-current=step] > :first-child",
    ...(isWhole ? ["td"] : []),
  ].join();

  next.click();
  for (let settling = 0; settling < 4; settling++) await frame();
  const first = places();
  for (let steps = 1; ; steps++) {
    const where = player.querySelector(".counter").textContent;
    const hidden = all(parts).find((part) => !isInSight(part));
    if (hidden) return `${where}: ${hidden.outerHTML} is out of sight`;
    if (places() !== first) return `${where}: something has moved`;
    if (!player.matches(".quizzing") && all(".code [aria-current=step]").length === 0)
      return `${where}: no line is lit`;
    if (next.ariaDisabled === "true") break;
    next.click();
    if (steps % 16 === 0) await frame();
  }
  if (isWhole && player.querySelector(".scrolls")) return "a board scrolls";
  const size = (part) => Number.parseFloat(getComputedStyle(part).fontSize);
  const small = all("td, .code li, .sentence").find((part) => size(part) < leastFont);
  return small ? `${small.outerHTML} is only ${size(small)} px` : "";
}

export async function assertAllInSight(page, what, { isWhole = true, leastFont = 11 } = {}) {
  assert.equal(await page.evaluate(firstFault, { isWhole, leastFont }), "", what);
}

export async function assertSavedPageInSight(t, grid) {
  for (const method of METHODS) {
    const page = await explain(t, grid, ["--method", method], LAPTOP);
    await assertAllInSight(page, method);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await keys(page, "q");
    await assertAllInSight(page, `the quiz of ${method}`);
    await keys(page, "q", "Home", "p");
    await assertAllInSight(page, `${method}, presented`);
    await page.close();
  }
}

export async function assertReplayInSight(t, grid, { leastFont = 10, ...options } = {}) {
  const { page } = await start(t, { ...options, ...LAPTOP });
  await tab(page, "Dungeon");
  await paste(page, grid);
  await shows(page, ".view", new RegExp(`${JSON.parse(grid).at(-1)[1]}`));
  await tab(page, "Replay");
  for (const method of METHODS) {
    await page.getByRole("combobox", { name: "Method" }).selectOption(method);
    await shows(page, ".method figcaption", new RegExp(`^${method}`));
    await assertAllInSight(page, method, { leastFont });
    await press(page, "Quiz");
    await assertAllInSight(page, `the quiz of ${method}`, { leastFont: 9 });
  }
}
