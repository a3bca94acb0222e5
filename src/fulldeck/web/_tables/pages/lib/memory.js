// What this browser keeps. If storage is blocked or full, it is kept until the page closes.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {number} bytes */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} key */
function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  return text;
}

/** Read afresh, since another tab may have written. Null if there is none. @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  write(key, JSON.stringify(value ?? null));
}

/** Whether all that was remembered will outlast this page. */
export const isMemoryLasting = () => unsaved.size === 0;

export const deviceId = () => read("device") ?? write("device", randomHex(8));

// A token is kept bare, and not as JSON, as earlier releases kept it.

/** @param {string} table */
export const keptToken = (table) => read(`${table} token`);

/** @param {string} table @param {string} token */
export const keepToken = (table, token) => write(`${table} token`, token);

/** @param {string} table */
export const tokenFor = (table) => keptToken(table) ?? keepToken(table, randomHex(32));
