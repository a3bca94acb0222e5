// The cards on the screen, which come from the ledger alone. The server only puts them in order.

import { areSameCards } from "../ledger.js";
import { demand } from "../receipt.js";

/** @import { Slot, checkHand } from "../ledger.js" */
/** @import { Hand } from "../hand.js" */
/** @import { ToldView, View } from "../types.js" */

/** @type {Record<string, string>} */
const SUITS = { "♥": "h", "♣": "c", "♦": "d", "♠": "s" };

/** The cards that the hand's sentences and facts name. @param {Hand} hand @param {ToldView} view */
export function cardsNamed({ story }, view) {
  const { note, facts, seat_facts, score_lines, last_moves, pauses, marks } = view;
  const words = [story, note, facts, seat_facts, score_lines, last_moves, pauses, marks];
  const symbols = JSON.stringify(words).matchAll(/(10|[A2-9TJQK])([♥♣♦♠])/g);
  return [...symbols].map(([, rank, suit]) => rank.replace("10", "T") + SUITS[suit]);
}

/** @param {(string | null)[]} cards */
const known = (cards) => cards.flatMap((card) => card ?? []);

/** @param {Slot[]} slots @returns {[number, string][]} */
const plays = (slots) =>
  slots.flatMap(({ by, card }) => (card && typeof by === "number" ? [[by, card]] : []));

/** @param {ToldView} view @param {ReturnType<typeof checkHand>} ledger @returns {View} */
export function screenOf(view, ledger) {
  const { hand, tricks } = ledger;
  const piles = ledger.piles.map((slots, place) => ({
    size: ledger.sizeOf(place),
    cards:
      ledger.isSeen(place) || ledger.isColumn(place) ? slots.map(({ card }) => card ?? "back") : [],
    shown: known(ledger.shown[place]).sort((a, b) => view.order.indexOf(a) - view.order.indexOf(b)),
  }));
  const held = hand.seat === null ? [] : piles[hand.seat + 1].cards;
  demand(areSameCards(view.groups.flat(), held), "your hand shows cards that you were not dealt");
  const offered = view.buttons.flatMap(({ cards }) => [cards?.among, cards?.groups].flat(2));
  const isHeld = offered.every((card) => !card || held.includes(card));
  demand(isHeld, "a move is offered with cards that you do not hold");
  return {
    ...view,
    piles,
    trick: plays(ledger.piles.filter((_, place) => hand.piles[place].kind === "trick").flat()),
    last_trick: plays(tricks.at(-1)?.slots ?? []),
    tricks_taken: tricks.length,
    last_taker: tricks.at(-1)?.taker ?? null,
  };
}
