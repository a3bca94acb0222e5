// The score sheet, and for a casual game the pad that takes its place.

import { classes, make } from "../elements.js";
import { attempt, sidesOf } from "../lib/people.js";

/** @import { Send, State } from "../types.js" */

const LONGEST_PAD_LINE = 40;

/** @param {number} points */
export const signed = (points) => (points > 0 ? "+" : "") + points.toLocaleString("en");

/** As the hand was dealt, but with anyone's new name. @param {State} state */
export const namesOf = ({ hand, seats }) =>
  (hand?.names ?? []).map((name, seat) => (seats[seat]?.person ? seats[seat].name : name));

/** As its seat shows it, so without chips that have been bet. @param {State} state @param {number} seat */
const scoreOf = ({ hand, view, game }, seat) =>
  Number(view?.seat_facts[seat]?.[game.score_name] ?? hand?.scores[seat]);

/** @param {string[]} headings @param {HTMLElement[]} rows */
export function sheetOf(headings, rows) {
  const cells = headings.map((text) => make("th", { scope: "col" }, text));
  const head = make("thead", {}, make("tr", {}, make("td"), ...cells));
  return make("table", { class: "sheet" }, head, make("tbody", {}, ...rows));
}

/** The last cell is a total. @param {string} name @param {string[]} texts @param {Record<string, unknown>} look */
export function sheetRow(name, texts, look = {}) {
  const cells = texts.map((text, at) =>
    make("td", { class: classes({ total: at === texts.length - 1 }) }, text),
  );
  const heading = make("th", { scope: "row" }, make("bdi", {}, name));
  return make("tr", { class: classes({ side: true, ...look }) }, heading, ...cells);
}

/**
 * A row for each side, and a column for each of the latest hands. Whoever played a hand has its
 * points, so those who have since given up a seat keep a row.
 * @param {State} state @param {number} hands
 */
export function scoreSheet(state, hands, sides = sidesOf(state)) {
  const { hand, game } = state;
  if (!hand) return null;
  const latest = hands ? state.sheet.slice(-hands) : [];
  /** @param {string[]} names @param {number} team */
  const labelOf = (names, team) =>
    names.filter((_, seat) => (game.teams[seat] ?? seat) === team).join(" & ");
  /** @param {string} label */
  const pointsOf = (label) =>
    latest.map(({ names, points }) => {
      const team = names.findIndex((_, seat) => labelOf(names, seat) === label);
      return team < 0 ? "" : signed(points[team]);
    });
  const names = namesOf(state);
  const present = sidesOf(state).map(([team]) => labelOf(names, team));
  const rows = sides.map(([team]) => {
    const label = labelOf(names, team);
    const look = { own: game.teams[hand.seat ?? -1] === team, won: hand.winners?.includes(team) };
    return sheetRow(label, [...pointsOf(label), scoreOf(state, team).toLocaleString("en")], look);
  });
  const all = latest.flatMap((line) => line.names.map((_, seat) => labelOf(line.names, seat)));
  for (const label of new Set(all.filter((each) => each && !present.includes(each)))) {
    const points = pointsOf(label);
    const until = latest[points.findLastIndex(Boolean)].hand;
    rows.push(sheetRow(label, [...points, `to hand ${until}`], { former: true }));
  }
  return sheetOf([...latest.map((line) => `Hand ${line.hand}`), game.score_name], rows);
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
