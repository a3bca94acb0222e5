// The play: all that is inside #play, and the tab's title.

import { fill, make, part } from "../elements.js";
import { fetchPictures } from "../lib/pictures.js";
import { startDrag } from "../moves/card-dragging.js";
import { moveButtons } from "../moves/move-buttons.js";
import { ownHand } from "../moves/own-hand.js";
import { Turn } from "../moves/turn.js";
import { handResult } from "../result/hand-result.js";
import { moveCards, payChips, placesOfCards } from "./card-motion.js";
import { giveCues, isYourTurn } from "./cues.js";
import { drawFelt } from "./felt.js";
import { moveFocusOn, onKey } from "./keyboard.js";
import { lookBack } from "./look-back.js";
import { storyPanel } from "./story-panel.js";
import { Timing } from "./timing.js";

/** @import { Scene, Shape } from "./scene.js" */
/** @import { Send, State, Step } from "../types.js" */

const root = part("play");
const timing = new Timing(redraw);
/** @type {{state: State, send: Send} | null} */
let latest = null;
/** @type {Turn | null} */
let turn = null;
/** @type {Scene | null} */
let drawn = null;

/** @param {State} state @param {Send} send */
export function drawPlay(state, send) {
  // The last hand stays on the table while the next is shuffled.
  const last = latest?.state;
  const isBetweenHands = !state.hand && last?.hand?.end && last.game.name === state.game.name;
  const { shuffle, people } = state;
  latest = { state: shuffle && isBetweenHands ? { ...last, shuffle, people } : state, send };
  fetchPictures(state.game.terms.pack);
  const isAwaited = !state.game.is_casual && !!state.view?.buttons.length;
  document.title = `${isAwaited ? "Your turn · " : ""}${state.game.title} · fulldeck`;
  timing.follow(state);
  redraw();
}

/** @returns {Shape} */
function shapeOf({ clientWidth, clientHeight } = root) {
  if (clientWidth >= 900 && clientHeight >= 520) return "wide";
  return clientWidth >= 520 && clientWidth > clientHeight * 1.2 ? "short" : "tall";
}

/** @param {State} state */
function beforeTheDeal({ shuffle, seats, hand }) {
  if (hand) return make("p", { class: "before-deal" }, "These cards failed the check.");
  const late = shuffle?.waiting.map((seat) => seats[seat].name).join(", ");
  const shuffling = late ? `Shuffling with ${late}…` : "Shuffling…";
  const words = shuffle ? shuffling : "Waiting for players";
  return make("p", { class: "before-deal", role: "status" }, words);
}

/** @param {State} state @param {Send} send @returns {Scene | null} */
function liveScene(state, send) {
  const { hand, view, game } = state;
  if (!hand || !view) return null;
  turn ??= new Turn(view, send, redraw);
  turn.follow(view, hand.number);
  if (!game.is_casual) turn.moveIfForced();
  const isTrickHeld = timing.isTrickHeld || (hand.end === "played" && view.last_trick.length > 0);
  return {
    ...{ state, hand, view, send, turn, isTrickHeld, shape: shapeOf() },
    isOver: (hand.end !== null || view.has_result) && !timing.isTrickHeld,
    secondsLeft: timing.secondsLeft(view),
  };
}

/** @param {State} live @param {Send} send @param {Step} step @returns {Scene} */
function earlierScene(live, send, { game, hand, view }) {
  const seats = hand.names.map((name, seat) => {
    const is_empty = game.is_cash && !hand.start.seats.includes(seat);
    return { name, person: null, is_empty, place: null };
  });
  const state = { ...live, game, hand, view, seats, sheet: [], shuffle: null };
  const isTrickHeld = !view.trick.length && view.last_trick.length > 0;
  const still = { turn: new Turn(view, send, redraw), isOver: false, secondsLeft: null };
  return { state, hand, view, send, isTrickHeld, shape: shapeOf(), isEarlier: true, ...still };
}

/** @param {Scene} scene */
function partsOf(scene) {
  const remark = make("p", { class: "remark", role: "alert" }, scene.turn.remark);
  if (scene.isOver) return [drawFelt(scene), remark, handResult(scene)];
  const { step } = lookBack;
  const moves = step
    ? lookBack.controls(step, !!latest?.state.view?.buttons.length)
    : moveButtons(scene);
  return [drawFelt(scene), remark, ownHand(scene), moves, storyPanel(scene)];
}

function redraw() {
  if (!latest) return;
  const { state, send } = latest;
  const live = liveScene(timing.paused ?? state, send);
  const scene = lookBack.step ? earlierScene(state, send, lookBack.step) : live;
  if (!scene) return void fill(root, beforeTheDeal(state));
  const { hand } = scene;
  const before = drawn?.hand.number === hand.number ? drawn : null;
  const [places, focused] = [placesOfCards(root), document.activeElement];
  root.dataset.shape = scene.shape;
  root.toggleAttribute("data-paused", Boolean(timing.paused) && !scene.isEarlier);
  root.toggleAttribute("data-busy", scene.turn.isBusy(performance.now()));
  fill(root, ...partsOf(scene));

  const isNewTurn = isYourTurn(scene) && !isYourTurn(before);
  moveFocusOn(root, focused, isNewTurn);
  giveCues(scene, before, isNewTurn);
  if (before) moveCards(root, scene, places, hand.transfers.slice(before.hand.transfers.length));
  else if (!hand.moves.length) moveCards(root, scene, new Map(), hand.transfers);
  if (before && scene.isOver && !before.isOver) payChips(root, scene);
  drawn = scene;
}

/** @param {number} seat */
const pilesOfSeat = (seat) =>
  drawn?.hand.piles.flatMap((pile, place) => (pile.owner === seat ? [place] : [])) ?? [];

root.addEventListener("pointerdown", (event) => drawn && startDrag(event, drawn.turn, pilesOfSeat));
root.addEventListener(
  "click",
  (event) => drawn?.turn.isBusy(event.timeStamp) && event.stopPropagation(),
  true,
);
root.addEventListener("keydown", (event) => onKey(root, event));
new ResizeObserver(redraw).observe(root);
lookBack.onChange = redraw;
