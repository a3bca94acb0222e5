// Dragging a card out of the hand, by finger or by mouse.

/** @import { Turn } from "./turn.js" */

/** A press that strays less than this is a tap. */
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
  const listening = new AbortController();
  const { signal } = listening;
  /** An animation, unlike a style, outlasts a redrawing. @type {Animation | null} */
  let carried = null;

  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (!carried && Math.hypot(x, y) < LEAST_DRAG_PX) return;
    carried?.cancel();
    const place = { transform: `translate(${x}px, ${y}px)`, zIndex: 20 };
    carried = held.animate([place, place], { fill: "forwards" });
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    listening.abort();
    if (!carried) return;
    carried.cancel();
    // A mouse clicks whatever it has dragged.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    if (event.type === "pointerup" && press.clientY - event.clientY >= LEAST_RISE_PX) {
      turn.drop(held.dataset.key ?? "", pilesAt(event, pilesOfSeat));
    }
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}
