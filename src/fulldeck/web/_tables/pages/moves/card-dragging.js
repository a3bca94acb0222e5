// Dragging a card out of the hand, by finger or by mouse.

import { followDrag } from "../lib/dragging.js";

/** @import { Turn } from "./turn.js" */

const LEAST_DRAG_PX = 12;
/** A drag that rises less than this puts the card back. */
const LEAST_RISE_PX = 40;

/** The pile under a point, or else all those of the seat there. @param {PointerEvent} point @param {(seat: number) => number[]} pilesOfSeat */
function pilesAt({ clientX, clientY }, pilesOfSeat) {
  const under = document.elementsFromPoint(clientX, clientY);
  const seat = under.find((each) => each.matches("[data-seat]"))?.getAttribute("data-seat");
  if (seat) return pilesOfSeat(Number(seat));
  return under
    .filter((each) => each.matches(".felt [data-pile]"))
    .map((each) => Number(each.getAttribute("data-pile")));
}

/** @param {PointerEvent} press @param {Turn} turn @param {(seat: number) => number[]} pilesOfSeat */
export function startDrag(press, turn, pilesOfSeat) {
  const held = press.target instanceof Element && press.target.closest(".held");
  if (!(held instanceof HTMLElement) || press.button || !press.isPrimary) return;
  if (turn.isBusy(press.timeStamp)) return;
  /** An animation, unlike a style, outlasts a redrawing. @type {Animation | null} */
  let carried = null;

  /** @param {{x: number, y: number}} by */
  const carry = ({ x, y }) => {
    carried?.cancel();
    const place = { transform: `translate(${x}px, ${y}px)`, zIndex: 20 };
    carried = held.animate([place, place], { fill: "forwards" });
  };
  followDrag(press, LEAST_DRAG_PX, carry, (event) => {
    carried?.cancel();
    if (event.type === "pointerup" && press.clientY - event.clientY >= LEAST_RISE_PX) {
      turn.drop(held.dataset.key ?? "", pilesAt(event, pilesOfSeat));
    }
  });
}
