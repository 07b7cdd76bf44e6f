// A learner's work on the static site: drafts, links, no network, and a new version.

import assert from "node:assert/strict";
import {
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { assertUsable, eventually, folder, open } from "./harness.js";
import {
  append,
  choose,
  code,
  downloaded,
  finished,
  hasCode,
  hasRooms,
  inBothBrowsers,
  newTab,
  paste,
  press,
  RIGHT,
  SLIP,
  shows,
  tab,
  write,
} from "./practice.js";
import { host, SITE } from "./site.js";

async function start(t, options) {
  const site = await host();
  t.after(site.stop);
  const page = await open(t, site.url, options);
  page.on("dialog", (dialog) => dialog.accept());
  await page.locator(".slot > *").waitFor();
  return { site, page };
}

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the first view is small and usable, and no file is too large for GitHub Pages", async (t) => {
  const { site, page } = await start(t);
  await isKept(page);
  await assertUsable(page);
  const sizes = [...new Set(site.asked)].map((file) => gzipSync(readFileSync(file)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 1_500_000);
  for (const name of readdirSync(SITE, { recursive: true }))
    assert.ok(statSync(join(SITE, name)).size < 50 << 20, name);
  const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
  for (const name of [
    "@codemirror/view",
    "pyodide",
    "@yowasp/clang",
    "quickjs",
    "typescript",
    "serde",
  ])
    assert.ok(licences.includes(name), name);
});

inBothBrowsers("after one visit it works with no network", async (t, options) => {
  const { site, page } = await start(t, options);
  await write(page, SLIP);
  await press(page, "Run");
  await finished(page);
  await isKept(page);
  site.stop();
  await page.reload();
  await hasCode(page, SLIP);
  await write(page, RIGHT);
  await press(page, "Judge");
  await shows(page, ".result", /^Accepted/);
  await tab(page, "Replay");
  await shows(page, ".counter", "0 / 10");
  await choose(page, "C++");
  await press(page, "Run");
  await shows(page, ".result", /has not been downloaded yet/);
});

test("a new version takes the old one's place, and no text is lost", async (t) => {
  const { site, page } = await start(t);
  await isKept(page);
  const next = folder();
  cpSync(SITE, next, { recursive: true, filter: (path) => !path.endsWith("runtimes") });
  symlinkSync(join(SITE, "runtimes"), join(next, "runtimes"));
  const [old, version] = [
    readdirSync(SITE).find((name) => name.startsWith("app-")),
    "app-0123456789abcdef",
  ];
  renameSync(join(next, old), join(next, version));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(next, name)))
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, version));
  site.folder = next;

  const other = await newTab(page, site.url);
  const loaded = (page) => page.locator("script").getAttribute("src");
  assert.match(await loaded(other), new RegExp(version));
  await other.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await eventually(
    () =>
      other.evaluate(
        (version) =>
          caches.match(location.href, { cacheName: `${location.href} ${version}/` }).then(Boolean),
        version,
      ),
    true,
  );
  await other.waitForFunction(async () => !(await navigator.serviceWorker.ready).installing);
  await other.close();

  await choose(page, "JavaScript");
  await append(page, "// mine");
  await press(page, "Run");
  await shows(page, ".result", /^Wrong answer/);
  site.stop();
  await page.reload();
  assert.match(await loaded(page), new RegExp(version));
  await hasCode(page, /\/\/ mine$/);
});

test("two tabs share a draft, and all the work can be taken to another browser", async (t) => {
  const { site, page } = await start(t);
  await choose(page, "JavaScript");
  await append(page, "// first");
  await press(page, "Judge");
  await shows(page, ".result", /^Wrong answer/);
  const other = await newTab(page, site.url);
  await append(other, " second");
  await hasCode(page, /first second$/);
  await tab(page, "Attempts");
  const [name, text] = await downloaded(page, "Download all my work");

  const elsewhere = await open(t, site.url);
  await tab(elsewhere, "Attempts");
  const choosing = elsewhere.locator("[role=tabpanel] input[type=file]");
  const give = (text) =>
    choosing.setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  const file = { name, mimeType: "application/json", buffer: Buffer.from(text) };
  await elsewhere.locator(".editor-tools input[type=file]").setInputFiles(file);
  await shows(elsewhere, ".work > .notice", /open it under Attempts/);
  await give(text.replace('"verdict"', '"lost"'));
  await shows(elsewhere, "#panel-Attempts", /is not a whole dungeon-work.json/);
  await elsewhere.reload();
  await tab(elsewhere, "Attempts");
  await give(text.slice(0, -9));
  await shows(elsewhere, "#panel-Attempts", /is not a whole dungeon-work.json/);
  await give(text);
  await shows(elsewhere, ".attempts-list", /Wrong answer/);
  await choose(elsewhere, "JavaScript");
  await hasCode(elsewhere, /first second$/);
});

test("a full store is told, and the code can still be downloaded", async (t) => {
  const { page } = await start(t);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await append(page, "# mine");
  await shows(page, ".banner", /storage is full/);
  await shows(page, ".state", /Not saved/);
  assert.match((await downloaded(page, "Download"))[1], /# mine$/);
});

inBothBrowsers(
  "a link carries a dungeon and code, and overwrites and runs nothing",
  async (t, options) => {
    const { site, page } = await start(t, options);
    await tab(page, "Dungeon");
    await paste(page, "1 -2\n3 -4");
    await hasRooms(page, "1 -2 / 3 -4");
    await write(page, `${RIGHT}# <b>é`);
    await press(page, "Share");
    const link = page.getByLabel("The link");
    await eventually(() => link.inputValue(), /#shared=/);
    const short = await link.inputValue();
    await page.getByLabel("With my Python code").check();
    await eventually(async () => (await link.inputValue()).length > short.length, true);
    await assertUsable(page);

    const reader = await open(t, site.url, options);
    await append(reader, "# mine");
    const own = await code(reader);
    await reader.evaluate((link) => location.assign(link), await link.inputValue());
    await shows(reader, "dialog .cm-content", /# <b>é/);
    await press(reader, "Close");
    await hasRooms(reader, "1 -2 / 3 -4");
    await hasCode(reader, own);
    assert.equal(reader.url(), site.url);
    assert.ok(!site.asked.some((file) => file.endsWith(".bin")));
    await press(reader, "Undo");
    await hasRooms(reader, "-2 -3 3 / -5 -10 1 / 10 30 -5");

    const packed = (value) => `#shared=${deflateSync(JSON.stringify(value)).toString("base64url")}`;
    const faulty = [
      [short.slice(0, -3), /cut short/],
      [packed({ grid: [[1]], language: "python", code: 7 }), /damaged/],
      [
        packed({ grid: [[1]], language: "python", code: "x".repeat(9e6) }),
        /more than this page takes/,
      ],
      [packed({ grid: [Array(201).fill(0)] }), /200/],
      ["#dungeon=[[1,2],[3]]", /row/],
      ["#dungeon=[[1]]%20[[2]]", /How the link was read.*first/s],
    ];
    for (const [address, message] of faulty) {
      await reader.evaluate((address) => location.assign(address), address);
      await shows(reader, "dialog", message);
      await press(reader, "Close");
    }
    await hasRooms(await newTab(reader, `${site.url}#dungeon=[[-7,%208]]`), "-7 8");
  },
);
