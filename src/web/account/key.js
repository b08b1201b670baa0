// The recovery key. It is given and asked for in forms that password managers know, since Safari
// deletes what a site has stored after a week without a visit.
import { button, field, fill, html } from '../dom.js';
import { makePageAgain } from '../navigation.js';
import { copy, guarded, openDialog } from '../notice.js';
import { player, tab, token } from '../settings.js';
import { say } from '../words.js';
import { makeKey } from './api.js';

/** The server needs no name, but a password manager files the key under one. */
export function usernameField(value = player()?.name ?? 'Tapete') {
  const input = html('input', { name: 'username', autocomplete: 'username', value });
  return field(say('key.username'), input);
}

/** @param {'current-password' | 'new-password'} autocomplete */
export const keyInput = (autocomplete = 'current-password') =>
  html('input', { type: 'password', name: 'password', autocomplete, required: true });

/** A code or a key, to be read out or typed elsewhere. @param {string} text */
export const secretText = (text) => html('code', { class: 'secret', translate: 'no' }, text);

/** Chromium does not offer to save a password that nobody typed, unless it is asked to. */
function askToSave(/** @type {HTMLFormElement} */ form) {
  const { PasswordCredential } = /** @type {any} */ (window);
  if (PasswordCredential) navigator.credentials.store(new PasswordCredential(form)).catch(() => {});
}

/** @param {string} key */
function savingForm(key) {
  const input = keyInput('new-password');
  // Managers pass over a field that is read-only, so this one undoes any change instead.
  input.oninput = () => (input.value = key);
  input.value = key;
  const copier = button(say('key.copy'), async () =>
    (await copy(key)) && fill(copier, say('key.copied')));
  return html(
    'form',
    { method: 'dialog', class: 'stack' },
    html('h2', {}, say('key.yours')),
    html('p', {}, say('key.save')),
    secretText(key),
    'clipboard' in navigator && copier,
    usernameField(),
    field(say('key'), input),
    html('button', { class: 'primary', autofocus: true }, say('key.saved')),
  );
}

/**
 * Settles when its dialog closes. The server gives a key only once, and replaces it only for
 * whoever has it, so the tab keeps it until it has been saved.
 * @param {string} key
 */
export function offerKey(key) {
  tab.remember('key', JSON.stringify({ key, of: token() }));
  const form = savingForm(key);
  form.onsubmit = () => {
    askToSave(form);
    tab.remember('key', null);
  };
  const dialog = openDialog(say('key.yours'), form);
  return new Promise((done) => dialog.addEventListener('close', done));
}

/** @returns {string | undefined} */
function unsavedKey() {
  const { key, of } = JSON.parse(tab.recall('key') ?? '{}');
  return of === token() ? key : undefined;
}

/** @param {string} [old] */
const renew = (old) => makeKey(old).then(offerKey).then(makePageAgain);

function renewalForm() {
  const old = keyInput();
  return html('details', {}, html('summary', {}, say('key.replace')), html(
    'form',
    { class: 'stack', onsubmit: guarded(() => renew(old.value)) },
    field(say('key.present'), old),
    html('button', { class: 'primary' }, say('key.renew')),
  ));
}

/** @param {boolean} hasKey */
export function keyParts(hasKey) {
  const unsaved = unsavedKey();
  const primary = { class: 'primary' };
  if (unsaved) {
    const show = button(say('key.show'), () => offerKey(unsaved).then(makePageAgain), primary);
    return [html('p', { class: 'warning' }, say('key.unsaved')), show];
  }
  if (hasKey) return [html('p', {}, say('key.have')), renewalForm()];
  return [html('p', {}, say('key.none')), button(say('key.make'), guarded(() => renew()), primary)];
}
