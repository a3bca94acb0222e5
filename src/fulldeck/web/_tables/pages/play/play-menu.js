// The header's buttons for the rules and the scores.

import { button, make } from "../elements.js";
import { showDialog } from "../lib/dialog.js";
import { morph } from "../lib/morph.js";
import { scorePad, scoreSheet } from "./score-sheet.js";

/** @import { Send, State } from "../types.js" */

/** A dialog that changes in place. @param {string} title @param {(state: State) => (Node | null)[]} draw */
function showFollowing(title, draw) {
  const live = make("div", { class: "play-dialog" });
  showDialog(title, (state) => {
    morph(live, make("div", {}, ...draw(state)));
    return [live];
  });
}

/** @param {State} state */
function rules({ game }) {
  const options = Object.entries(game.options).map(([name, value]) => {
    const words = typeof value === "boolean" ? (value ? "yes" : "no") : [value].flat().join(", ");
    return `${name.replaceAll("_", " ")}: ${words}`;
  });
  return [
    make("h3", {}, game.title),
    ...game.help.map((text) => make("p", {}, text)),
    options.length
      ? make("p", {}, make("b", {}, "At this table: "), `${options.join("; ")}.`)
      : null,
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
export const showScores = (send) => showFollowing("Scores", (state) => scores(state, send));

/** @param {Send} send */
export const playMenu = (send) => [
  button("Rules", () => showFollowing("Rules", rules), { class: "quiet" }),
  button("Scores", () => showScores(send), { class: "quiet" }),
];
