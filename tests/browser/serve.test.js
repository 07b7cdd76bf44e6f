import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertUsable, dungeon, eventually, folder, open, room, serve } from "./harness.js";

const RIGHT = dungeon(["new", "python", "--solved", "-o", "-"]);
const WRONG = RIGHT.replace("max(1, ", "(").replace("return need[0]", "return max(1, need[0])");

async function start(t, options, env) {
  const drafts = join(folder(), "drafts");
  const server = await serve(t, drafts, 0, env);
  const page = await open(t, server.url, options);
  await eventually(() => editor(page).inputValue(), /calculateMinimumHP/);
  return { page, server, drafts, file: join(drafts, "solution.py") };
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const tab = (page, name) => page.getByRole("tab", { name }).click();
const editor = (page) => page.locator(".editor textarea:visible");
const shows = (page, selector, expected) =>
  eventually(() => page.locator(selector).first().innerText(), expected);
const holds = (file, text) => eventually(() => readFileSync(file, "utf8"), text);

async function paste(page, text) {
  await press(page, "Paste");
  await page.getByLabel("Text to read").fill(text);
  await press(page, "Read it");
}

test("from an edited grid and a wrong solution to an accepted one, and across a restart", async (t) => {
  const { page, server, drafts, file } = await start(t);
  assert.ok(!page.url().includes("token") && !existsSync(drafts));
  await tab(page, "Dungeon");
  await (await room(page, 2, 2)).fill("-9");
  await shows(page, ".answer", /needs 8 health\s+by the route DDRR/);

  await editor(page).fill(
    WRONG.replace("rows, columns =", "print('<b>', dungeon[-1]); rows, columns ="),
  );
  await press(page, "Run");
  await shows(page, ".result", /it answers 1\. The answer is 8\.[\s\S]*<b> \[10, 30, -9\]/);
  await editor(page).press("Control+Enter");
  await shows(page, ".result", /On \[\[-1,1\]\] it answers 1[\s\S]*one minus the best sum/);
  await assertUsable(page);

  await press(page, "Open it in the player");
  await eventually(() => page.locator(".player .tiles:not(.work) td").allInnerTexts(), ["-1", "1"]);
  await press(page, "End");
  await shows(page, ".arithmetic", "need(0, 0) = 2");
  await assertUsable(page);

  await editor(page).fill(RIGHT);
  await press(page, "Judge");
  await shows(page, ".verdict", "Accepted");
  await holds(file, RIGHT);
  await server.stop();
  const again = await open(t, (await serve(t, drafts)).url);
  await eventually(() => editor(again).inputValue(), RIGHT);
  assert.deepEqual(readdirSync(drafts), ["solution.py"]);
});

test("the problem has computed examples, and hints that open one at a time", async (t) => {
  const { page } = await start(t);
  assert.deepEqual(
    await page.locator(".example strong").allInnerTexts(),
    [7, 5, 1].map((n) => `The answer is ${n}.`),
  );
  await press(page, "Show hint 1 of 5");
  await press(page, "Show hint 2 of 5");
  assert.equal(await page.locator(".hints li").count(), 2);
  await page.getByText("The methods, and what they cost").click();
  await shows(page, ".problem .costs", /bisect\s+O\(mn log H\)\s+O\(n\)\s+Binary search/);
  await assertUsable(page);
  await page.getByRole("button", { name: "Play with it" }).nth(1).click();
  await shows(page, ".answer", /needs 5 health/);
});

test("a bad room is marked in place, and resizing, pasting and undoing lose nothing", async (t) => {
  const { page } = await start(t);
  await tab(page, "Dungeon");
  await room(page, 0, 0);
  for (const key of ["ArrowRight", "ArrowDown", "2", ".", "5", "Enter"])
    await page.keyboard.press(key);
  await shows(page, ".answer p", /Room \(1, 1\) holds “2\.5”/);
  assert.deepEqual(await page.locator("td[aria-invalid=true]").allInnerTexts(), ["2.5"]);
  await press(page, "Run");
  await shows(page, ".result", /Room \(1, 1\) holds/);
  await assertUsable(page);
  await (await room(page, 1, 1)).fill("−10");
  await shows(page, ".answer", /needs 7 health/);

  await page.getByLabel("Rows", { exact: true }).fill("1");
  await shows(page, ".answer", /needs 6 health/);
  await page.getByLabel("Rows", { exact: true }).fill("3");
  await shows(page, ".answer", /needs 7 health/);

  await paste(page, "1\t2\n3\toops");
  await shows(page, ".message", /^Line 2, column 3: `oops`/);
  await page.getByLabel("Text to read").fill("vec![vec![-4, 5, 2], vec![1, -4, 0]]");
  await press(page, "Read it");
  await shows(page, ".answer", /needs 5 health/);
  await page.getByLabel("Style of random dungeon").selectOption("corridor");
  await press(page, "Generate");
  await shows(page, ".answer", /needs 1 health/);
  await press(page, "Undo");
  await shows(page, ".answer", /needs 5 health/);
  await page.reload();
  await shows(page, ".answer", /needs 5 health/);
});

test("the knight can be walked, to his death or to the end", async (t) => {
  const { page } = await start(t);
  await tab(page, "Dungeon");
  await shows(page, ".answer", /needs 7/);
  await press(page, "Walk");
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(`Arrow${key}`);
    return (await page.locator(".walk p").innerText()).replace(/\s/g, " ");
  };
  assert.equal(await after("Down", "Down"), "He dies in room (1, 0): it leaves him 0.");
  assert.equal(await after("Up", "Right"), "He has 2 after room (0, 1). He can still get through.");
  assert.equal(await after("Right", "Right", "Down", "Down"), "He gets through, with 1 left.");
  await page.getByLabel("His health").fill("6");
  await press(page, "Walk");
  assert.match(await after(), /He has 4 .* no route will do/);
});

