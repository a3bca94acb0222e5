// Checks that JSON has the fields and types that a format gives it.

import { demandOfFile, isObject } from "./documents.js";

/**
 * The choices for a value: a type's name, an exact value, a list's items, or an object's fields.
 * @typedef {{type?: string, is?: unknown, items?: Shape, values?: Shape,
 *   fields?: Record<string, Shape>}[]} Shape
 */

/** @type {Record<string, (value: unknown) => boolean>} */
const TYPES = {
  str: (value) => typeof value === "string",
  int: Number.isInteger,
  float: Number.isFinite,
  bool: (value) => typeof value === "boolean",
  dict: isObject,
  list: Array.isArray,
};

/** It throws a WrongFile that names the place. @param {any} value @param {Shape} shape @param {string} where */
export function checkShape(value, shape, where) {
  const choice = shape.find(({ type, is }) => (type ? TYPES[type](value) : value === is));
  demandOfFile(choice, `${where} has the wrong kind of value`);
  const { items, values, fields } = choice;
  if (values) for (const each of Object.values(value)) checkShape(each, values, where);
  if (items) for (const [at, item] of value.entries()) checkShape(item, items, `${where}[${at}]`);
  if (!fields) return;
  for (const [name, inner] of Object.entries(fields)) {
    demandOfFile(Object.hasOwn(value, name), `${where} lacks the field "${name}"`);
    checkShape(value[name], inner, `${where}.${name}`);
  }
  const isKnown = Object.keys(value).length === Object.keys(fields).length;
  demandOfFile(isKnown, `${where} has an unknown field`);
}
