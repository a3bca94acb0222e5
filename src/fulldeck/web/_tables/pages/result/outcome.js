// Who won a hand, and by what sum.

import { sidesOf } from "../lib/people.js";
import { namesOf, signed } from "../scores/score-sheet.js";

/** @import { Scene } from "../play/scene.js" */

/** @param {Scene} scene */
export const hasPot = ({ state }) => Object.values(state.game.fact_roles).includes("pot");

/** Each side's lines of the score, and their total. @param {Scene} scene */
export const sumsOf = ({ state, view }) =>
  sidesOf(state).map((seats) => {
    const lines = view.score_lines.filter(({ seat }) => seats.includes(seat));
    return { seats, lines, total: lines.reduce((sum, { points }) => sum + points, 0) };
  });

/** The shares of the pots. @param {Scene} scene */
export const awardsOf = (scene) =>
  hasPot(scene) ? scene.view.score_lines.filter(({ points }) => points > 0) : [];

/** The seats that won the match, or else the hand. @param {Scene} scene */
export function winnersOf(scene) {
  if (scene.hand.winners) return scene.hand.winners;
  if (hasPot(scene)) return [...new Set(awardsOf(scene).map(({ seat }) => seat))];
  const sums = sumsOf(scene);
  const totals = sums.map(({ total }) => total);
  const best = scene.state.game.low_score_wins ? Math.min(...totals) : Math.max(...totals);
  const leaders = sums.filter(({ total }) => total === best);
  return leaders.length < sums.length ? leaders.flatMap(({ seats }) => seats) : [];
}

/** @param {Scene} scene */
export function headline(scene) {
  const { hand, view, state } = scene;
  const winners = winnersOf(scene);
  if (hand.end === "stopped") return "The hand was stopped";
  if (hand.winners && (!winners.length || hand.names.length === 1)) return "The match is over";
  if (!winners.length && view.score_lines.length) return "The hand is drawn";
  if (!winners.length) return state.game.is_casual ? "The hand is over" : "Nobody scores";
  const others = winners.filter((seat) => seat !== hand.seat).map((seat) => namesOf(state)[seat]);
  const all = others.length < winners.length ? ["You", ...others] : others;
  const who = new Intl.ListFormat("en-GB").format(all);
  const verb = winners.length === 1 && others.length ? "wins" : "win";
  if (hand.winners) return `${who} ${verb} the match`;
  const chips = awardsOf(scene).reduce((sum, { points }) => sum + points, 0);
  if (chips) return `${who} ${winners.length > 1 ? "share" : verb} ${chips.toLocaleString("en")}`;
  const total = sumsOf(scene).find(({ seats }) => seats.includes(winners[0]))?.total ?? 0;
  return `${who} ${verb} the hand, with ${signed(total)}`;
}
