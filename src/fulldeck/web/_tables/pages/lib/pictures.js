// Cards on the page.

import { nameOf } from "../cards.js";
import { classes, make } from "../elements.js";

/** @import { Attributes } from "../elements.js" */

/** @type {Record<string, string>} */
const ODD_NAMES = { Ad: "aceDiamonds", Xb: "X1", Xr: "X2", back: "back" };
/** @type {Record<string, string>} */
export const SUIT_SIGNS = { hearts: "♥", clubs: "♣", diamonds: "♦", spades: "♠" };

/** @param {string} code */
const addressOf = (code) =>
  `/static/img/${ODD_NAMES[code] ?? code.toUpperCase().replace("T", "0")}.svg`;

/** @param {string} code */
const rankOf = (code) => (code[0] === "X" ? "J" : code[0].replace("T", "10"));
/** @param {string} code */
const signOf = (code) => Object.entries(SUIT_SIGNS).find(([suit]) => suit[0] === code[1])?.[1];

/** Such as "10♥". @param {string} code */
export const symbolOf = (code) => (code[0] === "X" ? nameOf(code) : rankOf(code) + signOf(code));

/** A card, or "back". Its large index takes over where it is drawn small. @param {string} code @param {Attributes} [attributes] */
export function picture(code, attributes) {
  const image = make("img", { src: addressOf(code), alt: "", draggable: false });
  if (code === "back") return make("span", { class: "card", ...attributes }, image);
  const colour = "hdr".includes(code[1]) ? "red" : "black";
  const corner = `${rankOf(code)}\n${signOf(code) ?? "★"}`;
  const index = make("span", { class: `index ${colour}` }, corner);
  const named = { role: "img", "aria-label": nameOf(code), "data-card": code };
  return make("span", { class: "card", ...named, ...attributes }, image, index);
}

/** A picture that stands for no card on the table, and so is not followed as cards move. */
export const UNTRACKED = { "data-card": undefined };

/** A key for each card, which tells copies apart. @param {string[]} codes */
export function keysOf(codes) {
  /** @type {Record<string, number>} */
  const copies = {};
  return codes.map((code) => {
    copies[code] = (copies[code] ?? 0) + 1;
    return `${code}${copies[code]}`;
  });
}

/** @param {string} key */
export const codeOf = (key) => key.slice(0, 2);

/** Cards in a row, which overlap as far as they must. @param {string[]} codes */
export function spread(codes) {
  const keys = keysOf(codes);
  const slots = codes.map((code, at) => {
    const look = classes({ slot: true, down: code === "back" });
    return make("span", { class: look, "data-key": keys[at] }, picture(code));
  });
  return make("span", { class: "spread" }, ...slots);
}

const fetched = new Map();

/** So that a card never waits for its picture. @param {string} pack */
export function fetchPictures(pack) {
  for (const code of ["back", ...pack.split(" ")]) {
    if (!fetched.has(code)) fetched.set(code, make("img", { src: addressOf(code) }));
  }
}
