// Turns what a lone player does into moves. Each shows at once, and they are sent in order.

import { messageOf } from "../elements.js";
import { symbolOf } from "../lib/pictures.js";

/** @import { Hand } from "../hand.js" */
/** @import { Button, Send, View } from "../types.js" */
/** A card of a pile, counted from the bottom. @typedef {{pile: number, depth: number, card: string}} Spot */

const FINISHING_MS = 70;
const REMARK_MS = 3500;

/** @param {{word: string, ending: string}} move */
const textOf = ({ word, ending }) => `${word} ${ending}`.trim();

/** "cell" for "cell 3". @param {string} name */
export const withoutNumber = (name) => name.replace(/ \d+$/, "");

export class Mover {
  /** The card in the fingers, and how far it has been dragged. By keyboard, it has not.
   * @type {(Spot & {by?: {x: number, y: number}}) | null} */
  held = null;
  /** @type {Button | null} */
  hinted = null;
  remark = "";
  /** A move that the server has yet to confirm. @type {{spot: Spot, target: number} | null} */
  #early = null;
  #queue = Promise.resolve();
  #remarkTimer = 0;
  #finishedAt = "";

  /** @param {Hand} hand @param {View} view @param {Send} send @param {() => void} redraw */
  constructor(hand, view, send, redraw) {
    this.hand = hand;
    this.view = view;
    this.send = send;
    this.redraw = redraw;
  }

  /** @param {Hand} hand @param {View} view */
  follow(hand, view) {
    if (view.at !== this.view.at) [this.hinted, this.#early] = [null, null];
    [this.hand, this.view] = [hand, view];
    if (!view.finish || view.at === this.#finishedAt) return;
    this.#finishedAt = view.at;
    const last = () => this.view.buttons.find((move) => textOf(move) === this.view.finish);
    setTimeout(() => this.press(last), FINISHING_MS);
  }

  /** Of each pile, from the bottom, with "back" for one that is face down. */
  get cards() {
    const piles = this.view.piles.map(({ size, cards }) => [
      ...Array(size - cards.length).fill("back"),
      ...cards,
    ]);
    if (this.#early) {
      const { spot, target } = this.#early;
      piles[target].push(...piles[spot.pile].splice(spot.depth));
    }
    return piles;
  }

  /** @param {Spot} spot */
  movesOf({ pile, card }) {
    return this.view.buttons.filter((move) => move.source === pile && move.card === card);
  }

  /** The rulebook offers the best place first. @param {Spot} spot */
  tap(spot) {
    const isColumn = (/** @type {number} */ pile) => this.hand.piles[pile].kind === "column";
    const isPointless = (/** @type {Button} */ { target }) =>
      !spot.depth &&
      isColumn(spot.pile) &&
      isColumn(target ?? 0) &&
      !this.cards[target ?? 0].length;
    this.#next(async () => {
      const move = this.movesOf(spot).find((each) => !isPointless(each));
      const isCovered = spot.depth < this.cards[spot.pile].length - 1;
      if (move) await this.#make(move, spot);
      else
        this.say(
          `The ${symbolOf(spot.card)} ${isCovered ? "and the cards on it have" : "has"} nowhere to go`,
        );
    });
  }

  /** Any free cell stands for the one that is offered. @param {Spot} spot @param {number} pile */
  drop(spot, pile) {
    const sortOf = (/** @type {number | null} */ at) => {
      const { name, kind } = this.hand.piles[at ?? 0];
      return kind === "column" ? name : withoutNumber(name);
    };
    /** @template {{target: number | null}} Way @param {Way[]} ways */
    const aimed = (ways) =>
      ways.find(({ target }) => target === pile) ??
      ways.find(({ target }) => sortOf(target) === sortOf(pile));
    this.#next(async () => {
      const [move, way] = [aimed(this.movesOf(spot)), aimed(this.view.ways)];
      if (pile === spot.pile) return;
      if (move) await this.#make(move, spot);
      // The referee will refuse it, and give the rule.
      else if (way) await this.#make({ word: way.word, ending: `${spot.card} ${way.ending}` });
    });
  }

  /** @param {() => Button | undefined} find It is asked once the moves before have been made. */
  press(find) {
    this.#next(async () => {
      const move = find();
      if (move) await this.#make(move);
    });
  }

  /** @param {() => number} keep How many of the moves. */
  goBack(keep) {
    this.#next(async () => {
      if (this.hand.moves.length) await this.send({ act: "undo", at: this.view.at, keep: keep() });
    });
  }

  newDeal() {
    this.#next(async () => {
      const { number, end } = this.hand;
      const resign = this.view.buttons.find((move) => move.gives_up);
      if (!end && resign) await this.#make(resign);
      const act = this.hand.winners ? "start" : this.hand.end ? "ready" : "deal again";
      await this.send({ act, hand: number });
    });
  }

  hint() {
    this.#next(async () => {
      this.say("Thinking…", { stays: true });
      const text = await this.send({ act: "hint" });
      const move = this.view.buttons.find((each) => textOf(each) === text);
      this.hinted = move && !move.gives_up ? move : null;
      this.say(
        this.hinted
          ? `Hint: ${this.wordsFor(this.hinted)}`
          : "No useful move is left. Undo, or take a new deal.",
      );
    });
  }

  /** @param {Button} move */
  wordsFor({ label, card, target }) {
    if (!card || target === null) return label;
    const [{ name, kind }, top] = [this.hand.piles[target], this.cards[target].at(-1)];
    if (kind !== "column") return `${symbolOf(card)} to ${withoutNumber(name)}`;
    return `${symbolOf(card)} ${top && top !== "back" ? `onto ${symbolOf(top)}` : `to ${name}`}`;
  }

  /** One that `stays` does so until the next remark or move. @param {string} remark */
  say(remark, { stays = false } = {}) {
    clearTimeout(this.#remarkTimer);
    this.remark = remark;
    if (remark && !stays) this.#remarkTimer = setTimeout(() => this.say(""), REMARK_MS);
    this.redraw();
  }

  /** @param {() => Promise<void>} work */
  #next(work) {
    [this.held, this.remark] = [null, ""];
    this.#queue = this.#queue
      .then(work)
      .catch((error) => this.say(messageOf(error), { stays: true }))
      .finally(() => {
        this.#early = null;
        this.redraw();
      });
  }

  /** @param {{word: string, ending: string, target?: number | null}} move @param {Spot} [spot] */
  async #make(move, spot) {
    const { target } = move;
    if (spot && typeof target === "number") this.#early = { spot, target };
    this.redraw();
    await this.send({ act: "move", at: this.view.at, text: textOf(move) });
  }
}
