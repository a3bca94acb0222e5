// Dragging a card or a run, and the keys.

import { followDrag } from "../lib/dragging.js";

/** @import { Mover, Spot } from "./mover.js" */

const LEAST_DRAG_PX = 8;

/** The pile that the dragged card covers most of. @param {HTMLElement} board @param {number} from */
function pileUnder(board, from) {
  const card = board.querySelector(".laid-card.lifted")?.getBoundingClientRect();
  let best = { pile: from, area: 0 };
  for (const zone of /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll(".zone"))) {
    const [box, pile] = [zone.getBoundingClientRect(), Number(zone.dataset.pile)];
    if (!card) break;
    const across = Math.min(box.right, card.right) - Math.max(box.left, card.left);
    const down = Math.min(box.bottom, card.bottom) - Math.max(box.top, card.top);
    if (across > 0 && across * down > best.area) best = { pile, area: across * down };
  }
  return best.pile;
}

/** @param {PointerEvent} press @param {HTMLElement} board @param {Mover} mover */
export function startDrag(press, board, mover) {
  const grip = press.target instanceof Element && press.target.closest("[data-spot]");
  if (!grip || press.button || !press.isPrimary) return;
  /** @type {Spot} */
  const spot = JSON.parse(grip.getAttribute("data-spot") ?? "");
  /** @param {{x: number, y: number}} by */
  const carry = (by) => {
    mover.held = { ...spot, by };
    mover.redraw();
  };
  followDrag(press, LEAST_DRAG_PX, carry, ({ type }) => {
    if (!mover.held?.by) return; // another act has put it down
    mover.drop(spot, type === "pointerup" ? pileUnder(board, spot.pile) : spot.pile);
  });
}

/** Arrows go between the cards that can move. Space picks one up, to choose its place.
 * @param {KeyboardEvent} event @param {HTMLElement} root @param {Mover} mover */
export function onKey(event, root, mover) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  const stops = () =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".grip[tabindex='0']")]);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const tool = root.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
  if (step) {
    const all = stops();
    all.at((all.indexOf(focused) + step) % all.length)?.focus();
  } else if (event.key === "Escape" || (event.key === " " && focused.dataset.spot)) {
    mover.held = event.key === " " ? JSON.parse(focused.dataset.spot ?? "") : null;
    mover.redraw();
    stops()[0]?.focus();
  } else if (tool instanceof HTMLElement) tool.click();
  else return;
  event.preventDefault();
}
