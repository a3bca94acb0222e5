// Checks all that a table tells this browser, and gives back what may be drawn. It draws nothing.

import { WrongFile } from "../documents.js";
import { demand } from "../receipt.js";
import { Account, noteCauses, SALTS_STILL_LISTED } from "./account.js";
import { admitHands, admitStep } from "./gate.js";
import { CheckMemory } from "./memory.js";
import { forgery, rememberRequest } from "./own-acts.js";
import { checkRecord, dealOf, shortenOldRecords } from "./record.js";
import { cardsNamed, screenOf } from "./screen.js";
import { gameDigest, partInShuffle } from "./shuffle.js";

/** @import { Store } from "./memory.js" */
/** @import { Hand } from "../hand.js" */
/** @import { Request, Send, State, ToldState } from "../types.js" */

/** @typedef {{send: Send, fetchHands: (first: number) => Promise<unknown>, onChange: () => void}} Outside */
/** @typedef {"checked" | "partly" | "wrong" | "so far" | "no hand"} Verdict */

// What another tab has just stored takes a moment to show in this one.
const OTHER_TABS_MS = 1500;

/** The checks throw plain Errors. Any other kind means that they met something malformed.
 * @param {unknown} error */
const causeOf = (error) =>
  error instanceof Error && error.name === "Error" && !(error instanceof WrongFile)
    ? error.message
    : "the server sent a record that makes no sense";

export class Witness {
  /** @type {ToldState | null} */
  state = null;
  /** The same, as it may be drawn. @type {State | null} */
  drawn = null;
  /** How many checks have yet to finish. */
  pending = 0;
  #isAnswering = false;
  #isTelling = false;
  #lookedUp = "";

  /** @param {string} table @param {Store} store @param {string} device @param {Outside} outside */
  constructor(table, store, device, outside) {
    this.memory = new CheckMemory(table, store);
    this.device = device;
    this.outside = outside;
    // Read once, before connecting: later, another tab may rightly be ahead of this one.
    this.version = this.memory.get("version") ?? 0;
  }

  get alarm() {
    return this.memory.get("alarm");
  }

  get account() {
    return this.state && new Account(this.state, this.memory);
  }

  /** Why the present hand is not fully checked. */
  get reasons() {
    const { account, state } = this;
    if (!account || this.alarm) return [];
    return [...account.doubts, ...(state?.hand ? account.gapsIn(state.hand) : [])];
  }

  /** A hand gets its tick only at its end, when its cards are opened. @returns {Verdict} */
  get verdict() {
    const hand = this.state?.hand;
    if (this.alarm) return "wrong";
    if (!this.pending && this.reasons.length) return "partly";
    if (!hand) return "no hand";
    return hand.end && !this.pending ? "checked" : "so far";
  }

