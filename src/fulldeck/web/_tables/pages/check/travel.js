// What goes with a seat to another device. The server sees it, so it holds only salts already given.

import { pledgeOf } from "../receipt.js";

/** @import { CheckMemory } from "./memory.js" */
/** @import { Witness } from "./witness.js" */

const MOST_SALTS = 2; // more would make the QR code too dense to scan
const COUNTS = /^(\d{1,4})-(\d{1,9})?$/;
const SALT = /^([0-9a-f]{64})([0-9a-f]{64})-(\d{1,9})-(\d{1,4})-(\d{1,3})$/;

/** @param {Witness} witness */
export function packSeat(witness) {
  const hand = witness.state?.hand;
  const salts = (hand ? witness.memory.saltsIn(hand) : []).flatMap((kept) => {
    const given = kept?.given;
    return given ? [`${kept.salt}${given.hash}-${given.hand}-${given.place}-${given.seat}`] : [];
  });
  const counts = `${witness.account?.unexplained ?? 0}-${witness.alarm?.hand ?? ""}`;
  return [counts, ...salts.slice(0, MOST_SALTS)].join("_");
}

/** Whatever cannot be read is left out, and its hand is partly checked.
 * @param {CheckMemory} memory @param {string} text */
export function unpackSeat(memory, text) {
  const [counts, ...salts] = text.split("_");
  const [, dropped, alarm] = COUNTS.exec(counts) ?? [];
  // A seat that comes back brings this device's own count with it.
  const known = memory.given.filter(({ hash }) => !memory.get(`listed ${hash}`)).length;
  const carried = Number(dropped ?? 0) - known;
  if (carried > (memory.get("carried") ?? 0)) memory.set("carried", carried);
  if (alarm && !memory.get("alarm")) {
    const cause = "your other device found a mismatch";
    memory.set("alarm", { hand: Number(alarm), cause, evidence: null });
  }
  for (const each of salts) {
    const [, salt, hash, ...numbers] = SALT.exec(each) ?? [];
    if (!salt || memory.get(`salt ${pledgeOf(salt)}`)) continue;
    const [hand, place, seat] = numbers.map(Number);
    const given = { hash, hand, place, seat, version: 0, rewinds: memory.rewinds };
    memory.keepSalt({ salt, given });
  }
}
