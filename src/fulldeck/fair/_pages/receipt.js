// Checks a receipt of a sealed deal, as docs/proof-formats.md specifies.

import { shake256 } from "./shake.js";

/**
 * @typedef {{pack: string, game: string | null, plan: string[], sources: string[],
 *   pledges: Record<string, string>, hash: string}} Terms
 * @typedef {Terms & {salts: Record<string, string>, seals: string[],
 *   opened: {position: number, card: string, nonce: string}[]}} Receipt
 */

const TERMS = ["pack", "game", "plan", "sources", "pledges", "hash"];
const utf8 = new TextEncoder();

/** @param {unknown} holds @param {string} fault @returns {asserts holds} */
export function demand(holds, fault) {
  if (!holds) throw new Error(fault);
}

/** @param {Iterable<number>} bytes */
export const hex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");

/** @param {unknown} text */
const isHex = (text) => typeof text === "string" && /^[0-9a-f]{64}$/.test(text);

/** @param {object} object @param {string[]} keys */
const hasJust = (object, keys) =>
  Object.keys(object).length === keys.length && keys.every((key) => Object.hasOwn(object, key));

/** @param {string[]} texts */
function* encoded(texts) {
  for (const text of texts) {
    demand(typeof text === "string", "a field that should be text is not");
    const bytes = utf8.encode(text);
    yield* [0, 0, 0, 0, ...[24, 16, 8, 0].map((shift) => (bytes.length >>> shift) & 0xff)];
    yield* bytes;
  }
}

/** @param {string} use @param {string[]} parts */
function hash(use, parts) {
  const stream = shake256(encoded([`fulldeck ${use} 2`, ...parts]));
  return hex(Array.from({ length: 32 }, () => stream.next().value));
}

/** @param {string} salt */
export const pledgeOf = (salt) => hash("pledge", [salt]);

/** @param {string[]} items @param {string} seed */
function shuffled(items, seed) {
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

/** @param {string} text @param {string} kind @param {string[]} fields */
function readDocument(text, kind, fields) {
  let keys = -1; // the reviver is also called for the whole
  const parsed = JSON.parse(text.trim(), function (_, value) {
    keys += Array.isArray(this) ? 0 : 1;
    return value;
  });
  demand(parsed?.format === `fulldeck-${kind}`, `that is not a ${kind}`);
  demand(parsed.version === 2, `the ${kind} is not version 2; check it with fulldeck verify`);
  const written = text.match(/"(?:[^"\\]|\\.)*"\s*:?/g)?.filter((each) => each.endsWith(":"));
  const isWhole = written?.length === keys && hasJust(parsed, ["format", "version", ...fields]);
  demand(isWhole, `the ${kind} has a missing, repeated or unknown field`);
  return parsed;
}

/** @param {string} text @returns {Terms} */
export function readCommitment(text) {
  /** @type {Terms} */
  const terms = readDocument(text, "commitment", TERMS);
  const { pack, plan, sources, pledges } = terms;
  const cards = pack.split(" ");
  demand(
    cards.every((code) => /^([A2-9TJQK][hcds]|X[rb])$/.test(code)),
    "the pack is not cards",
  );
  demand(Array.isArray(plan) && plan.length <= cards.length, "the plan does not fit the pack");
  demand(Array.isArray(sources) && sources.length, "there is no source of salt");
  demand(new Set(sources).size === sources.length, "a source is named twice");
  const isPledge = (/** @type {string} */ name) => sources.includes(name) && isHex(pledges[name]);
  demand(Object.keys(pledges).every(isPledge), "a pledge is not a source's hash");
  return terms;
}

/**
 * The cards that a receipt proves, by position. It throws if anything is wrong.
 * @param {string} text @param {Terms} terms
 */
export function openedBy(text, terms) {
  /** @type {Receipt & Record<string, unknown>} */
  const receipt = readDocument(text, "receipt", [...TERMS, "salts", "seals", "opened"]);
  const { sources, plan } = terms;
  const { salts, seals } = receipt;
  /** @param {Terms} some */
  const bound = (some) => {
    const pledges = new Map(Object.entries(some.pledges));
    const pledged = some.sources.flatMap((name) => [name, pledges.get(name) ?? ""]);
    return [
      some.pack,
      some.game ?? "",
      `${some.plan.length}`,
      ...some.plan,
      `${some.sources.length}`,
      ...pledged,
    ];
  };
  const [promised, claimed] = [terms, receipt].map((some) =>
    JSON.stringify([bound(some), some.hash, some.game, Object.keys(some.pledges).sort()]),
  );
  demand(promised === claimed, "the receipt and the commitment have different terms");
  demand(hasJust(salts, sources), "the salts are not those of the sources");
  for (const [name, pledge] of Object.entries(terms.pledges)) {
    demand(pledgeOf(salts[name]) === pledge, `the salt from ${name} breaks its pledge`);
  }
  const unopened = terms.pack.split(" ");
  const isSealed = seals.every(isHex) && new Set(seals).size === seals.length;
  demand(isSealed && seals.length === unopened.length, "each card must have a seal of its own");
  demand(
    hash("commitment", [...bound(terms), ...seals]) === terms.hash,
    "the seals are not those committed to",
  );

  const dealt = shuffled(seals, hash("deal", [terms.hash, ...sources.map((name) => salts[name])]));
  /** @type {Map<number, string>} */
  const cards = new Map();
  let last = -1;
  for (const each of receipt.opened) {
    const { position, card, nonce } = each;
    const isWhole = hasJust(each, ["position", "card", "nonce"]) && isHex(nonce);
    demand(isWhole && Number.isInteger(position) && position > last, "an opened card is malformed");
    demand(
      hash("seal", [card, nonce]) === dealt[position],
      `${card} is not the card sealed for ${plan[position] ?? "the stock"}`,
    );
    demand(unopened.includes(card), `${card} is opened more often than the pack holds it`);
    unopened.splice(unopened.indexOf(card), 1);
    cards.set(position, card);
    last = position;
  }
  return cards;
}
