// Sound is mixed a little ahead and queued as buffers, end to end. An audio worklet could not reach
// the module's memory without headers that a plain static host does not send.
import { SAMPLE_RATE } from "./engine.js";

/** @typedef {import("./engine.js").Calls} Calls */

const BLOCK = 512;
const FIRST_LEAD = 0.07; // seconds
const MOST_LEAD = 0.3;

function openContext() {
  // An iPhone's silent switch mutes every kind of session but this one.
  if ("audioSession" in navigator) {
    /** @type {{type: string}} */ (navigator.audioSession).type = "playback";
  }
  return new AudioContext({ sampleRate: SAMPLE_RATE });
}

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #lead = FIRST_LEAD;
  #queuedTo = 0; // in samples of the context's time; 0 while nothing plays
  #unheard = 0; // samples that are due while there is no sound
  #silent = false;
  #unavailable = false;

  /** Browsers allow sound only after a gesture, so call this from each. */
  wake() {
    if (this.#unavailable || this.#silent) {
      return;
    }
    try {
      this.#context ??= openContext();
      this.#context.resume().catch(() => {}); // the next gesture tries again
    } catch {
      this.#unavailable = true;
      console.warn("There is no sound device, so the game runs without sound.");
    }
  }

  /** @param {boolean} silent */
  setSilent(silent) {
    const changed = silent !== this.#silent;
    this.#silent = silent;
    if (changed && this.#context) {
      (silent ? this.#context.suspend() : this.#context.resume()).catch(() => {});
    }
  }

  /**
   * Call it once a frame.
   * @type {(calls: Calls, elapsedMs: number) => void}
   */
  feed(calls, elapsedMs) {
    if (this.#context?.state === "running") {
      this.#queue(calls, this.#context);
      return;
    }
    // Unheard, the mixer still runs, or effects would pile up in its queue.
    this.#unheard += Math.min(elapsedMs / 1000, 1) * SAMPLE_RATE;
    for (; this.#unheard > 0; this.#unheard -= BLOCK) {
      calls.mix(BLOCK);
    }
  }

  /** @type {(calls: Calls, context: AudioContext) => void} */
  #queue(calls, context) {
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (this.#queuedTo < now) {
      // A slow frame has outlasted the lead, so this machine needs a longer one.
      this.#lead = this.#queuedTo ? Math.min(this.#lead * 1.5, MOST_LEAD) : this.#lead;
      this.#queuedTo = now + BLOCK;
    }
    for (; this.#queuedTo < now + this.#lead * SAMPLE_RATE; this.#queuedTo += BLOCK) {
      const at = calls.mix(BLOCK);
      const samples = new Int16Array(calls.memory.buffer, at, BLOCK);
      const buffer = context.createBuffer(1, BLOCK, SAMPLE_RATE);
      buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#queuedTo / SAMPLE_RATE);
    }
  }
}
