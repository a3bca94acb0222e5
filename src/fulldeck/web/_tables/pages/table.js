// The table's page: each view from the server is checked, and then drawn.

import { proofMark } from "./account.js";
import { STANDARD } from "./cards.js";
import { connect } from "./connection.js";
import { showHistory, showPlayers } from "./dialogs.js";
import { button, fill, input, part } from "./elements.js";
import { drawFelt } from "./felt.js";
import { drawHand } from "./hand.js";
import { tokenFor } from "./memory.js";
import { addressOf, startDrawing } from "./pictures.js";
import { Watchman } from "./watchman.js";

/** @import { Send, View } from "./types.js" */

const table = location.pathname.split("/")[2];
let shuffles = 0;
let abandoned = Number.POSITIVE_INFINITY;
let noticeTimer = 0;
let drawing = Promise.resolve();

/** @type {Send} */
const send = (act, details) => post({ act, shuffle: shuffles, ...details });
const watchman = new Watchman(table, send);
const post = connect(table, tokenFor(table), {
  view: enqueue,
  refused: flash,
  status: notify,
  gone,
});

/** @param {string} text */
function notify(text) {
  clearTimeout(noticeTimer);
  part("notice").textContent = text;
}

/** @param {string} text */
function flash(text) {
  notify(text);
  noticeTimer = setTimeout(() => notify(""), 5000);
}

/** @param {string} heading @param {string} text */
function showEntrance(heading, text) {
  [part("entrance").hidden, part("room").hidden] = [false, true];
  [part("welcome").textContent, part("company").textContent] = [heading, text];
}

function gone() {
  showEntrance("This table is gone", "Check the link. A table closes after 14 idle days.");
  part("form").hidden = true;
}

/** Views are checked one at a time, in order. @param {View} view */
function enqueue(view) {
  drawing = drawing.then(() => draw(view)).catch(reportError);
}

/** @param {View} view */
async function draw(view) {
  document.title = `${view.title} \u00b7 fulldeck`;
  const you = view.seats.find((seat) => seat.id === view.you);
  if (!you) {
    return showEntrance(
      view.title,
      `At the table: ${view.seats.map((seat) => seat.name).join(", ")}`,
    );
  }
  shuffles = view.shuffles;
  await watchman.watch(view, you);
  if (view.abandoned > abandoned) flash("A deal was abandoned. The history says why.");
  abandoned = view.abandoned;

  const focused = document.activeElement?.getAttribute("data-key");
  [part("entrance").hidden, part("room").hidden] = [true, false];
  part("title").textContent = view.title;
  const alarm =
    watchman.fault &&
    `Do not trust this deal: ${watchman.fault}. This page joins no more shuffles.`;
  for (const [id, text] of [
    ["alarm", alarm],
    ["latest", view.history.at(-1) ?? ""],
  ]) {
    if (part(id).textContent !== text) part(id).textContent = text; // or it is read out again
  }
  fill(
    part("menu"),
    proofMark(view, you, watchman),
    button("History", () => showHistory(view), { class: "quiet" }),
    button("Players", () => showPlayers(view, you, send), { class: "quiet" }),
  );
  startDrawing();
  drawHand(view, you, send);
  drawFelt(view, you, send);
  // Everything was drawn anew, so the keyboard needs its place back.
  if (focused && document.activeElement === document.body) {
    const buttons = [...part("room").querySelectorAll("button")];
    const same = buttons.find((each) => each.dataset.key === focused);
    (same ?? part("hand").querySelector("button"))?.focus({ preventScroll: true });
  }
}

part("form").addEventListener("submit", (event) => {
  event.preventDefault();
  send("join", { name: input("name").value });
});

// All at once, so that a card never waits for its picture.
for (const code of [...STANDARD, "Xr", "Xb"]) new Image().src = addressOf(code);
