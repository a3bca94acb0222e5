// Stepping through an earlier hand, which takes the place of the live one on the table.

import { button, make, messageOf } from "../elements.js";
import { notify } from "../lib/dialog.js";

/** @import { Step } from "../types.js" */
/** @typedef {{match: number, hand: number, moves: number}} Wanted */

class LookBack {
  /** @type {Step | null} */
  step = null;
  /** @type {Wanted | null} */
  #wanted = null;
  /** Null if it failed the check. @type {(wanted: Wanted) => Promise<Step | null>} */
  fetchStep = async () => null;
  onChange = () => {};

  /** @param {Wanted} wanted */
  async show(wanted) {
    this.#wanted = wanted;
    const step = await this.fetchStep(wanted).catch((error) => notify(messageOf(error)));
    if (this.#wanted !== wanted) return;
    this.step = step ?? null;
    this.onChange();
  }

  close() {
    [this.step, this.#wanted] = [null, null];
    this.onChange();
  }

  /** @param {Step} step @param {boolean} isYourTurn In the live hand. */
  controls({ hand, moves }, isYourTurn) {
    const { match, start } = hand;
    const at = this.#wanted?.moves ?? 0;
    /** @param {number} to */
    const go = (to) =>
      this.show({ match, hand: start.hand_number, moves: Math.max(0, Math.min(to, moves)) });
    const slider = make("input", {
      ...{ class: "slider", type: "range", max: moves, value: at, "aria-label": "Move" },
      onchange: ({ target }) => go(Number(target.value)),
    });
    const leave = isYourTurn ? "Your turn: go back" : "Back to the game";
    return make(
      "section",
      { class: "moves looking-back", "aria-label": "Looking back", tabindex: "-1" },
      make("p", { class: "prompt" }, `Hand ${start.hand_number}, move ${at} of ${moves}`),
      slider,
      make(
        "div",
        { class: "move-row" },
        button("Previous", () => go((this.#wanted?.moves ?? 0) - 1), { class: "move" }),
        button("Next", () => go((this.#wanted?.moves ?? 0) + 1), { class: "move main" }),
        button(leave, () => this.close(), { class: "move", "data-key": "leave" }),
      ),
    );
  }
}

export const lookBack = new LookBack();
