// Pads that the browser cannot map number their buttons in any order, so the player shows which is
// which, once for each model.
import { bitsOf } from "./buttons.js";
import { forget, isShown, tell } from "./notices.js";

/** @typedef {{button?: number, axis?: number, value?: number, isHat?: boolean}} Binding */
/** @typedef {Record<string, Binding | undefined>} Layout By the names of the game's buttons. */

export const TOPIC = "pad";
const PUSHED = 0.5;

// A direction pad may come as one axis, a hat: eight steps from -1 to 1, and far beyond at rest.
/** @param {number} value */
const isHatAtRest = (value) => Math.abs(value) > 1.1;

/** @type {(gamepad: Gamepad, binding?: Binding) => boolean} */
function isHeld({ buttons, axes }, binding) {
  const { button = -1, axis = -1, value = 0, isHat } = binding ?? {};
  const now = axes[axis];
  if (now === undefined || isHatAtRest(now)) {
    return Boolean(buttons[button]?.pressed);
  }
  // A diagonal lies one step from each of its directions.
  return isHat ? [0, 1, 7].includes(Math.round(Math.abs(now - value) * 3.5)) : now * Math.sign(value) > PUSHED;
}

/** @type {(gamepad: Gamepad, layout: Layout) => number} */
export const heldBy = (gamepad, layout) => bitsOf(({ name }) => isHeld(gamepad, layout[name]));

/** @type {Map<string, Layout | null>} */
const layouts = new Map();

/** @param {Gamepad} gamepad */
export function layoutOf({ id }) {
  try {
    if (!layouts.has(id)) {
      layouts.set(id, null);
      layouts.set(id, JSON.parse(localStorage.getItem(`flywheel-pad/${id}`) ?? "null"));
    }
  } catch {
    // It can be set up again.
  }
  return layouts.get(id);
}

/** @type {(id: string, layout: Layout) => void} */
function keep(id, layout) {
  layouts.set(id, layout);
  forget(TOPIC);
  try {
    localStorage.setItem(`flywheel-pad/${id}`, JSON.stringify(layout));
  } catch {
    tell(TOPIC, "The pad is set up, but only until the page closes: the browser cannot store it.");
  }
}

/** Asks for each button in turn. Closing its notice gives up. */
export class PadSetup {
  /** @type {Layout} */
  #layout = {};
  /** @type {Binding | undefined} It counts once it has been let go. */
  #pressed;
  /** @type {{axes: number[], buttons: boolean[]} | undefined} */
  #rest;
  #names;
  #id;

  /**
   * @param {Gamepad} gamepad
   * @param {string[]} names
   */
  constructor({ id, index }, names) {
    this.index = index;
    this.#id = id;
    this.#names = names;
    this.#ask();
  }

  get isOver() {
    return !this.#names.length || !isShown(TOPIC);
  }

  /** @param {Gamepad} gamepad */
  poll(gamepad) {
    const rest = (this.#rest ??= { axes: [...gamepad.axes], buttons: gamepad.buttons.map(({ pressed }) => pressed) });
    if (this.#pressed) {
      if (!isHeld(gamepad, this.#pressed)) {
        this.#answer({ ...this.#pressed, isHat: isHatAtRest(gamepad.axes[this.#pressed.axis ?? -1]) });
      }
      return;
    }
    const button = gamepad.buttons.findIndex(({ pressed }, number) => pressed && !rest.buttons[number]);
    const axis = gamepad.axes.findIndex((value, number) => !isHatAtRest(value) &&
      (isHatAtRest(rest.axes[number]) || Math.min(Math.abs(value), Math.abs(value - rest.axes[number])) > PUSHED));
    if (button >= 0) {
      this.#pressed = { button };
    } else if (axis >= 0) {
      this.#pressed = { axis, value: gamepad.axes[axis], isHat: isHatAtRest(rest.axes[axis]) };
    }
  }

  /** @param {Binding} [binding] */
  #answer(binding) {
    this.#layout[this.#names.splice(0, 1)[0]] = binding;
    this.#pressed = this.#rest = undefined;
    this.#ask();
  }

  #ask() {
    if (!this.#names.length) {
      keep(this.#id, this.#layout);
      return;
    }
    tell(TOPIC, `On the pad, press ${this.#names[0].toUpperCase()}.`, { Skip: () => this.#answer() });
  }
}
