// The relay's command line.
import { parseArgs } from "node:util";

import { DEFAULT_LIMITS } from "./rooms.js";
import { startRelay } from "./server.js";

const HELP = `usage: ports/relay/start [OPTION...]

  --address ADDRESS  where to listen (127.0.0.1); 0.0.0.0 lets other machines in
  --port N           for both WebSockets and UDP (47461); 0 takes a free one
  --rooms N          the most rooms at once (${DEFAULT_LIMITS.rooms})
  --per-address N    the most peers from one address (${DEFAULT_LIMITS.perAddress})
  --rate N           the most packets a second each way between a host and a guest (${DEFAULT_LIMITS.rate})
  --help             print this`;

/** @type {(name: string, text: string, least: number, most: number) => number} */
function wholeNumber(name, text, least, most) {
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
    throw new Error(`--${name} needs a whole number from ${least} to ${most}, not "${text}"`);
  }
  return Number(text);
}

function readOptions() {
  const { values } = parseArgs({
    options: {
      address: { type: "string" },
      port: { type: "string" },
      rooms: { type: "string" },
      "per-address": { type: "string" },
      rate: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  /** @type {(name: "rooms" | "per-address" | "rate", usual: number) => number} */
  const limit = (name, usual) => wholeNumber(name, values[name] ?? String(usual), 1, 100_000);
  return {
    help: values.help,
    address: values.address || "127.0.0.1",
    port: wholeNumber("port", values.port ?? "47461", 0, 65535),
    limits: {
      ...DEFAULT_LIMITS,
      rooms: limit("rooms", DEFAULT_LIMITS.rooms),
      perAddress: limit("per-address", DEFAULT_LIMITS.perAddress),
      rate: limit("rate", DEFAULT_LIMITS.rate),
    },
  };
}

/** @type {(error: unknown, status: number) => never} */
function fail(error, status) {
  console.error(`relay: ${error instanceof Error ? error.message : error}`);
  process.exit(status);
}

let options;
try {
  options = readOptions();
} catch (error) {
  fail(error, 2);
}
if (options.help) {
  console.log(HELP);
} else {
  const relay = await startRelay(options.address, options.port, options.limits).catch((error) => fail(error, 1));
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      relay.close();
      console.log(JSON.stringify(relay.counts));
    });
  }
  console.log(`The relay is at ${relay.name}, for WebSockets and UDP`);
}
