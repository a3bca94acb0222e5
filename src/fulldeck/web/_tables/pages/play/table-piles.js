// Piles of cards on the cloth, each drawn by its kind.

import { button, classes, make } from "../elements.js";
import { picture, spread } from "../lib/pictures.js";

/** @import { Scene } from "./scene.js" */

const MOST_BACKS = 13;

/** @param {number} count */
const backs = (count) => Array(Math.max(0, Math.min(count, MOST_BACKS))).fill("back");

/** Burnt cards, gathered tricks and a stock that nobody draws from would only be clutter. @param {Scene} scene @param {number} place */
function isWorthShowing({ hand, view, state, isOver }, place) {
  const { name, kind, owner, face_up } = hand.piles[place];
  const { size } = view.piles[place];
  if (kind === "trick") return false;
  if (hand.piles[place].place) return true;
  if (kind === "hand") return size > 0 && (owner !== hand.seat || isOver);
  const isOffered = view.buttons.some(
    ({ pile, target }) => pile === place || (target === place && face_up && owner === null),
  );
  if (isOffered) return true;
  if (state.game.is_casual && owner === null && face_up && kind === "stack") return true;
  if (face_up || !size) return size > 0;
  const isDrawnFrom = hand.transfers.some(
    ({ source, after }) => source === place && after !== null,
  );
  const hasTricks = hand.piles.some((pile) => pile.kind === "trick");
  if (hasTricks && (place === 0 || view.tricks_taken)) return place === 0 && isDrawnFrom;
  const { routes } = hand.terms;
  return !routes || routes.some(({ source, target }) => source === name && target === "hand");
}

/** Names tell a meld from deadwood, but add nothing if players lay out only one thing. @param {Scene} scene */
function hasSortsOfSpread({ hand }) {
  const spreads = hand.piles.filter(({ kind, owner }) => kind === "spread" && owner !== null);
  return spreads.some(({ name }) => name !== spreads[0].name);
}

/** @param {Scene} scene @param {number} place */
function drawPile(scene, place) {
  const { hand, view } = scene;
  const { name, kind, owner } = hand.piles[place];
  const { size, cards: seen, shown } = view.piles[place];
  const cards = seen.length || (kind === "stack" && shown.length < size) ? seen : shown;
  const isStack = kind === "stack";
  const top = size ? picture(cards.at(-1) ?? "back") : make("span", { class: "card outline" });
  top.dataset.key = `${cards.at(-1)} ${size > 0}`;
  const face = isStack || !size ? top : spread([...backs(size - cards.length), ...cards]);
  for (const [code, label] of Object.entries(view.marks)) {
    const card = face.querySelector(`[data-card="${CSS.escape(code)}"]`);
    card?.classList.add("winning");
    if (label) card?.after(make("span", { class: "card-label" }, label));
  }
  const isCounted = isStack ? size > 1 : size - cards.length > 4;
  const isNamed =
    (owner === null && !hand.piles[place].place) ||
    (kind === "spread" && hand.end && hasSortsOfSpread(scene));
  const isDeep = isStack && size > 2;
  const look = classes({ pile: true, [`as-${kind}`]: true, deep: isDeep, shut: !cards.length });
  const marks = { class: look, "data-key": `pile ${place}`, "data-pile": place };
  const label = `${name}, ${size} ${size === 1 ? "card" : "cards"}`;
  return make(
    "div",
    { ...marks, role: "group", "aria-label": label },
    face,
    isCounted && make("span", { class: "pile-size" }, `${size}`),
    isNamed && make("span", { class: "pile-name" }, name),
    pileButton(scene, place),
  );
}

/** The piles before a seat, or with null those in the middle. @param {Scene} scene @param {number | null} owner */
export function pilesOf(scene, owner) {
  const { piles } = scene.hand;
  const own = [...piles.keys()].filter(
    (at) => piles[at].owner === owner && isWorthShowing(scene, at),
  );
  const placed = own.flatMap((at) => {
    const { place } = piles[at];
    const pile = place && drawPile(scene, at);
    pile?.style.setProperty("grid-area", `${(place?.[1] ?? 0) + 1} / ${(place?.[0] ?? 0) + 1}`);
    return pile ?? [];
  });
  const loose = own.filter((at) => !piles[at].place).map((at) => drawPile(scene, at));
  return placed.length ? [make("div", { class: "places" }, ...placed), ...loose] : loose;
}

/** It covers a pile while pressing that makes a move. @param {Scene} scene @param {number} place */
export function pileButton({ hand, turn }, place) {
  const move = turn.buttonOf(place);
  if (!move) return null;
  const label = `${hand.piles[place].name}: ${move.label}`;
  return button("", () => turn.press(move), { class: "pile-press", "aria-label": label });
}
