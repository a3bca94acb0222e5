// What a receipt of either version proves. It accepts just what fair.check does.

import { demandOfFile, readDocument } from "./documents.js";
import { SHAPES } from "./generated.js";
import { plainDeal } from "./plain-receipt.js";
import { openedBy, readCommitment } from "./receipt.js";
import { checkShape } from "./shapes.js";

/**
 * @typedef {{pack: string, plan: string[], sources: string[], salts: Record<string, string>,
 *   pledged: string[], cards: Map<number, string>}} Proof
 */

/** @param {string} text @param {"commitment" | "receipt"} kind */
function readEither(text, kind) {
  const document = readDocument(text, kind, [1, 2]);
  checkShape(document, SHAPES[`${kind} ${document.version}`], `the ${kind}`);
  return document;
}

/**
 * It throws a WrongFile if the files cannot be checked, and another error if the deal fails.
 * @param {string} receiptText @param {string} commitmentText @returns {Proof}
 */
export function proofOf(receiptText, commitmentText) {
  const commitment = readEither(commitmentText, "commitment");
  const receipt = readEither(receiptText, "receipt");
  demandOfFile(
    receipt.version === commitment.version && receipt.hash === commitment.hash,
    "the receipt is for a different commitment. If the dealer gave you both for the same deal, " +
      "do not trust that deal",
  );
  const { pack, plan, sources, salts, pledges = {} } = receipt;
  const dealt =
    receipt.version === 1
      ? plainDeal(receipt, commitment)
      : { plan, cards: openedBy(receiptText, readCommitment(commitmentText)) };
  return { pack, sources, salts, pledged: Object.keys(pledges), ...dealt };
}
