// Telling a challenger that their table was declined, also if they were away at the time.
import { getDeclined } from '../account/api.js';
import { button, fill, html } from '../dom.js';
import { registered } from '../names.js';
import { recall, remember } from '../settings.js';
import { say } from '../words.js';

/** @import { Declined } from '../types.js' */

const KEPT = 100;

/** The ids of those of which this browser has told. @returns {string[]} */
const told = () => JSON.parse(recall('declined') ?? '[]');

/** @param {string} id */
const noteTold = (id) => remember('declined', JSON.stringify([id, ...told()].slice(0, KEPT)));

/** @param {Declined} table */
function sentenceOf({ name, player, ruleset }) {
  const game = say(`game.${ruleset}`).toLowerCase();
  if (!name) return say('declined', { game });
  return say('declined.by', { name: player ? registered(name) : name, game });
}

/** What to say of a table that is gone, if it was this account's and was declined. */
export async function declineOf(/** @type {string} */ id) {
  const table = (await getDeclined()).find((one) => one.id === id);
  if (table) noteTold(id);
  return table && sentenceOf(table);
}

/** Each stays in the lobby until it is closed. */
export class DeclinedList {
  element = html('ul', { class: 'card rows declined', 'aria-live': 'polite' });

  async update() {
    const news = (await getDeclined()).filter(({ id }) => !told().includes(id));
    fill(this.element, ...news.map((table) => {
      const close = () => {
        noteTold(table.id);
        item.remove();
      };
      const closer = button('×', close, { 'aria-label': say('close') });
      const item = html('li', {}, html('span', {}, sentenceOf(table)), closer);
      return item;
    }));
  }
}
