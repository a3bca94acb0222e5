// Browsers without screens: the table's real checks, on real sockets, with storage of their own.

import { randomBytes } from "node:crypto";
import { CheckMemory } from "./check/memory.js";
import { packSeat, unpackSeat } from "./check/travel.js";
import { Gate } from "./check/gate.js";
import { Witness } from "./check/witness.js";

export const STORAGE_LAG_MS = 20; // as in Chromium, one tab's writes reach the others late
const MOST_WAIT_MS = 30_000;
const MOVED = 4409;
// How likely each move is, so that hands go far and the stock runs out. Any other counts 4.
const WEIGHTS = { fold: 1, play: 16, call: 16, check: 16 };
const FREE_WEIGHTS = { fold: 0, draw: 16, discard: 12, pass: 2 };

export const randomHex = (bytes) => randomBytes(bytes).toString("hex");
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export async function until(isSo, what) {
  for (const deadline = Date.now() + MOST_WAIT_MS; !isSo(); await pause(10)) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
  }
}

/** Gives a function that picks one of a list. */
export function seeded(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

async function post(address, path, body) {
  const headers = { "content-type": "application/json", connection: "close" };
  const response = await fetch(address + path, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export class Device {
  id = randomHex(8);
  storage = new Map();
  tabs = [];

  constructor(address, table, token = randomHex(32)) {
    Object.assign(this, { address, table, token });
  }

  static async hosting(address, name, setup) {
    const token = randomHex(32);
    const { id } = await post(address, "tables", { token, name, setup });
    return new Device(address, id, token);
  }

  async open() {
    const tab = new Tab(this);
    this.tabs.push(tab);
    await until(() => tab.state || tab.isClosed || tab.witness.alarm, "a first state");
    return tab;
  }

  /** Another device, which has followed the seat's link. */
  withSeatOf(tab) {
    const next = new Device(this.address, this.table, this.token);
    unpackSeat(new CheckMemory(this.table, storeOn(next, next.storage)), packSeat(tab.witness));
    return next;
  }

  clearStorage() {
    for (const storage of [this.storage, ...this.tabs.map((tab) => tab.storage)]) storage.clear();
  }
}

function storeOn(device, storage) {
  const spread = (key) => {
    if (device.storage.has(key))
      for (const tab of device.tabs) tab.storage.set(key, device.storage.get(key));
  };
  return {
    randomHex,
    recall: (key) => JSON.parse(storage.get(key) ?? "null"),
    remember(key, value) {
      for (const each of [storage, device.storage]) each.set(key, JSON.stringify(value));
      setTimeout(spread, STORAGE_LAG_MS, key);
    },
  };
}

class Tab {
  state = null;
  isClosed = false;
  sent = [];
  /** All that the page heard and did, in order. */
  heard = [];
  #waiting = new Map();
  #socket = null;
  #isLive = false;

  constructor(device) {
    const { address, table, token } = device;
    this.device = device;
    this.storage = new Map(device.storage);
    this.witness = new Witness(table, storeOn(device, this.storage), device.id, {
      send: (request) => this.send(request),
      fetchHands: (first) => post(address, `t/${table}/hands`, { token, first }),
      onChange() {},
    });
    this.#connect();
  }

  #connect() {
    if (this.isClosed) return;
    const { address, table, token, id } = this.device;
    const socket = new WebSocket(`${address.replace("http", "ws")}t/${table}/socket`);
    const gate = new Gate();
    const lose = ({ code }) => {
      socket.onclose = socket.onerror = socket.onmessage = null;
      this.#isLive = false;
      for (const { reject } of this.#waiting.values()) reject(new Error("disconnected"));
      this.#waiting.clear();
      if (code === MOVED) this.isClosed = true;
      setTimeout(() => this.#connect(), 100);
    };
    socket.onopen = () => socket.send(JSON.stringify({ token, device: id }));
    socket.onmessage = ({ data }) => {
      this.heard.push({ message: JSON.parse(data) });
      if (!this.isClosed) this.#receive(gate.read(data));
    };
    socket.onclose = socket.onerror = lose;
    this.#socket = socket;
  }

  #receive(message) {
    if (message.type === "change") {
      this.#isLive = true;
      this.state = this.witness.watch(message.state, message.isFirst);
      return;
    }
    if (message.type === "malformed") return this.witness.refuse(message.error);
    const { resolve, reject } = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if (message.type === "done") resolve(message.answer);
    else reject(new Error(message.error));
  }

  async send(request) {
    if (!this.#isLive || this.isClosed) throw new Error("disconnected");
    if (this.withholds === request.act) return new Promise(() => {});
    this.witness.remember(request);
    this.heard.push({ request });
    const id = randomHex(8);
    this.sent.push(request.act);
    this.#socket.send(JSON.stringify({ id, ...request }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** For a request that the table may rightly refuse. */
  attempt(request) {
    return this.send(request).catch(() => {});
  }

  close() {
    this.isClosed = true;
    this.#socket.close();
  }

  /** Makes one of the moves on offer, if there is any. */
  async move(pick) {
    const view = this.state?.view;
    if (!view?.buttons.length || this.isClosed) return;
    const weights = this.state.game.name === "free-play" ? FREE_WEIGHTS : WEIGHTS;
    const offered = view.buttons.flatMap((each) => Array(weights[each.word] ?? 4).fill(each));
    const { word, ending, cards, amounts } = pick(offered) ?? view.buttons[0];
    const held = view.groups.flat().filter((card) => cards?.among.includes(card));
    const takeOne = () => held.splice(held.indexOf(pick(held)), 1)[0];
    const count = cards && Math.min(cards.most, cards.fewest + pick([0, 0, 1]));
    const chosen = cards?.groups ? pick(cards.groups) : Array.from({ length: count ?? 0 }, takeOne);
    const text = [word, ...chosen, amounts?.least ?? ending].join(" ").trim();
    await this.attempt({ act: "move", at: view.at, text });
  }
}
