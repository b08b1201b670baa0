// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). The browser's own are missing over plain HTTP,
// which is how a server on a home network is reached.
import { range } from '../dom.js';

const BLOCK = 64;
const PRIMES = range(312).filter((n) => n > 1 && range(n).every((d) => d < 2 || n % d));

/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map(Math.sqrt).map(fraction);
const ROUNDS = PRIMES.map(Math.cbrt).map(fraction);

/** @param {number} word @param {number[]} turns */
const rotations = (word, ...turns) =>
  turns.reduce((mixed, n) => mixed ^ ((word >>> n) | (word << (32 - n))), 0);

/** Whole blocks: the message, a 1, zeros, and its length in bits. @param {number[]} bytes */
function pad(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
  const words = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  words.setUint32(padded.length - 4, bytes.length * 8);
  return words;
}

/** A word for each round. @param {DataView} message @param {number} offset of a block */
function schedule(message, offset) {
  const words = range(16).map((i) => message.getInt32(offset + 4 * i));
  for (let i = 16; i < ROUNDS.length; i++) {
    const [far, near] = [words[i - 15], words[i - 2]];
    const mixed = (rotations(far, 7, 18) ^ (far >>> 3)) + (rotations(near, 17, 19) ^ (near >>> 10));
    words.push((words[i - 16] + words[i - 7] + mixed) | 0);
  }
  return words;
}

/** @param {number[]} hash @param {number[]} words */
function compress(hash, words) {
  const after = words.reduce(([a, b, c, d, e, f, g, h], word, i) => {
    const first = h + rotations(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + ROUNDS[i] + word;
    const second = rotations(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, hash);
  return hash.map((word, i) => (word + after[i]) | 0);
}

/** @param {number[]} bytes */
export function sha256(bytes) {
  const message = pad(bytes);
  return range(message.byteLength / BLOCK)
    .reduce((hash, block) => compress(hash, schedule(message, block * BLOCK)), START)
    .flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
}

/** @param {number[]} key @param {number[]} message */
export function hmac(key, message) {
  const short = key.length > BLOCK ? sha256(key) : key;
  const masked = (/** @type {number} */ mask) => range(BLOCK).map((i) => (short[i] ?? 0) ^ mask);
  return sha256([...masked(0x5c), ...sha256([...masked(0x36), ...message])]);
}
