// Every telling of a hand, live or in the table's list, must agree with all the others.

import { nameOf } from "../cards.js";
import { checkHand } from "../ledger.js";
import { demand } from "../receipt.js";
import { digestOf } from "./memory.js";
import { gameDigest } from "./shuffle.js";

/** @import { CheckMemory, Told } from "./memory.js" */
/** @import { Hand } from "../hand.js" */

const CHANGED = "the record of this hand was changed after you saw it";
const CARD_CODES = /\b([A2-9TJQK][hcds]|X[rb])\b/g;
const SALTS_KEPT_IN_FULL = 20;

/** Numbers are used again if a table is restored, so a hand goes by its commitment. @param {Hand} hand */
export const dealOf = (hand) => hand.shuffles[0].hash;

/** Each salt must have gone to the shuffle, hand, seat and game that it was given for.
 * @param {Hand} hand @param {CheckMemory} memory */
function checkSalts(hand, memory) {
  memory.saltsIn(hand).forEach((kept, place) => {
    const given = kept?.given;
    if (!given) return;
    memory.set(`deal of ${given.hash}`, dealOf(hand));
    if (given.rewinds < memory.rewinds) return;
    demand(given.hash === hand.shuffles[place].hash, "the cards are not those that were sealed");
    demand(given.hand === hand.number && given.place === place, "a shuffle was used out of turn");
    const isSeat = hand.seat === null || hand.seat === given.seat;
    demand(isSeat, "you were given another seat's cards");
    const isGame = !given.terms || given.terms === gameDigest(hand.game, hand.terms);
    demand(isGame, "the game changed after the shuffle");
  });
}

/** What every seat is told of a hand, in lists that only grow. @param {Hand} hand */
const linesOf = ({ number, match, game, start, shuffles, piles, moves, transfers }) => [
  [digestOf([number, match, game, start])],
  shuffles.map(({ hash }) => hash),
  piles.map(({ name, kind, owner, face_up }) => `${[name, kind, owner, face_up]}`),
  moves.map(({ seat, word, text, by }) => `${[seat, word, text.replace(CARD_CODES, "??"), by]}`),
  transfers.map((t) => `${[t.after, t.is_move, t.source, t.target, t.cards.length]}`),
];

/** Two tellings as one. A null is something not told.
 * @template Item @param {Item[][]} old @param {Item[][]} now */
function merged(old, now) {
  /** @template Each @param {Each[]} one @param {Each[]} other */
  const longer = (one, other) => (one.length > other.length ? one : other);
  return longer(old, now).map((_, row) => {
    const [was, is] = [old[row] ?? [], now[row] ?? []];
    return longer(was, is).map((item, at) => {
      const told = was[at] ?? is[at] ?? item;
      demand(told === (is[at] ?? told), CHANGED);
      return told;
    });
  });
}

/** A server could end a deal that it dislikes by saying that the others all gave in.
 * @param {Hand} hand @returns {Told["outcome"]} */
function outcomeOf({ end, terms, moves, seat, start, piles, transfers }) {
  if (end === "stopped") return terms.is_casual && moves.length ? "casual" : "stopped";
  const isShowdown = transfers.some(
    ({ source, target }) => piles[source].kind === "hand" && piles[target ?? 0].face_up,
  );
  if (!moves.length && !isShowdown) return "stopped";
  const isDealtIn = seat === null || start.seats.includes(seat);
  const isIdle = isDealtIn && moves.every((move) => move.seat !== seat);
  return isIdle && !(terms.is_casual && moves.length) ? "idle" : "played";
}

/**
 * Checks a telling of a hand, adds it to the memory, and gives its ledger.
 * @param {Hand} hand @param {CheckMemory} memory @param {string[]} named Cards in its sentences.
 */
export function checkRecord(hand, memory, named = []) {
  const [ledger, deal, { rewinds }] = [checkHand(hand), dealOf(hand), memory];
  checkSalts(hand, memory);
  const [own, kept] = [linesOf(hand), memory.get(`told ${deal}`)];
  const positions = hand.transfers.map((transfer) => transfer.positions);
  const result = [hand.end, hand.won, hand.points, hand.scores, hand.winners];
  const ending = hand.end ? digestOf([own, positions, result]) : undefined;
  const isRewound = kept && kept.rewinds < rewinds && !(ending && ending === kept.ending);
  if (isRewound) memory.set(`rewound ${deal}`, true);
  // A lone player may take moves back. Each card is proved as it is seen, so none can change.
  const mayShrink = hand.game.players === 1 && !kept?.ending;
  const old = isRewound || mayShrink ? null : kept;

  const lines = merged(old?.lines ?? [], own);
  const shown = hand.transfers.map((transfer) => transfer.cards);
  const cards = merged(old?.cards ?? [], shown);
  // A tab may be behind what is known, but nothing comes after an ending.
  if (ending) demand(`${lines}` === `${own}` && ending === (old?.ending ?? ending), CHANGED);
  else if (old?.ending) demand(!old.lines || `${lines}` === `${old.lines}`, CHANGED);

  demand(!mayShrink || !positions.flat().includes(null), "a card moved without a position");
  const opened = new Set();
  const unopened = new Set([...(old?.unopened ?? []), ...named]);
  positions.forEach((places, row) => {
    places.forEach((position, at) => {
      const [card, sealed] = [cards[row][at], ledger.opened[position ?? -1]];
      if (!card) return;
      demand(card === (sealed ?? card), `the ${nameOf(card)} is not the card that was sealed`);
      if (sealed) opened.add(card);
      else if (ending) unopened.add(card);
    });
  });
  const left = [...unopened].filter((card) => !opened.has(card));
  const end = ending ? { ending, outcome: outcomeOf(hand) } : {};
  const detail = old && !old.lines ? {} : { lines, cards };
  memory.set(`told ${deal}`, { ...old, ...detail, ...end, unopened: left, rewinds });
  return ledger;
}

/** Storage is small, so an old hand keeps only its ending. @param {CheckMemory} memory */
export function shortenOldRecords(memory) {
  for (const { hash } of memory.given.slice(0, -SALTS_KEPT_IN_FULL)) {
    const { lines, cards, ...rest } = memory.get(`told ${hash}`) ?? { unopened: [], rewinds: 0 };
    if (lines && rest.ending) memory.set(`told ${hash}`, rest);
  }
}
