// The mark that says the deal is checked, and the plain account behind it.

import { describePack } from "./cards.js";
import { showDialog } from "./dialogs.js";
import { button, make } from "./elements.js";

/** @import { Seat, View } from "./types.js" */
/** @import { Watchman } from "./watchman.js" */

const NOT_PROVED = [
  "The server sees every card, and could tell someone.",
  "Cards that you have not seen stay sealed, so nothing shows that they complete the pack.",
  "The server could abandon a deal that it dislikes, or report a move that nobody made.",
  "This page came from that server. To depend on it less, get the checker from someone you trust, and check the files below with it.",
];

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  return make("a", { href, download: `${name}.json` }, `${name}.json`);
}

/** @param {View} view @param {Seat} you @param {Watchman} watchman */
function showAccount({ deal, abandoned, shuffle }, you, { fault, used, salts }) {
  const proofs = deal?.proofs ?? [];
  const files = proofs.map(({ commitment, receipt }, at) => {
    const suffix = at ? `-${at + 1}` : "";
    return make(
      "p",
      { class: "files" },
      download(`commitment${suffix}`, commitment),
      download(`receipt${suffix}`, JSON.stringify(receipt)),
      used[at] ? make("code", {}, `Your salt, as ${you.name}: ${used[at]}`) : null,
    );
  });
  const undealt = shuffle ? 0 : salts.countUndealt();
  const lines = fault
    ? [`This browser found that ${fault}. Do not trust this deal or this server.`]
    : [
        "Before the shuffle, the server sealed every card. Then each browser added a random salt that it had pledged beforehand, and the salts shuffled the seals.",
        used.includes(null)
          ? "A shuffle in this hand was made without your salt, so it is fair only if one of the other players is honest."
          : "One salt was yours, so nobody could choose the order.",
        "This browser checked each card that you see against its seal, and that it came from the position that the plan and the moves say.",
        proofs.length > 0 && `The pack is ${describePack(JSON.parse(proofs[0].commitment).pack)}.`,
      ];
  showDialog(
    fault ? "The deal does not check" : "How the deal is checked",
    ...lines.map((line) => line && make("p", {}, line)),
    abandoned + undealt > 0 &&
      make(
        "p",
        {},
        `Deals abandoned at this table: ${abandoned}. Salts that you gave for a deal you never saw: ${undealt}.`,
      ),
    make("h3", {}, "What that does not prove"),
    make("ul", {}, ...NOT_PROVED.map((line) => make("li", {}, line))),
    ...files,
    make(
      "p",
      { class: "files" },
      make("a", { href: "/checker.html" }, "checker.html"),
      make("code", {}, "fulldeck verify receipt.json commitment.json"),
    ),
  );
}

/** @param {View} view @param {Seat} you @param {Watchman} watchman */
export function proofMark(view, you, watchman) {
  if (!view.deal && !watchman.fault) return null;
  const [label, kind] = watchman.fault
    ? ["Mismatch", "bad"]
    : watchman.used.includes(null)
      ? ["Partly checked", "partly"]
      : ["\u2713 Deal checked", "good"];
  return button(label, () => showAccount(view, you, watchman), {
    class: `quiet ${kind}`,
    "data-key": "proof",
  });
}
