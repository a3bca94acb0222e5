// The socket. It notices when it has died, and comes back by itself.

import { Gate } from "../check/gate.js";
import { deviceId, randomHex } from "./memory.js";

/** @import { Message, Request, ToldState } from "../types.js" */
/** @typedef {"connected" | "reconnecting" | "gone" | "full" | "moved"} Status */

/** @type {Record<number, Status>} */
const CLOSE_CODES = { 4404: "gone", 4409: "moved", 4429: "full" };
const QUIET_MS = 3000;
const ANSWER_MS = 5000;
const OPENING_MS = 10_000;
const RETRY_MS = 500;
const RETRY_WHEN_FULL_MS = 5000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Status} */
  #status = "reconnecting";
  /** @type {Map<string, {text: string, resolve: (answer?: string) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #heardAt = 0;
  #timer = 0;

  /**
   * @param {string} table
   * @param {string} token
   * @param {{change: (state: ToldState, isFirst: boolean) => void,
   *   malformed: (error: unknown) => void, status: (status: Status) => void}} on
   */
  constructor(table, token, on) {
    this.address = `${location.origin.replace("http", "ws")}/t/${table}/socket`;
    this.token = token;
    this.on = on;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    for (const name of ["online", "pageshow"]) addEventListener(name, () => this.#wake());
  }

  /** This takes the seat from any other device. */
  open() {
    this.#dial({ token: this.token, device: deviceId() });
  }

  /**
   * Nothing is queued while disconnected. A request that was on its way is sent again, with its id.
   * @param {Request} request
   * @returns {Promise<string | undefined>}
   */
  async send(request) {
    this.requireConnected();
    const id = randomHex(8);
    const text = JSON.stringify({ id, ...request });
    this.#socket?.send(text);
    return new Promise((resolve, reject) => this.#unanswered.set(id, { text, resolve, reject }));
  }

  requireConnected() {
    if (this.#status !== "connected") throw new Error("You are not connected. Nothing was sent.");
  }

  /** This leaves the seat with any other device that took it meanwhile. */
  #reopen() {
    this.#dial({ token: this.token, device: deviceId(), resume: true });
  }

  /** @param {object} greeting */
  #dial(greeting) {
    this.#hangUp();
    const socket = new WebSocket(this.address);
    const gate = new Gate();
    socket.onopen = () => socket.send(JSON.stringify(greeting));
    socket.onmessage = ({ data }) => this.#receive(gate.read(data));
    socket.onclose = ({ code }) => this.#lose(CLOSE_CODES[code]);
    this.#socket = socket;
    this.#after(OPENING_MS, () => this.#lose());
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heardAt = Date.now();
    this.#after(QUIET_MS, () => this.#ping());
    if (message.type === "change") return this.#change(message.state, message.isFirst);
    if (message.type === "malformed") return this.on.malformed(message.error);
    // A request that could not be read has no id, but answers come in order.
    const id = message.id ?? [...this.#unanswered.keys()][0];
    const request = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (message.type === "done") request?.resolve(message.answer ?? undefined);
    else request?.reject(new Error(message.error));
  }

  /** @param {ToldState} state @param {boolean} isFirst */
  #change(state, isFirst) {
    if (this.#status !== "connected") {
      for (const { text } of this.#unanswered.values()) this.#socket?.send(text);
      this.#become("connected");
    }
    this.on.change(state, isFirst);
  }

  #ping() {
    this.#socket?.send(JSON.stringify({ id: randomHex(8), act: "ping" }));
    this.#after(ANSWER_MS, () => this.#lose());
  }

  /** Timers stand still while a phone sleeps, but the date does not. */
  #wake() {
    const isStale = Date.now() - this.#heardAt > QUIET_MS + ANSWER_MS;
    const isWaitingToRetry = this.#status === "reconnecting" && !this.#socket;
    if (!(this.#status === "connected" && isStale) && !isWaitingToRetry) return;
    this.#become("reconnecting");
    this.#reopen();
  }

  /** @param {Status} status */
  #lose(status = "reconnecting") {
    this.#hangUp();
    this.#become(status);
    if (status === "reconnecting" || status === "full") {
      const wait = status === "full" ? RETRY_WHEN_FULL_MS : RETRY_MS;
      // Spread out, so that a restarted server does not get every page at once.
      return this.#after(wait * (1 + Math.random()), () => this.#reopen());
    }
    for (const { reject } of this.#unanswered.values()) {
      reject(new Error("This page has left the table."));
    }
    this.#unanswered.clear();
  }

  /** A dead socket can take minutes to close, so nothing waits for that. */
  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {Status} status */
  #become(status) {
    this.#status = status;
    this.on.status(status);
  }

  /** Only one thing is ever awaited. @param {number} milliseconds @param {() => void} act */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
