// Checks all that a table tells this browser, and keeps the verdict. It draws nothing.

import { checkHand } from "../ledger.js";
import { demand } from "../receipt.js";
import { isOnItsTerms } from "../terms.js";
import { CheckMemory, keyOf } from "./memory.js";
import {
  checkEnding,
  checkNothingUnsaid,
  checkSalts,
  countLeftOut,
  forgedMove,
  gapsIn,
  noteShown,
  ownMoves,
} from "./record.js";
import { checkChosenGame, gameDigest, partInShuffle } from "./shuffle.js";
import { checkView } from "./view.js";

/** @import { Store } from "./memory.js" */
/** @import { Hand } from "../hand.js" */
/** @import { Send, State } from "../types.js" */

/** @typedef {{send: Send, fetchHands: () => Promise<{hands: Hand[], most: number}>,
 *   onChange: () => void}} Outside */

// A move that another tab has just stored takes a moment to show in this one.
const OTHER_TABS_MS = 1500;

/** The checks throw plain Errors. Any other kind means that they met something malformed.
 * @param {unknown} error */
const causeOf = (error) =>
  error instanceof Error && error.name !== "TypeError" && error.name !== "RangeError"
    ? error.message
    : "the server sent a record that makes no sense";

export class Witness {
  /** @type {State | null} */
  state = null;
  #isAnswering = false;
  #isTelling = false;
  #lookedUp = "";
  /** The hands that hold a move which may turn out to be forged. @type {Set<string>} */
  #doubted = new Set();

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

  get isDoubting() {
    return this.#doubted.size > 0;
  }

