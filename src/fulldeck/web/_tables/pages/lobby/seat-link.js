// A link that carries a seat. Its secret is in the fragment, which a browser never sends.

/** @param {string} link The table's. @param {string} token @param {string} checks */
export const seatLink = (link, token, checks) => `${link}#seat=${token}.${checks}`;

/** Reads the seat in this page's address, and removes it. Throws if the link is cut short. */
export function takeSeatFromAddress() {
  const fragment = location.hash;
  history.replaceState(history.state, "", location.pathname.replace(/\/+$/, ""));
  if (!fragment.startsWith("#seat=")) return null;
  const [, token, checks] = fragment.match(/^#seat=([0-9a-f]{64})\.(.*)$/) ?? [];
  if (!token) throw new Error("That link to a seat is cut short. Copy all of it, and try again.");
  return { token, checks };
}
