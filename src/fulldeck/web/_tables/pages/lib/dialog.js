// The one dialog, which follows the table while it is open, and passing notices.

import { button, fill, make } from "../elements.js";

/** @import { Child } from "../elements.js" */
/** @import { State } from "../types.js" */

const NOTICE_MS = 5000;
const MOST_NOTICES = 2;

const heading = make("h2", { id: "dialog-title" });
const content = make("div", { class: "dialog-content", tabindex: "-1" });
const dialog = make(
  "dialog",
  { class: "panel", "aria-labelledby": heading.id },
  make("header", {}, heading, button("Close", closeDialog)),
  content,
);
const notices = make("div", { class: "notices", role: "status" });
document.body.append(dialog, notices);

/** @type {State} */
let latest;
/** @type {{draw: (state: State) => Child[] | null, onClose?: () => void} | null} */
let shown = null;
/** A list may change its order, which must not take a button from under a press. */
let isPressed = false;

/**
 * @param {string} title
 * @param {(state: State) => Child[] | null} draw Called again on every change. Null closes it.
 * @param {() => void} [onClose]
 */
export function showDialog(title, draw, onClose) {
  closeDialog();
  shown = { draw, onClose };
  heading.textContent = title;
  fill(content);
  followTable(latest);
  if (!shown) return;
  fill(notices);
  dialog.append(notices); // or the dialog would cover new ones
  dialog.showModal();
  content.scrollTop = 0;
}

export function closeDialog() {
  const closed = shown;
  shown = null;
  isPressed = false;
  dialog.close();
  if (notices.parentNode === dialog) document.body.append(notices);
  closed?.onClose?.();
}

/** @param {State} state */
export function followTable(state) {
  latest = state;
  if (!shown) return;
  const nodes = shown.draw(state);
  if (!nodes) closeDialog();
  else if (!isPressed) fill(content, ...nodes);
}

/**
 * @param {string} question
 * @param {string} yesLabel
 * @param {(state: State) => boolean} stillApplies Once it does not, the question is withdrawn.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yesLabel, stillApplies = () => true) {
  return new Promise((answer) => {
    const agree = () => {
      answer(true);
      closeDialog();
    };
    const yes = button(yesLabel, agree, { class: "main" });
    const nodes = [make("p", {}, question), choices(button("Cancel", closeDialog), yes)];
    showDialog(
      "Are you sure?",
      (state) => (stillApplies(state) ? nodes : null),
      () => answer(false),
    );
  });
}

/** A row of buttons. @param {Child[]} buttons */
export const choices = (...buttons) => make("div", { class: "choices" }, ...buttons);

/** @param {string} text */
export function notify(text) {
  for (const earlier of [...notices.children]) if (earlier.textContent === text) earlier.remove();
  const notice = make("p", {}, text);
  notices.append(notice);
  if (notices.children.length > MOST_NOTICES) notices.firstElementChild?.remove();
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/** @param {Event} event */
function press({ target }) {
  isPressed = target instanceof Element && target.closest("button, a, summary") !== null;
}

function release() {
  if (!isPressed) return;
  isPressed = false;
  setTimeout(() => followTable(latest)); // the click comes after the release
}

content.addEventListener("pointerdown", press);
content.addEventListener("keydown", (event) => event.key === " " && press(event));
for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(name, release);

// The event comes late, when another dialog may already have opened.
dialog.addEventListener("close", () => dialog.open || closeDialog());
