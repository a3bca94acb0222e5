// Drawing a part of the page again, without losing a press or the keyboard's place.

/** @typedef {(Node | string | false | null | undefined)[]} Nodes */

/** @type {Map<HTMLElement, Nodes>} */
const postponed = new Map();
/** @type {Node | null} */
let pressed = null;

/** A child that is already there stays put. @param {HTMLElement} parent @param {Nodes} nodes */
export function redraw(parent, nodes) {
  if (parent.contains(pressed)) return void postponed.set(parent, nodes);
  postponed.delete(parent);
  const focused = parent.contains(document.activeElement) && keyOf(document.activeElement);
  const opened = [...parent.querySelectorAll("details[open] > summary")].map(keyOf);
  replaceChanged(parent, nodes);
  for (const summary of parent.querySelectorAll("summary")) {
    if (opened.includes(keyOf(summary))) summary.parentElement?.setAttribute("open", "");
  }
  if (focused && !parent.contains(document.activeElement)) {
    const same = [...parent.querySelectorAll("*")].find((each) => keyOf(each) === focused);
    (same instanceof HTMLElement ? same : parent).focus({ preventScroll: true });
  }
}

/** @param {Element | null} element */
const keyOf = (element) =>
  element && `${element.tagName} ${element.getAttribute("data-key") ?? element.textContent}`;

/** @param {HTMLElement} parent @param {Nodes} nodes */
function replaceChanged(parent, nodes) {
  const wanted = nodes.flatMap((node) =>
    node ? [typeof node === "string" ? new Text(node) : node] : [],
  );
  for (const child of [...parent.childNodes]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((node, place) => {
    const present = parent.childNodes[place] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}

/** @param {Event} event */
function press({ target }) {
  pressed = target instanceof Element ? target.closest("button, a, summary") : null;
}

function release() {
  const released = pressed;
  // The click comes after the release.
  setTimeout(() => {
    if (pressed === released) pressed = null;
    for (const [parent, nodes] of postponed) redraw(parent, nodes);
  });
}

addEventListener("pointerdown", press, true);
addEventListener("keydown", (event) => event.key === " " && press(event), true);
for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(name, release);
