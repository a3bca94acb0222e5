// The socket. It comes back by itself, and sends again each move that was not acknowledged.

import { randomHex } from "./memory.js";

/** @import { View } from "./types.js" */

const GONE = 4404;
const FULL = 4429;

/**
 * @param {string} table
 * @param {string} token
 * @param {{view: (view: View) => void, refused: (why: string) => void,
 *   status: (problem: string) => void, gone: () => void}} on
 * @returns {(move: object) => void}
 */
export function connect(table, token, on) {
  /** @type {Map<string, string>} */
  const unanswered = new Map();
  /** @type {WebSocket} */
  let socket;

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/t/${table}/socket`);
    socket.addEventListener("open", () => {
      for (const text of [JSON.stringify({ token }), ...unanswered.values()]) socket.send(text);
      on.status("");
    });
    socket.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);
      for (const id of message.done ?? [message.id]) unanswered.delete(id);
      if (message.type === "view") on.view(message);
      else on.refused(message.error);
    });
    socket.addEventListener("close", ({ code }) => {
      if (code === GONE) return on.gone();
      on.status(code === FULL ? "The table is too busy. Trying again." : "Reconnecting...");
      setTimeout(open, code === FULL ? 5000 : 500 + 1000 * Math.random());
    });
  }

  open();
  return (move) => {
    const id = randomHex(8);
    const text = JSON.stringify({ id, ...move });
    unanswered.set(id, text);
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  };
}
