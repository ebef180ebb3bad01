// The buttons beside or below the game on a touch screen.
import { bitsNamed, DIRECTIONS, SCREEN_PAD } from "./buttons.js";

const REACH = 10; // CSS pixels by which a finger may miss

/** @typedef {{clientX: number, clientY: number}} Place */

/** @param {HTMLElement} control */
const bitsOfControl = (control) => bitsNamed(control.dataset.button) || DIRECTIONS;

/** @type {(control: HTMLElement, place: Place) => number} */
function distanceTo(control, { clientX, clientY }) {
  const { left, right, top, bottom, width } = control.getBoundingClientRect();
  const away = Math.hypot(Math.max(left - clientX, clientX - right, 0), Math.max(top - clientY, clientY - bottom, 0));
  return width ? away : Infinity;
}

/** @type {(control: HTMLElement, place: Place) => [number, number]} */
function tiltOf(control, { clientX, clientY }) {
  const { x, y, width, height } = control.getBoundingClientRect();
  /** @param {number} share */
  const tilt = (share) => Math.min(Math.max((share - 0.5) * 3, -1), 1);
  return [tilt((clientX - x) / width), tilt((clientY - y) / height)];
}

export class ScreenPad {
  #controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-button]")]);
  /** @type {Map<number, {control?: HTMLElement, place: Place}>} Each that has been on a control. */
  #fingers = new Map();
  #calls;

  /** @param {import("./engine.js").Calls} calls */
  constructor(calls) {
    this.#calls = calls;
    for (const control of this.#controls) {
      control.hidden = !(bitsOfControl(control) & calls.padButtons());
    }
  }

  /**
   * A finger holds the button that it is over now, but keeps the cross however far it strays.
   * @type {(id: number, place: Place) => boolean} Whether the finger is the pad's.
   */
  move(id, place) {
    const before = this.#fingers.get(id);
    const control = before?.control?.id === "cross" ? before.control : this.#controlAt(place);
    if (control || before) {
      this.#fingers.set(id, { control, place });
      this.#tellEngine();
    }
    return this.#fingers.has(id);
  }

  /** @param {number} id */
  lift(id) {
    if (this.#fingers.delete(id)) {
      this.#tellEngine();
    }
  }

  /** @param {Place} place */
  #controlAt(place) {
    const near = this.#controls.filter((control) => distanceTo(control, place) <= REACH);
    return near.sort((a, b) => distanceTo(a, place) - distanceTo(b, place))[0];
  }

  #tellEngine() {
    let held = 0;
    /** @type {[number, number]} */
    let tilt = [0, 0];
    for (const control of this.#controls) {
      const finger = [...this.#fingers.values()].filter((each) => each.control === control).pop();
      control.classList.toggle("held", Boolean(finger));
      if (finger && control.id === "cross") {
        tilt = tiltOf(control, finger.place);
      } else if (finger) {
        held |= bitsOfControl(control);
      }
    }
    this.#calls.buttons(SCREEN_PAD, held);
    this.#calls.stick(SCREEN_PAD, ...tilt);
  }
}
