// The page: loads the game and runs one frame for each that the browser draws.
//
// ?seed=N fixes the seed, and ?replay=FILE plays a recording that lies beside the page.
import { listenToControls, listenToKeys, listenToTouches, pollPads } from "./controls.js";
import { startGame } from "./engine.js";
import { Speaker } from "./sound.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const stage = /** @type {HTMLElement} */ (document.querySelector("main"));
const message = /** @type {HTMLElement} */ (document.querySelector("#message"));
const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @param {string} line */
function tell(line) {
  message.append(`${line}\n`);
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(path);
  if (!response.ok) {
    throw new Error(`${path} cannot be loaded: ${response.status} ${response.statusText}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

async function downloadModule() {
  const bytes = await download("game.wasm.gz");
  // Some hosts have the browser unpack a .gz by itself.
  if (bytes[0] !== 0x1f) {
    return bytes;
  }
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

// A whole number of the device's own pixels to each of the game's, if there is room for one.
function fitCanvas() {
  const room = stage.getBoundingClientRect();
  const most = devicePixelRatio * Math.min(room.width / canvas.width, room.height / canvas.height);
  const scale = (Math.floor(most) || most) / devicePixelRatio;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
}

/** @param {import("./engine.js").Game} game */
function play({ calls }) {
  const speaker = new Speaker(calls);
  let clockMs = 0; // it stands still while the tab is hidden
  /** @type {number | undefined} */
  let lastMs;

  /** @param {number} nowMs */
  function frame(nowMs) {
    if (!document.hidden) {
      clockMs += nowMs - (lastMs ?? nowMs - 1000 / calls.tickRate());
      lastMs = nowMs;
      pollPads(calls);
      if (!calls.frame(clockMs)) {
        calls.finish();
        tell("The game has ended. Reload the page to start again.");
        return;
      }
      speaker.feed(clockMs);
    }
    requestAnimationFrame(frame);
  }

  document.addEventListener("visibilitychange", () => {
    lastMs = undefined;
    calls.loseFocus();
    speaker.setHidden(document.hidden);
  });
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(gesture, () => speaker.wake());
  }
  requestAnimationFrame(frame);
}

async function main() {
  message.textContent = "";
  const options = new URLSearchParams(location.search);
  const seed = Number(options.get("seed") ?? crypto.getRandomValues(new Uint32Array(1))[0]);
  const replay = options.get("replay");
  const recording = replay ? await download(`./${replay}`) : undefined;
  const game = await startGame(await downloadModule(), seed, {
    log(level, line) {
      console.warn(line);
      if (level === 2) {
        tell(line);
      }
    },
    storage: () => localStorage,
    paint: (rgba, ...area) => screen.putImageData(new ImageData(rgba, canvas.width), 0, 0, ...area),
  }, recording);
  if (recording && !game.replay()) {
    return;
  }
  document.title = game.title;
  canvas.width = game.calls.width();
  canvas.height = game.calls.height();
  canvas.ariaLabel = game.title;
  new ResizeObserver(fitCanvas).observe(stage);
  listenToKeys(game.calls);
  listenToTouches(game.calls, canvas);
  listenToControls(game.calls);
  Object.assign(window, { flywheel: { stats: () => JSON.parse(game.stats()) } });
  play(game);
}

main().catch((error) => tell(error.message));
