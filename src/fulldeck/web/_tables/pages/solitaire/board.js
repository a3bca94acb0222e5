// A layout's cards, and over them the buttons by which they are moved.

import { nameOf } from "../cards.js";
import { classes, make } from "../elements.js";
import { keysOf, picture, symbolOf } from "../lib/pictures.js";
import { inTheRing } from "./geometry.js";
import { withoutNumber } from "./mover.js";

/** @import { Attributes } from "../elements.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Mover } from "./mover.js" */

/** The second half of a double tap would move the card beneath. */
const DOUBLE_TAP_MS = 350;
let lastTap = { pile: -1, time: 0 };

/** @template {HTMLElement} Made @param {Made} element @param {Point} point @param {Record<string, string | number>} more */
function placed(element, { x, y }, more = {}) {
  const styles = { translate: `${x.toFixed(1)}px ${y.toFixed(1)}px`, ...more };
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, `${value}`);
  return element;
}

/** A strip that can be read when the rest is covered. @param {string} code */
function face(code) {
  const card = picture(code);
  if (code === "back" || code[0] === "X") return card;
  const [rank, sign] = [symbolOf(code).slice(0, -1), symbolOf(code).slice(-1)];
  const look = `strip ${"hd".includes(code[1]) ? "red" : "black"}`;
  const parts = [make("b", {}, rank), make("i", {}, sign), make("u", {}, sign)];
  card.append(make("span", { class: look }, ...parts));
  return card;
}

/** In an order that never changes, so that each card glides to its new place.
 * @param {Mover} mover @param {Geometry} geometry @param {{width: number, height: number} | null} wonOn */
function cardsOn({ cards, held, hinted, hand }, geometry, wonOn) {
  const spots = cards.flatMap((codes, pile) =>
    hand.piles[pile].place ? codes.map((card, depth) => ({ card, pile, depth })) : [],
  );
  const keys = keysOf(spots.map(({ card, pile }) => (card === "back" ? `${card} ${pile} ` : card)));
  const made = spots.map(({ card, pile, depth }, at) => {
    const isLifted = held?.pile === pile && depth >= held.depth;
    const by = (isLifted && held.by) || { x: 0, y: 0 };
    const { x, y } = geometry.piles[pile].cards[depth];
    const isColumn = hand.piles[pile].kind === "column";
    const isBuried = !isColumn && !wonOn && depth < cards[pile].length - hand.piles[pile].fan - 1;
    const look = classes({
      "laid-card": true,
      lifted: isLifted && depth === held.depth,
      dragged: isLifted && held.by,
      buried: isBuried,
      covered: isColumn && depth < cards[pile].length - 1,
      fanned: !isColumn && !wonOn && depth < cards[pile].length - 1,
      hinted: hinted?.source === pile && hinted.card === card,
    });
    const marks = { class: look, "data-key": keys[at], "data-in": pile };
    const share = at / spots.length;
    const point = wonOn ? inTheRing(share, geometry, wonOn) : { x: x + by.x, y: y + by.y };
    const ring = { rotate: `${share}turn`, "transition-delay": `${(share * 1.5).toFixed(2)}s` };
    const shows = (geometry.piles[pile].cards[depth + 1]?.y ?? y) - y || geometry.height;
    const layer = { "z-index": wonOn ? at : depth + (isLifted ? 200 : 1), "--shows": `${shows}px` };
    return placed(make("span", marks, face(card)), point, wonOn ? { ...layer, ...ring } : layer);
  });
  return made.sort((one, other) => (`${one.dataset.key}` < `${other.dataset.key}` ? -1 : 1));
}

/** @param {string} label @param {boolean} isStop @param {Attributes} more */
const grip = (label, isStop, more) =>
  make("button", {
    type: "button",
    class: "grip",
    "aria-label": label,
    tabindex: isStop ? 0 : -1,
    ...more,
  });

/** @param {Mover} mover @param {Geometry} geometry @param {number} pile */
function gripsOn(mover, geometry, pile) {
  const { hand, held, view } = mover;
  const [{ name, kind }, cards, laid] = [hand.piles[pile], mover.cards[pile], geometry.piles[pile]];
  const top = laid.cards.at(-1) ?? laid;
  if (held && !held.by) {
    const isTarget = mover.movesOf(held).some(({ target }) => target === pile);
    const marks = {
      class: "grip target",
      "data-key": `to ${pile}`,
      onclick: () => mover.drop(held, pile),
    };
    if (isTarget) return [placed(grip(`To ${name}`, true, marks), top)];
  }
  const pressing = () => mover.view.buttons.find((move) => move.pile === pile && !move.card);
  const press = pressing();
  if (press) {
    const look = classes({ grip: true, target: mover.hinted?.pile === pile });
    const marks = {
      class: look,
      "data-key": `press ${pile}`,
      onclick: () => mover.press(pressing),
    };
    const made = grip(`${name}: ${press.label}`, !held, marks);
    if (cards.length) made.append(make("span", { class: "pile-size", "data-size": cards.length }));
    return [placed(made, top)];
  }
  return cards.flatMap((card, depth) => {
    if (card === "back" || (kind !== "column" && depth < cards.length - 1) || view.finish)
      return [];
    const spot = { pile, depth, card };
    const onclick = (/** @type {MouseEvent} */ { timeStamp, detail }) => {
      if (detail && pile === lastTap.pile && timeStamp < lastTap.time + DOUBLE_TAP_MS) return;
      lastTap = { pile, time: timeStamp };
      mover.tap(spot);
    };
    const marks = { "data-key": `${pile} ${depth}`, "data-spot": JSON.stringify(spot), onclick };
    const isStop = !held && mover.movesOf(spot).length > 0;
    const shows = (laid.cards[depth + 1]?.y ?? Infinity) - laid.cards[depth].y;
    const height = `${Math.min(shows, geometry.height).toFixed(1)}px`;
    return [
      placed(grip(`${nameOf(card)}, in ${name}`, isStop, marks), laid.cards[depth], { height }),
    ];
  });
}

/** @param {Mover} mover @param {Geometry} geometry @param {{width: number, height: number}} board */
export function drawBoard(mover, geometry, board) {
  const { hand, hinted } = mover;
  const isWon = Boolean(hand.winners?.length);
  const laid = [...hand.piles.keys()].filter((pile) => hand.piles[pile].place && !isWon);
  const zones = laid.flatMap((pile) => {
    const [{ name, kind }, point] = [hand.piles[pile], geometry.piles[pile]];
    const height = kind === "column" ? board.height - point.y : geometry.height;
    const caption = kind !== "column" && withoutNumber(name);
    const marks = { class: "zone", "data-key": `zone ${pile}`, "data-pile": pile };
    const zone = make(
      "span",
      marks,
      make("span", { class: "card outline" }, make("small", {}, caption)),
    );
    const aim = hinted?.card && hinted.target === pile && make("span", { class: "aim" });
    return [
      placed(zone, point, { height: `${height}px` }),
      aim && placed(aim, point.cards.at(-1) ?? point),
    ];
  });
  const grips = hand.end ? [] : laid.flatMap((pile) => gripsOn(mover, geometry, pile));
  const cards = cardsOn(mover, geometry, isWon ? board : null);
  const element = make(
    "section",
    { class: classes({ board: true, won: isWon }), "aria-label": "The layout", tabindex: "-1" },
    make("div", { class: "zones" }, ...zones),
    make("div", { class: "cards", "aria-hidden": "true" }, ...cards),
    make("div", { class: "grips" }, ...grips),
  );
  element.style.setProperty("--width", `${geometry.width.toFixed(1)}px`);
  return element;
}
