// Handing over a bug: saving a recording, and playing one that is dropped on the page.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { checkCanvas, choose, open, press, stats, told, until, waitTicks } from "./pages.js";

const FILE = "build/web/saved.flyrec";
const SCRIPT = "build/web/press.txt";

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, button)]);
  await download.saveAs(FILE);
  return { name: download.suggestedFilename(), bytes: readFileSync(FILE) };
}

function record(program) {
  writeFileSync(SCRIPT, "3 press a\n");
  execFileSync(program, ["--headless", "--ticks", "7", "--input", SCRIPT, "--record", FILE], { stdio: "ignore" });
  return readFileSync(FILE);
}

async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle((list) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(list)], "bug.flyrec"));
    return transfer;
  }, [...bytes]);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("a recording saved in the middle of play ends in the same state on a desktop, each time", async (t) => {
  const page = await open(t);
  await waitTicks(page, 5);
  for (const key of ["Enter", "ArrowLeft"]) {
    await press(page, key);
    await page.keyboard.press("Escape");
    assert.equal((await save(page, "Save a recording")).name, "Haunt.flyrec");
    const { stdout, stderr, status } = spawnSync("build/bin/haunt", ["--headless", "--stats", "--replay", FILE]);
    const [replayed, shown] = [JSON.parse(stdout), await stats(page)];
    assert.deepEqual([status, String(stderr), replayed.ticks, replayed.state_hash], [0, "", shown.ticks, shown.state_hash]);
    await choose(page, "Resume");
  }
});

test("a dropped recording plays and gets its verdict, and the game waits beneath", async (t) => {
  const page = await open(t, { game: "tally" });
  await waitTicks(page, 10);
  await press(page, "KeyZ");
  await page.keyboard.press("Escape");
  const [{ bytes }, { ticks }] = [await save(page, "Save a recording"), await stats(page)];
  await page.setInputFiles("input", FILE);
  await told(page, `was checked: all ${ticks} ticks`);
  await drop(page, bytes.subarray(0, -25));
  await told(page, /was cut short/);
  await drop(page, record("build/web/tally/later"));
  await told(page, /is unchecked/);
  await drop(page, record("build/web/tally/different"));
  await told(page, /diverged at tick 7/);
  await drop(page, record("build/bin/haunt"));
  await told(page, /bug.flyrec cannot be played: .*another game, "Haunt"/);
  await drop(page, Buffer.from("a shopping list"));
  await told(page, /bug.flyrec cannot be played: .*not a/);

  await page.keyboard.press("Escape");
  await choose(page, "Back to the game");
  await press(page, "KeyZ");
  assert.equal(page.lines.findLast((line) => line.startsWith("score")), "score 2");
  await checkCanvas(page);
});

test("a trap is reported, with a recording that plays the same tick", async (t) => {
  const page = await open(t, { game: "tally" });
  await until(page, "ticks > 3");
  await page.keyboard.press("KeyV");
  await told(page, /The game crashed at tick \d+ \(unreachable\)/);
  await page.screenshot({ path: "build/web/crash.png" });
  const [when] = (await page.textContent("#message")).match(/crashed at tick \d+ /);
  await drop(page, (await save(page, "Save the recording")).bytes);
  await told(page, `The replay ${when}`);
});