  /** @param {State} state */
  watch(state) {
    this.state = state;
    const { hand, shuffle } = state;
    this.#noticeGoingBack(state);
    this.#alarmIfThrown(hand?.number ?? 0, hand, () => hand && this.#checkPresent(state, hand));
    this.#alarmIfThrown(shuffle?.hand ?? hand?.number ?? 0, hand, () => {
      checkChosenGame(state, this.memory);
      this.#answerShuffle(state);
    });
    this.#lookUpMissedEndings();
    this.#tellTheTable();
    this.outside.onChange();
  }

  /** @param {State} state @param {string} text */
  rememberMove({ hand }, text) {
    if (hand) this.memory.keepMove(keyOf(hand), ownMoves(hand).length, text);
  }

  /** The table's finished hands, once each has been checked. */
  async finishedHands() {
    const settled = this.memory.get("settled") ?? [];
    const answer = await this.outside.fetchHands();
    countLeftOut(settled, answer, this.memory);
    for (const hand of answer.hands) {
      this.#alarmIfThrown(hand.number, hand, () => this.#checkRecord(hand));
    }
    this.#tellTheTable();
    this.outside.onChange();
    return answer;
  }

  /** The salts that led to no finished hand, leaving out those of the hand and shuffle under way. */
  unfinished() {
    const { hand, shuffle } = this.state ?? {};
    const awaited = /"hash":\s*"(\w+)"/.exec(shuffle?.commitment ?? "")?.[1];
    const inPlay = hand?.end === null && !this.alarm ? hand.shuffles.map(({ hash }) => hash) : [];
    const lost = (this.memory.get("unfinished") ?? []).filter(
      ({ hash }) => !inPlay.includes(hash) && hash !== awaited,
    );
    const stopped = lost.filter(({ stage }) => stage === "stopped").length;
    return { stopped, dropped: lost.length - stopped + (this.memory.get("carried") ?? 0) };
  }

  /** @param {Hand} hand */
  gapsIn(hand) {
    return gapsIn(hand, this.memory);
  }

  /** @returns {"mismatch" | "went back" | "dropped" | "partly" | "own game" | "checked" | "no hand"} */
  get verdict() {
    const { hand, view } = this.state ?? {};
    if (this.alarm) return "mismatch";
    if (this.memory.rewinds) return "went back";
    if (this.unfinished().dropped) return "dropped";
    if (!hand) return view ? "partly" : "no hand";
    if (this.gapsIn(hand).length || this.isDoubting) return "partly";
    // A server could give any game loose terms, by saying that it is not built in.
    return isOnItsTerms(hand.game) ? "own game" : "checked";
  }

  /** @param {State} state */
  #noticeGoingBack({ version, hand, shuffle }) {
    const { memory } = this;
    const told = memory.get("told");
    // A restored table may have passed the old version while this page was closed.
    const isEarlierHand =
      told?.rewinds === memory.rewinds &&
      version >= told.version &&
      (hand ? hand.number < told.number : shuffle !== null && shuffle.hand <= told.number);
    const isBack = version < this.version || isEarlierHand;
    if (isBack) memory.set("rewinds", memory.rewinds + 1);
    if (isBack || version > (memory.get("version") ?? 0)) memory.set("version", version);
    this.version = version;
  }

  /** @param {State} state @param {Hand} hand */
  #checkPresent(state, hand) {
    noteShown(hand, this.memory);
    const ledger = this.#checkRecord(hand);
    checkNothingUnsaid(hand, state.version, this.memory);
    checkView(state, hand, ledger);
    const isGame = gameDigest(hand.game, hand.terms) === gameDigest(state.game, state.game.terms);
    demand(hand.end || isGame, "the hand is not of the game that the table shows");
  }

  /** @param {Hand} hand */
  #checkRecord(hand) {
    const ledger = checkHand(hand);
    checkSalts(hand, this.memory);
    if (forgedMove(hand, this.memory, this.device)) this.#doubt(structuredClone(hand));
    if (hand.end) checkEnding(hand, this.memory);
    return ledger;
  }

  /** @param {Hand} hand */
  #doubt(hand) {
    const key = `${keyOf(hand)} ${ownMoves(hand).length}`;
    if (this.alarm || this.#doubted.has(key)) return;
    this.#doubted.add(key);
    setTimeout(() => {
      this.#doubted.delete(key);
      this.#alarmIfThrown(hand.number, hand, () => {
        const text = forgedMove(hand, this.memory, this.device)?.text;
        demand(text === undefined, `the move "${text}" was made in your name, and not by you`);
      });
      this.#tellTheTable();
      this.outside.onChange();
    }, OTHER_TABS_MS);
  }

  /** The first alarm stays, since a server that has cheated once cannot be believed.
   * @param {number} number @param {Hand | null} evidence @param {() => void} check */
  #alarmIfThrown(number, evidence, check) {
    try {
      check();
    } catch (error) {
      if (this.alarm) return;
      const copy = structuredClone(evidence);
      this.memory.set("alarm", { hand: number, cause: causeOf(error), evidence: copy });
    }
  }

  /** @param {State} state */
  #answerShuffle(state) {
    const request = this.#isAnswering ? null : partInShuffle(state, this.memory);
    if (!request) return;
    this.#isAnswering = true;
    // It may be refused, as when another tab was first. The latest state says what is wanted now.
    const goOn = () => {
      this.#isAnswering = false;
      if (this.state && this.state !== state) this.watch(this.state);
    };
    this.outside.send(request).then(goOn, goOn);
  }

  /** A hand may have ended while this page was closed, and must still be checked to its end. */
  #lookUpMissedEndings() {
    const { dropped } = this.unfinished();
    const moment = `${this.state?.hand?.number} ${dropped}`;
    if (!dropped || this.#lookedUp === moment) return;
    this.#lookedUp = moment;
    this.finishedHands().catch(() => {
      this.#lookedUp = "";
    });
  }

  #tellTheTable() {
    const you = this.state?.people.find(({ id }) => id === this.state?.you);
    if (!this.alarm || !you || you.distrusts || this.#isTelling) return;
    this.#isTelling = true;
    const done = () => {
      this.#isTelling = false;
    };
    this.outside.send({ act: "distrust" }).then(done, done);
  }
}
