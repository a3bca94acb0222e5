// What a game displays: trumps, bids, chips and so on.

import { make } from "../elements.js";
import { SUIT_SIGNS } from "../lib/pictures.js";

/** @import { Facts } from "../types.js" */

/** @param {string} name @param {Facts[string]} value */
export function fact(name, value) {
  const sign = Object.hasOwn(SUIT_SIGNS, `${value}`) && SUIT_SIGNS[`${value}`];
  const colour = "♥♦".includes(sign || "none") ? "red" : "black";
  return make(
    "span",
    { class: sign ? "fact suit" : "fact", "data-key": name },
    `${name} `,
    sign && make("span", { class: `sign ${colour}`, "aria-hidden": "true" }, sign),
    value !== true &&
      make("b", {}, typeof value === "number" ? value.toLocaleString("en") : `${value}`),
  );
}

/** @param {Facts} facts @param {string[]} drawnElsewhere */
export const factsBut = (facts, drawnElsewhere) =>
  Object.entries(facts)
    .filter(([name, value]) => value !== false && !drawnElsewhere.includes(name))
    .map(([name, value]) => fact(name, value));

/** Chips on the cloth. @param {"Pot" | "Bet"} name @param {Facts} facts */
export function chips(name, facts) {
  if (!facts[name]) return null;
  return make(
    "span",
    { class: `chips ${name.toLowerCase()}` },
    make("span", { class: "chips-name" }, `${name} `),
    facts[name].toLocaleString("en"),
  );
}
