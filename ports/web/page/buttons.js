// The game's buttons, and the devices that hold them.

/**
 * @typedef {object} Button
 * @property {string} name
 * @property {string[]} keys By their place on the keyboard.
 * @property {string} [second] Its key for a second person.
 * @property {number[]} pad Its numbers on a standard game pad.
 */

/** @type {Button[]} In the order of their bits. */
export const BUTTONS = [
  { name: "up", keys: ["ArrowUp", "KeyW"], second: "ArrowUp", pad: [12] },
  { name: "down", keys: ["ArrowDown", "KeyS"], second: "ArrowDown", pad: [13] },
  { name: "left", keys: ["ArrowLeft", "KeyA"], second: "ArrowLeft", pad: [14] },
  { name: "right", keys: ["ArrowRight", "KeyD"], second: "ArrowRight", pad: [15] },
  { name: "a", keys: ["KeyZ", "Space"], second: "Period", pad: [0] },
  { name: "b", keys: ["KeyX"], second: "Slash", pad: [1] },
  { name: "x", keys: ["KeyC"], second: "Semicolon", pad: [2] },
  { name: "y", keys: ["KeyV"], second: "Quote", pad: [3] },
  { name: "start", keys: ["Enter", "NumpadEnter"], second: "Backslash", pad: [9] },
  { name: "select", keys: ["Tab", "ShiftRight"], pad: [8] },
  { name: "l", keys: ["KeyQ"], second: "BracketLeft", pad: [4, 6] },
  { name: "r", keys: ["KeyE"], second: "BracketRight", pad: [5, 7] },
];
export const DIRECTIONS = 0xf;
export const MOUSE_RIGHT = 1 << 12;

// The latch tells devices apart by number; see input.c.
export const KEYBOARD = 0;
export const MOUSE = 1;
export const SCREEN_PAD = 2;
export const FIRST_PAD = 32;
export const SECOND_TYPIST = 0xffffffff;

/** @param {(button: Button) => boolean} isHeld */
export const bitsOf = (isHeld) => BUTTONS.reduce((bits, button, bit) => bits | (Number(isHeld(button)) << bit), 0);

/** @param {(string | undefined)[]} names */
export const bitsNamed = (...names) => bitsOf(({ name }) => names.includes(name));

/**
 * Only a game with `players` has l and r.
 * @param {import("./engine.js").Calls} calls
 */
export const buttonsOf = (calls) => BUTTONS.slice(0, calls.players() ? 12 : 10);
