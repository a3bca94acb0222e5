// What is drawn on the screen must be what the transfers say.

import { areSameCards } from "../ledger.js";
import { demand } from "../receipt.js";

/** @import { Hand } from "../hand.js" */
/** @import { State, View } from "../types.js" */

/** @typedef {ReturnType<typeof import("../ledger.js").checkHand>} Ledger */

/** The trick on the table and the one before, as seats and cards. It gives null if there are several
 * at once, or if one was taken apart or taken by a move. @param {Hand} hand */
function tricksOf({ piles, transfers }) {
  if (piles.filter(({ kind }) => kind === "trick").length > 1) return null;
  /** @type {[number | null, string | null][][]} */
  let [trick, last] = [[], []];
  for (const { is_move, source, target, cards } of transfers) {
    if (target === null) continue;
    if (piles[source].kind === "trick") {
      if (is_move || target === 0 || cards.length < trick.length) return null;
      [trick, last] = [[], trick];
    }
    if (piles[target].kind === "trick") {
      for (const card of cards) trick.push([piles[source].owner, card]);
    }
  }
  return { trick, last };
}

/** @param {Hand} hand @param {View} view @param {Ledger} ledger */
function checkPiles(hand, view, ledger) {
  demand(view.piles.length === hand.piles.length, "the screen shows piles that the hand has not");
  // When one of two equal cards is taken from a pile, nothing says which.
  const pack = hand.terms.pack.split(" ");
  const isOrderKnown = new Set(pack).size === pack.length;
  view.piles.forEach(({ size, cards, shown }, place) => {
    const due = ledger.isSeen(place) ? ledger.piles[place].map(({ card }) => card) : [];
    const isInOrder = isOrderKnown && hand.piles[place].kind === "stack";
    const isRight =
      (isInOrder ? `${cards}` === `${due}` : areSameCards(cards, due)) &&
      shown.every((card) => ledger.glimpsed[place].has(card));
    demand(
      isRight && size === ledger.sizeOf(place),
      `the screen shows cards in ${ledger.describe(place)} that did not go there`,
    );
  });
}

/** @param {State} state @param {Hand} hand @param {Ledger} ledger */
export function checkView({ view, sheet }, hand, ledger) {
  // Without a view nothing is drawn, so a hand could be played and settled unseen.
  demand(view, "a hand was dealt and kept off your screen");
  checkPiles(hand, view, ledger);
  const held = hand.seat === null ? [] : ledger.piles[hand.seat + 1].map(({ card }) => card);
  demand(areSameCards(view.groups.flat(), held), "your hand shows cards that you were not dealt");
  const inTricks = ledger.piles.filter((_, place) => hand.piles[place].kind === "trick").flat();
  const due = tricksOf(hand);
  const isRight = due
    ? `${view.trick}` === `${due.trick}` &&
      areSameCards(view.last_trick.map(String), due.last.map(String))
    : view.trick.every(([, shown]) => inTricks.some(({ card }) => card === shown)) &&
      view.last_trick.every(([, card]) => ledger.faced.has(card));
  demand(isRight, "a trick shows cards that were not played to it");
  const row = sheet.find((each) => each.hand === hand.start.hand_number);
  if (!row || !hand.won) return;
  // A row that was stored by an earlier release counts the buy-in.
  const isItsRow = [`${hand.won}`, `${hand.points}`].includes(`${row.points}`);
  demand(isItsRow, "the score sheet is not the record's");
}
