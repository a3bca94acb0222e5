// Your own cards, and the buttons that act on them.

import { askWhom, showInvitation } from "./dialogs.js";
import { button, fill, part } from "./elements.js";
import { cardsIn, picture, spread } from "./pictures.js";

/** @import { Deal, Seat, Send, View } from "./types.js" */

const MOST_IN_A_FAN = 14;

/** The chosen cards' codes, by their keys, in the order of choosing. @type {Map<string, string>} */
const chosen = new Map();
let sortsBySuit = true;

/** @param {View} view @param {Seat} you @param {Send} send */
export function drawHand(view, you, send) {
  const cards = cardsIn(view.deal?.piles[`hand ${you.hand}`]).map((code) => {
    const image = picture(code, "own");
    const key = image.dataset.card ?? "";
    const card = button(
      "",
      () => {
        if (!chosen.delete(key)) chosen.set(key, code);
        card.setAttribute("aria-pressed", `${chosen.has(key)}`);
        drawActions(view, you, send);
      },
      { "aria-pressed": `${chosen.has(key)}`, "data-key": key },
    );
    return fill(card, image);
  });
  for (const key of chosen.keys()) {
    if (!cards.some((card) => card.dataset.key === key)) chosen.delete(key);
  }
  const rows = Math.ceil(cards.length / MOST_IN_A_FAN);
  const size = Math.ceil(cards.length / rows);
  const fans = Array.from({ length: rows }, (_, row) => cards.slice(row * size, (row + 1) * size));
  fill(part("hand"), ...fans.map((fan) => spread(fan, "fan")));
  drawActions(view, you, send);
}

/** @param {View} view @param {Deal} deal @param {Seat} you @param {Send} send */
function playersButtons(view, deal, you, send) {
  const cards = [...chosen.values()];
  if (cards.length) {
    /** @param {string} act @param {object} more */
    const use = (act, more = {}) => {
      chosen.clear();
      send(act, { cards, ...more });
    };
    const others = view.seats.filter(
      (seat) => seat !== you && seat.hand && !deal.folded.includes(seat.hand),
    );
    return [
      button("Play", () => use("play"), { class: view.is_poker ? "" : "main" }),
      button("Discard", () => use("discard")),
      button("Pass", () => askWhom(others, (seat) => use("pass", { seat: seat.id }))),
      button("Show", () => use("show")),
    ];
  }
  const middle = cardsIn(deal.piles.middle);
  const sort = () => {
    send("sort", { order: sortsBySuit ? "suit" : "rank" });
    sortsBySuit = !sortsBySuit;
  };
  return [
    middle.length > 0 && button("Take trick", () => send("trick", { cards: middle })),
    deal.can_undo && button("Take back", () => send("undo")),
    button("Sort", sort),
    view.is_poker && button("Fold", () => send("fold")),
  ];
}

/** @param {View} view @param {Seat} you @param {Send} send */
function hostsButton({ deal, shuffle, seats, is_poker }, you, send) {
  if (shuffle) return button("Deal without them", () => send("skip"), { class: "late" });
  if (seats.length < 2) return button("Invite friends", showInvitation, { class: "main" });
  const [act, label] = deal?.next ?? ["start", "Deal"];
  // Mid-hand, dealing again is under Players, where no stray thumb finds it.
  const isPlaying = !is_poker && cardsIn(deal?.piles[`hand ${you.hand}`]).length > 0;
  return (
    !isPlaying &&
    button(label, () => send(act, { street: deal?.streets ?? 0 }), {
      class: "main",
      "data-key": "host",
    })
  );
}

/** @param {View} view @param {Seat} you @param {Send} send */
function drawActions(view, you, send) {
  const { deal } = view;
  const isIn = deal && you.hand && !deal.result && !view.shuffle && !deal.folded.includes(you.hand);
  fill(
    part("actions"),
    ...(isIn ? playersButtons(view, deal, you, send) : []),
    view.host === you.id && !(isIn && chosen.size) && hostsButton(view, you, send),
  );
}

part("hand").addEventListener("keydown", (event) => {
  const cards = [...part("hand").querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step)
    cards.at((cards.findIndex((card) => card.matches(":focus")) + step) % cards.length)?.focus();
});
