// The focus, which follows the play, and the arrow keys.

/** Where it goes when its place has gone, best first. */
const NEXT_FOCUS = [
  ".way-on",
  ".move.main:enabled",
  ".held.legal",
  ".move:enabled",
  ".moves",
  ".result",
];
const ROWS = ".moves, .own-hand, .result";

let isInUse = false;
addEventListener("keydown", () => {
  isInUse = true;
});

/** @param {HTMLElement} root @param {Element | null} focused What had the focus before the drawing.
 * @param {boolean} isNewTurn */
export function moveFocusOn(root, focused, isNewTurn) {
  const isLost = focused === document.body ? isInUse : !focused?.isConnected;
  const isIdle = focused?.matches(isNewTurn ? `${ROWS}, .held:not(.legal)` : ROWS);
  if ((!isLost && !isIdle) || document.querySelector("dialog[open]")) return;
  const next = NEXT_FOCUS.map((each) => root.querySelector(each)).find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** Left and right go along the cards or the buttons, and up and down go between the two.
 * @param {HTMLElement} root @param {KeyboardEvent} event */
export function onKey(root, event) {
  const { key, target, repeat } = event;
  if (repeat && key === "Enter") return event.preventDefault();
  const row = target instanceof HTMLElement && !target.matches("input") && target.closest(ROWS);
  if (!row) return;
  const buttons = [...row.querySelectorAll("button:enabled")];
  const at = buttons.indexOf(target);
  const along = { ArrowLeft: Math.max(at, 0) - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
  const across = { ArrowUp: ".moves .move:enabled", ArrowDown: ".held.legal, .held" }[key];
  const next = across
    ? root.querySelector(across)
    : along !== undefined && buttons.at(along % buttons.length);
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
