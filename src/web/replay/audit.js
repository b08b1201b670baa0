// Works a game's chance out again from its seeds, by the recipe in docs/replay.md.
import { unavailable } from '../request.js';

/** @import { Below, Snapshot, Table } from '../types.js' */

const HMAC = { name: 'HMAC', hash: 'SHA-256' };

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {string} seed */
export async function commitmentOf(seed) {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', utf8(seed)));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @param {CryptoKey} key @param {number} seq @returns {AsyncGenerator<number, never>} */
async function* bytesOf(key, seq) {
  for (let block = 0; ; block++)
    yield* new Uint8Array(await crypto.subtle.sign(HMAC, key, utf8(`${seq}:${block}`)));
}

/** The random numbers of one state. @param {CryptoKey} key @param {number} seq @returns {Below} */
function chanceOf(key, seq) {
  const bytes = bytesOf(key, seq);
  return async (n) => {
    for (;;) {
      const { value: byte } = await bytes.next();
      if (byte < 256 - (256 % n)) return byte % n;
    }
  };
}

/**
 * Every outcome that a seed should have decided, in order. A start that was given is not one, nor
 * is what an import's record brought with it.
 * @param {Table} table @param {Snapshot[]} states
 * @param {{ seq: number, seed: string }[]} seedings
 */
export async function outcomesOf({ view, kind }, states, seedings) {
  const { outcomeOf } = await kind.chance().catch(unavailable);
  const { origin, seeded_from: first } = view.game;
  const keys = await Promise.all(seedings.map(({ seed }) =>
    crypto.subtle.importKey('raw', utf8(seed), HMAC, false, ['sign'])));
  const seeded = states.slice(Math.max(first, origin === 'new' ? 0 : 1));
  const outcomes = await Promise.all(seeded.map(async (snapshot) => {
    const { seq } = snapshot;
    const key = keys[seedings.findLastIndex((seeding) => seeding.seq <= seq)];
    const outcome = await outcomeOf(view, snapshot, chanceOf(key, seq), states[seq - 1]);
    return outcome ? [{ seq, ...outcome }] : [];
  }));
  return outcomes.flat();
}
