// The table top: the seats, and what lies in the middle.

import { nameOf } from "./cards.js";
import { showPile } from "./dialogs.js";
import { button, fill, make, part } from "./elements.js";
import { cardsIn, picture, spread } from "./pictures.js";

/** @import { Deal, Seat, Send, View } from "./types.js" */

/** Face up. After a showdown, those outside `best` are dimmed.
 * @param {Deal} deal @param {string} pile @param {number[]} hands @param {string} kind */
function faceUp(deal, pile, hands, kind) {
  const ranks = hands.flatMap((hand) => deal.result?.hands[hand] ?? []);
  const best = ranks.flatMap((rank) => [...rank.cards, ...(rank.low?.cards ?? [])]);
  const cards = cardsIn(deal.piles[pile]).map((code) => {
    const card = picture(code, pile);
    const wins = hands.some((hand) => deal.result?.winners.includes(hand));
    if (ranks.length) card.classList.add(best.includes(code) ? (wins ? "best" : "plays") : "dim");
    if (best.includes(code)) card.alt += ", plays";
    return card;
  });
  return cards.length > 0 && spread(cards, kind);
}

/** @param {View} view @param {Seat} seat */
function seatParts({ deal, host, you }, seat) {
  const { hand } = seat;
  const held = deal?.piles[`hand ${hand}`];
  const hidden = typeof held === "number" ? held : 0;
  const won = cardsIn(deal?.piles[`won ${hand}`]);
  const rank = deal?.result?.hands[`${hand}`];
  const notes = [
    seat.id === host && "host",
    !seat.here && "away",
    deal && !hand && "sitting out",
    hand && deal?.folded.includes(hand) && "folded",
    hidden && `${hidden} ${hidden === 1 ? "card" : "cards"}`,
  ];
  const backs = Array.from({ length: Math.min(hidden, 13) }, () => picture("back", `hand ${hand}`));
  const wins = hand && deal?.result?.winners.includes(hand);
  return [
    make(
      "span",
      { class: "holding" },
      hidden > 0 && spread(backs, "backs"),
      deal && hand ? faceUp(deal, `shown ${hand}`, [hand], "small") : null,
    ),
    make(
      "span",
      { class: `plate${wins ? " winner" : ""}${seat.here ? "" : " away"}` },
      make("bdi", {}, seat.id === you ? `${seat.name} (you)` : seat.name),
      make(
        "small",
        {},
        rank
          ? [rank.description, rank.low?.description].filter(Boolean).join("; ")
          : notes.filter(Boolean).join(" \u00b7 "),
      ),
    ),
    won.length > 0 &&
      button(`${won.length} won`, () => showPile(`Won by ${seat.name}`, won), {
        class: "quiet tricks",
        "data-key": `won ${hand}`,
      }),
  ];
}

/** @param {string} label @param {string} caption @param {HTMLElement} card @param {() => void} act */
function pileButton(label, caption, card, act) {
  const pile = button("", act, {
    class: "pile",
    "aria-label": label,
    "data-key": label.split(" ")[0],
  });
  return fill(pile, card, make("small", {}, caption));
}

/** @param {View} view @param {Deal} deal @param {Send} send */
function centreParts(view, deal, send) {
  const top = cardsIn(deal.piles.discard).at(-1);
  const played = cardsIn(deal.piles.middle).map((code, at) => {
    const name = view.seats.find((seat) => seat.hand === deal.played_by[at])?.name ?? "";
    return make("figure", {}, picture(code, "middle"), make("figcaption", {}, name));
  });
  const board = faceUp(deal, "board", deal.result?.winners ?? [], "board");
  const stock = deal.stock ? picture("back", "stock") : make("span", { class: "card empty" });
  const canDraw = deal.offers_draws && !deal.result && (deal.stock > 0 || top);
  return [
    make(
      "div",
      { class: "piles" },
      canDraw
        ? pileButton(
            `Draw from the stock of ${deal.stock}`,
            `Draw \u00b7 ${deal.stock}`,
            stock,
            () => send("draw"),
          )
        : null,
      top &&
        pileButton(`Take the ${nameOf(top)}`, "Take", picture(top, "discard"), () =>
          send("take", { cards: [top] }),
        ),
    ),
    board,
    played.length > 0 && make("div", { class: "middle" }, ...played),
    deal.result &&
      make(
        "p",
        { class: "result" },
        make("strong", {}, deal.result.said),
        `${deal.result.reason}.`,
      ),
  ];
}

/** @param {View} view */
function waitingWords({ seats, shuffle, host, you }) {
  /** @param {number} id */
  const name = (id) => seats.find((seat) => seat.id === id)?.name;
  if (shuffle) return `Shuffling with ${shuffle.waiting.map(name).join(", ")}...`;
  if (seats.length < 2) return "Invite a friend to start.";
  return you === host ? "Deal when everyone is here." : `Waiting for ${name(host)} to deal.`;
}

/** @param {View} view @param {Seat} you @param {Send} send */
export function drawFelt(view, you, send) {
  const { seats, deal } = view;
  const at = seats.indexOf(you);
  const others = [...seats.slice(at + 1), ...seats.slice(0, at)]; // clockwise from your left
  fill(
    part("others"),
    ...others.map((seat) => make("li", { class: "seat" }, ...seatParts(view, seat))),
  );
  part("others").classList.toggle("crowded", others.length > 4);
  fill(part("own"), make("div", { class: "seat" }, ...seatParts(view, you)));
  const waiting = [
    spread(
      [1, 2, 3].map(() => picture("back", "pack")),
      "pack",
    ),
    make("p", {}, waitingWords(view)),
  ];
  fill(part("centre"), ...(deal && !view.shuffle ? centreParts(view, deal, send) : waiting));
}
