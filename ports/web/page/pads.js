// Game pads, by the standard mapping, which names buttons by their place.
import { bitsNamed, bitsOf, buttonsOf, FIRST_PAD } from "./buttons.js";
import { part } from "./dom.js";
import { tell } from "./notices.js";
import { heldBy, layoutOf, PadSetup, TOPIC } from "./pad_layouts.js";

/** @typedef {import("./engine.js").Calls} Calls */

const PUSHED = 0.5;
const DRIFT = 0.1;

let forbidden = false;

// The function may be missing on a page that is not served securely, and throws where the site's
// permissions policy forbids pads.
function connected() {
  try {
    return forbidden ? [] : [...(navigator.getGamepads?.() ?? [])].filter((gamepad) => gamepad !== null);
  } catch {
    forbidden = true;
    part("#no-pads").hidden = false;
    console.warn(part("#no-pads").textContent);
    return [];
  }
}

/**
 * A browser says only which model a pad is.
 * @param {Gamepad} gamepad
 */
const identityOf = ({ id = "" }) => [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 1);

/** @param {Gamepad} gamepad */
function read(gamepad) {
  if (gamepad.mapping === "") {
    return { held: heldBy(gamepad, layoutOf(gamepad) ?? {}), axes: [] };
  }
  const held = bitsOf(({ pad }) => pad.some((number) => gamepad.buttons[number]?.pressed));
  return { held, axes: gamepad.axes.slice(0, 4) };
}

/**
 * @typedef {object} Seen
 * @property {number} held
 * @property {number} spent Buttons that went down outside the game, which it never sees.
 * @property {boolean} pushed Whether a stick was.
 * @property {boolean[]} tilted For each stick.
 */

export class Pads {
  /** @type {Map<number, Seen>} */
  #seen = new Map();
  /** @type {PadSetup | undefined} */
  #setup;
  #session;
  #calls;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#calls = session.calls;
    addEventListener("gamepaddisconnected", ({ gamepad }) => {
      this.#seen.delete(gamepad.index);
      this.#calls.unplug(FIRST_PAD + gamepad.index);
    });
  }

  // Pads send no events for their buttons, so call this once a frame.
  poll() {
    for (const gamepad of connected()) {
      const seen = this.#seen.get(gamepad.index) ?? this.#greet(gamepad);
      if (this.#setup?.index === gamepad.index && !this.#setup.isOver) {
        this.#setup.poll(gamepad);
      } else {
        this.#pollPad(gamepad, seen);
      }
    }
  }

  /** @param {Gamepad} gamepad */
  #greet(gamepad) {
    /** @type {Seen} */
    const seen = { held: 0, spent: 0, pushed: false, tilted: [] };
    const setUp = () => {
      this.#session.setMenu(true);
      this.#setup = new PadSetup(gamepad, buttonsOf(this.#calls).map(({ name }) => name));
    };
    this.#seen.set(gamepad.index, seen);
    this.#calls.plug(FIRST_PAD + gamepad.index, identityOf(gamepad));
    if (gamepad.mapping === "") {
      Object.assign(part("#set-up"), { hidden: false, onclick: setUp });
      if (!layoutOf(gamepad)) {
        tell(TOPIC, "The browser does not know which button is which on this pad.", { "Set it up": setUp });
      }
    }
    return seen;
  }

  /** @type {(gamepad: Gamepad, seen: Seen) => void} */
  #pollPad(gamepad, seen) {
    const device = FIRST_PAD + gamepad.index;
    const { held, axes } = read(gamepad);
    const pressed = held & ~seen.held;
    const pushed = axes.some((tilt) => Math.abs(tilt) > PUSHED);
    seen.spent = this.#session.takesInput ? seen.spent & held : held;
    if (pressed || (pushed && !seen.pushed)) {
      this.#session.use("pad");
    }
    if (pressed & bitsNamed("a", "start")) {
      this.#session.setMenu(false);
    }
    Object.assign(seen, { held, pushed });
    if (this.#session.takesInput) {
      if (held || pushed) {
        this.#calls.claim(device, identityOf(gamepad));
      }
      this.#calls.buttons(device, held & ~seen.spent);
      this.#pollSticks(axes, device, seen);
    }
  }

  /**
   * A stick at rest says nothing, or it would undo another device that plays for the same player.
   * @type {(axes: number[], device: number, seen: Seen) => void}
   */
  #pollSticks(axes, device, seen) {
    seen.tilted = [this.#calls.stick, this.#calls.rightStick].map((move, stick) => {
      const [x = 0, y = 0] = axes.slice(2 * stick);
      const tilted = Math.hypot(x, y) > DRIFT;
      if (tilted || seen.tilted[stick]) {
        move(device, x, y);
      }
      return tilted;
    });
  }
}

/** @type {(calls: Calls, latch: number, strength: number, duration: number) => void} */
export function rumble(calls, latch, strength, duration) {
  for (const gamepad of connected()) {
    if (calls.feeds(FIRST_PAD + gamepad.index, latch)) {
      // A pad that cannot shake refuses, and the game goes on without.
      gamepad.vibrationActuator
        ?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength })
        .catch(() => {});
    }
  }
}
