// The end of a hand: what happened, the scores, and the way on.

import { button, make } from "../elements.js";
import { personWith, sidesOf } from "../lib/people.js";
import { moveButtons } from "../moves/move-buttons.js";
import { namesOf, scoreSheet, signed } from "../scores/score-sheet.js";
import { showScores } from "../scores/scores-dialog.js";
import { awardsOf, hasPot, headline, sumsOf } from "./outcome.js";

/** @import { Hand } from "../hand.js" */
/** @import { Scene } from "../play/scene.js" */

const MOST_SIDES_IN_A_COLUMN = 4;
/** Sentences that the cards, the sheet or the headline already tell. */
const SHOWN_ELSEWHERE =
  /^(You get|This hand:) | wins? the (match|trick)$| [+-]\d+ for |^[^.]*(:| shows)( \w+[♥♣♦♠])+$/;

/** The story from the last move on. A move's sentence starts with a name and its word. @param {Hand} hand */
function whatHappened({ story, moves, names, piles }) {
  const hasTricks = piles.some(({ kind }) => kind === "trick");
  const last = moves.at(-1);
  const start = last && `${names[last.seat]} ${last.text.split(" ")[0]}`;
  const at = story.map((sentence) => !!start && sentence.startsWith(start)).lastIndexOf(true);
  return story
    .slice(at < 0 ? -3 : at + Number(hasTricks))
    .filter((each) => !SHOWN_ELSEWHERE.test(each));
}

/** @param {Scene} scene @param {number[]} seats @param {string} text */
function reason({ state }, seats, text) {
  const names = seats.map((seat) => namesOf(state)[seat]).join(" & ");
  return make("p", { class: "reasons" }, make("b", {}, make("bdi", {}, names)), ` ${text}`);
}

/** Each share of a pot, or else the sum that made each side's points. @param {Scene} scene */
function account(scene) {
  const awards = awardsOf(scene).map(({ seat, points, reason: prize }) =>
    reason(scene, [seat], `wins ${points.toLocaleString("en")} from ${prize}`),
  );
  if (awards.length) return awards;
  const isOwn = (/** @type {{seats: number[]}} */ { seats }) =>
    seats.includes(scene.hand.seat ?? -1);
  const ownFirst = sumsOf(scene).sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)));
  const sums = ownFirst.map(({ seats, lines, total }) => {
    const parts = lines.flatMap((each) =>
      each.reason ? `${signed(each.points)} for ${each.reason}` : [],
    );
    const sum = lines.length > 1 ? ` = ${signed(total)}` : "";
    return parts.length > 0 && reason(scene, seats, parts.join(", ") + sum);
  });
  return [...sums, ...whatHappened(scene.hand).map((each) => make("p", { class: "told" }, each))];
}

/** @param {Scene} scene */
function wayOn(scene) {
  const { state, hand, turn } = scene;
  if (state.shuffle) return make("p", { class: "prompt" }, "Shuffling…");
  if (!hand.end) return moveButtons(scene);
  const main = { class: "way-on main" };
  if (state.is_over_for_people) {
    const label = hand.winners ? "Rematch" : "New match";
    return button(label, () => turn.once({ act: "start", hand: hand.number }), main);
  }
  if (personWith(state, state.you)?.is_ready) {
    const words = state.game.deals_on ? "The next hand is coming" : "Waiting for the others";
    return make("p", { class: "prompt" }, words);
  }
  return button("Next hand", () => turn.once({ act: "ready", hand: hand.number }), main);
}

/** @param {Scene} scene */
export function handResult(scene) {
  const { state, hand, shape } = scene;
  const sides = sidesOf(state);
  const sign = state.game.low_score_wins ? 1 : -1;
  if (hand.winners) sides.sort(([one], [other]) => sign * (hand.scores[one] - hand.scores[other]));
  const half = Math.ceil(sides.length / 2);
  const isSplit = shape === "tall" && sides.length > MOST_SIDES_IN_A_COLUMN;
  const columns = isSplit ? [sides.slice(0, half), sides.slice(half)] : [sides];
  const latest = shape === "short" ? 1 : 2;
  const hands = isSplit || !hand.end ? 0 : latest;
  const sheets = state.game.is_casual
    ? [button("Score pad", () => showScores(scene.send), { class: "open-pad" })]
    : columns.map((column) => scoreSheet(state, hands, column));
  // On a phone, the seats say as much of chips as a sheet would.
  if (shape !== "wide" && hasPot(scene) && !hand.winners) sheets.length = 0;
  const marks = {
    class: "happened",
    tabindex: 0,
    role: "group",
    "aria-label": "How it was scored",
  };
  const happened = make("div", marks, ...account(scene));
  return make(
    "section",
    { class: hand.winners ? "result final" : "result", "aria-label": "The result", tabindex: "-1" },
    make("h2", {}, headline(scene)),
    make("div", { class: "result-body" }, happened, make("div", { class: "sheets" }, ...sheets)),
    wayOn(scene),
  );
}
