// The RP2040 port's timer, buttons, touch, tear sync and sound, through the board_check example.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GPIOPinState, I2CMode } from "rp2040js";
import { FLAGS, Machine, PINS } from "../../ports/rp2040/emulator/machine.js";

const image = readFileSync("build/rp2040/board_check.bin");
const YELLOW = 0xffe0;
const SPI0_REQUEST = 16;

/**
 * Runs to the end with nothing logged but the start, and returns the stats.
 * @param {Machine} machine
 */
function finish(machine) {
  assert.equal(machine.run(), 0, machine.lines.join("\n"));
  assert.equal(machine.lines.length, 2, machine.lines.join("\n"));
  const stats = JSON.parse(machine.lines[1]);
  assert.equal(machine.panel.hash(), stats.frame_hash);
  return stats;
}

/**
 * @param {Machine} machine
 * @param {number} x
 * @param {number} y
 */
function assertCrossAt(machine, x, y) {
  const picture = machine.panel.picture();
  assert.equal(picture[1].indexOf(YELLOW), x);
  assert.equal(picture.findIndex((row) => row[1] === YELLOW), y);
}

test("the timer paces frames at 60 a second, and idle time is slept", () => {
  const machine = new Machine(image, { flags: FLAGS.paced, ticks: 70 });
  const slept = [0];
  machine.onFrame = () => slept.push(machine.sleptNanos);
  assert.equal(finish(machine).frames, 70);
  const second = machine.frames[69].nanos - machine.frames[9].nanos;
  assert.ok(Math.abs(second - 1e9) < 1e6, `60 frames took ${second} ns`);
  assert.ok(slept[70] - slept[10] > 0.75e9);
});

test("pins and a ladder hold their buttons", () => {
  const machine = new Machine(image, { flags: FLAGS.paced | FLAGS.ladder, ticks: 8 });
  machine.onFrame = (frame) => {
    machine.chip.gpio[23].setInputValue(frame < 2);
    machine.chip.gpio[18].setInputValue(frame < 2 || frame > 4);
    machine.chip.adc.channelValues[1] = 1500;
  };
  assert.deepEqual(finish(machine).held, ["up", "x"]);
});

test("an XPT2046 shares the panel's wires at a speed of its own", () => {
  const machine = new Machine(image, { flags: FLAGS.xpt2046, ticks: 4 });
  const readings = new Map([[0xd0, 2050], [0x90, 1175], [0xb0, 400], [0xc0, 3500]]);
  let shift = 0;
  machine.onTouchByte = (byte) => {
    const [spi] = machine.chip.spi;
    assert.ok(spi.clockFrequency <= 2e6 && spi.spiMode === 0 && spi.dataBits === 8);
    const answer = shift >> 8;
    shift = byte ? (readings.get(byte & 0xf0) ?? 0) << 3 : (shift << 8) & 0xffff;
    return answer;
  };
  finish(machine);
  assertCrossAt(machine, 120, 60);
});

test("a GT911 is found at its second address, and read over I2C", () => {
  const machine = new Machine(image, { flags: FLAGS.gt911, ticks: 4 });
  const registers = Buffer.alloc(0x40);
  registers.write("911");
  registers.set([0x81, 0, 200, 0, 150, 0], 0x0e);
  const i2c = machine.chip.i2c[1];
  /** @type {number[]} */
  let written = [];
  let at = 0;
  i2c.onConnect = (address, mode) => {
    written = mode === I2CMode.Write ? [] : written;
    i2c.completeConnect(address === 0x14);
  };
  i2c.onWriteByte = (byte) => {
    if (written.push(byte) === 2) {
      at = written[0] * 256 + written[1] - 0x8140;
    } else if (written.length > 2) {
      registers[at++] = byte;
    }
    i2c.completeWrite(true);
  };
  i2c.onReadByte = () => i2c.completeRead(registers[at++]);
  finish(machine);
  assertCrossAt(machine, 200, 150);
  assert.equal(registers[0x0e], 0);
});

test("each frame starts in the panel's blanking", () => {
  const machine = new Machine(image, { flags: FLAGS.paced | FLAGS.tear, ticks: 20 });
  const tear = machine.chip.gpio[PINS.tear];
  let blanking = false;
  const edge = machine.clock.createAlarm(() => {
    blanking = !blanking;
    tear.setInputValue(blanking && machine.panel.tearOn);
    edge.schedule(blanking ? 1.2e6 : 15.3e6);
  });
  edge.schedule(1e6);
  let frameIsNew = false;
  let starts = 0;
  machine.onFrame = () => (frameIsNew = true);
  machine.chip.gpio[PINS.dc].addListener(() => {
    // A frame may catch the very end of the pulse.
    assert.ok(!frameIsNew || (machine.clock.nanos - 1e6) % 16.5e6 < 1.3e6);
    starts += Number(frameIsNew);
    frameIsNew = false;
  });
  finish(machine);
  assert.ok(starts >= 18);
});

