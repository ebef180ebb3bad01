// Fingers and the mouse. A finger counts anywhere on the page, at the nearest pixel of the game.
import { MOUSE, MOUSE_RIGHT } from "./buttons.js";
import { isWithin } from "./dom.js";
import { canvas } from "./screen.js";
import { ScreenPad } from "./screen_pad.js";

const THE_PAGES_OWN = "button, #menu, #message, #away";
const DOUBLE_CLICK = { ms: 400, pixels: 24 };
const TICKS_FOR_A_CLICK = 2; // the latch shows the press on one, and the release on the next

// A wheel's notch, in each of the units that its events may use: pixels, lines and pages.
const NOTCH = [100, 3, 1];

/** @type {(event: PointerEvent) => [number, number]} */
function pixelOf({ clientX, clientY }) {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  /** @type {(share: number, size: number) => number} */
  const pixel = (share, size) => Math.min(Math.max(Math.floor(share * size), 0), size - 1);
  return [pixel((clientX - x) / width, canvas.width), pixel((clientY - y) / height, canvas.height)];
}

export class Pointers {
  /** @type {Map<number, boolean>} Those that are down, and whether the game has each as a touch. */
  #down = new Map();
  /** @type {{event: PointerEvent, ticks: number, view: string} | undefined} */
  #lastClick;
  #viewAtPress = "";
  /** @type {PointerEvent[]} A second click, until the game has acted on the first. */
  #waiting = [];
  #session;
  /** @type {import("./engine.js").Calls} */
  #calls;
  #pad;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#calls = session.calls;
    this.#pad = new ScreenPad(session.calls);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#receive(event), { capture: true });
    }
    // The browser's menu swallows the release of every key and button that is down.
    addEventListener("contextmenu", (event) => (isWithin(event, "#message") ? session.release() : event.preventDefault()));
    if (this.#calls.players()) {
      this.#listenToWheel();
    }
  }

  // Call this once a frame.
  poll() {
    if (this.#waiting.length && !this.#isLastClickPending()) {
      this.#waiting.splice(0).forEach((event) => this.#handle(event));
    }
  }

  release() {
    this.#down.forEach((_, id) => this.#pad.lift(id));
    this.#down.clear();
    this.#waiting = [];
  }

  #view() {
    return `${this.#session.takesInput} ${this.#calls.scene()}`;
  }

  #isLastClickPending() {
    return Math.abs(this.#calls.ticks() - (this.#lastClick?.ticks ?? Infinity)) < TICKS_FOR_A_CLICK;
  }

  /** @param {PointerEvent} event */
  #isSecondClick({ type, timeStamp, clientX, clientY }) {
    const first = this.#lastClick?.event;
    return type === "pointerdown" && first !== undefined && timeStamp - first.timeStamp < DOUBLE_CLICK.ms &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_CLICK.pixels;
  }

  /** @param {PointerEvent} event */
  #receive(event) {
    if (event.type === "pointerdown" && event.target === canvas && event.isTrusted) {
      canvas.setPointerCapture(event.pointerId); // so that a release outside a frame is seen
    }
    if (this.#waiting.length || (this.#session.takesInput && this.#isSecondClick(event) && this.#isLastClickPending())) {
      this.#waiting.push(event);
    } else {
      this.#handle(event);
    }
  }

  /** @param {PointerEvent} event */
  #handle(event) {
    const isMouse = event.pointerType === "mouse";
    if (isMouse && this.#session.takesInput && this.#calls.players()) {
      this.#calls.mouse(...pixelOf(event));
      this.#calls.buttons(MOUSE, event.buttons & 2 ? MOUSE_RIGHT : 0);
    }
    if (event.type === "pointerdown") {
      this.#press(event);
    } else if (event.type === "pointermove" && (!isMouse || event.buttons & 1)) {
      this.#move(event);
    } else {
      this.#lift(event); // with the right button down, the left one's release comes as a move
    }
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // The first of two clicks has closed a menu, so the second would hit whatever lay beneath.
    const isStray = this.#isSecondClick(event) && this.#lastClick?.view !== this.#view();
    this.#viewAtPress = this.#view();
    if (!this.#session.takesInput || event.button !== 0 || isWithin(event, THE_PAGES_OWN)) {
      return;
    }
    if (this.#pad.move(event.pointerId, event)) {
      this.#down.set(event.pointerId, false);
    } else if (!isStray && (event.pointerType !== "mouse" || event.target === canvas)) {
      this.#down.set(event.pointerId, true);
      this.#calls.touch(event.pointerId, ...pixelOf(event));
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const id = event.pointerId;
    if (!this.#down.has(id)) {
      return;
    }
    if (!this.#pad.move(id, event)) {
      this.#calls.touch(id, ...pixelOf(event));
    } else if (this.#down.get(id)) {
      this.#down.set(id, false);
      this.#calls.cancelTouches(); // it has slid on to a button, and was no tap
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const id = event.pointerId;
    const isTouch = this.#down.get(id);
    this.#down.delete(id);
    this.#pad.lift(id);
    if (isTouch && event.type === "pointercancel") {
      this.#calls.cancelTouches();
    } else if (isTouch) {
      this.#calls.lift(id);
    }
    if (event.type === "pointerup") {
      this.#lastClick = isTouch === false ? undefined : { event, ticks: this.#calls.ticks(), view: this.#viewAtPress };
      // Only now, since the pad's coming moves the game, and it must not move under a finger.
      this.#session.use(event.pointerType === "touch" ? "touch" : undefined);
    }
  }

  #listenToWheel() {
    let turned = 0; // a touch pad scrolls by parts of a notch
    /** @param {WheelEvent} event */
    const onWheel = (event) => {
      if (this.#session.takesInput) {
        event.preventDefault();
        turned -= event.deltaY / NOTCH[event.deltaMode];
        this.#calls.wheel(Math.trunc(turned));
        turned %= 1;
      }
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }
}
