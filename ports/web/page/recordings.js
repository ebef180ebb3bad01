// The recording that the page keeps of each run, and those that a player brings.
import { make, part } from "./dom.js";
import { tell } from "./notices.js";

/** @typedef {import("./engine.js").Calls} Calls */

const MOST_MEGABYTES = 64; // a day of play
const MOST_BYTES = MOST_MEGABYTES << 20;

export class Tape {
  #bytes = new Uint8Array(1 << 16);
  #size = 0;
  #full = false;

  /** @param {Uint8Array} more None starts afresh. */
  add(more) {
    if (!more.length) {
      this.#size = 0;
      this.#full = false;
    }
    const size = this.#size + more.length;
    if (size > MOST_BYTES && !this.#full) {
      this.#full = true;
      tell("recording", `The recording has reached ${MOST_MEGABYTES} MB and stops here. The game goes on.`);
    }
    if (this.#full) {
      return;
    }
    if (size > this.#bytes.length) {
      const larger = new Uint8Array(Math.min(2 * size, MOST_BYTES));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(more, this.#size);
    this.#size = size;
  }

  /**
   * Has the browser download the run so far.
   * @param {string} title
   * @param {() => void} [addEnding] What it adds goes into this copy alone.
   */
  save(title, addEnding) {
    const size = this.#size;
    addEnding?.();
    const href = URL.createObjectURL(new Blob([this.#bytes.subarray(0, this.#size)], { type: "application/octet-stream" }));
    this.#size = size;
    Object.assign(make("a"), { href, download: `${title}.flyrec` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/** @param {File} file */
export async function readRecording(file) {
  if (file.size > MOST_BYTES) {
    throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** @param {(file: File) => void} open Gets each file that is dropped on the page, or chosen in the menu. */
export function listenForFiles(open) {
  const picker = /** @type {HTMLInputElement} */ (part("input"));
  part("#open").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.value = ""; // or the same file could not be chosen twice
    return file && open(file);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    event.preventDefault(); // or the browser would leave the game for what was dropped
    return file && open(file);
  });
}

/**
 * What a replay that has ended with no failure goes to show.
 * @param {Calls} calls
 */
export function verdictOf(calls) {
  const ticks = calls.ticks();
  const cut = calls.replayComplete() ? "" : "The recording was cut short. ";
  if (!calls.replayChecked()) {
    return `${cut}The replay is unchecked: it was recorded by another version, so its ${ticks} ticks may differ.`;
  }
  if (ticks < calls.replayTicks()) {
    return `${cut}The replay was stopped at tick ${ticks} of ${calls.replayTicks()}.`;
  }
  return cut ? `${cut}Its ${ticks} ticks match as far as it goes.` : `The replay was checked: all ${ticks} ticks match.`;
}
