// A player's page.
import { getBlocks } from '../account/api.js';
import { blockButton } from '../account/blocks.js';
import { getPlayer } from '../api.js';
import { ratingsCard } from '../compete/leaderboard.js';
import { html } from '../dom.js';
import { registered } from '../names.js';
import { reword } from '../notice.js';
import { player } from '../settings.js';
import { moment, say } from '../words.js';
import { challengeButtons } from './challenge.js';
import { GameList } from './lists.js';
import { privateSwitch } from './own.js';

/** @param {string} id */
async function controlsFor(id) {
  if (id === player()?.id) return [html('a', { href: '#/me' }, say('account'))];
  const isBlocked = (await getBlocks()).some((blocked) => blocked.id === id);
  const seat = { kind: 'open', player: id };
  return [
    isBlocked ? html('p', {}, say('blocked')) : challengeButtons(async () => seat),
    !isBlocked && privateSwitch(),
    blockButton(id, isBlocked),
  ];
}

/** @param {AbortSignal} signal @param {string} id */
export async function playerPage(signal, id) {
  const { name, bot, created_at, ratings } = await getPlayer(id).catch(
    reword({ 'not-found': say('player.unknown') }),
  );
  const games = await new GameList('their', { player: id }).search();
  const since = say('player.since', { date: moment(created_at, { dateStyle: 'long' }) });
  const tag = bot && html('span', { class: 'tag' }, say('bot'));
  if (!signal.aborted) document.title = `${name} · Tapete`;
  return html(
    'div',
    { class: 'profile' },
    html(
      'section',
      { class: 'card stack' },
      html('h1', {}, html('bdi', {}, registered(name)), ' ', tag),
      html('p', {}, since),
      ...await controlsFor(id),
    ),
    ratingsCard(ratings),
    games.element,
  );
}
