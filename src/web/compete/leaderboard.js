// Leaderboards, and the ratings on a player's page.
import { listRatings } from '../api.js';
import { html } from '../dom.js';
import { registered } from '../names.js';
import { Objection } from '../notice.js';
import { rulesets } from '../rulesets.js';
import { player } from '../settings.js';
import { ratingText, say } from '../words.js';
import { fillByPages, table, tableRow } from './parts.js';

/** @import { Rating } from '../types.js' */

const FIGURES = ['rating', 'played', 'won'];

/** @param {Rating} known */
const figuresOf = (known) =>
  ({ rating: ratingText(known), played: `${known.games}`, won: `${known.wins}` });

/** @param {string} pool @param {object} [attributes] */
const poolLink = (pool, attributes) =>
  html('a', { href: `#/ratings/${pool}`, ...attributes }, say(`pool.${pool}`));

/** @param {Record<string, Rating>} ratings */
export function ratingsCard(ratings) {
  const columns = ['pool', ...FIGURES];
  const rows = Object.entries(ratings).map(([pool, known]) =>
    tableRow(columns, { pool: poolLink(pool), ...figuresOf(known) }));
  return rows.length > 0 && html(
    'section',
    { class: 'card' },
    html('h2', {}, say('ratings')),
    table(columns, html('tbody', {}, ...rows)),
    Object.values(ratings).some(({ provisional }) => provisional)
    && html('small', {}, say('provisional')),
  );
}

/** @param {string} pool @param {'people' | 'bots'} kind */
async function boardOf(pool, kind) {
  const columns = ['rank', 'who', ...FIGURES];
  const body = html('tbody');
  const more = await fillByPages(body, async (query) => {
    const { players, next } = await listRatings(pool, { bot: `${kind === 'bots'}`, ...query });
    const rows = players.map(({ id, name, ...known }, i) => tableRow(columns, {
      rank: `${body.children.length + i + 1}`,
      who: html('a', { href: `#/players/${id}` }, html('bdi', {}, registered(name))),
      ...figuresOf(known),
    }, id === player()?.id));
    return { rows, next };
  });
  return html(
    'section',
    { class: `card ${kind}` },
    html('h2', {}, say(kind)),
    body.children.length ? table(columns, body) : html('p', {}, say('unrated')),
    more,
  );
}

/** @param {AbortSignal} signal @param {string} named */
export async function leaderboardPage(signal, named) {
  const pools = rulesets.flatMap((ruleset) => ruleset.pools);
  const pool = named || pools[0];
  if (!pools.includes(pool)) throw new Objection(say('pool.unknown'));
  const boards = await Promise.all([boardOf(pool, 'people'), boardOf(pool, 'bots')]);
  const links = pools.map((other) =>
    poolLink(other, { class: 'button', 'aria-current': other === pool && 'page' }));
  if (!signal.aborted) document.title = `${say('leaderboards')} · Tapete`;
  return html(
    'div',
    { class: 'compete' },
    html('h1', {}, say('leaderboards')),
    html('nav', { class: 'pools', 'aria-label': say('column.pool') }, ...links),
    ...boards,
    html('p', { class: 'wide' }, say('provisional'), ' ', say('leaderboards.order')),
  );
}
