// Follows each card of a hand from its sealed position, through the transfers, to where it lies.

import { nameOf } from "./cards.js";
import { shuffled } from "./proof-parts.js";
import { demand, hiddenSeed, openedBy, readCommitment } from "./receipt.js";
import { RouteKeeper } from "./routes.js";
import { checkKnownTerms } from "./terms.js";

/** @import { GameTerms, Hand, Pile, Receipt, Transfer } from "./hand.js" */

/** A card in a pile, as far as this seat knows. @typedef {{card: string | null, position: number | null,
 *   by?: number | null}} Slot */

const MOST_RECEIPTS_KEPT = 50;
/** A hand is checked again at every move, and hashing is most of the work.
 * @type {Map<string, Map<number, string>>} */
const provedBefore = new Map();

/** @param {(string | null)[]} some @param {(string | null)[]} others */
export const areSameCards = (some, others) => `${[...some].sort()}` === `${[...others].sort()}`;

/** Takes out one copy for each. @template Card @param {Card[]} cards @param {Card[]} gone */
function without(cards, gone) {
  const left = [...cards];
  for (const card of gone) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/** Who gets each of the first cards. @param {GameTerms} terms @param {number} dealer @param {number[]} seats */
export function planOf({ rounds, shared }, dealer, seats) {
  const isInOrder = seats.every(
    (seat, at) => Number.isInteger(seat) && seat > (seats[at - 1] ?? -1),
  );
  demand(isInOrder && Number.isInteger(dealer), "the order of dealing names a seat twice");
  const order = [...seats.filter((s) => s > dealer), ...seats.filter((s) => s <= dealer)];
  const round = order.map((seat) => `hand ${seat + 1}`);
  return [...Array.from({ length: rounds }, () => round).flat(), ...shared];
}

/** A shuffle is for this game, and everyone who adds to it is a seat that is bound by a pledge.
 * @param {Pick<Receipt, "game" | "sources" | "pledges">} commitment @param {Hand["game"]} game */
export function checkShuffle({ game, sources, pledges }, { name, players }) {
  demand(game === name, "the shuffle is for another game");
  const seats = Array.from({ length: players }, (_, seat) => `seat ${seat + 1}`);
  for (const source of sources) {
    demand(seats.includes(source), "the shuffle takes a part from someone who is not a seat");
    demand(Object.hasOwn(pledges, source), `${source} could change its part in the shuffle`);
  }
}

/** @param {Receipt} receipt */
function provedBy(receipt) {
  const text = JSON.stringify(receipt);
  const { salts, seals, opened, ...terms } = receipt;
  const commitment = JSON.stringify({ ...terms, format: "fulldeck-commitment" });
  const cards = provedBefore.get(text) ?? openedBy(text, readCommitment(commitment));
  if (provedBefore.size >= MOST_RECEIPTS_KEPT) provedBefore.clear();
  provedBefore.set(text, cards);
  return cards;
}

class Ledger {
  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.pack = new Set(hand.terms.pack.split(" "));
    this.routes = new RouteKeeper(hand);
    /** By position: the card, if a receipt opens it. */
    this.opened = hand.shuffles.flatMap((receipt) => {
      const cards = provedBy(receipt);
      return receipt.seals.map((_, position) => cards.get(position) ?? null);
    });
    /** Until the end, the order of a pile that this seat cannot see means nothing. @type {Slot[][]} */
    this.piles = hand.piles.map(() => []);
    /** By position: the piles that may hold it. @type {Map<number, Set<number>>} */
    this.holders = new Map();
    /** By pile: the cards that were shown where they lie. @type {(string | null)[][]} */
    this.shown = hand.piles.map(() => []);
    /** The tricks that were gathered. @type {{taker: number | null, slots: Slot[]}[]} */
    this.tricks = [];
    /** The cards that everyone has seen. @type {Set<string | null>} */
    this.faced = new Set();
    this.plan = hand.shuffles[0].plan;
    /** The rest of the stock, in the order that it is drawn. @type {(number | null)[]} */
    this.unplanned = [...hand.shuffles[0].seals.keys()].slice(this.plan.length);
    this.shuffles = 1;
    this.mixes = 0;
    this.dealtOn = 0;
    this.seed = hand.secret === null ? null : hiddenSeed(hand.secret, hand.shuffles[0]);
    this.shuffled = hand.shuffles[0].seals.length;
  }

  /** @param {number} place */
  isSeen(place) {
    const { face_up, kind, owner } = this.hand.piles[place];
    return face_up || (kind === "hand" && owner !== null && owner === this.hand.seat);
  }

  /** Everyone can follow its order, though not all its cards are face up. @param {number} place */
  isColumn(place) {
    return this.hand.piles[place].kind === "column";
  }

  /** @param {number} place */
  sizeOf(place) {
    const planned = this.plan.filter((_, at) => !this.holders.has(at));
    return place ? this.piles[place].length : planned.length + this.unplanned.length;
  }

  /** @param {number} place */
  describe(place) {
    const { name, owner } = this.hand.piles[place];
    return owner === null ? `the ${name}` : `${this.hand.names[owner]}'s ${name}`;
  }

  /** @param {Transfer} transfer */
  follow(transfer) {
    const { source, target, cards, positions } = transfer;
    const isPile = (/** @type {number} */ place) => Number.isInteger(place) && this.piles[place];
    demand(isPile(source) && isPile(target ?? source), "cards moved to or from no pile");
    demand(cards.length === positions.length, "a card moved without a position");
    demand(source || target, "cards were shown in the stock");
    const isMix = transfer.is_shuffle && source === target;
    demand(!cards.length === isMix, "a transfer moved no cards");
    demand(!transfer.is_shuffle || isMix || target === 0, "cards were shuffled into no stock");
    const told = cards.map((card, at) => this.#proved(card, positions[at]));
    const known = positions.filter((position) => position !== null);
    demand(new Set(known).size === known.length, "one card moved twice at once");
    this.routes.reach(transfer);
    if (isMix) return this.#mix(source);
    if (source === 0) this.#draw(transfer);
    else if (target !== null) this.#checkRoute(transfer, cards.length);
    const slots = source === 0 ? told : this.#take(source, target, told);

    const lies = target ?? source;
    const isFaced = target === null || this.hand.piles[lies].face_up;
    for (const slot of slots) {
      if (slot.position !== null) this.holders.set(slot.position, new Set([lies]));
      if (isFaced || this.isSeen(lies)) demand(slot.card, "a card that you should see was hidden");
      if (isFaced) this.faced.add(slot.card);
    }
    this.#noteShown(transfer, isFaced);
    const { kind, owner } = this.hand.piles[source];
    if (kind === "trick" && target && !transfer.is_move) {
      this.tricks.push({ taker: this.hand.piles[target].owner, slots });
    }
    if (transfer.is_shuffle) this.#reshuffle(slots);
    else if (target === 0)
      this.unplanned.push(...positions); // a pile was turned over
    else if (target !== null) this.piles[target].push(...slots.map((s) => ({ ...s, by: owner })));
  }

  /** A hidden shuffle, whose order can be worked out when the hand has ended. @param {number} place */
  #mix(place) {
    const { end, terms, piles } = this.hand;
    demand(terms.opens && !piles[place].face_up, "a pile was shuffled where nobody could check it");
    demand(this.seed || !end, "the hand ended without the secret of its hidden shuffles");
    this.shown[place] = [];
    if (!this.seed) return;
    const slots = this.piles[place].sort((a, b) => Number(a.position) - Number(b.position));
    this.piles[place] = shuffled(slots, `${this.seed} ${this.mixes++}`).reverse();
  }

  /** Once a card leaves face down, nobody knows which stayed. @param {Transfer} transfer @param {boolean} isFaced */
  #noteShown({ source, target, cards }, isFaced) {
    const others = isFaced ? without(this.shown[source], cards) : [];
    this.shown[source] = target === null ? [...others, ...cards] : others;
  }

  /** @param {string | null} card @param {number | null} position @returns {Slot} */
  #proved(card, position) {
    demand(position !== null || !this.hand.end, "the hand ended without saying where a card went");
    demand(card === null || this.pack.has(card), "a card is not of this game's pack");
    if (card !== null && position !== null) {
      demand(this.opened[position] === card, `the ${nameOf(card)} is not the card that was sealed`);
    }
    return { card, position };
  }

  /** The plan's cards need no route. @param {Transfer} transfer */
  #draw(transfer) {
    const target = transfer.target ?? 0;
    const { name, owner } = this.hand.piles[target];
    const label = name === "hand" && owner !== null ? `hand ${owner + 1}` : owner === null && name;
    const planned = this.plan.flatMap((pile, at) =>
      pile === label && !this.holders.has(at) ? [at] : [],
    );
    const unplanned = transfer.positions.length - planned.length;
    if (unplanned > 0) this.#checkRoute(transfer, unplanned);
    if (unplanned > 0 && name === "hand" && transfer.after === null) this.#dealOn(label, unplanned);
    for (const position of transfer.positions) {
      const due = planned.shift() ?? this.unplanned.shift();
      const isNext = position !== null && position === due;
      demand(isNext, `a card for ${this.describe(target)} was not the next in the shuffle`);
    }
  }

  /** A built-in game's deal goes on round the table after its plan, or the server could choose who
   * gets which card. @param {string | false} label @param {number} count */
  #dealOn(label, count) {
    const { game, terms, start } = this.hand;
    const round = planOf({ ...terms, rounds: 1, shared: [] }, start.dealer, start.seats);
    const isInTurn = count === 1 && label === round[this.dealtOn++ % round.length];
    demand(isInTurn || game.source !== "fulldeck", "the cards were not dealt round the table");
  }

  /** A hidden pile's top is known once the cards are opened. @param {Transfer} transfer @param {number} count */
  #checkRoute(transfer, count) {
    const { source, target, cards, positions } = transfer;
    const { piles, end, terms } = this.hand;
    const top = this.piles[source].slice(-count);
    const isFromTop =
      piles[source].face_up || this.isColumn(source)
        ? areSameCards(
            top.map(({ card }) => card),
            cards,
          )
        : !(source && end && terms.opens) ||
          top.every(({ position }) => positions.includes(position));
    const way = `from ${this.describe(source)} to ${this.describe(target ?? source)}`;
    this.routes.check(transfer, { count, isFromTop, way });
  }

  /** With no target, the cards stay. @param {number} source @param {number | null} target @param {Slot[]} told */
  #take(source, target, told) {
    const fault = `a card came from ${this.describe(source)} without having been there`;
    const pile = target === null ? [...this.piles[source]] : this.piles[source];
    demand(told.length <= pile.length, fault);
    for (const { position } of told) {
      demand(position === null || this.holders.get(position)?.has(source), fault);
    }
    if (!this.isSeen(source) && !this.isColumn(source)) {
      for (const { position } of told) {
        pile.splice(
          pile.findIndex((slot) => slot.position === position),
          1,
        ); // or else the last
      }
      if (target !== null && told.some(({ position }) => position === null)) {
        for (const piles of this.holders.values()) if (piles.has(source)) piles.add(target);
      }
      return told;
    }
    // Cards that leave a pile in view, and are not named, are its top ones.
    const top = pile.slice(pile.length - told.length);
    return told.map(({ card, position }, at) => {
      const alike = (card ? pile.filter((slot) => slot.card === card) : [top[at]]).reverse();
      // A face-down card of a column is turned up. In a built-in game, it is always the top one.
      const within = this.hand.game.source === "fulldeck" ? [top[at]] : [top[at], ...pile];
      if (card) alike.push(...within.filter((slot) => slot.card === null));
      const slot =
        alike.find((each) => each.position === position) ??
        alike.find((each) => each.position === null || position === null);
      demand(slot && pile.includes(slot), fault);
      pile.splice(pile.indexOf(slot), 1);
      slot.card ??= card;
      return { ...slot, position: position ?? slot.position };
    });
  }

  /** @param {Slot[]} slots */
  #reshuffle(slots) {
    const cards = slots.map(({ card }) => card);
    const receipt = this.hand.shuffles[this.shuffles++];
    demand(
      cards.every((card) => this.faced.has(card)),
      "face-down cards went back into the stock",
    );
    const isOfThem = receipt?.plan.length === 0 && areSameCards(receipt.pack.split(" "), cards);
    demand(isOfThem, "a reshuffle is not of the cards that went back into the stock");
    for (const _ of cards) this.unplanned.push(this.shuffled++);
  }
}

