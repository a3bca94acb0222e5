// The front page, which makes a table.

import { fill, input, make, messageOf, part } from "./elements.js";
import { randomHex, tokenFor } from "./memory.js";
import { fetchChoices, reachAdvice } from "./reach.js";

const { games, presets, packs, is_local } = await fetchChoices();

/** @param {string} name */
const titleOf = (name) =>
  name[0].toUpperCase() +
  name
    .slice(1)
    .replace("oldem", "old'em")
    .replace(/-(hi-lo|trips|deck)/g, " $1");

/** @param {string} name */
const option = (name) => make("option", { value: name }, titleOf(name));

function chosenSetup() {
  const name = input("game").value;
  if (games.includes(name)) return { title: titleOf(name), game: name };
  if (name in presets) return { title: titleOf(name), ...presets[name] };
  const [cards, decks, jokers] = ["cards", "decks", "jokers"].map((id) => input(id).valueAsNumber);
  return { pack: input("pack").value, cards, decks, jokers };
}

fill(
  part("game"),
  make("optgroup", { label: "Poker" }, ...games.map(option)),
  make("optgroup", { label: "Other games" }, ...[...Object.keys(presets), "any pack"].map(option)),
);
fill(part("pack"), ...packs.map(option));
input("game").value = "holdem";
part("reach").textContent = reachAdvice(is_local);

part("game").addEventListener("change", () => {
  part("own").hidden = input("game").value !== "any pack";
});

part("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const token = randomHex(32);
  try {
    const response = await fetch("/tables", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ token, name: input("name").value, setup: chosenSetup() }),
    });
    const { id, error } = await response.json();
    if (error) throw new Error(error);
    tokenFor(id, token);
    location.assign(`/t/${id}`);
  } catch (error) {
    part("problem").textContent = messageOf(error);
  }
});
