// Whose seat this page opens: the one in its link, or else the one that this browser has.

import { DealChecker } from "../check/deal-checker.js";
import { messageOf } from "../elements.js";
import { confirmed, notify } from "../lib/dialog.js";
import { isMemoryLasting, keepToken, keptToken, tokenFor } from "../lib/memory.js";
import { takeSeatFromAddress } from "./seat-link.js";
import { visits } from "./visits.js";

/** @param {string} table */
export async function findToken(table) {
  if (!keptToken(table) && history.state?.token) keepToken(table, history.state.token);
  try {
    await acceptSeatLink(table);
  } catch (error) {
    notify(messageOf(error));
  }
  const token = tokenFor(table);
  if (!isMemoryLasting()) {
    history.replaceState({ token }, ""); // which outlasts a reload, with no storage
    notify("This browser blocks storage, so keep this tab open or it will forget your seat.");
  }
  return token;
}

/** @param {string} table */
async function acceptSeatLink(table) {
  const seat = takeSeatFromAddress();
  if (!seat) return;
  const hasJoined = visits().some((visit) => visit.table === table);
  if (hasJoined && keptToken(table) !== seat.token) {
    const question = "This browser already has a seat here, and will lose it if it takes this one.";
    if (!(await confirmed(question, "Take this seat"))) return;
  }
  keepToken(table, seat.token);
  if (seat.checks) DealChecker.importSeat(table, seat.checks);
}

// A seat's link that is opened where the table is already showing does not load the page again.
addEventListener("hashchange", () => location.reload());
