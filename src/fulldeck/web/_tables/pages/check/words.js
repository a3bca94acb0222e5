// How the check is put to a player.

import { describePack } from "../cards.js";

/** @import { GameTerms, Hand } from "../hand.js" */
/** @import { Verdict } from "./witness.js" */

/** The last two are no marks yet. @type {Record<Verdict, {sign: string, label: string, headline: string}>} */
export const MARKS = {
  checked: {
    sign: "\u2713",
    label: "Checked",
    headline: "Your browser helped shuffle these cards, and has checked that nobody chose them.",
  },
  partly: {
    sign: "?",
    label: "Not fully checked",
    headline: "Your browser has found nothing wrong, but could not check everything.",
  },
  wrong: { sign: "!", label: "Wrong", headline: "Do not trust this deal" },
  "so far": {
    sign: "\u2026",
    label: "Checked so far",
    headline: "All is well so far. The hand gets its tick at the end, when its cards are opened.",
  },
  "no hand": {
    sign: "\u2026",
    label: "Not dealt yet",
    headline: "Your browser will help shuffle the cards, and check them.",
  },
};

/** Why a shuffle or a hand was given up, after a name. */
export const CAUSES = {
  silent: "did not answer in time",
  leave: "left",
  watch: "gave up a seat",
  remove: "removed a player",
  "deal again": "dealt again",
  choose: "changed the game",
};

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => (count === 1 ? `one ${thing}` : `${count} ${thing}s`);

export const NOT_PROVED = [
  "The server sees every card. Its bots could too, and it could tell another player.",
  "This page comes from that server, which could have changed it.",
  "The page does not check the rules or the scores. The command \u201cfulldeck verify\u201d does, given the evening's file.",
];

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {Hand} hand @param {string} source */
export const nameOfSource = (hand, source) =>
  hand.names.find((_, seat) => source === `seat ${seat + 1}`) ?? source;

/** @param {Hand} hand */
export function whoShuffled(hand) {
  const names = hand.shuffles[0].sources.map((source) => nameOfSource(hand, source));
  return `Shuffled by ${listed(names)}.`;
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
