// Holds a hand to its game's routes, as the referee does. docs/writing-games.md explains them.

import { demand } from "./receipt.js";

/** @import { Hand, Route, Transfer } from "./hand.js" */

export const ANY_MOVE = "*";

/** One route serves "column 1" to "column 7". @param {string} name */
const familyOf = (name) => name.replace(/[ \d]+$/, "");

export class RouteKeeper {
  /** How many more cards the rules may move along a route, for one seat or for any.
   * @type {{route: Route, seat: number | null, left: number}[]} */
  #allowed;
  #movesNoted = 0;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.routes = hand.terms.routes ?? [];
    this.#allowed = this.routes
      .filter(({ move, after }) => move === null && after === null)
      .map((route) => ({ route, seat: null, left: Number(route.cards ?? Infinity) }));
  }

  /** Note the moves that came before a transfer, and the one that made it. @param {Transfer} transfer */
  reach({ after, is_move, cards }) {
    const made = (after ?? -1) + 1;
    const isInTurn = made >= this.#movesNoted + Number(is_move) && made <= this.hand.moves.length;
    demand(isInTurn, "cards moved out of step with the moves");
    while (this.#movesNoted < made) {
      const { seat, word, text } = this.hand.moves[this.#movesNoted++];
      const named = is_move && this.#movesNoted === made ? cards : [];
      demand(`${text} `.startsWith(`${word} `), "a move is not what it is said to be");
      const isNamed = named.every((card) => text.split(" ").includes(card ?? "??"));
      demand(isNamed, "a move took cards that it did not name");
      for (const route of this.routes.filter((each) => each.after === word)) {
        const owner = route.any_seat ? null : seat;
        const more = route.cards === "same" ? named.length : (route.cards ?? Infinity);
        const earlier = this.#allowed.find((each) => each.route === route && each.seat === owner);
        if (earlier) earlier.left += more;
        else this.#allowed.push({ route, seat: owner, left: more });
      }
    }
  }

  /** Throws unless a route takes so many of a transfer's cards. `way` names its piles.
   * @param {Transfer} transfer @param {{count: number, isFromTop: boolean, way: string}} how */
  check({ after, is_move, source, target }, { count, isFromTop, way }) {
    const { piles, moves, terms } = this.hand;
    if (terms.routes === null) return;
    const [from, to] = [piles[source], piles[target ?? source]];
    const between = this.routes.filter(
      (r) => familyOf(r.source) === familyOf(from.name) && familyOf(r.target) === familyOf(to.name),
    );
    demand(between.length, `cards went ${way}, which this game never does`);
    const owner = from.owner ?? to.owner;
    const isAllowed = between.some((route) => {
      if (!route.any_seat && to.owner !== null && to.owner !== owner) return false;
      // In the built-in games, a route to any seat's hand is a pass, and so is to another seat.
      const isPass = route.any_seat && to.kind === "hand" && this.hand.game.source === "fulldeck";
      if (isPass && from.owner === to.owner) return false;
      if (route.from_top && !isFromTop) return false;
      const seat = route.any_seat ? null : owner;
      if (!is_move) return this.#spend(route, seat, count);
      const move = moves[after ?? -1];
      const isTheirs = seat === null || seat === move.seat;
      const isItsWord = route.move === move.word || route.move === ANY_MOVE;
      return isTheirs && isItsWord && count <= Number(route.cards ?? count);
    });
    demand(isAllowed, `cards went ${way} without a move that allows it`);
  }

  /** @param {Route} route @param {number | null} seat @param {number} count */
  #spend(route, seat, count) {
    const allowance = this.#allowed.find((each) => {
      const isTheirs = seat === null || each.seat === null || each.seat === seat;
      return each.route === route && isTheirs && count <= each.left;
    });
    if (allowance) allowance.left -= count;
    return allowance !== undefined;
  }
}
