// This browser's part in each shuffle, and its check of everything that it is then shown.

import { messageOf } from "./elements.js";
import { checkLedger } from "./ledger.js";
import { Salts } from "./memory.js";
import { demand, openedBy, readCommitment } from "./receipt.js";

/** @import { Deal, Seat, Send, View } from "./types.js" */

// A salt that another tab has just stored takes a moment to show in this one.
const MOST_TRIES = 15;

export class Watchman {
  /** @param {string} table @param {Send} send */
  constructor(table, send) {
    this.table = table;
    this.send = send;
    this.salts = new Salts(table);
    this.answered = "";
    /** The first mismatch. It stays, since a server that has cheated once cannot be believed. */
    this.fault = sessionStorage.getItem(`${table} fault`) ?? "";
    /** For each shuffle of this hand: our salt, or null if it was made without us.
     * @type {(string | null)[]} */
    this.used = [];
  }

  /** @param {View} view @param {Seat} you */
  async watch(view, you) {
    for (let tries = 1; !this.fault; tries++) {
      try {
        this.used = view.deal ? this.#check(view, view.deal, you) : [];
        if (view.shuffle?.waiting.includes(you.id)) this.#answer(view, you);
        return;
      } catch (error) {
        if (tries === MOST_TRIES) {
          this.fault = messageOf(error);
          sessionStorage.setItem(`${this.table} fault`, this.fault);
        }
        await new Promise((done) => setTimeout(done, 200));
      }
    }
  }

  /** @param {View} view @param {Seat} you */
  #answer(view, you) {
    const commitment = view.shuffle?.commitment;
    const question = `${view.shuffles} ${commitment}`;
    if (question === this.answered) return;
    if (commitment) {
      const terms = readCommitment(commitment);
      const kept = this.salts.find(terms.pledges[you.name]);
      demand(kept, "the commitment does not hold your pledge");
      demand(Object.keys(terms.pledges).length === terms.sources.length, "a source has no pledge");
      demand(
        (kept.hash ?? terms.hash) === terms.hash,
        "the commitment changed after you gave your salt",
      );
      if (!kept.hash) this.salts.keep({ ...kept, hash: terms.hash });
      this.send("salt", { hex: kept.salt });
    } else {
      this.send("pledge", { hex: this.salts.pledgeNew() });
    }
    this.answered = question;
  }

  /** @param {View} view @param {Deal} deal @param {Seat} you */
  #check(view, deal, you) {
    const shuffles = deal.proofs.map(({ commitment, receipt }) => {
      const terms = readCommitment(commitment);
      const kept = this.salts.find(terms.pledges[you.name]);
      demand(!kept || kept.hash === terms.hash, "the deal is not the one that was committed to");
      return { terms, kept, cards: openedBy(JSON.stringify(receipt), terms) };
    });
    const [{ terms, kept }] = shuffles;
    // Hand 1 is the first source's, and so on, so the dealer cannot give out hands after a look.
    for (const seat of view.seats) {
      demand(!seat.hand || terms.sources[seat.hand - 1] === seat.name, "the hands changed owners");
    }
    demand(kept || !you.hand, "your hand was dealt without your salt");
    checkLedger(deal, shuffles, `hand ${you.hand}`);
    this.#checkNothingWasUnsaid(terms.hash, deal);
    for (const each of shuffles) if (each.kept) this.salts.keep({ ...each.kept, dealt: true });
    return shuffles.map((each) => each.kept?.salt ?? null);
  }

  /** @param {string} hash @param {Deal} deal */
  #checkNothingWasUnsaid(hash, deal) {
    const key = `${this.table} record`;
    /** @type {{hands: string[], log: string}} */
    const { hands, log } = JSON.parse(sessionStorage.getItem(key) ?? '{"hands": [], "log": ""}');
    const now = deal.log.map((move) => JSON.stringify(move)).join();
    if (hands.at(-1) === hash) {
      demand(now.startsWith(log), "the record of moves was rewritten");
    } else {
      demand(!hands.includes(hash), "an earlier hand was dealt again");
      hands.push(hash);
    }
    sessionStorage.setItem(key, JSON.stringify({ hands, log: now }));
  }
}
