// The buttons for this seat's moves, and the controls for an amount.

import { button, classes, make } from "../elements.js";
import { SUIT_SIGNS } from "../lib/pictures.js";

/** @import { Scene } from "../play/scene.js" */
/** @import { Turn } from "./turn.js" */
/** @import { Button } from "../types.js" */

/** So many buttons with one word are gathered under it, as in "Bid 0 1 2 3". */
const FEWEST_GATHERED = 3;

/** A move that takes cards waits for them, unless it is the only one. @param {Scene} scene */
function buttonsOnShow({ view, turn, state }) {
  if (turn.chosen.length && state.game.is_casual) {
    return view.buttons.filter((move) => move.cards && turn.fits(move));
  }
  const waitsForCards = (/** @type {Button} */ move) =>
    !state.game.is_casual && ((move.cards?.most ?? 0) > 1 || turn.hasChoiceOfWords);
  return view.buttons.filter((move) => turn.fits(move) || waitsForCards(move));
}

/** @param {Turn} turn @param {Button} move @param {string} label @param {boolean} isMain */
function moveButton(turn, move, label, isMain) {
  const amount = move.amounts ? ` ${turn.amountFor(move) ?? "…"}` : "";
  const sign = Object.hasOwn(SUIT_SIGNS, label) ? SUIT_SIGNS[label] : null;
  const signed = label.replace(
    /\b(hearts|clubs|diamonds|spades)\b/i,
    (suit) => `${SUIT_SIGNS[suit.toLowerCase()]} ${suit}`,
  );
  const element = button(sign ?? signed + amount, () => turn.choose(move), {
    class: classes({ move: true, main: isMain, hinted: isSame(move, turn.hinted) }),
    "data-key": `${move.word} ${move.ending} ${move.target} ${!move.cards}`,
    "aria-label": move.label + amount,
  });
  if (sign) element.append(make("span", { class: "suit-name" }, ` ${label}`));
  element.disabled = !turn.fits(move) && (move.cards?.most !== 1 || turn.chosen.length > 0);
  return element;
}

/** @param {Button} move @param {Button | null} other */
const isSame = (move, other) => move.word === other?.word && move.ending === other.ending;

/** The words that every label starts with. @param {Button[]} buttons */
function sharedStart(buttons) {
  const labels = buttons.map((move) => move.label.split(" "));
  const differs = labels[0].findIndex((word, at) =>
    labels.some((label) => label[at] !== word || at === label.length - 1),
  );
  return labels[0].slice(0, differs).join(" ");
}

/** Choices that end alike share a row, as in "Call alone ♥ ♣ ♦". @param {Turn} turn @param {Button[]} same */
function gathered(turn, same, hasCaption = true) {
  const start = sharedStart(same);
  const split = same.map((move) => {
    const [first, ...rest] = move.label.slice(start.length).trim().split(" ");
    return { move, first, rest: rest.join(" ") };
  });
  const endings = [...new Set(split.map(({ rest }) => rest))];
  const areRows = endings.length > 1 && split.length >= 2 * endings.length;
  return (areRows ? endings : [null]).map((ending) => {
    const buttons = split
      .filter(({ rest }) => !areRows || rest === ending)
      .map(({ move, first, rest }) =>
        moveButton(turn, move, areRows ? first : `${first} ${rest}`.trim(), false),
      );
    const words = `${start} ${ending ?? ""}`.trim();
    const caption = hasCaption && words && make("span", { class: "caption" }, words);
    const marks = {
      class: classes({ gathered: true, "own-row": areRows }),
      "data-key": `${same[0].word} ${ending}`,
    };
    return make("div", marks, caption, ...buttons);
  });
}

/** @param {Button} move */
const hasSeatAndChoice = ({ other, ending }) => other !== null && ending.includes(" ");

/** Every seat with every choice would be too many buttons. @param {Scene} scene @param {Button[]} same */
function seatThenChoice({ turn, hand }, same) {
  const seats = [...new Set(same.flatMap(({ other }) => other ?? []))];
  const chosen = seats.find((seat) => seat === turn.other) ?? seats[0];
  const toggles = seats.map((seat) =>
    button(hand.names[seat], () => turn.name(seat), { "aria-pressed": seat === chosen }),
  );
  const caption = make("span", { class: "caption" }, same[0].word);
  const choices = same.filter(({ other }) => other === chosen);
  return [
    make("div", { class: "shortcuts seats" }, caption, ...toggles),
    ...gathered(turn, choices, false),
  ];
}

