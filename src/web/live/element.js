// The site's <tapete-table>, with what it has both live and in a replay.
import { noteRefusal } from '../api.js';
import { html } from '../dom.js';
import '../embed.js';
import { failurePage } from '../notice.js';
import { declineOf } from '../pages/declined.js';
import { inviteTo, noteCommitments, recall, remember, token } from '../settings.js';
import { icon } from '../table/layout.js';
import { say, words } from '../words.js';
import { loadRatings, ratingAt } from './ratings.js';
import { addressOf } from './seating.js';

/** @import { Extras, Game, Table } from '../types.js' */

/** @param {Game} game @returns {Extras} */
function linksOf(game) {
  const way = { class: 'button', href: '#/', 'aria-label': say('lobby'), title: say('lobby') };
  return {
    exit: html('a', way, icon('M3 12 12 4l9 8M6 10v10h12V10')),
    caption: game.contest
      && html('a', { href: `#/contests/${game.contest}` }, say('contest.of-game')),
    addressOf,
    noteOf: (seat, isOver) => ratingAt(game, seat, isOver),
  };
}

/**
 * @param {string} id @param {Record<string, string>} attributes
 * @param {(table: Table) => Extras} extrasOf
 * @param {(code: string) => boolean} [takesLoss] whether the page tells of the game's loss itself
 */
export function tableElement(id, attributes, extrasOf, takesLoss) {
  const element = html(/** @type {'div'} */ ('tapete-table'), {
    ...attributes,
    game: id,
    invite: inviteTo(id) || false,
    lang: words.language,
    pace: recall('pace') ?? false,
    sound: recall('sound') !== 'off',
    fullpage: true,
    onsettings(/** @type {CustomEvent} */ { detail: { pace, sound } }) {
      remember('pace', pace);
      remember('sound', sound ? 'on' : 'off');
    },
    async onproblem(/** @type {CustomEvent} */ event) {
      const { code, text, fatal } = event.detail;
      const isShutOut = noteRefusal(code);
      if (isShutOut || fatal) event.preventDefault();
      if (isShutOut || !fatal || takesLoss?.(code)) return;
      const decline = code === 'not-found' && await declineOf(id).catch(() => undefined);
      element.replaceWith(failurePage(decline || text));
    },
  });
  return Object.assign(element, {
    token: token(),
    async extras(/** @type {Table} */ table) {
      noteCommitments(table.game);
      await loadRatings(table.game);
      table.signal.throwIfAborted();
      return { ...linksOf(table.game), ...extrasOf(table) };
    },
  });
}
