// The move that this seat is putting together: its chosen cards and amount, and sending it once.

import { messageOf } from "../elements.js";
import { codeOf, keysOf, symbolOf } from "../lib/pictures.js";

/** @import { Button, Send, View } from "../types.js" */

/** A press that comes sooner than this after the last is the second half of a double tap. */
const DOUBLE_TAP_MS = 400;
/** Time to see why there is nothing else to do. */
const FORCED_MOVE_MS = 900;

export class Turn {
  /** The chosen cards' keys. @type {string[]} */
  chosen = [];
  /** As typed, so it may be no number at all. Null is the least that is allowed. @type {string | null} */
  amount = null;
  /** The seat that the move is to name. @type {number | null} */
  other = null;
  /** @type {Button | null} */
  hinted = null;
  /** A hint, or the rule against what was just tried. */
  remark = "";
  /** The next passive move is to be made as soon as it is offered. */
  isPassing = false;
  /** A button that was pressed before its cards were chosen. @type {Button | null} */
  intended = null;
  #hand = 0;
  #at = "";
  #isSending = false;
  #settlesAt = 0;
  #lastTap = { key: "", time: 0 };
  #forced = { at: "", timer: 0 };

  /** @param {View} view @param {Send} send @param {() => void} redraw */
  constructor(view, send, redraw) {
    this.view = view;
    this.send = send;
    this.redraw = redraw;
  }

