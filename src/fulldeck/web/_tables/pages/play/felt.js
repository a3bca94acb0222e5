// The cloth: the players round it, and the trick, the piles and the pot in the middle.

import { classes, make } from "../elements.js";
import { besideBotTag, personWith } from "../lib/people.js";
import { picture, UNTRACKED } from "../lib/pictures.js";
import { resultOf, signed } from "../scores/score-sheet.js";
import { chips, fact, factsBut } from "./table-facts.js";
import { pileButton, pilesOf } from "./table-piles.js";

/** @import { Person } from "../types.js" */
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

/** @param {Person | undefined} person @param {boolean} isCasual */
function markOf(person, isCasual) {
  if (!person) return !isCasual && "bot";
  if (person.has_stand_in) return "bot for now";
  return !person.is_here && "away";
}

/** @param {Scene} scene @param {number} seat */
function plate({ state, hand, view, secondsLeft, isOver }, seat) {
  const { is_casual, score_name, low_score_wins, fact_roles } = state.game;
  const { Status, [score_name]: shownScore, ...facts } = view.seat_facts[seat] ?? {};
  const person = personWith(state, state.seats[seat]?.person);
  const mark = markOf(person, is_casual);
  const shownName = person?.name ?? besideBotTag(hand.names[seat]);
  const name = make("b", { class: "player-name", dir: "auto" }, shownName);
  const scores = isOver || !hand.end ? hand.scores : hand.start.scores;
  const score = is_casual
    ? person?.pad && make("b", { class: "pad-line", dir: "auto" }, person.pad)
    : fact(score_name, shownScore ?? scores[seat]);
  const points = (isOver && resultOf(state, hand)?.[seat]) || 0;
  const gain = classes({ gain: true, bad: points > 0 === low_score_wins });
  const isTimed = secondsLeft !== null && view.waiting.includes(seat);
  const clock = classes({ clock: true, late: isTimed && secondsLeft <= 5 });
  return make(
    "div",
    { class: "plate" },
    make("p", { class: "who" }, name, mark && make("span", { class: "mark" }, mark)),
    make("p", { class: "facts" }, score, ...factsBut("bet", facts, fact_roles)),
    seat === hand.start.dealer &&
      make("span", { class: "dealer", role: "img", "aria-label": "Dealer", title: "Dealer" }, "D"),
    isTimed && make("span", { class: clock, role: "timer" }, `${secondsLeft}s`),
    points !== 0 && make("span", { class: gain }, signed(points)),
  );
}

/** @param {Scene} scene @param {number} seat */
function drawSeat(scene, seat) {
  const { state, hand, view } = scene;
  const facts = view.seat_facts[seat] ?? {};
  const { teams, is_casual, fact_roles } = state.game;
  const isToMove = !is_casual && !hand.end && view.waiting.includes(seat);
  const look = classes({
    seat: true,
    "to-move": isToMove,
    out: view.sitting_out.includes(seat) || !hand.start.seats.includes(seat),
    ours: new Set(teams).size < teams.length && teams[seat] === teams[hand.seat ?? 0],
  });
  const marks = { "data-key": `seat ${seat}`, "data-seat": seat, "aria-current": isToMove };
  const piles = pilesOf(scene, seat);
  const hasStatus = "Status" in facts && !(scene.isOver && piles.length);
  const status = hasStatus && make("span", { class: "seat-status" }, `${facts.Status}`);
  const note = seat === hand.seat && !scene.isOver && view.note;
  return make(
    "div",
    { class: look, role: "group", "aria-label": hand.names[seat], ...marks },
    plate(scene, seat),
    make("div", { class: "laid" }, ...piles, ...chips("bet", facts, fact_roles), status),
    note && make("p", { class: "hand-note" }, note),
  );
}

/** Each card lies towards the player who played it. @param {Scene} scene @param {number[]} order */
function drawTrick(scene, order) {
  const { hand, view, trick, isTrickHeld } = scene;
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
    !hasCorner && facts,
    make("div", { class: "middle" }, ...piles, trick),
  );
  const look = classes({ felt: true, crowded: others.length > 4, [`sides-${side}`]: true });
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
