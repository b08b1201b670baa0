// A contest's standings, and why they are in that order.
import { html } from '../dom.js';
import { knows, list, say } from '../words.js';
import { table, tableRow } from './parts.js';
import { hasScores, tieBreaksOf } from './state.js';
import { nameOf, pointsText, tieBreakKey } from './wording.js';

/** @import { Contest, Standing } from '../types.js' */

/** Before the start there are only names. @param {Contest} contest */
export function columnsOf(contest) {
  if (!contest.round) return ['who'];
  const isLeague = contest.format !== 'knockout';
  return [
    ...isLeague ? ['rank', 'who', 'points', 'wins'] : ['rank', 'who', 'wins'],
    ...isLeague && contest.sides === 2 ? ['draws', 'losses'] : [],
    ...contest.order.includes('tiebreak') ? ['tiebreak'] : [],
    ...hasScores(contest) ? ['scored', 'conceded', 'difference'] : [],
  ];
}

/** @param {Contest} contest @param {Standing} standing */
function whoCell({ format }, standing) {
  const { players, withdrawn, ahead_by: aheadBy } = standing;
  const name = html('bdi', {}, nameOf(standing));
  const hasPage = players.length === 1 && standing.name !== null;
  return html(
    'span',
    {},
    hasPage ? html('a', { href: `#/players/${players[0]}` }, name) : name,
    withdrawn && html('small', {}, ` ${say('withdrawn')}`),
    aheadBy
    && html('small', { class: 'ahead' }, say('ahead', { by: say(tieBreakKey(aheadBy, format)) })),
  );
}

/** @param {Contest} contest @param {Standing} standing */
function cellsOf(contest, standing) {
  const { rank, points, wins, draws, losses, tiebreak, scored, conceded } = standing;
  const figures = Object.entries({ rank, points, wins, draws, losses, tiebreak, scored, conceded });
  return {
    ...Object.fromEntries(figures.map(([column, figure]) => [column, pointsText(figure)])),
    who: whoCell(contest, standing),
    difference: `${scored > conceded ? '+' : ''}${scored - conceded}`.replace('-', '−'),
  };
}

/** @param {Contest} contest @param {Standing[]} standings @param {string[]} columns */
export function standingsTable(contest, standings, columns) {
  const rows = standings.map((standing) =>
    tableRow(columns, cellsOf(contest, standing), standing.entry === contest.you.entry));
  return table(columns, html('tbody', {}, ...rows));
}

/** What the short headings stand for, since a phone cannot hover. @param {string[]} columns */
function keyTo(columns) {
  const items = columns
    .filter((key) => key !== 'rank' && knows(`column.${key}.short`))
    .map((key) => html(
      'span',
      { class: key },
      html('b', {}, say(`column.${key}.short`)),
      ` ${say(`column.${key}`)} `,
    ));
  return html('p', { class: 'initials' }, ...items);
}

/** @param {Contest} contest */
function explanation(contest) {
  const { format, sides } = contest;
  const steps = tieBreaksOf(contest)
    .map((name) => tieBreakKey(name, format))
    .map((key) => html('li', {}, html('b', {}, say(key)), `: ${say(`${key}.is`)}`));
  const first = format === 'knockout' ? 'ranked.knockout' : `ranked.${sides > 2 ? 'many' : 'two'}`;
  return html(
    'div',
    { class: 'explained' },
    keyTo(columnsOf(contest)),
    html('p', {}, say(first, { n: sides - 1 }), steps.length > 0 && ` ${say('ranked.then')}`),
    steps.length > 0 && html('ol', {}, ...steps),
  );
}

/** @param {Contest} contest */
export function standingsCard(contest) {
  const { round, standings, unpaired } = contest;
  return [
    html('h2', {}, say(round ? 'standings' : 'entrants')),
    standings.length
      ? standingsTable(contest, standings, columnsOf(contest))
      : html('p', {}, say('entrants.none')),
    unpaired.length > 0
    && html('small', {}, say('unpaired', { names: list(unpaired.map(nameOf)) })),
    round > 0 && explanation(contest),
  ];
}
