// A board on which each side's two pegs leapfrog towards the target.

import { classes, make } from "../elements.js";
import { sumsOf } from "../result/outcome.js";

/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene */
export function pegboard(scene) {
  const { hand, state } = scene;
  const { target } = state.game.options;
  /** @param {string} kind @param {number} score */
  function peg(kind, score) {
    const element = make("i", { class: kind });
    element.style.setProperty("left", `${(100 * Math.max(0, Math.min(score, target))) / target}%`);
    return element;
  }
  const lanes = sumsOf(scene).map(({ seats, lines }) => {
    const score = hand.scores[seats[0]];
    const label = `${hand.names[seats[0]]}: ${score} of ${target}`;
    const look = classes({ lane: true, own: seats.includes(hand.seat ?? 0) });
    const pegs = [peg("rear-peg", score - (lines.at(-1)?.points ?? 0)), peg("peg", score)];
    return make("div", { class: look, role: "img", "aria-label": label, title: label }, ...pegs);
  });
  const board = make("div", { class: "pegboard" }, ...lanes);
  board.style.setProperty("--holes", `${target}`);
  return board;
}
