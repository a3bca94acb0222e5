// The buttons for this seat's moves, and the controls for an amount.

import { make } from "../elements.js";
import { classes, handled } from "../lib/morph.js";
import { SUIT_SIGNS } from "../lib/pictures.js";

/** @import { Scene } from "./scene.js" */
/** @import { Turn } from "./turn.js" */
/** @import { Button } from "../types.js" */

/** So many buttons with one word are gathered under it, as in "Bid 0 1 2 3". */
const FEWEST_GATHERED = 3;

/** @param {string} label @param {() => void} onclick @param {Record<string, string>} attributes */
export const pressable = (label, onclick, attributes = {}) =>
  handled(make("button", { type: "button", "data-key": label, ...attributes }, label), { onclick });

/** A move that takes cards waits for them, unless it is the only one. @param {Scene} scene */
function buttonsOnShow({ view, turn, state }) {
  if (turn.chosen.length && state.game.is_casual) {
    return view.buttons.filter((button) => button.cards && turn.fits(button));
  }
  const takesSeveral = (/** @type {Button} */ button) =>
    !state.game.is_casual && (button.cards?.most ?? 0) > 1;
  return view.buttons.filter((button) => turn.fits(button) || takesSeveral(button));
}

/** @param {Turn} turn @param {Button} button @param {string} label @param {boolean} isMain */
function moveButton(turn, button, label, isMain) {
  const amount = button.amounts ? ` ${turn.amountFor(button) ?? "…"}` : "";
  const signed = label.replace(
    /\b(hearts|clubs|diamonds|spades)\b/i,
    (suit) => `${SUIT_SIGNS[suit.toLowerCase()]} ${suit}`,
  );
  const element = pressable(signed + amount, () => turn.press(button), {
    class: classes({ move: true, main: isMain, hinted: isSame(button, turn.hinted) }),
    "data-key": `${button.word} ${button.ending} ${button.target} ${!button.cards}`,
    "aria-label": button.label + amount,
  });
  element.disabled = !turn.fits(button);
  return element;
}

/** @param {Button} button @param {Button | null} other */
const isSame = (button, other) => button.word === other?.word && button.ending === other.ending;

/** The words that every label starts with. @param {Button[]} buttons */
function sharedStart(buttons) {
  const labels = buttons.map((button) => button.label.split(" "));
  const differs = labels[0].findIndex((word, at) =>
    labels.some((label) => label[at] !== word || at === label.length - 1),
  );
  return labels[0].slice(0, differs).join(" ");
}

/** @param {Turn} turn @param {NonNullable<Button["amounts"]>} amounts @param {Button} button */
function amountControls(turn, { least, most, step, shortcuts }, button) {
  /** @param {string} amount */
  const set = (amount) => {
    turn.amount = amount;
    turn.say("");
  };
  /** @param {Event} event */
  const oninput = ({ target }) => set(/** @type {HTMLInputElement} */ (target).value);
  const amount = turn.amountFor(button);
  const range = { min: `${least}`, max: `${most}`, step: `${step}`, value: `${amount ?? least}` };
  const slider = make("input", {
    class: "slider",
    type: "range",
    "aria-label": "Amount",
    ...range,
  });
  const typed = make("input", {
    class: "typed",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": `Type an amount from ${least} to ${most}`,
    "aria-invalid": `${amount === null}`,
    value: turn.amount ?? `${least}`,
  });
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" || turn.isBusy(event.timeStamp)) return;
    event.preventDefault();
    turn.press(button);
  };
  const onclick = (/** @type {Event} */ { target }) =>
    /** @type {HTMLInputElement} */ (target).select();
  const quick = shortcuts.map((each) =>
    pressable(each.label, () => set(`${each.amount}`), {
      "aria-pressed": `${each.amount === amount}`,
    }),
  );
  return make(
    "div",
    { class: "amounts" },
    make("div", { class: "shortcuts" }, ...quick),
    handled(slider, { oninput, onkeydown }),
    handled(typed, { oninput, onkeydown, onclick }),
  );
}

/** What the table is waiting for, in a few words. @param {Scene} scene */
function prompt({ state, hand, view, turn }) {
  if (state.shuffle) return "Shuffling…";
  if (state.game.is_casual) return hand.seat === null ? "You are watching" : "";
  if (!view.buttons.length) {
    const names = view.waiting.map((seat) => hand.names[seat]).join(", ");
    const waiting = names && `Waiting for ${names}`;
    return hand.seat === null ? `You are watching. ${waiting}` : waiting;
  }
  const taking = view.buttons.flatMap(({ cards, word }) => (cards ? [{ ...cards, word }] : []));
  if (!taking.length) return "Your turn";
  const words = [...new Set(taking.map(({ word }) => word))].join(" or ");
  const { fewest, most } = taking[0];
  if (most === 1) return turn.chosen.length ? "Your turn" : `Your turn: ${words} a card`;
  return `Your turn: choose ${fewest === most ? most : `up to ${most}`} cards to ${words}`;
}

/** @param {Scene} scene */
export function moveButtons(scene) {
  const { turn, state } = scene;
  const shown = buttonsOnShow(scene);
  const main = shown.find((button) => (turn.chosen.length ? button.cards : button.word !== "fold"));
  const parts = [...new Set(shown.map((button) => button.word))].flatMap(
    /** @returns {HTMLElement[]} */ (word) => {
      const same = shown.filter((button) => button.word === word);
      if (same.length < FEWEST_GATHERED) {
        return same.map((button) => moveButton(turn, button, button.label, button === main));
      }
      const start = sharedStart(same);
      const short = same.map((each) =>
        moveButton(turn, each, each.label.slice(start.length).trim(), false),
      );
      const caption = start && make("span", { class: "caption" }, start);
      return [make("div", { class: "gathered", "data-key": word }, caption, ...short)];
    },
  );
  const betting = shown.find(({ amounts }) => amounts && amounts.least < amounts.most);
  const isCrowded = betting || shown.length > 4;
  const words = !isCrowded && prompt(scene);
  const look = classes({
    moves: true,
    many: state.game.is_casual,
    yours: scene.view.buttons.length,
  });
  return make(
    "section",
    { class: look, "aria-label": "Your moves", tabindex: "-1" },
    words && make("p", { class: "prompt" }, words),
    betting?.amounts && amountControls(turn, betting.amounts, betting),
    parts.length > 0 && make("div", { class: "move-row" }, ...parts),
  );
}
