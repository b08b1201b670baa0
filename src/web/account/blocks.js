// The players whom an account has blocked.
import { button, html } from '../dom.js';
import { registered } from '../names.js';
import { makePageAgain } from '../navigation.js';
import { guarded } from '../notice.js';
import { say } from '../words.js';
import { block, unblock } from './api.js';

/** @import { Named } from '../settings.js' */

/** @param {string} id a player's @param {boolean} isBlocked */
export function blockButton(id, isBlocked) {
  const [label, request] = isBlocked ? ['unblock', unblock] : ['block', block];
  return button(say(label), guarded(() => request(id).then(makePageAgain)));
}

/** @param {Named[]} blocks */
export function blockParts(blocks) {
  const items = blocks.map(({ id, name }) => html(
    'li',
    {},
    html('a', { href: `#/players/${id}` }, html('bdi', {}, registered(name))),
    blockButton(id, true),
  ));
  return [
    html('p', {}, say(items.length ? 'blocks.what' : 'blocks.none')),
    items.length > 0 && html('ul', { class: 'rows' }, ...items),
  ];
}
