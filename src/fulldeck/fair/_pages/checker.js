// The checker that works from disk.

import { describePack, nameOf } from "./cards.js";
import { fill, input, make, messageOf, part } from "./elements.js";
import { demand, openedBy, readCommitment } from "./receipt.js";

/** @param {string} id */
async function chosenText(id) {
  const file = input(id).files?.[0];
  demand(file, `choose the ${id}'s file`);
  return file.text();
}

/** @param {string} commitment @param {string} receipt @param {string} salt */
function findings(commitment, receipt, salt) {
  const terms = readCommitment(commitment);
  const cards = openedBy(receipt, terms);
  const own = terms.sources.find((name) => JSON.parse(receipt.trim()).salts[name] === salt);
  demand(own || !salt, "your salt is not among those that the deal used");
  const unpledged = terms.sources.filter((name) => !Object.hasOwn(terms.pledges, name));
  const lines = [
    `The pack is ${describePack(terms.pack)}.`,
    `The sources, in order: ${terms.sources.join(", ")}.`,
    salt
      ? `Your salt was used, as ${own}'s.`
      : "Not checked: your own salt. Without it, the dealer could have made them all.",
    unpledged.length > 0 && `No pledge, so could have chosen a salt last: ${unpledged.join(", ")}.`,
    cards.size < terms.pack.split(" ").length &&
      "Not checked: the unopened cards, or that they complete the pack.",
  ];
  const opened = [...cards].map(([at, code]) =>
    make("li", {}, `${terms.plan[at] ?? "stock"}, position ${at}: ${nameOf(code)}`),
  );
  return [
    make("h2", { class: "good" }, `Verified: ${cards.size} cards follow from the commitment`),
    ...lines.map((line) => line && make("p", {}, line)),
    make("ul", {}, ...opened),
  ];
}

part("check").addEventListener("click", async () => {
  try {
    const texts = [await chosenText("commitment"), await chosenText("receipt")];
    fill(part("found"), ...findings(texts[0], texts[1], input("salt").value.trim()));
  } catch (error) {
    fill(part("found"), make("h2", { class: "bad" }, `NOT verified: ${messageOf(error)}`));
  }
});
