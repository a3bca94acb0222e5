// What a game displays: trumps, bids, chips and so on.

import { make } from "../elements.js";
import { SUIT_SIGNS } from "../lib/pictures.js";

/** @import { FactRole, FactRoles, Facts } from "../types.js" */

/** @param {string} name @param {Facts[string]} value */
export function fact(name, value) {
  const sign = Object.hasOwn(SUIT_SIGNS, `${value}`) && SUIT_SIGNS[`${value}`];
  const colour = "♥♦".includes(sign || "none") ? "red" : "black";
  return make(
    "span",
    { class: sign ? "fact suit" : "fact", "data-key": name },
    make("span", { class: "fact-name" }, `${name} `),
    sign && make("span", { class: `sign ${colour}`, "aria-hidden": "true" }, sign),
    value !== true &&
      make("b", {}, typeof value === "number" ? value.toLocaleString("en") : `${value}`),
  );
}

/** All but those that are drawn as chips. @param {FactRole} role @param {Facts} facts @param {FactRoles} roles */
export const factsBut = (role, facts, roles) =>
  Object.entries(facts)
    .filter(([name, value]) => value !== false && roles[name] !== role)
    .map(([name, value]) => fact(name, value));

/** The facts with this role, as chips. @param {FactRole} role @param {Facts} facts @param {FactRoles} roles */
export const chips = (role, facts, roles) =>
  Object.entries(facts)
    .filter(([name, value]) => value && roles[name] === role)
    .map(([name, value]) => {
      const caption = make("span", { class: "chips-name" }, `${name} `);
      return make("span", { class: `chips ${role}` }, caption, value.toLocaleString("en"));
    });
