// Choosing a name, and carrying it to another device.
import { getPlayerOf, listGames, register } from '../api.js';
import { button, field, fill, html } from '../dom.js';
import { askFirst, guarded, linkToCopy, reword } from '../notice.js';
import { becomeToken, player, recall, rememberPlayer, token } from '../settings.js';
import { say } from '../words.js';

/** @import { Child } from '../dom.js' */
/** @import { Player } from '../types.js' */

/** The token may have been given a name elsewhere. @param {string} name */
async function takeName(name) {
  const named = await register(name).catch((error) => {
    if (error.code !== 'already-registered') throw error;
    return getPlayerOf();
  });
  rememberPlayer(named);
  return named;
}

/** @param {(named: Player) => void} then @param {Child[]} why its heading, and what it is for */
export function nameForm(then, ...why) {
  const input = html('input', {
    maxlength: 40,
    autocomplete: 'nickname',
    required: true,
    value: recall('name') ?? '',
  });
  const onsubmit = guarded(() =>
    takeName(input.value).then(then, reword({ 'invalid-request': say('name.bad') })));
  return html(
    'form',
    { class: 'stack', onsubmit },
    ...why,
    field(say('name'), input),
    html('button', { class: 'primary' }, say('name.take')),
    html('small', {}, say('name.elsewhere')),
  );
}

function signOut() {
  askFirst(say('sign-out.sure'), say('sign-out.no'), say('sign-out'), () => {
    becomeToken();
    location.hash = '#/';
  });
}

/** @param {Player} named */
function keys({ id, name }) {
  return html(
    'div',
    {},
    html('h1', {}, say('playing-as', { name })),
    linkToCopy(say('sign-in.link'), `#/sign-in/${token()}`),
    html('p', {}, html('strong', {}, say('recovery')), ' ', say('recovery.why')),
    html(
      'div',
      { class: 'buttons' },
      html('a', { class: 'button', href: `#/players/${id}` }, say('own-page')),
      button(say('sign-out'), signOut),
    ),
  );
}

/** A server that has been restored or begun anew may not know the name that this browser does. */
async function confirmedPlayer() {
  const known = player() && await getPlayerOf().catch((error) => {
    if (error.code !== 'not-found') throw error;
    return null;
  });
  rememberPlayer(known);
  return known;
}

export async function accountPage() {
  const page = html('section', { class: 'card alone account' });
  const back = html('a', { href: '#/' }, say('lobby'));
  const showKeys = (/** @type {Player} */ named) => fill(page, keys(named), back);
  const known = await confirmedPlayer();
  const why = [html('h1', {}, say('name.choose')), html('p', {}, say('name.why'))];
  return known ? showKeys(known) : fill(page, nameForm(showKeys, ...why), back);
}

/** What signing in would take from this browser, if anything. @param {Player} coming */
async function lossOf(coming) {
  const present = player();
  if (present) return present.id !== coming.id && say('sign-in.replaces', { name: present.name });
  return (await listGames({ mine: 'true', limit: '1' })).games.length > 0 && say('sign-in.loses');
}

/**
 * It asks first, since anybody may send such a link.
 * @param {AbortSignal} signal @param {string} key
 */
export async function signInPage(signal, key) {
  const coming = await getPlayerOf(key).catch(reword({ 'not-found': say('sign-in.bad') }));
  const loss = key !== token() && await lossOf(coming);
  const signIn = () => {
    becomeToken(key);
    rememberPlayer(coming);
    location.replace('#/');
  };
  return html(
    'section',
    { class: 'card alone' },
    html('h1', {}, say('sign-in.as', { name: coming.name })),
    loss && html('p', { class: 'warning' }, loss),
    button(say('sign-in'), signIn, { class: 'primary' }),
    html('a', { href: '#/' }, say('lobby')),
  );
}
