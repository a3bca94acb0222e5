// The table's page: each change from the server is checked, and then drawn.

import { DealChecker } from "./check/deal-checker.js";
import { button, fill, part } from "./elements.js";
import { Connection } from "./lib/connection.js";
import { closeDialog, followTable } from "./lib/dialog.js";
import { personWith } from "./lib/people.js";
import { fetchJson } from "./lib/requests.js";
import { muteButton } from "./lib/sound.js";
import { findToken } from "./lobby/arrival.js";
import { drawBanner } from "./lobby/banner.js";
import { Chat } from "./lobby/chat.js";
import { listenForJoining, showDoor, showEntrance, showScreen } from "./lobby/entrance.js";
import { showInvitation } from "./lobby/invitation.js";
import { Lobby } from "./lobby/lobby.js";
import { showPlayers } from "./lobby/players.js";
import { showRules } from "./lobby/rules-dialog.js";
import { seatLink } from "./lobby/seat-link.js";
import { forgetVisit, rememberVisit } from "./lobby/visits.js";
import { lookBack } from "./play/look-back.js";
import { drawPlay } from "./play/play.js";
import { showScores } from "./scores/scores-dialog.js";
import { drawSolitaire, isSolitaire } from "./solitaire/solitaire.js";

/** @import { Status } from "./lib/connection.js" */
/** @import { Send, State } from "./types.js" */

const table = location.pathname.split("/")[2];
const token = await findToken(table);

/** @type {State | undefined} */
let state;

/** @type {Send} */
async function send(request) {
  connection.requireConnected();
  checker.witness.remember(request);
  return connection.send(request);
}

/** @param {string} link */
const toSeatLink = (link) => seatLink(link, token, checker.exportSeat());

const connection = new Connection(table, token, {
  change: (told, isFirst) => follow(checker.witness.watch(told, isFirst)),
  malformed: (error) => checker.witness.refuse(error),
  status: showStatus,
});
const checker = new DealChecker(table, token, send);
const lobby = new Lobby(send, toSeatLink);
const chat = new Chat(send);

/** @param {State} next */
function follow(next) {
  const previous = state;
  state = next;
  const you = personWith(state, state.you);
  if (!you) {
    closeDialog();
    forgetVisit(table);
    return state.door && showDoor(state, state.door, send);
  }
  if (state.people !== previous?.people || state.game !== previous.game)
    rememberVisit(table, state);
  showScreen(isSolitaire(state) ? "solitaire" : state.is_started ? "play" : "lobby");
  const isForOne = state.game.players === 1 && !state.game.is_casual;
  const isAlone = state.is_started && isForOne && state.people.length === 1;
  document.body.classList.toggle("alone", isAlone);
  fill(part("title"), state.is_started ? state.game.title : "Lobby");
  part("play-menu").hidden = !state.is_started;
  drawBanner(state, you, send);
  chat.watch(state);
  followTable(state);
  if (isSolitaire(state)) return drawSolitaire(state, send);
  if (state.is_started) return drawPlay(state, send);
  document.title = `${state.game.title} \u00b7 fulldeck`;
  lobby.draw(state);
}

/** @param {Status} status */
function showStatus(status) {
  const isReconnecting = status === "reconnecting";
  document.body.classList.toggle("disconnected", isReconnecting);
  part("connection").textContent = isReconnecting ? "Reconnecting\u2026" : "";
  if (status === "connected" && !part("lobby").hidden) lobby.refresh();
  if (status === "connected" || isReconnecting) return;
  closeDialog();
  if (status === "gone") {
    forgetVisit(table);
    showEntrance("There is no table here", "Check the link. A table closes after 14 idle days.");
  } else if (status === "full") {
    showEntrance("This table is full", "This page will let you in when someone goes.");
  } else {
    const takeBack = button("Play here instead", () => connection.open(), { class: "main" });
    showEntrance("Your seat has moved", "It is open on another device.", takeBack);
  }
}

fill(
  part("play-menu"),
  button("Rules", showRules),
  button("Scores", () => showScores(send)),
);
part("menu").before(chat.ticker);
part("menu").prepend(checker.mark);
part("menu").append(
  chat.button,
  button("Invite", () => showInvitation(toSeatLink), { id: "invite" }),
  button("Players", () => showPlayers(send, toSeatLink)),
  muteButton(),
);
lookBack.fetchStep = async (wanted) =>
  checker.witness.lookBack(await fetchJson(`/t/${table}/step`, { token, ...wanted }));
listenForJoining(send);
connection.open();
