// The header's buttons for the rules and the scores.

import { button, make } from "../elements.js";
import { showDialog } from "../lib/dialog.js";
import { wordsFor } from "../lobby/house-rules.js";
import { scorePad, scoreSheet } from "./score-sheet.js";

/** @import { Send, State } from "../types.js" */

/** @param {State} state */
function rules({ game }) {
  const options = Object.entries(game.options)
    .map(([name, value]) => `${name.replaceAll("_", " ")}: ${wordsFor(value)}`)
    .join("; ");
  return [
    make("h3", {}, game.title),
    ...game.help.map((text) => make("p", {}, text)),
    options && make("p", {}, make("b", {}, "At this table: "), `${options}.`),
  ];
}

/** @param {State} state @param {Send} send */
function scores(state, send) {
  const story = (state.hand?.story ?? []).map((sentence) => make("li", {}, sentence));
  const sheet = scoreSheet(state, state.sheet.length) ?? "Nothing has been scored yet.";
  return [
    state.game.is_casual ? scorePad(state, send) : make("div", { class: "sheets" }, sheet),
    story.length ? make("h3", {}, "This hand, latest first") : null,
    make("ul", {}, ...story.reverse()),
  ];
}

/** @param {Send} send */
export const showScores = (send) => showDialog("Scores", (state) => scores(state, send));

/** @param {Send} send */
export const playMenu = (send) => [
  button("Rules", () => showDialog("Rules", rules)),
  button("Scores", () => showScores(send)),
];
