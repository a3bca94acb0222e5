// The page for someone who is not at the table: a form to join, or why they cannot.

import { fill, input, make, messageOf, part } from "../elements.js";
import { choices } from "../lib/dialog.js";
import { recall, remember } from "../lib/memory.js";
import { isolated, isSoon, nameOf, promiseOf, requestButton } from "../lib/people.js";

/** @import { Door, Send, State } from "../types.js" */

/** @param {"entrance" | "lobby" | "play" | "solitaire"} shown */
export function showScreen(shown) {
  for (const id of ["entrance", "lobby", "play", "solitaire"]) part(id).hidden = id !== shown;
  for (const id of ["top", "banner"]) part(id).hidden = shown === "entrance";
}

/** @param {string} heading @param {string} text @param {Node} [wayOn] */
export function showEntrance(heading, text, wayOn) {
  showScreen("entrance");
  document.title = `${heading} \u00b7 fulldeck`;
  fill(part("welcome"), heading);
  fill(part("explanation"), text);
  fill(part("way-on"), wayOn);
  part("join").hidden = true;
}

/** @param {State} state @param {Door} door @param {Send} send */
export function showDoor({ game, people }, door, send) {
  const { prospect, knock, removed_by, missed } = door;
  const refusal = knock?.is_refused ? "The host said no. " : "";
  if (knock && !knock.is_refused) {
    const proof = removed_by ? "" : ` Tell them that your screen shows ${knock.code}.`;
    return showEntrance("Waiting for the host", `The host has been asked to let you in.${proof}`);
  }
  if (removed_by) {
    const ask = requestButton("Ask to come back", send, { act: "knock" }, { class: "main" });
    const text = `${refusal}${isolated(removed_by)} removed you from this table.`;
    return showEntrance(game.title, text, ask);
  }
  const sentences = [
    door.has_left && "You have left this table.",
    people.length > 0 && `At the table: ${people.map(nameOf).join(", ")}.`,
    promiseOf(prospect),
  ];
  const claims = missed.map((each) =>
    requestButton(`I am ${nameOf(each)}`, send, { act: "knock", person: each.id }),
  );
  const question = make("p", {}, "Were you here on another browser?");
  const wayBack = claims.length ? make("div", {}, question, choices(...claims)) : undefined;
  showEntrance(game.title, refusal + sentences.filter(Boolean).join(" "), wayBack);
  part("join").hidden = false;
  part("sit").textContent = isSoon(prospect) ? "Sit down" : "Wait for a seat";
}

/** @param {Send} send */
export function listenForJoining(send) {
  input("name").value = recall("name") ?? "";
  part("join").addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = input("name").value.trim();
    fill(part("problem"));
    try {
      if (!name) throw new Error("Type your name, so that the others know who you are.");
      await send({ act: "join", name, watch: event.submitter === part("watch") });
      remember("name", name);
    } catch (error) {
      fill(part("problem"), messageOf(error));
    }
  });
}
