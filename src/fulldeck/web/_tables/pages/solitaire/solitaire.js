// A game for one whose piles are laid out: the board, its tools, and how it is going.

import { button, fill, make, part } from "../elements.js";
import { confirmed } from "../lib/dialog.js";
import { fetchPictures } from "../lib/pictures.js";
import { sound } from "../lib/sound.js";
import { drawBoard } from "./board.js";
import { geometryOf } from "./geometry.js";
import { onKey, startDrag } from "./gestures.js";
import { Mover } from "./mover.js";
import { onTheClock, tallyOf } from "./tally.js";

/** @import { Hand } from "../hand.js" */
/** @import { Send, State } from "../types.js" */

const root = part("solitaire");
/** @type {Mover | null} */
let mover = null;

/** A game that uses a hand of cards needs the table. @param {State} state */
export const isSolitaire = ({ hand, view }) =>
  hand?.seat === 0 &&
  hand.names.length === 1 &&
  hand.piles.some(({ place }) => place) &&
  view?.groups.length === 0;

/** @param {State} state @param {Send} send */
export function drawSolitaire({ game, hand, view }, send) {
  if (!hand || !view) return;
  fetchPictures(game.terms.pack);
  document.title = `${game.title} · fulldeck`;
  mover ??= new Mover(hand, view, send, redraw);
  if (hand.transfers.length !== mover.hand.transfers.length)
    sound(hand.winners?.length ? "win" : "card");
  mover.follow(hand, view);
  redraw();
}

/** @param {Mover} mover @param {string} question @param {string} label @param {() => void} work */
async function ifSure({ hand }, question, label, work) {
  const isFresh = hand.end || !hand.moves.length;
  if (isFresh || (await confirmed(question, label, (state) => !state.hand?.end))) work();
}

/** @param {Mover} mover */
function tools(mover) {
  const { hand, view } = mover;
  const undo = () => mover.goBack(() => mover.hand.moves.length - 1);
  const again = () =>
    ifSure(mover, "Start this deal again?", "Start again", () => mover.goBack(() => 0));
  const fresh = () => ifSure(mover, "Give up this deal?", "New deal", () => mover.newDeal());
  const words = view.buttons.filter((move) => !move.card && move.pile === null && !move.gives_up);
  /** @param {string} label @param {() => void} work @param {unknown} isOn */
  const tool = (label, work, isOn) =>
    button(label, work, { "aria-keyshortcuts": label[0], disabled: isOn ? undefined : "" });
  return make(
    "div",
    { class: "solitaire-tools" },
    ...words.map((move) => button(move.label, () => mover.press(() => move))),
    tool("Undo", undo, hand.moves.length && !hand.end),
    tool("Hint", () => mover.hint(), !hand.end),
    tool("Same deal", again, hand.moves.length && !hand.end),
    tool("New deal", fresh, true),
  );
}

/** @param {Hand} hand */
function figures(hand) {
  const { seconds, wins, losses } = tallyOf(hand);
  const all = { Moves: hand.moves.length, Time: onTheClock(seconds), Won: wins, Lost: losses };
  // Each set of house rules has a tally of its own.
  const rules = Object.entries(hand.game.options).filter(([name]) => name !== "target");
  const parts = [...Object.entries(all), ...rules].map(([name, value]) =>
    make("span", { "data-key": name }, `${name.replaceAll("_", " ")} `, make("b", {}, `${value}`)),
  );
  return make("p", { class: "figures" }, ...parts);
}

/** @param {Mover} mover */
function ending(mover) {
  const { hand } = mover;
  const isWon = hand.winners?.length;
  const how = `${hand.moves.length} moves, in ${onTheClock(tallyOf(hand).seconds)}`;
  return make(
    "div",
    { class: "ending panel", role: "status" },
    make("h2", {}, isWon ? "You won!" : "This deal is over"),
    make("p", {}, isWon ? how : `You scored ${hand.scores[0]}`),
    button("Play again", () => mover.newDeal(), { class: "main" }),
  );
}

function redraw() {
  if (!mover || root.hidden) return;
  const { hand, remark } = mover;
  const isShort = root.clientHeight < 440 && root.clientWidth > root.clientHeight;
  root.toggleAttribute("data-short", isShort);
  const hadFocus = root.contains(document.activeElement);
  const [told, bar] = [figures(hand), tools(mover)];
  // The board's size is known once the parts round it are there.
  if (!root.children.length) fill(root, told, make("section", { class: "board" }), bar);
  const box = root.children[1].getBoundingClientRect();
  const board = drawBoard(mover, geometryOf(hand.piles, mover.cards, box, isShort), box);
  const said = make("p", { class: "remark", role: "alert" }, remark);
  fill(root, told, board, bar, said, hand.end && ending(mover));
  if (hadFocus && !document.activeElement?.matches("button:enabled")) {
    const next = root.querySelector(".ending button") ?? root.querySelector(".grip[tabindex='0']");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

root.addEventListener("pointerdown", (event) => mover && startDrag(event, root, mover));
addEventListener("keydown", (event) => mover && !root.hidden && onKey(event, root, mover));
new ResizeObserver(redraw).observe(root);
setInterval(() => {
  if (!mover || root.hidden || document.hidden) return;
  tallyOf(mover.hand, 1);
  redraw();
}, 1000);
