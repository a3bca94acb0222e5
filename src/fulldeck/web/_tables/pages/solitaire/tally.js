// The time spent on a deal, and this browser's wins and losses at a game.

import { recall, remember } from "../lib/memory.js";

/** @import { Hand } from "../hand.js" */
/** @typedef {{wins: number, losses: number, deal: string, seconds: number, isCounted: boolean}} Tally */

/** @param {Hand} hand */
const keyOf = ({ game }) => `tally ${game.name} ${JSON.stringify(game.options)}`;

/** It counts the hand, once, if that has ended. @param {Hand} hand @returns {Tally} */
export function tallyOf(hand, moreSeconds = 0) {
  const [kept, deal] = [recall(keyOf(hand)), hand.shuffles[0].hash];
  const fresh = { wins: 0, losses: 0, ...kept, deal, seconds: 0, isCounted: false };
  const tally = kept?.deal === deal ? kept : fresh;
  if (!hand.end) tally.seconds = hand.moves.length ? tally.seconds + moreSeconds : 0;
  // A deal that is given up at first sight is no loss.
  if (hand.winners && hand.moves.length > 1 && !tally.isCounted) {
    tally[hand.winners.length ? "wins" : "losses"] += 1;
    tally.isCounted = true;
  }
  remember(keyOf(hand), tally);
  return tally;
}

/** Such as "3:07". @param {number} seconds */
export const onTheClock = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
