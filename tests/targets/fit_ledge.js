// fit_ledge.js IMAGE RECORDING CSV: the frame times that `flywheel fit` has estimated are within 15%
// of those of the RP2040 emulator, which counts cycles and runs the real port's SPI, DMA and sound.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FLAGS, Machine } from "../../ports/rp2040/emulator/machine.js";

const [image, recording, table] = process.argv.slice(2);
const machine = new Machine(readFileSync(image), {
  flags: FLAGS.neverEarly,
  recording: readFileSync(recording),
});
assert.equal(machine.run(), 0, machine.lines.join("\n"));

const rows = readFileSync(table, "utf8").trim().split("\n").slice(1);
const estimated = rows.map((row) => Number(row.split(",")[1]));
const measured = machine.frames.map(({ beganNanos, nanos }) => (nanos - beganNanos) / 1000);
assert.equal(estimated.length, measured.length);

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * @param {string} what
 * @param {number} ours
 * @param {number} theirs
 */
function agree(what, ours, theirs) {
  console.log(`${what}: ${ours.toFixed(0)} µs by fit, ${theirs.toFixed(0)} by the emulator`);
  assert.ok(Math.abs(ours / theirs - 1) <= 0.15, what);
}

agree("the mean frame", mean(estimated), mean(measured));
agree("the worst frame", Math.max(...estimated), Math.max(...measured));

// A cheap frame is hit by one whole interrupt of the mixer or by none, which fit spreads evenly.
const close = estimated.filter((us, i) => Math.abs(us / measured[i] - 1) <= 0.15).length;
console.log(`${close} of ${measured.length} frames are within 15%`);
assert.ok(close >= 0.9 * measured.length);
