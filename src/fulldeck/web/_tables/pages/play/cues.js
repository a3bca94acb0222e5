// What has just changed on the table, for the ear: sounds, and sentences for a screen reader.

import { make, part } from "../elements.js";
import { sound } from "../lib/sound.js";
import { headline, winnersOf } from "../result/outcome.js";

/** @import { Scene } from "./scene.js" */

const LINES_KEPT = 30;

/** @param {Scene | null} scene */
export const isYourTurn = (scene) => !scene?.state.game.is_casual && !!scene?.view.buttons.length;

/** @param {Scene} scene */
const potOf = ({ state, view }) =>
  Object.entries(view.facts).find(([name]) => state.game.fact_roles[name] === "pot")?.[1] ?? 0;

/** @param {Scene} scene @param {Scene | null} before Of the same hand. @param {boolean} isNewTurn */
export function giveCues(scene, before, isNewTurn) {
  const { hand } = scene;
  const isDecided = scene.isOver && !before?.isOver;
  if (hand.transfers.length > (before?.hand.transfers.length ?? 0)) sound("card");
  if (before && potOf(scene) !== potOf(before)) sound("chips");
  if (isDecided && before && winnersOf(scene).includes(hand.seat ?? -1)) sound("win");
  if (isNewTurn) sound("turn");

  const heard = before?.hand.story ?? [];
  const news = hand.story.filter((sentence, at) => sentence !== heard[at]);
  if (isDecided) news.push(headline(scene));
  if (isNewTurn) news.push("Your turn");
  const log = part("announcements");
  log.append(...news.map((sentence) => make("p", {}, `${sentence}.`)));
  while (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
