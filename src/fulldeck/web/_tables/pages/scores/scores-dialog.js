// The Scores dialog: this match, the evening's ledger, earlier matches, and the story of the hand.

import { button, make } from "../elements.js";
import { closeDialog, showDialog } from "../lib/dialog.js";
import { inOrder } from "../lib/people.js";
import { lookBack } from "../play/look-back.js";
import { scorePad, scoreSheet, sheetOf, sheetRow, signed } from "./score-sheet.js";

/** @import { Send, State } from "../types.js" */

/** By match, the hand that is chosen in its menu. @type {Map<number, number>} */
const picked = new Map();

/** @param {string} title @param {HTMLElement} sheet */
const section = (title, sheet) => [
  make("h3", {}, title),
  make("div", { class: "sheets", tabindex: 0, role: "group", "aria-label": title }, sheet),
];

/** @param {State} state @param {number} match @param {number} hands How many it has had. */
function wayBack({ is_started, game }, match, hands) {
  if (!is_started || !hands || game.players === 1) return null;
  const numbers = Array.from({ length: hands }, (_, ago) => hands - ago);
  const options = numbers.map((number) => new Option(`Hand ${number}`, `${number}`));
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => picked.set(match, Number(target.value));
  const menu = make("select", { onchange, "aria-label": `A hand of match ${match}` }, ...options);
  menu.value = `${picked.get(match) ?? hands}`;
  function show() {
    closeDialog();
    lookBack.show({ match, hand: picked.get(match) ?? hands, moves: 0 });
    picked.clear();
  }
  return make("div", { class: "row", "data-key": match }, menu, button("Look back", show));
}

/** @param {State} state */
function ledger({ ledger, you }) {
  const rows = ledger
    .toSorted((one, other) => other.net - one.net)
    .map(({ name, bought, net, owner }) =>
      sheetRow(name, [bought.toLocaleString("en"), signed(net)], { own: owner === you }),
    );
  return rows.length ? section("The evening's ledger", sheetOf(["Bought in", "Net"], rows)) : [];
}

/** @param {State} state @param {State["earlier"][number]} match */
function earlierMatch(state, { number, title, hands, sides }) {
  const rows = sides.map(({ name, score, has_won }) =>
    sheetRow(name, [score.toLocaleString("en")], { won: has_won }),
  );
  const sheet = sheetOf([`After hand ${hands}`], rows);
  return [...section(`Match ${number}: ${title}`, sheet), wayBack(state, number, hands)];
}

/** @param {State} state @param {Send} send */
function thisMatch(state, send) {
  if (state.is_started && state.game.is_casual) return [scorePad(state, send)];
  const sheet = scoreSheet(state, state.sheet.length);
  const back = wayBack(state, state.hand?.match ?? 0, state.sheet.at(-1)?.hand ?? 0);
  return sheet ? [...section("This match", sheet), back] : [];
}

/** @param {State} state */
function story({ hand }) {
  const lines = (hand?.story ?? [])
    .map((sentence) => make("li", {}, inOrder(sentence, hand?.names ?? [])))
    .reverse();
  return lines.length ? [make("h3", {}, "This hand, latest first"), make("ul", {}, ...lines)] : [];
}

/** @param {Send} send */
export const showScores = (send) =>
  showDialog("Scores", (state) => [
    ...(state.game.is_cash ? ledger(state) : []),
    ...thisMatch(state, send),
    ...(state.game.is_cash ? [] : ledger(state)),
    ...state.earlier.toReversed().flatMap((match) => earlierMatch(state, match)),
    ...story(state),
  ]);
