// Rooms, their members and their limits. Nothing here touches a socket, or looks inside a game's
// packet. docs/links.md describes the messages.

export const [ENTER, COOKIE, ENTERED, REFUSED, DATA, LEAVE] = [1, 2, 3, 4, 5, 6];
export const COOKIE_BYTES = 8;
export const ENTER_BYTES = 2 + COOKIE_BYTES + 16;
export const LONGEST_MESSAGE = 3 + 250;
export const MEMBERS = 8; // in a room, its host included

const HOST = 1;
const LAST_ID = 0xffff;

export const DEFAULT_LIMITS = { rooms: 100, perAddress: 16, rate: 600, idleMs: 15_000 };

/**
 * @typedef {object} Peer
 * @property {string} name The same for each message of one socket.
 * @property {string} address
 * @property {(message: Uint8Array) => void} send
 *
 * @typedef {object} Room
 * @property {string} code
 * @property {Map<number, Member>} members By id.
 * @property {number} lastId
 *
 * @typedef {object} Member
 * @property {Peer} peer
 * @property {Room} room
 * @property {number} id
 * @property {number} heardMs
 * @property {Allowance} sending
 * @property {Allowance} receiving
 */

/** So many a second, of which a second's worth may come at once. */
export class Allowance {
  /** @param {number} rate */
  constructor(rate) {
    this.rate = this.left = rate;
    this.filledMs = -Infinity;
  }

  /** @param {number} nowMs */
  take(nowMs) {
    this.left = Math.min(this.rate, this.left + ((nowMs - this.filledMs) * this.rate) / 1000);
    this.filledMs = nowMs;
    const allowed = this.left >= 1;
    this.left -= Number(allowed);
    return allowed;
  }
}

/**
 * Ids go round, so that a newcomer does not take over from a guest who has just left.
 * @param {Room} room
 */
function nextGuestId(room) {
  do {
    room.lastId = room.lastId === LAST_ID ? HOST + 1 : room.lastId + 1;
  } while (room.members.has(room.lastId));
  return room.lastId;
}

export class Rooms {
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  /** @type {Map<string, Member>} */
  #members = new Map();
  /** @type {Map<string, number>} */
  #fromAddress = new Map();
  counts = { entered: 0, refused: 0, passed: 0, dropped: 0 };

  /** @param {typeof DEFAULT_LIMITS} limits */
  constructor(limits) {
    this.limits = limits;
  }

  /** @type {(peer: Peer, message: Buffer, nowMs: number) => void} */
  hear(peer, message, nowMs) {
    const member = this.#members.get(peer.name);
    if (message[0] === ENTER && message.length === ENTER_BYTES) {
      this.#enter(peer, message, nowMs);
    } else if (message[0] === LEAVE) {
      this.leave(peer.name);
    } else if (member && message[0] === DATA && this.#pass(member, message, nowMs)) {
      this.counts.passed++;
    } else {
      this.counts.dropped++;
    }
  }

  /** @param {string} name */
  has(name) {
    return this.#members.has(name);
  }

  /** @param {string} name */
  leave(name) {
    const member = this.#members.get(name);
    if (member) {
      this.#members.delete(name);
      this.#countAddress(member.peer.address, -1);
      member.room.members.delete(member.id);
      if (member.room.members.size === 0) {
        this.#rooms.delete(member.room.code);
      }
    }
  }

  /** @param {number} nowMs */
  dropSilent(nowMs) {
    for (const [name, member] of this.#members) {
      if (nowMs - member.heardMs > this.limits.idleMs) {
        this.leave(name);
      }
    }
  }

  /** @type {(address: string, change: number) => void} */
  #countAddress(address, change) {
    const count = (this.#fromAddress.get(address) ?? 0) + change;
    if (count) {
      this.#fromAddress.set(address, count);
    } else {
      this.#fromAddress.delete(address);
    }
  }

  /** @type {(peer: Peer, code: string, hosts: boolean) => string | undefined} */
  #objection(peer, code, hosts) {
    const members = this.#rooms.get(code)?.members;
    if (!/^[A-Z0-9]{4,16}$/.test(code)) {
      return "a room's code is 4 to 16 capitals and digits";
    }
    if ((this.#fromAddress.get(peer.address) ?? 0) >= this.limits.perAddress) {
      return "the relay has too many peers from this address";
    }
    if (!members) {
      return this.#rooms.size >= this.limits.rooms ? "the relay has no room free" : undefined;
    }
    if (hosts) {
      return members.has(HOST) ? "it has a host already" : undefined;
    }
    return members.size - Number(members.has(HOST)) >= MEMBERS - 1 ? "it is full" : undefined;
  }

  /** @type {(peer: Peer, code: string, hosts: boolean, nowMs: number) => void} */
  #admit(peer, code, hosts, nowMs) {
    const room = this.#rooms.get(code) ?? { code, members: new Map(), lastId: HOST };
    const id = hosts ? HOST : nextGuestId(room);
    const [sending, receiving] = [new Allowance(this.limits.rate), new Allowance(this.limits.rate)];
    const member = { peer, room, id, heardMs: nowMs, sending, receiving };
    this.#rooms.set(code, room);
    this.#members.set(peer.name, member);
    this.#countAddress(peer.address, 1);
    room.members.set(id, member);
    this.counts.entered++;
  }

  /**
   * A member enters again and again, to keep its place.
   * @type {(peer: Peer, message: Buffer, nowMs: number) => void}
   */
  #enter(peer, message, nowMs) {
    const hosts = message[1] === 1;
    const code = message.toString("latin1", 2 + COOKIE_BYTES).replace(/\0+$/, "");
    const member = this.#members.get(peer.name);
    if (member?.room.code === code && (member.id === HOST) === hosts) {
      member.heardMs = nowMs;
    } else {
      this.leave(peer.name);
      const objection = this.#objection(peer, code, hosts);
      if (objection) {
        this.counts.refused++;
        peer.send(Buffer.from([REFUSED, ...Buffer.from(objection)]));
        return;
      }
      this.#admit(peer, code, hosts, nowMs);
    }
    peer.send(Uint8Array.of(ENTERED));
  }

  /**
   * Guests talk only with their host. Each has its own allowance both ways, so one that floods
   * takes nothing from the others.
   * @type {(from: Member, message: Buffer, nowMs: number) => boolean}
   */
  #pass(from, message, nowMs) {
    if (message.length <= 3 || message.length > LONGEST_MESSAGE) {
      return false;
    }
    const to = from.room.members.get(from.id === HOST ? message.readUInt16LE(1) : HOST);
    if (!to || to === from || !(from.id === HOST ? to.receiving : from.sending).take(nowMs)) {
      return false;
    }
    const passed = Buffer.from(message);
    passed.writeUInt16LE(from.id, 1);
    to.peer.send(passed);
    return true;
  }
}
