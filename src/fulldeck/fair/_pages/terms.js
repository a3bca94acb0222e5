// Holds a game that is said to be built in to the terms that its rulebook gives.

import { BUILT_IN } from "./generated.js";
import { demand } from "./receipt.js";

/** @import { Game, GameTerms } from "./hand.js" */

const OTHER_PLAN = "the order of dealing is not this game's";
/** @type {Record<string, string>} */
const FAULTS = { pack: "the pack is not this game's", rounds: OTHER_PLAN, shared: OTHER_PLAN };

/**
 * Follows a term's cases to its value, which is undefined if the list stops short of it.
 * @param {any} term @param {Record<string, unknown>} settings @returns {any}
 */
function chosen(term, settings) {
  if (!term?.cases) return term;
  const found = term.cases.find((/** @type {any[]} */ [when]) => when.includes(settings[term.by]));
  demand(found || !term.isWhole, "the game cannot be played with these options");
  return chosen(found?.[1], settings);
}

/** Each copy is followed by its jokers. @param {string} pack @param {Record<string, any>} settings */
function withCopies(pack, { copies, jokers }) {
  const isSmall = (/** @type {number} */ count) =>
    Number.isInteger(count) && count >= 0 && count <= 52;
  if (![copies, jokers].every(isSmall)) return undefined;
  const added = Array.from({ length: jokers }, (_, at) => (at % 2 ? "Xb" : "Xr"));
  return Array(copies)
    .fill([pack, ...added].join(" "))
    .join(" ");
}

/**
 * The terms that the page knows by itself. It knows none of someone's own game, and lacks a term
 * that depends on an option which is set to a very large number.
 * @param {Game} game @returns {Partial<GameTerms>}
 */
export function knownTerms({ name, source, players, options }) {
  if (source === "own") return {};
  demand(Object.hasOwn(BUILT_IN, name), "the game is said to be built in, and is not");
  /** @type {Record<string, unknown>} */
  const settings = { ...options, players };
  const known = Object.entries(BUILT_IN[name]).flatMap(([term, listed]) => {
    let value = chosen(listed, settings);
    if (name === "free-play" && term === "pack") value = withCopies(value, settings);
    return value === undefined ? [] : [[term, value]];
  });
  return Object.fromEntries(known);
}

/** Whether any of a game's terms rests on the server's word. @param {Game} game */
export const isOnItsTerms = (game) =>
  game.source === "own" ||
  Object.keys(knownTerms(game)).length < Object.keys(BUILT_IN[game.name]).length;

/** Neither the order of routes matters, nor that of their fields. @param {GameTerms["routes"]} routes */
const inOrder = (routes) =>
  routes?.map((route) => JSON.stringify(Object.entries(route).sort())).sort();

/** @param {Game} game @param {Record<string, any>} terms */
export function checkKnownTerms(game, terms) {
  for (const [name, known] of Object.entries(knownTerms(game))) {
    const both = [known, terms[name]];
    const [due, told] = name === "routes" ? both.map(inOrder) : both;
    const fault = FAULTS[name] ?? "the ways that cards may move are not this game's";
    demand(JSON.stringify(due) === JSON.stringify(told), fault);
  }
}