  /** @param {View} view @param {number} hand Its number. */
  follow(view, hand) {
    if (view.at !== this.#at)
      [this.chosen, this.amount, this.hinted, this.intended] = [[], null, null, null];
    if (view.at !== this.#at || hand !== this.#hand || view.has_result) this.isPassing = false;
    this.#hand = hand;
    if (view.at !== this.#at || `${view.waiting}` !== `${this.view.waiting}`) this.remark = "";
    [this.view, this.#at] = [view, view.at];
    const held = keysOf(view.groups.flat());
    this.chosen = this.chosen.filter((key) => held.includes(key));
  }

  /** A word that is the only move, such as "go", says itself, and the last card plays itself. */
  moveIfForced() {
    const { at, buttons, groups } = this.view;
    const [only] = buttons;
    const keys = keysOf(groups.flat());
    const isAll = buttons.length === 1 && !only.amounts && !only.ending;
    const isForced = isAll && (!only.cards || (keys.length === 1 && only.cards.fewest === 1));
    const move = isForced ? only : this.isPassing && buttons.find((each) => each.is_passive);
    if (move && at === this.#forced.at) return;
    clearTimeout(this.#forced.timer);
    const timer = move
      ? setTimeout(() => this.press(move, keys), isForced ? FORCED_MOVE_MS : 0)
      : 0;
    this.#forced = { at: move ? at : "", timer };
  }

  /** Whether cards can be used in several ways, so that a tap must only choose one. */
  get hasChoiceOfWords() {
    return new Set(this.view.buttons.flatMap(({ cards, word }) => (cards ? word : []))).size > 1;
  }

  togglePassing() {
    this.isPassing = !this.isPassing;
    this.say("");
  }

  /** The button is pressed, or else it waits for its card. @param {Button} button */
  choose(button) {
    if (this.fits(button)) return this.press(button);
    [this.intended, this.chosen] = [button, []];
    this.say(`Choose a card, to ${button.word}`);
  }

  /** Whether a press at this time must do nothing. @param {number} time */
  isBusy(time) {
    return this.#isSending || time < this.#settlesAt;
  }

  /** The buttons that could take a card. @param {string} key */
  takers(key) {
    const buttons = this.intended ? [this.intended] : this.view.buttons;
    return buttons.filter((button) => button.cards?.among.includes(codeOf(key)));
  }

  /** Whether a button can be pressed with these cards. @param {Button} button */
  fits({ cards }, keys = this.chosen) {
    if (!cards) return true;
    const codes = keys.map(codeOf).sort();
    if (cards.groups) return cards.groups.some((group) => `${[...group].sort()}` === `${codes}`);
    const isEnough = cards.fewest <= codes.length && codes.length <= cards.most;
    return isEnough && codes.every((code) => cards.among.includes(code));
  }

  /** Plays a card if that can mean only one move, and otherwise chooses it. @param {string} key */
  tap(key, time = performance.now()) {
    if (key === this.#lastTap.key && time < this.#lastTap.time + DOUBLE_TAP_MS) return;
    this.#lastTap = { key, time };
    const takers = this.takers(key);
    const isClear = this.intended !== null || !this.hasChoiceOfWords;
    this.intended = null;
    if (!takers.length) return this.#explain(key);
    const isSingle = takers.every((button) => button.cards?.most === 1);
    if (isClear && isSingle && takers.length === 1 && !takers[0].amounts)
      return this.press(takers[0], [key]);
    if (this.chosen.includes(key)) this.chosen = this.chosen.filter((each) => each !== key);
    else this.chosen = isSingle ? [key] : [...this.chosen, key];
    this.say("");
  }

  /** A card was dragged from the hand onto these piles, or bare cloth. @param {string} key @param {number[]} piles */
  drop(key, piles) {
    const keys = this.chosen.includes(key) ? this.chosen : [key];
    const able = this.takers(key).filter((button) => !button.amounts && this.fits(button, keys));
    const aimed = able.filter(({ target }) => target !== null && piles.includes(target));
    const meant = aimed.length ? aimed : able;
    if (meant.length === 1) this.press(meant[0], keys);
    else if (!this.chosen.includes(key)) this.tap(key);
  }

  /** @param {number} seat */
  name(seat) {
    this.other = seat;
    this.say("");
  }

  /** The move that pressing a pile makes, if there is just one. @param {number} pile */
  buttonOf(pile) {
    const { buttons } = this.view;
    const aimed = buttons.filter((each) => each.cards && each.target === pile && this.fits(each));
    if (this.chosen.length && aimed.length === 1) return aimed[0];
    return buttons.find((each) => each.pile === pile && !each.cards);
  }

  /** The amount that has been set, if the button allows it. @param {Button} button */
  amountFor({ amounts }) {
    if (!amounts) return null;
    const { least, most, step } = amounts;
    if (this.amount === null || least === most) return least;
    const amount = /^\s*\d+\s*$/.test(this.amount) ? Number(this.amount) : Number.NaN;
    return least <= amount && amount <= most && (amount - least) % step === 0 ? amount : null;
  }

  /** @param {Button} button */
  press(button, keys = this.chosen) {
    const amount = this.amountFor(button);
    if (button.amounts && amount === null) {
      const { least, most, step } = button.amounts;
      const steps = step > 1 ? `, in steps of ${step}` : "";
      return this.say(`Give a whole number from ${least} to ${most}${steps}`);
    }
    const cards = button.cards ? keys.map(codeOf) : [];
    const text = [button.word, ...cards, `${amount ?? button.ending}`].join(" ").trim();
    this.once({ act: "move", at: this.view.at, text });
  }

  /** Sends a request, and ignores presses until a moment after. @param {Parameters<Send>[0]} request */
  async once(request) {
    if (this.#isSending) return;
    [this.#isSending, this.#settlesAt] = [true, performance.now() + DOUBLE_TAP_MS];
    setTimeout(this.redraw, DOUBLE_TAP_MS + 10);
    this.say("");
    try {
      await this.send(request);
    } catch (error) {
      this.remark = messageOf(error);
    }
    this.#isSending = false;
    this.redraw();
  }

  /** Sets up the move that a bot would make, and leaves it to be pressed. */
  async hint() {
    const { at } = this.view;
    this.say("Thinking…");
    try {
      const text = await this.send({ act: "hint" });
      if (text && at === this.view.at) this.#prepare(text);
    } catch (error) {
      this.say(messageOf(error));
    }
  }

  /** @param {string} remark */
  say(remark) {
    this.remark = remark;
    this.redraw();
  }

  /** @param {string} text */
  #prepare(text) {
    const words = text.split(" ");
    const held = this.view.groups.flat();
    const cards = words.filter((word) => held.includes(word));
    const rest = words.filter((word) => !held.includes(word)).join(" ");
    [this.chosen, this.intended] = [keysOf(cards), null];
    this.hinted =
      this.view.buttons.find((button) => {
        const ending = button.amounts ? words.at(-1) : button.ending;
        return rest === `${button.word} ${ending}`.trim() && this.fits(button);
      }) ?? null;
    if (this.hinted?.amounts) this.amount = words.at(-1) ?? null;
    this.other = this.hinted?.other ?? null;
    const plainly = words.map((word) => (held.includes(word) ? symbolOf(word) : word)).join(" ");
    this.say(`Hint: ${this.other === null ? plainly : this.hinted?.label}`);
  }

  /** @param {string} key */
  #explain(key) {
    const { buttons, why_not } = this.view;
    const otherwise = buttons.length ? "You cannot use that card now" : "It is not your turn";
    this.say(why_not[codeOf(key)] ?? otherwise);
  }
}
