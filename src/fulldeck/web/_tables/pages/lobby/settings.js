// The host's settings: the game, and the turn clock.

import { button, fill, make, messageOf } from "../elements.js";
import { closeDialog, confirmed, notify, showDialog } from "../lib/dialog.js";
import { attempt, isMidMatch } from "../lib/people.js";
import { fetchChoices } from "../lib/requests.js";
import { gamePicker } from "./game-picker.js";
import { labelled } from "./house-rules.js";

/** @import { Send, State } from "../types.js" */

const CLOCK_SECONDS = [0, 15, 30, 60, 120];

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
        const question = `This ends the match of ${latest.game.title} for everyone, and clears its scores.`;
        if (!(await confirmed(question, "End the match"))) return;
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
export function clockSetting({ clock, you, host }, send) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = async ({ target }) => {
    const isSet = await attempt(send, { act: "clock", seconds: Number(target.value) });
    if (!isSet) target.value = String(clock);
  };
  const options = [...new Set([...CLOCK_SECONDS, clock])].map(
    (each) => new Option(each ? `${each} seconds` : "Off", `${each}`),
  );
  const menu = make("select", { onchange }, ...options);
  menu.value = String(clock);
  menu.disabled = you !== host;
  return labelled("Turn clock", menu);
}
