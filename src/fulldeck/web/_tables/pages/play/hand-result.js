// The end of a hand: what happened, the scores, and the way on.

import { button, make } from "../elements.js";
import { personWith, sidesOf } from "../lib/people.js";
import { scoreSheet, signed } from "../scores/score-sheet.js";
import { showScores } from "../scores/scores-dialog.js";

/** @import { Hand } from "../hand.js" */
/** @import { Scene } from "./scene.js" */

const MOST_SIDES_IN_A_COLUMN = 4;
/** Moves that are part of the result, which would otherwise hide who won the pot. */
const AFTER_THE_POT = ["buy in", "leave"];
/** Sentences that the cards, the sheet or the headline already tell. */
const SHOWN_ELSEWHERE =
  /^(You get|This hand:) | wins? the (match|trick)$| [+-]\d+ for |^[^.]*(:| shows)( \w+[♥♣♦♠])+$/;

/** The story from the last move on. A move's sentence starts with a name and its word. @param {Hand} hand */
function whatHappened({ story, moves, names }) {
  const last = moves.filter(({ text }) => !AFTER_THE_POT.includes(text)).at(-1);
  const start = last && `${names[last.seat]} ${last.text.split(" ")[0]}`;
  const at = story.map((sentence) => !!start && sentence.startsWith(start)).lastIndexOf(true);
  return story.slice(at < 0 ? -3 : at + 1).filter((each) => !SHOWN_ELSEWHERE.test(each));
}

/** The sum that made each side's points. @param {Scene} scene */
function reasons({ state, hand, view }) {
  return sidesOf(state).map((seats) => {
    const lines = view.score_lines.filter(({ seat }) => seats.includes(seat));
    const names = seats.map((seat) => hand.names[seat]).join(" & ");
    const parts = lines.map(({ points, reason }) => `${signed(points)} for ${reason}`).join(", ");
    return parts && make("p", { class: "reasons" }, make("b", { dir: "auto" }, names), ` ${parts}`);
  });
}

/** @param {Hand} hand */
function headline({ winners, names, seat, end, start }) {
  if (end === "stopped") return "The hand was stopped";
  if (!winners) return `Hand ${start.hand_number} is over`;
  if (!winners.length || names.length === 1) return "The match is over";
  const others = winners.filter((each) => each !== seat).map((each) => names[each]);
  const all = others.length < winners.length ? ["You", ...others] : others;
  const verb = winners.length === 1 && others.length ? "wins" : "win";
  return `${new Intl.ListFormat("en-GB").format(all)} ${verb} the match`;
}

/** @param {Scene} scene */
function wayOn({ state, hand, turn }) {
  if (state.shuffle) return make("p", { class: "prompt" }, "Shuffling…");
  const main = { class: "way-on main" };
  if (state.is_over_for_people) {
    const label = hand.winners ? "Rematch" : "New match";
    return button(label, () => turn.once({ act: "start", hand: hand.number }), main);
  }
  if (personWith(state, state.you)?.is_ready)
    return make("p", { class: "prompt" }, "Waiting for the others");
  return button("Next hand", () => turn.once({ act: "ready", hand: hand.number }), main);
}

/** @param {Scene} scene */
export function handResult(scene) {
  const { state, hand, shape } = scene;
  const sides = sidesOf(state);
  const half = Math.ceil(sides.length / 2);
  const isSplit = shape === "tall" && sides.length > MOST_SIDES_IN_A_COLUMN;
  const columns = isSplit ? [sides.slice(0, half), sides.slice(half)] : [sides];
  const hands = isSplit || shape === "short" ? 1 : 2;
  const sheets = state.game.is_casual
    ? [button("Score pad", () => showScores(scene.send), { class: "open-pad" })]
    : columns.map((column) => scoreSheet(state, hands, column));
  const sentences = whatHappened(hand).map((each) => make("p", {}, each));
  const happened = make(
    "div",
    { class: "happened", role: "status" },
    ...sentences,
    ...reasons(scene),
  );
  return make(
    "section",
    { class: hand.winners ? "result final" : "result", "aria-label": "The result", tabindex: "-1" },
    make("h2", {}, headline(hand)),
    make("div", { class: "result-body" }, happened, make("div", { class: "sheets" }, ...sheets)),
    wayOn(scene),
  );
}
