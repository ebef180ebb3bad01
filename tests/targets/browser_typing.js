// A real keyboard in a text field.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, press, until, waitTicks } from "./pages.js";

const [WAITING, ASKING] = [0, 1];

test("keys type while a text field has the focus, and are buttons again afterwards", async (t) => {
  const page = await open(t, { game: "register" });
  await waitTicks(page, 1);
  await page.keyboard.down("z");
  await until(page, `scene === ${ASKING}`);
  await waitTicks(page, 3);
  await page.keyboard.down("z"); // it repeats
  await page.keyboard.up("z");
  await page.keyboard.type("Zx wasd-Ppq");
  await press(page, "Control+b", "Backspace");
  await page.screenshot({ path: "build/web/typing.png" });
  await press(page, "Enter");
  await until(page, `scene === ${WAITING}`);
  await waitTicks(page, 1);
  await press(page, "z", "Escape");
  await until(page, `scene === ${WAITING}`);
  await waitTicks(page, 1);
  assert.deepEqual(page.lines.join("\n").match(/(named|cancelled) .*/g), ["named [Zx wasd-Pp]", "cancelled []"]);
  await page.keyboard.press("p");
  assert.match(await page.innerText("#menu"), /Paused/);
});
