// Saves that cannot be kept, and the player hearing of it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, choose, hostPage, open, press, told, waitTicks } from "./pages.js";

const KEY = "flywheel/Tally/score";
const storedScore = (page) => page.evaluate((key) => localStorage.getItem(key)?.charCodeAt(20), KEY);

test("a second tab does not overwrite a higher score unasked", async (t) => {
  const first = await open(t, { game: "tally" });
  const second = await open(t, { game: "tally", context: first.context() });
  await Promise.all([waitTicks(first, 1), waitTicks(second, 1)]);
  await press(first, "KeyZ", "KeyZ", "KeyZ");
  await told(second, /Another tab has saved "score"/);
  await press(second, "KeyZ");
  await told(second, /"score" is not saved, because another tab/);
  assert.equal(await storedScore(second), 3);
  assert.equal(await first.textContent("#message"), "");
  await choose(second, "Keep this one");
  assert.equal(await storedScore(second), 1);
  await press(second, "KeyZ");
  assert.equal(await storedScore(second), 2);
});

test("the player is told when storage is damaged, full or blocked", async (t) => {
  const page = await open(t, { game: "tally" });
  await page.evaluate((key) => localStorage.setItem(key, "scribble"), KEY);
  await page.reload();
  await told(page, /"score" is damaged/);
  await choose(page, "Close");
  await press(page, "KeyZ");
  await told(page, /"score" is damaged/);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), "scribble");
  await choose(page, "Erase it");

  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(count, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, "KeyZ");
  await told(page, /storage is full/);
  await page.evaluate(() => localStorage.clear());
  await press(page, "KeyZ");
  assert.deepEqual([await storedScore(page), await page.textContent("#message")], [3, ""]);

  // A sandbox without allow-same-origin has no storage.
  await page.goto(addressOf(hostPage('<iframe sandbox="allow-scripts" src="/tally/"></iframe>')));
  await told(page.frames()[1], /blocks storage/);
  await waitTicks(page.frames()[1], 3);
});
