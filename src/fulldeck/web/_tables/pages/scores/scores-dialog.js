// The Scores dialog: this match, the evening's ledger, earlier matches, and the story of the hand.

import { make } from "../elements.js";
import { showDialog } from "../lib/dialog.js";
import { scorePad, scoreSheet, sheetOf, sheetRow, signed } from "./score-sheet.js";

/** @import { Send, State } from "../types.js" */

/** @param {string} title @param {HTMLElement} sheet */
const section = (title, sheet) => [
  make("h3", {}, title),
  make("div", { class: "sheets", tabindex: 0, role: "group", "aria-label": title }, sheet),
];

/** @param {State} state */
function ledger({ ledger, you }) {
  const rows = ledger
    .toSorted((one, other) => other.net - one.net)
    .map(({ name, bought, net, owner }) =>
      sheetRow(name, [bought.toLocaleString("en"), signed(net)], { own: owner === you }),
    );
  return rows.length ? section("The evening's ledger", sheetOf(["Bought in", "Net"], rows)) : [];
}

/** @param {State["earlier"][number]} match */
function earlierMatch({ number, title, hands, sides }) {
  const rows = sides.map(({ name, score, has_won }) =>
    sheetRow(name, [score.toLocaleString("en")], { won: has_won }),
  );
  return section(`Match ${number}: ${title}`, sheetOf([`After hand ${hands}`], rows));
}

/** @param {State} state @param {Send} send */
function thisMatch(state, send) {
  if (state.is_started && state.game.is_casual) return [scorePad(state, send)];
  const sheet = scoreSheet(state, state.sheet.length);
  return sheet ? section("This match", sheet) : [];
}

/** @param {State} state */
function story({ hand }) {
  const lines = (hand?.story ?? []).map((sentence) => make("li", {}, sentence)).reverse();
  return lines.length ? [make("h3", {}, "This hand, latest first"), make("ul", {}, ...lines)] : [];
}

/** @param {Send} send */
export const showScores = (send) =>
  showDialog("Scores", (state) => [
    ...(state.game.is_cash ? ledger(state) : []),
    ...thisMatch(state, send),
    ...(state.game.is_cash ? [] : ledger(state)),
    ...state.earlier.toReversed().flatMap(earlierMatch),
    ...story(state),
  ]);
