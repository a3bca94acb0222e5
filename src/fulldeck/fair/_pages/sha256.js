// SHA-256 and its HMAC, from FIPS 180-4 and 198-1. Over plain HTTP, browsers offer neither.

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** @param {number} root */
const firstBitsOfFraction = (root) => Math.floor((root % 1) * 2 ** 32);
const START = PRIMES.slice(0, 8).map(Math.sqrt).map(firstBitsOfFraction);
const ROUND_CONSTANTS = PRIMES.map(Math.cbrt).map(firstBitsOfFraction);

/** @type {(word: number, by: number) => number} */
const turned = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {Uint32Array} state @param {DataView} block */
function compress(state, block) {
  const words = new Uint32Array(64);
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    if (i < 16) words[i] = block.getUint32(4 * i);
    else {
      const [far, near] = [words[i - 15], words[i - 2]];
      const fromFar = turned(far, 7) ^ turned(far, 18) ^ (far >>> 3);
      const fromNear = turned(near, 17) ^ turned(near, 19) ^ (near >>> 10);
      words[i] = words[i - 16] + fromFar + words[i - 7] + fromNear;
    }
    const choice = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (c & (a ^ b)));
    const sum = h + choice + ROUND_CONSTANTS[i] + words[i];
    [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
  }
  for (const [i, word] of [a, b, c, d, e, f, g, h].entries()) state[i] += word;
}

/** @param {Iterable<number>} message */
export function sha256(message) {
  const bytes = [...message];
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
  padded.set([...bytes, 0x80]);
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(8 * bytes.length));
  const state = Uint32Array.from(START);
  for (let at = 0; at < padded.length; at += BLOCK)
    compress(state, new DataView(padded.buffer, at));
  return [...state].flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
}

/** @param {Uint8Array} key of at most 64 bytes @param {Iterable<number>} message */
export function hmacSha256(key, message) {
  const masked = (/** @type {number} */ mask) =>
    Array.from({ length: BLOCK }, (_, at) => (key[at] ?? 0) ^ mask);
  return sha256([...masked(0x5c), ...sha256([...masked(0x36), ...message])]);
}
