// Asking before a seat resigns.
import { html } from '../dom.js';
import { sentences } from '../phrasebook.js';
import { hasPairs, partnerOf } from './game.js';

/** @import { Table } from '../types.js' */

/**
 * People who share a screen say which of them it is.
 * @param {Table} table @param {number[]} seats that the reader still plays
 * @param {(seat: number) => void} resign
 */
export function askToResign({ game, view: { nameOf }, shell: { messages }, words }, seats, resign) {
  const { say } = words;
  const [seat] = seats;
  const isShared = game.you.length > 1;
  const question = sentences(
    say(isShared ? 'resign.who' : 'resign.sure'),
    hasPairs(game.options)
    && words.sayOf(!isShared, 'resign.pair', { name: nameOf(partnerOf(seat)) }),
  );
  if (!isShared)
    return messages.askFirst(question, say('resign.no'), say('resign'), () => resign(seat));
  const choices = seats.map((own) =>
    html('button', { onclick: () => resign(own) }, say('resign.as', { name: nameOf(own) })));
  messages.chooseAmong(question, choices, say('resign.no'));
}
