// What the server and the pages say to each other. It is private, and may change in any release.

import type { Account, Game, GameTerms, Hand } from "./hand.js";

/** GET /choices. The last two are given only to a browser on the server's own machine. */
export interface Choices {
  games: Offered[];
  /** Where other devices reach this server, such as "http://192.168.1.20:8000/". */
  addresses: string[];
  /** If they cannot: the command that starts it so that they can. */
  command: string | null;
}

export interface Offered {
  name: string;
  title: string;
  group: string;
  /** Paragraphs. The first sentence sums the game up. */
  help: string[];
  players: number;
  fewest: number;
  most: number;
  /** It has no bots, rules or scores: whoever wants a seat is dealt in. */
  is_casual: boolean;
  options: {
    name: string;
    label: string;
    help: string;
    default: boolean | number | string | number[];
    /** Players' words for some of its values. */
    names: Record<string, string>;
    /** It is one number, or else one for each seat. */
    is_by_seat: boolean;
    /** If any, the only values. */
    words: string[];
  }[];
}

export interface Setup {
  game: string;
  players?: number;
  options?: Game["options"];
}

/** POST /tables, which answers {id}, or {error}. With `start`, bots fill the seats at once. */
export interface NewTable {
  token: string;
  name: string;
  setup: Setup;
  start?: boolean;
}

/** When someone would get a seat. Null is only when another person gives one up. */
export type Prospect = "now" | "next hand" | "next match" | null;

/** The ways in, for a browser that has not joined. */
export interface Door {
  prospect: Prospect;
  has_left: boolean;
  removed_by: string | null;
  /** Those who are away, whose place it may ask the host for. */
  missed: { id: number; name: string }[];
  knock: { code: number; is_refused: boolean } | null;
}

export interface Person {
  id: number;
  name: string;
  is_here: boolean;
  seat: number | null;
  /** If not, they are watching, or have lost their chips and will be. */
  wants_seat: boolean;
  prospect: Prospect;
  /** A bot plays for them, or in poker folds, until they say "back". */
  has_stand_in: boolean;
  /** They have asked for the next hand. */
  is_ready: boolean;
  /** Their page has stopped trusting the deal. */
  distrusts: boolean;
  /** Their line of the score pad, in a casual game. */
  pad: string;
}

/** One thing that this seat may do now. Its text is the word, any cards, and the ending or amount. */
export interface Button {
  word: string;
  ending: string;
  /** It gives up or does nothing, as a fold does, and so is never drawn as the main move. */
  is_passive: boolean;
  label: string;
  /** The cards to choose from the hand. If there are `groups`, only one of those will do. */
  cards: { fewest: number; most: number; among: string[]; groups: string[][] | null } | null;
  amounts: {
    least: number;
    most: number;
    step: number;
    shortcuts: { label: string; amount: number }[];
  } | null;
  /** It ends the game, as resigning does. */
  gives_up: boolean;
  /** The one card that it takes from another pile than the hand. Its ending starts with that. */
  card: string | null;
  /** The seat that it names. */
  other: number | null;
  /** Places in `hand.piles`: where the cards are, if not in the hand; where they go; and a pile
   * that can be pressed for this move. */
  source: number | null;
  target: number | null;
  pile: number | null;
}

export type Facts = Record<string, string | number | boolean>;
/** The pot and a seat's bet are drawn as chips. A price is what it costs to stay in. */
export type FactRole = "pot" | "bet" | "price";
export type FactRoles = Record<string, FactRole>;

/** The hand in play, or the one just ended, as the server describes it. */
export interface ToldView {
  /** Names this moment, for this seat. It changes when the seat moves, and with each hand. */
  at: string;
  /** The seats that may move. In a casual game that is everyone. */
  waiting: number[];
  /** The seats that take no further part in this hand. */
  sitting_out: number[];
  /** Of the turn clock, as of when this was sent. */
  seconds_left: number | null;
  /** The seat's hand, sorted, in one group or several; and a few words on it. */
  groups: string[][];
  note: string;
  /** How to sort the cards that others have shown in their hands. */
  order: string[];
  /** A suit is its name, such as "hearts". */
  facts: Facts;
  seat_facts: Facts[];
  /** The points of this hand so far, each for a seat's team. */
  score_lines: { seat: number; points: number; reason: string }[];
  /** By seat, in a word or two. */
  last_moves: string[];
  /** Moments since the last move that are to be shown in turn, each after so many transfers. */
  pauses: { transfers: number; story: string[]; facts: Facts; seat_facts: Facts[] }[];
  /** Cards to light up, each with any label. */
  marks: Record<string, string>;
  /** The hand is decided, though it may not have ended. */
  has_result: boolean;
  /** The main one comes first. */
  buttons: Button[];
  /** How to word a move of a card of the layout to each pile, whether or not it is legal. */
  ways: { word: string; ending: string; target: number }[];
  /** Once the game is sure to be won: the next move, which the page makes. */
  finish: string | null;
  /** For a card in the hand that no button takes: the rule against it. */
  why_not: Record<string, string>;
}

/** Ready to draw. These fields come from the page's ledger. */
export interface View extends ToldView {
  /** Beside `hand.piles`. Only a face-up pile and the seat's own show cards, the top one last. */
  piles: { size: number; cards: string[] /** Shown to all where they lie. */; shown: string[] }[];
  trick: [number, string][];
  last_trick: [number, string][];
  /** How many tricks have been gathered, and who took the last. */
  tricks_taken: number;
  last_taker: number | null;
}

/** Who caused a shuffle, or the hand that it dealt, to be given up. `hash` is its commitment's. */
export interface GivenUp {
  hand: number;
  hash: string;
  why: "silent" | "leave" | "watch" | "remove" | "deal again" | "choose";
  person: number;
  name: string;
}

