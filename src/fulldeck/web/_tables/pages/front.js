// The front page, which makes a table, and lists those that this browser has joined.

import { button, fill, input, make, messageOf, part } from "./elements.js";
import { isMemoryLasting, keepToken, randomHex, recall, remember } from "./lib/memory.js";
import { fetchChoices, fetchJson } from "./lib/requests.js";
import { gamePicker } from "./lobby/game-picker.js";
import { seatLink } from "./lobby/seat-link.js";
import { visits } from "./lobby/visits.js";

/** @import { NewTable, Setup } from "./types.js" */

const DEFAULT_NAME = "Guest";

let isMaking = false;
let wantsFriends = false;

async function offerGames() {
  fill(part("problem"));
  try {
    const { games } = await fetchChoices();
    const alone = games.filter(({ most }) => most === 1);
    fill(part("alone"), ...alone.map(({ name, title }) => button(title, () => playAlone(name))));
    const picker = gamePicker(games, recall("setup"), (game) => {
      part("bots").hidden = game.is_casual;
      part("bots").textContent = game.most === 1 ? "Play" : "Play against bots";
      part("friends").hidden = game.most === 1;
      part("friends").classList.toggle("main", game.is_casual);
    });
    fill(part("games"), picker.element);
    part("bots").addEventListener("click", () => tryToMake(picker.read, true));
    part("friends").addEventListener("click", () => tryToMake(picker.read, false));
    input("name").addEventListener("keydown", ({ key, isComposing }) => {
      const start = !part("bots").hidden && !(wantsFriends && !part("friends").hidden);
      if (key === "Enter" && !isComposing) tryToMake(picker.read, start);
    });
    part("ways-in").hidden = false;
  } catch (error) {
    fill(part("problem"), messageOf(error), " ", button("Try again", offerGames));
  }
}

/** Goes on with the last deal of a game for one, if the server still has it. @param {string} game */
async function playAlone(game) {
  const last = recall(`table of ${game}`);
  const found = last && (await fetch(last).catch(() => null));
  if (found?.ok) location.assign(last);
  else tryToMake(() => ({ game }), true);
}

/** @param {() => Setup} readSetup @param {boolean} start */
async function tryToMake(readSetup, start) {
  if (isMaking) return;
  [isMaking, wantsFriends] = [true, !start];
  fill(part("problem"));
  try {
    location.assign(await makeTable(readSetup(), start));
  } catch (error) {
    isMaking = false;
    fill(part("problem"), messageOf(error));
  }
}

/** Gives its address. @param {Setup} setup @param {boolean} start */
async function makeTable(setup, start) {
  const name = input("name").value.trim();
  if (!name && !start) {
    input("name").focus();
    throw new Error("Type your name, so that your friends know who you are.");
  }
  /** @type {NewTable} */
  const table = { token: randomHex(32), name: name || DEFAULT_NAME, setup, start };
  const { id } = await fetchJson("/tables", table);
  keepToken(id, table.token);
  remember("name", name);
  remember("setup", setup);
  remember(`table of ${setup.game}`, `/t/${id}`);
  return isMemoryLasting() ? `/t/${id}` : seatLink(`/t/${id}`, table.token, "");
}

function listTables() {
  const rows = visits().map(({ table, title, others, when }) => {
    const day = new Date(when).toLocaleDateString("en", { month: "short", day: "numeric" });
    const company = make("bdi", {}, others.length ? `with ${others.join(", ")}` : "");
    const words = [make("b", {}, title), company, make("small", {}, day)];
    return make("li", {}, make("a", { href: `/t/${table}` }, ...words));
  });
  fill(part("table-list"), ...rows);
  part("tables").hidden = rows.length === 0;
}

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", () => {
  isMaking = false;
  listTables();
});
input("name").value = recall("name") ?? "";
offerGames();
