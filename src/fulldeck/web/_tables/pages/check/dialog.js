// The plain account behind the mark, and the list of the evening's hands.

import { button, make } from "../elements.js";
import { followTable, showDialog } from "../lib/dialog.js";
import { isOnItsTerms } from "../terms.js";
import { downloadButton } from "./download.js";
import { handsOf } from "./evening-file.js";
import { fingerprintOf } from "./fingerprint.js";
import { MARKS, NOT_PROVED, nameOfSource, termsInWords, whoShuffled } from "./words.js";

/** @import { Hand } from "../hand.js" */
/** @import { Account } from "./account.js" */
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

/** @param {Witness} witness @param {State} state @param {HTMLElement} choices */
function account(witness, { hand, game, people }, choices) {
  const terms = bullets(termsInWords(game.terms));
  const isOwn = isOnItsTerms(game);
  const doubters = people.filter(({ distrusts }) => distrusts);
  return make(
    "div",
    { class: "check-account" },
    make("p", { class: "check-headline" }, MARKS[witness.verdict].headline),
    ...[
      ...doubters.map(({ name }) => `${name}'s page has stopped trusting the deal.`),
      ...(witness.pending ? [] : witness.reasons),
    ].map((line) => line && make("p", { class: "check-gap" }, line)),
    ...((hand && witness.account?.notesOn(hand)) ?? []).map((note) => make("p", {}, note)),
    hand && people.length > 1 && fingerprint(hand),
    hand && make("p", {}, whoShuffled(hand)),
    choices,
    isOwn && make("h3", {}, "This game is not built in. The server gave it these terms"),
    isOwn && terms,
    make("h3", {}, "What is not proved"),
    bullets(NOT_PROVED),
    make("h3", {}, "Check it yourself"),
    make(
      "p",
      {},
      "Download the evening, and choose that file in ",
      make("a", { href: "/checker", target: "_blank" }, "the checker"),
      ". To depend less on this server, ",
      make("a", { href: "/checker.html", download: "" }, "save a copy of the checker"),
      " now. It is one file, and works with no connection.",
    ),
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
    witness.alarm ? null : [account(witness, state, choices)],
  );
}

/** @param {Witness} witness @param {Account} account @param {Hand} hand */
function handRow({ alarm }, account, hand) {
  const isWrong =
    alarm && hand.number >= Math.min(alarm.hand, alarm.evidence?.number ?? alarm.hand);
  const gaps = isWrong ? [] : account.gapsIn(hand);
  const verdict = isWrong ? "wrong" : gaps.length ? "partly" : "checked";
  const lines = isWrong
    ? [`Your browser found that ${alarm.cause}.`]
    : [fingerprintOf(hand).join(" "), ...gaps, ...account.notesOn(hand)];
  const { sign, label } = MARKS[verdict];
  return make(
    "li",
    { "data-verdict": verdict },
    make("strong", {}, `Hand ${hand.number}, ${hand.game.name.replaceAll("-", " ")}`),
    make("span", {}, `${sign} ${label}`),
    make("small", {}, lines.join(" \u00b7 ")),
  );
}

/** @param {Witness} witness */
export async function showHands(witness) {
  /** @type {HTMLElement[]} */
  let nodes = [make("p", {}, "Checking each hand\u2026")];
  showDialog("All hands", () => nodes);
  try {
    const [hands, { account }] = [await handsOf(witness), witness];
    const rows = account ? hands.map((hand) => handRow(witness, account, hand)) : [];
    nodes = [make("p", {}, "No hand has finished yet.")];
    if (rows.length) {
      nodes = [
        ...(account?.doubts ?? []).map((doubt) => make("p", { class: "check-gap" }, doubt)),
        make("div", { class: "choices" }, downloadButton(witness, "Download the evening")),
        make("ol", { class: "check-hands" }, ...rows.reverse()),
      ];
    }
  } catch {
    nodes = [make("p", {}, "The server did not give the hands. Try again in a moment.")];
  }
  if (witness.drawn) followTable(witness.drawn);
}
