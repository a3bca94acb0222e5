// One hand, as one seat was told it. docs/proof-formats.md specifies it as part of an evening.
// Seats count from 0. Cards are codes such as "As".

/** What is fixed about a game before any shuffle. */
export interface GameTerms {
  /** The codes of the pack, with spaces between. */
  pack: string;
  /** The plan deals so many cards to each seat in play, one at a time from the dealer's left... */
  rounds: number;
  /** ...and then one to each of these piles. In a commitment, seat 0's hand is "hand 1". */
  shared: string[];
  /** The pairs of names that cards may move between, beside the plan. Null allows any. */
  routes: [string, string][] | null;
  /** Whether every card is opened when a hand ends. In poker and free play, none is. */
  opens: boolean;
}

export interface Game {
  name: string;
  source: "fulldeck" | "own";
  version: number;
  players: number;
  options: Record<string, boolean | number | string | number[]>;
}

/** The stock is first, and then each seat's hand. More are added as the hand goes on. */
export interface Pile {
  name: string;
  kind: "hand" | "stack" | "spread" | "trick";
  owner: number | null;
  face_up: boolean;
}

/** A version 2 receipt. Its sources are "seat 1" and so on, and `opened` is what this seat may check. */
export interface Receipt {
  format: "fulldeck-receipt";
  version: 2;
  pack: string;
  game: string | null;
  plan: string[];
  sources: string[];
  pledges: Record<string, string>;
  hash: string;
  salts: Record<string, string>;
  seals: string[];
  opened: { position: number; card: string; nonce: string }[];
}

export interface Move {
  seat: number;
  /** With its cards in pack order, and "??" for each that this seat did not see. */
  text: string;
  /** "bot", or the id of the device that sent it. */
  by: string;
}

/** Cards that moved, or were shown. A move back to the stock is a reshuffle. */
export interface Transfer {
  /** The place in `moves` of the last move so far, or null before the first. */
  after: number | null;
  /** Whether that move named these cards. If not, the rules moved them. */
  is_move: boolean;
  /** Places in `piles`. With no target, the cards were shown where they lay. */
  source: number;
  target: number | null;
  /** Null for each card that this seat did not see go. They stay null when the hand is opened. */
  cards: (string | null)[];
  /**
   * Each card's position. A reshuffle's positions go on from the last of the shuffle before.
   * Until the hand ends, one is null unless the card is leaving the stock, or is known to this seat
   * from the stock or from a hidden pass. When the hand ends, all are given.
   */
  positions: (number | null)[];
}

export interface Hand {
  /** Counts every hand at the table from 1. One that is stopped keeps its number. */
  number: number;
  /** Counts the matches at the table. */
  match: number;
  game: Game;
  terms: GameTerms;
  names: string[];
  /** Whose knowledge this is. Null is an onlooker's. */
  seat: number | null;
  start: { hand_number: number; dealer: number; seats: number[]; scores: number[]; notes: object };
  piles: Pile[];
  /** The deal, and then each reshuffle, whose plan is empty. */
  shuffles: Receipt[];
  moves: Move[];
  transfers: Transfer[];
  story: string[];
  /** Null in play. "stopped" is by the host, which is how free play always ends. */
  end: "played" | "stopped" | null;
  /** By seat, once the hand is played: its points, the new scores, and the match's winners if any. */
  points: number[] | null;
  scores: number[];
  winners: number[] | null;
}
