// What opens over the table.

import { nameOf } from "./cards.js";
import { button, fill, make, part } from "./elements.js";
import { addressOf } from "./pictures.js";
import { fetchChoices, reachAdvice } from "./reach.js";

/** @import { Seat, Send, View } from "./types.js" */

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));

/** @param {string} title @param {(Node | false | null | undefined | "")[]} content */
export function showDialog(title, ...content) {
  const close = button("Close", () => dialog.close());
  fill(dialog, make("header", {}, make("h2", { id: "heading" }, title), close), ...content);
  dialog.showModal();
}

/** A button that also closes the dialog. @param {string} label @param {() => void} act */
const choice = (label, act) =>
  button(label, () => {
    dialog.close();
    act();
  });

export async function showInvitation() {
  const address = location.origin + location.pathname;
  const link = make("input", { readonly: "", value: address, "aria-label": "The table's link" });
  link.addEventListener("focus", () => link.select());
  const code = make("img", {
    class: "qr",
    src: `${location.pathname}/qr.svg`,
    alt: "The link as a QR code",
  });
  const advice = reachAdvice((await fetchChoices()).is_local);
  showDialog("Invite friends", code, link, advice && make("p", {}, advice));
}

/** @param {Seat[]} seats @param {(seat: Seat) => void} act */
export function askWhom(seats, act) {
  showDialog("Pass face down to", ...seats.map((seat) => choice(seat.name, () => act(seat))));
}

/** @param {string} title @param {string[]} codes */
export function showPile(title, codes) {
  const cards = codes.map((code) =>
    make("img", { class: "card", src: addressOf(code), alt: nameOf(code) }),
  );
  showDialog(title, make("div", { class: "laid-out" }, ...cards));
}

/** @param {View} view */
export function showHistory({ history }) {
  showDialog(
    "History",
    make("ol", { class: "history" }, ...history.map((line) => make("li", {}, line)).reverse()),
  );
}

/** @param {View} view @param {Seat} you @param {Send} send */
export function showPlayers({ seats, host, deal }, you, send) {
  const isHost = you.id === host;
  const rows = seats.map(({ id, name, here }) =>
    make(
      "div",
      { class: "row" },
      make("bdi", {}, id === host ? `${name} (host)` : name),
      isHost && id !== host && choice("Make host", () => send("host", { seat: id })),
      isHost && id !== host && choice("Remove", () => send("remove", { seat: id })),
      id === host && !here && choice("Take over", () => send("host", { seat: you.id })),
    ),
  );
  const isIn = deal && you.hand && !deal.result && !deal.folded.includes(you.hand);
  showDialog(
    "Players",
    ...rows,
    choice("Invite friends", showInvitation),
    isIn ? choice("Fold my hand", () => send("fold")) : null,
    isHost && deal && choice("Deal a new hand", () => send("start")),
  );
}
