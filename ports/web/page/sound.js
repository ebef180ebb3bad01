// Sound is mixed a little ahead and queued as buffers, end to end. An audio worklet could not reach
// the module's memory without headers that a plain static host does not send.
import { SAMPLE_RATE } from "./engine.js";

const BLOCK = 512;
const FIRST_LEAD = 0.07; // seconds
const MOST_LEAD = 0.3;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #calls;
  #lead = FIRST_LEAD;
  #queuedTo = 0; // in samples of the context's time; 0 while nothing plays
  #silentTo = 0; // in samples of the game's time
  #unavailable = false;

  /** @param {import("./engine.js").Calls} calls */
  constructor(calls) {
    this.#calls = calls;
  }

  /** Browsers allow sound only after a gesture, so call this from each. */
  wake() {
    if (this.#unavailable) {
      return;
    }
    try {
      this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
      this.#context.resume();
    } catch {
      this.#unavailable = true;
      console.warn("There is no sound device, so the game runs without sound.");
    }
  }

  /** @param {boolean} hidden */
  setHidden(hidden) {
    if (hidden) {
      this.#context?.suspend();
    } else {
      this.#context?.resume();
    }
  }

  /**
   * Call it once a frame.
   * @param {number} nowMs The game's clock.
   */
  feed(nowMs) {
    const due = (nowMs / 1000) * SAMPLE_RATE;
    if (this.#context?.state === "running") {
      this.#queue(this.#context);
      this.#silentTo = due;
      return;
    }
    // Unheard, the mixer still runs, or effects would pile up in its queue.
    this.#silentTo = Math.max(this.#silentTo, due - SAMPLE_RATE);
    for (; this.#silentTo < due; this.#silentTo += BLOCK) {
      this.#calls.mix(BLOCK);
    }
  }

  /** @param {AudioContext} context */
  #queue(context) {
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (this.#queuedTo < now) {
      // A slow frame has outlasted the lead, so this machine needs a longer one.
      this.#lead = this.#queuedTo ? Math.min(this.#lead * 1.5, MOST_LEAD) : this.#lead;
      this.#queuedTo = now + BLOCK;
    }
    for (; this.#queuedTo < now + this.#lead * SAMPLE_RATE; this.#queuedTo += BLOCK) {
      const at = this.#calls.mix(BLOCK);
      const samples = new Int16Array(this.#calls.memory.buffer, at, BLOCK);
      const buffer = context.createBuffer(1, BLOCK, SAMPLE_RATE);
      buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#queuedTo / SAMPLE_RATE);
    }
  }
}
