// What the page knows of the built-in games by itself, so that it need not ask the server.

import { STANDARD } from "./cards.js";
import { demand } from "./receipt.js";

/** @import { Game, GameTerms, Hand, Transfer } from "./hand.js" */

/**
 * A game's terms, and what narrows its routes. Only a player's move takes a card along a
 * route in `chosen`. `draws` says how many cards a seat may have drawn, given the moves so far.
 * `check` is for anything else about its cards.
 * @typedef {{terms: GameTerms, chosen?: string[], isCasual?: boolean, check?: (hand: Hand) => void,
 *   draws?: (moves: Hand["moves"], seat: number) => number}} Known
 */

/** @param {string} ranks */
const packWithout = (ranks) => STANDARD.filter((code) => !ranks.includes(code[0])).join(" ");
const FULL = packWithout("");
/** @type {Record<string, string>} */
const PACKS = {
  standard: FULL,
  "short-deck": packWithout("2345"),
  piquet: packWithout("23456"),
  euchre: packWithout("2345678"),
  pinochle: `${packWithout("2345678")} ${packWithout("2345678")}`,
};
const TRICKS = "hand>trick trick>won";
const POKER = "hand>shown hand>muck shown>muck";
const STUD_CARDS = 7;
const BOARD = "burn board board board burn board burn board".split(" ");

/** @param {string} pack @param {number} rounds @param {string} routes @returns {GameTerms} */
const openTerms = (pack, rounds, routes) => ({
  pack,
  rounds,
  shared: [],
  routes: routes.split(" ").map((route) => /** @type {[string, string]} */ (route.split(">"))),
  opens: true,
});

/** @param {Hand["moves"]} moves @param {number} seat @param {string} word */
const movesOf = (moves, seat, word) =>
  moves.filter((move) => move.seat === seat && move.text.split(" ")[0] === word);

/** @param {Hand["moves"]} moves @param {number} seat */
const drawsAskedFor = (moves, seat) => movesOf(moves, seat, "draw").length;

/** @param {number} rounds @param {string} pack @returns {Known} */
const boardPoker = (rounds, pack = FULL) => ({
  terms: { ...openTerms(pack, rounds, POKER), shared: BOARD, opens: false },
});

/** @param {number} rounds @returns {Known} */
const drawPoker = (rounds) => ({
  terms: { ...openTerms(FULL, rounds, `${POKER} stock>hand`), opens: false },
  draws: (moves, seat) =>
    movesOf(moves, seat, "discard")[0]?.text.match(/ ([A2-9TJQK][hcds]|\?\?)/g)?.length ?? 0,
});

/** Cards go round those who have not folded, and the last is shared only if the pack is short.
 * @param {Hand} hand */
function checkStudDeal({ start, moves, piles, transfers }) {
  const { seats, dealer } = start;
  const order = [...seats.filter((s) => s > dealer), ...seats.filter((s) => s <= dealer)];
  const dealt = piles.map(() => 0);
  let left = STANDARD.length;
  for (const { after, source, target, cards } of transfers) {
    if (source !== 0 || target === null) continue;
    const made = moves.slice(0, (after ?? -1) + 1);
    const live = order.filter((seat) => !movesOf(made, seat, "fold").length);
    const fewest = Math.min(...live.map((seat) => dealt[seat + 1]));
    const due = live.find((seat) => dealt[seat + 1] === fewest) ?? -1;
    const isShort = left < live.filter((seat) => dealt[seat + 1] === fewest).length;
    const isDue = isShort ? piles[target].name === "board" : target === due + 1;
    const isRight = isDue && fewest < STUD_CARDS && cards.length === (fewest ? 1 : 2);
    demand(isRight, "a card was dealt out of turn, which this game never does");
    for (const seat of isShort ? live : [due]) dealt[seat + 1] += cards.length;
    left -= cards.length;
  }
}

/** A pack that cannot serve everyone has a plan for only three cards each.
 * @param {Game} game @returns {Known} */
function studPoker({ players }) {
  if (players * STUD_CARDS <= STANDARD.length) {
    return { terms: { ...openTerms(FULL, STUD_CARDS, POKER), opens: false } };
  }
  const terms = { ...openTerms(FULL, 3, `${POKER} stock>hand stock>board`), opens: false };
  return { terms, check: checkStudDeal };
}

