// Every result in one table: by opponent in a round robin, and by round in a Swiss.
import { html, range } from '../dom.js';
import { say } from '../words.js';
import { outcomeOf } from './meetings.js';
import { nameOf, pointsText } from './wording.js';

/** @import { Child } from '../dom.js' */
/** @import { Contest, Meeting } from '../types.js' */

/** @param {Contest} contest @param {Meeting} meeting @param {number} entry */
function resultOf(contest, meeting, entry) {
  const seat = meeting.entries.indexOf(entry);
  const points = meeting.finished || meeting.played ? pointsText(meeting.points[seat]) : '…';
  const outcome = outcomeOf(contest, meeting, seat);
  const note = outcome && outcome !== points && html('small', {}, ` (${outcome})`);
  return [html('b', {}, points), note];
}

/** @param {Contest} contest @param {Meeting[][]} rounds @param {number} entry */
function cellsByOpponent(contest, rounds, entry) {
  const own = rounds.flat().filter(({ entries }) => entries.includes(entry));
  return contest.standings.map(({ entry: other }) => {
    if (other === entry) return html('td', { class: 'self' });
    const meeting = own.find(({ entries }) => entries.includes(other));
    return html('td', {}, ...meeting ? resultOf(contest, meeting, entry) : []);
  });
}

/** @param {Contest} contest @param {Meeting[][]} rounds @param {number} entry */
function cellsByRound(contest, rounds, entry) {
  const lineOf = (/** @type {number} */ other) =>
    contest.standings.findIndex((standing) => standing.entry === other) + 1;
  return rounds.map((meetings) => {
    const meeting = meetings.find(({ entries }) => entries.includes(entry));
    if (!meeting) return html('td', {}, '–');
    const lines = meeting.entries.filter((other) => other !== entry).map(lineOf).join(', ');
    const rivals = lines && html('small', { class: 'against' }, ` ${say('cross.v', { lines })}`);
    return html('td', {}, ...resultOf(contest, meeting, entry), rivals);
  });
}

/** @param {Contest} contest @param {Meeting[][]} rounds */
export function crossTable(contest, rounds) {
  const { standings, format, you } = contest;
  const isSwiss = format === 'swiss';
  const head = (/** @type {Child} */ text) => html('th', { scope: 'col' }, text);
  const heads = range(isSwiss ? rounds.length : standings.length)
    .map((i) => (isSwiss ? say('round.short', { n: i + 1 }) : `${i + 1}`));
  const rows = standings.map((standing, i) => html(
    'tr',
    { 'aria-current': standing.entry === you.entry && 'true' },
    html('th', { scope: 'row' }, `${i + 1}. `, html('bdi', {}, nameOf(standing))),
    ...(isSwiss ? cellsByRound : cellsByOpponent)(contest, rounds, standing.entry),
    html('td', {}, html('b', {}, pointsText(standing.points))),
  ));
  const titles = [say('column.who'), ...heads, say('column.points.short')];
  return html(
    'table',
    { class: 'cross' },
    html('thead', {}, html('tr', {}, ...titles.map(head))),
    html('tbody', {}, ...rows),
  );
}
