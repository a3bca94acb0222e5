// Cards and packs in words.

const RANKS = "A23456789TJQK";
const RANK_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");
/** @type {Record<string, string>} */
const SUIT_NAMES = { h: "Hearts", c: "Clubs", d: "Diamonds", s: "Spades" };
const STANDARD = [..."hcds"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {string} code */
export function nameOf(code) {
  if (code[0] === "X") return code === "Xr" ? "Red Joker" : "Black Joker";
  return `${RANK_NAMES[RANKS.indexOf(code[0])]} of ${SUIT_NAMES[code[1]]}`;
}

/** Any pack but the standard one in full, so that a missing ace can be seen. @param {string} pack */
export function describePack(pack) {
  if (pack === STANDARD.join(" ")) return "the standard 52 cards";
  return `${pack.split(" ").length} cards: ${pack}`;
}
