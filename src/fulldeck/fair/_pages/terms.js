// Holds a game that is said to be built in to the terms that its rulebook gives.

import { BUILT_IN } from "./generated.js";
import { demand } from "./receipt.js";

/** @import { Game, GameTerms } from "./hand.js" */

const OTHER_PLAN = "the order of dealing is not this game's";
/** @type {Record<string, string>} */
const FAULTS = { pack: "the pack is not this game's", rounds: OTHER_PLAN, shared: OTHER_PLAN };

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
  const known = Object.entries(BUILT_IN[name]).flatMap(([term, { by, values, is_whole }]) => {
    const key = JSON.stringify(by.map((setting) => settings[setting]));
    demand(Object.hasOwn(values, key) || !is_whole, "the game cannot be played with these options");
    return Object.hasOwn(values, key) ? [[term, values[key]]] : [];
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
