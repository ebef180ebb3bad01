// play.js IMAGE [RECORDING]: runs a flash image, and prints its log to standard error. Its line of
// JSON goes to standard output, with the frame_hash of what the panel decoded from the wire.
import { readFileSync } from "node:fs";
import { Machine } from "./machine.js";

/**
 * @param {string} imagePath
 * @param {string} [recordingPath]
 */
function play(imagePath, recordingPath) {
  const recording = recordingPath ? readFileSync(recordingPath) : undefined;
  if (recording?.length === 0) {
    throw new Error(`${recordingPath} is empty`);
  }
  const machine = new Machine(readFileSync(imagePath), { recording });
  machine.onLine = (line) => {
    if (!line.startsWith("{")) {
      console.error(line);
    }
  };
  const status = machine.run();
  const last = machine.lines.at(-1);
  if (!last?.startsWith("{")) {
    return 1;
  }
  const stats = JSON.parse(last);
  const shown = machine.panel.hash();
  if (shown !== stats.frame_hash) {
    console.error(`the panel shows ${shown}, but ${stats.frame_hash} was drawn`);
  }
  console.log(JSON.stringify({ ...stats, frame_hash: shown }));
  return shown === stats.frame_hash ? status : 1;
}

try {
  process.exitCode = play(process.argv[2], process.argv[3]);
} catch (error) {
  console.error(`rp2040: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
