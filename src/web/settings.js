// What this browser remembers.

/** @import { Game } from './types.js' */
/** @typedef {{ id: string, name: string }} Named */

/**
 * With site data blocked, even naming an area throws.
 * @param {'localStorage' | 'sessionStorage'} area
 */
function memoryIn(area) {
  /**
   * What the browser would not store, which lasts as long as the page.
   * @type {Map<string, string | null>}
   */
  const unsaved = new Map();

  /** @param {string} name */
  function recall(name) {
    if (unsaved.has(name)) return unsaved.get(name) ?? null;
    try {
      return window[area].getItem(`tapete.${name}`);
    } catch {
      return null;
    }
  }

  /**
   * Null forgets it. If the browser refuses, the window gets the event `unsaved`.
   * @template {string | null} T
   * @param {string} name @param {T} value
   */
  function remember(name, value) {
    try {
      if (value === null) window[area].removeItem(`tapete.${name}`);
      else window[area].setItem(`tapete.${name}`, value);
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value);
      dispatchEvent(new Event('unsaved'));
    }
    return value;
  }

  return { recall, remember };
}

export const { recall, remember } = memoryIn('localStorage');

/** What only this tab remembers. */
export const tab = memoryIn('sessionStorage');

export function newToken() {
  const toHex = (/** @type {number} */ byte) => byte.toString(16).padStart(2, '0');
  return [...crypto.getRandomValues(new Uint8Array(24))].map(toHex).join('');
}

/** One token holds all of this browser's seats, so that the server can list its games. */
export const token = () => recall('token') ?? remember('token', newToken());

/** The player that the token is, as far as this browser knows. @returns {Named | null} */
export const player = () => JSON.parse(recall('player') ?? 'null');

/** @param {Named | null} known */
export const rememberPlayer = (known) => remember('player', JSON.stringify(known, ['id', 'name']));

/**
 * With a new token, this browser is a stranger again. It is stored last, as other tabs act on it.
 * @param {Named | null} named
 */
export function becomeToken(next = newToken(), named = null) {
  remember('name', null);
  rememberPlayer(named);
  remember('token', next);
}

/** Other tabs hear of it once for each token, and then find out why for themselves. */
export const noteShutOut = () => remember('shut-out', token().slice(0, 8));

/** When another tab signs in or out, or is shut out. @param {() => void} follow */
export function onAccountChange(follow) {
  const keys = [null, 'tapete.token', 'tapete.shut-out']; // null is for all at once
  addEventListener('storage', ({ key }) => keys.includes(key) && follow());
}

/** What this browser asks of any seat that it takes. A player's seats have the player's name. */
export const ownSeat = () => ({
  name: (!player() && recall('name')) || undefined,
  auto: recall('auto') === 'true',
});

/** Whether a search for a stranger is for a rated game. */
export const wantsRating = () => Boolean(player()) && recall('seek-rated') === 'true';

export const wantsPrivacy = () => Boolean(JSON.parse(recall('setup') ?? '{}').private);

/** A contest's, by its own id or that of one of its games. @param {string} id */
export const inviteTo = (id) => tab.recall(`invite.${id}`) ?? '';

/** @param {string} id @param {string} invite */
export const keepInvite = (id, invite) => invite && tab.remember(`invite.${id}`, invite);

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
