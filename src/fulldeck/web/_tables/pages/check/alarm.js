// The alarm. It has a dialog of its own, so that it can show over any other.

import { button, fill, make } from "../elements.js";
import { showHands } from "./dialog.js";
import { downloadButton } from "./download.js";

/** @import { Witness } from "./witness.js" */

export class Alarm {
  #isRaised = false;
  #dialog = make("dialog", {
    class: "panel check-alarm",
    role: "alertdialog",
    "aria-labelledby": "alarm-title",
  });

  /** @param {Witness} witness */
  constructor(witness) {
    this.witness = witness;
  }

  /** It opens by itself once in each tab, and again after each reload. */
  raise() {
    if (this.#isRaised) return;
    this.#isRaised = true;
    document.body.classList.add("check-alarmed");
    document.body.append(this.#dialog);
    // The dialog that opened last is on top.
    new MutationObserver((changes) => {
      const isCovered = changes.some(
        ({ target }) =>
          target !== this.#dialog && target instanceof HTMLDialogElement && target.open,
      );
      if (isCovered && this.#dialog.open) this.show();
    }).observe(document.body, { subtree: true, attributeFilter: ["open"] });
    this.show();
  }

  show() {
    const { hand, cause } = this.witness.alarm ?? {};
    const close = () => this.#dialog.close();
    const steps = [
      "Save the evidence, and tell the other players.",
      "Stop playing here for anything that matters. The server is cheating, or it is broken.",
      "Give the evidence to whoever runs the server, or check it with \u201cfulldeck verify\u201d.",
    ];
    const listHands = () => {
      close();
      showHands(this.witness);
    };
    close();
    fill(
      this.#dialog,
      make("h2", { id: "alarm-title" }, "Do not trust this deal"),
      make("p", {}, `${hand ? `In hand ${hand}, your` : "Your"} browser found that ${cause}.`),
      make("ol", {}, ...steps.map((step) => make("li", {}, step))),
      make(
        "div",
        { class: "choices" },
        downloadButton(this.witness, "Save the evidence"),
        button("All hands", listHands),
        button("Back to the table", close),
      ),
    ).showModal();
  }
}
