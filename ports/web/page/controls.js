// The keyboard, the mouse, touches on the canvas, and the buttons below it on a phone.

/** @typedef {import("./engine.js").Calls} Calls */

// In the order of their bits, each with its keys, its key for a second person, and its numbers on a
// standard game pad.
/** @type {{name: string, keys: string[], second?: string, pad: number[]}[]} */
const BUTTONS = [
  { name: "up", keys: ["ArrowUp", "KeyW"], second: "ArrowUp", pad: [12] },
  { name: "down", keys: ["ArrowDown", "KeyS"], second: "ArrowDown", pad: [13] },
  { name: "left", keys: ["ArrowLeft", "KeyA"], second: "ArrowLeft", pad: [14] },
  { name: "right", keys: ["ArrowRight", "KeyD"], second: "ArrowRight", pad: [15] },
  { name: "a", keys: ["KeyZ", "Space"], second: "Period", pad: [0] },
  { name: "b", keys: ["KeyX"], second: "Slash", pad: [1] },
  { name: "x", keys: ["KeyC"], second: "Semicolon", pad: [2] },
  { name: "y", keys: ["KeyV"], second: "Quote", pad: [3] },
  { name: "start", keys: ["Enter", "NumpadEnter"], second: "Backslash", pad: [9] },
  { name: "select", keys: ["Tab"], pad: [8] },
  { name: "l", keys: ["KeyQ"], second: "BracketLeft", pad: [4, 6] },
  { name: "r", keys: ["KeyE"], second: "BracketRight", pad: [5, 7] },
];
const DIRECTIONS = 0xf;
const MOUSE_RIGHT = 1 << 12;

// A wheel's notch, in each of the units that its events may use: pixels, lines and pages.
const NOTCH = [100, 3, 1];

// The latch tells devices apart by number.
const KEYBOARD = 0;
const MOUSE = 1;
const FIRST_CONTROL = 2;
const SECOND_TYPIST = 0xffffffff;

/** @param {(button: (typeof BUTTONS)[number]) => boolean} isHeld */
export function bitsOf(isHeld) {
  return BUTTONS.reduce((bits, button, bit) => bits | (Number(isHeld(button)) << bit), 0);
}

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

/** @param {Calls} calls */
export function listenToKeys(calls) {
  /** @type {Map<string | undefined, number>} The device for which each key went down. */
  const down = new Map();
  const tellEngine = () => {
    calls.buttons(KEYBOARD, bitsOf(({ keys }) => keys.some((key) => down.get(key) === KEYBOARD)));
    calls.buttons(SECOND_TYPIST, bitsOf(({ second }) => down.get(second) === SECOND_TYPIST));
  };
  addEventListener("keydown", (event) => {
    const device = down.get(event.code) ?? deviceFor(calls, event.code);
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return; // the browser's own shortcuts
    }
    if (event.code === "F3") {
      event.preventDefault();
      if (!event.repeat) {
        calls.nextOverlay();
      }
    } else if (event.code === "Backspace" && calls.keyboardShared()) {
      calls.unplug(SECOND_TYPIST);
    } else if (device !== undefined) {
      event.preventDefault();
      down.set(event.code, device);
      if (device === SECOND_TYPIST) {
        calls.claim(device, 0);
      }
      tellEngine();
    }
  });
  addEventListener("keyup", (event) => down.delete(event.code) && tellEngine());
  addEventListener("blur", () => {
    down.clear();
    calls.loseFocus();
  });
}

/**
 * Follows each pointer that goes down on an element, until it comes up anywhere.
 * @param {HTMLElement} element
 * @param {(id: number, x: number, y: number) => void} move Within the element, x and y are 0 to 1.
 * @param {(id: number, cancelled: boolean) => void} end
 */
function track(element, move, end) {
  const held = new Set();
  element.onpointerdown = (event) => {
    if (event.button === 0) {
      held.add(event.pointerId);
      element.setPointerCapture(event.pointerId);
      element.onpointermove?.(event);
    }
  };
  element.onpointermove = ({ pointerId, clientX, clientY }) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    if (held.has(pointerId)) {
      move(pointerId, (clientX - x) / width, (clientY - y) / height);
    }
  };
  element.onpointerup = element.onpointercancel = ({ pointerId, type }) => {
    if (held.delete(pointerId)) {
      end(pointerId, type === "pointercancel");
    }
  };
  element.oncontextmenu = (event) => event.preventDefault();
}

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(share: number, size: number) => number} */
const pixel = (share, size) => clamp(Math.floor(share * size), 0, size - 1);

/**
 * @param {Calls} calls
 * @param {HTMLCanvasElement} canvas
 */
export function listenToMouse(calls, canvas) {
  /** @param {PointerEvent} event */
  const onPointer = ({ pointerType, clientX, clientY, buttons }) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    if (pointerType === "mouse") {
      calls.mouse(pixel((clientX - x) / width, canvas.width), pixel((clientY - y) / height, canvas.height));
      calls.buttons(MOUSE, buttons & 2 ? MOUSE_RIGHT : 0);
    }
  };
  addEventListener("pointerdown", onPointer);
  addEventListener("pointermove", onPointer);
  addEventListener("pointerup", onPointer);
  addEventListener("contextmenu", (event) => event.preventDefault());

  let turned = 0; // a touch pad scrolls by parts of a notch
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    event.preventDefault();
    turned -= event.deltaY / NOTCH[event.deltaMode];
    calls.wheel(Math.trunc(turned));
    turned %= 1;
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * @param {Calls} calls
 * @param {HTMLCanvasElement} canvas
 */
export function listenToTouches(calls, canvas) {
  track(
    canvas,
    (id, x, y) => calls.touch(id, pixel(x, canvas.width), pixel(y, canvas.height)),
    (id, cancelled) => (cancelled ? calls.loseFocus() : calls.lift(id)),
  );
}

/**
 * Wires up the elements with a data-button, and removes those that the game does not use.
 * @param {Calls} calls
 */
export function listenToControls(calls) {
  /** @type {NodeListOf<HTMLElement>} */
  const controls = document.querySelectorAll("[data-button]");
  controls.forEach((control, index) => {
    const device = FIRST_CONTROL + index;
    const bits = bitsOf(({ name }) => name === control.dataset.button) || DIRECTIONS;
    /** @param {number} share */
    const tilt = (share) => clamp((share - 0.5) * 3, -1, 1);
    control.hidden = !(bits & calls.padButtons());
    track(
      control,
      (_, x, y) => {
        control.classList.add("held");
        return bits === DIRECTIONS ? calls.stick(device, tilt(x), tilt(y)) : calls.buttons(device, bits);
      },
      () => {
        control.classList.remove("held");
        calls.unplug(device);
      },
    );
  });
}
