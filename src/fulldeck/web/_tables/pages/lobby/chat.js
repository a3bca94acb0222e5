// Short messages, and news of the table: shown in passing, and kept in a dialog.

import { button, fill, make } from "../elements.js";
import { showDialog } from "../lib/dialog.js";
import { attempt, isolated, personWith } from "../lib/people.js";

/** @import { Send, State } from "../types.js" */

const LONGEST_MESSAGE = 200;
const TICKER_MS = 4000;

export class Chat {
  button = button("Chat", () => this.#show());
  /** The latest line passes through the header, where it covers nothing of the game. */
  ticker = make("p", { class: "ticker", role: "status" });
  #tickerTimer = 0;
  #lines = make("ol", { class: "log", tabindex: 0 });
  #field = make("input", {
    "aria-label": "Your message",
    maxlength: LONGEST_MESSAGE,
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });
  #form = make("form", { class: "row" }, this.#field, make("button", { class: "main" }, "Send"));
  /** Null until the first state, whose lines are old. @type {number | null} */
  #latestId = null;
  #unread = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      this.#field.value = "";
      if (text && !(await attempt(send, { act: "say", text }))) this.#field.value ||= text;
    });
  }

  /** @param {State} state */
  watch(state) {
    const fresh = state.log.filter(({ id }) => id > (this.#latestId ?? -1));
    const isAtEnd =
      this.#lines.scrollHeight - this.#lines.scrollTop < this.#lines.clientHeight + 40;
    this.#lines.append(...fresh.map(lineFor));
    if (isAtEnd) this.#scrollToEnd();
    if (this.#latestId !== null && !this.#lines.closest("dialog[open]")) {
      const yourName = personWith(state, state.you)?.name;
      const heard = fresh.filter(({ who }) => who !== yourName);
      const latest = heard.findLast(({ who }) => who !== null) ?? heard.at(-1);
      if (latest) this.#pass(latest);
      this.#markUnread(this.#unread + heard.filter(({ who }) => who !== null).length);
    }
    this.#latestId = fresh.at(-1)?.id ?? this.#latestId ?? -1;
  }

  /** @param {State["log"][number]} line */
  #pass({ who, text }) {
    fill(this.ticker, who === null ? text : `${isolated(who)}: ${isolated(text)}`);
    clearTimeout(this.#tickerTimer);
    this.#tickerTimer = setTimeout(() => fill(this.ticker), TICKER_MS);
  }

  #show() {
    const log = make("div", { role: "log", "aria-label": "Messages and news" }, this.#lines);
    showDialog("Chat", () => [log, this.#form]);
    this.#markUnread(0);
    this.#scrollToEnd();
    this.#field.focus();
  }

  #scrollToEnd() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {number} count */
  #markUnread(count) {
    this.#unread = count;
    this.button.classList.toggle("unread", count > 0);
    this.button.setAttribute("aria-label", count ? `Chat, ${count} unread` : "Chat");
  }
}

/** @param {State["log"][number]} line */
function lineFor({ who, text }) {
  if (who === null) return make("li", { class: "news" }, text);
  return make("li", {}, make("b", {}, make("bdi", {}, who)), " ", make("bdi", {}, text));
}
