// What the server says that this player did, against what this browser sent. A seat is on one device
// at a time, so whatever happens in its name while this page is connected must come from here.

import { dealOf } from "./record.js";
import { CAUSES } from "./words.js";

/** @import { CheckMemory } from "./memory.js" */
/** @import { Hand } from "../hand.js" */
/** @import { GivenUp, Request, ToldState } from "../types.js" */

/** @param {Hand} hand */
export const ownMoves = (hand) => hand.moves.filter(({ seat }) => seat === hand.seat);

/** @param {Hand} hand @returns {`moves ${string}`} */
const movesKey = (hand) => `moves ${dealOf(hand).slice(0, 32)} ${hand.seat}`;

/** The server puts a move's cards in pack order. @param {string} text */
const wordsOf = (text) => `${text.toLowerCase().replaceAll(",", "").trim().split(/\s+/).sort()}`;

/** @param {Request} request @param {ToldState} state @param {CheckMemory} memory */
export function rememberRequest(request, { hand, shuffle }, memory) {
  if (Object.hasOwn(CAUSES, request.act)) {
    const number = "hand" in request ? request.hand : (shuffle?.hand ?? hand?.number ?? 0) + 1;
    memory.set(`asked ${request.act}`, number); // the last hand that it could reach
  }
  if (request.act !== "move" || !hand?.shuffles.length) return;
  const [sent, turn] = [memory.get(movesKey(hand)) ?? [], ownMoves(hand).length];
  while (sent.length <= turn) sent.push([]);
  sent[turn].push(request.text);
  memory.set(movesKey(hand), sent);
}

/** The seat's moves that this browser has no memory of sending. @param {Hand} hand @param {CheckMemory} memory */
export function unsentMoves(hand, memory) {
  const sent = memory.get(movesKey(hand)) ?? [];
  return ownMoves(hand).filter(
    ({ text }, turn) => !sent[turn]?.some((each) => wordsOf(each) === wordsOf(text)),
  );
}

/** @param {ToldState} state */
const hasStandIn = ({ people, you }) => people.some((p) => p.id === you && p.has_stand_in);

/** @param {GivenUp} claim @param {CheckMemory} memory */
function isUntrue({ why, hash, hand }, memory) {
  if (why === "silent") return Boolean(memory.get(`taken ${hash}`) ?? memory.get(`shown ${hash}`));
  return memory.stored("born") === memory.born && (memory.get(`asked ${why}`) ?? 0) < hand;
}

/**
 * The first thing that is falsely put in this player's name, in words.
 * @param {ToldState} state @param {ToldState | null} before The last on this connection.
 * @param {CheckMemory} memory @param {string} device
 */
export function forgery(state, before, memory, device) {
  const { hand, given_up, you } = state;
  // A claim of silence can be disproved later. Any other may be old, and from another device.
  const isOpen = (/** @type {GivenUp} */ { hash, why }) =>
    why === "silent" || before?.given_up.every((each) => each.hash !== hash);
  const claim = given_up.find((c) => c.person === you && isOpen(c) && isUntrue(c, memory));
  if (claim) return `the server falsely says that you ${CAUSES[claim.why]}`;

  // Unless storage has lasted since the deal, it may lack another tab's moves.
  const pledge = hand?.shuffles[0].pledges[`seat ${(hand.seat ?? -1) + 1}`];
  if (!hand || !memory.stored(`salt ${pledge}`)) return null;
  const seen = before?.hand?.number === hand.number ? before.hand.moves.length : 0;
  const move = unsentMoves(hand, memory).find((each) => {
    if (!before || hand.moves.indexOf(each) < seen) return each.by === device;
    return each.by !== "bot" || !(hasStandIn(before) || hasStandIn(state));
  });
  return move ? `the move "${move.text}" was made in your name, and not by you` : null;
}
