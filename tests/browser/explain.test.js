import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertUsable, dungeon, folder, open } from "./harness.js";

const CLASSIC = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function explain(t, grid, args = [], options = {}) {
  const file = join(folder(), "page.html");
  dungeon(["explain", "-", "-o", file, ...args], grid);
  return open(t, pathToFileURL(file).href, options);
}

function generated(rows, columns, ...args) {
  return dungeon(["gen", `--rows=${rows}`, `--columns=${columns}`, ...args]);
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const text = (page, selector) => page.locator(selector).first().innerText();
const texts = (page, selector) => page.locator(selector).allInnerTexts();
const work = async (page) => (await texts(page, ".work td")).map((t) => t || ".").join(" ");

async function reply(page, answer) {
  await page.locator(".quiz input").fill(answer);
  await page.keyboard.press("Enter");
  return text(page, ".feedback");
}

// For each method on the classic grid: the work table after some steps, and its log at the end.
const RUNS = {
  table: { count: 10, 1: ". . . . . . . . 6", 5: ". . 2 . . 5 1 1 6", 10: "7 5 2 6 11 5 1 1 6" },
  sentinel: {
    count: 12,
    2: ". . . ∞ . . . ∞ . . . 1 ∞ ∞ 1 ∞",
    12: "7 5 2 ∞ 6 11 5 ∞ 1 1 6 1 ∞ ∞ 1 ∞",
  },
  rolling: { count: 11, 1: "∞ ∞ 1 ∞", 5: "1 1 5 ∞", 11: "7 5 2 ∞" },
  memo: {
    count: 23,
    5: ". . . . . . . . .",
    8: ". . 2 . . 5 . . 6",
    log: [13, /need\(1, 2\) = 5, memo hit/],
  },
  brute: {
    count: 8,
    2: "-2 -5 -2 . . -1 . . -6",
    7: "-2 . . -7 . . 3 33 28",
    log: [6, /DDRR needs 8/],
  },
  bisect: { count: 4, 2: "2 dies . dies . . . . .", log: [2, /5 to 7: 6 dies/] },
};

for (const [method, run] of Object.entries(RUNS)) {
  test(`${method} steps forwards and back`, async (t) => {
    const page = await explain(t, CLASSIC, ["--method", method]);
    const transcript = dungeon(["explain", CLASSIC, "--steps", "--method", method]).replace(
      /\s+/g,
      " ",
    );
    const seen = [await work(page)];
    for (let step = 1; step <= run.count; step++) {
      await press(page, "Next");
      seen.push(await work(page));
      assert.equal(await text(page, ".counter"), `${step} / ${run.count}`);
      assert.ok(transcript.includes(` ${step}. ${await text(page, ".caption p")}`));
      assert.notDeepEqual(await texts(page, ".code [aria-current=step]"), []);
      if (step in run) assert.equal(seen[step], run[step]);
    }
    assert.match(await text(page, ".arithmetic"), /= 7$/);
    assert.match(await text(page, ".code [aria-current=step]"), /^return/);
    const log = await texts(page, ".log li:visible");
    assert.equal(log.length, run.log?.[0] ?? 0);
    if (run.log) assert.match(log.join("\n"), run.log[1]);
    await assertUsable(page);
    for (let step = run.count - 1; step >= 0; step--) {
      await press(page, "Back");
      assert.equal(await work(page), seen[step]);
    }
    assert.deepEqual(await texts(page, ".log li:visible"), []);
  });
}

test("it plays at the chosen speed, pauses, and stops at the end", async (t) => {
  const page = await explain(t, CLASSIC);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const after = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return text(page, ".counter");
  };
  assert.equal(await after(5000), "0 / 10");
  await press(page, "Play");
  assert.equal(await after(3300), "3 / 10");
  await press(page, "Pause");
  assert.equal(await after(5000), "3 / 10");
  await page.getByLabel("Speed").selectOption("4");
  await press(page, "Play");
  assert.equal(await after(1300), "7 / 10");
  assert.equal(await after(9000), "10 / 10");
  assert.equal(await text(page, ".play"), "Play");
});

test("the keys, the slider and the phases move it", async (t) => {
  const page = await explain(t, CLASSIC);
  const after = async (key) => {
    await page.keyboard.press(key);
    return text(page, ".counter");
  };
  assert.equal(await after("ArrowRight"), "1 / 10");
  await page.getByRole("slider").fill("4");
  assert.equal(await after("ArrowRight"), "5 / 10");
  await press(page, "The rest");
  assert.equal(
    await text(page, ".arithmetic"),
    "need(1, 1) = max(1, min(5, 1) - (-10)) = max(1, 11) = 11",
  );
  assert.deepEqual(await texts(page, ".work .read"), ["5", "1"]);
  assert.equal(await after("ArrowLeft"), "5 / 10");
  assert.equal(await after("End"), "10 / 10");
  assert.equal(await after("Home"), "0 / 10");
  await page.locator(".player").focus();
  assert.equal(await after("Space"), "1 / 10");
  assert.equal(await text(page, ".play"), "Pause");
});

test("a room shows its formula to the pointer and to the keyboard", async (t) => {
  const page = await explain(t, CLASSIC);
  const needs = page.locator("[data-kind=needs] td");
  assert.deepEqual(await texts(page, "[data-kind=needs] .route"), ["7", "5", "2", "5", "6"]);
  await needs.nth(4).hover();
  assert.equal(await text(page, ".readout"), "need(1, 1) = max(1, min(5, 1) - (-10)) = 11");
  await needs.first().focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight"])
    await page.keyboard.press(key);
  assert.equal(await text(page, ".readout"), "need(2, 1) = max(1, 6 - 30) = 1");
  assert.equal(await text(page, ".counter"), "0 / 10");
});

