// Tells recorded evenings to the page's checks again, each time with one thing changed. It needs no
// server. It prints what came of each change.

import { readFileSync } from "node:fs";
import { Gate } from "./check/gate.js";
import { cardsNamed } from "./check/screen.js";
import { Witness } from "./check/witness.js";
import { randomHex, seeded } from "./devices.js";

const evenings = JSON.parse(readFileSync(process.argv[2], "utf8"));
const [seed, count] = process.argv.slice(3).map(Number);
const CARD = /\b[A2-9TJQK][hcds]\b|(10|[A2-9TJQK])[♥♣♦♠]/;
let timers = [];
globalThis.setTimeout = (act) => timers.push(act);

function cardsOn({ hand, view }) {
  const { piles, trick, last_trick, groups } = view;
  const named = [...new Set(cardsNamed(hand, view))].sort();
  const drawn = piles.map(({ cards, shown }) => [cards, shown]).filter((pile) => pile.flat().length);
  return [JSON.stringify([drawn, trick, last_trick, groups.flat().sort()]), ...named];
}

/** The screens that the page drew, and whether the first hand ended with the tick. */
async function tell({ device, heard, list }) {
  const [storage, screens, gate] = [new Map(), new Set(), new Gate()];
  const salts = new Map(
    heard.flatMap(({ request: r }) => (r?.act === "salt" ? [[r.shuffle, r.hex]] : [])),
  );
  const store = {
    recall: (key) => storage.get(key) ?? null,
    remember: (key, value) => storage.set(key, value),
    randomHex(bytes) {
      const number = bytes === 32 && witness.state.shuffle.number;
      const salt = salts.get(number) ?? randomHex(bytes);
      salts.delete(number);
      return salt;
    },
  };
  const outside = { send: async () => {}, fetchHands: async () => list, onChange() {} };
  const witness = new Witness("table", store, device, outside);
  let last = null;
  timers = [];
  for (const { message, request } of heard) {
    if (witness.alarm) break;
    if (request) witness.remember(request);
    const read = message && gate.read(JSON.stringify(message));
    if (read?.type === "malformed") witness.refuse(read.error);
    if (read?.type !== "change") continue;
    const state = witness.watch(read.state, read.isFirst);
    if (state.view) for (const each of cardsOn(state)) screens.add(each);
    if (state.view && state.hand.end) last = state.hand;
    await new Promise(setImmediate);
  }
  for (const act of timers) act();
  if (witness.alarm) return { screens, isTicked: false };
  const { account } = witness;
  return { screens, isTicked: !!last && !account.doubts.length && !account.gapsIn(last).length };
}

/** Another value, most often of the same kind, since the gate stops the rest. */
function changed(value, pick) {
  if (pick([1, 0, 0, 0, 0, 0])) return pick([null, "", 0, -1, 0.5, [], {}, true, "five hundred"]);
  if (typeof value === "number") return value + pick([-1, 1, 1, 2, 300]);
  if (typeof value === "boolean") return !value;
  const card = (suits) => pick([..."A9JQK"]) + pick([...suits]);
  if (typeof value !== "string") return pick([0, 1, card("hcds"), "played"]);
  if (!CARD.test(value)) return pick([`${value}0`, value.slice(1), `${value} ${card("♥♣♦♠")}`]);
  return value.replace(CARD, (old) => card(/[hcds]/.test(old) ? "hcds" : "♥♣♦♠"));
}

/** Changes, drops, repeats or reorders something within a value, and gives its path. */
function mutate(holder, pick) {
  const key = pick(Object.keys(holder));
  const value = holder[key];
  const hasParts = value !== null && typeof value === "object" && Object.keys(value).length > 0;
  if (hasParts && pick([0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1])) return [key, ...mutate(value, pick)];
  const way = pick(Array.isArray(holder) ? [0, 1, 2, 3] : [0, 0, 0, 0, 1]);
  if (way === 0) holder[key] = changed(value, pick);
  else if (Array.isArray(holder)) rearrange(holder, Number(key), way);
  else delete holder[key];
  return [key];
}

function rearrange(list, at, way) {
  const [item] = way === 2 ? [list[at]] : list.splice(at, 1);
  if (way > 1) list.splice(at + 1, 0, item);
}

function mutated(evening, pick) {
  const copy = { ...evening, heard: [...evening.heard] };
  const at = pick(copy.heard.flatMap(({ message }, n) => (message?.type === "change" ? [n] : [])));
  const what = pick(["message", "list", ...Array(10).fill("field")]);
  if (what === "message") {
    rearrange(copy.heard, at, pick([1, 2, 3]));
    return [copy, what];
  }
  copy.list = structuredClone(copy.list);
  copy.heard[at] = structuredClone(copy.heard[at]);
  const { patch } = copy.heard[at].message;
  const path = mutate(what === "list" ? copy.list : (patch.in ?? patch), pick);
  return [copy, path.filter((key) => !/^(in|set|add|\d+)$/.test(key)).join(".")];
}

const honest = [];
for (const evening of evenings) honest.push(await tell(evening));
const [pick, outcomes] = [seeded(seed), []];
for (let trial = 0; trial < count; trial++) {
  const at = trial % evenings.length;
  const [evening, field] = mutated(evenings[at], pick);
  const { screens, isTicked } = await tell(evening);
  const isSame = [...screens].every((screen) => honest[at].screens.has(screen));
  const outcome = isTicked ? (isSame ? "same cards" : "other cards") : "no tick";
  outcomes.push({ game: evening.game, field, outcome });
}
process.stdout.write(JSON.stringify({ honest: honest.map((each) => each.isTicked), outcomes }));
