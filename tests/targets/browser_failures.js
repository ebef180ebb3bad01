// A download that is slow or fails, and a canvas that is lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { answers, checkCanvas, open, told, waitTicks } from "./pages.js";

const MODULE = "/tally/game.wasm.gz";
const module = () => readFileSync(`build/web${MODULE}`);

test("a slow download shows how far it has come", async (t) => {
  const bytes = module();
  const half = bytes.length >> 1;
  let finish;
  answers.set(MODULE, (response) => {
    response.writeHead(200, { "content-length": bytes.length }).write(bytes.subarray(0, half));
    finish = () => response.end(bytes.subarray(half));
  });
  const page = await open(t, { game: "tally" });
  await page.waitForFunction(() => Math.abs(document.querySelector("progress").value - 0.5) < 0.01);
  assert.equal(await page.innerText("body"), "Loading…");
  finish();
  await waitTicks(page, 1);
  assert.equal(await page.locator("#loading").count(), 0);
});

test("each failure to load names its own cause, and only a page on disk asks for a web server", async (t) => {
  const page = await open(t, { game: "tally" });
  const failures = [
    [MODULE, (response) => response.writeHead(404).end(), /game.wasm.gz cannot be loaded.* 404/],
    [MODULE, (response) => response.destroy(), /game.wasm.gz did not arrive/],
    [MODULE, (response) => response.end(module().subarray(0, 999)), /game.wasm.gz is damaged/],
    [MODULE, (response) => response.end("<!doctype html>Sign in"), /is not the game/],
    ["/tally/page.js", (response) => response.writeHead(404).end(), /page.js did not arrive/],
  ];
  for (const [path, answer, words] of failures) {
    answers.set(path, answer);
    await page.reload();
    await page.getByText(words).waitFor();
    assert.doesNotMatch(await page.innerText("body"), /web server|Loading/);
  }
  await page.goto(pathToFileURL("build/web/tally/index.html").href);
  await told(page, /Open the page from a web server/);
});

test("a lost canvas is painted again", async (t) => {
  const page = await open(t, { game: "tally" });
  await waitTicks(page, 3);
  await page.keyboard.press("Escape"); // or the renderer would mend it, a cell a frame
  await page.evaluate(() => document.querySelector("canvas").getContext("2d").reset());
  await assert.rejects(checkCanvas(page));
  await page.dispatchEvent("canvas", "contextrestored");
  await checkCanvas(page);
});
