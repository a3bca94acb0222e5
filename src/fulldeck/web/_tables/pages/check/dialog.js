// The plain account behind the mark, and the list of the evening's hands.

import { button, make } from "../elements.js";
import { followTable, showDialog } from "../lib/dialog.js";
import { isOnItsTerms } from "../terms.js";
import { downloadButton } from "./download.js";
import { fingerprintOf } from "./fingerprint.js";
import {
  headline,
  MARKS,
  NOT_PROVED,
  nameOfSource,
  reservations,
  termsInWords,
  whoShuffled,
} from "./words.js";

/** @import { Hand } from "../hand.js" */
/** @import { State } from "../types.js" */
/** @import { Witness } from "./witness.js" */

/** @param {string[]} lines */
const bullets = (lines) => make("ul", {}, ...lines.map((line) => make("li", {}, line)));

/** @param {Hand} hand */
const fingerprint = (hand) =>
  make(
    "figure",
    { class: "check-fingerprint" },
    make("p", {}, fingerprintOf(hand).join(" ")),
    make("figcaption", {}, "Read these aloud. Everyone at the table should have the same words."),
  );

/** @param {Witness} witness @param {Hand} hand */
function proofOf(witness, hand) {
  const salts = witness.memory.saltsIn(hand);
  /** @param {string} label @param {string} value */
  const row = (label, value) => make("p", {}, `${label} `, make("code", {}, value));
  return hand.shuffles.flatMap(({ hash, pledges }, place) => [
    make("h3", {}, place ? `Reshuffle ${place}` : "The deal"),
    row("Commitment", hash),
    ...Object.entries(pledges).map(([source, pledge]) =>
      row(`${nameOfSource(hand, source)}'s pledge`, pledge),
    ),
    salts[place] && row("Your salt", salts[place].salt),
  ]);
}

/** @param {Witness} witness @param {State} state */
function account(witness, { hand, game, people }) {
  const terms = bullets(termsInWords(game.terms));
  const isOwn = isOnItsTerms(game);
  const doubters = people.filter(({ distrusts }) => distrusts);
  return make(
    "div",
    { class: "check-account" },
    make("p", { class: "check-headline" }, headline(witness)),
    ...[
      ...doubters.map(({ name }) => `${name}'s page has stopped trusting the deal.`),
      ...reservations(witness),
    ].map((line) => line && make("p", { class: "check-gap" }, line)),
    hand && fingerprint(hand),
    hand && make("p", {}, whoShuffled(hand)),
    isOwn && make("h3", {}, "This game is not built in. The server gave it these terms"),
    isOwn && terms,
    make("h3", {}, "What is not proved"),
    bullets(NOT_PROVED),
    make(
      "details",
      {},
      make("summary", {}, "Details"),
      make(
        "p",
        {},
        "Each browser picks a random number, its salt, and pledges it without showing it. The server then commits to a sealed pack. Only then are the salts shown, and together they shuffle the pack.",
      ),
      !isOwn && terms,
      ...(hand ? proofOf(witness, hand) : []),
    ),
  );
}

/** @param {Witness} witness */
export function showAccount(witness) {
  const choices = make(
    "div",
    { class: "choices" },
    button("All hands", () => showHands(witness)),
    downloadButton(witness, "Download the evening"),
  );
  showDialog("Are the cards fair?", (state) =>
    witness.alarm ? null : [account(witness, state), choices],
  );
}

/** @param {Witness} witness @param {Hand} hand */
function handRow(witness, hand) {
  const gaps = witness.gapsIn(hand);
  if (hand.end === "stopped" && hand.terms.opens) gaps.push("It was stopped before its end.");
  const isAfterDrop = witness.memory.get("unfinished")?.some((each) => each.hand === hand.number);
  if (isAfterDrop && !gaps.length) gaps.push("A shuffle for it led to no finished hand.");
  const isFaulty = witness.alarm && hand.number >= witness.alarm.hand;
  const best = !isFaulty && isOnItsTerms(hand.game) ? "own game" : "checked";
  const verdict = isFaulty ? "mismatch" : gaps.length ? "partly" : best;
  const { sign, label } = MARKS[verdict];
  return make(
    "li",
    { "data-verdict": verdict },
    make("strong", {}, `Hand ${hand.number}, ${hand.game.name.replaceAll("-", " ")}`),
    make("span", {}, `${sign} ${label}`),
    !isFaulty && make("small", {}, [fingerprintOf(hand).join(" "), ...gaps].join(" \u00b7 ")),
  );
}

/** @param {Witness} witness */
export async function showHands(witness) {
  /** @type {HTMLElement[]} */
  let nodes = [make("p", {}, "Checking each hand\u2026")];
  showDialog("All hands", () => nodes);
  try {
    const { hands, most } = await witness.finishedHands();
    const kept = `The table keeps its last ${most.toLocaleString("en")} finished hands.`;
    nodes = [
      make("p", {}, hands.length ? kept : "No hand has finished yet."),
      make("div", { class: "choices" }, downloadButton(witness, "Download the evening")),
      make("ol", { class: "check-hands" }, ...hands.map((h) => handRow(witness, h)).reverse()),
    ];
  } catch {
    nodes = [make("p", {}, "The server did not give the hands. Try again in a moment.")];
  }
  if (witness.state) followTable(witness.state);
}
