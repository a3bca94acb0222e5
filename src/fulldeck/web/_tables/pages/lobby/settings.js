// The host's settings: the game, and the turn clock.

import { button, fill, make, messageOf } from "../elements.js";
import { closeDialog, confirmed, notify, showDialog } from "../lib/dialog.js";
import { attempt, isMidMatch } from "../lib/people.js";
import { fetchChoices } from "../lib/requests.js";
import { gamePicker } from "./game-picker.js";

/** @import { Offered, Send, State } from "../types.js" */

const CLOCK_SECONDS = [0, 15, 30, 60, 120];

/** @param {State} state @param {Send} send */
export function showGameSettings(state, send) {
  fetchChoices().then(
    ({ games }) => showPicker(games, state, send),
    (error) => notify(messageOf(error)),
  );
}

/** @param {Offered[]} games @param {State} state @param {Send} send */
function showPicker(games, state, send) {
  const { name, players, options } = state.game;
  const picker = gamePicker(games, { game: name, players, options });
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

/** One element, kept up to date, so that its open menu survives other changes. @param {Send} send */
export function clockSetting(send) {
  const menu = make("select");
  const label = make("label", { class: "setting" }, make("span", {}, "Turn clock"), menu);
  let shown = -1;
  menu.addEventListener("change", async () => {
    const isSet = await attempt(send, { act: "clock", seconds: Number(menu.value) });
    if (!isSet) menu.value = String(shown);
  });
  /** @param {State} state */
  return ({ clock, you, host, game }) => {
    if (clock !== shown) {
      const choices = [...new Set([...CLOCK_SECONDS, clock])];
      fill(menu, ...choices.map((each) => new Option(each ? `${each} seconds` : "Off", `${each}`)));
      menu.value = String(clock);
      shown = clock;
    }
    menu.disabled = you !== host;
    return !game.is_casual && label;
  };
}
