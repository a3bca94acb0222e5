// Nothing that the server sends is read until it has passed through here.

import { patched } from "../lib/patches.js";
import { demand } from "../receipt.js";
import { checkShape } from "../shapes.js";
import { TOLD } from "./generated.js";

/** @import { Hand } from "../hand.js" */
/** @import { Message, Step, ToldView } from "../types.js" */

/** One for each socket. */
export class Gate {
  /** What the patches have made, whether or not it passed. @type {any} */
  #told;
  #isFirst = true;

  /** @param {string} text @returns {Message} */
  read(text) {
    try {
      const message = JSON.parse(text);
      demand(["change", "done", "refused"].includes(message.type), "it is of no known type");
      const whole = message.type === "done" ? { answer: null, ...message } : message;
      checkShape(whole, TOLD[message.type], "the message");
      if (message.type !== "change") return message;
      this.#told = patched(this.#told, message.patch);
      checkShape(this.#told, TOLD.state, "the table");
      const isFirst = this.#isFirst;
      this.#isFirst = false;
      return { type: "change", state: this.#told, isFirst };
    } catch (error) {
      return { type: "malformed", error };
    }
  }
}

/** @param {any} answer @returns {Hand[]} */
export function admitHands(answer) {
  checkShape(answer, TOLD.hands, "the list of hands");
  return answer.hands;
}

/** @param {any} answer @returns {Step<ToldView>} */
export function admitStep(answer) {
  checkShape(answer, TOLD.step, "the earlier hand");
  return answer;
}
