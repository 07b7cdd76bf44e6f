// Judging on the static site. Each language's tests share a page, so that its tools start once.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, open } from "./harness.js";
import { choose, finished, hasCode, press, RIGHT, SLIP, shows, write } from "./practice.js";
import { host, report } from "./site.js";
import { CASES, programs } from "./site-programs.js";

const site = await host();
after(site.stop);

async function start(t, options) {
  const page = await open(t, site.url, options);
  await page.locator(".slot > *").waitFor();
  return page;
}

async function judge(page, source, expected) {
  await write(page, source);
  await press(page, "Judge");
  await finished(page);
  await shows(page, ".result", expected);
}

// slow/site-faults.test.js has the other verdicts.
for (const [title, browser] of CASES) {
  test(`right, wrong and hanging ${title} are told apart, in ${browser}`, async (t) => {
    const { model, doing, hang } = programs(title);
    const page = await start(t, { browser });
    await choose(page, title);
    await judge(page, model, /^Accepted.*model answer.*In a browser.*verdict may differ/s);
    await judge(
      page,
      model.replace("- dungeon[r][c]", "+ dungeon[r][c]"),
      /^Wrong answer.*Show the fix/s,
    );
    await judge(page, doing(hang), /^Time limit.*It printed\s+seen/s);
  });
}

test("a language is fetched when it is first run, with progress, and a run can be cancelled", async (t) => {
  site.asked.length = 0;
  const page = await start(t);
  const fetched = () => site.asked.filter((file) => file.endsWith(".bin")).length;
  assert.equal(fetched(), 0);
  await page.locator(".result").evaluate((result) => {
    window.said = "";
    const note = () => (said += result.textContent);
    new MutationObserver(note).observe(result, { childList: true, subtree: true });
  });
  await write(page, RIGHT.replace("return", "while m == 8: pass\n        return"));
  await press(page, "Judge");
  await shows(page, ".result", /^Passed [1-9]/);
  assert.match(
    await page.evaluate(() => said),
    /Downloading Python, only this once: \d\.\d of \d\.\d MB/,
  );
  await press(page, "Cancel");
  await shows(page, ".result", "Cancelled.");
  await eventually(
    () => page.workers().filter((worker) => worker.url().startsWith("data:")).length,
    0,
  );

  const before = fetched();
  await page.reload();
  await judge(page, SLIP, /^Wrong answer.*Line 9/s);
  assert.equal(fetched(), before);
});

test("a solution reaches neither the page's data nor the site, and leaves nothing for the next", async (t) => {
  const page = await start(t);
  const secret = `${site.url}licences.txt`;
  const tries = ["indexedDB.open('x')", "caches.keys", "localStorage.length", "document.title"];
  tries.push(
    `const request = new XMLHttpRequest(); request.open('GET', '${secret}', false); request.send()`,
  );
  const probe = `import builtins, os, pyodide_js
def calculateMinimumHP(grid):
    print(hasattr(builtins, "left"), pyodide_js.runPython.constructor("return origin")())
    builtins.left = 1
    for folder in ["left/over", "/tmp/left"]:
        os.makedirs(folder)
    for code in ${JSON.stringify(tries)}:
        try:
            pyodide_js.runPython.constructor(code)()
            print("reached", code)
        except Exception:
            pass
    return 0`;
  site.asked.length = 0;
  for (const _ of ["first", "second"]) {
    const { prints, verdict } = await report(page, "python", probe);
    assert.deepEqual([prints, verdict], ["False null\n", "wrong-answer"]);
  }
  assert.ok(!site.asked.some((file) => file.endsWith("licences.txt")));
});

test("what fails only in a browser is named", async (t) => {
  const page = await start(t);
  const summary = async (code) => {
    const source = `int calculateMinimumHP(vector<vector<int>> &d) {\nlong long wide = 0;\n${code}\n}`;
    return (await report(page, "cpp", source)).summary;
  };
  assert.match(await summary("long x = 0; return x;"), /`long` at solution.cpp:3 has only 32 bits/);
  assert.match(await summary("try {} catch (...) {} return 0;"), /solution.cpp:3 is no fault/);
  assert.doesNotMatch(await summary("return 0;"), /solution.cpp/);
});

test("Java, Go and Rust say that they need the command, and keep their drafts", async (t) => {
  const page = await start(t);
  for (const title of ["Java", "Go", "Rust"]) {
    await choose(page, title);
    await shows(page, ".notices", new RegExp(`${title} cannot run in a browser.*dungeon serve`));
  }
  await write(page, "fn mine() {}");
  await press(page, "Judge");
  await shows(page, ".result", /Rust cannot run in a browser/);
  await page.reload();
  await hasCode(page, "fn mine() {}");
});
