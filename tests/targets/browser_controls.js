// The keyboard and game pads, on a page of its own and in another site's frame.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, choose, hostPage, open, stats, ticksInTenFrames, told, until, waitTicks } from "./pages.js";

const CASTLE = 1; // where a click on the title leads

function pretendPad() {
  window.pad = { index: 0, id: "pretend", mapping: "standard", axes: [0, 0, 0, 0], buttons: [] };
  navigator.getGamepads = () => [null, window.pad];
}

// Changes the pad, and lets the page poll it.
async function setPad(page, { pressed = [], ...rest }) {
  const buttons = Array.from({ length: 16 }, (_, number) => ({ pressed: pressed.includes(number) }));
  await page.evaluate((change) => Object.assign(window.pad, change), { buttons, ...rest });
  await ticksInTenFrames(page);
}

test("the page names the controls of the device in hand, and Escape and P pause", async (t) => {
  const page = await open(t, { prepare: pretendPad });
  await waitTicks(page, 1);
  assert.match(await page.innerText("#legend"), /Arrows or WASD Move\s+Z or Space \(A\)\s+Enter Start\s+Esc or P Pause/);
  for (const key of ["Escape", "KeyP"]) {
    await page.keyboard.press(key);
    assert.equal(await ticksInTenFrames(page), 0);
    assert.match(await page.innerText("#menu"), /Paused[^]*X \(B\)[^]*Tab or Right Shift Select/);
    await page.screenshot({ path: "build/web/menu.png" });
    await page.keyboard.press(key);
    await waitTicks(page, 3);
  }
  await page.keyboard.press("Escape");
  await setPad(page, { pressed: [0] });
  await waitTicks(page, 3);
  assert.deepEqual((await stats(page)).held, [], "the press that resumes is not the game's");
  assert.match(await page.innerText("#legend"), /^D-pad or stick Move\s+Bottom button \(A\)\s+Start Start$/);
});

test("a right click beside the game opens no menu, which would swallow a key's release", async (t) => {
  const page = await open(t, { game: "tally" });
  await waitTicks(page, 1);
  await page.evaluate(() => addEventListener("contextmenu", (event) => (window.opened = !event.defaultPrevented)));
  await page.mouse.click(5, 300, { button: "right" });
  assert.equal(await page.evaluate(() => window.opened), false);

  await page.keyboard.down("ArrowLeft");
  await until(page, "held[0] === 'left'");
  await page.keyboard.press("Meta");
  await until(page, "held.length === 0");

  await page.keyboard.down("Tab"); // outside a frame, it is the game's
  await until(page, "held[0] === 'select'");
});

test("in a frame it takes the keys at once, lets Tab leave, and pauses without the focus or pads", async (t) => {
  const path = hostPage(`<body style="height: 3000px">
    <iframe src="${addressOf("/haunt/", "localhost")}" width="480" height="480" allow="gamepad 'none'"></iframe><input>`);
  const page = await open(t, { path });
  const frame = page.frames()[1];
  await waitTicks(frame, 3);
  // Another site's frame may have no storage, and the notice of that would take a Tab of its own.
  await frame.locator(".close").evaluateAll((buttons) => buttons.forEach((button) => button.click()));
  await page.keyboard.down("ArrowDown");
  await until(frame, "held[0] === 'down'");
  await page.keyboard.up("ArrowDown");

  await page.keyboard.press("Escape");
  await frame.getByText("This site does not allow game pads").waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Escape");

  await page.keyboard.press("Tab");
  await page.waitForFunction(() => document.activeElement.tagName === "INPUT");
  await frame.getByText("Click or tap to play").waitFor();
  assert.equal(await ticksInTenFrames(frame), 0);
  await page.mouse.click(200, 200);
  await waitTicks(frame, 40);
  assert.notEqual((await stats(frame)).scene, CASTLE, "the click that resumes is not the game's");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a pad's press wakes the sound, in a session that a silent switch does not mute", async (t) => {
  const prepare = `(${pretendPad})();
    navigator.audioSession = { type: "auto" };
    window.AudioContext = class extends AudioContext {
      constructor(options) { super(options); window.sound = this; window.session = navigator.audioSession.type; }
    };`;
  const page = await open(t, { game: "tally", prepare });
  await waitTicks(page, 3);
  assert.equal(await page.evaluate(() => window.session), undefined);
  await setPad(page, { pressed: [1] });
  assert.equal(await page.evaluate(() => window.session), "playback");
  await page.waitForFunction(() => window.sound.state === "running");
  await page.keyboard.press("Escape");
  await choose(page, "Turn sound off");
  await choose(page, "Resume");
  await waitTicks(page, 10);
  assert.equal(await page.evaluate(() => window.sound.state), "suspended");
});

test("an unmapped pad holds nothing until the player has set it up", async (t) => {
  const HAT = { up: -1, upRight: -5 / 7, down: 1 / 7, rest: 9 / 7 };
  const axes = (stick, hat) => [stick, -1, hat]; // the second is a trigger at rest
  const page = await open(t, { game: "tally", prepare: `(${pretendPad})(); window.pad.mapping = "";` });
  await waitTicks(page, 1);
  await setPad(page, { pressed: [0, 9], axes: axes(1, HAT.rest) });
  await waitTicks(page, 3);
  assert.deepEqual((await stats(page)).held, []);

  await setPad(page, { axes: axes(0, HAT.rest) });
  await choose(page, "Set it up");
  const answersInTurn = { UP: { axes: axes(0, HAT.up) }, DOWN: { axes: axes(0, HAT.down) },
    LEFT: { axes: axes(-1, HAT.rest) }, RIGHT: { axes: axes(1, HAT.rest) }, A: { pressed: [7] } };
  for (const [name, change] of Object.entries(answersInTurn)) {
    await told(page, `press ${name}.`);
    await ticksInTenFrames(page);
    await setPad(page, change);
    await setPad(page, { axes: axes(0, HAT.rest) });
  }
  for (let left = 5; left > 0; left--) {
    await choose(page, "Skip");
  }
  await page.reload();
  await waitTicks(page, 1);
  await setPad(page, { pressed: [0, 7], axes: axes(-1, HAT.upRight) });
  await until(page, "held.join() === 'up,left,a'");
  assert.equal(await page.textContent("#message"), "");
});
