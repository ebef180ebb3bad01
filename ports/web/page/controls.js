// The keyboard, game pads, touches on the canvas, and the buttons below it on a phone.

/** @typedef {import("./engine.js").Calls} Calls */

// In the order of their bits, each with its keys and its number on a standard game pad.
/** @type {{name: string, keys: string[], pad: number}[]} */
const BUTTONS = [
  { name: "up", keys: ["ArrowUp", "KeyW"], pad: 12 },
  { name: "down", keys: ["ArrowDown", "KeyS"], pad: 13 },
  { name: "left", keys: ["ArrowLeft", "KeyA"], pad: 14 },
  { name: "right", keys: ["ArrowRight", "KeyD"], pad: 15 },
  { name: "a", keys: ["KeyZ", "Space"], pad: 0 },
  { name: "b", keys: ["KeyX"], pad: 1 },
  { name: "x", keys: ["KeyC"], pad: 2 },
  { name: "y", keys: ["KeyV"], pad: 3 },
  { name: "start", keys: ["Enter", "NumpadEnter"], pad: 9 },
  { name: "select", keys: ["Tab"], pad: 8 },
];
const DIRECTIONS = 0xf;

// The latch tells devices apart by number.
const KEYBOARD = 0;
const FIRST_CONTROL = 1;
const FIRST_PAD = 32;

/** @param {(button: (typeof BUTTONS)[number]) => boolean} isHeld */
function bitsOf(isHeld) {
  return BUTTONS.reduce((bits, button, bit) => bits | (Number(isHeld(button)) << bit), 0);
}

/** @param {Calls} calls */
export function listenToKeys(calls) {
  const down = new Set();
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const pressed = event.type === "keydown";
    if (pressed && (event.ctrlKey || event.metaKey || event.altKey)) {
      return; // the browser's own shortcuts
    }
    if (event.code === "F3") {
      event.preventDefault();
      if (pressed && !event.repeat) {
        calls.nextOverlay();
      }
    } else if (BUTTONS.some(({ keys }) => keys.includes(event.code))) {
      event.preventDefault();
      down[pressed ? "add" : "delete"](event.code);
      calls.buttons(KEYBOARD, bitsOf(({ keys }) => keys.some((key) => down.has(key))));
    }
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("blur", () => {
    down.clear();
    calls.loseFocus();
  });
  addEventListener("gamepaddisconnected", (event) => calls.unplug(FIRST_PAD + event.gamepad.index));
}

/**
 * Game pads send no events for their buttons, so call this once a frame.
 * @param {Calls} calls
 */
export function pollPads(calls) {
  // The function is missing on a page that is not served securely.
  for (const gamepad of navigator.getGamepads?.() ?? []) {
    if (gamepad) {
      const device = FIRST_PAD + gamepad.index;
      calls.buttons(device, bitsOf(({ pad }) => gamepad.buttons[pad]?.pressed ?? false));
      calls.stick(device, gamepad.axes[0] ?? 0, gamepad.axes[1] ?? 0);
    }
  }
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

/**
 * @param {Calls} calls
 * @param {HTMLCanvasElement} canvas
 */
export function listenToTouches(calls, canvas) {
  /** @type {(share: number, size: number) => number} */
  const pixel = (share, size) => clamp(Math.floor(share * size), 0, size - 1);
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
