// The host's settings: the game, the bots, and the turn clock.

import { button, fill, make, messageOf } from "../elements.js";
import { closeDialog, confirmed, notify, showDialog } from "../lib/dialog.js";
import { attempt, hasBots, isMidMatch } from "../lib/people.js";
import { fetchChoices } from "../lib/requests.js";
import { gamePicker } from "./game-picker.js";
import { labelled } from "./house-rules.js";

/** @import { Request, Send, State } from "../types.js" */

const CLOCK_SECONDS = [0, 15, 30, 60, 120];
const PACES = { slow: "Slow", normal: "Normal", fast: "Fast" };

/** @param {State} state @param {Send} send */
export async function showGameSettings(state, send) {
  const offered = await fetchChoices().catch((error) => notify(messageOf(error)));
  if (!offered) return;
  const { name, players, options } = state.game;
  const picker = gamePicker(offered.games, { game: name, players, options });
  const problem = make("p", { class: "problem", role: "alert" });
  const footer = make("footer", {}, problem, button("Use this game", choose, { class: "main" }));
  let latest = state;

  async function choose() {
    try {
      const setup = picker.read();
      if (isMidMatch(latest)) {
        await send({ act: "check", setup });
        const question = `This ends the match of ${latest.game.title} for everyone.`;
        if (!(await confirmed(question, "End the match"))) return show();
      }
      await send({ act: "choose", setup });
      closeDialog();
    } catch (error) {
      fill(problem, messageOf(error));
      show();
    }
  }

  function show() {
    showDialog("Change the game", (now) => {
      latest = now;
      return now.you === now.host ? [picker.element, footer] : null;
    });
  }

  show();
}

/** @param {State} state @param {Send} send */
export function clockSetting(state, send) {
  const seconds = [...CLOCK_SECONDS, state.clock];
  const words = Object.fromEntries(seconds.map((each) => [each, each ? `${each} seconds` : "Off"]));
  const menu = hostsMenu(state, send, words, `${state.clock}`, (chosen) => ({
    act: "clock",
    seconds: Number(chosen),
  }));
  return labelled("Turn clock", menu);
}

/** @param {State} state @param {Send} send */
export function absenceSetting(state, send) {
  const words = { true: "A bot stands in", false: "We wait" };
  /** @param {string} chosen @returns {Request} */
  const cover = (chosen) => ({ act: "cover", yes: chosen === "true" });
  const menu = hostsMenu(state, send, words, `${state.covers_absence}`, cover);
  return labelled("If someone drops out", menu);
}

/** If any seat is a bot's. @param {State} state @param {Send} send */
export function botSettings(state, send) {
  if (!hasBots(state)) return null;
  const { levels } = state;
  const level = hostsMenu(state, send, levels, state.level, (level) => ({ act: "level", level }));
  const pace = hostsMenu(state, send, PACES, state.pace, (pace) => ({ act: "pace", pace }));
  const menus = [labelled("Bots' level", level), labelled("Bots' pace", pace)];
  return make("div", { class: "bot-settings" }, ...menus);
}

/**
 * Everyone sees it, and the host can change it.
 * @param {State} state
 * @param {Send} send
 * @param {Record<string, string>} words By each value.
 * @param {string} value
 * @param {(chosen: string) => Request} requestFor
 */
function hostsMenu({ you, host }, send, words, value, requestFor) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = async ({ target }) => {
    if (!(await attempt(send, requestFor(target.value)))) target.value = value;
  };
  const options = Object.entries(words).map(([each, text]) => new Option(text, each));
  const menu = make("select", { onchange }, ...options);
  menu.value = value;
  menu.disabled = you !== host;
  return menu;
}