/** @param {Turn} turn @param {NonNullable<Button["amounts"]>} amounts @param {Button} move */
function amountControls(turn, { least, most, step, shortcuts }, move) {
  /** @param {string} amount */
  const set = (amount) => {
    turn.amount = amount;
    turn.say("");
  };
  const amount = turn.amountFor(move);
  const handlers = {
    /** @param {{target: HTMLInputElement}} event */
    oninput: ({ target }) => set(target.value),
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.key !== "Enter" || turn.isBusy(event.timeStamp)) return;
      event.preventDefault();
      turn.press(move);
    },
  };
  const range = { type: "range", min: least, max: most, step, value: amount ?? least };
  const slider = make("input", { class: "slider", "aria-label": "Amount", ...range, ...handlers });
  const typed = make("input", {
    class: "typed",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": `Type an amount from ${least} to ${most}`,
    "aria-invalid": amount === null,
    value: turn.amount ?? least,
    onclick: ({ target }) => target.select(),
    ...handlers,
  });
  const quick = shortcuts.map((each) =>
    button(each.label, () => set(`${each.amount}`), { "aria-pressed": each.amount === amount }),
  );
  const row = make("div", { class: "shortcuts" }, ...quick);
  return make("div", { class: "amounts" }, row, slider, typed);
}

/** What the table is waiting for, in a few words. @param {Scene} scene */
function prompt({ state, hand, view, turn, isOver }) {
  if (state.shuffle) return "Shuffling…";
  if (isOver) return hand.story.at(-1); // which says why the hand has not ended
  if (state.game.is_casual) return hand.seat === null ? "You are watching" : "";
  if (!view.buttons.length) {
    const names = view.waiting.map((seat) => hand.names[seat]).join(", ");
    const waiting = names && `Waiting for ${names}`;
    return hand.seat === null ? `You are watching. ${waiting}` : waiting;
  }
  const taking = view.buttons.flatMap(({ cards, word }) => (cards ? [{ ...cards, word }] : []));
  const { source, word } = view.buttons[0];
  const owner = source === null ? null : hand.piles[source].owner;
  if (owner !== null && owner !== hand.seat) return `Your turn: ${word} for ${hand.names[owner]}`;
  if (!taking.length) return "Your turn";
  const words = [...new Set(taking.map(({ word }) => word))].join(" or ");
  const { fewest, most } = taking[0];
  if (most === 1 && turn.chosen.length) return "Your turn";
  if (most === 1 && !turn.hasChoiceOfWords) return `Your turn: ${words} a card`;
  if (most === 1) return `Choose a card, then ${words}`;
  return `Your turn: choose ${fewest === most ? most : `up to ${most}`} cards to ${words}`;
}

/** For a seat that is still in the hand, while others think. @param {Scene} scene */
function inAdvance({ state, hand, view, turn, isOver }) {
  const isIn = view.groups.flat().length > 0 && !view.seat_facts[hand.seat ?? -1]?.Status;
  if (!state.game.in_advance || !isIn || isOver || view.buttons.length || !view.waiting.length)
    return null;
  const marks = { class: "in-advance", "aria-pressed": turn.isPassing };
  return button(state.game.in_advance, () => turn.togglePassing(), marks);
}

/** @param {Scene} scene */
export function moveButtons(scene) {
  const { turn, state, view } = scene;
  const shown = buttonsOnShow(scene);
  const able = shown.filter((move) =>
    turn.chosen.length ? move.cards && turn.fits(move) : !move.is_passive,
  );
  const main = able.at(turn.hasChoiceOfWords && !state.game.is_casual ? -1 : 0);
  const parts = [...new Set(shown.map((move) => move.word))].flatMap(
    /** @returns {HTMLElement[]} */ (word) => {
      const same = shown.filter((move) => move.word === word);
      if (same.length < FEWEST_GATHERED) {
        return same.map((move) => moveButton(turn, move, move.label, move === main));
      }
      return hasSeatAndChoice(same[0]) ? seatThenChoice(scene, same) : gathered(turn, same);
    },
  );
  const betting = shown.find(({ amounts }) => amounts && amounts.least < amounts.most);
  const isCrowded =
    betting || shown.some(hasSeatAndChoice) || (shown.length > 4 && shown[0].source === null);
  const words = !isCrowded && prompt(scene);
  const look = classes({ moves: true, many: state.game.is_casual, yours: view.buttons.length });
  return make(
    "section",
    { class: look, "aria-label": "Your moves", tabindex: "-1" },
    words && make("p", { class: "prompt" }, words),
    betting?.amounts && amountControls(turn, betting.amounts, betting),
    parts.length > 0 && make("div", { class: "move-row" }, ...parts),
    inAdvance(scene),
  );
}
