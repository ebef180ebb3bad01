// Serves build/web on loopback, and opens its pages in headless Chromium.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";

import { chromium } from "playwright-core";

const TYPES = new Map([[".html", "text/html"], [".js", "text/javascript"], [".css", "text/css"]]);

export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

// Paths that a test answers for itself, each with a function that takes the response.
export const answers = new Map();

// Serves a page of another site's, and gives its path.
export function hostPage(html) {
  answers.set("/host", (response) => response.setHeader("content-type", "text/html").end(html));
  return "/host";
}

const server = createServer((request, response) => {
  const name = new URL(request.url, "http://localhost").pathname;
  if (answers.has(name)) {
    answers.get(name)(response);
    return;
  }
  const path = join("build/web", name.endsWith("/") ? `${name}index.html` : name);
  // A sandboxed frame has an origin of its own, even for the files beside it.
  const headers = { "content-type": TYPES.get(extname(path)) ?? "", "access-control-allow-origin": "*" };
  response.writeHead(existsSync(path) ? 200 : 404, headers);
  response.end(existsSync(path) ? readFileSync(path) : "");
});
let browser;

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const folders = process.env.PATH.split(delimiter);
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? folders.map((at) => join(at, "chromium")).find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  server.close();
});

export const addressOf = (path, host = "127.0.0.1") => `http://${host}:${server.address().port}${path}`;

// Any error that a page of the context leaves uncaught fails the test.
export async function newContext(t, device = {}) {
  const context = await browser.newContext(device);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 120_000));
  t.after(async () => {
    answers.clear();
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

export async function open(t, { game = "haunt", device, query = "seed=1", prepare = () => {}, context, path } = {}) {
  const page = await (context ?? (await newContext(t, device))).newPage();
  page.lines = [];
  page.on("console", (line) => page.lines.push(line.text()));
  await page.addInitScript(prepare);
  await page.goto(addressOf(path ?? `/${game}/?${query}`));
  return page;
}

export const stats = (page) => page.evaluate(() => window.flywheel.stats());
export const until = (page, condition) =>
  page.waitForFunction(`window.flywheel && (({ticks, scene, held}) => ${condition})(flywheel.stats())`, null, { polling: 50 });

export async function waitTicks(page, count) {
  await until(page, "true");
  await until(page, `ticks >= ${(await stats(page)).ticks + count}`);
}

export function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  return window.flywheel.stats();
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await waitTicks(page, 3);
  }
}

// Waits for a notice that matches.
export const told = (page, pattern) => page.locator("#message p", { hasText: pattern }).waitFor();

export const choose = (page, name) => page.getByRole("button", { name, exact: true }).click();

// The ticks that the game runs while the browser draws ten frames.
export const ticksInTenFrames = (page) =>
  page.evaluate(async () => {
    const before = window.flywheel.stats().ticks;
    for (let frame = 0; frame < 10; frame++) {
      await new Promise(requestAnimationFrame);
    }
    return window.flywheel.stats().ticks - before;
  });

// The canvas's own pixels, hashed as the engine hashes its frame, and read at the same moment.
function canvasAndStats() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let hash = 2166136261;
  for (let i = 0; i < data.length; i += 4) {
    const pixel = ((data[i] >> 3) << 11) | ((data[i + 1] >> 2) << 5) | (data[i + 2] >> 3);
    hash = Math.imul(Math.imul(hash ^ (pixel >> 8), 16777619) ^ (pixel & 255), 16777619);
  }
  return { shown: (hash >>> 0).toString(16).padStart(8, "0"), ...window.flywheel.stats() };
}

export async function checkCanvas(page) {
  const { shown, frame_hash } = await page.evaluate(canvasAndStats);
  assert.equal(shown, frame_hash);
  return shown;
}
