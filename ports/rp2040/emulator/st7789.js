// An ST7789 from its datasheet: decodes the bytes on the wire into a picture, and throws on a
// missed delay, a bad window or a wrong count of pixels.

const SIDE = 320;
const MS = 1e6;
const FLIP_LINES = 0x80;
const SWAP_AXES = 0x20;

/** The parameters that each command takes. */
const PARAMETERS = new Map([
  [0x11, 0], [0x13, 0], [0x20, 0], [0x21, 0], [0x29, 0], [0x2a, 4], [0x2b, 4], [0x2c, 0],
  [0x26, 1], [0x33, 6], [0x35, 1], [0x36, 1], [0x37, 2], [0x3a, 1], [0xb2, 5], [0xb7, 1], [0xbb, 1],
  [0xc0, 1], [0xc2, 1], [0xc3, 1], [0xc4, 1], [0xd0, 2], [0xe0, 14], [0xe1, 14],
]);

/** @typedef {{left: number, right: number, top: number, bottom: number}} Window Inclusive. */

export class St7789 {
  /** RGB565, by the addresses that were written to. */
  #memory = new Uint16Array(SIDE * SIDE).fill(0x1234);
  /** @type {Window} */
  #window = { left: 0, right: 239, top: 0, bottom: 319 };
  /** @type {Window | undefined} The first window: the driver starts by clearing the glass. */
  #glass;
  /** @type {Map<number, number[]>} The last parameters of each command that has come. */
  #seen = new Map();
  /** @type {number[]} */
  #parameters = [];
  #command = 0x13;
  #resetAt = Infinity;
  #quietUntil = Infinity;
  #column = 0;
  #row = 0;
  #bytesLeft = 0;
  #highByte = 0;
  #excused = false;

  /** @param {number} nanos When the reset line went high. */
  endReset(nanos) {
    this.#resetAt = nanos;
    this.#quietUntil = nanos + 5 * MS;
    this.#seen.clear();
  }

  /** Excuses the write in progress from being cut short. */
  loseBytes() {
    this.#excused = true;
  }

  /** Whether it drives the tear line. */
  get tearOn() {
    return this.#seen.has(0x35);
  }

  /**
   * @param {boolean} isData
   * @param {number} byte
   * @param {number} nanos
   */
  receive(isData, byte, nanos) {
    if (!isData) {
      this.#startCommand(byte, nanos);
    } else if (this.#command === 0x2c) {
      this.#receivePixelByte(byte);
    } else {
      this.#parameters.push(byte);
    }
  }

  /**
   * @param {number} command
   * @param {number} nanos
   */
  #startCommand(command, nanos) {
    this.#bytesLeft = this.#excused ? 0 : this.#bytesLeft;
    this.#excused = false;
    if (this.#bytesLeft || this.#parameters.length !== PARAMETERS.get(this.#command)) {
      throw new Error(`command ${this.#command.toString(16)} got the wrong number of bytes`);
    }
    if (nanos < this.#quietUntil || (command === 0x11 && nanos < this.#resetAt + 120 * MS)) {
      throw new Error(`a missed delay before command ${command.toString(16)}`);
    }
    this.#command = command;
    this.#parameters = [];
    this.#seen.set(command, this.#parameters);
    if (command === 0x11) {
      this.#quietUntil = nanos + 5 * MS;
    } else if (command === 0x2c) {
      this.#startWrite();
    }
  }

  /** @param {number} command Gives its last parameters, as numbers of 16 bits. */
  #words(command) {
    const bytes = this.#seen.get(command) ?? [];
    return Array.from({ length: bytes.length / 2 }, (_, i) => bytes[2 * i] * 256 + bytes[2 * i + 1]);
  }

  get #orientation() {
    return this.#seen.get(0x36)?.[0] ?? 0;
  }

  /** For each address along the memory's 320 lines, the one whose pixels show there. */
  #scrolled() {
    const [top = 0, height = SIDE, bottom = 0] = this.#words(0x33);
    const [start = top] = this.#words(0x37);
    if (top + height + bottom !== SIDE || start < top || start >= top + height) {
      throw new Error(`bad scrolling: areas of ${top}, ${height} and ${bottom}, from ${start}`);
    }
    const flip = (/** @type {number} */ at) => (this.#orientation & FLIP_LINES ? SIDE - 1 - at : at);
    return Array.from({ length: SIDE }, (_, address) => {
      const line = flip(address);
      const moves = line >= top && line < top + height;
      return moves ? flip(top + ((line - top + start - top) % height)) : address;
    });
  }

  #startWrite() {
    const [left, right] = this.#words(0x2a);
    const [top, bottom] = this.#words(0x2b);
    const [columns, rows] = this.#orientation & SWAP_AXES ? [320, 240] : [240, 320];
    this.#window = { left, right, top, bottom };
    if (!(left <= right && right < columns && top <= bottom && bottom < rows)) {
      throw new Error(`a bad window: ${JSON.stringify(this.#window)}`);
    }
    if (((this.#seen.get(0x3a)?.[0] ?? 0) & 7) !== 5) {
      throw new Error("pixels that are not RGB565");
    }
    this.#glass ??= this.#window;
    this.#column = left;
    this.#row = top;
    this.#bytesLeft = (right - left + 1) * (bottom - top + 1) * 2;
  }

  /** @param {number} byte */
  #receivePixelByte(byte) {
    if (this.#bytesLeft === 0) {
      throw new Error("more pixels than the window holds");
    }
    if (this.#bytesLeft-- % 2 === 0) {
      this.#highByte = byte;
      return;
    }
    this.#memory[this.#row * SIDE + this.#column] = (this.#highByte << 8) | byte;
    if (this.#column++ === this.#window.right) {
      this.#column = this.#window.left;
      this.#row++;
    }
  }

  /** @returns {Uint16Array[]} The rows that show. */
  picture() {
    if (!this.#glass || !this.#seen.has(0x11) || !this.#seen.has(0x29) || this.#bytesLeft) {
      throw new Error("the panel is dark, or in the middle of a write");
    }
    const { left, right, top, bottom } = this.#glass;
    const shown = this.#scrolled();
    const sideways = this.#orientation & SWAP_AXES;
    return Array.from({ length: bottom - top + 1 }, (_, y) =>
      Uint16Array.from({ length: right - left + 1 }, (_, x) =>
        sideways
          ? this.#memory[(top + y) * SIDE + shown[left + x]]
          : this.#memory[shown[top + y] * SIDE + left + x],
      ),
    );
  }

  /** FNV-1a of the picture as big-endian RGB565, as `--stats` writes it. */
  hash() {
    let hash = 2166136261;
    for (const row of this.picture()) {
      for (const pixel of row) {
        hash = Math.imul(hash ^ (pixel >> 8), 16777619);
        hash = Math.imul(hash ^ (pixel & 255), 16777619);
      }
    }
    return (hash >>> 0).toString(16).padStart(8, "0");
  }
}
