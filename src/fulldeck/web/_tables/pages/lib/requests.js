// Asking the server over HTTP. Every failure is a plain sentence.

/** @import { Choices } from "../types.js" */

const PATIENCE_MS = 15_000;
const NO_ANSWER = "The server did not answer. Check your connection, and try again.";

/** A GET, or with a body a POST. @param {string} path @param {object} [body] */
export async function fetchText(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  let response;
  let text;
  try {
    response = await fetch(path, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
    text = await response.text();
  } catch {
    throw new Error(NO_ANSWER);
  }
  if (!response.ok) throw new Error(readJson(text).error ?? NO_ANSWER);
  return text;
}

/** @param {string} path @param {object} [body] */
export const fetchJson = async (path, body) => readJson(await fetchText(path, body));

/** @returns {Promise<Choices>} */
export const fetchChoices = () => fetchJson("/choices");

/** A proxy may answer with a page of its own. @param {string} text */
function readJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(NO_ANSWER);
  }
}
