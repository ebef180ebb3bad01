// The page: loads the game, and starts it as the address says.
//
// docs/web.md lists what its address may say.
import { part } from "./dom.js";
import { download, loadModule } from "./download.js";
import { startGame } from "./engine.js";
import { causeOf, reload, tell } from "./notices.js";
import { rumble } from "./pads.js";
import { listenForFiles, readRecording, Tape, verdictOf } from "./recordings.js";
import { Relay, relayAddress } from "./relay.js";
import { Saves } from "./saves.js";
import { canvas, paint } from "./screen.js";
import { Session } from "./session.js";

/** @typedef {import("./session.js").Run} Run */

const LOG_ERROR = 2;

/** @type {(onError: (line: string) => void) => (level: number, line: string) => void} */
const logger = (onError) => (level, line) => {
  console.warn(line);
  if (level === LOG_ERROR) {
    onError(line);
  }
};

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

/** @type {(module: BufferSource, options: URLSearchParams, hasLink: boolean) => Promise<Run>} */
async function startLive(module, options, hasLink) {
  const seed = Number(options.get("seed") ?? crypto.getRandomValues(new Uint32Array(1))[0]);
  const [saves, tape] = [new Saves(), new Tape()];
  const game = await startGame(module, seed, {
    log: logger((line) => tell("log", line)),
    storage: saves,
    unreadable: (key, damaged) => saves.noteUnreadable(key, damaged),
    record: (bytes) => tape.add(bytes),
    paint,
    rumble,
    relay: hasLink ? new Relay(relayAddress(options.get("relay"))) : undefined,
  });
  game.calls.startRecording();
  // After a trap the state is that of half a tick, so the recording is left as it is.
  const save = () => tape.save(game.title, run.fate ? undefined : game.calls.writeEnding);
  const actions = { "Save the recording": save, "Start again": reload };
  /** @type {Run} */
  const run = {
    game,
    clockMs: 0,
    onEnd: () => tell("end", "The game has ended.", actions),
    onCrash: (words) => tell("end", `The game ${words}. Its maker can see why in the recording.`, actions),
  };
  part("#save").onclick = save;
  return run;
}

/**
 * Plays a recording in a second copy of the game, which has no saves. If it cannot, the first plays on.
 * @type {(session: Session, module: BufferSource, name: string, bytes: Promise<Uint8Array>) => Promise<void>}
 */
async function showReplay(session, module, name, bytes) {
  let failure = "";
  const actions = { "Back to the game": () => session.show() };
  try {
    const game = await startGame(module, 1, { log: logger((line) => (failure = line)), paint }, await bytes);
    if (session.isOnline || !game.replay()) {
      throw new Error(failure || "network play is going on");
    }
    session.show({
      game,
      clockMs: 0,
      onEnd: (succeeded) =>
        tell("replay", `The game has ended. ${succeeded ? verdictOf(game.calls) : `It failed: ${failure}.`}`, actions),
      onCrash: (words) => tell("replay", `The replay ${words}.`, actions),
    });
    tell("replay", `Replaying ${name}.`, actions);
  } catch (error) {
    tell("replay", `${name} cannot be played: ${failure || causeOf(error)}`);
  }
}

async function main() {
  const options = new URLSearchParams(location.search);
  const replay = options.get("replay");
  const hasLink = !replay && ["room", "relay", "host", "join", "watch"].some((name) => options.has(name));
  const ticks = wholeNumber(options, "ticks", 0);
  const module = await loadModule();
  const live = await startLive(module, options, hasLink);
  if (hasLink && !connect(live.game, options)) {
    return;
  }
  document.title = canvas.ariaLabel = live.game.title;
  const session = new Session(live);
  if (replay) {
    await showReplay(session, module, replay, download(replay));
  }
  if (options.has("ticks")) {
    session.shown.game.calls.stopAt(ticks);
  }
  listenForFiles((file) => showReplay(session, module, file.name, readRecording(file)));
  Object.assign(window, { flywheel: { stats: () => JSON.parse(session.shown.game.stats()) } });
  document.body.classList.add("ready");
  session.start(hasLink);
}

main()
  .catch((error) => tell("end", causeOf(error), { "Try again": reload }))
  .finally(() => part("#loading").remove());
