// rp2040_ledge.js IMAGE RECORDING STATS: ledge holds 60 frames a second while it scrolls.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FLAGS, Machine } from "../../ports/rp2040/emulator/machine.js";

const [image, recording, desktop] = process.argv.slice(2);
const machine = new Machine(readFileSync(image), {
  flags: FLAGS.paced,
  recording: readFileSync(recording),
});
const slept = [0];
machine.onFrame = (frame) => (slept[frame - 1] = machine.sleptNanos);
assert.equal(machine.run(), 0, machine.lines.join("\n"));

const stats = JSON.parse(machine.lines.at(-1) ?? "");
const expected = JSON.parse(desktop);
assert.equal(stats.state_hash, expected.state_hash);
assert.equal(machine.panel.hash(), expected.frame_hash);

// The last four seconds, in which the hero runs.
const count = 240;
const last = machine.frames.length - 1;
const [from, to] = [machine.frames[last - count], machine.frames[last]];
const nanos = to.nanos - from.nanos;
const fps = (count * 1e9) / nanos;
const bytes = (to.bytes - from.bytes) / count;
const busy = 1 - (slept[last] - slept[last - count]) / nanos;
console.log(
  `${fps.toFixed(1)} fps, ${bytes.toFixed(0)} bytes a frame, ${(busy * 100).toFixed(0)}% busy`,
);
assert.ok(bytes > 30000, "too little changes for the picture to be scrolling");
assert.equal(stats.frames, stats.ticks, "some ticks were never shown");
assert.equal(stats.dropped_ticks, 0);
assert.ok(Math.abs(fps - 60) < 0.3);
