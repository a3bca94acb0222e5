// Bringing the page up to date in place, so that a press, a drag or the focus outlives a change.

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onkeydown"]);

/** @param {Node} node @param {number} unnamed */
const keyOf = (node, unnamed) =>
  node instanceof HTMLElement
    ? `${node.tagName} ${node.dataset.key ?? `${node.classList[0]} ${unnamed}`}`
    : `text ${unnamed}`;

/** Children by their `data-key`, or else by their first class and their order. @param {Node} parent */
function childrenOf(parent) {
  /** @type {Map<string, ChildNode>} */
  const children = new Map();
  for (const child of parent.childNodes) {
    let unnamed = 0;
    while (children.has(keyOf(child, unnamed)) && unnamed <= children.size) unnamed++;
    children.set(keyOf(child, unnamed), child);
  }
  return children;
}

/** Gives `live` the children that `wanted` has. @param {Element} live @param {Element} wanted */
export function morph(live, wanted) {
  const [old, fresh] = [childrenOf(live), childrenOf(wanted)];
  for (const [key, child] of old) if (!fresh.has(key)) child.remove();
  [...fresh].forEach(([key, child], place) => {
    const kept = old.get(key) ?? child;
    if (kept !== child) update(kept, child);
    const present = live.childNodes[place] ?? null;
    if (present !== kept) live.insertBefore(kept, present);
  });
}

/** @param {Node} live @param {Node} wanted */
function update(live, wanted) {
  if (!(live instanceof HTMLElement && wanted instanceof HTMLElement)) {
    if (live.nodeValue !== wanted.nodeValue) live.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of live.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) === value) continue;
    if (name === "style") live.style.cssText = value;
    else live.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(live, { [name]: wanted[name] });
  if (live instanceof HTMLInputElement && live !== document.activeElement) {
    live.value = wanted.getAttribute("value") ?? "";
  }
  morph(live, wanted);
}

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element to morph towards. Unlike a listener, its handlers are replaced along with it.
 * @template {HTMLElement} Made
 * @param {Made} element
 * @param {Partial<Pick<HTMLElement, (typeof HANDLERS)[number]>>} handlers
 */
export const handled = (element, handlers) => Object.assign(element, handlers);

/** @param {Record<string, unknown>} classes The names of those that are true. */
export const classes = (classes) =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(" ");
