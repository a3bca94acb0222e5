// Choosing a game and its house rules.

import { fill, make } from "../elements.js";
import { houseRules } from "./house-rules.js";

/** @import { Offered, Setup } from "../types.js" */

/** A larger group shows its first few, and the rest in a menu. */
const MOST_IN_VIEW = 9;
const FIRST_FEW = 2;

/** @param {string[]} help */
export const summaryOf = (help) => help[0]?.split(/(?<=\.)\s/)[0] ?? "";

/**
 * @param {Offered[]} games
 * @param {Setup | null} setup The choice to start from.
 * @param {(game: Offered) => void} [onChoice]
 */
export function gamePicker(games, setup, onChoice) {
  const titles = new Set(games.map(({ group }) => group));
  const groups = [...titles].map((title) => gameGroup(title, games));
  const list = make("div", { class: "game-groups" }, ...groups);
  const summary = make("p", { class: "game-summary" });
  const fields = make("div", { class: "settings" });
  const details = make("details", {}, make("summary", {}, "House rules"), fields);
  let rules = choose(setup?.game);

  /** @param {string} [name] */
  function choose(name) {
    const game = games.find((each) => each.name === name) ?? games[0];
    const chosen = houseRules(game, game.name === setup?.game ? setup : undefined);
    for (const radio of list.querySelectorAll("input")) radio.checked = radio.value === game.name;
    for (const menu of list.querySelectorAll("select")) {
      menu.value = game.name;
      menu.classList.toggle("chosen", menu.selectedIndex > 0);
      menu.selectedIndex = Math.max(menu.selectedIndex, 0);
    }
    summary.textContent = summaryOf(game.help);
    fill(fields); // so that no field of the last game stands in for one of these
    fill(fields, ...chosen.labels);
    details.open ||= chosen.isUnusual;
    details.hidden = chosen.labels.length === 0;
    onChoice?.(game);
    return chosen;
  }

  list.addEventListener("change", ({ target }) => {
    rules = choose(/** @type {HTMLInputElement} */ (target).value);
  });
  return {
    element: make("div", { class: "game-picker" }, list, summary, details),
    /** Throws an Error that says which house rule to mend. */
    read() {
      try {
        return rules.read();
      } catch (error) {
        details.open = true;
        throw error;
      }
    },
  };
}

/** @param {string} title @param {Offered[]} offered */
function gameGroup(title, offered) {
  const games = offered.filter(({ group }) => group === title);
  const inView = games.length > MOST_IN_VIEW ? FIRST_FEW : games.length;
  const radios = games
    .slice(0, inView)
    .map(({ name, title }) =>
      make("label", {}, make("input", { type: "radio", name: "game", value: name }), title),
    );
  const rest = games.slice(inView).map(({ name, title }) => new Option(title, name));
  const prompt = make("option", { value: "", disabled: "" }, `${rest.length} more`);
  const menu = make("select", { "aria-label": `${title}: more games` }, prompt, ...rest);
  return make("fieldset", {}, make("legend", {}, title), ...radios, rest.length > 0 && menu);
}
