// What both versions of a proof share: "Common to both versions" in docs/proof-formats.md.

import { fits, hasJust } from "./documents.js";
import { shake256 } from "./shake.js";

const MOST_SOURCES = 200;
const ALSO_BLANK = "\x1c\x1d\x1e\x1f\x85";

export const utf8 = new TextEncoder();

/** @param {unknown} holds @param {string} fault @returns {asserts holds} */
export function demand(holds, fault) {
  if (!holds) throw new Error(fault);
}

/** @param {Iterable<number>} bytes */
export const hex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");

/** @param {unknown} text */
export const isHex = (text) => typeof text === "string" && /^[0-9a-f]{64}$/.test(text);

/** Valid Unicode has no half of a surrogate pair. @param {unknown} text @param {number} longest */
export const isText = (text, longest) =>
  typeof text === "string" && !/\p{Surrogate}/u.test(text) && fits(text, longest);

/** @param {string} name */
const isBlank = (name) => [...name].every((c) => /[^\S\ufeff]/.test(c) || ALSO_BLANK.includes(c));

/** @param {string} pack @param {number} most */
export function cardsOf(pack, most) {
  const cards = pack.split(" ");
  const isCode = (/** @type {string} */ code) => /^([A2-9TJQK][hcds]|X[rb])$/.test(code);
  demand(cards.every(isCode), "the pack is not cards");
  demand(cards.length <= most, "the pack is too large");
  return cards;
}

/** @param {string[]} sources @param {number} longest */
export function checkSources(sources, longest) {
  demand(sources.length > 0, "there is no source of salt");
  demand(sources.length <= MOST_SOURCES, "there are too many sources of salt");
  const isName = (/** @type {string} */ name) => isText(name, longest) && !isBlank(name);
  demand(sources.every(isName), "a source's name is blank, too long, or not text");
  demand(new Set(sources).size === sources.length, "a source is named twice");
}

/** @param {string[]} sources @param {Record<string, string>} salts @param {number} longest */
export function saltsInOrder(sources, salts, longest) {
  demand(hasJust(salts, sources), "the salts are not those of the sources");
  const inOrder = sources.map((name) => salts[name]);
  const isSalt = (/** @type {string} */ salt) => isText(salt, longest);
  demand(inOrder.every(isSalt), "a salt is too long, or is not text");
  return inOrder;
}

/** @param {string[]} texts */
export function* encoded(texts) {
  for (const text of texts) {
    demand(typeof text === "string", "a field that should be text is not");
    const bytes = utf8.encode(text);
    yield* [0, 0, 0, 0, ...[24, 16, 8, 0].map((shift) => (bytes.length >>> shift) & 0xff)];
    yield* bytes;
  }
}

/** @template Item @param {Item[]} items @param {string} seed */
export function shuffled(items, seed) {
  const stream = shake256(utf8.encode(`fulldeck shuffle 1${"\0".repeat(9)}${seed}`));
  const nextWord = () => [0, 0, 0, 0].reduce((word) => word * 256 + stream.next().value, 0);
  const order = [...items];
  for (let i = order.length - 1; i > 0; i--) {
    let word = nextWord();
    while (word >= 2 ** 32 - (2 ** 32 % (i + 1))) word = nextWord();
    const j = word % (i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}
