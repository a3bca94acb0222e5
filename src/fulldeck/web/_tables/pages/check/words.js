// How the check is put to a player.

import { describePack } from "../cards.js";
import { counted } from "./record.js";

/** @import { GameTerms, Hand } from "../hand.js" */
/** @import { Witness } from "./witness.js" */

/** @type {Record<Witness["verdict"], {sign: string, label: string}>} */
export const MARKS = {
  checked: { sign: "\u2713", label: "Cards checked" },
  "own game": { sign: "\u2248", label: "Checked, on its terms" },
  partly: { sign: "?", label: "Partly checked" },
  dropped: { sign: "?", label: "Shuffle dropped" },
  "went back": { sign: "?", label: "Table went back" },
  mismatch: { sign: "!", label: "Mismatch" },
  "no hand": { sign: "\u2026", label: "Not dealt yet" },
};

export const NOT_PROVED = [
  "The server sees every card. Its bots could too, and it could tell another player.",
  "This page comes from that server, which could have changed it.",
  "The page does not check the rules or the scores. The command \u201cfulldeck verify\u201d does, given the evening's file.",
];

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {Witness} witness */
export function headline({ verdict }) {
  if (verdict === "checked") {
    return "Your browser helped shuffle these cards, and has checked that nobody chose them.";
  }
  if (verdict === "own game") {
    return "Your browser helped shuffle these cards, and they have moved only as the terms below allow.";
  }
  if (verdict === "no hand") return "Your browser will help shuffle the cards, and check them.";
  if (verdict === "went back") return "The table went back to an earlier point.";
  return verdict === "dropped"
    ? "The server could have shuffled again until it liked the cards."
    : "Your browser has found nothing wrong, but could check only part of this hand.";
}

/** @param {Witness} witness */
export function reservations(witness) {
  const { hand } = witness.state ?? {};
  const { dropped, stopped } = witness.unfinished();
  return [
    witness.memory.rewinds > 0 &&
      "A table goes back when its server is restored from a backup. It could also hide a second try at a deal, so ask the host what happened.",
    dropped > 0 &&
      `The server started ${counted(dropped, "shuffle")} that this browser never saw lead to a finished hand. That can happen now and then, when a player drops out during a shuffle.`,
    stopped > 0 && `Your browser helped with ${counted(stopped, "shuffle")} for a stopped hand.`,
    ...(hand ? witness.gapsIn(hand) : []),
  ];
}

/** @param {Hand} hand @param {string} source */
export const nameOfSource = (hand, source) =>
  hand.names.find((_, seat) => source === `seat ${seat + 1}`) ?? source;

/** @param {Hand} hand */
export function whoShuffled(hand) {
  const names = hand.shuffles[0].sources.map((source) => nameOfSource(hand, source));
  const later = hand.terms.opens
    ? "Other players' cards are checked when the hand ends."
    : "Cards that others show are checked when the hand ends, and the rest stay sealed.";
  return `Shuffled by ${listed(names)}. ${hand.end ? "" : later}`;
}

/** @param {GameTerms} terms */
export function termsInWords({ pack, rounds, shared, routes, opens }) {
  const ways = routes && [...new Set(routes.map(({ source, target }) => `${source} to ${target}`))];
  const then = shared.length ? ` Then one goes to each of: ${shared.join(", ")}.` : "";
  return [
    `The pack is ${describePack(pack)}.`,
    `Each player is dealt ${counted(rounds, "card")}, one at a time from the dealer's left.${then}`,
    "Any other card comes from the top of the stock.",
    ways
      ? `Cards may move only from ${listed(ways)}.`
      : "Cards may move between any piles, so the page cannot tell a fair move from a trick.",
    opens ? "Every card is opened when a hand ends." : "Cards that nobody shows stay sealed.",
  ];
}
