// Solutions that crash, flood, hoard or recurse, on the static site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../harness.js";
import { host, report } from "../site.js";
import { CASES, programs } from "../site-programs.js";

for (const [title, browser] of CASES) {
  test(`each fault in ${title} gets its verdict, in ${browser}`, async (t) => {
    const { name, doing, line, crash, flood, hoard, recurse, deep } = programs(title);
    const site = await host();
    t.after(site.stop);
    const page = await open(t, site.url, { browser });
    const outcome = async (source) => {
      const { error, verdict, cause } = await report(page, name, source);
      return error ?? `${verdict}: ${cause}`;
    };
    assert.match(
      await outcome(doing(crash)),
      new RegExp(`^runtime-error: Index out of range at .*:${line}$`),
    );
    assert.match(await outcome(doing("1 +* ;")), new RegExp(`^compile-error: .*:${line}$`));
    assert.match(await outcome(doing(flood)), /^output-limit/);
    assert.match(await outcome(doing(hoard)), /^memory-limit/);
    assert.match(await outcome(doing(recurse)), /^runtime-error: .*[Rr]ecursion/);
    assert.match(await outcome(deep), /^accepted/);
  });
}
