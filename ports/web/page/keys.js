// The keyboard.
import { bitsNamed, bitsOf, BUTTONS, DIRECTIONS, KEYBOARD, SECOND_TYPIST } from "./buttons.js";
import { IS_FRAMED, isWithin } from "./dom.js";
import { typeKey } from "./typing.js";

/** @typedef {import("./engine.js").Calls} Calls */

const FOR_PAGE_BUTTONS = ["Enter", "NumpadEnter", "Space", "Tab"];

/**
 * In a frame, Tab is the way out to the page around it, unless the game has asked for select.
 * @param {Calls} calls
 */
export const tabIsSelect = (calls) => !IS_FRAMED || Boolean(calls.padButtons() & bitsNamed("select"));

/**
 * A key that both people have, such as an arrow, is the first player's until the second joins.
 * @type {(calls: Calls, code: string) => number | undefined}
 */
function deviceFor(calls, code) {
  const forFirst = BUTTONS.some(({ keys }) => keys.includes(code));
  const forSecond = calls.players() > 1 && BUTTONS.some(({ second }) => second === code);
  if (forSecond && (!forFirst || calls.keyboardShared())) {
    return SECOND_TYPIST;
  }
  return forFirst ? KEYBOARD : undefined;
}

export class Keys {
  /** @type {Map<string | undefined, number>} The device for which each key went down. */
  #down = new Map();
  #session;
  #calls;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#calls = session.calls;
    addEventListener("keydown", (event) => typeKey(session, event) || this.#isTheBrowsers(event) || this.#press(event));
    addEventListener("keyup", ({ code, key }) => {
      // macOS sends no keyup for a key that is let go while Command is down.
      if (key === "Meta") {
        session.release();
      } else if (this.#down.delete(code)) {
        this.#tellEngine();
      }
    });
  }

  release() {
    this.#down.clear();
  }

  /** @param {KeyboardEvent} event */
  #isTheBrowsers(event) {
    const movesFocus = event.shiftKey || !this.#session.takesInput || !tabIsSelect(this.#calls);
    return event.ctrlKey || event.metaKey || event.altKey || (event.code === "Tab" && movesFocus) ||
      (FOR_PAGE_BUTTONS.includes(event.code) && isWithin(event, "button"));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { code, repeat } = event;
    const device = this.#down.get(code) ?? deviceFor(this.#calls, code);
    const command = {
      Escape: () => this.#session.toggleMenu(),
      KeyP: () => this.#session.toggleMenu(),
      F3: () => this.#session.nextOverlay(),
      Backspace: () => this.#calls.keyboardShared() && this.#calls.unplug(SECOND_TYPIST),
    }[code];
    if (!command && device === undefined) {
      return;
    }
    event.preventDefault(); // also while paused, or the page around a frame would scroll
    this.#session.use("keys");
    if (!repeat) {
      command?.();
    }
    // The Enter that closed the menu may still be repeating, and is not meant for the game.
    const isMeant = !repeat || bitsOf(({ keys }) => keys.includes(code)) & DIRECTIONS;
    if (device !== undefined && isMeant && this.#session.takesInput) {
      this.#down.set(code, device);
      if (device === SECOND_TYPIST) {
        this.#calls.claim(device, 0);
      }
      this.#tellEngine();
    }
  }

  #tellEngine() {
    this.#calls.buttons(KEYBOARD, bitsOf(({ keys }) => keys.some((key) => this.#down.get(key) === KEYBOARD)));
    this.#calls.buttons(SECOND_TYPIST, bitsOf(({ second }) => this.#down.get(second) === SECOND_TYPIST));
  }
}
