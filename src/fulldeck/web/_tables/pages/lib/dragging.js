// Following a press that becomes a drag, by finger or by mouse.

/**
 * @param {PointerEvent} press
 * @param {number} leastPx A press that strays less than this is a tap, and neither is called.
 * @param {(by: {x: number, y: number}) => void} carry
 * @param {(event: PointerEvent) => void} drop Its event is a "pointerup" or a "pointercancel".
 */
export function followDrag(press, leastPx, carry, drop) {
  const listening = new AbortController();
  const { signal } = listening;
  let isDrag = false;

  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    const by = { x: clientX - press.clientX, y: clientY - press.clientY };
    isDrag ||= Math.hypot(by.x, by.y) >= leastPx;
    if (isDrag) carry(by);
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    listening.abort();
    if (!isDrag) return;
    // A mouse clicks whatever it has dragged.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    drop(event);
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}
