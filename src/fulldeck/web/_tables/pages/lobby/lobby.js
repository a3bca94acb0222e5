// Before a match: the game, who sits where, and the invitation.

import { button, fill, make, part } from "../elements.js";
import { choices } from "../lib/dialog.js";
import {
  attempt,
  besideBotTag,
  hasBots,
  nameOf,
  personWith,
  requestButton,
  sidesOf,
  tag,
  tagsOf,
} from "../lib/people.js";
import { showScores } from "../scores/scores-dialog.js";
import { summaryOf } from "./game-picker.js";
import { invitation } from "./invitation.js";
import { showRules } from "./rules-dialog.js";
import { botSettings, showGameSettings } from "./settings.js";

/** @import { ToSeatLink } from "./invitation.js" */
/** @import { Send, State } from "../types.js" */

export class Lobby {
  /** The seat that the host pressed first, to swap with the next. @type {number | null} */
  #picked = null;
  /** @type {State | null} */
  #state = null;

  /** @param {Send} send @param {ToSeatLink} toSeatLink */
  constructor(send, toSeatLink) {
    this.send = send;
    this.toSeatLink = toSeatLink;
  }

  /** @param {State} state */
  draw(state) {
    if (!this.#state) this.refresh();
    if (state.seats !== this.#state?.seats) this.#picked = null;
    this.#state = state;
    const parts = [...this.#game(state), ...this.#seats(state), botSettings(state, this.send)];
    fill(part("seating"), ...parts, this.#start(state));
  }

  /** A server that has restarted may have another address. */
  refresh() {
    fill(part("invitation"), invitation(this.toSeatLink));
  }

  /** @param {State} state */
  #game(state) {
    const { game } = state;
    const hasScores = state.earlier.length + state.ledger.length > 0;
    const change = button("Change game", () => showGameSettings(state, this.send));
    return [
      make("h2", {}, game.title),
      make("p", { class: "game-summary" }, summaryOf(game.help)),
      make("p", { class: "aside" }, game.house_rules.join(" · ")),
      choices(
        state.you === state.host && change,
        button("Rules", showRules),
        hasScores && button("Scores", () => showScores(this.send)),
      ),
    ];
  }

  /** @param {State} state */
  #seats(state) {
    const seats = [...state.seats.keys()].filter(
      (seat) => !state.game.is_casual || state.seats[seat].person !== null,
    );
    const sides = sidesOf(state);
    const hasPartners = sides.some((side) => side.length > 1);
    /** @param {number[]} some */
    const drawn = (some) => some.map((seat) => this.#seat(state, seat));
    const columns = sides.map((side) =>
      make("fieldset", {}, make("legend", {}, "Partners"), ...drawn(side)),
    );
    const unseated = state.people.filter(({ seat }) => seat === null).map(nameOf);
    return [
      make("div", { class: "lobby-seats" }, ...(hasPartners ? columns : drawn(seats))),
      make("p", { class: "aside" }, this.#adviceOnSeats(state, seats.length)),
      unseated.length > 0 && make("p", { class: "aside" }, `Also here: ${unseated.join(", ")}`),
    ];
  }

  /** @param {State} state @param {number} count */
  #adviceOnSeats(state, count) {
    if (this.#picked !== null) return "Now press the seat to swap with.";
    const filling = hasBots(state) ? "Friends who join take the bots' seats. " : "";
    return filling + (state.you === state.host && count > 1 ? "Press two seats to swap them." : "");
  }

  /** @param {State} state @param {number} seat */
  #seat(state, seat) {
    const person = personWith(state, state.seats[seat].person);
    const tags = person ? tagsOf(state, person) : [tag("bot")];
    const name = person?.name ?? besideBotTag(state.seats[seat].name);
    const words = [make("bdi", {}, name), make("span", {}, ...tags)];
    const kind = { class: person ? "lobby-seat taken" : "lobby-seat" };
    if (state.you !== state.host) return make("div", kind, ...words);
    const press = { "aria-pressed": seat === this.#picked, onclick: () => this.#pick(seat) };
    return make(
      "button",
      { type: "button", "data-key": `seat ${seat}`, ...kind, ...press },
      ...words,
    );
  }

  /** @param {number} seat */
  #pick(seat) {
    const first = this.#picked;
    this.#picked = first === null ? seat : null;
    if (first !== null && first !== seat) attempt(this.send, { act: "swap", seats: [first, seat] });
    if (this.#state) this.draw(this.#state);
  }

  /** @param {State} state */
  #start(state) {
    const hand = state.hand?.number ?? 0;
    if (state.you === state.host) {
      return requestButton("Start", this.send, { act: "start", hand }, { class: "main" });
    }
    const host = personWith(state, state.host);
    return host && make("p", { class: "awaited" }, `Waiting for ${nameOf(host)} to start.`);
  }
}
