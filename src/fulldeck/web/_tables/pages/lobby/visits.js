// The tables that this browser has joined, the latest first.

import { recall, remember } from "../lib/memory.js";

/** @import { State } from "../types.js" */
/** @typedef {{table: string, title: string, others: string[], when: number}} Visit */

const MOST_VISITS = 12;

/** @returns {Visit[]} */
export const visits = () => recall("tables") ?? [];

/** @param {string} table */
const visitsElsewhere = (table) => visits().filter((visit) => visit.table !== table);

/** @param {string} table @param {State} state */
export function rememberVisit(table, { game, people, you }) {
  const others = people.filter(({ id }) => id !== you).map(({ name }) => name);
  const visit = { table, title: game.title, others, when: Date.now() };
  remember("tables", [visit, ...visitsElsewhere(table)].slice(0, MOST_VISITS));
}

/** @param {string} table */
export const forgetVisit = (table) => remember("tables", visitsElsewhere(table));
