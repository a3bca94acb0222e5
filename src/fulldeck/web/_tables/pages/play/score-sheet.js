// The score sheet, and for a casual game the pad that takes its place.

import { classes, make } from "../elements.js";
import { attempt, sidesOf } from "../lib/people.js";

/** @import { Hand } from "../hand.js" */
/** @import { Send, State } from "../types.js" */

const LONGEST_PAD_LINE = 40;

/** @param {number} points */
export const signed = (points) => (points > 0 ? "+" : "") + points.toLocaleString("en");

/** What each seat won in a hand. The hand's own `points` also count any buy-in.
 * @param {State} state @param {Hand} hand */
export const resultOf = ({ sheet }, { start, points }) =>
  points && sheet.find((line) => line.hand === start.hand_number)?.points;

/** A row for each side, and a column for each of the latest hands. @param {State} state @param {number} hands */
export function scoreSheet(state, hands, sides = sidesOf(state)) {
  const { hand, game } = state;
  if (!hand) return null;
  const latest = hands ? state.sheet.slice(-hands) : [];
  const headings = [...latest.map((line) => `Hand ${line.hand}`), game.score_name];
  const rows = sides.map((seats) => {
    const look = classes({
      side: true,
      own: seats.includes(hand.seat ?? -1),
      won: hand.winners?.includes(seats[0]),
    });
    return make(
      "tr",
      { class: look },
      make("th", { scope: "row", dir: "auto" }, seats.map((seat) => hand.names[seat]).join(" & ")),
      ...latest.map(({ points }) => make("td", {}, signed(points[seats[0]]))),
      make("td", { class: "total" }, hand.scores[seats[0]].toLocaleString("en")),
    );
  });
  const head = make(
    "tr",
    {},
    make("td"),
    ...headings.map((text) => make("th", { scope: "col" }, text)),
  );
  return make("table", { class: "sheet" }, make("thead", {}, head), make("tbody", {}, ...rows));
}

/** @param {State} state @param {Send} send */
export function scorePad(state, send) {
  const lines = state.people
    .filter((person) => person.seat !== null || person.pad)
    .map(({ id, name, pad }) => {
      const field = make("input", {
        value: pad,
        maxlength: LONGEST_PAD_LINE,
        dir: "auto",
        autocomplete: "off",
        onchange: ({ target }) => attempt(send, { act: "pad", person: id, text: target.value }),
      });
      return make("label", { "data-key": id }, make("span", { dir: "auto" }, name), field);
    });
  return make("div", { class: "score-pad" }, make("p", {}, "Anyone can write here."), ...lines);
}
