// What this browser remembers.

/** @import { Game } from './types.js' */
/** @typedef {{ id: string, name: string }} Named */

/**
 * What the browser would not store, which lasts as long as the page.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();

/** With site data blocked, even naming localStorage throws. @param {string} name */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name) ?? null;
  try {
    return localStorage.getItem(`tapete.${name}`);
  } catch {
    return null;
  }
}

/**
 * Null forgets it. If the browser refuses, the window gets the event `unsaved`.
 * @template {string | null} T
 * @param {string} name @param {T} value
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`tapete.${name}`);
    else localStorage.setItem(`tapete.${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
    dispatchEvent(new Event('unsaved'));
  }
  return value;
}

/** One token holds all of this browser's seats, so that the server can list its games. */
export function token() {
  const toHex = (/** @type {number} */ byte) => byte.toString(16).padStart(2, '0');
  return (
    recall('token')
    ?? remember('token', [...crypto.getRandomValues(new Uint8Array(24))].map(toHex).join(''))
  );
}

/** The player that the token is, as far as this browser knows. @returns {Named | null} */
export const player = () => JSON.parse(recall('player') ?? 'null');

/** @param {Named | null} known */
export const rememberPlayer = (known) => remember('player', JSON.stringify(known, ['id', 'name']));

/** Without a token, this browser is a stranger again. @param {string} [other] */
export function becomeToken(other) {
  for (const name of ['token', 'player', 'name']) remember(name, null);
  if (other) remember('token', other);
}

/** What this browser asks of any seat that it takes. A player's seats have the player's name. */
export const ownSeat = () => ({
  name: (!player() && recall('name')) || undefined,
  auto: recall('auto') === 'true',
});

/** Whether "Find an opponent" looks for a rated game. */
export const wantsRating = () => Boolean(player()) && recall('seek-rated') === 'true';

/** Whether the form's box is ticked, which holds for a game started with one click too. */
export const wantsPrivacy = () => Boolean(JSON.parse(recall('setup') ?? '{}').private);

const COMMITMENTS_KEPT = 100;

/** By game, the newest first. @returns {[string, string][]} */
const commitments = () => JSON.parse(recall('commitments') ?? '[]');

/** All that this browser was shown for a game, the first one first. @param {string} id */
export const commitmentsSeen = (id) =>
  commitments().flatMap(([game, commitment]) => (game === id ? commitment : [])).reverse();

/** A commitment proves something only if it was seen before the game ended. @param {Game} game */
export function noteCommitments(game) {
  const { id, status, reseeds } = game;
  const seen = commitmentsSeen(id);
  const news = [...seen.length ? [] : [game], ...reseeds]
    .flatMap(({ commitment }) => (seen.includes(commitment) ? [] : [[id, commitment]]));
  if (status === 'finished' || !news.length) return;
  const kept = [...news.reverse(), ...commitments()].slice(0, COMMITMENTS_KEPT);
  remember('commitments', JSON.stringify(kept));
}

/** Milliseconds for which each of another's actions is shown. */
export const PACES = { slow: 1300, normal: 750, fast: 300, instant: 0 };
export const BEATS_BETWEEN_ROUNDS = 6; // for those who only watch, to read the result

export const pace = () => /** @type {keyof typeof PACES} */ (recall('pace') ?? 'normal');
export const beat = () => PACES[pace()];
