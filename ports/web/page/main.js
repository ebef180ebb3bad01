// The page: loads the game and runs one frame for each that the browser draws.
//
// docs/web.md lists what its address may say.
import { listenToControls, listenToKeys, listenToMouse, listenToTouches } from "./controls.js";
import { startGame } from "./engine.js";
import { Pads, rumble } from "./pads.js";
import { Relay, relayAddress } from "./relay.js";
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
  const embedded = document.querySelector("#module")?.textContent;
  const bytes = embedded
    ? Uint8Array.from(atob(embedded), (character) => character.charCodeAt(0))
    : await download("game.wasm.gz");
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

/**
 * A hidden tab gets no animation frames and slow timers, but a worker's timers keep their pace.
 * @type {(periodMs: number, beat: () => void) => Worker}
 */
function startPulse(periodMs, beat) {
  const source = new Blob([`setInterval(() => postMessage(0), ${periodMs})`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.onmessage = beat;
  return worker;
}

/** @type {(game: import("./engine.js").Game, hasLink: boolean) => void} */
function play({ calls }, hasLink) {
  const speaker = new Speaker(calls);
  const pads = new Pads(calls);
  const tickMs = 1000 / calls.tickRate();
  let clockMs = 0; // it stands still while the tab is hidden, unless peers are waiting
  /** @type {number | undefined} */
  let lastMs;
  let running = true;

  /** @param {number} nowMs */
  function frame(nowMs) {
    clockMs += Math.max(nowMs - (lastMs ?? nowMs - tickMs), 0);
    lastMs = nowMs;
    pads.poll();
    running = Boolean(calls.frame(clockMs));
    if (!running) {
      end();
      tell("The game has ended. Reload the page to start again.");
    } else {
      speaker.feed(clockMs);
    }
  }

  /** @param {number} nowMs */
  function animate(nowMs) {
    if (running && !document.hidden) {
      frame(nowMs);
    }
    if (running) {
      requestAnimationFrame(animate);
    }
  }

  function end() {
    running = false;
    calls.finish();
    if (pulse) {
      pulse.terminate();
      calls.leave();
    }
  }

  const keepUp = () => running && document.hidden && calls.online() && frame(performance.now());
  const pulse = hasLink ? startPulse(tickMs, keepUp) : undefined;
  addEventListener("pagehide", () => running && hasLink && calls.online() && end());
  document.addEventListener("visibilitychange", () => {
    lastMs = undefined;
    calls.loseFocus();
    speaker.setHidden(document.hidden);
  });
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(gesture, () => speaker.wake());
  }
  requestAnimationFrame(animate);
}

/** @type {(options: URLSearchParams, name: string, usual: number) => number} */
function wholeNumber(options, name, usual) {
  const text = options.get(name);
  if (text && !/^\d{1,9}$/.test(text)) {
    throw new Error(`${name}= needs a whole number, not "${text}"`);
  }
  return text ? Number(text) : usual;
}

/**
 * With only a room, the game's own lobby does the rest. A failure has been logged.
 * @type {(game: import("./engine.js").Game, options: URLSearchParams) => boolean}
 */
function connect({ calls, useRoom }, options) {
  if (!calls.useRoom) {
    throw new Error("Network play needs a FLY_GAME with `players` of 2 or more");
  }
  if (!useRoom(options.get("room") ?? "", wholeNumber(options, "delay", -1))) {
    return false;
  }
  if (options.has("host")) {
    return calls.host(wholeNumber(options, "host", 2)) === 0;
  }
  return !(options.has("join") || options.has("watch")) || calls.join(Number(options.has("watch"))) === 0;
}

async function main() {
  message.textContent = "";
  const options = new URLSearchParams(location.search);
  const seed = Number(options.get("seed") ?? crypto.getRandomValues(new Uint32Array(1))[0]);
  const replay = options.get("replay");
  const recording = replay ? await download(`./${replay}`) : undefined;
  const hasLink = !recording && ["room", "relay", "host", "join", "watch"].some((name) => options.has(name));
  const game = await startGame(await downloadModule(), seed, {
    log(level, line) {
      console.warn(line);
      if (level === 2) {
        tell(line);
      }
    },
    storage: () => localStorage,
    paint: (rgba, ...area) => screen.putImageData(new ImageData(rgba, canvas.width), 0, 0, ...area),
    rumble,
    relay: hasLink ? new Relay(relayAddress(options.get("relay"))) : undefined,
  }, recording);
  if ((recording && !game.replay()) || (hasLink && !connect(game, options))) {
    return;
  }
  if (options.has("ticks")) {
    game.calls.stopAt(wholeNumber(options, "ticks", 0));
  }
  document.title = game.title;
  canvas.width = game.calls.width();
  canvas.height = game.calls.height();
  canvas.ariaLabel = game.title;
  new ResizeObserver(fitCanvas).observe(stage);
  listenToKeys(game.calls);
  listenToTouches(game.calls, canvas);
  listenToControls(game.calls);
  if (game.calls.players()) {
    listenToMouse(game.calls, canvas);
  }
  Object.assign(window, { flywheel: { stats: () => JSON.parse(game.stats()) } });
  play(game, hasLink);
}

main().catch((error) => tell(error.message));
