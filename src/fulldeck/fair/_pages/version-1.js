// A hand in an evening of version 1, which said less than one does today.

import { ANY_MOVE } from "./routes.js";
import { knownTerms } from "./terms.js";

/** @import { Hand, Route } from "./hand.js" */

/** A pair of names allowed any cause. @param {string[]} pair @returns {Route[]} */
function looseRoutes([source, target]) {
  const route = { source, target, after: null, cards: null, any_seat: true, from_top: false };
  return [null, ANY_MOVE].map((move) => ({ ...route, move }));
}

/** @param {Route[]} routes */
const pairsOf = (routes) => `${[...new Set(routes.map((r) => `${r.source}>${r.target}`))].sort()}`;

/** A built-in game gets its whole routes, if the hand has their pairs. @param {any} hand @returns {Hand} */
export function upgraded(hand) {
  const { routes: known, is_casual = false } = knownTerms(hand.game);
  /** @type {Route[] | null} */
  const loose = hand.terms.routes?.flatMap(looseRoutes) ?? null;
  const routes = known && loose && pairsOf(known) === pairsOf(loose) ? known : loose;
  const words = (routes ?? []).flatMap(({ move, after }) => move ?? after ?? []);
  words.sort((one, other) => other.length - one.length);
  const moves = hand.moves.map((/** @type {{text: string}} */ move) => {
    const word = words.find((each) => `${move.text} `.startsWith(`${each} `)) ?? move.text;
    return { ...move, word };
  });
  return {
    ...hand,
    terms: { ...hand.terms, routes, is_casual },
    moves,
    won: hand.points,
    secret: null,
    ledger: null,
    piles: hand.piles.map((/** @type {object} */ pile) => ({ ...pile, place: null, fan: 1 })),
    transfers: hand.transfers.map((/** @type {{target: number}} */ each) => ({
      ...each,
      is_shuffle: each.target === 0,
    })),
  };
}
