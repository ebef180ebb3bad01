// Plays haunt's page in headless Chromium, with real key and touch events. The files that it
// imports add their tests to the same browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import "./browser_controls.js";
import "./browser_failures.js";
import "./browser_recordings.js";
import "./browser_saves.js";
import "./browser_touch.js";
import "./browser_typing.js";
import { checkCanvas, open, PHONE, press, setHidden, stats, told, until, waitTicks } from "./pages.js";

const FOLDER = "build/web/haunt";
const [TITLE, CASTLE, PAUSE, SETTINGS] = [0, 1, 2, 3];

const recording = "build/web/haunt.flyrec";

async function startPlaying(page, start) {
  await until(page, `scene === ${TITLE} && ticks > 5`);
  await start();
  await until(page, `scene === ${CASTLE}`);
  await waitTicks(page, 30);
}

test("the whole page is under 200 KB", () => {
  const sizes = readdirSync(FOLDER).map((name) => statSync(join(FOLDER, name)).size);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 200_000, `${total} bytes`);
});

test("the game's own text names a button and no key, so it is true on a phone", () => {
  const module = gunzipSync(readFileSync(join(FOLDER, "game.wasm.gz"))).toString("latin1");
  assert.ok(module.includes("(A) shoots"));
  assert.equal(module.match(/\b(Arrows|Space)\b/)?.[0], undefined);
});

test("keys play it, and the first of them starts the sound", async (t) => {
  const prepare = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.call(this, when);
    };
  };
  const page = await open(t, { prepare });
  await waitTicks(page, 5);
  const title = await checkCanvas(page);
  assert.equal(await page.evaluate(() => window.heard), undefined);
  await startPlaying(page, () => page.keyboard.press("Enter"));
  await page.keyboard.down("ArrowLeft");
  await until(page, "held[0] === 'left'");
  await waitTicks(page, 20);
  assert.notEqual(await checkCanvas(page), title);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await until(page, "held.length === 0");
  await page.waitForFunction(() => window.heard);
  await page.screenshot({ path: "build/web/desktop.png" });
});

test("it fits a phone, where touches play it", async (t) => {
  const page = await open(t, { device: PHONE });
  const touch = await page.context().newCDPSession(page);
  await startPlaying(page, () => page.tap("canvas", { position: { x: 20, y: 20 } }));
  for (const part of ["canvas", "#cross", "[data-button=a]", "[data-button=start]"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 390 && y + height <= 760 && height >= 32, part);
  }
  const cross = await page.locator("#cross").boundingBox();
  const fire = await page.locator("[data-button=a]").boundingBox();
  const touchPoints = [
    { x: cross.x + cross.width - 8, y: cross.y + cross.height / 2, id: 0 },
    { x: fire.x + 20, y: fire.y + 20, id: 1 },
  ];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await until(page, "held.join() === 'right,a'");
  await page.screenshot({ path: "build/web/phone.png" });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await until(page, "held.length === 0");
  await checkCanvas(page);
});

test("a game pad holds buttons until it is unplugged", async (t) => {
  const prepare = () => {
    window.pads = [{ index: 0, axes: [0, -1], buttons: [{ pressed: false }, { pressed: true }] }];
    navigator.getGamepads = () => window.pads;
  };
  const page = await open(t, { prepare });
  await until(page, "held.join() === 'up,b'");
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: window.pads.pop() })),
  );
  await until(page, "held.length === 0");
});

test("time stands still while the tab is hidden", async (t) => {
  const page = await open(t);
  await waitTicks(page, 5);
  const hidden = await page.evaluate(setHidden, true);
  await page.waitForTimeout(500);
  assert.equal((await page.evaluate(setHidden, false)).frames, hidden.frames);
  await waitTicks(page, 5);
});

test("a setting is saved in the browser, and loaded from it", async (t) => {
  const page = await open(t);
  await startPlaying(page, () => page.keyboard.press("Enter"));
  await press(page, "Enter");
  await until(page, `scene === ${PAUSE}`);
  await press(page, "ArrowDown");
  await press(page, "KeyZ");
  await until(page, `scene === ${SETTINGS}`);
  await press(page, "ArrowLeft");
  await press(page, "KeyX");
  const key = "flywheel/Haunt/volumes";
  await page.waitForFunction((name) => localStorage.getItem(name)?.startsWith("FLYS"), key);
  await page.reload();
  await waitTicks(page, 1);
  assert.equal(await page.textContent("#message"), "");
  await page.evaluate((name) => localStorage.setItem(name, `${localStorage.getItem(name)}!`), key);
  const reported = page.waitForEvent("console", (line) => /volumes.*damaged/.test(line.text()));
  await page.reload();
  await reported;
});

test("a desktop's recording ends in the same state", async (t) => {
  const options = ["--headless", "--random-input", "5", "--ticks", "120", "--stats", "--record", recording];
  const desktop = JSON.parse(execFileSync("build/bin/haunt", options, { encoding: "utf8" }));
  const page = await open(t, { query: "replay=../haunt.flyrec" });
  await told(page, /has ended.*was checked: all 120 ticks/);
  assert.equal((await stats(page)).state_hash, desktop.state_hash);
  await checkCanvas(page);
});

test("a double click on Done does not land on what lies beneath it", async (t) => {
  const page = await open(t);
  const input = await page.context().newCDPSession(page);
  await startPlaying(page, () => page.keyboard.press("Enter"));
  await press(page, "Enter", "ArrowDown", "KeyZ");
  await until(page, `scene === ${SETTINGS}`);
  const box = await page.locator("canvas").boundingBox();
  const overDoneAndGiveUp = { x: box.x + box.width / 2, y: box.y + (box.height * 156) / 240, button: "left", clickCount: 1 };
  const start = Date.now() / 1000;
  const clickAt = (seconds) => Promise.all(["mousePressed", "mouseReleased"].map((type) =>
    input.send("Input.dispatchMouseEvent", { type, timestamp: start + seconds, ...overDoneAndGiveUp })));
  await Promise.all([clickAt(0), clickAt(0.1)]);
  await waitTicks(page, 60);
  assert.equal((await stats(page)).scene, PAUSE);
  await clickAt(1);
  await until(page, `scene === ${TITLE}`);
});