test("a dead tear line times out, and the picture is repaired", () => {
  const machine = new Machine(image, { flags: FLAGS.tear, ticks: 3 });
  assert.equal(machine.run(), 0);
  assert.match(machine.lines.join("\n"), /panel.tear: no pulse on GPIO 8/);
  assert.equal(machine.panel.hash(), JSON.parse(machine.lines.at(-1) ?? "").frame_hash);
});

test("the opening beep comes out of the PWM at 880 Hz, with the backlight on its slice", () => {
  const machine = new Machine(image, { flags: FLAGS.paced | FLAGS.amplifier, ticks: 15 });
  const slice = machine.chip.pwm.channels[5];
  /** @type {number[]} */
  const rises = [];
  let high = true;
  const probe = machine.clock.createAlarm(() => {
    const level = slice.cc >>> 16;
    if (!high && level > 520) {
      rises.push(machine.clock.nanos);
    }
    high = level > 520 || (high && level > 504) || level === 0;
    probe.schedule(20e3);
  });
  probe.schedule(0);
  finish(machine);
  const hz = (80 * 1e9) / (rises[90] - rises[10]);
  assert.ok(Math.abs(hz - 880) < 3, `${hz} Hz`);
  assert.equal(slice.cc >>> 16, 512);
  assert.equal(machine.chip.gpio[27].functionSelect, 5); // a plain output
  assert.equal(machine.chip.gpio[27].value, GPIOPinState.High);
});

test("a piezo gets a short pulse for each cycle of the beep, and then rests low", () => {
  const machine = new Machine(image, { flags: FLAGS.paced, ticks: 15 });
  const slice = machine.chip.pwm.channels[5];
  /** @type {number[]} */
  const rises = [];
  let before = 0;
  const probe = machine.clock.createAlarm(() => {
    const level = slice.cc >>> 16;
    if (level && !before) {
      rises.push(machine.clock.nanos);
    }
    assert.ok(!level || machine.clock.nanos - rises[rises.length - 1] < 140e3);
    before = level;
    probe.schedule(20e3);
  });
  probe.schedule(0);
  finish(machine);
  const hz = (80 * 1e9) / (rises[85] - rises[5]);
  assert.ok(Math.abs(hz - 880) < 3, `${hz} Hz`);
  assert.equal(slice.cc >>> 16, 0);
});

test("a keyboard's queue is asked for in one transaction and read in another", () => {
  const machine = new Machine(image, { flags: FLAGS.paced | FLAGS.keyboard, ticks: 6 });
  const queue = [1, 0xb5, 1, 0x0a];
  const i2c = machine.chip.i2c[1];
  i2c.onStart = (repeated) => {
    assert.ok(!repeated);
    i2c.completeStart();
  };
  i2c.onConnect = (address) => i2c.completeConnect(address === 0x1f);
  i2c.onWriteByte = (byte) => i2c.completeWrite(byte === 9);
  i2c.onReadByte = () => i2c.completeRead(queue.shift() ?? 0);
  assert.deepEqual(finish(machine).held, ["up", "start"]);
});

test("a transfer that stalls is aborted, and the next frame repairs the picture", () => {
  const machine = new Machine(image, { flags: FLAGS.paced, ticks: 30 });
  const { dma } = machine.chip;
  const ask = dma.setDREQ.bind(dma);
  let stalledAt = 0;
  // The SPI unit stops asking for pixels, for longer than the port waits.
  dma.setDREQ = (request) => {
    const { nanos } = machine.clock;
    stalledAt ||= machine.frames.length === 3 && dma.channels[0].active ? nanos : 0;
    if (request !== SPI0_REQUEST || !stalledAt || nanos > stalledAt + 40e6) {
      ask(request);
    } else {
      dma.clearDREQ(request);
      machine.panel.loseBytes();
    }
  };
  assert.equal(machine.run(), 0);
  assert.match(machine.lines.join("\n"), /panel: timed out/);
  assert.equal(machine.panel.hash(), JSON.parse(machine.lines.at(-1) ?? "").frame_hash);
});
