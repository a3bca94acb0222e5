// Checks a receipt of version 1, which reveals the secret, as docs/proof-formats.md specifies.

import {
  cardsOf,
  checkSources,
  demand,
  encoded,
  hex,
  isHex,
  saltsInOrder,
  shuffled,
  utf8,
} from "./proof-parts.js";
import { hmacSha256, sha256 } from "./sha256.js";

const MOST_CARDS = 100_000;
const LONGEST_TEXT = 10_000;

/** @param {Record<string, any>} terms */
const written = ({ pack, hands, cards, sources, hash }) =>
  JSON.stringify([pack, hands, cards, sources, hash]);

/**
 * The plan, and every card by position. It throws if anything is wrong.
 * @param {Record<string, any>} receipt @param {Record<string, any>} commitment
 */
export function plainDeal(receipt, commitment) {
  const { pack, hands, cards, sources, hash, secret } = receipt;
  demand(
    written(receipt) === written(commitment),
    "the receipt and the commitment have different terms",
  );
  const codes = cardsOf(pack, MOST_CARDS);
  demand(hands > 0 && cards > 0 && hands * cards <= codes.length, "the hands do not fit the pack");
  checkSources(sources, LONGEST_TEXT);
  const salts = saltsInOrder(sources, receipt.salts, LONGEST_TEXT);
  const bound = encoded([
    "fulldeck commitment 1",
    secret,
    pack,
    `${hands}`,
    `${cards}`,
    ...sources,
  ]);
  demand(isHex(secret) && hex(sha256(bound)) === hash, "the secret is not the one committed to");
  const seed = hmacSha256(utf8.encode(secret), encoded(["fulldeck deal 1", hash, ...salts]));
  const order = shuffled(codes, hex(seed));
  demand(order.join(" ") === receipt.order, "the order is not what the secret and the salts give");
  const plan = Array.from({ length: hands * cards }, (_, at) => `hand ${(at % hands) + 1}`);
  return { plan, cards: new Map(order.entries()) };
}
