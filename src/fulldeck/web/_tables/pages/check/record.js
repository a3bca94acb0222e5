// Holds the server's record of a hand against what this browser gave, did and was told.

import { demand } from "../receipt.js";
import { digestOf, hasChanged, keyOf, recordDigest } from "./memory.js";
import { gameDigest } from "./shuffle.js";

/** @import { CheckMemory, Told } from "./memory.js" */
/** @import { Hand } from "../hand.js" */

const MOST_SETTLED = 500;
const CARD_CODES = /\b([A2-9TJQK][hcds]|X[rb])\b/g;

/** @param {Hand} hand */
export const ownMoves = (hand) => hand.moves.filter(({ seat }) => seat === hand.seat);

/** The server puts a move's cards in pack order. @param {string} text */
const wordsOf = (text) => `${text.toLowerCase().replaceAll(",", "").trim().split(/\s+/).sort()}`;

/** @param {Hand} hand */
const endingDigest = ({ shuffles, names, ...rest }) => recordDigest([rest, shuffles.length]);

/** Each salt must have gone to the shuffle, hand, seat and game that it was given for.
 * @param {Hand} hand @param {CheckMemory} memory */
export function checkSalts(hand, memory) {
  memory.saltsIn(hand).forEach((kept, place) => {
    const given = kept?.given;
    if (!given || given.rewinds < memory.rewinds) return;
    demand(given.hash === hand.shuffles[place].hash, "the cards are not those that were sealed");
    demand(given.hand === hand.number && given.place === place, "a shuffle was used out of turn");
    const isSeat = place > 0 || hand.seat === null || hand.seat === given.seat;
    demand(isSeat, "you were given another seat's cards");
    const isGame = !hasChanged(given.game, gameDigest(hand.game, hand.terms));
    demand(isGame, "the game changed after the shuffle");
  });
}

/** What everyone was told of a hand, in lists that may only grow. @param {Hand} hand */
function linesOf({ number, match, game, start, shuffles, piles, moves, transfers, end }) {
  return [
    [digestOf([number, match, game, start]), ...(end ? [end] : [])],
    shuffles.map(({ hash }) => hash),
    piles.map(({ name, kind, owner, face_up }) => `${[name, kind, owner, face_up]}`),
    moves.map(({ seat, text, by }) => `${[seat, text.replace(CARD_CODES, "??"), by]}`),
    transfers.map(({ after, is_move, source, target, cards }) => {
      const isFaced = target === null || piles[target].face_up;
      return `${[after, is_move, source, target, isFaced ? cards : cards.length]}`;
    }),
  ];
}

/** @param {Told | null} told @param {Hand} hand @param {CheckMemory} memory */
function checkGoesOnFrom(told, hand, memory) {
  if (told?.hash !== hand.shuffles[0].hash || told.rewinds < memory.rewinds) return;
  const lines = linesOf(hand);
  const isKept = told.lines.every((list, at) => list.every((line, n) => lines[at][n] === line));
  demand(isKept, "the record of this hand was changed after you saw it");
}

/** @param {Hand} hand @param {number} version @param {CheckMemory} memory */
export function checkNothingUnsaid(hand, version, memory) {
  const [told, { hash }, { rewinds }] = [memory.get("told"), hand.shuffles[0], memory];
  if (told?.rewinds === rewinds && version < told.version) return; // another tab is ahead
  checkGoesOnFrom(told, hand, memory);
  if (told && told.hash !== hash && !told.isEnded) memory.keepBrokenOff(told);
  const [lines, isEnded] = [linesOf(hand), hand.end !== null];
  memory.set("told", { hash, number: hand.number, version, rewinds, lines, isEnded });
}

/** As when the blinds put everyone all in, which ends in a showdown. @param {Hand} hand */
const isPlayedWithoutMoves = ({ game, piles, transfers }) =>
  game.source === "own" ||
  transfers.some(
    ({ source, target }) => piles[source].kind === "hand" && piles[target ?? 0].face_up,
  );

/** A hand that this browser saw finish, and that the table does not list, was a dropped shuffle.
 * @param {{hash: string, hand: number}[]} settled @param {{hands: Hand[], most: number}} kept
 * @param {CheckMemory} memory */
export function countLeftOut(settled, { hands, most }, memory) {
  const listed = new Set(hands.map(({ shuffles }) => shuffles[0]?.hash));
  const oldest = (settled.at(-1)?.hand ?? 0) - Math.max(most, MOST_SETTLED) / 2;
  const lost = settled.filter(({ hash, hand }) => hand > oldest && !listed.has(hash));
  if (!lost.length) return;
  const rest = (memory.get("settled") ?? []).filter((s) => !lost.some((l) => l.hash === s.hash));
  const dropped = lost.map((each) => ({ ...each, stage: /** @type {const} */ ("given") }));
  memory.set("settled", rest);
  memory.set("unfinished", [...(memory.get("unfinished") ?? []), ...dropped]);
}

