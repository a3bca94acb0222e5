// What this browser remembers of one table, so that the server cannot take anything back.

import { hex, pledgeOf } from "../receipt.js";
import { shake256 } from "../shake.js";

/** @import { Hand } from "../hand.js" */
/** @import { GivenUp } from "../types.js" */

/**
 * @typedef {{recall: (key: string) => any, remember: (key: string, value: unknown) => void,
 *   randomHex: (bytes: number) => string}} Store
 *
 * What a salt was given for. `place` is 0 for the deal, and counts reshuffles from 1. `terms` is a
 * digest of the game, and is missing if the salt came with the seat from another device.
 * @typedef {{hash: string, hand: number, place: number, seat: number, terms?: string,
 *   version: number, rewinds: number}} Given
 * @typedef {{salt: string, given?: Given}} Salt
 *
 * All that this browser was told of a hand. An old one keeps only the digest of its `ending`.
 * @typedef {{lines?: string[][], cards?: (string | null)[][], unopened: string[], rewinds: number,
 *   ending?: string, outcome?: "played" | "idle" | "casual" | "stopped"}} Told
 *
 * Each has a key of its own, so that two tabs do not overwrite each other's work.
 * @typedef {{
 *   version: number, rewinds: number, born: string, carried: number, pledges: string[],
 *   alarm: {hand: number, cause: string, evidence: Hand | null},
 *   chosen: {game: string, terms: string},
 *   latest: {number: number, version: number, rewinds: number},
 *   [salt: `salt ${string}`]: Salt,
 *   [hand: `told ${string}`]: Told,
 *   [hand: `moves ${string}`]: string[][],
 *   [act: `asked ${string}`]: number,
 *   [shuffle: `cause ${string}`]: GivenUp,
 *   [shuffle: `deal of ${string}`]: string,
 *   [shuffle: `${"taken" | "away" | "shown" | "listed" | "rewound"} ${string}`]: boolean,
 * }} Kept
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

export class CheckMemory {
  /** In case storage is cleared under an open page. @type {Map<string, any>} */
  #copies = new Map();
  /** @type {Set<string>} */
  #pledges = new Set();

  /** @param {string} table @param {Store} store */
  constructor(table, store) {
    this.table = table;
    this.store = store;
    this.born = this.get("born") ?? store.randomHex(8);
    this.set("born", this.born);
  }

  /** Only what every tab can see. @param {keyof Kept} name */
  stored(name) {
    return this.store.recall(`${this.table} check ${name}`);
  }

  /** @template {keyof Kept} Name @param {Name} name @returns {Kept[Name] | null} */
  get(name) {
    const value = this.stored(name) ?? this.#copies.get(name);
    this.#copies.set(name, value);
    return value ?? null;
  }

  /** @template {keyof Kept} Name @param {Name} name @param {Kept[Name]} value */
  set(name, value) {
    this.#copies.set(name, value);
    this.store.remember(`${this.table} check ${name}`, value);
  }

  get rewinds() {
    return this.get("rewinds") ?? 0;
  }

  /** Every salt that this browser has given, in order. */
  get given() {
    const stored = this.get("pledges") ?? [];
    this.#pledges = new Set([...stored, ...this.#pledges]);
    if (this.#pledges.size > stored.length) this.set("pledges", [...this.#pledges]);
    return [...this.#pledges].flatMap((pledge) => this.get(`salt ${pledge}`)?.given ?? []);
  }

  /** It returns the salt's pledge. @param {Salt} kept */
  keepSalt(kept) {
    const pledge = pledgeOf(kept.salt);
    this.set(`salt ${pledge}`, kept);
    if (kept.given) {
      this.#pledges = new Set([...(this.get("pledges") ?? []), ...this.#pledges, pledge]);
      this.set("pledges", [...this.#pledges]);
    }
    return pledge;
  }

  /** Beside the hand's shuffles: this browser's salt in each. Another player may reuse a salt that
   * has been shown, so under another seat it counts only in its own shuffle. @param {Hand} hand */
  saltsIn({ shuffles, seat }) {
    return shuffles.map(({ pledges, hash }) => {
      const own = seat === null ? null : this.get(`salt ${pledges[`seat ${seat + 1}`]}`);
      const all = Object.values(pledges).map((pledge) => this.get(`salt ${pledge}`));
      return all.find((kept) => kept?.given?.hash === hash) ?? (own?.given ? own : null);
    });
  }
}
