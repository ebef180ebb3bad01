// Phones: the layout, and fingers on and around the buttons.
import assert from "node:assert/strict";
import { test } from "node:test";

import { choose, open, PHONE, stats, ticksInTenFrames, waitTicks } from "./pages.js";

const boxOf = (page, selector) => page.locator(selector).boundingBox();
const overlap = (a, b) => a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;

async function middleOf(page, button, id) {
  const { x, y, width, height } = await boxOf(page, `[data-button=${button}]`);
  return { x: x + width / 2, y: y + height / 2, id };
}

test("on small screens the game is larger than its pad, and no key is named", async (t) => {
  const page = await open(t, { game: "tally", device: PHONE });
  await waitTicks(page, 1);
  for (const [width, height] of [[320, 480], [480, 320], [568, 260], [280, 650], [844, 390], [300, 300]]) {
    await page.setViewportSize({ width, height });
    await ticksInTenFrames(page);
    const game = await boxOf(page, "canvas");
    const parts = await Promise.all((await page.locator("[data-button], #pause").all()).map((each) => each.boundingBox()));
    const size = `${width}x${height}`;
    await page.screenshot({ path: `build/web/phone-${size}.png` });
    assert.ok(game.width >= 0.75 * Math.min(width, height), `${game.width} at ${size}`);
    for (const [index, box] of parts.entries()) {
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, size);
      assert.ok(box.height >= 32 && box.height < game.height / 2, size);
      assert.ok(!parts.slice(index + 1).some((other) => overlap(box, other)), size);
      assert.ok(width === 300 || !overlap(box, game), size);
    }
  }
  await page.tap("#pause");
  assert.equal(await ticksInTenFrames(page), 0);
  assert.doesNotMatch(await page.innerText("body"), /Space|Enter|Esc/);
  await choose(page, "Resume");
  await waitTicks(page, 1);
});

test("fingers count beside the game, share a button, and slide on to one", async (t) => {
  const page = await open(t, { game: "tally", device: PHONE });
  const input = await page.context().newCDPSession(page);
  const touch = async (type, ...touchPoints) => {
    await input.send("Input.dispatchTouchEvent", { type, touchPoints });
    await waitTicks(page, 4);
    return (await stats(page)).held.join();
  };
  await waitTicks(page, 1);
  const [a, b] = [await middleOf(page, "a", 0), await middleOf(page, "b", 0)];
  const second = { ...a, x: a.x + 8, id: 1 };
  assert.equal(await touch("touchStart", a, second), "a");
  assert.equal(await touch("touchEnd", second), "a");
  assert.equal(await touch("touchMove", b), "b");
  assert.equal(await touch("touchMove", { ...b, y: 300 }), "");
  await touch("touchEnd");

  assert.equal(await touch("touchStart", { ...a, y: 755 }), "");
  assert.equal(await touch("touchMove", a), "a");
  assert.equal(await touch("touchEnd"), "");

  const above = { x: PHONE.viewport.width / 2, y: 5 };
  await Promise.all([["touchStart", [above]], ["touchEnd", []]].map(([type, touchPoints]) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints })));
  await waitTicks(page, 4);
  assert.deepEqual(page.lines.filter((line) => line.startsWith("tap")), ["tap 120 0"]);
});
