// Where each pile and card of a layout lies, in pixels, so that the longest column fits.

/** @import { Pile } from "../hand.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number, piles: (Point & {cards: Point[]})[]}} Geometry */

const TALLNESS = 1.4;
// In widths of a card: between places, and how much shows of a covered card.
const [GAP, FACE_UP, FACE_DOWN, FANNED] = [0.08, 0.36, 0.16, 0.42];
const FINGER_PX = 32;
/** Room is kept for a column that is so many widths long, before its cards close up. */
const USUAL_COLUMN = 4.6;
const WIDEST_PX = 150;

/** On a phone held sideways, every row but the last stands at the side, two places wide.
 * @param {Pile[]} piles @param {boolean} isShort @returns {(number[] | null)[]} */
function placesOf(piles, isShort) {
  const places = piles.map(({ place }) => place);
  const last = Math.max(...places.map((place) => place?.[1] ?? 0));
  if (!isShort || !last) return places;
  const upper = places.flatMap((place) => (place && place[1] < last ? [place] : []));
  upper.sort((one, other) => one[1] - other[1] || one[0] - other[0]);
  const side = piles.some(({ fan }) => fan > 1) ? 2.9 : 2.3;
  return places.map((place) => {
    const at = place ? upper.indexOf(place) : -1;
    return at < 0 ? place && [side + place[0], 0] : [at % 2, Math.floor(at / 2)];
  });
}

/** Backs close up first, since they say less. @param {string[]} cards
 * @param {number} room @param {number} most That a face-up card shows. Both are in widths. */
function stepsDown(cards, room, most) {
  const covered = cards.slice(0, -1);
  const backs = covered.filter((card) => card === "back").length;
  const faces = covered.length - backs;
  const down = Math.max(FACE_DOWN / 3, Math.min(FACE_DOWN, (room - faces * most) / backs || 0));
  const up = Math.min(most, (room - backs * down) / faces);
  let sum = 0;
  return cards.map((card) => {
    const step = sum;
    sum += card === "back" ? down : up;
    return step;
  });
}

/**
 * @param {Pile[]} piles @param {string[][]} cards Of each pile, from the bottom.
 * @param {{width: number, height: number}} board @param {boolean} isShort @returns {Geometry}
 */
export function geometryOf(piles, cards, board, isShort) {
  const places = placesOf(piles, isShort);
  const [across, down] = [0, 1].map((axis) => Math.max(...places.map((p) => p?.[axis] ?? 0)));
  const rowHeight = TALLNESS + (isShort ? GAP : 3 * GAP);
  const columnsAt = Math.max(
    ...places.map((p, at) => (piles[at].kind === "column" && p?.[1]) || 0),
  );
  const tall = Math.max((down + 1) * rowHeight, columnsAt * rowHeight + USUAL_COLUMN);
  const wide = (across + 1) * (1 + GAP) + GAP;
  const width = Math.min(board.width / wide, board.height / tall, WIDEST_PX);
  const pitch = Math.min(board.width / wide, width * 1.12) * (1 + GAP);
  const left = (board.width - across * pitch - width) / 2;

  const laid = piles.map(({ kind, fan }, at) => {
    const [column, row] = places[at] ?? [0, 0];
    const [x, y] = [left + column * pitch, (GAP + row * rowHeight) * width];
    // The top card of a long column may run off the foot, once its corner has shown.
    const room = (board.height - y) / width - (isShort ? 0.5 : TALLNESS);
    const steps = stepsDown(cards[at], room, Math.max(FACE_UP, FINGER_PX / width));
    const covered = Math.max(cards[at].length - fan, 0);
    const points = cards[at].map((_, depth) =>
      kind === "column"
        ? { x, y: y + steps[depth] * width }
        : { x: x + Math.max(depth - covered, 0) * FANNED * width, y },
    );
    return { x, y, cards: points };
  });
  return { width, height: width * TALLNESS, piles: laid };
}

/** Where the cards fly to when the game is won. @param {number} share Of the way round.
 * @param {Geometry} card @param {{width: number, height: number}} board */
export function inTheRing(share, card, board) {
  const angle = 2 * Math.PI * share;
  const [across, down] = [board.width - card.width, board.height - card.height];
  return {
    x: across / 2 + (Math.sin(angle) * (across - card.width * 0.6)) / 2,
    y: down / 2 - (Math.cos(angle) * down) / 2.1,
  };
}
