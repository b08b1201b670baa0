// Choosing a name, and changing it.
import { field, html } from '../dom.js';
import { makePageAgain } from '../navigation.js';
import { guarded, notify, reword } from '../notice.js';
import { recall, rememberPlayer } from '../settings.js';
import { say } from '../words.js';
import { getOwnPlayer, register, rename } from './api.js';
import { offerKey } from './key.js';

/** @import { Child } from '../dom.js' */

/** The account may have been named, renamed or lost to a restore since this browser last asked. */
export async function confirmedPlayer() {
  const known = await getOwnPlayer();
  rememberPlayer(known);
  return known;
}

/** @param {string} name */
async function takeName(name) {
  const named = await register(name).catch((error) => {
    if (error.code !== 'already-registered') throw error;
    return null;
  });
  if (!named) return confirmedPlayer();
  rememberPlayer(named);
  return named.recovery && offerKey(named.recovery);
}

/** @param {string | null} value */
export const nameInput = (value) =>
  html('input', { maxlength: 40, autocomplete: 'nickname', required: true, value: value ?? '' });

/** For the `catch` of a request that sends a player's name. */
export const badName = () => reword({ 'invalid-request': say('name.bad') });

/** @param {() => void} then @param {Child[]} why its heading, and what it is for */
export function nameForm(then, ...why) {
  const input = nameInput(recall('name'));
  return html(
    'form',
    { class: 'stack', onsubmit: guarded(() => takeName(input.value).then(then, badName())) },
    ...why,
    field(say('name'), input),
    html('button', { class: 'primary' }, say('name.take')),
    html('a', { href: '#/sign-in' }, say('sign-in.instead')),
  );
}

/** @param {string} name */
export function renameForm(name) {
  const input = nameInput(name);
  const onsubmit = guarded(async () => {
    const named = await rename(input.value)
      .catch(badName())
      .catch(reword({ 'too-many-requests': say('rename.often') }));
    rememberPlayer(named);
    notify(say('renamed'));
    makePageAgain();
  });
  const submit = html('button', { class: 'primary' }, say('rename'));
  return html('form', { class: 'link', onsubmit }, field(say('name'), input), submit);
}
