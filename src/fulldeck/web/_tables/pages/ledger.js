// Follows each card from its sealed position, through the moves, to the pile that shows it.

import { demand } from "./receipt.js";

/** @import { Terms } from "./receipt.js" */
/** @import { Deal } from "./types.js" */

const PLACES_IN_A_SHUFFLE = 1000;

/** @param {(string | undefined)[]} some @param {(string | undefined)[]} others */
const areSameCards = (some, others) => `${[...some].sort()}` === `${[...others].sort()}`;

/**
 * Throws unless the piles that this seat sees hold just what the plan and the moves say.
 * @param {Deal} deal
 * @param {{terms: Terms, cards: Map<number, string>}[]} shuffles
 * @param {string} ownHand
 */
export function checkLedger(deal, shuffles, ownHand) {
  const { plan } = shuffles[0].terms;
  /** @param {string} pile */
  const isSeen = (pile) => pile === ownHand || /^(board|middle|discard|shown|won)/.test(pile);
  /** @param {number} place */
  const cardAt = (place) =>
    shuffles[Math.floor(place / PLACES_IN_A_SHUFFLE)].cards.get(place % PLACES_IN_A_SHUFFLE) ?? "?";
  /** @param {number} number */
  const placesOf = (number) =>
    shuffles[number].terms.pack.split(" ").map((_, at) => number * PLACES_IN_A_SHUFFLE + at);

  /** Where each card may be: after a hidden pass, in either hand. @type {Map<number, Set<string>>} */
  const holders = new Map();
  let stock = placesOf(0).slice(plan.length);
  let shuffled = 1;
  for (const { act, source, target, places } of deal.log) {
    const isPlanned = act === "deal" && source === "stock";
    demand(isPlanned || !/board|burn/.test(source + target), "the board or a burn broke the plan");
    if (places === null) {
      demand(source !== "stock" && !isSeen(source) && !isSeen(target), "a move was kept from you");
      for (const piles of holders.values()) if (piles.has(source)) piles.add(target);
      continue;
    }
    for (const place of places) {
      if (source === "stock") {
        const due = isPlanned
          ? plan.findIndex((pile, at) => pile === target && !holders.has(at))
          : stock.shift();
        demand(place === due, `a card for ${target} did not come from the next position`);
      } else {
        demand(holders.get(place)?.has(source), `a card left ${source} without having been there`);
      }
      holders.set(place, new Set([target]));
    }
    if (target === "stock") {
      const terms = shuffles[shuffled]?.terms;
      demand(terms && source === "discard" && !stock.length, "cards went back into the stock");
      demand(
        areSameCards(terms.pack.split(" "), places.map(cardAt)),
        "the reshuffle is not of the discards",
      );
      stock = placesOf(shuffled++);
    }
  }
  const held = [...holders];
  for (const pile of new Set([
    ...Object.keys(deal.piles),
    ...held.flatMap(([, piles]) => [...piles]),
  ])) {
    const shown = deal.piles[pile];
    const due = held.filter(([, piles]) => piles.has(pile)).map(([place]) => cardAt(place));
    const isRight = Array.isArray(shown)
      ? areSameCards(shown, due) && !due.includes("?")
      : !isSeen(pile);
    demand(isRight, `the cards in ${pile} are not those that were sealed for it`);
  }
}
