// Plays the one HTML file that `flywheel export` wrote, from disk. PAGE is its path, NAME the game's.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const { PAGE, NAME, PATH, CHROMIUM } = process.env;

test("one HTML file plays from disk, and asks for nothing else", async (t) => {
  const browser = await chromium.launch({
    executablePath: CHROMIUM ?? PATH.split(delimiter).map((at) => join(at, "chromium")).find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
  t.after(() => browser.close());
  const page = await browser.newPage({ offline: true });
  page.setDefaultTimeout(120_000);
  const [errors, requests] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  const until = (condition) => page.waitForFunction(`window.flywheel && flywheel.stats().${condition}`);
  const canvas = page.locator("canvas");
  const picture = () => canvas.evaluate((element) => element.toDataURL());

  await page.goto(pathToFileURL(PAGE).href);
  await until("ticks > 5");
  const title = await picture();
  await page.keyboard.press("Enter");
  await until("scene === 1");
  await page.keyboard.down("ArrowLeft");
  await until("held.includes('left')");
  assert.notEqual(await picture(), title);
  assert.equal(await page.evaluate("getComputedStyle(document.querySelector('canvas')).imageRendering"), "pixelated");
  assert.equal(await page.title(), NAME);
  assert.deepEqual([errors, requests], [[], [page.url()]]);

  // Before any script has run, as in a link's preview.
  const html = JSON.stringify(readFileSync(PAGE, "utf8"));
  assert.equal(await page.evaluate(`new DOMParser().parseFromString(${html}, "text/html").title`), NAME);
});
