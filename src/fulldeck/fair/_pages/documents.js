// Reads a JSON document as strictly as fulldeck does. docs/proof-formats.md specifies it.

const MOST_CHARACTERS = 16_000_000;
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]|[0-9][.eE]/g;

/** A file that cannot be checked, which says nothing about whether the deal was fair. */
export class WrongFile extends Error {}

/** @param {unknown} holds @param {string} fault @returns {asserts holds} */
export function demandOfFile(holds, fault) {
  if (!holds) throw new WrongFile(fault);
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value @param {string[]} keys */
export const hasJust = (value, keys) =>
  isObject(value) &&
  Object.keys(value).length === keys.length &&
  keys.every((key) => Object.hasOwn(value, key));

/** Length counts code points. @param {string} text @param {number} longest */
export const fits = (text, longest) => text.length <= longest || [...text].length <= longest;

/**
 * The text of a file in UTF-8, UTF-16 or UTF-32, as editors and shells save them.
 * @param {Uint8Array} bytes @param {string} name
 */
export function decoded(bytes, name) {
  const [a, b, c, d] = bytes;
  const isBig = a === 0 || (a === 0xfe && b === 0xff);
  const isLittle = !isBig && (b === 0 || (a === 0xff && b === 0xfe));
  try {
    if (isBig ? b === 0 : isLittle && c === 0 && d === 0) return fromUtf32(bytes, isLittle);
    const encoding = isBig ? "utf-16be" : isLittle ? "utf-16le" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new WrongFile(`${name} is not a text file`);
  }
}

/** @param {Uint8Array} bytes @param {boolean} isLittle */
function fromUtf32(bytes, isLittle) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 0; at < bytes.length; at += 4) {
    const point = view.getUint32(at, isLittle);
    if (point >= 0xd800 && point <= 0xdfff) throw new RangeError("half a character");
    text += String.fromCodePoint(point);
  }
  return text;
}

/**
 * A document of one kind, such as "receipt", in one of these versions.
 * @param {string} text @param {string} kind @param {number[]} versions
 */
export function readDocument(text, kind, versions) {
  demandOfFile(fits(text, MOST_CHARACTERS), `the ${kind}'s file is too large`);
  const document = parsed(text, kind);
  const found = isObject(document) && /^fulldeck-([a-z]{1,20})$/.exec(document.format)?.[1];
  const other = found ? `a fulldeck ${found} instead` : "something else";
  demandOfFile(document?.format === `fulldeck-${kind}`, `the ${kind}'s file holds ${other}`);
  demandOfFile(
    versions.includes(document.version),
    `the ${kind} is not of version ${versions.join(" or ")}`,
  );
  checkSpelling(text, kind);
  return /** @type {Record<string, any>} */ (document);
}

/** @param {string} text @param {string} kind */
function parsed(text, kind) {
  try {
    return JSON.parse(text.replace(/^\ufeff+/, ""));
  } catch {
    const fault = text.trim() ? "is not JSON, or is cut short" : "is empty";
    throw new WrongFile(`the ${kind}'s file ${fault}`);
  }
}

/** JSON.parse hides a repeated key, and reads 2.0 as 2. @param {string} text @param {string} kind */
function checkSpelling(text, kind) {
  /** @type {Set<string>[]} */
  const objects = [];
  for (const [token, string, colon] of text.matchAll(TOKEN)) {
    if (token === "{") objects.push(new Set());
    else if (token === "}") objects.pop();
    else if (colon) {
      const [keys, key] = [objects[objects.length - 1], JSON.parse(string)];
      demandOfFile(!keys.has(key), `the ${kind} gives a field twice`);
      keys.add(key);
    } else if (!string) {
      // The notes of someone's own game may hold fractions.
      demandOfFile(kind === "evening", `the ${kind} has a number that is not whole`);
    }
  }
}
