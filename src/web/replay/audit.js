// Works a game's chance out again from its seed, by the recipe in docs/replay.md.
import { hmac, sha256 } from './sha256.js';

/** @import { Below, Snapshot, View } from '../types.js' */

/** @param {string} text */
const utf8 = (text) => [...new TextEncoder().encode(text)];

/** @param {string} seed */
export const commitmentOf = (seed) =>
  sha256(utf8(seed)).map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** The random numbers of one state. @param {string} seed @param {number} seq @returns {Below} */
function chanceOf(seed, seq) {
  /** @type {number[]} */
  const bytes = [];
  let [block, used] = [0, 0];
  return (n) => {
    for (;;) {
      if (used === bytes.length) bytes.push(...hmac(utf8(seed), utf8(`${seq}:${block++}`)));
      const byte = bytes[used++];
      if (byte < 256 - (256 % n)) return byte % n;
    }
  };
}

/**
 * Every outcome that the seed should have decided, in order. A start that was given is not one.
 * Nor is any of an import, which does not say where its record ended and its own seed took over.
 * @param {View} view @param {Snapshot[]} states @param {string} seed
 */
export function outcomesOf(view, states, seed) {
  const { origin } = view.game;
  if (origin === 'import') return [];
  return states.slice(origin === 'new' ? 0 : 1).flatMap((snapshot) => {
    const { seq } = snapshot;
    const outcome = view.outcomeOf(snapshot, chanceOf(seed, seq), states[seq - 1]);
    return outcome ? [{ seq, ...outcome }] : [];
  });
}
