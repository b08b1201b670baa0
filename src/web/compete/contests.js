// The lists of contests.
import { html } from '../dom.js';
import { titleOf } from '../games.js';
import { contestForm } from '../organise/form.js';
import { moment, say } from '../words.js';
import { listContests } from './api.js';
import { fillByPages } from './parts.js';

/** @import { Contest } from '../types.js' */

/** @param {Contest} contest */
function contestItem(contest) {
  const details = [...titleOf(contest), moment(contest.created_at)];
  return html('li', {}, html(
    'a',
    { href: `#/contests/${contest.id}` },
    html('strong', {}, html('bdi', {}, contest.name)),
    html('span', { class: 'tag' }, say(`contest.${contest.status}`)),
    html('small', {}, details.join(' · ')),
  ));
}

/** The lobby's way to all of this, with this browser's contests that are not over. */
export async function competeCard() {
  const { contests } = await listContests({ mine: 'true', limit: '5' });
  const own = contests.filter(({ status }) => status !== 'finished').map(contestItem);
  return html(
    'section',
    { class: 'card' },
    html('h2', {}, say('compete')),
    own.length > 0 && html('ul', { class: 'games' }, ...own),
    html(
      'div',
      { class: 'buttons' },
      html('a', { class: 'button', href: '#/ratings' }, say('leaderboards')),
      html('a', { class: 'button', href: '#/contests' }, say('contests')),
    ),
  );
}

/** @param {string} title the key of a phrase @param {Record<string, string>} filter */
async function listCard(title, filter) {
  const list = html('ul', { class: 'games' });
  const more = await fillByPages(list, async (query) => {
    const { contests, next } = await listContests({ limit: '8', ...filter, ...query });
    return { rows: contests.map(contestItem), next };
  });
  const content = list.children.length ? list : html('p', {}, say('contests.none'));
  return html('section', { class: 'card' }, html('h2', {}, say(title)), content, more);
}

/** @param {AbortSignal} signal */
export async function contestsPage(signal) {
  const lists = await Promise.all([
    listCard('contests.mine', { mine: 'true' }),
    listCard('contests.all', {}),
  ]);
  if (!signal.aborted) document.title = `${say('contests')} · Tapete`;
  return html(
    'div',
    { class: 'compete' },
    html('h1', {}, say('contests')),
    contestForm(),
    ...lists,
  );
}
