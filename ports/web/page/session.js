// Runs the game or a replay, a frame for each that the browser draws, and decides when it pauses.
import { IS_FRAMED, part } from "./dom.js";
import { Keys } from "./keys.js";
import { Legend } from "./legend.js";
import { causeOf, forget } from "./notices.js";
import { Pads } from "./pads.js";
import { Pointers } from "./pointers.js";
import { canvas, showGame, watchScreen } from "./screen.js";
import { Speaker } from "./sound.js";

/**
 * A game or a replay.
 * @typedef {object} Run
 * @property {import("./engine.js").Game} game
 * @property {number} clockMs It stands still while the run does.
 * @property {(succeeded: boolean) => void} onEnd
 * @property {(words: string) => void} onCrash They say when and why.
 * @property {"ended" | "crashed"} [fate]
 */

/**
 * A hidden tab gets no animation frames and slow timers, but a worker's timers keep their pace.
 * @type {(periodMs: number, beat: () => void) => Worker}
 */
function startPulse(periodMs, beat) {
  const source = new Blob([`setInterval(() => postMessage(0), ${periodMs})`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.onmessage = beat;
  return worker;
}

export class Session {
  #speaker = new Speaker();
  #inMenu = false;
  #isAway = false; // the focus is elsewhere
  #isMuted = false;
  /** @type {number | undefined} */
  #lastMs;
  /** @type {Worker | undefined} */
  #pulse;
  #live;
  #legend;
  #keys;
  #pointers;
  #pads;

  /** @param {Run} live The player's own game, which waits while a replay is shown. */
  constructor(live) {
    this.#live = this.shown = live;
    this.calls = live.game.calls;
    this.#legend = new Legend(this.calls);
    this.#keys = new Keys(this);
    this.#pointers = new Pointers(this);
    this.#pads = new Pads(this);
    showGame(live.game);
  }

  get takesInput() {
    return this.shown === this.#live && !this.#live.fate && !this.#inMenu && !this.#isAway;
  }

  /** Peers do not wait, so a game that has any never pauses. */
  get isOnline() {
    return !this.#live.fate && Boolean(this.calls.online?.());
  }

  get #isPaused() {
    return (this.#inMenu || this.#isAway || document.hidden) && !this.isOnline;
  }

  /** @param {boolean} hasLink */
  start(hasLink) {
    watchScreen(() => this.shown.game.repaint());
    this.#listenToMenu();
    this.#listenToFocus();
    for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(gesture, () => this.#speaker.wake());
    }
    if (hasLink) {
      this.#pulse = startPulse(1000 / this.calls.tickRate(), () => document.hidden && this.#advance(performance.now()));
      addEventListener("pagehide", () => this.isOnline && this.#end(this.#live));
    }
    /** @param {number} nowMs */
    const animate = (nowMs) => {
      requestAnimationFrame(animate);
      if (!document.hidden) {
        this.#advance(nowMs);
      }
    };
    requestAnimationFrame(animate);
  }

  /** @param {Run} run A replay; by default, the player's own game. */
  show(run = this.#live) {
    this.release();
    forget("replay");
    this.shown = run;
    this.#inMenu = this.#isAway = false;
    showGame(run.game);
    this.#update();
  }

  /**
   * The player has done something, so they are here.
   * @param {import("./legend.js").Device} [device] None for the mouse, which goes with any.
   */
  use(device) {
    this.#legend.use(device);
    this.#setAway(false);
    this.#speaker.wake();
  }

  /** Lets go of every key, button and touch. */
  release() {
    this.#keys.release();
    this.#pointers.release();
    this.calls.loseFocus();
  }

  toggleMenu() {
    this.setMenu(!this.#inMenu);
  }

  /** @param {boolean} open */
  setMenu(open) {
    if (open !== this.#inMenu) {
      this.release();
      this.#inMenu = open;
      this.#update();
      (open ? part("#resume") : canvas).focus({ preventScroll: true });
    }
  }

  nextOverlay() {
    this.shown.game.calls.nextOverlay();
  }

  #listenToMenu() {
    part("#pause").onclick = () => this.setMenu(true);
    part("#resume").onclick = () => this.setMenu(false);
    part("#back").onclick = () => this.show();
    part("#sound").onclick = () => {
      this.#isMuted = !this.#isMuted;
      this.#update();
    };
  }

  #listenToFocus() {
    addEventListener("blur", () => this.#loseFocus());
    addEventListener("focus", () => this.#setAway(false));
    part("#away").onpointerdown = () => canvas.focus({ preventScroll: true });
    document.addEventListener("visibilitychange", () => {
      this.release();
      this.#update();
    });
    // Keys go to the page around a frame until the frame takes them, which it does once it is seen.
    if (IS_FRAMED) {
      const observer = new IntersectionObserver(([{ isIntersecting }]) => {
        if (isIntersecting) {
          observer.disconnect();
          canvas.focus({ preventScroll: true });
        }
      }, { threshold: 0.5 });
      observer.observe(canvas);
      if (!document.hasFocus()) {
        this.#loseFocus();
      }
    }
  }

  #loseFocus() {
    this.release();
    if (this.takesInput && !this.isOnline) {
      this.#frame(this.#live, 1000 / this.calls.tickRate()); // so that it stands with nothing held
      this.#setAway(!this.#live.fate);
    }
  }

  /** @param {boolean} away */
  #setAway(away) {
    if (away !== this.#isAway) {
      this.#isAway = away;
      this.#update();
    }
  }

  #update() {
    const isReplay = this.shown !== this.#live;
    this.#lastMs = undefined;
    this.#speaker.setSilent(this.#isPaused || this.#isMuted || document.hidden);
    part("#away").hidden = !this.#isAway || this.#inMenu;
    part("#menu").hidden = !this.#inMenu;
    part("#menu h1").textContent = this.isOnline ? "Network play goes on" : "Paused";
    part("#sound").textContent = this.#isMuted ? "Turn sound on" : "Turn sound off";
    part("#save").hidden = isReplay;
    part("#back").hidden = !isReplay;
  }

  /** @param {number} nowMs */
  #advance(nowMs) {
    this.#pads.poll();
    this.#pointers.poll();
    if (!this.#isPaused && !this.shown.fate) {
      const elapsedMs = this.#lastMs === undefined ? 1000 / this.calls.tickRate() : nowMs - this.#lastMs;
      this.#lastMs = nowMs;
      this.#frame(this.shown, Math.max(elapsedMs, 0));
    }
  }

  /** @type {(run: Run, elapsedMs: number) => void} */
  #frame(run, elapsedMs) {
    const { calls } = run.game;
    run.clockMs += elapsedMs;
    try {
      if (calls.frame(run.clockMs)) {
        this.#speaker.feed(calls, elapsedMs);
      } else {
        this.#end(run);
      }
    } catch (error) {
      console.error(error);
      run.fate = "crashed";
      run.onCrash(`crashed at tick ${calls.ticks()} (${causeOf(error)})`);
    }
  }

  /** @param {Run} run */
  #end(run) {
    run.fate = "ended";
    run.onEnd(run.game.calls.finish() === 0);
    if (this.#pulse && run === this.#live) {
      this.#pulse.terminate();
      this.calls.leave();
    }
  }
}
