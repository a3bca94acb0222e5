// What this browser remembers of one table, so that the server cannot take anything back.

import { hex, pledgeOf } from "../receipt.js";
import { shake256 } from "../shake.js";

/** @import { Hand } from "../hand.js" */

/**
 * @typedef {{recall: (key: string) => any, remember: (key: string, value: unknown) => void,
 *   randomHex: (bytes: number) => string}} Store
 *
 * What a salt was given for. `place` is 0 for the deal, and counts reshuffles from 1. `game` is a
 * digest of the game and its terms, or null if the salt came with the seat from another device.
 * @typedef {{hash: string, hand: number, place: number, seat: number, game: string | null,
 *   rewinds: number}} Given
 * @typedef {{salt: string, given?: Given}} Salt
 * @typedef {{hand: number, cause: string, evidence: Hand | null}} Alarm
 *
 * How far this browser has followed a hand.
 * @typedef {{hash: string, number: number, version: number, rewinds: number, lines: string[][],
 *   isEnded: boolean}} Told
 *
 * @typedef {object} Kept
 * @property {number} version The highest that the table has reached.
 * @property {number} rewinds How often it has gone back.
 * @property {Alarm} alarm
 * @property {{game: string, terms: string}} chosen Digests of the game as it was chosen.
 * @property {{hash: string, hand: number, stage: "given" | "shown" | "stopped"}[]} unfinished The
 *   shuffles that were given a salt, and have not yet led to a finished hand.
 * @property {number} carried How many of those the seat's last device had counted.
 * @property {Told} told The latest hand.
 * @property {{hash: string, hand: number}[]} settled The hands that this browser saw finish.
 */

const MOST_DIGESTS_KEPT = 200;
/** The same few are wanted at every move. @type {Map<string, string>} */
const digests = new Map();

/** The same for equal values, whatever the order of their members. @param {unknown} value */
export function digestOf(value) {
  const text = JSON.stringify(value, (_, each) =>
    each?.constructor === Object
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
  if (digests.size >= MOST_DIGESTS_KEPT) digests.clear();
  const stream = shake256(new TextEncoder().encode(text));
  const digest = digests.get(text) ?? hex(Array.from({ length: 16 }, () => stream.next().value));
  digests.set(text, digest);
  return digest;
}

/** Numbers are used again if a table is restored, so a hand goes by its commitment. @param {Hand} hand */
export const keyOf = (hand) => `${hand.shuffles[0].hash.slice(0, 32)} ${hand.seat}`;

/** Each thing has a key of its own, so that two tabs do not overwrite each other's work. */
const RECORD_VERSION = "2:";

/** The digest of part of a hand's record. @param {unknown} part */
export const recordDigest = (part) => RECORD_VERSION + digestOf(part);

/** A digest that was kept when records had another shape says nothing of today's.
 * @param {string | null | undefined} kept @param {string} now */
export const hasChanged = (kept, now) => Boolean(kept?.startsWith(RECORD_VERSION)) && kept !== now;

export class CheckMemory {
  /** In case storage is cleared under an open page. @type {Map<string, any>} */
  #copies = new Map();

  /** @param {string} table @param {Store} store */
  constructor(table, store) {
    this.table = table;
    this.store = store;
  }

  /** @param {string} name */
  #read(name) {
    const value = this.store.recall(`${this.table} check ${name}`) ?? this.#copies.get(name);
    this.#copies.set(name, value);
    return value ?? null;
  }

  /** @param {string} name @param {unknown} value */
  #write(name, value) {
    this.#copies.set(name, value);
    this.store.remember(`${this.table} check ${name}`, value);
  }

  /** @template {keyof Kept} Name @param {Name} name @returns {Kept[Name] | null} */
  get(name) {
    return this.#read(name);
  }

  /** @template {keyof Kept} Name @param {Name} name @param {Kept[Name]} value */
  set(name, value) {
    this.#write(name, value);
  }

  get rewinds() {
    return this.get("rewinds") ?? 0;
  }

  /** Makes a salt, and returns its pledge. */
  pledgeNew() {
    const salt = this.store.randomHex(32);
    this.keepSalt({ salt });
    return pledgeOf(salt);
  }

  /** @param {Salt} kept */
  keepSalt(kept) {
    this.#write(`salt ${pledgeOf(kept.salt)}`, kept);
  }

  /** @param {string | undefined} pledge @returns {Salt | null} */
  saltFor(pledge) {
    return this.#read(`salt ${pledge}`);
  }

  /** Beside the hand's shuffles: this browser's salt in each. Another player may reuse a salt that
   * has been shown, so under another seat it counts only in its own shuffle. @param {Hand} hand */
  saltsIn({ shuffles, seat }) {
    return shuffles.map(({ pledges, hash }) => {
      const own = seat === null ? null : this.saltFor(pledges[`seat ${seat + 1}`]);
      const all = Object.values(pledges).map((pledge) => this.saltFor(pledge));
      return all.find((kept) => kept?.given?.hash === hash) ?? (own?.given ? own : null);
    });
  }

  /** Whether storage has lasted since before the deal, and so holds every tab's moves. @param {Hand} hand */
  isWholeFor(hand) {
    const pledge = hand.shuffles[0].pledges[`seat ${(hand.seat ?? -1) + 1}`];
    return Boolean(this.store.recall(`${this.table} check salt ${pledge}`));
  }

  /** For each of the seat's moves in turn, the texts sent for it. @param {string} key @returns {string[][]} */
  movesSent(key) {
    return this.#read(`moves ${key}`) ?? [];
  }

  /** @param {string} key @param {number} turn @param {string} text */
  keepMove(key, turn, text) {
    const sent = this.movesSent(key);
    while (sent.length <= turn) sent.push([]);
    if (!sent[turn].includes(text)) sent[turn].push(text);
    this.#write(`moves ${key}`, sent);
  }

  /** A hand whose end this browser missed. @param {string} hash @returns {Told | null} */
  brokenOff(hash) {
    return this.#read(`broken off ${hash}`);
  }

  /** @param {Told} told */
  keepBrokenOff(told) {
    this.#write(`broken off ${told.hash}`, told);
  }

  /** @param {string} key @returns {{digest: string, rewinds: number} | null} */
  endingOf(key) {
    return this.#read(`ending ${key}`);
  }

  /** @param {string} key @param {string} digest */
  keepEnding(key, digest) {
    this.#write(`ending ${key}`, { digest, rewinds: this.rewinds });
  }
}
