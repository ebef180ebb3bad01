// The relay: its rules with pretend peers, and its sockets on loopback.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { test } from "node:test";

import { WebSocket } from "ws";

import { COOKIE, DATA, DEFAULT_LIMITS, ENTER, ENTERED, LEAVE, REFUSED, Rooms } from "../../ports/relay/rooms.js";
import { startRelay } from "../../ports/relay/server.js";

const entry = (code, hosts, cookie = Buffer.alloc(8)) =>
  Buffer.from([ENTER, Number(hosts), ...cookie, ...Buffer.from(code.padEnd(16, "\0"))]);
const data = (id, size = 1) => Buffer.from([DATA, id, 0, ...Buffer.alloc(size, 7)]);

let peers = 0;

// Enters a pretend peer. `answer` is "" or the refusal, and `heard` is all that comes later.
function enter(rooms, code, hosts, { address = `address ${peers}`, nowMs = 0 } = {}) {
  const heard = [];
  const peer = { name: `peer ${peers++}`, address, send: (message) => heard.push(Buffer.from(message)) };
  const say = (message, atMs = nowMs) => rooms.hear(peer, message, atMs);
  say(entry(code, hosts));
  const answer = heard.pop();
  assert.equal(answer[0], answer.length > 1 ? REFUSED : ENTERED);
  return { say, heard, answer: answer.toString("latin1", 1) };
}

test("guests talk with their own room's host, and nobody else", () => {
  const rooms = new Rooms(DEFAULT_LIMITS);
  const [first, second] = [enter(rooms, "ABCD", false), enter(rooms, "ABCD", false)];
  const [host, stranger] = [enter(rooms, "ABCD", true), enter(rooms, "WXYZ", true)];
  first.say(data(0));
  second.say(data(2));
  host.say(data(3, 250));
  stranger.say(data(2));
  assert.deepEqual([host.heard, first.heard, second.heard], [[data(2), data(3)], [], [data(1, 250)]]);
  for (const wrong of [data(1, 251), data(1, 0), Buffer.alloc(0), Buffer.from([99]), entry("ABCD", false).subarray(1)]) {
    first.say(wrong);
  }
  assert.deepEqual([host.heard.length, rooms.counts.dropped], [2, 6]);
});

test("rooms, their members and an address's peers are limited, until some leave", () => {
  const rooms = new Rooms({ ...DEFAULT_LIMITS, rooms: 2, perAddress: 1 });
  const host = enter(rooms, "ROOM1", true, { address: "home" });
  assert.match(enter(rooms, "ROOM1", false, { address: "home" }).answer, /too many peers/);
  assert.match(enter(rooms, "ROOM1", true).answer, /has a host/);
  assert.match(enter(rooms, "abc", true).answer, /4 to 16/);
  const answers = Array.from({ length: 8 }, () => enter(rooms, "ROOM2", false).answer);
  assert.deepEqual(answers, [...Array(7).fill(""), "it is full"]);
  assert.match(enter(rooms, "ROOM3", true).answer, /no room free/);
  host.say(Buffer.from([LEAVE]));
  const late = enter(rooms, "ROOM3", true, { address: "home" });
  assert.equal(late.answer, "");
  late.say(entry("ROOM3", true), 10_000);
  rooms.dropSilent(16_000);
  assert.equal(enter(rooms, "ROOM4", true).answer, "");
  assert.match(enter(rooms, "ROOM3", true).answer, /has a host/);
});

test("a guest that sends too fast loses only its own packets", () => {
  const rooms = new Rooms({ ...DEFAULT_LIMITS, rate: 10 });
  const [host, loud, quiet] = [true, false, false].map((hosts) => enter(rooms, "ABCD", hosts));
  for (let i = 0; i < 100; i++) {
    loud.say(data(1));
    host.say(data(2));
  }
  quiet.say(data(1));
  assert.deepEqual([host.heard.length, loud.heard.length], [11, 10]);
  loud.say(data(1), 100);
  loud.say(data(1), 100);
  assert.equal(host.heard.length, 12);
});

async function open(t, limits = {}) {
  const relay = await startRelay("127.0.0.1", 0, { ...DEFAULT_LIMITS, ...limits });
  t.after(() => relay.close());
  return relay;
}

async function browserAt(relay) {
  const socket = new WebSocket(`ws://${relay.name}`);
  await once(socket, "open");
  return socket;
}

async function ask(socket, message, listener = socket) {
  socket.send(message);
  return (await once(listener, "message"))[0];
}

test("a desktop proves its address, and then talks with a browser", async (t) => {
  const relay = await open(t);
  const desktop = createSocket("udp4");
  t.after(() => desktop.close());
  await once(desktop.bind(0, "127.0.0.1"), "listening");
  desktop.connect(relay.port, "127.0.0.1");
  await once(desktop, "connect");
  const challenge = await ask(desktop, entry("ABCD", true));
  assert.deepEqual([challenge[0], challenge.length, relay.counts.entered], [COOKIE, 9, 0]);
  assert.equal((await ask(desktop, entry("ABCD", true, challenge.subarray(1))))[0], ENTERED);

  const browser = await browserAt(relay);
  assert.equal((await ask(browser, entry("ABCD", false)))[0], ENTERED);
  desktop.send(Buffer.from([LEAVE, ...Buffer.alloc(8)]));
  assert.deepEqual(await ask(desktop, data(2, 250), browser), data(1, 250));
  assert.deepEqual(await ask(browser, data(1), desktop), data(2));
});

test("a socket that says too much, or nothing, is closed", async (t) => {
  const wordy = await browserAt(await open(t));
  wordy.send(data(1, 251));
  assert.equal((await once(wordy, "close"))[0], 1009);
  const strict = await open(t, { perAddress: 1 });
  await Promise.all([browserAt(strict), browserAt(strict)]);
  await assert.rejects(browserAt(strict));
  await once(await browserAt(await open(t, { idleMs: 1000 })), "close");
});

test("one command starts it, on loopback", async (t) => {
  const relay = spawn("ports/relay/start", ["--port", "0"]);
  t.after(() => relay.kill());
  const [, port] = /at 127\.0\.0\.1:(\d+)/.exec((await once(relay.stdout, "data"))[0]);
  const second = spawnSync("ports/relay/start", ["--port", port], { encoding: "utf8" });
  assert.deepEqual([second.status, /already in use/.test(second.stderr)], [1, true]);
  assert.equal(spawnSync("ports/relay/start", ["--rooms", "none"]).status, 2);
});