/** @param {Game} game */
const omaha = ({ options }) => boardPoker(Number(options.hole_cards ?? 4));

/** @param {Game} game @returns {Known} */
function freePlay({ options }) {
  const jokers = Array.from({ length: Number(options.jokers) }, (_, at) => ["Xr", "Xb"][at % 2]);
  const deck = [PACKS[`${options.pack_name}`], ...jokers].join(" ");
  const pack = Array(Number(options.copies)).fill(deck).join(" ");
  const chosen = ["hand>hand", "hand>middle", "hand>discard", "hand>shown", "middle>won"];
  const drawn = "stock>hand stock>discard discard>stock";
  const takenBack = "middle>hand discard>hand shown>hand won>middle";
  const routes = `${drawn} ${chosen.join(" ")} ${takenBack} hand>muck shown>muck`;
  return {
    terms: { ...openTerms(pack, Number(options.cards), routes), opens: false },
    chosen,
    draws: drawsAskedFor,
    isCasual: true,
  };
}

/** @type {Record<string, (game: Game) => Known>} */
const BUILT_IN = {
  hearts: () => ({
    terms: openTerms(FULL, 13, `hand>passed passed>hand ${TRICKS}`),
    chosen: ["hand>passed", "hand>trick"],
  }),
  spades: () => ({ terms: openTerms(FULL, 13, TRICKS), chosen: ["hand>trick"] }),
  euchre: () => ({
    terms: openTerms(PACKS.euchre, 5, `stock>upcard upcard>hand upcard>kitty hand>kitty ${TRICKS}`),
    chosen: ["hand>kitty", "hand>trick"],
  }),
  "gin-rummy": () => ({
    terms: openTerms(
      FULL,
      10,
      "stock>discard stock>hand discard>hand hand>discard hand>meld hand>deadwood",
    ),
    chosen: ["hand>discard"],
    draws: drawsAskedFor,
  }),
  "crazy-eights": ({ players, options }) => ({
    terms: openTerms(
      FULL,
      players === 2 ? 7 : 5,
      "stock>discard stock>hand hand>discard discard>stock",
    ),
    chosen: ["hand>discard"],
    draws(moves, seat) {
      const plays = movesOf(moves, (seat + players - 1) % players, "play");
      const twos = plays.filter(({ text }) => options.twos_draw_two && text.startsWith("play 2"));
      return drawsAskedFor(moves, seat) + 2 * twos.length;
    },
  }),
  holdem: () => boardPoker(2),
  "short-deck": () => boardPoker(2, PACKS["short-deck"]),
  "short-deck-trips": () => boardPoker(2, PACKS["short-deck"]),
  omaha,
  "omaha-hi-lo": omaha,
  "big-o": () => boardPoker(5),
  courchevel: () => boardPoker(5),
  "courchevel-hi-lo": () => boardPoker(5),
  stud: studPoker,
  "stud-hi-lo": studPoker,
  razz: studPoker,
  "five-card": () => drawPoker(5),
  "ace-to-five": () => drawPoker(5),
  "deuce-to-seven": () => drawPoker(5),
  badugi: () => drawPoker(4),
  "free-play": freePlay,
  "dealt-poker": (game) => {
    const dealt = knownGame({ ...game, name: `${game.options.poker_game}`, options: {} });
    demand(dealt?.terms.routes?.[0][1] === "shown", "the game is said to be poker, and is not");
    return { ...dealt, isCasual: true };
  },
};

/** Null for someone's own game. @param {Game} game @returns {Known | null} */
export function knownGame(game) {
  if (game.source === "own") return null;
  demand(Object.hasOwn(BUILT_IN, game.name), "the game is said to be built in, and is not");
  return BUILT_IN[game.name](game);
}

