// Loads a game's module and gives it what it imports. Nothing here needs a page.

/**
 * The calls of the port's C files. Only a game with `players` has those of network.c. Pointers and
 * results are numbers.
 * @typedef {object} Calls
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} allocate
 * @property {() => number} title
 * @property {(seed: number, sampleRate: number) => number} start
 * @property {(bytes: number, size: number) => void} load
 * @property {() => number} replay
 * @property {() => number} replayTicks
 * @property {() => number} replayComplete
 * @property {() => number} replayChecked
 * @property {() => void} startRecording
 * @property {() => void} writeEnding
 * @property {() => number} ticks
 * @property {() => number} scene
 * @property {() => number} width
 * @property {() => number} height
 * @property {() => number} tickRate
 * @property {() => number} padButtons
 * @property {(nowMs: number) => number} frame
 * @property {() => number} finish
 * @property {(count: number) => number} mix
 * @property {() => number} stats
 * @property {(device: number, held: number) => void} buttons
 * @property {(device: number, x: number, y: number) => void} stick
 * @property {(device: number, x: number, y: number) => void} rightStick
 * @property {(device: number, identity: number) => void} plug
 * @property {(device: number, identity: number) => void} claim
 * @property {(device: number) => void} unplug
 * @property {(device: number, latch: number) => number} feeds
 * @property {() => number} keyboardShared
 * @property {(x: number, y: number) => void} mouse
 * @property {(notches: number) => void} wheel
 * @property {(id: number, x: number, y: number) => void} touch
 * @property {(id: number) => void} lift
 * @property {() => void} cancelTouches
 * @property {() => void} loseFocus
 * @property {() => number} wantsTyping
 * @property {(character: number) => void} type
 * @property {() => void} nextOverlay
 * @property {() => number} players
 * @property {(ticks: number) => void} stopAt
 * @property {(code: number, secret: number, delay: number) => number} useRoom
 * @property {(players: number) => number} host
 * @property {(onlyWatch: number) => number} join
 * @property {() => number} online
 * @property {() => void} leave
 */

/**
 * @typedef {object} Host
 * @property {(level: number, line: string) => void} log 0 is a notice, 1 a warning, 2 an error.
 * @property {Pick<Storage, "getItem" | "setItem" | "removeItem">} [storage] Its calls may throw.
 * @property {(key: string, damaged: boolean) => void} [unreadable] Of a save that cannot be loaded.
 * @property {(bytes: Uint8Array) => void} [record] No bytes mean that a new recording starts.
 * @property {(rgba: Uint8ClampedArray<ArrayBuffer>, x: number, y: number, w: number, h: number) => void} [paint]
 * @property {(calls: Calls, latch: number, strength: number, ms: number) => void} [rumble]
 * @property {{send(message: Uint8Array): void, receive(): Uint8Array | undefined}} [relay]
 */

/**
 * @typedef {object} Game
 * @property {Calls} calls
 * @property {string} title
 * @property {() => string} stats The line of JSON that --stats prints.
 * @property {() => void} repaint Paints the whole of the last frame again.
 * @property {() => boolean} replay Plays the recording that it was started with.
 * @property {(code: string, delay: number) => boolean} useRoom Gives it a link through the relay.
 */

export const SAMPLE_RATE = 22050;

/**
 * Runs a change to the storage, and gives the code that storage.c expects.
 * @param {() => void} change
 */
function attempt(change) {
  try {
    change();
    return 0;
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? 1 : 2;
  }
}

/**
 * Saves, each as a string with one character for a byte.
 * @param {Host} host
 * @param {(name: number) => string} key
 * @param {(at: number, size: number) => Uint8Array} bytes
 */
