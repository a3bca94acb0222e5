// A player at the table: the plate with their name, their last move, and what lies before them.

import { classes, make } from "../elements.js";
import { besideBotTag, personWith } from "../lib/people.js";
import { sumsOf, winnersOf } from "../result/outcome.js";
import { signed } from "../scores/score-sheet.js";
import { chips, fact, factsBut } from "./table-facts.js";
import { pilesOf } from "./table-piles.js";

/** @import { Person } from "../types.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Person | undefined} person @param {boolean} isCasual */
function markOf(person, isCasual) {
  if (!person) return !isCasual && "bot";
  if (person.has_stand_in) return "stand-in";
  return !person.is_here && "away";
}

/** @param {Scene} scene @param {number} seat */
function plate(scene, seat) {
  const { state, hand, view, secondsLeft, isOver } = scene;
  const { is_casual, score_name, low_score_wins, fact_roles } = state.game;
  const { Status, [score_name]: shownScore, ...facts } = view.seat_facts[seat] ?? {};
  const person = personWith(state, state.seats[seat]?.person);
  const mark = !scene.isEarlier && markOf(person, is_casual);
  const shownName = person?.name ?? (mark ? besideBotTag(hand.names[seat]) : hand.names[seat]);
  const name = make("b", { class: "player-name", dir: "auto" }, shownName);
  const scores = isOver || !hand.end || scene.isEarlier ? hand.scores : hand.start.scores;
  const score = is_casual
    ? person?.pad && make("b", { class: "pad-line", dir: "auto" }, person.pad)
    : fact(score_name, shownScore ?? scores[seat]);
  const points = (isOver && sumsOf(scene).find(({ seats }) => seats.includes(seat))?.total) || 0;
  const gain = classes({ gain: true, bad: points > 0 === low_score_wins });
  const gained = points !== 0 && make("span", { class: gain }, signed(points));
  const isTimed = secondsLeft !== null && view.waiting.includes(seat);
  const clock = classes({ clock: true, late: isTimed && secondsLeft <= 5 });
  return make(
    "div",
    { class: "plate" },
    make("p", { class: "who" }, name, mark && make("span", { class: "mark" }, mark)),
    make("p", { class: "facts" }, score, gained, ...factsBut("bet", facts, fact_roles)),
    seat === hand.start.dealer &&
      make("span", { class: "dealer", role: "img", "aria-label": "Dealer", title: "Dealer" }, "D"),
    isTimed && make("span", { class: clock, role: "timer" }, `${secondsLeft}s`),
  );
}

/** Its status or its last move, with any bet. @param {Scene} scene @param {number} seat */
function lastAct({ state, view, isOver }, seat) {
  const facts = view.seat_facts[seat] ?? {};
  const bets = chips("bet", facts, state.game.fact_roles);
  const isFresh = !isOver && (state.game.is_casual || !view.waiting.includes(seat));
  const move = (isFresh && view.last_moves[seat]) || "";
  const isOnPlate = Object.entries(facts).some((each) => each.join(" ").toLowerCase() === move);
  const brief = bets.length ? move.replace(/ \d+$/, "") : move;
  const status = (!isOver || view.sitting_out.includes(seat)) && facts.Status;
  const words = `${status || (isOnPlate ? "" : brief)}`;
  const look = classes({ act: true, urgent: status && !view.sitting_out.includes(seat) });
  return (words || bets.length > 0) && make("span", { class: look }, words, ...bets);
}

/** @param {Scene} scene @param {number} seat */
export function drawSeat(scene, seat) {
  const { state, hand, view } = scene;
  const { teams, is_casual } = state.game;
  const isToMove = !is_casual && !scene.isOver && view.waiting.includes(seat);
  const look = classes({
    seat: true,
    "to-move": isToMove,
    winner: scene.isOver && winnersOf(scene).includes(seat),
    out: view.sitting_out.includes(seat) || !hand.start.seats.includes(seat),
    ours: new Set(teams).size < teams.length && teams[seat] === teams[hand.seat ?? 0],
  });
  const marks = { "data-key": `seat ${seat}`, "data-seat": seat, "aria-current": isToMove };
  const piles = pilesOf(scene, seat);
  const note = seat === hand.seat && !scene.isOver && view.note;
  return make(
    "div",
    { class: look, role: "group", "aria-label": hand.names[seat], ...marks },
    plate(scene, seat),
    make("div", { class: "laid" }, ...piles, lastAct(scene, seat)),
    note && make("p", { class: "hand-note" }, note),
  );
}
