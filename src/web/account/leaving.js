// Giving up this browser's account: by signing out, by signing in to another, or by erasing it.
import { isShutOut, listGames } from '../api.js';
import { listContests } from '../compete/api.js';
import { button, field, html } from '../dom.js';
import { land } from '../navigation.js';
import { askFirst, complain, guarded, notify } from '../notice.js';
import { becomeToken, player, token } from '../settings.js';
import { say, sentences } from '../words.js';
import { erase, getDevices, revoke } from './api.js';
import { keyInput } from './key.js';

/**
 * @typedef {object} Departure
 * @property {string} warning empty if there is nothing to lose
 * @property {string} [device] the id of the token that is to be revoked
 */

async function hasHistory() {
  const own = { mine: 'true', limit: '1' };
  const [{ games }, { contests }] = await Promise.all([listGames(own), listContests(own)]);
  return games.length + contests.length > 0;
}

/** @param {'key' | 'link' | 'device' | 'none'} wayBack */
function warningOf(wayBack) {
  const name = player()?.name;
  const loss = name ? say('leaving', { name }) : say('leaving.unnamed');
  return sentences(loss, say(`back.${wayBack}`));
}

/** @returns {Promise<Departure>} */
async function departureOfMember() {
  const { tokens, has_recovery: hasKey } = await getDevices();
  const own = tokens.find(({ current }) => current);
  const device = tokens.length > 1 ? own?.id : undefined; // the last cannot be revoked
  if (hasKey) return { warning: warningOf('key'), device };
  // Such a player's first token is in the link that they were told to save instead of a key.
  if (player() && !own?.label) return { warning: warningOf('link') };
  if (device) return { warning: warningOf('device'), device };
  return { warning: player() || await hasHistory() ? warningOf('none') : '' };
}

/** What giving up the account would mean. @returns {Promise<Departure>} */
export const departure = () => departureOfMember().catch((error) => {
  if (!isShutOut(error)) throw error;
  return { warning: error.code === 'banned' ? warningOf('key') : '' }; // a ban may be lifted
});

/**
 * The old token is revoked last, so that other tabs follow this one instead of being refused.
 * @param {Departure} leaving @param {Parameters<typeof becomeToken>} next
 */
export async function depart({ device }, ...next) {
  const old = token();
  becomeToken(...next);
  if (device) await revoke(device, old).catch(() => {}); // it is forgotten in any case
}

export const signOutButton = () => button(say('sign-out'), guarded(async () => {
  const leaving = await departure();
  const signOut = () => depart(leaving).then(() => land('#/'));
  if (leaving.warning) askFirst(leaving.warning, say('cancel'), say('sign-out'), signOut);
  else await signOut();
}));

/** @param {string} [key] */
async function eraseWith(key) {
  await erase(key);
  becomeToken();
  land('#/');
  notify(say('erase.done'));
}

/** @param {boolean} hasKey */
export function erasure(hasKey) {
  const key = hasKey ? keyInput() : undefined;
  const go = () => eraseWith(key?.value).catch(complain);
  const onsubmit = guarded(async () =>
    askFirst(say('erase.sure'), say('cancel'), say('erase'), go));
  return html('details', { class: 'card' }, html('summary', {}, say('erase.own')), html(
    'form',
    { class: 'stack', onsubmit },
    html('p', {}, say('erase.what')),
    key && field(say('key'), key),
    html('button', { class: 'primary' }, say('erase.go')),
  ));
}
