// Cards fly from where they were to where they are.

import { make } from "../elements.js";
import { picture, UNTRACKED } from "../lib/pictures.js";
import { awardsOf } from "../result/outcome.js";

/** @import { Transfer } from "../hand.js" */
/** @import { Scene } from "./scene.js" */

const FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const GAP_MS = 22;
const DEALERS_GAP_MS = 250;
const LONGEST_DELAY_MS = 500;
const CHIPS_PAID = 6;
const MOST_FLYING_BACKS = 24;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Where each face-up card is. @param {HTMLElement} root */
export function placesOfCards(root) {
  const cards = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-card]"));
  return new Map([...cards].map((card) => [card, card.getBoundingClientRect()]));
}

/** @param {DOMRect} from @param {DOMRect} to */
const offset = (from, to) =>
  `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`;

/** A copy of a card flies off, and is gone. @param {HTMLElement} root @param {string} code @param {DOMRect} from @param {DOMRect} to */
function flyAway(root, code, from, to, width = from.width, delay = 0) {
  const card = picture(code, { class: "card flying", "aria-hidden": true, ...UNTRACKED });
  card.style.setProperty("--width", `${width}px`);
  card.style.setProperty("left", `${from.x + from.width / 2 - width / 2}px`);
  card.style.setProperty("top", `${from.y + from.height / 2 - width * 0.7}px`);
  root.after(card);
  const frames = [
    { opacity: 1 },
    { opacity: 1, offset: 0.8 },
    { translate: offset(to, from), scale: 0.6, opacity: 0 },
  ];
  const flight = card.animate(frames, { ...FLIGHT, duration: 420, delay });
  flight.onfinish = flight.oncancel = () => card.remove();
}

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 * @param {Map<HTMLElement, DOMRect>} before Where the cards were, before this drawing.
 * @param {Transfer[]} transfers Those since the last drawing.
 */
export function moveCards(root, { hand, view }, before, transfers) {
  if (stillness.matches || document.hidden) return;
  /** @param {string} selector */
  const find = (selector) => root.querySelector(selector)?.getBoundingClientRect();
  /** @param {number | null | undefined} seat */
  const seatPlace = (seat) =>
    find(`[data-seat="${seat}"] .plate`) ?? find(".centre") ?? new DOMRect();
  /** @param {number} pile */
  const pilePlace = (pile) => find(`[data-pile="${pile}"]`) ?? seatPlace(hand.piles[pile].owner);
  const gone = new Map([...before].filter(([card]) => !card.isConnected));

  let arrivals = 0;
  for (const [card, place] of placesOfCards(root)) {
    if (before.has(card)) continue;
    const code = card.dataset.card ?? "";
    const pile = Number(card.closest("[data-pile]")?.getAttribute("data-pile"));
    const by = card.closest("[data-by]")?.getAttribute("data-by");
    const same = [...gone].find(([other]) => other.dataset.card === code);
    const transfer = transfers.find(({ target, cards }) => target === pile && cards.includes(code));
    const from = same?.[1] ?? (by ? seatPlace(Number(by)) : transfer && pilePlace(transfer.source));
    if (same) gone.delete(same[0]);
    if (!from) continue;
    const start = {
      translate: offset(from, place),
      scale: same ? from.width / place.width : 0.6,
      opacity: same ? 1 : 0,
    };
    const gap = card.closest(".middle") && transfers.length ? DEALERS_GAP_MS : GAP_MS;
    const delay = same ? 0 : Math.min(arrivals++ * gap, LONGEST_DELAY_MS);
    card.animate([start, { opacity: 1, offset: 0.3 }, {}], { ...FLIGHT, delay, fill: "backwards" });
  }

  for (const [card, place] of gone) {
    const code = card.dataset.card ?? "";
    const target = transfers.find(({ cards }) => cards.includes(code))?.target ?? null;
    if (card.closest(".played") && view.last_trick.some(([, played]) => played === code)) {
      flyAway(root, code, place, seatPlace(view.last_taker));
    } else if (target !== null) flyAway(root, code, place, pilePlace(target));
  }

  const width = Math.min(root.clientWidth / 9, root.clientHeight / 11);
  const hidden = transfers.flatMap(({ source, target, cards }) =>
    target === null || hand.piles[source].kind === "trick"
      ? []
      : cards.filter((card) => card === null).map(() => [source, target]),
  );
  hidden.slice(0, MOST_FLYING_BACKS).forEach(([source, target], at) => {
    flyAway(root, "back", pilePlace(source), pilePlace(target), width, at * GAP_MS);
  });
}

/** Each share of a pot goes to its winner, one after another. @param {HTMLElement} root @param {Scene} scene */
export function payChips(root, scene) {
  const from = root.querySelector(".centre")?.getBoundingClientRect();
  if (stillness.matches || document.hidden || !from) return;
  awardsOf(scene).forEach(({ seat }, share) => {
    const to = root.querySelector(`[data-seat="${seat}"] .plate`)?.getBoundingClientRect() ?? from;
    for (let count = 0; count < CHIPS_PAID; count++) {
      const chip = make("span", { class: "flying-chip" });
      chip.style.setProperty("left", `${from.x + from.width / 2}px`);
      chip.style.setProperty("top", `${from.y + from.height / 2}px`);
      root.after(chip);
      const frames = [{ opacity: 1 }, { opacity: 1, translate: offset(to, from) }];
      const flight = chip.animate(frames, {
        ...FLIGHT,
        duration: 600,
        delay: 500 * share + 60 * count,
      });
      flight.onfinish = flight.oncancel = () => chip.remove();
    }
  });
}