/** Throws if the game is built in and these are not its terms. @param {Game} game @param {GameTerms} terms */
export function checkKnownTerms(game, terms) {
  const known = knownGame(game)?.terms;
  if (!known) return;
  /** @param {GameTerms} some */
  const routesOf = (some) => JSON.stringify(some.routes && [...some.routes].sort());
  demand(terms.pack === known.pack, "the pack is not this game's");
  const isPlan = terms.rounds === known.rounds && `${terms.shared}` === `${known.shared}`;
  demand(isPlan, "the order of dealing is not this game's");
  const isRest = routesOf(terms) === routesOf(known) && terms.opens === known.opens;
  demand(isRest, "the ways that cards may move are not this game's");
}

/** Throws if a built-in game's row of the score sheet is not the hand's result.
 * @param {Hand} hand @param {number[]} row */
export function checkKnownResult({ game, moves, points, start }, row) {
  if (!points || !knownGame(game)) return;
  const won = points.map((change, seat) =>
    movesOf(moves, seat, "buy").length ? -start.scores[seat] : change,
  );
  // A row that was stored by an earlier release counts the buy-in.
  demand([`${won}`, `${points}`].includes(`${row}`), "the score sheet is not the record's");
}

/** A move's cards are those that it names, from the hand of the seat that made it.
 * @param {Hand} hand @param {Transfer} transfer */
function checkNamedCards({ moves, piles }, { after, source, cards }) {
  const move = moves[after ?? -1];
  const words = move?.text.split(" ") ?? [];
  const isTheirs = move && (piles[source].name !== "hand" || piles[source].owner === move.seat);
  demand(
    isTheirs && cards.every((card) => words.includes(card ?? "??")),
    "a move took cards that it did not name",
  );
}

/** Cards leave the discards from the top, but for a reshuffle, which takes all the rest.
 * @param {Hand} hand @param {Transfer} transfer @param {(string | null)[]} discards */
function followDiscards({ piles, moves }, { after, source, target, cards }, discards) {
  const to = piles[target ?? source];
  if (piles[source].name === "discard") {
    const move = moves[after ?? -1];
    const gone = target ? discards.splice(-cards.length) : discards.splice(0, discards.length - 1);
    const isAsked = !target || (move?.seat === to.owner && move.text.startsWith("take"));
    const isRight = isAsked && `${gone.sort()}` === `${[...cards].sort()}`;
    demand(isRight, "cards left the discards as they never do in this game");
  }
  if (to.name === "discard") discards.push(...cards);
}

/** Throws if a built-in game's cards moved as they never do in that game. @param {Hand} hand */
export function checkKnownGame(hand) {
  const known = knownGame(hand.game);
  if (!known) return;
  checkKnownTerms(hand.game, hand.terms);
  known.check?.(hand);
  const drawn = hand.names.map(() => -hand.terms.rounds);
  let turnedUp = 0;
  /** @type {(string | null)[]} */
  const discards = [];
  for (const transfer of hand.transfers) {
    if (transfer.is_move) checkNamedCards(hand, transfer);
    if (transfer.target === null) continue;
    const [from, to] = [hand.piles[transfer.source], hand.piles[transfer.target]];
    const isUnasked = !transfer.is_move && known.chosen?.includes(`${from.name}>${to.name}`);
    demand(!isUnasked, `cards left ${hand.names[from.owner ?? 0]}'s hand without a move`);
    followDiscards(hand, transfer, discards);
    if (to.name === "muck" && !transfer.is_move) {
      const move = hand.moves[transfer.after ?? -1];
      demand(move?.seat === from.owner && move.text === "fold", "cards were mucked without a fold");
    }
    if (["shown", "passed", "deadwood"].includes(to.name)) {
      demand(from.owner === to.owner, "one player's cards were laid down as another's");
    }
    if (from.name === "stock" && ["discard", "upcard"].includes(to.name)) {
      turnedUp += transfer.cards.length;
      demand(turnedUp === 1 && transfer.after === null, "an extra card was turned up");
    }
    if (known.draws && from.name === "stock" && to.name === "hand" && to.owner !== null) {
      drawn[to.owner] += transfer.cards.length;
      const allowed = known.draws(hand.moves.slice(0, (transfer.after ?? -1) + 1), to.owner);
      demand(drawn[to.owner] <= allowed, `${hand.names[to.owner]} got a card without a move`);
    }
  }
}