  /** A hand that fails the check is given no view. @param {ToldState} state
   * @param {boolean} isFirst On this connection. @returns {State} */
  watch(state, isFirst) {
    const [{ memory }, { hand }] = [this, state];
    const before = isFirst || this.state?.you !== state.you ? null : this.state;
    if (!before) for (const { hash } of this.#unsettled()) memory.set(`away ${hash}`, true);
    this.state = state;
    if (state.you === null) return { ...state, hand: null, view: null };
    this.#noticeGoingBack(state);
    noteCauses(state, before, memory);
    const view = hand && this.#checked(hand, () => this.#screenOf(state, hand));
    if (!this.alarm && forgery(state, before, memory, this.device)) this.#doubt(state, before);
    this.#answerShuffle(state);
    this.#lookUpUnsettled();
    this.#report();
    this.drawn = { ...state, view };
    return this.drawn;
  }

  /** For a message that did not pass the gate. @param {unknown} error */
  refuse(error) {
    this.#raise(causeOf(error), this.state?.hand ?? null);
    this.#report();
  }

  /** @param {Request} request */
  remember(request) {
    if (this.state) rememberRequest(request, this.state, this.memory);
  }

  /** The table's finished hands from this number on, once each has been checked. */
  async finishedHands(first = 0) {
    const due = this.memory.given
      .slice(-SALTS_STILL_LISTED)
      .filter(({ hash, hand }) => hand >= first && this.memory.get(`listed ${hash}`));
    const answer = await this.outside.fetchHands(first);
    const hands = this.#checked(null, () => admitHands(answer)) ?? [];
    const sound = hands.filter((hand) =>
      this.#checked(hand, () => {
        demand(hand.end, "an unfinished hand is listed as finished");
        return checkRecord(hand, this.memory);
      }),
    );
    const listed = new Set(sound.map(dealOf));
    for (const hash of [...listed, ...due.map((given) => given.hash)]) {
      this.memory.set(`listed ${hash}`, listed.has(hash));
    }
    shortenOldRecords(this.memory);
    this.#report();
    return sound;
  }

  /** A moment of an earlier hand, if it agrees with all that is remembered. It adds nothing to that.
   * @param {unknown} answer */
  lookBack(answer) {
    const { table, store } = this.memory;
    const checked = this.#checked(null, () => {
      const step = admitStep(answer);
      const ledger = checkRecord(step.hand, new CheckMemory(table, { ...store, remember() {} }));
      return { ...step, view: screenOf(step.view, ledger) };
    });
    this.#report();
    return checked;
  }

  /** @param {ToldState} state @param {Hand} hand */
  #screenOf({ view, game, sheet }, hand) {
    // Without a view nothing is drawn, so a hand could be played and settled unseen.
    demand(view, "a hand was dealt and kept off your screen");
    const screen = screenOf(view, checkRecord(hand, this.memory, cardsNamed(hand, view)));
    const isGame = gameDigest(hand.game, hand.terms) === gameDigest(game, game.terms);
    demand(hand.end || isGame, "the hand is not of the game that the table shows");
    const row = hand.won && sheet.find((each) => each.hand === hand.start.hand_number);
    // A row that was stored by an earlier release counts the buy-in.
    const isItsRow = !row || [`${hand.won}`, `${hand.points}`].includes(`${row.points}`);
    demand(isItsRow, "the score sheet is not the record's");
    this.memory.set(`shown ${dealOf(hand)}`, true);
    return screen;
  }

  /** @param {ToldState} state */
  #noticeGoingBack({ version, hand, shuffle }) {
    const { memory } = this;
    const latest = memory.get("latest");
    // A restored table may have passed the old version while this page was closed.
    const isEarlierHand =
      latest?.rewinds === memory.rewinds &&
      version >= latest.version &&
      (hand ? hand.number < latest.number : shuffle !== null && shuffle.hand <= latest.number);
    const isBack = version < this.version || isEarlierHand;
    if (isBack) memory.set("rewinds", memory.rewinds + 1);
    this.version = version;
    if (!isBack && version < (memory.get("version") ?? 0)) return;
    memory.set("version", version);
    if (hand) memory.set("latest", { number: hand.number, version, rewinds: memory.rewinds });
  }

  /** @param {ToldState} state @param {ToldState | null} before */
  #doubt(state, before) {
    this.pending += 1;
    setTimeout(() => {
      this.pending -= 1;
      const cause = forgery(state, before, this.memory, this.device);
      if (cause) this.#raise(cause, state.hand);
      this.#report();
    }, OTHER_TABS_MS);
  }

  /** @template Found @param {Hand | null} hand @param {() => Found} check @param {number} [number] */
  #checked(hand, check, number) {
    try {
      return check();
    } catch (error) {
      this.#raise(causeOf(error), hand, number);
      return null;
    }
  }

  /** The first alarm stays, since a server that has cheated once cannot be believed.
   * @param {string} cause @param {Hand | null} evidence */
  #raise(cause, evidence, hand = evidence?.number ?? this.memory.given.at(-1)?.hand ?? 0) {
    if (!this.alarm) this.memory.set("alarm", { hand, cause, evidence });
  }

  /** @param {ToldState} state */
  #answerShuffle(state) {
    const part = () => partInShuffle(state, this.memory, this.#isAnswering);
    const request = this.#checked(state.hand, part, state.shuffle?.hand);
    if (!request) return;
    this.#isAnswering = true;
    // It may be refused, as when another tab was first. The latest state says what is wanted now.
    const goOn = () => {
      this.#isAnswering = false;
      if (this.state && this.state !== state) this.#answerShuffle(this.state);
      this.#report();
    };
    this.outside.send(request).then(goOn, goOn);
  }

  #unsettled() {
    return this.memory.given.filter(({ hash }) => !this.memory.get(`listed ${hash}`));
  }

  /** A hand is settled only when the table lists it. It may have ended while this page was closed. */
  #lookUpUnsettled() {
    const unlisted = (this.account?.salts ?? []).filter(({ fate, deal }) => {
      const isDealt = fate === "given up" && this.memory.get(`told ${deal}`);
      return (fate === "lost" || isDealt) && !this.memory.get(`listed ${deal}`);
    });
    const wanted = `${unlisted.map(({ hash }) => hash)}`;
    if (!wanted || wanted === this.#lookedUp || this.alarm) return;
    this.#lookedUp = wanted;
    this.pending += 1;
    this.finishedHands(unlisted[0].hand)
      .catch(() => {
        this.#lookedUp = "";
      })
      .finally(() => {
        this.pending -= 1;
        this.outside.onChange();
      });
  }

  #report() {
    this.outside.onChange();
    const you = this.state?.people.find(({ id }) => id === this.state?.you);
    if (!this.alarm || !you || you.distrusts || this.#isTelling) return;
    this.#isTelling = true;
    const done = () => {
      this.#isTelling = false;
    };
    this.outside.send({ act: "distrust" }).then(done, done);
  }
}
