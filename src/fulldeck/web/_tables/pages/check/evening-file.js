// The evening as one file, for `fulldeck verify`. docs/proof-formats.md specifies it.

import { ownMoves, unsentMoves } from "./own-acts.js";

/** @import { Hand } from "../hand.js" */
/** @import { Witness } from "./witness.js" */

/** @param {Witness} witness @param {Hand} hand */
function ownPart({ memory }, hand) {
  const salts = memory
    .saltsIn(hand)
    .flatMap((kept) => (kept?.given && { ...kept.given, ...kept }) || []);
  if (!salts.length) return [];
  const isKnown = hand.seat !== null && !unsentMoves(hand, memory).length;
  const moves = isKnown ? ownMoves(hand).map(({ text }) => text) : null;
  const shuffles = salts.map(({ salt, hash }) => ({ salt, hash }));
  return [{ hand: hand.number, seat: salts[0].seat, shuffles, moves }];
}

/** With an alarm, they end with the hand as this browser was told it, whatever the server says now.
 * @param {Witness} witness */
export async function handsOf(witness) {
  const hands = await witness.finishedHands().catch((error) => {
    if (witness.alarm) return [];
    throw error;
  });
  const evidence = witness.alarm?.evidence;
  return evidence ? [...hands.filter(({ number }) => number < evidence.number), evidence] : hands;
}

/** Every salt is in `own` or `given_up`, but for those of the hand in play. @param {Witness} witness */
export async function eveningFile(witness) {
  const hands = await handsOf(witness);
  const { alarm, account, memory } = witness;
  const inFile = new Set(hands.flatMap(({ shuffles }) => shuffles.map(({ hash }) => hash)));
  const givenUp = (account?.salts ?? [])
    .filter(
      ({ fate, hash }) => /lost|given up/.test(fate) || (fate !== "open" && !inFile.has(hash)),
    )
    .map(({ hand, hash, cause }) => ({
      hand,
      hash,
      cause: cause && { why: cause.why, name: cause.name },
    }));
  const carried = Array(memory.get("carried") ?? 0).fill({ hand: 0, hash: null, cause: null });
  return {
    format: "fulldeck-evening",
    version: 2,
    table: memory.table,
    hands,
    own: hands.flatMap((hand) => ownPart(witness, hand)),
    given_up: [...carried, ...givenUp],
    alarm: alarm && { hand: alarm.hand, cause: alarm.cause },
  };
}
