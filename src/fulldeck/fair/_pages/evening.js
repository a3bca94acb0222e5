// Checks the cards of an evening's file, as docs/proof-formats.md specifies. It runs no rules.

import { demandOfFile, readDocument } from "./documents.js";
import { messageOf } from "./elements.js";
import { SHAPES } from "./generated.js";
import { checkHand, checkShuffle } from "./ledger.js";
import { demand, pledgeOf } from "./receipt.js";
import { checkShape } from "./shapes.js";
import { upgraded } from "./version-1.js";

/**
 * @typedef {import("./hand.js").Hand} Hand
 * @typedef {{hand: number, seat: number, shuffles: {salt: string, hash: string}[],
 *   moves: string[] | null}} Own
 * @typedef {{version: number, table: string, hands: Hand[], own: Own[], undealt?: number,
 *   given_up?: {hand: number, hash: string | null, cause: {why: string, name: string} | null}[],
 *   alarm: {hand: number, cause: string} | null}} Evening
 */

/**
 * The evening, if its cards follow. It throws a WrongFile if it cannot be checked.
 * @param {string} text
 */
export function checkedEvening(text) {
  const evening = /** @type {Evening} */ (readDocument(text, "evening", [1, 2]));
  const { hands, own, alarm } = evening;
  // The hand that raised an alarm may be malformed, and the alarm must still be heard.
  if (typeof alarm?.cause === "string") {
    throw new Error(`the player's page raised an alarm in hand ${alarm.hand}: ${alarm.cause}`);
  }
  checkShape(evening, SHAPES[`evening ${evening.version}`], "the evening");
  demandOfFile((evening.undealt ?? 0) >= 0, "the evening has a count below zero");
  for (const [at, hand] of hands.entries()) {
    try {
      demand(at === 0 || hand.number > hands[at - 1].number, "it is out of order");
      demand(hand.end || at === hands.length - 1, "it was never finished");
      for (const receipt of hand.shuffles) checkShuffle(receipt, hand.game);
      checkHand(evening.version === 1 ? upgraded(hand) : hand);
      for (const each of own) if (each.hand === hand.number) checkOwn(hand, each);
    } catch (error) {
      throw new Error(`hand ${hand.number}: ${messageOf(error)}`);
    }
  }
  for (const { hand } of own) {
    const isThere = hands.some(({ number }) => number === hand);
    demand(isThere, `hand ${hand}: the player gave a salt for it, but it is missing`);
  }
  const isDealt = (/** @type {Hand} */ hand) => hand.shuffles.some(({ opened }) => opened.length);
  demandOfFile(
    hands.some((hand) => hand.end && isDealt(hand)),
    "the evening has no finished hand that opens a card",
  );
  return evening;
}

/** @param {Hand} hand @param {Own} own */
function checkOwn(hand, { seat, shuffles, moves }) {
  const source = `seat ${seat + 1}`;
  for (const { salt, hash } of shuffles) {
    const receipt = hand.shuffles.find((each) => each.hash === hash);
    demand(receipt, "a shuffle is not the one that the player gave a salt for");
    const isUsed = receipt.salts[source] === salt && receipt.pledges[source] === pledgeOf(salt);
    demand(isUsed, "a shuffle did not use the player's salt");
  }
  const sent = (moves ?? []).map(wordsOf);
  for (const [at, move] of hand.moves.entries()) {
    if (moves === null || move.seat !== seat || move.by === "bot") continue;
    const place = sent.indexOf(wordsOf(move.text));
    demand(place >= 0, `move ${at + 1} is in the player's name, but their page did not send it`);
    sent.splice(0, place + 1);
  }
}

/** The referee writes a move's cards in pack order. @param {string} text */
const wordsOf = (text) => text.toLowerCase().split(" ").filter(Boolean).sort().join(" ");
