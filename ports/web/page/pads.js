// Game pads, by the standard mapping, which names buttons by their place.
import { bitsOf } from "./controls.js";

/** @typedef {import("./engine.js").Calls} Calls */

const FIRST_PAD = 32; // as a device's number; see input.c
const PUSHED = 0.5;
const DRIFT = 0.1;

// The function is missing on a page that is not served securely.
const connected = () => [...(navigator.getGamepads?.() ?? [])].filter((gamepad) => gamepad !== null);

/**
 * A browser says only which model a pad is.
 * @param {Gamepad} gamepad
 */
const identityOf = ({ id = "" }) => [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 1);

export class Pads {
  /**
   * For each pad that has been seen, whether each of its sticks was tilted.
   * @type {Map<number, boolean[]>}
   */
  #tilted = new Map();

  /** @param {Calls} calls */
  constructor(calls) {
    this.calls = calls;
    addEventListener("gamepaddisconnected", ({ gamepad }) => {
      this.#tilted.delete(gamepad.index);
      calls.unplug(FIRST_PAD + gamepad.index);
    });
  }

  // Pads send no events for their buttons, so call this once a frame.
  poll() {
    for (const gamepad of connected()) {
      const device = FIRST_PAD + gamepad.index;
      const held = bitsOf(({ pad }) => pad.some((number) => gamepad.buttons[number]?.pressed));
      if (!this.#tilted.has(gamepad.index)) {
        this.calls.plug(device, identityOf(gamepad));
      }
      if (held || gamepad.axes.slice(0, 4).some((tilt) => Math.abs(tilt) > PUSHED)) {
        this.calls.claim(device, identityOf(gamepad));
      }
      this.calls.buttons(device, held);
      this.#pollSticks(gamepad, device);
    }
  }

  /**
   * A stick at rest says nothing, or it would undo another device that plays for the same player.
   * @type {(gamepad: Gamepad, device: number) => void}
   */
  #pollSticks(gamepad, device) {
    const before = this.#tilted.get(gamepad.index) ?? [];
    const now = [this.calls.stick, this.calls.rightStick].map((move, stick) => {
      const [x = 0, y = 0] = gamepad.axes.slice(2 * stick);
      const tilted = Math.hypot(x, y) > DRIFT;
      if (tilted || before[stick]) {
        move(device, x, y);
      }
      return tilted;
    });
    this.#tilted.set(gamepad.index, now);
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
