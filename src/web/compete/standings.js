// A contest as anybody sees it: how far it has come, who meets whom, and the standings.
import { html, range } from '../dom.js';
import { titleOf } from '../games.js';
import { registered, sealed } from '../names.js';
import { clockOf, list, say } from '../words.js';
import { table, tableRow } from './parts.js';

/** @import { Contest, Entry, Meeting, Standing } from '../types.js' */

const COLUMNS = ['rank', 'who', 'points', 'wins', 'draws', 'losses', 'tiebreak'];

/** @param {number} points */
const pointsText = (points) => `${points}`.replace(/(^0)?\.5$/, '½');

/** The server calls a CPU by its level in English. @param {Entry & Partial<Standing>} entry */
export function nameOf({ name, level }) {
  if (name === null) return say('erased');
  return level ? sealed(name.replace(level, say(`level.${level}`)), { level }) : registered(name);
}

/** @param {Contest} contest */
export const isRoundOver = ({ pairings }) => pairings.every(({ finished }) => finished);

/** @param {Contest} contest */
export function termsOf(contest) {
  const { format, rounds, games } = contest;
  return [
    ...titleOf(contest),
    format === 'swiss' ? say('swiss.of', { n: rounds ?? 0 }) : say('format.round-robin'),
    games > 1 && say('games.each', { n: games }),
    clockOf(contest),
  ].filter(Boolean).join(' · ');
}

/** @param {Contest} contest */
export function progressOf(contest) {
  const { status, round, rounds, standings } = contest;
  if (status === 'waiting') return say('contest.entered', { n: standings.length });
  const winners = standings.filter(({ rank }) => rank === 1).map(nameOf);
  if (status === 'finished') return say('contest.won', { names: list(winners) });
  return say(isRoundOver(contest) ? 'round.done' : 'round.of', { n: round, of: rounds ?? 0 });
}

/** @param {Contest} contest @param {Standing} standing */
function standingRow({ you, round }, standing) {
  const { entry, players, withdrawn, rank, points, wins, draws, losses, tiebreak } = standing;
  const name = html('bdi', {}, nameOf(standing));
  const hasPage = players.length === 1 && standing.name !== null;
  return tableRow(round ? COLUMNS : ['who'], {
    rank: `${rank}`,
    who: html(
      'span',
      {},
      hasPage ? html('a', { href: `#/players/${players[0]}` }, name) : name,
      withdrawn && html('small', {}, ` ${say('withdrawn')}`),
    ),
    points: pointsText(points),
    wins: `${wins}`,
    draws: `${draws}`,
    losses: `${losses}`,
    tiebreak: pointsText(tiebreak),
  }, entry === you.entry);
}

/** In tables of so many rows. Before the start they have only names. @param {Contest} contest */
export function standingsTables(contest, rows = contest.standings.length) {
  return range(Math.ceil(contest.standings.length / rows) || 0).map((i) => {
    const part = contest.standings.slice(i * rows, (i + 1) * rows);
    const body = html('tbody', {}, ...part.map((standing) => standingRow(contest, standing)));
    return table(contest.round ? COLUMNS : ['who'], body);
  });
}

/** @param {Contest} contest @param {Meeting} meeting */
function meetingItem({ standings, you }, { entries, points, finished, game }) {
  const [first, second] = entries.map((number) => {
    const standing = standings.find(({ entry }) => entry === number);
    return html('bdi', {}, standing && nameOf(standing));
  });
  const score = second ? points.map(pointsText).join(' – ') : '';
  const href = `#/games/${game}${finished ? '/0' : ''}`;
  const title = say(finished ? 'replay' : 'watch');
  return html(
    'li',
    {
      class: !finished && 'running',
      'aria-current': entries.includes(you.entry ?? 0) && 'true',
    },
    first,
    game ? html('a', { href, title, class: 'score' }, score) : html('b', { class: 'score' }, score),
    second ?? html('small', {}, say('bye')),
  );
}

/** @param {Contest} contest */
export function meetingsList(contest) {
  const items = contest.pairings.map((meeting) => meetingItem(contest, meeting));
  return html('ol', { class: 'meetings' }, ...items);
}
