// SHAKE-256, from FIPS 202. Browsers have none. Each 64-bit lane is two words, the low one first.

const RATE = 136;

/** For each step of the walk that rho and pi share: the next lane, and how far it turns.
 * @type {{lane: number, turn: number}[]} */
const WALK = [];
for (let t = 0, x = 1, y = 0; t < 24; t++) {
  [x, y] = [y, (2 * x + 3 * y) % 5];
  WALK.push({ lane: x + 5 * y, turn: (((t + 1) * (t + 2)) / 2) % 64 });
}

const ROUND_CONSTANTS = new Uint32Array(48);
for (let round = 0, register = 1; round < 24; round++) {
  for (let j = 0; j < 7; j++) {
    const bit = 2 ** j - 1;
    ROUND_CONSTANTS[2 * round + (bit >> 5)] |= (register & 1) << (bit & 31);
    register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
  }
}

/** One word of a lane that is turned left. @type {(own: number, other: number, by: number) => number} */
const turned = (own, other, by) => {
  if (by >= 32) return turned(other, own, by - 32);
  return by ? (own << by) | (other >>> (32 - by)) : own;
};

/** @param {Uint32Array} state */
function permute(state) {
  const row = new Uint32Array(10);
  for (let round = 0; round < 24; round++) {
    row.fill(0);
    for (let i = 0; i < 50; i++) row[i % 10] ^= state[i];
    for (let i = 0; i < 50; i++) {
      const next = (i + 2) % 10;
      state[i] ^= row[(i + 8) % 10] ^ turned(row[next], row[next ^ 1], 1); // theta
    }
    let [low, high] = [state[2], state[3]];
    for (const { lane, turn } of WALK) {
      const [nextLow, nextHigh] = [state[2 * lane], state[2 * lane + 1]];
      state[2 * lane] = turned(low, high, turn); // rho and pi
      state[2 * lane + 1] = turned(high, low, turn);
      [low, high] = [nextLow, nextHigh];
    }
    for (let y = 0; y < 50; y += 10) {
      row.set(state.subarray(y, y + 10));
      for (let i = 0; i < 10; i++) state[y + i] ^= ~row[(i + 2) % 10] & row[(i + 4) % 10]; // chi
    }
    state[0] ^= ROUND_CONSTANTS[2 * round]; // iota
    state[1] ^= ROUND_CONSTANTS[2 * round + 1];
  }
}

/**
 * The endless output for a message.
 * @param {Iterable<number>} message
 * @returns {Generator<number, never>}
 */
export function* shake256(message) {
  const state = new Uint32Array(50);
  let at = 0;
  const absorb = (/** @type {number} */ place, /** @type {number} */ byte) => {
    state[place >> 2] ^= byte << (8 * (place & 3));
  };
  for (const byte of message) {
    absorb(at, byte);
    at = (at + 1) % RATE;
    if (at === 0) permute(state);
  }
  absorb(at, 0x1f);
  absorb(RATE - 1, 0x80);
  for (;;) {
    permute(state);
    for (let i = 0; i < RATE; i++) yield (state[i >> 2] >>> (8 * (i & 3))) & 0xff;
  }
}
