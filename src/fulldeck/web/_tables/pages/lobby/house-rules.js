// A game's house rules as a form. What kind of field each gets follows from its default.

import { make } from "../elements.js";

/** @import { Offered, Setup } from "../types.js" */
/** @typedef {Offered["options"][number]} Option */
/** @typedef {{control: HTMLInputElement | HTMLSelectElement, read: () => Option["default"]}} Field */

/** @param {Offered} game @param {Setup} [setup] The values to start from. */
export function houseRules(game, setup) {
  const { options, fewest, most } = game;
  const values = options.map((option) => setup?.options?.[option.name] ?? option.default);
  const fields = options.map((option, at) => fieldFor(option, values[at]));
  const counts = Array.from({ length: most - fewest + 1 }, (_, more) => `${fewest + more}`);
  const players = menuOf(counts, {}, `${setup?.players ?? game.players}`);
  const hasChoice = fewest < most && !game.is_casual;
  for (const { control } of fields.filter((_, at) => options[at].is_by_seat)) {
    control.addEventListener("input", () => {
      const count = `${partsOf(control.value).length}`;
      if (count !== "1" && counts.includes(count)) players.value = count;
    });
  }
  const labels = options.map(({ label, help }, at) => labelled(label, fields[at].control, help));
  return {
    labels: hasChoice ? [labelled("Players", players), ...labels] : labels,
    isUnusual:
      options.some((option, at) => `${values[at]}` !== `${option.default}`) ||
      (hasChoice && players.value !== `${game.players}`),
    /** Throws an Error that says which field to mend. @returns {Setup} */
    read: () => ({
      game: game.name,
      players: hasChoice ? Number(players.value) : undefined,
      options: Object.fromEntries(options.map(({ name }, at) => [name, fields[at].read()])),
    }),
  };
}

/** @param {Option} option @param {Option["default"]} value @returns {Field} */
function fieldFor(option, value) {
  const { name, label, names } = option;
  if (option.words.length) {
    const menu = menuOf(option.words, names, `${value}`);
    return { control: menu, read: () => menu.value };
  }
  // A 0 that means "never" or "none" is an empty field that says so.
  const text = value === 0 && names[0] ? "" : [value].flat().join(", ");
  const control = make("input", { name, value: text, placeholder: names[0], autocomplete: "off" });
  if (typeof option.default === "string") return { control, read: () => control.value.trim() };
  if (typeof option.default === "boolean") {
    Object.assign(control, { type: "checkbox", checked: value });
    return { control, read: () => control.checked };
  }
  if (typeof option.default === "number" && !option.is_by_seat) {
    control.inputMode = "numeric";
    const mistake = `Type a whole number for “${label}”, such as ${option.default || 10}.`;
    const typed = () => control.value.trim() || (names[0] ? "0" : "");
    return { control, read: () => wholeNumber(typed(), mistake) };
  }
  const mistake = `Type whole numbers for “${label}”, with a comma and a space between them.`;
  function read() {
    const numbers = partsOf(control.value).map((each) => wholeNumber(each, mistake));
    return option.is_by_seat && numbers.length === 1 ? numbers[0] : numbers;
  }
  return { control, read };
}

/** 1,000 could be one number or two, so it stays whole and is refused. @param {string} text */
const partsOf = (text) => text.split(/,(?!\d{3})|[\s/]/).filter(Boolean);

/** @param {string[]} words @param {Option["names"]} names @param {string} chosen */
function menuOf(words, names, chosen) {
  const menu = make("select", {}, ...words.map((word) => new Option(names[word] ?? word, word)));
  menu.value = chosen;
  return menu;
}

/** @param {string} caption @param {HTMLElement} control */
export function labelled(caption, control, help = "") {
  const words = make("span", {}, caption, help && make("small", {}, ` ${help}`));
  return make("label", { class: "setting" }, words, control);
}

/** @param {string} text @param {string} mistake */
function wholeNumber(text, mistake) {
  if (!/^-?\d{1,15}$/.test(text)) throw new Error(mistake);
  return Number(text);
}
