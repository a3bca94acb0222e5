// Checks that JSON has the fields and types that a format gives it.

import { demandOfFile, isObject } from "./documents.js";

/** It throws a WrongFile that names the place. @typedef {(value: any, where: string) => void} Shape */

/** @param {(value: unknown) => boolean} test @param {string} kind @returns {Shape} */
const plain = (test, kind) => (value, where) =>
  demandOfFile(test(value), `${where} is not ${kind}`);

export const TEXT = plain((value) => typeof value === "string", "text");
export const NUMBER = plain(Number.isInteger, "a whole number");
export const SWITCH = plain((value) => typeof value === "boolean", "true or false");
export const OBJECT = plain(isObject, "an object");
export const LIST = plain(Array.isArray, "a list");

/** @param {string[]} words */
export const oneOf = (...words) =>
  plain((value) => words.some((word) => word === value), `one of ${words.join(", ")}`);

/** @param {Shape} shape @returns {Shape} */
export const orNull = (shape) => (value, where) => value === null || shape(value, where);

/** @param {Shape} shape @returns {Shape} */
export const listOf = (shape) => (value, where) => {
  LIST(value, where);
  for (const [at, item] of value.entries()) shape(item, `${where}[${at}]`);
};

/** An object with exactly these fields. @param {Record<string, Shape>} fields @returns {Shape} */
export const objectOf = (fields) => (value, where) => {
  OBJECT(value, where);
  for (const [name, shape] of Object.entries(fields)) {
    demandOfFile(Object.hasOwn(value, name), `${where} lacks the field "${name}"`);
    shape(value[name], `${where}.${name}`);
  }
  const isKnown = Object.keys(value).length === Object.keys(fields).length;
  demandOfFile(isKnown, `${where} has an unknown field`);
};
