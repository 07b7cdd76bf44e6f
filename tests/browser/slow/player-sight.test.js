// Every step of every method, on the largest grids that have to be wholly in sight.

import { test } from "node:test";
import { generated, WIDE } from "../explain.js";
import { inBothBrowsers } from "../practice.js";
import { assertReplayInSight, assertSavedPageInSight } from "../sight.js";

const DEMONS = generated(8, 12, "--min=-9999", "--max=-5000");

inBothBrowsers("8 x 12 is in sight in the Replay tab", (t, options) =>
  assertReplayInSight(t, WIDE, options),
);

test("needs of six digits are in sight on the saved page and in the Replay tab", async (t) => {
  await assertSavedPageInSight(t, DEMONS);
  await assertReplayInSight(t, DEMONS, { leastFont: 9 });
});
