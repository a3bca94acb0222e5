// This browser's part in each shuffle: a pledge, a look at the commitment, and only then the salt.

import { checkShuffle, planOf } from "../ledger.js";
import { demand, readCommitment } from "../receipt.js";
import { checkKnownTerms } from "../terms.js";
import { awaitedHash } from "./account.js";
import { digestOf } from "./memory.js";

/** @import { CheckMemory } from "./memory.js" */
/** @import { Game, GameTerms } from "../hand.js" */
/** @import { Request, Shuffle, ToldState } from "../types.js" */

/** Leaves out a game's title and help. @param {Game} game @param {GameTerms | null} terms */
export const gameDigest = ({ name, source, version, players, options }, terms) =>
  digestOf([name, source, version, players, options, terms]);

/** @param {ToldState} state */
const seatOf = ({ people, you }) => people.find(({ id }) => id === you)?.seat ?? null;

/** A game's terms are the page's own, or else those that it had when it was chosen.
 * @param {ToldState} state @param {CheckMemory} memory */
function checkChosenGame({ game, is_started }, memory) {
  checkKnownTerms(game, game.terms);
  const now = { game: gameDigest(game, null), terms: digestOf(game.terms) };
  const chosen = memory.get("chosen");
  if (chosen?.game === now.game && chosen.terms === now.terms) return;
  demand(!is_started || chosen?.game !== now.game, "the game changed after it was chosen");
  memory.set("chosen", now);
}

/** @param {ToldState} state @param {Shuffle} shuffle @param {string} commitment */
function checkCommitment({ game, hand }, shuffle, commitment) {
  const terms = readCommitment(commitment);
  checkShuffle(terms, game);
  const sources = shuffle.sources.map((seat) => `seat ${seat + 1}`);
  demand(`${terms.sources}` === `${sources}`, "the shuffle is not by the people at the table");
  if (hand?.number === shuffle.hand) {
    const faced = hand.transfers.flatMap(({ target, cards }) =>
      target === null || hand.piles[target].face_up ? cards : [],
    );
    const isFaced = terms.pack.split(" ").every((card) => faced.includes(card));
    demand(isFaced && !terms.plan.length, "the reshuffle is not of face-up cards");
  } else {
    demand(terms.pack === game.terms.pack, "the pack is not this game's");
    const plan = planOf(game.terms, shuffle.dealer, shuffle.seats);
    demand(`${terms.plan}` === `${plan}`, "the order of dealing is not this game's");
  }
  return terms;
}

/**
 * What the shuffle is waiting for from this seat, if this browser can give it. Throws on a mismatch.
 * @param {ToldState} state @param {CheckMemory} memory @param {boolean} isBusy
 * @returns {Request | null}
 */
export function partInShuffle(state, memory, isBusy) {
  checkChosenGame(state, memory);
  const { shuffle, hand, game } = state;
  const seat = seatOf(state);
  if (seat === null || !shuffle?.sources.includes(seat)) return null;
  const isAwaited = shuffle.waiting.includes(seat);
  if (!isAwaited && shuffle.commitment) memory.set(`taken ${awaitedHash(state)}`, true);
  if (!isAwaited || isBusy) return null;
  if (!shuffle.commitment) {
    return {
      act: "pledge",
      shuffle: shuffle.number,
      hex: memory.keepSalt({ salt: memory.store.randomHex(32) }),
    };
  }
  const { pledges, hash } = checkCommitment(state, shuffle, shuffle.commitment);
  const kept = memory.get(`salt ${pledges[`seat ${seat + 1}`]}`);
  if (!kept) {
    const isMoved = Object.values(pledges)
      .map((pledge) => memory.get(`salt ${pledge}`))
      .some((other) => other && !other.given);
    demand(!isMoved, "your browser's part in the shuffle was put under another seat");
    return null; // another tab or device may have made the seat's pledge
  }
  if (kept.given && kept.given.hash !== hash) {
    demand(kept.given.rewinds < memory.rewinds, "the shuffle changed after your browser's part");
    return null;
  }
  if (!kept.given) {
    const given = {
      hash,
      hand: shuffle.hand,
      place: hand?.number === shuffle.hand ? hand.shuffles.length : 0,
      seat,
      terms: gameDigest(game, game.terms),
      version: state.version,
      rewinds: memory.rewinds,
    };
    memory.keepSalt({ salt: kept.salt, given });
  }
  return { act: "salt", shuffle: shuffle.number, hex: kept.salt };
}