test("a 200 x 200 dungeon can be edited anywhere, and a larger one is refused", async (t) => {
  const { page } = await start(t);
  await tab(page, "Dungeon");
  await paste(page, dungeon(["gen", "--rows=200", "--columns=200", "--min=-1", "--max=-1"]));
  await shows(page, ".answer", /needs 400 health/);
  await room(page, 0, 5);
  for (const key of ["ArrowRight", "ArrowRight", "5", "0"]) await page.keyboard.press(key);
  await shows(page, ".answer", /needs 349 health/);
  assert.equal(await page.getByLabel("Room (0, 7)").inputValue(), "50");
  await page.locator(".maps .area").first().click();
  assert.match(
    await page.evaluate(() => document.activeElement.ariaLabel),
    /^Room \((99|100), (99|100)\)$/,
  );
  await paste(page, dungeon(["gen", "--rows=201", "--columns=2"]));
  await shows(page, ".message", /up to 200 rows and columns, and this is 201 x 2/);
});

test("any method replays, and the explanation can be saved", async (t) => {
  const { page } = await start(t);
  await tab(page, "Replay");
  await page.getByRole("combobox", { name: "Method" }).selectOption("memo");
  await shows(page, ".explanation h2", "Step by step: memo");
  for (const [format, start] of [
    ["HTML", /^<!DOCTYPE html>.*"method":"memo"/s],
    ["SVG", /^<svg.*needs 7 health/s],
  ]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, `Save as ${format}`),
    ]);
    assert.equal(download.suggestedFilename(), `dungeon.${format.toLowerCase()}`);
    assert.match(readFileSync(await download.path(), "utf8"), start);
  }
});

test("the editor indents, numbers and colours, and the browser undoes it", async (t) => {
  const { page } = await start(t);
  const area = editor(page);
  await area.fill("");
  await area.pressSequentially("if 1:\nx\ny");
  assert.equal(await area.inputValue(), "if 1:\n    x\n    y");
  assert.equal(await page.locator(".numbers").innerText(), "1\n2\n3");
  assert.deepEqual(await page.locator(".sheet span").allInnerTexts(), ["if", "1"]);
  await area.press("Control+a");
  await area.press("Tab");
  assert.equal(await area.inputValue(), "    if 1:\n        x\n        y");
  await area.press("Control+z");
  assert.equal(await area.inputValue(), "if 1:\n    x\n    y");
  await area.press("Control+a");
  await area.press("Shift+Tab");
  assert.equal(await area.inputValue(), "if 1:\nx\ny");
  await area.press("Escape");
  await page.keyboard.press("Tab");
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "TEXTAREA");
});