/** Waiting for pledges, and once there is a commitment, for salts. */
export interface Shuffle {
  number: number;
  /** The number of the hand that it is for. If that is `hand.number`, this is a reshuffle. */
  hand: number;
  dealer: number;
  /** The seats that are dealt in. */
  seats: number[];
  /** Those that give a salt, and those that have yet to answer. */
  sources: number[];
  waiting: number[];
  commitment: string | null;
}

/** Once checked. A hand that failed has no view. */
export interface State extends ToldState {
  view: View | null;
}

/** telling/shapes.py gives its shape, which the gate enforces. */
export interface ToldState {
  /** Rises with each stored change. */
  version: number;
  /** Null for a browser that has not joined. It is told no hand, shuffle or log. */
  you: number | null;
  door: Door | null;
  /** Only the host is told of these browsers, which ask to be let in. */
  knocks: { code: number; name: string; was_removed: boolean }[];
  host: number;
  can_take_over: boolean;
  people: Person[];
  game: Game & {
    title: string;
    help: string[];
    house_rules: string[];
    is_casual: boolean;
    is_cash: boolean;
    has_pegboard: boolean;
    /** The next hand is dealt without being asked for. */
    deals_on: boolean;
    /** If any, the label of a button that makes the next passive move. */
    in_advance: string;
    /** By seat: the first seat of its team. */
    teams: number[];
    score_name: string;
    low_score_wins: boolean;
    fact_roles: FactRoles;
    terms: GameTerms;
  };
  /** Who sits in each seat now. A bot has no person, and its name ends in "-bot". Partners sit opposite. */
  seats: { name: string; person: number | null; is_empty: boolean; place: number | null }[];
  /** Whether a match has been started. If not, this is the lobby, and there is no hand. */
  is_started: boolean;
  /** The match has ended, or only bots are left in it, so anyone may start another. */
  is_over_for_people: boolean;
  /** The seconds that a turn may take, or 0. */
  clock: number;
  covers_absence: boolean;
  /** How well the bots play: a key of `levels`, which gives each its name for players. */
  level: string;
  levels: Record<string, string>;
  pace: "slow" | "normal" | "fast";
  /** The latest messages, and with no `who`, news of the table. Ids rise. */
  log: { id: number; who: string | null; text: string }[];
  shuffle: Shuffle | null;
  given_up: GivenUp[];
  hand: Hand | null;
  view: ToldView | null;
  /** The points of the match's latest finished hands, by seat. */
  sheet: { hand: number; points: number[]; names: string[] }[];
  earlier: {
    number: number;
    title: string;
    hands: number;
    sides: { name: string; score: number; has_won: boolean }[];
  }[];
  /** Of the evening's cash games. An owner is a person, or else a bot. */
  ledger: (Account & { owner: number })[];
}

/** POST /t/ID/step with {token, match, hand, moves}: a finished hand after so many of its `moves`. */
export interface Step<Seen = View> {
  game: State["game"];
  hand: Hand;
  view: Seen;
  moves: number;
}

/** A new value; items to add to a list; or changes to some members of an object or a list. */
export type Patch = { set: unknown } | { add: unknown[] } | { in: Record<string, Patch> };

/**
 * A socket at /t/ID/socket opens with {token, device}: 64 and 16 hex digits, and `resume` if the page
 * is coming back by itself, when it gives way to another device. The server closes it
 * with 4404 if there is no such table, 4429 if it is full, and 4409 when the seat opens on another
 * device. Its first change sets the whole state. Every request is answered by "done" or "refused",
 * after any change that it made. This is what the gate makes of each message.
 */
export type Message =
  | { type: "change"; state: ToldState; isFirst: boolean }
  | { type: "malformed"; error: unknown }
  | { type: "done"; id: string; answer?: string }
  | { type: "refused"; id: string | null; error: string };

/** Each also has an `id`. One that is sent twice with the same id is done once. */
export type Request =
  | { act: "ping" }
  | { act: "join"; name: string; watch?: boolean }
  | { act: "move"; at: string; text: string }
  /** In a game for one: go back to when so many moves had been made. */
  | { act: "undo"; at: string; keep: number }
  /** Its answer is a move's text. */
  | { act: "hint" }
  | { act: "pledge" | "salt"; shuffle: number; hex: string }
  /** The next hand comes when all here are ready, or soon after the first is. */
  | { act: "ready"; hand: number }
  /** Only the host may name a person. */
  | { act: "sit" | "watch"; person?: number }
  | { act: "rename"; name: string }
  /** From a browser that has not joined: to be this person, or else to be let back. */
  | { act: "knock"; person?: number }
  | { act: "sit out" | "back" | "leave" | "take over" | "distrust" }
  | { act: "say"; text: string }
  | { act: "pad"; person: number; text: string }
  // The host's. "choose" ends any match, and returns to the lobby, where seats can be swapped.
  | { act: "check" | "choose"; setup: Setup }
  | { act: "answer"; code: number; yes: boolean }
  | { act: "cover"; yes: boolean }
  | { act: "swap"; seats: [number, number] }
  /** From the lobby, or as a rematch, which anyone may ask for. `hand` is the latest's number, or 0. */
  | { act: "start"; hand: number }
  | { act: "deal again"; hand: number }
  | { act: "remove" | "stand in" | "make host"; person: number }
  | { act: "clock"; seconds: number }
  | { act: "level"; level: string }
  | { act: "pace"; pace: string };

// POST /t/ID/hands with {token, first} answers {hands}: the finished ones, as that person was
// told them. POST /qr with {text} answers an SVG picture, and GET /t/ID/qr.svg one of the table's link.

/** Sends a request. It gives the answer, or throws an Error with the refusal. */
export type Send = (request: Request) => Promise<string | undefined>;
