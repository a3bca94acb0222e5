// A game's house rules as a form. What kind of field each gets follows from its default.

import { make } from "../elements.js";

/** @import { Offered, Setup } from "../types.js" */
/** @typedef {Offered["options"][number]} Option */
/** @typedef {{label: HTMLElement, read: () => Option["default"]}} Field */

/** @param {Offered} game @param {Setup} [setup] The values to start from. */
export function houseRules(game, setup) {
  const fields = game.options.map((option) =>
    fieldFor(option, setup?.options?.[option.name] ?? option.default),
  );
  const players =
    game.fewest < game.most && !game.is_casual ? playersField(game, setup?.players) : null;
  return {
    labels: [...(players ? [players] : []), ...fields].map(({ label }) => label),
    /** Throws an Error that says which field to mend. @returns {Setup} */
    read: () => ({
      game: game.name,
      players: players ? Number(players.read()) : undefined,
      options: Object.fromEntries(game.options.map(({ name }, at) => [name, fields[at].read()])),
    }),
  };
}

/** Those that are not the usual, in words. @param {Offered} game @param {Setup["options"]} values */
export function changedRules(game, values = {}) {
  return game.options
    .filter((option) => String(values[option.name] ?? option.default) !== String(option.default))
    .map(({ name, label }) => `${captionOf(label)}: ${wordsFor(values[name])}`);
}

/** @param {Option["default"]} value */
export function wordsFor(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join(", ") : String(value);
}

/** @param {string} label */
const captionOf = (label) => label.charAt(0).toUpperCase() + label.slice(1).replace(/\.$/, "");

/** @param {Offered} game */
function playersField({ fewest, most, players }, chosen = players) {
  const counts = Array.from({ length: most - fewest + 1 }, (_, more) => String(fewest + more));
  return menuField("Players", counts, String(chosen));
}

/** @param {Option} option @param {Option["default"]} value @returns {Field} */
function fieldFor(option, value) {
  const caption = captionOf(option.label);
  if (option.words.length) return menuField(caption, option.words, String(value));
  const input = make("input", { name: option.name, value: wordsFor(value), autocomplete: "off" });
  const label = labelled(caption, input);
  if (typeof option.default === "string") return { label, read: () => input.value.trim() };
  if (typeof option.default === "boolean") {
    Object.assign(input, { type: "checkbox", checked: value });
    return { label, read: () => input.checked };
  }
  if (typeof option.default === "number") {
    input.inputMode = "numeric";
    const mistake = `Type a whole number for “${caption}”, such as ${option.default}.`;
    return { label, read: () => wholeNumber(input.value, mistake) };
  }
  const mistake = `Type whole numbers for “${caption}”, with commas between them.`;
  const parts = () => input.value.split(/[\s,/]+/).filter(Boolean);
  return { label, read: () => parts().map((text) => wholeNumber(text, mistake)) };
}

/** @param {string} caption @param {string[]} words @param {string} chosen @returns {Field} */
function menuField(caption, words, chosen) {
  const menu = make("select", {}, ...words.map((word) => new Option(word, word)));
  menu.value = chosen;
  return { label: labelled(caption, menu), read: () => menu.value };
}

/** @param {string} caption @param {HTMLElement} control */
export const labelled = (caption, control) =>
  make("label", { class: "setting" }, make("span", {}, caption), control);

/** @param {string} text @param {string} mistake */
function wholeNumber(text, mistake) {
  if (!/^-?\d{1,15}$/.test(text.trim())) throw new Error(mistake);
  return Number(text);
}
