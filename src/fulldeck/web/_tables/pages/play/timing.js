// What is held on the table for a moment: a trick that has been won, and the rules' pauses.

/** @import { Hand } from "../hand.js" */
/** @import { State, View } from "../types.js" */

const TRICK_STAYS_MS = 1400;
const PAUSE_MS = 1200;

/** As it was at a pause. Later transfers are undone, so it can show no card that was not checked.
 * @param {State} state @param {Hand} hand @param {View} view @param {View["pauses"][number]} pause
 * @returns {State} */
function atPause(state, hand, view, { transfers, story, facts, seat_facts }) {
  const piles = structuredClone(view.piles);
  const own = hand.seat === null ? null : hand.seat + 1;
  for (const { source, target, cards } of hand.transfers.slice(transfers).reverse()) {
    if (target === null) continue;
    piles[target].size -= cards.length;
    piles[target].cards = piles[target].cards.filter((card) => !cards.includes(card));
    piles[source].size += cards.length;
    const isSeen = source === own || hand.piles[source].face_up;
    if (isSeen) piles[source].cards.push(...cards.flatMap((card) => card ?? []));
  }
  const unfinished = { end: null, won: null, points: null, winners: null };
  const before = {
    story,
    scores: hand.start.scores,
    transfers: hand.transfers.slice(0, transfers),
  };
  const idle = {
    buttons: [],
    waiting: [],
    score_lines: [],
    marks: {},
    note: "",
    has_result: false,
  };
  const groups = own === null ? [] : [piles[own].cards];
  return {
    ...state,
    sheet: state.sheet.filter((line) => line.hand !== hand.start.hand_number),
    hand: { ...hand, ...unfinished, ...before },
    view: { ...view, ...idle, piles, groups, facts, seat_facts, seconds_left: null },
  };
}

export class Timing {
  isTrickHeld = false;
  /** @type {State[]} */
  #pauses = [];
  #seen = { hand: 0, moves: 0, tricks: 0 };
  #timer = 0;
  #clock = { of: "", endsAt: 0, timer: 0 };

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** What is to be shown in place of the latest state, if anything. */
  get paused() {
    return this.#pauses.at(0);
  }

  /** @param {State} state */
  follow(state) {
    const { hand, view } = state;
    if (!hand || !view) return;
    const seen = this.#seen;
    this.#seen = { hand: hand.number, moves: hand.moves.length, tricks: view.tricks_taken };
    const isSameHand = hand.number === seen.hand;
    if (!isSameHand || view.trick.length) [this.isTrickHeld, this.#pauses] = [false, []];
    const isNews = isSameHand ? hand.moves.length > seen.moves : seen.hand && !hand.moves.length;
    if (isNews && view.pauses.length) {
      this.#pauses = view.pauses.map((pause) => atPause(state, hand, view, pause));
      this.#goOnAfter(PAUSE_MS);
    } else if (isSameHand && view.tricks_taken > seen.tricks && !state.game.is_casual) {
      this.isTrickHeld = !view.trick.length;
      this.#goOnAfter(TRICK_STAYS_MS);
    }
  }

  /** The server tells the time only when something changes. @param {View} view */
  secondsLeft({ seconds_left, at, waiting }) {
    clearTimeout(this.#clock.timer);
    if (seconds_left === null) return null;
    const of = `${seconds_left} ${at} ${waiting}`;
    const now = performance.now();
    const endsAt = of === this.#clock.of ? this.#clock.endsAt : now + seconds_left * 1000;
    const left = Math.max(endsAt - now, 0);
    this.#clock = { of, endsAt, timer: left && setTimeout(this.redraw, (left % 1000) + 10) };
    return Math.ceil(left / 1000);
  }

  /** @param {number} milliseconds */
  #goOnAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.isTrickHeld = false;
      this.#pauses.shift();
      if (this.paused) this.#goOnAfter(PAUSE_MS);
      this.redraw();
    }, milliseconds);
  }
}
