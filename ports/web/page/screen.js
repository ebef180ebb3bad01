// The canvas: its pixels, its size, and the place that is left for the legend.
import { part } from "./dom.js";

export const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

// A phone's pixels are too small for uneven ones to show, and its screen too small to waste.
const LEAST_SHARE_FOR_TOUCH = 0.85;
const LEGEND = { width: 170, height: 34 };

// A whole number of the device's own pixels to each of the game's, if there is room for one.
function fit() {
  const room = part("main").getBoundingClientRect();
  const most = devicePixelRatio * Math.min(room.width / canvas.width, room.height / canvas.height);
  const whole = Math.floor(most);
  const wasteful = document.body.dataset.device === "touch" && whole < most * LEAST_SHARE_FOR_TOUCH;
  const scale = (wasteful || !whole ? most : whole) / devicePixelRatio;
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const [beside, below] = [room.width - width >= 2 * LEGEND.width, room.height - height >= 2 * LEGEND.height];
  document.body.dataset.legend = beside ? "beside" : below ? "below" : "over";
}

/** @type {NonNullable<import("./engine.js").Host["paint"]>} */
export function paint(rgba, ...area) {
  context.putImageData(new ImageData(rgba, canvas.width), 0, 0, ...area);
}

/** @param {import("./engine.js").Game} game */
export function showGame(game) {
  canvas.width = game.calls.width();
  canvas.height = game.calls.height();
  fit();
  game.repaint();
}

/**
 * Frames paint only what has changed, so a canvas that the browser has wiped would stay so.
 * @param {() => void} repaint
 */
export function watchScreen(repaint) {
  new ResizeObserver(fit).observe(part("main"));
  canvas.addEventListener("contextrestored", repaint);
  document.addEventListener("visibilitychange", repaint); // Safari has no such event
}
