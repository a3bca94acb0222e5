// The Players dialog: who is here, what you can do with your seat, and the host's powers.

import { button, make } from "../elements.js";
import { choices, closeDialog, confirmed, showDialog } from "../lib/dialog.js";
import { remember } from "../lib/memory.js";
import {
  attempt,
  besideBotTag,
  isSoon,
  nameOf,
  personWith,
  requestButton,
  standInLabel,
  tag,
  tagsOf,
} from "../lib/people.js";
import { showInvitation, showSeatLink } from "./invitation.js";
import { absenceSetting, botSettings, clockSetting, showGameSettings } from "./settings.js";

/** @import { ToSeatLink } from "./invitation.js" */
/** @import { Person, Send, State } from "../types.js" */

/** @param {Send} send @param {ToSeatLink} toSeatLink */
export function showPlayers(send, toSeatLink) {
  showDialog("Players", (state) => {
    const you = personWith(state, state.you);
    if (!you) return null;
    return [
      make("ul", { class: "people" }, ...rows(state, send)),
      botSettings(state, send),
      make("h3", {}, "Your seat"),
      choices(
        ...seatButtons(state, you, send),
        button("Change my name", () => showRenaming(you, send)),
        button("Move to another device", () => showSeatLink(toSeatLink)),
        button("Leave", () => leave(send)),
      ),
      make("h3", {}, "The table"),
      choices(
        button("Invite friends", () => showInvitation(toSeatLink)),
        ...(you.id === state.host ? hostButtons(state, send) : []),
      ),
      !state.game.is_casual && clockSetting(state, send),
      !state.game.is_casual && absenceSetting(state, send),
      make("a", { href: "/" }, "Go to the front page, and keep my seat"),
    ];
  });
}

/** In the order of the seats, and then those with none. @param {State} state @param {Send} send */
function rows(state, send) {
  const seated = state.seats.flatMap(({ name, person, is_empty }) => {
    const sitter = personWith(state, person);
    if (sitter) return [personRow(state, sitter, send)];
    return state.game.is_casual || is_empty
      ? []
      : [make("li", {}, who(besideBotTag(name), tag("bot")))];
  });
  const others = state.people.filter(({ id }) => !state.seats.some(({ person }) => person === id));
  return [...seated, ...others.map((person) => personRow(state, person, send))];
}

/** @param {string} name @param {Node[]} tags */
const who = (name, ...tags) => make("p", { class: "person-line" }, make("bdi", {}, name), ...tags);

/** @param {State} state @param {Person} person @param {Send} send */
function personRow(state, person, send) {
  const { id, name } = person;
  const tags = [...tagsOf(state, person), ...standingOf(state, person).map(tag)];
  /** @param {string} label */
  const about = (label) => ({ "data-key": `${label} ${id}`, "aria-label": `${label}: ${name}` });
  const canStandIn = state.is_started && person.seat !== null && !person.has_stand_in;
  const standIn = standInLabel(state);
  return make(
    "li",
    { "data-key": id },
    who(name, ...tags),
    state.you === state.host &&
      id !== state.you &&
      choices(
        canStandIn && requestButton(standIn, send, { act: "stand in", person: id }, about(standIn)),
        person.seat === null
          ? requestButton("Let play", send, { act: "sit", person: id }, about("Let play"))
          : button("Make watch", () => bench(person, send), about("Make watch")),
        requestButton("Make host", send, { act: "make host", person: id }, about("Make host")),
        button("Remove", () => remove(person, send), about("Remove")),
      ),
    state.can_take_over &&
      id === state.host &&
      choices(requestButton("Take over as host", send, { act: "take over" })),
  );
}

/** @param {State} state @param {Person} person */
function standingOf({ game }, { seat, wants_seat, has_stand_in, distrusts }) {
  const standing = distrusts ? ["distrusts the deal"] : [];
  if (seat === null) return [wants_seat ? "waiting for a seat" : "watching", ...standing];
  if (has_stand_in) return [game.is_casual ? "sitting out" : "bot playing", ...standing];
  return standing;
}

/** @param {State} state @param {Person} you @param {Send} send */
function seatButtons(state, { seat, wants_seat, has_stand_in, prospect }, send) {
  const { is_started } = state;
  const label = isSoon(prospect) ? "Take a seat" : "Wait for a seat";
  const isPlaying = is_started && seat !== null;
  const watch = button("Just watch", () => standUp(isPlaying, send), { "data-key": "seat" });
  const sit = requestButton(label, send, { act: "sit" }, { "data-key": "seat" });
  if (seat === null) return [wants_seat ? watch : sit];
  const key = { "data-key": "break" };
  if (has_stand_in) return [requestButton("I'm back", send, { act: "back" }, key), watch];
  return [is_started && requestButton("Sit out", send, { act: "sit out" }, key), watch];
}

/** @param {State} state @param {Send} send */
function hostButtons(state, send) {
  return [
    button("Change game", () => showGameSettings(state, send)),
    handInPlay(state) !== null && button("Deal again", () => dealAgain(state, send)),
  ];
}

/** @param {boolean} isPlaying @param {Send} send */
async function standUp(isPlaying, send) {
  const question = "Give up your seat? You can have it back, unless someone else takes it.";
  if (!isPlaying || (await confirmed(question, "Just watch"))) attempt(send, { act: "watch" });
}

/** @param {Person} person @param {Send} send */
async function bench(person, send) {
  const question = `Take ${nameOf(person)}'s seat? Anyone who is waiting will get it.`;
  if (await confirmed(question, "Make watch")) attempt(send, { act: "watch", person: person.id });
}

/** @param {Person} you @param {Send} send */
function showRenaming({ name }, send) {
  const field = make("input", {
    value: name,
    maxlength: 80,
    dir: "auto",
    "aria-label": "Your name",
  });
  const form = make("form", { class: "row" }, field, make("button", { class: "main" }, "Save"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await attempt(send, { act: "rename", name: field.value }))) return;
    remember("name", field.value.trim());
    closeDialog();
  });
  showDialog("Change my name", () => [form]);
  field.select();
}

/** @param {Person} person @param {Send} send */
async function remove(person, send) {
  const question = `Remove ${nameOf(person)} from the table? They will need the host's leave to come back.`;
  if (await confirmed(question, "Remove", (now) => Boolean(personWith(now, person.id)))) {
    attempt(send, { act: "remove", person: person.id });
  }
}

/** @param {State} state @param {Send} send */
async function dealAgain(state, send) {
  const question = "Throw in this hand, and deal a new one? Everyone will be told that you did.";
  const hand = handInPlay(state);
  if (hand && (await confirmed(question, "Deal again", (now) => handInPlay(now) === hand))) {
    attempt(send, { act: "deal again", hand });
  }
}

/** Its number, from its shuffle to its end. @param {State} state */
const handInPlay = ({ shuffle, hand }) =>
  shuffle?.hand ?? (hand?.end === null ? hand.number : null);

/** @param {Send} send */
async function leave(send) {
  if (await confirmed("Leave this table, and give up your place at it?", "Leave")) {
    attempt(send, { act: "leave" });
  }
}
