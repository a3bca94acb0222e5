// What the lobby, the banner and the Players dialog all say about people.

import { button, make, messageOf } from "../elements.js";
import { notify } from "./dialog.js";

/** @import { Person, Prospect, Request, Send, State } from "../types.js" */

/** @param {State} state @param {number | null} id */
export const personWith = ({ people }, id) => people.find((person) => person.id === id);

/** Text that runs right to left must not turn the sentence round. @param {string} text */
export const isolated = (text) => `\u2068${text}\u2069`;

/** A sentence of the server's, with any such names isolated. @param {string} text @param {string[]} names */
export const inOrder = (text, names) =>
  names
    .filter((name) => /[\u0590-\u08ff]/.test(name))
    .reduce((sentence, name) => sentence.split(name).join(isolated(name)), text);

/** @param {{name: string}} person */
export const nameOf = ({ name }) => isolated(name);

/** @param {string} text */
export const tag = (text) => make("span", { class: "tag", "data-tag": text }, text);

/** @param {State} state @param {Person} person */
export function tagsOf({ you, host }, { id, is_here }) {
  const tags = [id === you && "you", id === host && "host", !is_here && "away"];
  return tags.flatMap((text) => (text ? [tag(text)] : []));
}

/** The seats of each team, or of each player alone. @param {State} state */
export const sidesOf = ({ game: { teams }, seats }) =>
  [...new Set(teams)]
    .filter((team) => !seats[team]?.is_empty)
    .map((team) => [...teams.keys()].filter((seat) => teams[seat] === team));

/** For a place where a tag says "bot", as the end of the name does elsewhere. @param {string} name */
export const besideBotTag = (name) => name.replace(/-bot$/, "");

/** @param {State} state */
export const hasBots = ({ game, seats }) =>
  !game.is_casual && seats.some(({ person, is_empty }) => person === null && !is_empty);

/** @param {State} state */
export const isMidMatch = ({ is_started, hand }) => is_started && !hand?.winners;

/** Shows any refusal, and says whether it was done. @param {Send} send @param {Request} request */
export async function attempt(send, request) {
  try {
    await send(request);
    return true;
  } catch (error) {
    notify(messageOf(error));
    return false;
  }
}

/**
 * @param {string} label
 * @param {Send} send
 * @param {Request} request
 * @param {Record<string, string>} [attributes]
 */
export function requestButton(label, send, request, attributes) {
  // The second click of a double one may have landed on a button that replaced the first.
  return button(label, ({ detail }) => detail > 1 || attempt(send, request), attributes);
}

/** A casual game has no bots. @param {State} state */
export const standInLabel = ({ game }) =>
  game.is_casual ? "Go on without them" : "Let a bot play";

/** For someone who asks for a seat. @param {Prospect} prospect */
export function promiseOf(prospect) {
  if (prospect === null) return "Every seat is taken. You can watch until one is free.";
  return prospect === "now" ? "" : `You will be dealt in at the ${prospect}.`;
}

/** @param {Prospect} prospect */
export const isSoon = (prospect) => prospect === "now" || prospect === "next hand";
