// The evening as one file, for `fulldeck verify`. docs/proof-formats.md specifies it.

import { ownMoves, unsentMoves } from "./record.js";

/** @import { Hand } from "../hand.js" */
/** @import { Witness } from "./witness.js" */

/** @param {Witness} witness @param {Hand} hand */
function ownPart({ memory }, hand) {
  const shuffles = memory
    .saltsIn(hand)
    .flatMap((kept) => (kept?.given ? [{ salt: kept.salt, hash: kept.given.hash }] : []));
  if (hand.seat === null || !shuffles.length) return [];
  const isKnown = !unsentMoves(hand, memory).length;
  const moves = isKnown ? ownMoves(hand).map(({ text }) => text) : null;
  return [{ hand: hand.number, seat: hand.seat, shuffles, moves }];
}

/** With an alarm, it ends with the hand as this browser was told it, whatever the server says now.
 * @param {Witness} witness */
export async function eveningFile(witness) {
  let { hands } = await witness.finishedHands().catch((error) => {
    if (witness.alarm) return { hands: /** @type {Hand[]} */ ([]) };
    throw error;
  });
  const { alarm } = witness;
  const evidence = alarm?.evidence;
  if (evidence) hands = [...hands.filter(({ number }) => number < evidence.number), evidence];
  const { dropped, stopped } = witness.unfinished();
  return {
    format: "fulldeck-evening",
    version: 2,
    table: witness.memory.table,
    hands,
    own: hands.flatMap((hand) => {
      try {
        return ownPart(witness, hand);
      } catch {
        return []; // evidence may be malformed, and must be saved all the same
      }
    }),
    undealt: dropped + stopped,
    alarm: alarm && { hand: alarm.hand, cause: alarm.cause },
  };
}