test("Q brings the quiz into sight from the top of the page", async (t) => {
  const page = await explain(t, CLASSIC, [], { viewport: { width: 1280, height: 500 } });
  await page.keyboard.press("q");
  const box = await page.locator(".quiz input").boundingBox();
  assert.ok(box.y >= 0 && box.y + box.height <= 500, `at ${box.y}`);
  assert.equal(await page.locator(".quiz input:focus").inputValue(), "");
});

test("the quiz explains each wrong reply and keeps the score", async (t) => {
  const page = await explain(t, CLASSIC);
  await press(page, "Quiz");
  assert.match(await text(page, ".quiz label"), /room \(2,\s2\)/);
  assert.equal(await work(page), ". . . . . . . . ?");
  const colour = (cell) => getComputedStyle(cell).color;
  assert.equal(
    await page.locator("[data-kind=needs] td").first().evaluate(colour),
    "rgba(0, 0, 0, 0)",
  );
  assert.equal(await reply(page, "six"), "Type a whole number.");
  assert.match(await reply(page, "5"), /^Not 5\. .*leaves him 0/);
  assert.match(await reply(page, "60"), /less will do/);
  assert.match(await reply(page, "6"), /^Right: 6\./);
  assert.match(await reply(page, "-24"), /arrives dead/);
  await assertUsable(page);
  await press(page, "Show me");
  for (const need of ["1", "5", "2"]) assert.match(await reply(page, need), /^Right/);
  assert.match(await reply(page, "15"), /the neighbour that needs 5/);
  for (const need of ["11", "6", "5", "7"]) assert.match(await reply(page, need), /^Right/);
  assert.match(await text(page, ".quiz .hint"), /No question is left. 6 of 9 right/);
  assert.equal(await work(page), RUNS.table[10]);
});

for (const [method, answers] of Object.entries({
  sentinel: [6, 1, 1, 5, 11, 6, 2, 5, 7],
  rolling: [6, 1, 1, 5, 11, 6, 2, 5, 7],
  memo: [6, 5, 2, 1, 11, 5, 1, 6, 7],
  brute: [7, 20, 16, 22, 18, 8],
  bisect: [0, 0],
})) {
  test(`the quiz goes through ${method}`, async (t) => {
    const page = await explain(t, CLASSIC, ["--method", method]);
    await press(page, "Quiz");
    for (const answer of answers) {
      assert.match(await reply(page, `${answer + 100}`), /^Not/);
      assert.match(await reply(page, `${answer}`), /^Right/);
    }
    assert.match(await text(page, ".quiz .hint"), new RegExp(`left. 0 of ${answers.length} right`));
  });
}

test("a large grid is a heat map that says what was left out", async (t) => {
  const grid = generated(200, 200, "--max=0");
  const page = await explain(t, grid);
  assert.match(await text(page, "aside"), /The steps of table are left out/);
  assert.equal(await page.locator(".player").count(), 0);
  await page.locator(".heat .area").first().focus();
  const formula = new RegExp(`^need\\(0, 0\\) = .* = ${dungeon(["solve"], grid).trim()}$`);
  assert.match(await text(page, ".readout"), formula);
});

test("a title stays text", async (t) => {
  const title = `</script></title><img src=x onerror="throw 1"><!-- & '`;
  const page = await explain(t, CLASSIC, ["--title", title]);
  assert.equal(await text(page, "header bdi"), title);
  assert.ok((await page.title()).startsWith(title));
  assert.equal(await page.locator("img").count(), 0);
});

test("the theme follows the system and the switch, and motion can be refused", async (t) => {
  const page = await explain(t, CLASSIC, [], { colorScheme: "dark", reducedMotion: "reduce" });
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((node, name) => getComputedStyle(node)[name], name);
  assert.equal(await style("body", "backgroundColor"), "rgb(21, 20, 28)");
  await press(page, "Dark");
  assert.equal(await style("body", "backgroundColor"), "rgb(255, 255, 255)");
  assert.equal(await style("td", "transitionDuration"), "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.notEqual(await style("td", "transitionDuration"), "0s");
});

test("without scripts it has the text", async (t) => {
  const page = await explain(t, CLASSIC, [], { javaScriptEnabled: false });
  assert.match(await text(page, "pre"), /Why 6 is not enough/);
});

const SHAPES = {
  "1 x 1": "[[-5]]",
  "1 x 12": generated(1, 12),
  "8 x 12": generated(8, 12, "--min=-9999", "--max=9999"),
  "2 x 2, extreme": "[[-2147483648,2147483647],[-2147483648,-2147483648]]",
  "200 x 200": generated(200, 200, "--max=100"),
};
for (const [shape, grid] of Object.entries(SHAPES)) {
  for (const [look, options] of Object.entries({ dark: { colorScheme: "dark" }, phone: PHONE })) {
    test(`${shape} is usable and unclipped: ${look}`, async (t) => {
      const page = await explain(t, grid, [], { ...options, reducedMotion: "reduce" });
      if (await page.locator(".player").count()) await press(page, "End");
      await assertUsable(page);
      const clipped = (cells) =>
        cells.flatMap((cell) => {
          const range = document.createRange();
          range.selectNodeContents(cell);
          const spare = cell.getBoundingClientRect().width - range.getBoundingClientRect().width;
          return spare < 2 ? [cell.textContent] : [];
        });
      assert.deepEqual(await page.locator(".tiles td").evaluateAll(clipped), []);
    });
  }
}
