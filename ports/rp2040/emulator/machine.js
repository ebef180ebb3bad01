// An RP2040 at 125 MHz, wired as a PicoSystem, on which SPI takes its true time.
import { GPIOPinState, Simulator } from "rp2040js";
import { St7789 } from "./st7789.js";

export const PINS = {
  touchSelect: 1, reset: 4, select: 5, clock: 6, data: 7, tear: 8, dc: 9, frame: 25, begin: 24,
};

/** As in player.c. */
export const FLAGS = {
  paced: 1, tear: 2, ladder: 4, gt911: 8, xpt2046: 16, amplifier: 32, keyboard: 64, neverEarly: 128,
};

const FLASH = 0x10000000;
const REQUEST_OFFSET = 0x800000;
const CYCLE_NANOS = 8;
const SPI_FUNCTION = 1;
const FIRST_DMA_TIMER = 0x3b;

/** A program that finishes no frame for this long, in emulated time, has hung. */
const PATIENCE_NANOS = 10e9;

/** @typedef {{flags?: number, ticks?: number, recording?: Uint8Array}} Request */

export class Machine {
  #simulator = new Simulator();
  chip = this.#simulator.rp2040;
  clock = this.#simulator.clock;
  panel = new St7789();

  /** @type {string[]} What the program has logged. */
  lines = [];
  /**
   * When each frame began and ended, and the bytes sent by then.
   * @type {{beganNanos: number, nanos: number, bytes: number}[]}
   */
  frames = [];
  /** The time that the processor has spent asleep. */
  sleptNanos = 0;
  /** @type {(frame: number) => void} */
  onFrame = () => {};
  /** @type {(line: string) => void} */
  onLine = () => {};
  /** @type {(byte: number) => number} Answers for the device on `PINS.touchSelect`. */
  onTouchByte = () => 0;

  #bytes = 0;
  #beganNanos = 0;
  #onWire = false;
  #deadline = PATIENCE_NANOS;

  /**
   * @param {Uint8Array} image A flash image that starts with its vector table.
   * @param {Request} request
   */
  constructor(image, { flags = 0, ticks = 0, recording = new Uint8Array() } = {}) {
    const { chip } = this;
    chip.flash.set(image);
    const header = new Uint8Array(Uint32Array.of(flags, ticks, recording.length).buffer);
    chip.flash.set(header, REQUEST_OFFSET);
    chip.flash.set(recording, REQUEST_OFFSET + header.length);
    chip.core.SP = chip.readUint32(FLASH);
    chip.core.PC = chip.readUint32(FLASH + 4) & ~1;
    this.#beStrict();
    this.#mendDmaTimer();
    this.#connectPins();
    this.#connectSpi();
    this.#connectUart();
  }

  /** Unaligned and unmapped accesses, which fault on the chip, are only logged by rp2040js. */
  #beStrict() {
    const fail = (/** @type {string} */ part, /** @type {string} */ message) => {
      // It has no model of that register, which sets only the timing within a bit.
      if (!message.includes("IC_SDA_HOLD")) {
        throw new Error(`${part}: ${message}, at ${this.chip.core.PC.toString(16)}`);
      }
    };
    this.chip.logger = { debug() {}, info() {}, warn: fail, error: fail };
  }

  /** rp2040js 1.4 has the pacing fraction upside down. This gives microseconds a transfer. */
  #mendDmaTimer() {
    const { dma } = this.chip;
    dma.getTimer = (request) => {
      if (request < FIRST_DMA_TIMER) {
        return 0;
      }
      const fraction = dma.readUint32(0x420 + 4 * (request - FIRST_DMA_TIMER));
      return ((fraction & 0xffff) / (fraction >>> 16)) * (CYCLE_NANOS / 1000);
    };
  }

  #connectPins() {
    const { gpio } = this.chip;
    for (const pin of gpio) {
      pin.addListener((state) => {
        if (state === GPIOPinState.InputPullUp) {
          pin.setInputValue(true);
        }
      });
    }
    gpio[PINS.reset].addListener((state) => {
      if (state === GPIOPinState.High) {
        this.panel.endReset(this.clock.nanos);
      }
    });
    for (const pin of [PINS.select, PINS.dc, PINS.touchSelect]) {
      gpio[pin].addListener(() => {
        if (this.#onWire) {
          throw new Error(`GPIO ${pin} changed in the middle of a byte`);
        }
      });
    }
    gpio[PINS.begin].addListener(() => (this.#beganNanos = this.clock.nanos));
    gpio[PINS.frame].addListener((state, before) => {
      if (state === GPIOPinState.High || before === GPIOPinState.High) {
        this.frames.push({
          beganNanos: this.#beganNanos, nanos: this.clock.nanos, bytes: this.#bytes,
        });
        this.#deadline = this.clock.nanos + PATIENCE_NANOS;
        this.onFrame(this.frames.length);
      }
    });
  }

  /** @param {number} pin */
  #isLow(pin) {
    return this.chip.gpio[pin].value === GPIOPinState.Low;
  }

  /** @param {number} value A frame of 8 or 16 bits. Returns the one that comes back. */
  #exchange(value) {
    const { gpio, spi } = this.chip;
    const toPanel = this.#isLow(PINS.select);
    if (toPanel === this.#isLow(PINS.touchSelect)) {
      throw new Error("SPI with two chip selects low, or none");
    }
    if (
      !spi[0].enabled ||
      gpio[PINS.clock].functionSelect !== SPI_FUNCTION ||
      gpio[PINS.data].functionSelect !== SPI_FUNCTION
    ) {
      throw new Error("SPI is off, or has no pins");
    }
    if (!toPanel) {
      return this.onTouchByte(value);
    }
    const isData = !this.#isLow(PINS.dc);
    for (let shift = spi[0].dataBits - 8; shift >= 0; shift -= 8) {
      this.panel.receive(isData, (value >> shift) & 255, this.clock.nanos);
      this.#bytes++;
    }
    return 0;
  }

  #connectSpi() {
    const [spi] = this.chip.spi;
    let answer = 0;
    const sent = this.clock.createAlarm(() => {
      this.#onWire = false;
      spi.completeTransmit(answer);
    });
    spi.onTransmit = (value) => {
      answer = this.#exchange(value);
      this.#onWire = true;
      sent.schedule((spi.dataBits * 1e9) / spi.clockFrequency);
    };
  }

  #connectUart() {
    /** @type {number[]} */
    const bytes = [];
    this.chip.uart[0].onByte = (byte) => {
      if (byte !== 10) {
        bytes.push(byte);
        return;
      }
      const line = Buffer.from(bytes.splice(0)).toString();
      this.lines.push(line);
      this.onLine(line);
    };
  }

  /** Runs the program to its end, and returns its exit status. */
  run() {
    const { clock } = this;
    const { core } = this.chip;
    let status = -1;
    this.chip.onBreak = (code) => {
      status = code;
    };
    while (status < 0) {
      if (!core.waiting) {
        clock.tick(core.executeInstruction() * CYCLE_NANOS);
      } else {
        const nanos = clock.nanosToNextAlarm || PATIENCE_NANOS; // or nothing can wake it
        this.sleptNanos += nanos;
        clock.tick(nanos);
      }
      if (clock.nanos > this.#deadline) {
        throw new Error(`the program has hung, at ${core.PC.toString(16)}`);
      }
    }
    return status;
  }
}
