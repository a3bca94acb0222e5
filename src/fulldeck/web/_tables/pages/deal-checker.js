// This browser's part in each shuffle.

import { make } from "./elements.js";
import { randomHex, recall, remember } from "./memory.js";
import { pledgeOf } from "./receipt.js";

/** @import { Send, State } from "./types.js" */

export class DealChecker {
  /** @param {string} table @param {string} _token @param {Send} send */
  constructor(table, _token, send) {
    this.table = table;
    this.send = send;
    this.answered = "";
    this.mark = make("button", { type: "button", class: "check-mark" }, "Not checked");
  }

  /** @param {State} state */
  watch({ shuffle, people, you }) {
    const seat = people.find((person) => person.id === you)?.seat ?? -1;
    if (!shuffle?.waiting.includes(seat)) return;
    const act = shuffle.commitment ? "salt" : "pledge";
    if (this.answered === `${act} ${shuffle.number}`) return;
    this.answered = `${act} ${shuffle.number}`;
    const key = `${this.table} salt ${shuffle.number}`;
    const salt = /** @type {string} */ (recall(key) ?? randomHex(32));
    remember(key, salt);
    const hex = shuffle.commitment ? salt : pledgeOf(salt);
    this.send({ act, shuffle: shuffle.number, hex }).catch(() => {
      this.answered = "";
    });
  }

  /** @param {State} _state @param {string} _text */
  rememberMove(_state, _text) {}

  exportSeat() {
    return "";
  }

  /** @param {string} _table @param {string} _text */
  static importSeat(_table, _text) {}
}
