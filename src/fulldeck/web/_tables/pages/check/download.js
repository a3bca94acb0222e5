// The one press that saves the evening's file.

import { button, make } from "../elements.js";
import { notify } from "../lib/dialog.js";
import { eveningFile } from "./evening-file.js";

/** @import { Witness } from "./witness.js" */

const KEEP_LINK_MS = 60_000;

/** @param {Witness} witness */
async function download(witness) {
  const file = await eveningFile(witness);
  if (!file.hands.length && !file.alarm) {
    return notify("No hand has finished yet, so there is nothing to download.");
  }
  const text = JSON.stringify(file);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: witness.alarm ? "evidence.json" : "evening.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_LINK_MS);
}

/** @param {Witness} witness @param {string} label */
export function downloadButton(witness, label) {
  const failed = () => notify("The server did not give the hands. Try again in a moment.");
  return button(label, () => download(witness).catch(failed), { class: "main" });
}
