// The page's check of the cards: its part in each shuffle, its mark in the header, and its alarm.

import { button, fill, make } from "../elements.js";
import { followTable } from "../lib/dialog.js";
import { deviceId, randomHex, recall, remember } from "../lib/memory.js";
import { Alarm } from "./alarm.js";
import { showAccount } from "./dialog.js";
import { CheckMemory } from "./memory.js";
import { packSeat, unpackSeat } from "./travel.js";
import { Witness } from "./witness.js";
import { MARKS } from "./words.js";

/** @import { Send } from "../types.js" */

const STORE = { recall, remember, randomHex };
const PATIENCE_MS = 20_000;

/** @param {string} table @param {string} token @param {number} first */
async function fetchHands(table, token, first) {
  const response = await fetch(`/t/${table}/hands`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ token, first }),
    // A server must not be able to hold back the evidence by never answering.
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error("The server did not give the hands.");
  return response.json();
}

export class DealChecker {
  /** @param {string} table @param {string} token @param {Send} send */
  constructor(table, token, send) {
    this.witness = new Witness(table, STORE, deviceId(), {
      send,
      fetchHands: (first) => fetchHands(table, token, first),
      onChange: () => this.#draw(),
    });
    this.alarm = new Alarm(this.witness);
    const open = () => (this.witness.alarm ? this.alarm.show() : showAccount(this.witness));
    this.mark = button("", open, { class: "check-mark", "data-key": "check", hidden: "" });
    addEventListener("storage", ({ key }) => key?.startsWith(`${table} check`) && this.#draw());
    if (this.witness.alarm) this.#draw();
  }

  exportSeat() {
    return packSeat(this.witness);
  }

  /** @param {string} table @param {string} text */
  static importSeat(table, text) {
    unpackSeat(new CheckMemory(table, STORE), text);
  }

  #draw() {
    const { verdict, state } = this.witness;
    if (verdict === "wrong") this.alarm.raise();
    // The terms of someone's own game can be read before its first deal.
    this.mark.hidden = verdict === "no hand" && !state?.is_started && state?.game.source !== "own";
    if (this.mark.dataset.verdict === verdict) return;
    this.mark.dataset.verdict = verdict;
    if (this.witness.drawn?.version === state?.version && this.witness.drawn)
      followTable(this.witness.drawn);
    const { sign, label } = MARKS[verdict];
    this.mark.setAttribute("aria-label", label);
    fill(this.mark, make("b", {}, sign), make("span", {}, label));
  }
}
