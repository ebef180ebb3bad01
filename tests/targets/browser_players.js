// Several players at one page; and matches between pages and desktops, through the relay.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { promisify } from "node:util";

import { DEFAULT_LIMITS } from "../../ports/relay/rooms.js";
import { startRelay } from "../../ports/relay/server.js";
import { choose, open, setHidden, stats, until, waitTicks } from "./pages.js";

const [DESKTOP, SCRIPT, RECORDING] = ["desktop", "busy.txt", "match.flyrec"].map((name) => `build/web/tag/${name}`);
const TICKS = 240;
const DELAY_MS = 50;

const events = (page) => page.lines.filter((line) => /^\d+ p/.test(line)).map((line) => line.replace(/^\d+ /, ""));

async function desktop(t, ...options) {
  const running = promisify(execFile)(DESKTOP, ["--headless", "--stats", ...options]);
  t.after(() => running.child.kill());
  const { stdout, stderr } = await running;
  return { ...JSON.parse(stdout), stderr };
}

async function openRelay(t) {
  const relay = await startRelay("127.0.0.1", 0, DEFAULT_LIMITS);
  t.after(() => relay.close());
  return relay.name;
}

// The relay as a page far away would reach it. Over loopback alone, input may never be late.
async function fromAfar(t, relay) {
  const [host, port] = relay.split(":");
  const pass = (from, to) => {
    from.on("data", (bytes) => setTimeout(() => to.write(bytes), DELAY_MS));
    from.on("close", () => setTimeout(() => to.destroy(), DELAY_MS));
    from.on("error", () => from.destroy());
    t.after(() => from.destroy());
  };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host, port: Number(port), noDelay: true });
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, host), "listening");
  t.after(() => server.close());
  return `${host}:${server.address().port}`;
}

// Its input changes on every tick, so that no guess about it is right.
function playOnDesktop(t, role, relay) {
  writeFileSync(SCRIPT, Array.from({ length: TICKS }, (_, tick) => `${tick} stick right 0.${tick % 9} 1\n`).join(""));
  const options = ["--ticks", String(TICKS), "--input", SCRIPT, "--input-delay", "0", "--record", RECORDING];
  return desktop(t, role, relay, "--room", "plum", ...options);
}

async function checkAgreement(t, page, playing) {
  const played = await playing;
  await page.getByText("The game has ended").waitFor();
  const [shown, replayed] = [await stats(page), await desktop(t, "--replay", RECORDING)];
  assert.deepEqual([shown.ticks, shown.desyncs, played.desyncs], [TICKS, 0, 0]);
  assert.deepEqual([shown.state_hash, replayed.state_hash], [played.state_hash, played.state_hash]);
  assert.ok(shown.rollbacks + played.rollbacks > 10, `${shown.rollbacks} and ${played.rollbacks} rollbacks`);
  return replayed.stderr;
}

test("a second person, pads and the mouse each play for their own player", async (t) => {
  const prepare = () => {
    window.shaken = [];
    window.pads = [0, 1].map((index) => ({
      index,
      id: `model ${index}`,
      axes: [0.05, 0, 0, 0],
      buttons: [],
      vibrationActuator: { playEffect: async (_, effect) => window.shaken.push([index, effect.duration]) },
    }));
    navigator.getGamepads = () => window.pads;
  };
  const page = await open(t, { game: "tag", prepare });
  const steps = [
    () => {},
    () => page.keyboard.press("ArrowUp"),
    () => page.keyboard.press("Period"),
    () => page.keyboard.press("ArrowUp"),
    () => page.evaluate(() => (window.pads[1].buttons[5] = { pressed: true })),
    () => page.evaluate(() => {
      window.gone = window.pads.pop();
      window.gone.buttons = [];
      dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: window.gone }));
    }),
    () => page.keyboard.press("Backspace"),
    () => page.evaluate(() => window.pads.push(window.gone)),
    () => page.click("canvas", { button: "right" }),
  ];
  for (const step of steps) {
    await step();
    await waitTicks(page, 5);
  }
  assert.deepEqual(events(page).filter((event) => event !== "p1 joins"), [
    "p1 press up", "p2 joins", "p2 press a", "p2 press up", "p3 joins", "p3 press r", "p3 leaves", "p2 leaves",
    "p3 joins", "p1 press mouse_right",
  ]);
  assert.deepEqual(await page.evaluate(() => window.shaken), [[1, 250]]);
});

test("a page joins a desktop, and both agree with a replay", async (t) => {
  const relay = await openRelay(t);
  const playing = playOnDesktop(t, "--host", relay);
  const page = await open(t, { game: "tag", query: `relay=${await fromAfar(t, relay)}&room=PLUM&join&ticks=${TICKS}` });
  await until(page, "ticks > 5");
  await page.keyboard.press("KeyX");
  await page.keyboard.press("Escape"); // the match must go on to its end all the same
  assert.match(await checkAgreement(t, page, playing), /p2 press b/);

  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Save the recording")]);
  const replayed = await desktop(t, "--replay", await download.path());
  assert.deepEqual([replayed.ticks, replayed.state_hash], [TICKS, (await stats(page)).state_hash]);
});

test("a page hosts, even from a hidden tab, and a second host is turned away", async (t) => {
  const relay = await openRelay(t);
  const page = await open(t, { game: "tag", query: `relay=ws://${await fromAfar(t, relay)}&room=plum&host&ticks=${TICKS}` });
  await page.waitForFunction(() => window.flywheel?.stats().frames > 90);
  await assert.rejects(desktop(t, "--host", relay, "--room", "PLUM"), { code: 1, stderr: /has a host already/ });
  await page.evaluate(setHidden, true);
  await checkAgreement(t, page, playOnDesktop(t, "--join", relay));
});
