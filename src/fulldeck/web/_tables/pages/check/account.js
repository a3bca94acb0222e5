// What became of each salt that this browser gave, and so what mark each hand has earned.

import { nameOf } from "../cards.js";
import { isOnItsTerms } from "../terms.js";
import { unsentMoves } from "./own-acts.js";
import { dealOf } from "./record.js";
import { CAUSES, counted } from "./words.js";

/** @import { CheckMemory, Given } from "./memory.js" */
/** @import { Hand } from "../hand.js" */
/** @import { ToldState } from "../types.js" */

const MANY = 5;
/** A table keeps twice as many hands. */
export const SALTS_STILL_LISTED = 250;

/** @param {ToldState} state */
export const awaitedHash = ({ shuffle }) =>
  /"hash":\s*"(\w+)"/.exec(shuffle?.commitment ?? "")?.[1];

/** A cause counts only if it names someone whose page could deny it.
 * @param {ToldState} state @param {ToldState | null} before @param {CheckMemory} memory */
export function noteCauses(state, before, memory) {
  for (const claim of state.given_up) {
    const named = before?.people.find(({ id }) => id === claim.person);
    const couldDeny =
      !before || (named?.name === claim.name && (named.is_here || claim.why === "silent"));
    if (couldDeny && !memory.get(`cause ${claim.hash}`)) memory.set(`cause ${claim.hash}`, claim);
  }
}

/** @param {Given} given @param {ToldState} state @param {CheckMemory} memory
 * @param {boolean} isLatest */
function fateOf({ hash, hand, version }, state, memory, isLatest) {
  const deal = memory.get(`deal of ${hash}`) ?? hash;
  const isInPlay = state.hand?.end === null && state.hand.shuffles[0]?.hash === deal;
  // Another tab may be ahead of this one.
  const isAwaited = isLatest && hash === awaitedHash(state);
  const isToCome = isAwaited || (state.version < version && !memory.rewinds);
  const claim = memory.get(`cause ${deal}`);
  const outcome = memory.get(`told ${deal}`)?.outcome;
  // A shuffle that was dealt cannot have been waiting for anyone.
  const cause = claim?.hand === hand && !(outcome && claim.why === "silent") ? claim : null;
  /** @param {"open" | "finished" | "missed" | "given up" | "lost"} fate */
  const as = (fate) => ({ hash, hand, deal, cause, fate });
  if (isInPlay || isToCome) return as("open");
  if (!outcome || outcome === "stopped") return as(cause ? "given up" : "lost");
  if (!memory.get(`listed ${deal}`) || (outcome === "casual" && !cause)) return as("lost");
  // A page that never went away cannot have missed a hand.
  if (!memory.get(`shown ${deal}`)) return as(memory.get(`away ${hash}`) ? "missed" : "lost");
  return as(outcome === "idle" ? "missed" : "finished");
}

export class Account {
  /** @param {ToldState} state @param {CheckMemory} memory */
  constructor(state, memory) {
    this.memory = memory;
    this.salts = memory.given.map((given, at, all) => fateOf(given, state, memory, !all[at + 1]));
    this.lost = this.salts.filter(({ fate }) => fate === "lost");
    this.unexplained = this.lost.length + (memory.get("carried") ?? 0);
  }

  /** Why no hand of this evening can have the tick. */
  get doubts() {
    const count = (/** @type {string[]} */ ...fates) =>
      new Set(this.salts.filter(({ fate }) => fates.includes(fate)).map(({ deal }) => deal)).size;
    const unplayed = count("given up", "missed");
    return [
      this.memory.rewinds > 0 &&
        "The table went back to an earlier point, as when a server is restored from a backup. That could hide a second try at a deal, so ask the host what happened.",
      this.unexplained > 0 &&
        `The server has not accounted for ${counted(this.unexplained, "shuffle")} that your browser helped with. It could have shuffled until it liked the cards.`,
      unplayed >= MANY &&
        unplayed > count("finished") &&
        `${unplayed} deals were given up or ended without you, which is more than you played.`,
    ].flatMap((doubt) => doubt || []);
  }

  /** Ordinary mishaps, which cost no tick. @param {Hand} hand */
  notesOn({ number }) {
    // A number that was never dealt has no row, so its notes go with the next hand.
    const dealt = this.salts.filter(({ deal }) => this.memory.get(`told ${deal}`));
    const last = dealt.filter(({ hand }) => hand < number).at(-1)?.hand ?? 0;
    const causes = this.salts.flatMap(
      ({ hand, cause }) => (hand > last && hand <= number && cause) || [],
    );
    const notes = causes.map(({ name, why, hash }) => {
      const what = this.memory.get(`told ${hash}`)
        ? "The hand was stopped"
        : "A shuffle was given up";
      return `${what}, because ${name} ${CAUSES[why]}.`;
    });
    return [...new Set(notes)];
  }

  /** Why a hand in which nothing is wrong is not fully checked. @param {Hand} hand */
  gapsIn(hand) {
    const [{ memory }, deal] = [this, dealOf(hand)];
    const [salts, told] = [memory.saltsIn(hand), memory.get(`told ${deal}`)];
    const unsent = unsentMoves(hand, memory);
    const byBot = unsent.filter(({ by }) => by === "bot").length;
    const unopened = (hand.end && told?.unopened) || [];
    const place = this.salts.findIndex(({ hash }) => hash === deal);
    return [
      salts.includes(null) &&
        `Your browser did not help ${salts[0] ? "reshuffle" : "shuffle"} these cards, so they are fair only if another player's did.`,
      salts.some((kept) => kept && !kept.given?.terms) &&
        "This hand was shuffled with the help of your other device.",
      salts[0] && hand.seat === null && "You no longer have a seat in this hand.",
      salts[0] && !memory.get(`shown ${deal}`) && "Your page did not see this hand being played.",
      byBot > 0 && `The server says that a bot made ${counted(byBot, "move")} for you.`,
      unsent.length > byBot &&
        `The server says that you made ${counted(unsent.length - byBot, "move")} on another device.`,
      unopened.length > 0 && `The server never proved the ${unopened.map(nameOf).join(", the ")}.`,
      (memory.get(`rewound ${deal}`) || (!hand.end && !told?.lines)) &&
        "The table went back during this hand.",
      this.salts[place]?.fate === "lost" && "The server has not accounted for how this hand ended.",
      this.salts[place - 1]?.fate === "lost" && "The shuffle before this one is not accounted for.",
      isOnItsTerms(hand.game) &&
        "Your browser does not know this game, so it held the cards to terms that the server gave.",
    ].flatMap((gap) => gap || []);
  }
}