function storageImports(host, key, bytes) {
  let written = "";
  return {
    /** @type {(name: number, offset: number, to: number, size: number) => number} */
    read(name, offset, to, size) {
      try {
        const stored = host.storage?.getItem(key(name));
        const part = (stored ?? "").slice(offset, offset + size);
        bytes(to, size).set(Array.from(part, (character) => character.charCodeAt(0)));
        return stored?.length ?? -1;
      } catch {
        return -2;
      }
    },
    /** @type {(from: number, size: number) => void} */
    addPart(from, size) {
      written += Array.from(bytes(from, size), (byte) => String.fromCharCode(byte)).join("");
    },
    /** @param {number} name */
    write(name) {
      const whole = written;
      written = "";
      return attempt(() => host.storage?.setItem(key(name), whole));
    },
    /** @param {number} name */
    remove: (name) => attempt(() => host.storage?.removeItem(key(name))),
    /** @type {(name: number, damaged: number) => void} */
    unreadable: (name, damaged) => host.unreadable?.(key(name), Boolean(damaged)),
  };
}

/**
 * @param {Host} host
 * @param {(at: number, size: number) => Uint8Array} bytes
 */
function relayImports({ relay }, bytes) {
  return {
    /** @type {(from: number, size: number) => void} */
    send: (from, size) => relay?.send(bytes(from, size).slice()),
    /** @type {(to: number, capacity: number) => number} */
    receive(to, capacity) {
      const message = relay?.receive()?.subarray(0, capacity) ?? [];
      bytes(to, capacity).set(message);
      return message.length;
    },
  };
}

/**
 * Starts a game. If it cannot start, the cause has been logged and this throws.
 * @param {BufferSource} module
 * @param {number} seed
 * @param {Host} host
 * @param {Uint8Array} [recording] One to replay, whose screen size the game then takes.
 * @returns {Promise<Game>}
 */
export async function startGame(module, seed, host, recording) {
  // Views are made afresh, since growing the memory detaches its buffer.
  /** @type {(at: number, size?: number) => Uint8Array} */
  const bytes = (at, size) => new Uint8Array(calls.memory.buffer, at, size);
  /** @param {number} at */
  const text = (at) => new TextDecoder().decode(bytes(at, bytes(at).indexOf(0)));
  /** @param {Uint8Array} data Fresh memory is zero, so text is ended. */
  const copyIn = (data) => {
    const at = calls.allocate(data.length + 1);
    if (!at) {
      throw new Error("there is not enough memory");
    }
    bytes(at).set(data);
    return at;
  };
  let pixels = 0;
  const imports = {
    ...storageImports(host, (name) => `flywheel/${title}/${text(name)}`, bytes),
    ...relayImports(host, bytes),
    /** @type {(latch: number, strength: number, ms: number) => void} */
    rumble: (latch, strength, ms) => host.rumble?.(calls, latch, strength, ms),
    /** @type {(level: number, line: number) => void} */
    log: (level, line) => host.log(level, text(line)),
    /** @type {(from: number, size: number) => void} */
    record: (from, size) => host.record?.(bytes(from, size)),
    now: () => performance.now(),
    /** @type {(at: number, x: number, y: number, w: number, h: number) => void} */
    paint(at, x, y, w, h) {
      const size = calls.width() * calls.height() * 4;
      pixels = at;
      host.paint?.(new Uint8ClampedArray(calls.memory.buffer, at, size), x, y, w, h);
    },
  };
  const { instance } = await WebAssembly.instantiate(module, { host: imports });
  const calls = /** @type {Calls} */ (/** @type {unknown} */ (instance.exports));
  const title = text(calls.title());
  if (recording) {
    calls.load(copyIn(recording), recording.length);
  }
  if (calls.start(seed, SAMPLE_RATE) !== 0) {
    throw new Error(`${title} cannot start`);
  }
  return {
    calls,
    title,
    stats: () => text(calls.stats()),
    repaint: () => pixels && imports.paint(pixels, 0, 0, calls.width(), calls.height()),
    replay: () => calls.replay() === 0,
    useRoom: (code, delay) =>
      calls.useRoom(copyIn(new TextEncoder().encode(code)), crypto.getRandomValues(new Uint32Array(1))[0], delay) === 0,
  };
}
