// rp2040_ledge.js IMAGE RECORDING STATS: ledge holds 60 frames a second from start to finish.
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
// The last picture has particles, which follow the board's own clock and so are not the desktop's.
assert.equal(machine.panel.hash(), stats.frame_hash);

// Each second of play must hold the rate, not only the whole.
const seconds = [];
for (let last = 120; last < machine.frames.length; last += 60) {
  const nanos = machine.frames[last].nanos - machine.frames[last - 60].nanos;
  seconds.push({
    fps: 60e9 / nanos,
    bytes: (machine.frames[last].bytes - machine.frames[last - 60].bytes) / 60,
    busy: 1 - (slept[last] - slept[last - 60]) / nanos,
  });
}
const slowest = Math.min(...seconds.map(({ fps }) => fps));
const bytes = Math.max(...seconds.map(({ bytes }) => bytes));
const busy = Math.max(...seconds.map(({ busy }) => busy));
console.log(
  `${stats.frames} frames for ${stats.ticks} ticks; at worst in a second, ${slowest.toFixed(1)} fps, ` +
    `${bytes.toFixed(0)} bytes a frame, ${(busy * 100).toFixed(0)}% busy`,
);
assert.ok(bytes > 30000, "too little changes for the picture to be scrolling");
assert.equal(stats.frames, stats.ticks, "some ticks were never shown");
assert.equal(stats.dropped_ticks, 0);
assert.ok(slowest > 59);

// The first level's run holds the rate more closely.
const fps = 240e9 / (machine.frames[399].nanos - machine.frames[159].nanos);
assert.ok(Math.abs(fps - 60) < 0.3, `${fps} fps`);
