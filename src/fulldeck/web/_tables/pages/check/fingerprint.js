// A few words that are the same on every screen that was shown the same shuffles.

import { digestOf } from "./memory.js";

/** @import { Hand } from "../hand.js" */

const WORDS = `anchor apple balloon banana basket bridge butter cactus camel candle carrot castle
  cherry circus compass cookie dolphin dragon eagle engine feather forest garden ginger guitar
  hammer harbour helmet honey island jacket jungle kettle ladder lemon lion magnet marble meadow
  mirror monkey mountain needle ocean onion orange panda pencil penguin piano pirate planet pocket
  pumpkin rabbit rainbow river robot saddle spider tiger tulip violin window`.split(/\s+/);
const LENGTH = 4;

/** The salts go in too. A server learns them too late to search for two deals with the same words.
 * @param {Hand} hand */
export function fingerprintOf(hand) {
  const digest = digestOf(hand.shuffles.map(({ hash, salts }) => [hash, salts]));
  const byteAt = (/** @type {number} */ at) =>
    Number.parseInt(digest.slice(2 * at, 2 * at + 2), 16);
  return Array.from({ length: LENGTH }, (_, at) => WORDS[byteAt(at) % WORDS.length]);
}
