// The relay's sockets: WebSockets for browsers and UDP for desktops, on one port number.
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:http";

import { WebSocketServer } from "ws";

import { Allowance, COOKIE, COOKIE_BYTES, ENTER, ENTER_BYTES, LEAVE, LONGEST_MESSAGE, MEMBERS, Rooms } from "./rooms.js";

// A peer that reads too slowly loses packets, as it would over UDP.
const MOST_BUFFERED_BYTES = 16_384;

/**
 * Anyone can forge a datagram's sender. So a peer must first repeat a cookie that was sent to its
 * address, and until then gets nothing longer than it sent.
 * @type {(udp: import("node:dgram").Socket, rooms: Rooms) => void}
 */
function serveDatagrams(udp, rooms) {
  const secret = randomBytes(32);
  udp.on("message", (message, { address, port }) => {
    const name = `udp ${address} ${port}`;
    /** @param {Uint8Array} answer */
    const send = (answer) => udp.send(answer, port, address, (error) => (rooms.counts.dropped += Number(!!error)));
    /** @param {number} at */
    const cookieIsAt = (at) => timingSafeEqual(message.subarray(at, at + COOKIE_BYTES), cookie());
    const cookie = () => createHmac("sha256", secret).update(name).digest().subarray(0, COOKIE_BYTES);
    if (port === 0 || (message[0] === LEAVE && !(message.length === 1 + COOKIE_BYTES && cookieIsAt(1)))) {
      rooms.counts.dropped++;
    } else if (message[0] === ENTER && message.length === ENTER_BYTES && !cookieIsAt(2)) {
      send(Uint8Array.of(COOKIE, ...cookie()));
    } else {
      rooms.hear({ name, address, send }, message, performance.now());
    }
  });
}

/** @type {(socket: import("ws").WebSocket, name: string, address: string, rooms: Rooms) => void} */
function serveBrowser(socket, name, address, rooms) {
  /** @param {Uint8Array} answer */
  const send = (answer) => (socket.bufferedAmount > MOST_BUFFERED_BYTES ? rooms.counts.dropped++ : socket.send(answer));
  // Far more than a host with a full room may pass on, and the end of one that only floods.
  const patience = new Allowance(Math.max(2 * MEMBERS * rooms.limits.rate, 1000));
  const idle = setTimeout(() => socket.terminate(), rooms.limits.idleMs);
  /** @param {Buffer} message */
  const hear = (message) => {
    if (!patience.take(performance.now())) {
      socket.terminate();
      return;
    }
    rooms.hear({ name, address, send }, message, performance.now());
    if (message[0] === ENTER && rooms.has(name)) {
      idle.refresh();
    }
  };
  socket.on("message", hear).on("ping", () => hear(Buffer.alloc(0)));
  socket.on("error", () => rooms.counts.dropped++); // and ws closes it
  socket.on("close", () => {
    clearTimeout(idle);
    rooms.leave(name);
  });
}

/**
 * Sockets count from when they connect, or one address could fill the relay without entering.
 * @type {(web: import("node:http").Server, limits: Rooms["limits"]) => void}
 */
function limitConnections(web, limits) {
  /** @type {Map<string | undefined, number>} */
  const open = new Map();
  web.maxConnections = 2 * MEMBERS * limits.rooms;
  web.setTimeout(limits.idleMs);
  web.on("connection", (socket) => {
    const address = socket.remoteAddress;
    const count = (open.get(address) ?? 0) + 1;
    open.set(address, count);
    socket.on("close", () => {
      const left = (open.get(address) ?? 1) - 1;
      return left ? open.set(address, left) : open.delete(address);
    });
    if (count > 2 * limits.perAddress) {
      socket.destroy();
    }
  });
}

/**
 * Starts listening. With port 0, `port` and `name` say which was free.
 * @param {string} address
 * @param {number} port
 * @param {Rooms["limits"]} limits
 */
export async function startRelay(address, port, limits) {
  const rooms = new Rooms(limits);
  const web = createServer((_, response) => response.writeHead(426).end("This is a Flywheel relay.\n"));
  limitConnections(web, limits);
  await once(web.listen(port, address), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (web.address());
  const isIpv6 = bound.family === "IPv6";

  const udp = createSocket(isIpv6 ? "udp6" : "udp4");
  serveDatagrams(udp, rooms);
  await once(udp.bind(bound.port, bound.address), "listening");
  udp.on("error", () => rooms.counts.dropped++);

  let connections = 0;
  const browsers = new WebSocketServer({ server: web, maxPayload: LONGEST_MESSAGE });
  browsers.on("error", (error) => console.error(`relay: ${error.message}`));
  browsers.on("connection", (socket, request) =>
    serveBrowser(socket, `ws ${++connections}`, request.socket.remoteAddress ?? "", rooms),
  );
  const sweeper = setInterval(() => rooms.dropSilent(performance.now()), limits.idleMs / 4);
  return {
    port: bound.port,
    name: `${isIpv6 ? `[${bound.address}]` : bound.address}:${bound.port}`,
    counts: rooms.counts,
    close() {
      clearInterval(sweeper);
      browsers.clients.forEach((socket) => socket.terminate());
      web.close().closeAllConnections();
      udp.close();
    },
  };
}
