// The account's own page. All but the name works without one.
import { html } from '../dom.js';
import { registered } from '../names.js';
import { makePageAgain } from '../navigation.js';
import { say } from '../words.js';
import { getBlocks, getDevices } from './api.js';
import { blockParts } from './blocks.js';
import { deviceParts } from './devices.js';
import { keyParts } from './key.js';
import { erasure, signOutButton } from './leaving.js';
import { confirmedPlayer, nameForm, renameForm } from './name.js';

/** @import { Child } from '../dom.js' */
/** @import { Player } from '../types.js' */

/** @param {Player | null} named */
function nameParts(named) {
  if (!named) {
    const why = [html('h1', {}, say('name.choose')), html('p', {}, say('name.why'))];
    return [nameForm(makePageAgain, ...why)];
  }
  return [
    html('h1', {}, say('playing-as', { name: registered(named.name) })),
    renameForm(named.name),
    html('a', { href: `#/players/${named.id}` }, say('own-page')),
  ];
}

/** @param {string} title the key of a phrase @param {Child[]} parts */
const card = (title, ...parts) =>
  html('section', { class: `card stack ${title}` }, html('h2', {}, say(title)), ...parts);

export async function accountPage() {
  const [named, { tokens, has_recovery: hasKey }, blocks]
    = await Promise.all([confirmedPlayer(), getDevices(), getBlocks()]);
  return html(
    'div',
    { class: 'profile account' },
    html('section', { class: 'card stack' }, ...nameParts(named)),
    card('key', ...keyParts(hasKey)),
    card('devices', ...deviceParts(tokens), signOutButton()),
    card('blocks', ...blockParts(blocks)),
    erasure(hasKey),
  );
}
