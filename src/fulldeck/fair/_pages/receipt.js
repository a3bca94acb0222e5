// Checks a receipt of a sealed deal, as docs/proof-formats.md specifies.

import { hasJust, readDocument } from "./documents.js";
import { SHAPES } from "./generated.js";
import {
  cardsOf,
  checkSources,
  demand,
  encoded,
  hex,
  isHex,
  isText,
  saltsInOrder,
  shuffled,
} from "./proof-parts.js";
import { shake256 } from "./shake.js";
import { checkShape } from "./shapes.js";

export { demand, hex };

/**
 * @typedef {{pack: string, game: string | null, plan: string[], sources: string[],
 *   pledges: Record<string, string>, hash: string}} Terms
 * @typedef {Terms & {salts: Record<string, string>, seals: string[],
 *   opened: {position: number, card: string, nonce: string}[]}} Receipt
 */

const MOST_CARDS = 10_000;
const [LONGEST_PILE, LONGEST_SOURCE, LONGEST_SALT] = [40, 200, 1000];

/** @param {string} use @param {string[]} parts */
function hash(use, parts) {
  const stream = shake256(encoded([`fulldeck ${use} 2`, ...parts]));
  return hex(Array.from({ length: 32 }, () => stream.next().value));
}

/** @param {string} salt */
export const pledgeOf = (salt) => hash("pledge", [salt]);

/** What a hand's hidden shuffles are made from. @param {string} secret @param {Receipt} receipt */
export function hiddenSeed(secret, { seals, opened, sources, salts }) {
  const isBound = seals.some(
    (_, place) => hash("nonce", [secret, `${place}`]) === opened[0]?.nonce,
  );
  demand(isBound, "the secret is not the one that sealed the cards");
  return hash("hidden", [secret, ...sources.map((name) => salts[name])]);
}

/** @param {string} name */
const isPileName = (name) => isText(name, LONGEST_PILE) && name !== "stock" && /[^0-9-]/.test(name);

/** @param {string} text @param {"commitment" | "receipt"} kind */
function readSealed(text, kind) {
  const document = readDocument(text, kind, [2]);
  checkShape(document, SHAPES[`${kind} 2`], `the ${kind}`);
  return document;
}

/** @param {string} text */
export function readCommitment(text) {
  const terms = /** @type {Terms} */ (readSealed(text, "commitment"));
  const { game, plan, sources, pledges } = terms;
  const cards = cardsOf(terms.pack, MOST_CARDS);
  demand(game === null || (game && isText(game, LONGEST_PILE)), "the game's name is not valid");
  demand(plan.length <= cards.length, "the plan does not fit the pack");
  demand(plan.every(isPileName), "a pile's name is not valid");
  checkSources(sources, LONGEST_SOURCE);
  const isPledge = (/** @type {string} */ name) => sources.includes(name) && isHex(pledges[name]);
  demand(Object.keys(pledges).every(isPledge), "a pledge is not a source's hash");
  return terms;
}

/** The texts that the commitment's hash binds, before the seals. @param {Terms} terms */
function bound({ pack, game, plan, sources, pledges }) {
  const bySource = new Map(Object.entries(pledges));
  const pledged = sources.flatMap((name) => [name, bySource.get(name) ?? ""]);
  return [pack, game ?? "", `${plan.length}`, ...plan, `${sources.length}`, ...pledged];
}

/** @param {Terms} terms */
function written({ pack, game, plan, sources, pledges, hash }) {
  const pledged = Object.keys(pledges).sort();
  return JSON.stringify([pack, game, plan, sources, pledged.map((n) => [n, pledges[n]]), hash]);
}

/**
 * The cards that a receipt proves, by position. It throws if anything is wrong.
 * @param {string} text @param {Terms} terms
 */
export function openedBy(text, terms) {
  const receipt = /** @type {Receipt} */ (readSealed(text, "receipt"));
  const { seals } = receipt;
  demand(
    written(terms) === written(receipt),
    "the receipt and the commitment have different terms",
  );
  const salts = saltsInOrder(terms.sources, receipt.salts, LONGEST_SALT);
  for (const [name, pledge] of Object.entries(terms.pledges)) {
    demand(pledgeOf(receipt.salts[name]) === pledge, `the salt from ${name} breaks its pledge`);
  }
  const unopened = terms.pack.split(" ");
  const isSealed = seals.every(isHex) && new Set(seals).size === seals.length;
  demand(isSealed && seals.length === unopened.length, "each card must have a seal of its own");
  demand(
    hash("commitment", [...bound(terms), ...seals]) === terms.hash,
    "the seals are not those committed to",
  );

  const dealt = shuffled(seals, hash("deal", [terms.hash, ...salts]));
  /** @type {Map<number, string>} */
  const cards = new Map();
  let last = -1;
  for (const each of receipt.opened) {
    demand(hasJust(each, ["position", "card", "nonce"]), "an opened card is malformed");
    const { position, card, nonce } = each;
    const isInOrder = Number.isInteger(position) && position > last;
    demand(isInOrder && isHex(nonce), "an opened card is malformed");
    demand(
      hash("seal", [card, nonce]) === dealt[position],
      `${card} is not the card sealed for ${terms.plan[position] ?? "the stock"}`,
    );
    demand(unopened.includes(card), `${card} is opened more often than the pack holds it`);
    unopened.splice(unopened.indexOf(card), 1);
    cards.set(position, card);
    last = position;
  }
  return cards;
}
