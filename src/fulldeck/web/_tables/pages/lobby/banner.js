// One line above the play, for whatever is keeping you or the table from playing.

import { fill, make, part } from "../elements.js";
import { hasFreeSeat, nameOf, personWith, requestButton, standInLabel } from "../lib/people.js";

/** @import { Person, Request, Send, State } from "../types.js" */
/** @typedef {{text: string, label?: string, request?: Request}} Offer */

/** @param {State} state @param {Person} you @param {Send} send */
export function drawBanner(state, you, send) {
  const { text, label, request } = offerFor(state, you) ?? {};
  const action = label && request && requestButton(label, send, request, { class: "main" });
  fill(part("banner"), text && make("p", {}, text), action);
}

/** @param {State} state @param {Person} you @returns {Offer | null} */
function offerFor(state, you) {
  if (you.has_stand_in && you.seat !== null) {
    const text = state.game.is_casual ? "You are sitting out." : "A bot is playing for you.";
    return { text, label: "I'm back", request: { act: "back" } };
  }
  const host = personWith(state, state.host);
  if (state.can_take_over && host) {
    const text = `The host, ${nameOf(host)}, is away.`;
    return { text, label: "Take over", request: { act: "take over" } };
  }
  const absent = absentAndAwaited(state);
  if (absent) {
    const text = `Waiting for ${nameOf(absent)}, who is away.`;
    if (you.id !== state.host) return { text };
    return { text, label: standInLabel(state), request: { act: "stand in", person: absent.id } };
  }
  if (you.seat !== null) return null;
  const canSit = hasFreeSeat(state);
  if (you.wants_seat) {
    return { text: `You will be dealt in ${canSit ? "at the next hand" : "when a seat is free"}.` };
  }
  const label = canSit ? "Take a seat" : "Wait for a seat";
  return { text: "You are watching.", label, request: { act: "sit" } };
}

/** @param {State} state */
function absentAndAwaited({ shuffle, view, game, people }) {
  const awaited = shuffle?.waiting ?? (game.is_casual ? [] : (view?.waiting ?? []));
  return people.find(
    ({ seat, is_here, has_stand_in }) =>
      seat !== null && awaited.includes(seat) && !is_here && !has_stand_in,
  );
}
