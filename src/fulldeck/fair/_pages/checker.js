// The checker that works from disk.

import { describePack, nameOf } from "./cards.js";
import { decoded, demandOfFile, WrongFile } from "./documents.js";
import { fill, input, make, messageOf, part } from "./elements.js";
import { checkedEvening } from "./evening.js";
import { proofOf } from "./proof.js";
import { demand } from "./receipt.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {"good" | "bad" | "unsure"} tone @param {string} title @param {(string | false)[]} lines */
const verdict = (tone, title, ...lines) =>
  make(
    "div",
    { class: `verdict ${tone}` },
    make("h2", {}, title),
    ...lines.map((line) => line && make("p", {}, line)),
  );

/** @param {string} id */
async function chosenText(id) {
  const file = input(id).files?.[0];
  demandOfFile(file, `choose the ${id}'s file`);
  const bytes = await file.arrayBuffer().catch(() => null);
  demandOfFile(bytes, `the ${id}'s file has changed or gone, so choose it again`);
  return decoded(new Uint8Array(bytes), `the ${id}'s file`);
}

async function dealVerdict() {
  const [commitment, receipt] = [await chosenText("commitment"), await chosenText("receipt")];
  const { pack, plan, sources, salts, pledged, cards } = proofOf(receipt, commitment);
  const typed = input("salt").value;
  const own = typed && sources.find((name) => [typed, typed.trim()].includes(salts[name]));
  demand(
    own || !typed.trim(),
    "your salt is not among those that the deal used. Is it typed right?",
  );
  demandOfFile(cards.size > 0, "the receipt keeps the commitment, but opens no cards");
  const unpledged = sources.filter((name) => !pledged.includes(name));
  const found = verdict(
    "good",
    `Verified: ${counted(cards.size, "card")} follow${cards.size === 1 ? "s" : ""} from the commitment`,
    `The pack is ${describePack(pack)}.`,
    `The sources, in order: ${sources.join(", ")}.`,
    own
      ? `Your salt was used, as ${own}'s.`
      : "Not checked: your own salt. Without it, the dealer could have made them all.",
    unpledged.length > 0 && `No pledge, so could have chosen a salt last: ${unpledged.join(", ")}.`,
    cards.size < pack.split(" ").length &&
      "Not checked: the unopened cards, or that they complete the pack.",
  );
  const list = found.appendChild(make("ul"));
  for (const [at, code] of cards) {
    list.append(make("li", {}, `${plan[at] ?? "stock"}, position ${at}: ${nameOf(code)}`));
  }
  return found;
}

async function eveningVerdict() {
  const { hands, own, given_up = [], ...older } = checkedEvening(await chosenText("evening"));
  const undealt = older.undealt ?? given_up.filter(({ cause }) => !cause).length;
  const explained = given_up.filter(({ cause }) => cause).length;
  const finished = hands.filter((hand) => hand.end);
  const salted = new Set(own.flatMap((each) => each.shuffles.map(({ hash }) => hash)));
  const unsalted = finished.filter((hand) => hand.shuffles.some(({ hash }) => !salted.has(hash)));
  const isSealed = finished.some((hand) =>
    hand.shuffles.some(({ opened, seals }) => opened.length < seals.length),
  );
  const stopped = finished.filter((hand) => hand.end === "stopped").length;
  const stoodIn = hands.filter((hand) =>
    hand.moves.some(({ seat, by }) => seat === hand.seat && by === "bot"),
  ).length;
  return verdict(
    undealt > 0 || unsalted.length === finished.length ? "unsure" : "good",
    `Verified: the cards of ${counted(finished.length, "hand")} follow from the shuffles`,
    undealt > 0 &&
      `${undealt} of your salts led to no finished hand. A server can avoid a deal that way.`,
    explained > 0 &&
      `The server says that players caused ${counted(explained, "shuffle")} to be given up.`,
    stopped > 0 && `Play was stopped early in ${counted(stopped, "hand")}.`,
    stoodIn > 0 && `A bot moved for you in ${counted(stoodIn, "hand")}.`,
    unsalted.length > 0 &&
      `Not checked: that you helped to shuffle ${counted(unsalted.length, "hand")}. ` +
        "The file lacks your salts for them.",
    finished.length < hands.length && "Not checked: the last hand, which is unfinished.",
    isSealed && "Not checked: the cards that nobody showed, or that they complete the pack.",
    "Not checked: the rules of play, the scores and the winners. To check those, give this file to the command “fulldeck verify”.",
  );
}

/** @param {unknown} error */
function failure(error) {
  const message = messageOf(error).replace(/(?<![.?])$/, ".");
  const sentence = message[0].toUpperCase() + message.slice(1);
  return error instanceof WrongFile
    ? verdict("unsure", "Nothing was checked", sentence)
    : verdict("bad", "NOT verified", sentence);
}

let changes = 0;

function clear() {
  changes += 1;
  fill(part("found"));
}

/** @param {() => Promise<HTMLElement>} judge */
async function show(judge) {
  clear();
  const asked = changes;
  const found = await judge().catch(failure);
  if (asked !== changes) return; // an input changed while the files were being read
  fill(part("found"), found).scrollIntoView({ block: "nearest" });
}

document.addEventListener("input", clear);
part("check").addEventListener("click", () => show(dealVerdict));
part("check-evening").addEventListener("click", () => show(eveningVerdict));
