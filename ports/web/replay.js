// node replay.js MODULE RECORDING: plays a recording in a game's module, and prints its stats.
import { readFileSync } from "node:fs";

import { SAMPLE_RATE, startGame } from "./page/engine.js";

const [module, recording] = process.argv.slice(2).map((path) => readFileSync(path));
const game = await startGame(module, 1, { log: (_, line) => console.error(line) }, recording);
if (!game.replay()) {
  process.exit(1);
}
const rate = game.calls.tickRate();
for (let frame = 0; game.calls.frame((frame * 1000) / rate); frame++) {
  game.calls.mix(SAMPLE_RATE / rate);
}
process.exitCode = game.calls.finish() === 0 ? 0 : 1;
console.log(game.stats());
