// Links to hand over: the table's for friends, and a seat's for its owner's other device.

import { button, fill, make, messageOf, uniqueKey } from "../elements.js";
import { choices, notify, showDialog } from "../lib/dialog.js";
import { fetchChoices, fetchText } from "../lib/requests.js";

/** @typedef {(link: string) => string} ToSeatLink */

const SEAT_WARNING =
  "Open this on your other device. Keep it to yourself: whoever has it gets your seat and sees your cards.";
const HOW_TO_OPEN_UP =
  "To let devices on this Wi-Fi in, stop the server and run this. The table will still be here.";
const FURTHER_APART =
  "To play from further apart, see “Over the internet” in the manual, docs/table.md.";
const ONLY_NEARBY = `This link works only on this Wi-Fi. ${FURTHER_APART}`;
const HOME_NETWORK =
  /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|\[f[cde]|[^.[]+$)|\.local$/;
const THIS_MACHINE = /^(localhost$|127\.|0\.0\.0\.0$|\[::1?\]$)/;

/** @param {string} host */
const isNearby = (host) => HOME_NETWORK.test(host) && !THIS_MACHINE.test(host);

/** @param {ToSeatLink} toSeatLink */
export function invitation(toSeatLink) {
  return linkPanel((link, isElsewhere) => [
    qrCode(link, "The table's link as a QR code"),
    ...copyable(link, "The table's link"),
    isNearby(new URL(link).hostname) && make("p", { class: "reach" }, ONLY_NEARBY),
    isElsewhere && button("Open my seat at this address", () => location.assign(toSeatLink(link))),
  ]);
}

/** @param {ToSeatLink} toSeatLink */
export function showInvitation(toSeatLink) {
  const panel = invitation(toSeatLink);
  showDialog("Invite friends", () => [panel]);
}

/** @param {ToSeatLink} toSeatLink */
export function showSeatLink(toSeatLink) {
  let shownLink = "";
  let panel = make("div");
  showDialog("Move my seat", () => {
    // The link carries what this page has checked, which moves on with each shuffle.
    if (shownLink !== toSeatLink("")) {
      shownLink = toSeatLink("");
      panel = linkPanel((link) => [
        qrCode(toSeatLink(link), "Your seat's link as a QR code"),
        ...copyable(toSeatLink(link), "Your seat's link"),
      ]);
    }
    return [make("p", {}, SEAT_WARNING), panel];
  });
}

/** @param {(link: string, isElsewhere: boolean) => (Node | false)[]} drawLink */
function linkPanel(drawLink) {
  const panel = make("div", { class: "link-panel", ...uniqueKey() });
  const ownLink = location.origin + location.pathname;

  async function findAddress() {
    try {
      const { addresses, command } = await fetchChoices();
      if (addresses.length) offer(addresses);
      else fill(panel, command && advice(command), ...drawLink(ownLink, false));
      panel.classList.toggle("unreachable", Boolean(command) && !addresses.length);
    } catch (error) {
      fill(panel, make("p", {}, messageOf(error)), button("Try again", findAddress));
    }
  }

  /** @param {string[]} addresses */
  function offer(addresses) {
    const menu = make("select", {}, ...addresses.map((address) => new Option(address)));
    const label = make("label", {}, "If that does not open, try another address", menu);
    const draw = () => {
      const link = new URL(location.pathname, menu.value).href;
      fill(panel, ...drawLink(link, link !== ownLink), addresses.length > 1 && label);
    };
    menu.addEventListener("change", draw);
    draw();
  }

  if (THIS_MACHINE.test(location.hostname)) findAddress();
  else fill(panel, ...drawLink(ownLink, false));
  return panel;
}

/** @param {string} command */
function advice(command) {
  const code = make("code", uniqueKey(), command);
  return make(
    "div",
    { class: "advice" },
    make("p", {}, make("b", {}, "Only this computer can open the table.")),
    make("p", {}, HOW_TO_OPEN_UP),
    code,
    button("Copy the command", () => copy(code)),
    make("p", {}, FURTHER_APART),
  );
}

/** @param {string} link @param {string} label */
function copyable(link, label) {
  const text = make(
    "code",
    { class: "link", role: "group", "aria-label": label, ...uniqueKey() },
    link,
  );
  // Closing the share sheet is reported as an error.
  const share = () => navigator.share({ url: link }).catch(() => {});
  const shareButton = "share" in navigator && button("Share", share);
  return [
    text,
    choices(
      button("Copy link", () => copy(text)),
      shareButton,
    ),
  ];
}

/** The clipboard API needs HTTPS, which a home network lacks. @param {HTMLElement} element */
function copy(element) {
  getSelection()?.selectAllChildren(element);
  notify(document.execCommand("copy") ? "Copied." : "It is selected, ready for you to copy.");
}

/** The page's policy allows no picture from a POST, so its SVG goes in as elements. */
function qrCode(/** @type {string} */ text, /** @type {string} */ label) {
  const frame = make("div", { class: "qr", role: "img", "aria-label": label, ...uniqueKey() });
  fetchText("/qr", { text }).then(
    (source) => {
      const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
      const size = svg.getAttribute("width");
      if (size) svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
      fill(frame, svg);
    },
    () => frame.replaceWith(make("p", {}, "The QR code could not be made. Use the link.")),
  );
  return frame;
}
