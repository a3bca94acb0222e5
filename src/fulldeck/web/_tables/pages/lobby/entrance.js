// The page for someone who is not at the table: a form to join, or why they cannot.

import { fill, input, messageOf, part } from "../elements.js";
import { recall, remember } from "../lib/memory.js";
import { hasFreeSeat, nameOf } from "../lib/people.js";

/** @import { Send, State } from "../types.js" */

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

/** @param {State} state @param {boolean} hasLeft Or was removed, while this page was open. */
export function showJoinForm(state, hasLeft) {
  const canSit = hasFreeSeat(state);
  const sentences = [
    hasLeft && "You are no longer at this table.",
    state.people.length > 0 && `At the table: ${state.people.map(nameOf).join(", ")}.`,
    !canSit && "Every seat is taken, but you can watch.",
    canSit && state.is_started && "You will be dealt in at the next hand.",
  ];
  showEntrance(state.game.title, sentences.filter(Boolean).join(" "));
  part("join").hidden = false;
  part("sit").textContent = canSit ? "Sit down" : "Wait for a seat";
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
