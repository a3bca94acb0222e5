// Beside the table: the scores where there is room, the latest of the story, and Hint or Deal again.

import { button, make } from "../elements.js";
import { confirmed } from "../lib/dialog.js";
import { inOrder } from "../lib/people.js";
import { scorePad, scoreSheet } from "../scores/score-sheet.js";
import { showScores } from "../scores/scores-dialog.js";

/** @import { Scene } from "./scene.js" */

const SENTENCES = { tall: 2, short: 8, wide: 20 };

/** @param {Scene} scene */
async function dealAgain({ hand, turn }) {
  const question = "Gather everyone's cards, and deal again?";
  if (await confirmed(question, "Deal again", (state) => state.hand?.number === hand.number)) {
    turn.once({ act: "deal again", hand: hand.number });
  }
}

/** @param {Scene} scene */
function tools(scene) {
  const { state, view, turn, send, shape } = scene;
  if (!state.game.is_casual) return [view.buttons.length > 0 && button("Hint", () => turn.hint())];
  return [
    shape !== "wide" && button("Pad", () => showScores(send), { "aria-label": "Score pad" }),
    state.you === state.host && button("Deal again", () => dealAgain(scene)),
  ];
}

/** @param {Scene} scene */
export function storyPanel(scene) {
  const { state, hand, send, shape } = scene;
  const first = Math.max(hand.story.length - SENTENCES[shape], 0);
  const lines = hand.story
    .slice(first)
    .map((text, at) =>
      make("p", { "data-key": `${hand.number} ${first + at}` }, inOrder(text, hand.names)),
    );
  const scores =
    shape === "wide" && (state.game.is_casual ? scorePad(state, send) : scoreSheet(state, 1));
  return make(
    "aside",
    { class: "story-panel" },
    scores && make("div", { class: "sheets" }, scores),
    make("div", { class: "story" }, ...lines),
    make("div", { class: "tools" }, ...tools(scene)),
  );
}