/** A second pile of one name would give the server a choice of the plan's positions. @param {Hand} hand */
function checkPiles({ piles, game, terms }) {
  piles.forEach(({ name, kind, owner, face_up }, place) => {
    const isRight =
      place === 0
        ? name === "stock" && kind === "stack" && owner === null && !face_up
        : place <= game.players
          ? name === "hand" && kind === "hand" && owner === place - 1 && !face_up
          : !/^(stock|hand|hand \d+)$/.test(name);
    demand(isRight, "the stock and the hands are not laid out as in every game");
  });
  for (const name of terms.shared) {
    const alike = piles.filter((pile) => pile.name === name);
    demand(alike.length < 2, `there is more than one ${name}`);
  }
}

/**
 * Throws an Error in plain words unless the cards follow from the receipts, plan and routes.
 * Until a hand ends, a card that comes out of a hidden pile cannot be traced, and is believed.
 * @param {Hand} hand
 */
export function checkHand(hand) {
  const { game, terms, start, shuffles } = hand;
  demand(shuffles.length, "the hand has no shuffle");
  checkPiles(hand);
  checkKnownTerms(game, terms);
  demand(shuffles[0].pack === terms.pack, "the pack is not this game's");
  demand(
    start.seats.every((seat) => seat < game.players),
    "cards are dealt to no seat",
  );
  const plan = planOf(terms, start.dealer, start.seats);
  demand(`${shuffles[0].plan}` === `${plan}`, "the order of dealing is not this game's");
  const ledger = new Ledger(hand);
  for (const transfer of hand.transfers) ledger.follow(transfer);
  demand(ledger.shuffles === shuffles.length, "a reshuffle was made and never used");
  if (terms.opens && hand.end === "played") {
    demand(!ledger.opened.includes(null), "the hand ended and some cards were not opened");
  }
  return ledger;
}
