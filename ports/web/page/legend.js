// Names the controls of the device in hand: the main ones by the game, and all of them in the menu.
import { bitsNamed, buttonsOf, DIRECTIONS } from "./buttons.js";
import { make, part } from "./dom.js";
import { tabIsSelect } from "./keys.js";

/** @typedef {"keys" | "pad" | "touch"} Device */
/** @typedef {{getLayoutMap?(): Promise<Map<string, string>>}} Keyboard */

/** @type {Record<string, string>} */
const KEY_NAMES = {
  Period: ".", Slash: "/", Semicolon: ";", Quote: "'", Backslash: "\\", BracketLeft: "[", BracketRight: "]",
  ShiftRight: "Right Shift",
};
/** @type {Record<string, string>} */
const PAD_NAMES = {
  a: "Bottom button", b: "Right button", x: "Left button", y: "Top button", start: "Start", select: "Back",
  l: "Left shoulder", r: "Right shoulder",
};

/** @param {string} name In brackets, a button's letter is not taken for a key's. */
const labelOf = (name) => (name.length === 1 ? `(${name.toUpperCase()})` : name[0].toUpperCase() + name.slice(1));

/** @param {string[][]} rows */
const listOf = (rows) => rows.map(([control, action]) => make("li", make("kbd", control), " ", action));

export class Legend {
  /** @type {Device} */
  #device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  /** @type {Map<string, string>} What is printed on each key, where the browser says. */
  #printed = new Map();
  #calls;

  /** @param {import("./engine.js").Calls} calls */
  constructor(calls) {
    this.#calls = calls;
    this.#write();
    /** @type {{keyboard?: Keyboard}} */ (navigator).keyboard?.getLayoutMap?.().then((printed) => {
      this.#printed = printed;
      this.#write();
    }, () => {}); // a frame may be refused, and then shows a US keyboard's
  }

  /** @param {Device} device The one that has just been used. */
  use(device = this.#device) {
    document.body.classList.add("played");
    if (device !== this.#device) {
      this.#device = device;
      this.#write();
    }
  }

  /** @param {string} code */
  #key(code) {
    return this.#printed.get(code)?.toUpperCase() ?? KEY_NAMES[code] ?? code.replace("Key", "");
  }

  /** @param {import("./buttons.js").Button} button */
  #control({ name, keys }) {
    if (this.#device === "pad") {
      return PAD_NAMES[name];
    }
    const usable = keys.filter((code) => code !== "NumpadEnter" && (code !== "Tab" || tabIsSelect(this.#calls)));
    return usable.map((code) => this.#key(code)).join(" or ");
  }

  /** @param {number} bits */
  #rows(bits) {
    const cluster = [..."WASD"].map((letter) => this.#key(`Key${letter}`)).join("");
    const buttons = buttonsOf(this.#calls).filter(({ name }) => bitsNamed(name) & bits & ~DIRECTIONS);
    return [
      ...(bits & DIRECTIONS ? [[this.#device === "pad" ? "D-pad or stick" : `Arrows or ${cluster}`, "Move"]] : []),
      ...buttons.map((button) => [this.#control(button), labelOf(button.name)]),
      ...(this.#device === "keys" ? [[`Esc or ${this.#key("KeyP")}`, "Pause"]] : []),
    ];
  }

  #secondPerson() {
    const keys = buttonsOf(this.#calls).slice(4).flatMap(({ second }) => (second ? this.#key(second) : []));
    const rows = [[`Arrows ${keys.join(" ")}`, `A second player, who joins with ${keys[0]}`], ["Backspace", "They leave"]];
    return this.#device === "keys" && this.#calls.players() > 1 ? rows : [];
  }

  #write() {
    const named = this.#calls.padButtons();
    const isTouch = this.#device === "touch";
    const main = (named || DIRECTIONS | bitsNamed("a", "b")) | bitsNamed("start");
    const forTouch = [["Touch", named ? "the buttons, or the game itself" : "the game"]];
    document.body.dataset.device = this.#device;
    part("#legend").replaceChildren(...listOf(isTouch ? [] : this.#rows(main)));
    part("#menu ul").replaceChildren(...listOf(isTouch ? forTouch : [...this.#rows(-1), ...this.#secondPerson()]));
  }
}
