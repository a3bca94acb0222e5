// The server sends only what changed.

/** @import { Patch } from "../types.js" */

/**
 * The old value is left as it was, and shares all that did not change with the new one.
 * @param {any} value
 * @param {Patch} patch
 * @returns {any}
 */
export function patched(value, patch) {
  if ("set" in patch) return patch.set;
  if ("add" in patch) return [...value, ...patch.add];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const [key, inner] of Object.entries(patch.in)) copy[key] = patched(value[key], inner);
  return copy;
}
