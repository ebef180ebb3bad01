// Serves build/web on loopback, and opens its pages in headless Chromium.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";

import { chromium } from "playwright-core";

const TYPES = new Map([[".html", "text/html"], [".js", "text/javascript"], [".css", "text/css"]]);

const server = createServer((request, response) => {
  const name = new URL(request.url, "http://localhost").pathname;
  const path = join("build/web", name.endsWith("/") ? `${name}index.html` : name);
  response.writeHead(existsSync(path) ? 200 : 404, { "content-type": TYPES.get(extname(path)) ?? "" });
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

export async function open(t, { game = "haunt", device = {}, query = "seed=1", prepare = () => {} } = {}) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.lines = [];
  page.on("console", (line) => page.lines.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(prepare);
  await page.goto(`http://127.0.0.1:${server.address().port}/${game}/?${query}`);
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