/** An ended hand stays as it was first told, and settles its salts. @param {Hand} hand @param {CheckMemory} memory */
export function checkEnding(hand, memory) {
  const [key, digest] = [keyOf(hand), endingDigest(hand)];
  const ending = memory.endingOf(key);
  if (!ending) {
    checkGoesOnFrom(memory.get("told"), hand, memory);
    checkGoesOnFrom(memory.brokenOff(hand.shuffles[0].hash), hand, memory);
    memory.keepEnding(key, digest);
  }
  const isSame = !ending || !hasChanged(ending.digest, digest) || ending.rewinds < memory.rewinds;
  demand(isSame, "the record of a hand was changed after it ended");

  // Stopping is how a casual hand ends. In any other, it could hide a deal that the server disliked.
  const isPlayed = hand.end === "played" && (hand.moves.length > 0 || isPlayedWithoutMoves(hand));
  const isFinished = isPlayed || (hand.terms.is_casual && hand.moves.length > 0);
  const [{ hash }] = hand.shuffles;
  const settled = memory.get("settled") ?? [];
  if (isFinished && memory.saltsIn(hand)[0] && !settled.some((each) => each.hash === hash)) {
    memory.set("settled", [...settled, { hash, hand: hand.number }].slice(-MOST_SETTLED));
  }
  advance(hand, memory, "shown", isFinished ? null : "stopped");
}

/** A hand that this browser never saw settles nothing: the server could have played it in secret.
 * @param {Hand} hand @param {CheckMemory} memory */
export const noteShown = (hand, memory) => advance(hand, memory, "given", "shown");

/** @param {Hand} hand @param {CheckMemory} memory @param {"given" | "shown"} from
 * @param {"shown" | "stopped" | null} stage Null strikes the hand's shuffles off the list. */
function advance({ shuffles }, memory, from, stage) {
  const all = memory.get("unfinished") ?? [];
  const due = all.filter((one) => one.stage === from && shuffles.some((s) => s.hash === one.hash));
  const advanced = stage ? due.map((each) => ({ ...each, stage })) : [];
  if (due.length) memory.set("unfinished", [...all.filter((s) => !due.includes(s)), ...advanced]);
}

/** The seat's moves that this browser has no memory of sending. @param {Hand} hand @param {CheckMemory} memory */
export function unsentMoves(hand, memory) {
  const sent = memory.movesSent(keyOf(hand));
  return ownMoves(hand).filter(
    ({ text }, turn) => !sent[turn]?.some((each) => wordsOf(each) === wordsOf(text)),
  );
}

/** A move that is said to be this device's, and is not.
 * @param {Hand} hand @param {CheckMemory} memory @param {string} device */
export function forgedMove(hand, memory, device) {
  const forged = unsentMoves(hand, memory).find(({ by }) => by === device);
  return forged && memory.isWholeFor(hand) ? forged : null;
}

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => (count === 1 ? `one ${thing}` : `${count} ${thing}s`);

/** Why a hand that shows no mismatch is only partly checked. @param {Hand} hand @param {CheckMemory} memory */
export function gapsIn(hand, memory) {
  const salts = memory.saltsIn(hand);
  const own = ownMoves(hand);
  const byBot = own.filter(({ by }) => by === "bot").length;
  const byOthers = unsentMoves(hand, memory).filter(({ by }) => by !== "bot").length;
  const isRewound = salts.some((kept) => kept?.given && kept.given.rewinds < memory.rewinds);
  const ending = memory.endingOf(keyOf(hand));
  const stopped = (memory.get("unfinished") ?? []).filter(({ stage }) => stage === "stopped");
  const earlier = (memory.get("settled") ?? []).filter((each) => each.hand < hand.number);
  const lastSettled = earlier.at(-1)?.hand ?? 0;
  return [
    salts.includes(null) &&
      `Your browser did not help ${salts[0] ? "reshuffle" : "shuffle"} these cards, so they are fair only if another player's did.`,
    salts.some((kept) => kept?.given?.game === null) &&
      "This hand was shuffled with the help of your other device.",
    salts[0] && hand.seat === null && "You no longer have a seat in this hand.",
    byBot > 0 && `The server says that a bot made ${counted(byBot, "move")} for you.`,
    byOthers > 0 &&
      `The server says that you made ${counted(byOthers, "move")} that this browser did not send, perhaps from another device.`,
    isRewound &&
      (!hand.end || ending?.rewinds === memory.rewinds || ending?.digest !== endingDigest(hand)) &&
      "This hand was in play when the table went back to an earlier point.",
    stopped.some((each) => each.hand > lastSettled && each.hand < hand.number) &&
      "The hand before this one was dealt, and then stopped before its end.",
  ].flatMap((gap) => (gap ? [gap] : []));
}
