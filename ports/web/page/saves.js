// The browser's storage, guarded so that no tab writes over what it has not loaded, and so that the
// player hears of every save that is not kept.
import { forget, isShown, reload, tell } from "./notices.js";

/** @param {string} key */
const nameOf = (key) => key.slice(key.lastIndexOf("/") + 1);

/**
 * Merely naming localStorage throws where it is blocked.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function reach(use) {
  try {
    return use(localStorage);
  } catch (error) {
    const full = error instanceof Error && error.name === "QuotaExceededError";
    tell("storage", full
      ? "The browser's storage is full, so scores and progress are not saved."
      : "The browser blocks storage for this page, so scores and progress are not saved.");
    throw error;
  }
}

export class Saves {
  /** @type {Map<string, string | null>} What this tab loaded, or last wrote. */
  #known = new Map();
  /** @type {Map<string, boolean>} Those that cannot be loaded, and whether each is damaged. */
  #unreadable = new Map();

  constructor() {
    addEventListener("storage", ({ key, newValue }) => key && this.#isStale(key, newValue) && this.#tellStale(key));
  }

  /**
   * The engine reads a save before each write, and goes no further if it cannot be loaded.
   * @param {string} key
   */
  getItem(key) {
    const stored = reach((storage) => storage.getItem(key));
    if (!this.#known.has(key)) {
      this.#known.set(key, stored);
    } else if (this.#isStale(key, stored)) {
      this.#tellStale(key);
    } else if (stored !== null && this.#unreadable.has(key)) {
      this.#tellUnreadable(key);
    }
    return stored;
  }

  /** @type {(key: string, value: string | null) => void} Null removes it. */
  setItem(key, value) {
    if (this.#isStale(key, reach((storage) => storage.getItem(key)))) {
      tell(key, `This tab's "${nameOf(key)}" is not saved, because another tab has saved its own.`, {
        "Load the other": reload,
        "Keep this one": () => this.#overwrite(key, value),
      });
      throw new Error("another tab has saved");
    }
    this.#store(key, value);
  }

  /** @param {string} key */
  removeItem(key) {
    this.setItem(key, null);
  }

  /** @type {(key: string, damaged: boolean) => void} */
  noteUnreadable(key, damaged) {
    this.#unreadable.set(key, damaged);
    this.#tellUnreadable(key);
  }

  /** @type {(key: string, stored: string | null) => boolean} */
  #isStale(key, stored) {
    return stored !== null && this.#known.has(key) && this.#known.get(key) !== stored;
  }

  /** @param {string} key */
  #tellStale(key) {
    if (!isShown(key)) { // it may be offering to keep this tab's
      tell(key, `Another tab has saved "${nameOf(key)}". Reload to go on from there.`, { Reload: reload });
    }
  }

  /** @param {string} key */
  #tellUnreadable(key) {
    const fault = this.#unreadable.get(key) ? "is damaged" : "is from another version of the game";
    tell(key, `The saved "${nameOf(key)}" ${fault}. While it is there, a new one is not saved.`, {
      "Erase it": () => this.#overwrite(key, null),
    });
  }

  /** @type {(key: string, value: string | null) => void} */
  #store(key, value) {
    reach((storage) => (value === null ? storage.removeItem(key) : storage.setItem(key, value)));
    this.#known.set(key, value);
    this.#unreadable.delete(key);
    forget(key);
    forget("storage");
  }

  /** @type {(key: string, value: string | null) => void} At the player's word. */
  #overwrite(key, value) {
    try {
      this.#store(key, value);
    } catch {
      // They have been told why.
    }
  }
}
