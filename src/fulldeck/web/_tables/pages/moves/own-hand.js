// The cards that this seat holds.

import { classes, make } from "../elements.js";
import { codeOf, keysOf, picture } from "../lib/pictures.js";

/** @import { Scene } from "../play/scene.js" */

const MOST_IN_A_ROW = { tall: 14, short: 27, wide: 32 };

/** The cards that have come into the hand since the deal and the seat's last move. @param {Scene} scene @param {number} own */
function newCards({ hand }, own) {
  const lastMove = Math.max(hand.moves.map((move) => move.seat).lastIndexOf(hand.seat ?? -1), 0);
  return hand.transfers
    .filter(({ target, after }) => target === own && after !== null && after >= lastMove)
    .flatMap((transfer) => transfer.cards);
}

/** @param {Scene} scene */
export function ownHand(scene) {
  const { view, turn, hand, shape } = scene;
  const keys = keysOf(view.groups.flat());
  const groupOf = view.groups.flatMap((group, place) => group.map(() => place));
  const pile = hand.piles.findIndex((each) => each.kind === "hand" && each.owner === hand.seat);
  const arrived = newCards(scene, pile);
  const wantsCards = view.buttons.some((button) => button.cards);
  const isLimited = keys.some((key) => !turn.takers(key).length);
  // Tab stops once in the hand, and the arrow keys go along it.
  const firstStop = keys.find((key) => turn.takers(key).length) ?? keys[0];
  // A move that only some cards allow, such as a knock, is written on them.
  const rare = turn.hasChoiceOfWords && !scene.state.game.is_casual ? view.buttons.at(-1) : null;

  const cards = keys.map((key, at) => {
    const code = codeOf(key);
    const isLegal = turn.takers(key).length > 0;
    const isNew = arrived.includes(code);
    const look = classes({
      held: true,
      legal: isLegal,
      raised: isLegal && isLimited,
      illegal: !isLegal && (wantsCards || (code in view.why_not && view.buttons.length < 2)),
      new: isNew,
      "starts-group": at > 0 && groupOf[at] !== groupOf[at - 1],
      // The last group is what is left over, and has no tint.
      [`tint-${groupOf[at] % 2}`]: groupOf[at] < view.groups.length - 1,
    });
    const marks = {
      type: "button",
      class: look,
      title: view.why_not[code],
      "data-key": key,
      "aria-pressed": turn.chosen.includes(key),
      onclick: (/** @type {Event} */ event) => turn.tap(key, event.timeStamp),
      tabindex: key === firstStop ? undefined : -1,
    };
    const word = rare?.cards?.groups && rare.cards.among.includes(code) && rare.word;
    const note = word || (isNew && "new");
    const tag = note && make("span", { class: classes({ "held-tag": true, rare: word }) }, note);
    return make("button", marks, picture(code), tag);
  });

  const count = Math.ceil(cards.length / MOST_IN_A_ROW[shape]);
  const length = Math.ceil(cards.length / count);
  const rows = Array.from({ length: count }, (_, row) =>
    make("div", { class: "held-row" }, ...cards.slice(row * length, (row + 1) * length)),
  );
  const place = { class: "own-hand", "aria-label": "Your hand", "data-pile": pile };
  return make("section", place, ...rows);
}
