// The cloth: the players round it, and the trick, the piles and the pot in the middle.

import { classes, make } from "../elements.js";
import { picture, UNTRACKED } from "../lib/pictures.js";
import { hasPot } from "../result/outcome.js";
import { pegboard } from "./pegboard.js";
import { drawSeat } from "./seats.js";
import { chips, factsBut } from "./table-facts.js";
import { pileButton, pilesOf } from "./table-piles.js";

/** @import { Scene } from "./scene.js" */

/** By the number of other players, how many sit down each side. The rest sit along the top. */
const DOWN_EACH_SIDE = {
  tall: [0, 0, 0, 1, 1, 2, 2, 2, 3, 3],
  short: [0, 0, 1, 1, 1, 1, 1, 2, 2, 2],
  wide: [0, 0, 1, 1, 1, 1, 2, 2, 2, 2],
};

/** Clockwise from the seat at the bottom. @param {Scene} scene */
function seatsInOrder({ hand, state }) {
  const { is_casual, is_cash } = state.game;
  const seats = is_casual || is_cash ? hand.start.seats : [...hand.names.keys()];
  const first = Math.max(seats.indexOf(hand.seat ?? -1), 0);
  return [...seats.slice(first), ...seats.slice(0, first)];
}

/** Each card lies towards the player who played it. @param {Scene} scene @param {number[]} order */
function drawTrick(scene, order) {
  const { hand, view, isTrickHeld } = scene;
  const trick = isTrickHeld ? view.last_trick : view.trick;
  const place = hand.piles.findIndex((pile) => pile.kind === "trick");
  if (place < 0) return null;
  const cards = trick.map(([seat, code], at) => {
    const angle = (2 * Math.PI * order.indexOf(seat)) / order.length;
    const look = classes({ played: true, winning: isTrickHeld && seat === view.last_taker });
    const marks = { class: look, "data-key": `${at} ${code}`, "data-by": seat };
    const card = make("span", { ...marks, title: hand.names[seat] }, picture(code));
    const own = [...trick.keys()].filter((other) => trick[other][0] === seat);
    const aside = (own.indexOf(at) - (own.length - 1) / 2) * Math.min(0.3, 1.2 / own.length);
    card.style.setProperty("--x", (aside - Math.sin(angle)).toFixed(2));
    // Lower cards lie on top, so that every corner can be read.
    card.style.setProperty("z-index", `${Math.round(Math.cos(angle) * 3) + 3}`);
    card.style.setProperty("--y", Math.cos(angle).toFixed(2));
    return card;
  });
  const marks = { class: "trick", role: "group", "aria-label": "The trick", "data-pile": place };
  return make("div", marks, ...cards, pileButton(scene, place));
}

/** @param {Scene} scene */
function lastTrick({ hand, view, isTrickHeld }) {
  if (!view.last_trick.length || isTrickHeld || hand.end) return null;
  const cards = view.last_trick.map(([seat, code]) => {
    const look = classes({ card: true, winning: seat === view.last_taker });
    return picture(code, { class: look, title: hand.names[seat], ...UNTRACKED });
  });
  const caption = make("figcaption", {}, "Last trick");
  return make("figure", { class: "last-trick" }, caption, make("div", {}, ...cards));
}

/** @param {Scene} scene */
export function drawFelt(scene) {
  const { view, shape, state } = scene;
  const order = seatsInOrder(scene);
  const [own, ...others] = order.map((seat) => drawSeat(scene, seat));
  const side = DOWN_EACH_SIDE[shape][others.length] ?? Math.floor(others.length / 3);
  const top = others.slice(side, others.length - side);
  const piles = pilesOf(scene, null);
  const trick = drawTrick(scene, order);
  const { fact_roles, is_casual } = state.game;
  const pot = chips("pot", view.facts, fact_roles);
  const besidePot = factsBut("pot", view.facts, fact_roles);
  const facts = make("div", { class: "table-facts" }, ...pot, ...besidePot);
  // With four at most, the corners are free, and the trick can have all of the middle.
  const hasCorner = trick && top.length < 2;
  const centre = make(
    "div",
    { class: classes({ centre: true, "with-piles": piles.length, casual: is_casual }) },
    state.game.has_pegboard && pegboard(scene),
    !hasCorner && facts,
    make("div", { class: "middle" }, ...piles, trick),
  );
  const isLit = Object.values(view.marks).includes("");
  const look = classes({
    felt: true,
    crowded: others.length > 4,
    [`sides-${side}`]: true,
    lit: isLit,
    "with-pot": hasPot(scene),
  });
  return make(
    "section",
    { class: look, "aria-label": "The table" },
    make("div", { class: "edge at-left" }, ...others.slice(0, side)),
    make("div", { class: "edge at-top" }, ...top),
    make("div", { class: "edge at-right" }, ...others.slice(others.length - side)),
    centre,
    make("div", { class: "edge at-bottom" }, own),
    hasCorner && facts,
    top.length < 2 && lastTrick(scene),
  );
}