test("each language has its own draft, and one with no compiler says so", async (t) => {
  const { page, drafts, file } = await start(t, {}, { DUNGEON_GO: "no-such-go" });
  await editor(page).fill("# python");
  await page.getByLabel("Language").selectOption({ label: "Go (not installed)" });
  await shows(page, ".notice", /Cannot find the program `no-such-go`/);
  await editor(page).fill("// go");
  await press(page, "Judge");
  await shows(page, ".result", /install Go/);
  await holds(file, "# python");
  await holds(join(drafts, "solution.go"), "// go");
});

test("a change on disk or in another tab is picked up, and a clash is put to the user", async (t) => {
  const { page, server, file } = await start(t);
  await editor(page).fill("one");
  await holds(file, "one");
  writeFileSync(file, "two\r\n");
  await eventually(() => editor(page).inputValue(), "two\n");
  await editor(page).fill("two\nthree\n");
  await holds(file, "two\r\nthree\r\n");

  const other = await open(t, server.url);
  await eventually(() => editor(other).inputValue(), "two\nthree\n");
  await editor(other).fill("other tab");
  await eventually(() => editor(page).inputValue(), "other tab");
  await other.close();

  for (const [choice, winner] of [
    ["Mine", "mine 0"],
    ["The file's", "theirs 1"],
  ]) {
    const round = winner.at(-1);
    await page.route("**/api/drafts/*", (route) => route.abort());
    await editor(page).fill(`mine ${round}`);
    writeFileSync(file, `theirs ${round}`);
    await page.unroute("**/api/drafts/*");
    await page.locator(".conflict").waitFor();
    assert.equal(readFileSync(file, "utf8"), `theirs ${round}`);
    await assertUsable(page);
    await press(page, choice);
    await holds(file, winner);
    await shows(page, ".state", /Saved/);
    assert.equal(await editor(page).inputValue(), winner);
  }
  await editor(page).press("Control+z");
  assert.equal(await editor(page).inputValue(), "mine 1");
});

test("with the server gone the page says so, and keeps the text until it is back", async (t) => {
  const { page, server, drafts, file } = await start(t);
  await server.stop();
  await editor(page).fill("typed alone");
  await shows(page, ".banner", /not answering/);
  await shows(page, ".state", /Not saved/);
  const back = await serve(t, drafts, server.port);
  await shows(page, ".banner", /needs the server's token/);
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(back.url);
  await holds(file, "typed alone");
  assert.equal(await editor(page).inputValue(), "typed alone");
});

test("a run shows its progress, and cancelling it ends its process", async (t) => {
  const { page } = await start(t);
  const mark = join(folder(), "pid");
  const hang = `import os\n${RIGHT}`.replace(
    "return need[0]",
    `while rows == 8: open(${JSON.stringify(mark)}, "a").write(f"{os.getpid()} "); __import__("time").sleep(99)\n        return need[0]`,
  );
  await editor(page).fill(hang);
  await press(page, "Judge");
  await eventually(() => readFileSync(mark, "utf8"), /\d/);
  await shows(page, ".result", /Passed \d+ of \d+ tests/);
  await press(page, "Cancel");
  await shows(page, ".result", "Cancelled.");
  const id = Number.parseInt(readFileSync(mark, "utf8"), 10);
  await eventually(() => assert.throws(() => process.kill(id, 0)), undefined);
  await new Promise((resolve) => setTimeout(resolve, 500));
  assert.equal(readFileSync(mark, "utf8"), `${id} `, "the judge went on to another process");
});

for (const [look, options] of Object.entries({
  "a dark laptop": { viewport: { width: 1024, height: 640 }, colorScheme: "dark" },
  "a narrow window": { viewport: { width: 360, height: 740 } },
})) {
  test(`each tab is usable in ${look}`, async (t) => {
    const { page } = await start(t, { ...options, reducedMotion: "reduce" });
    for (const [name, ready] of [
      ["Problem", ".example"],
      ["Dungeon", ".view .route"],
      ["Replay", ".player"],
    ]) {
      await tab(page, name);
      await page.locator(ready).first().waitFor();
      await assertUsable(page);
      const overflow = (panel) => panel.scrollWidth - panel.clientWidth;
      assert.equal(await page.getByRole("tabpanel").evaluate(overflow), 0, name);
    }
  });
}
