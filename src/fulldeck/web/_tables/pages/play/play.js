// The play: all that is inside #play, and the tab's title.

import { fill, make, part } from "../elements.js";
import { fetchPictures } from "../lib/pictures.js";
import { startDrag } from "./card-dragging.js";
import { moveCards, placesOfCards } from "./card-motion.js";
import { drawFelt } from "./felt.js";
import { handResult } from "./hand-result.js";
import { moveButtons } from "./move-buttons.js";
import { ownHand } from "./own-hand.js";
import { storyPanel } from "./story-panel.js";
import { Turn } from "./turn.js";

/** @import { Hand } from "../hand.js" */
/** @import { Scene, Shape } from "./scene.js" */
/** @import { Send, State, View } from "../types.js" */

const TRICK_STAYS_MS = 1400;
/** Where the keyboard goes when its place has gone, best first. */
const NEXT_FOCUS = [".way-on", ".held.legal", ".move:enabled", ".moves", ".result"];

const root = part("play");
/** @type {{state: State, send: Send} | null} */
let latest = null;
/** @type {Turn | null} */
let turn = null;
let drawn = { hand: 0, transfers: 0, tricks: 0 };
let trickTimer = 0;
let clock = { of: "", endsAt: 0, timer: 0 };

/** @param {State} state @param {Send} send */
export function drawPlay(state, send) {
  latest = { state, send };
  fetchPictures(state.game.terms.pack);
  const isYourTurn = !state.game.is_casual && !!state.view?.buttons.length;
  document.title = `${isYourTurn ? "Your turn · " : ""}${state.game.title} · fulldeck`;
  redraw();
}

/** @returns {Shape} */
function shapeOf({ clientWidth, clientHeight } = root) {
  if (clientWidth >= 900 && clientHeight >= 520) return "wide";
  return clientWidth >= 520 && clientWidth > clientHeight * 1.2 ? "short" : "tall";
}

/** Keeps a trick that has just been won on the table, unless this seat leads. @param {Hand} hand @param {View} view */
function holdTrick(hand, view) {
  const isSameHand = hand.number === drawn.hand;
  const isWon = isSameHand && view.tricks_taken > drawn.tricks;
  if (isWon || !isSameHand || view.trick.some(([seat]) => seat === hand.seat)) {
    clearTimeout(trickTimer);
    trickTimer = 0;
  }
  if (!isWon) return;
  trickTimer = setTimeout(() => {
    trickTimer = 0;
    redraw();
  }, TRICK_STAYS_MS);
}

/** The server tells the time only when something changes. @param {View} view */
function countDown({ seconds_left, at, waiting }) {
  clearTimeout(clock.timer);
  if (seconds_left === null) return null;
  const of = `${seconds_left} ${at} ${waiting}`;
  const endsAt = of === clock.of ? clock.endsAt : performance.now() + seconds_left * 1000;
  const left = Math.max(endsAt - performance.now(), 0);
  clock = { of, endsAt, timer: left && setTimeout(redraw, (left % 1000) + 10) };
  return Math.ceil(left / 1000);
}

/** @param {State} state */
function beforeTheDeal({ shuffle, seats, hand }) {
  if (hand) return make("p", { class: "before-deal" }, "These cards failed the check.");
  const late = shuffle?.waiting.map((seat) => seats[seat].name).join(", ");
  const shuffling = late ? `Shuffling with ${late}…` : "Shuffling…";
  const words = shuffle ? shuffling : "Waiting for players";
  return make("p", { class: "before-deal", role: "status" }, words);
}

/** @param {Scene} scene */
function partsOf(scene) {
  const remark = make("p", { class: "remark", role: "alert" }, scene.turn.remark);
  if (scene.isOver) return [drawFelt(scene), remark, handResult(scene)];
  return [drawFelt(scene), remark, ownHand(scene), moveButtons(scene), storyPanel(scene)];
}

/** @param {Element | null} focused What had the focus before the drawing. */
function moveFocusOn(focused) {
  if (!focused || (focused.isConnected && !focused.matches(".moves, .result"))) return;
  const next = NEXT_FOCUS.map((each) => root.querySelector(each)).find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

function redraw() {
  if (!latest) return;
  const { state, send } = latest;
  const { hand, view } = state;
  if (!hand || !view) return void fill(root, beforeTheDeal(state));
  turn ??= new Turn(view, send, redraw);
  turn.follow(view);
  if (!state.game.is_casual) {
    holdTrick(hand, view);
    turn.sayForcedWord();
  }
  const isTrickHeld = trickTimer !== 0 || (hand.end === "played" && view.last_trick.length > 0);
  /** @type {Scene} */
  const scene = {
    ...{ state, hand, view, send, turn, isTrickHeld },
    shape: shapeOf(),
    trick: isTrickHeld ? view.last_trick : view.trick,
    isOver: hand.end !== null && !trickTimer,
    secondsLeft: countDown(view),
  };
  const before = placesOfCards(root);
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  root.dataset.shape = scene.shape;
  root.toggleAttribute("data-busy", turn.isBusy(performance.now()));
  fill(root, ...partsOf(scene));
  moveFocusOn(focused);

  const isSameHand = hand.number === drawn.hand;
  const isJustDealt = !isSameHand && hand.moves.length === 0;
  if (isSameHand) moveCards(root, scene, before, hand.transfers.slice(drawn.transfers));
  else if (isJustDealt) moveCards(root, scene, new Map(), hand.transfers);
  drawn = { hand: hand.number, transfers: hand.transfers.length, tricks: view.tricks_taken };
}

/** @param {number} seat */
const pilesOfSeat = (seat) =>
  latest?.state.hand?.piles.flatMap((pile, place) => (pile.owner === seat ? [place] : [])) ?? [];

root.addEventListener("pointerdown", (event) => turn && startDrag(event, turn, pilesOfSeat));
root.addEventListener(
  "click",
  (event) => turn?.isBusy(event.timeStamp) && event.stopPropagation(),
  true,
);
root.addEventListener(
  "keydown",
  (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
);
new ResizeObserver(redraw).observe(root);
