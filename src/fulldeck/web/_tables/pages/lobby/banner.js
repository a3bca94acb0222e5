// One line above the play, for whatever is keeping you or the table from playing.

import { fill, make, part } from "../elements.js";
import {
  isSoon,
  nameOf,
  personWith,
  promiseOf,
  requestButton,
  standInLabel,
} from "../lib/people.js";

/** @import { Person, Request, Send, State } from "../types.js" */
/** @typedef {[text: string, ...ways: ([label: string, Request] | HTMLElement)[]]} Offer */

/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {State} state @param {Person} you @param {Send} send */
export function drawBanner(state, you, send) {
  const [text, ...ways] = knockAtDoor(state) ?? holdUp(state, you) ?? seatOffer(state, you) ?? [];
  const actions = ways.map((way, at) =>
    Array.isArray(way) ? requestButton(way[0], send, way[1], at ? {} : { class: "main" }) : way,
  );
  fill(part("banner"), text && make("p", {}, text), ...actions);
}

/** @param {State} state @returns {Offer | undefined} */
function knockAtDoor({ knocks: [knock] }) {
  if (!knock) return;
  const { code, was_removed } = knock;
  const text = was_removed
    ? `${nameOf(knock)}, who was removed, asks to come back.`
    : `Is this ${nameOf(knock)}, on a new browser? Their screen shows ${code}.`;
  /** @param {boolean} yes @returns {Request} */
  const answer = (yes) => ({ act: "answer", code, yes });
  return [text, ["Yes", answer(true)], ["No", answer(false)]];
}

/** @param {State} state @param {Person} you @returns {Offer | undefined} */
function holdUp(state, you) {
  if (you.has_stand_in && you.seat !== null) {
    const text = state.game.is_casual ? "You are sitting out." : "A bot is playing for you.";
    return [text, ["I'm back", { act: "back" }]];
  }
  const host = personWith(state, state.host);
  if (state.can_take_over && host) {
    return [`The host, ${nameOf(host)}, is away.`, ["Take over", { act: "take over" }]];
  }
  const absent = absentAndAwaited(state);
  if (!absent) return;
  const text = `Waiting for ${nameOf(absent)}, who is away.`;
  if (you.id !== state.host) return [text];
  return [text, [standInLabel(state), { act: "stand in", person: absent.id }]];
}

/** @param {State} state @param {Person} you @returns {Offer | undefined} */
function seatOffer({ seats, is_over_for_people }, { seat, wants_seat, prospect }) {
  if (seat === null && wants_seat) return [promiseOf(prospect)];
  if (seat === null) {
    const label = isSoon(prospect) ? "Take a seat" : "Wait for a seat";
    return ["You are watching.", [label, { act: "sit" }]];
  }
  if (!wants_seat) return ["You have no chips.", ["Buy in", { act: "sit" }]];
  const { place } = seats[seat];
  if (place === null) return;
  const text = `You are out, in ${place}${ENDINGS[ordinals.select(place)]} place.`;
  if (is_over_for_people) return [text];
  return [text, make("a", { href: "/", target: "_blank" }, "Play another game meanwhile")];
}

/** @param {State} state */
function absentAndAwaited({ shuffle, view, game, people }) {
  const awaited = shuffle?.waiting ?? (game.is_casual ? [] : (view?.waiting ?? []));
  return people.find(
    ({ seat, is_here, has_stand_in }) =>
      seat !== null && awaited.includes(seat) && !is_here && !has_stand_in,
  );
}
