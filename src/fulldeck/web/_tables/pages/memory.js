// What this browser keeps: a token for each table, and its salts.

import { hex, pledgeOf } from "./receipt.js";

/** @typedef {{salt: string, hash?: string, dealt?: boolean}} Kept */

/** @param {number} bytes */
export const randomHex = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));

/** @param {string} table @param {string} fresh */
export function tokenFor(table, fresh = randomHex(32)) {
  const token = localStorage.getItem(`${table} token`) ?? fresh;
  localStorage.setItem(`${table} token`, token);
  return token;
}

/** Salts are kept by their pledges, so that two tabs never overwrite each other's. */
export class Salts {
  /** @param {string} table */
  constructor(table) {
    this.prefix = `${table} salt `;
  }

  /** Make a salt, and return its pledge. */
  pledgeNew() {
    const salt = randomHex(32);
    this.keep({ salt });
    return pledgeOf(salt);
  }

  /** @param {Kept} kept */
  keep(kept) {
    localStorage.setItem(this.prefix + pledgeOf(kept.salt), JSON.stringify(kept));
  }

  /** @param {string} pledge @returns {Kept | null} */
  find(pledge) {
    return JSON.parse(localStorage.getItem(this.prefix + pledge) ?? "null");
  }

  /** How many salts were given for a deal that this browser never saw. */
  countUndealt() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    const all = keys.map((key) => this.find(key.slice(this.prefix.length)));
    return all.filter((kept) => kept?.hash && !kept.dealt).length;
  }
}
