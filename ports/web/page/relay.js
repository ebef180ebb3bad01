// Carries the module's messages to and from the relay, over a WebSocket that opens on first use.

const DEFAULT_PORT = 47461;
const MOST_WAITING = 256;
const MOST_BUFFERED_BYTES = 16384;
const RETRY_MS = 1000;

/**
 * Takes ws://NAME:PORT, wss://NAME/PATH or NAME:PORT; by default, the page's own host.
 * @param {string | null} given
 */
export function relayAddress(given) {
  const text = given || `${location.hostname}:${DEFAULT_PORT}`;
  const secure = location.protocol === "https:";
  const address = text.includes("://") ? text : `${secure ? "wss" : "ws"}://${text}`;
  if (!/^wss?:\/\/[^#\s]+$/.test(address)) {
    throw new Error(`relay= needs an address such as ws://192.168.1.20:${DEFAULT_PORT}, not "${text}"`);
  }
  return address;
}

export class Relay {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array[]} */
  #waiting = [];
  #openedMs = -Infinity;

  /** @param {string} address */
  constructor(address) {
    this.address = address;
  }

  /**
   * What cannot go now is lost, as a datagram would be, and the game sends it again.
   * @param {Uint8Array} message
   */
  send(message) {
    const state = this.#socket?.readyState ?? WebSocket.CLOSED;
    if (this.#socket && state === WebSocket.OPEN && this.#socket.bufferedAmount < MOST_BUFFERED_BYTES) {
      this.#socket.send(message);
    } else if (state === WebSocket.CLOSED && performance.now() - this.#openedMs > RETRY_MS) {
      this.#open();
    }
  }

  receive() {
    return this.#waiting.shift();
  }

  #open() {
    this.#openedMs = performance.now();
    this.#socket = new WebSocket(this.address);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer && this.#waiting.length < MOST_WAITING) {
        this.#waiting.push(new Uint8Array(data));
      }
    };
  }
}
