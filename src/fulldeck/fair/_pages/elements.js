// Building the page, and bringing it up to date. Text only ever goes in as text, never as HTML.
//
// To draw anything, `make` it afresh and `fill` its parent with it. Elements that are already there
// are changed in place, so a press, a drag, an animation and the focus all outlive the drawing.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onkeydown"]);
let keptCount = 0;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes A function is one of the HANDLERS. Undefined is left out.
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * Gives `parent` these children. One that it has already stands in for a new one with the same
 * `data-key`, or else with the same tag and first class.
 * @template {HTMLElement} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  updateChildren(parent, nodesOf(children));
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    (focused.isConnected ? focused : parent).focus({ preventScroll: true });
  }
  return parent;
}

/** For an element that a script holds on to: no other will stand in for it. */
export const uniqueKey = () => ({ "data-key": `kept ${keptCount++}` });

/** @param {Child[]} children */
const nodesOf = (children) =>
  children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));

/** @param {Iterable<Node>} nodes */
function byKey(nodes) {
  /** @type {Map<string, Node>} */
  const keyed = new Map();
  for (const node of nodes) {
    const name = node instanceof HTMLElement && (node.dataset.key ?? node.classList[0]);
    let copy = 0;
    while (keyed.has(`${node.nodeName} ${name} ${copy}`)) copy++;
    keyed.set(`${node.nodeName} ${name} ${copy}`, node);
  }
  return keyed;
}

/** @param {Node} parent @param {Iterable<Node>} children */
function updateChildren(parent, children) {
  const [old, wanted] = [byKey(parent.childNodes), byKey(children)];
  for (const [key, child] of old) if (!wanted.has(key)) parent.removeChild(child);
  [...wanted].forEach(([key, child], place) => {
    const live = old.get(key) ?? child;
    if (live !== child) updateNode(live, child);
    const present = parent.childNodes[place] ?? null;
    if (present !== live) parent.insertBefore(live, present);
  });
}

/** @param {Node} live @param {Node} wanted */
function updateNode(live, wanted) {
  if (!(live instanceof HTMLElement && wanted instanceof HTMLElement)) {
    if (live.nodeValue !== wanted.nodeValue) live.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of live.getAttributeNames()) {
    // Whether a <details> is open is up to its reader.
    if (!wanted.hasAttribute(name) && name !== "open") live.removeAttribute(name);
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
  const choice = wanted instanceof HTMLSelectElement ? wanted.value : "";
  updateChildren(live, wanted.childNodes);
  if (live instanceof HTMLSelectElement && live.value !== choice) live.value = choice;
}

/** @param {string} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes} attributes */
export const button = (label, onclick, attributes = {}) =>
  make("button", { type: "button", "data-key": label, onclick, ...attributes }, label);

/** @param {Record<string, unknown>} names Those that are true are given. */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (part(id));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
