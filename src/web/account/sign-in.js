// Signing in: with the recovery key, with a code, or by a link.
import { isShutOut } from '../api.js';
import { button, field, html } from '../dom.js';
import { registered } from '../names.js';
import { land } from '../navigation.js';
import { askFirst, complain, guarded, Objection, reword } from '../notice.js';
import { player, tab, token } from '../settings.js';
import { say } from '../words.js';
import { addDevice, getOwnPlayer, redeem } from './api.js';
import { deviceLabel } from './devices.js';
import { keyInput, usernameField } from './key.js';
import { depart, departure } from './leaving.js';

/** @import { Departure } from './leaving.js' */

const CODE_LENGTH = 12; // without its dashes; a key is longer
const SHORTEST_TOKEN = 32;

/** Signing in leads back to the page that asked for it. @param {string | null} hash */
export const rememberDestination = (hash) => tab.remember('destination', hash);

function goOn() {
  land(tab.recall('destination') || '#/');
  rememberDestination(null);
}

/** @param {Departure} leaving @param {string} next a token */
async function become(leaving, next) {
  // A code has been spent by now, so the token is kept whatever becomes of this request.
  await depart(leaving, next, await getOwnPlayer(next).catch(() => null));
  goOn();
}

/** @param {Departure} leaving @param {string} secret a code or a key */
async function signIn(leaving, secret, revokesOthers = false) {
  const isCode = secret.replace(/[\s-]/g, '').length <= CODE_LENGTH;
  const proof = isCode ? { code: secret } : { recovery: secret, revoke_others: revokesOthers };
  const next = await redeem({ ...proof, label: deviceLabel() }).catch(reword({
    ...isCode && { 'wrong-key': say('code.wrong') },
    'limit-reached': say('devices.full'),
    'too-many-requests': say('sign-in.often'),
  }));
  await become(leaving, next);
}

/** @param {HTMLInputElement} input @param {HTMLInputElement} [revokesOthers] */
const signInWith = (input, revokesOthers) => guarded(async () => {
  const leaving = await departure();
  const go = () => signIn(leaving, input.value, revokesOthers?.checked).catch(complain);
  if (leaving.warning) askFirst(leaving.warning, say('cancel'), say('sign-in'), go);
  else await go();
});

function keyForm() {
  const key = keyInput();
  const others = html('input', { type: 'checkbox' });
  return html(
    'form',
    { class: 'stack', onsubmit: signInWith(key, others) },
    html('h2', {}, say('sign-in.key')),
    usernameField(''),
    field(say('key'), key),
    html('label', { class: 'tick' }, others, say('sign-in.others')),
    html('button', { class: 'primary' }, say('sign-in')),
  );
}

/** Apart from the key's, or a password manager would offer to save the code in its place. */
function codeForm() {
  const typing = { autocomplete: 'one-time-code', autocapitalize: 'characters' };
  const code = html('input', { ...typing, spellcheck: 'false', required: true });
  const submit = html('button', { class: 'primary' }, say('code.use'));
  return html(
    'form',
    { class: 'stack', onsubmit: signInWith(code) },
    html('h2', {}, say('sign-in.code')),
    html('div', { class: 'link' }, field(say('code'), code), submit),
    html('small', {}, say('code.where')),
  );
}

export const signInForms = () => [keyForm(), codeForm()];

/** @param {(Node | string)[]} parts */
const pageOf = (...parts) =>
  html('section', { class: 'card alone' }, ...parts, html('a', { href: '#/' }, say('lobby')));

export async function signInPage() {
  return pageOf(html('h1', {}, say('sign-in')), ...signInForms());
}

/**
 * A link asks first, since anybody may send one.
 * @param {string} question @param {string} warning @param {() => Promise<void>} task
 */
const confirmation = (question, warning, task) => pageOf(
  html('h1', {}, question),
  warning && html('p', { class: 'warning' }, warning),
  button(say('sign-in'), guarded(task), { class: 'primary' }),
);

/** @param {string} saved a token */
async function ownerOf(saved) {
  const owner = await getOwnPlayer(saved).catch((error) => {
    if (!isShutOut(error) || error.code === 'banned') throw error;
  });
  if (!owner) throw new Objection(say('sign-in.bad'));
  return owner;
}

/** This device gets a token of its own, so that signing it out does not spoil a saved link. */
const tokenBeside = (/** @type {string} */ saved) =>
  addDevice(deviceLabel(), saved).catch((error) => {
    if (error.code !== 'limit-reached') throw error;
    return saved;
  });

/** The links that people saved before there were keys hold a token. @param {string} saved */
async function tokenLinkPage(saved) {
  const owner = await ownerOf(saved);
  const isSame = saved === token() || owner.id === player()?.id;
  const leaving = isSame ? { warning: '' } : await departure();
  const question = say('sign-in.as', { name: registered(owner.name) });
  return confirmation(question, leaving.warning, async () =>
    become(leaving, saved === token() ? saved : await tokenBeside(saved)));
}

/** @param {AbortSignal} signal @param {string} secret */
export async function linkPage(signal, secret) {
  if (secret.length >= SHORTEST_TOKEN) return tokenLinkPage(secret);
  const leaving = await departure();
  return confirmation(say('sign-in.here'), leaving.warning, () => signIn(leaving, secret));
}
