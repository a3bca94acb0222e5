// Cards on the page.

import { nameOf } from "./cards.js";
import { make } from "./elements.js";

/** @type {Record<string, string>} */
const ODD_NAMES = { Ad: "aceDiamonds", Xb: "X1", Xr: "X2", back: "back" };

/** @param {string} code */
export const addressOf = (code) =>
  `/static/img/${ODD_NAMES[code] ?? code.toUpperCase().replace("T", "0")}.svg`;

/** The cards that were on the page last time, and those drawn so far this time. */
let before = new Set();
let now = new Set();
let arrivals = 0;

export function startDrawing() {
  [before, now, arrivals] = [now, new Set(), 0];
}

/** A card that is new to its pile flies in. @param {string} code @param {string} pile */
export function picture(code, pile) {
  let key = `${pile} ${code}`;
  while (now.has(key)) key += "+";
  now.add(key);
  const alt = code === "back" ? "" : nameOf(code);
  const image = make("img", { class: "card", src: addressOf(code), alt, draggable: "false" });
  image.dataset.card = key;
  if (!before.has(key)) {
    image.classList.add("arriving");
    image.style.setProperty("--wait", `${Math.min(arrivals++ * 25, 500)}ms`);
  }
  return image;
}

/** Overlapping as far as they must. @param {HTMLElement[]} cards @param {string} kind */
export function spread(cards, kind) {
  const slots = cards.map((card, at) => {
    const slot = make("span", { class: "slot" }, card);
    slot.style.setProperty("--off", `${at - (cards.length - 1) / 2}`);
    return slot;
  });
  const row = make("span", { class: `spread ${kind}` }, ...slots);
  row.style.setProperty("--count", `${cards.length}`);
  return row;
}

/** @param {string[] | number | undefined} pile */
export const cardsIn = (pile) => (Array.isArray(pile) ? pile : []);
