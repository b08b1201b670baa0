// Who sits at which table, and how they did.
import { html } from '../dom.js';
import { say } from '../words.js';
import { nameIn, pointsText } from './wording.js';

/** @import { Child } from '../dom.js' */
/** @import { Contest, Meeting } from '../types.js' */

/** The one figure or word that says most. @param {Contest} contest @param {Meeting} meeting */
export function outcomeOf({ games }, meeting, /** @type {number} */ seat) {
  const { entries, points, places, scores, absent, played, entered, finished } = meeting;
  if (entries.length === 1) return say('bye');
  if (absent.includes(entries[seat])) return say('outcome.absent');
  if (!finished && !played) return '';
  const isOneResult = entered > 0 || (games === 1 && played === 1);
  // Whoever resigns loses, whatever the score was then.
  const scoresTell = scores?.every((score, one) =>
    points.every((others, other) => others <= points[one] || scores[other] > score));
  if (isOneResult && scores && scoresTell) return `${scores[seat]}`;
  if (isOneResult && places && entries.length > 2) return say(`place.${places[seat]}`);
  return pointsText(points[seat]);
}

/** A line for each entrant. @param {Contest} contest @param {Meeting} meeting */
export function sidesAt(contest, meeting) {
  const { entries, places, through, absent } = meeting;
  const best = through
    ?? entries.filter((entry, i) => places?.[i] === 1 && !absent.includes(entry));
  const lines = entries.map((entry, seat) => html(
    'div',
    { class: best.length < entries.length && best.includes(entry) && 'best' },
    html('bdi', {}, nameIn(contest, entry)),
    ' ',
    html('span', { class: 'outcome' }, outcomeOf(contest, meeting, seat)),
  ));
  return html('div', { class: 'sides' }, ...lines);
}

/** @param {Meeting} meeting */
const tableNumber = ({ table, entries }) => (entries.length > 1
  ? html('b', { class: 'table-number' }, html('small', {}, say('table.at')), ` ${table}`)
  : html('b'));

/**
 * Those with a bye come last, and have no table.
 * @param {Contest} contest @param {Meeting[]} meetings
 * @param {(meeting: Meeting) => Child[]} controlsOf
 */
export function meetingsList(contest, meetings, controlsOf = () => []) {
  const isBye = (/** @type {Meeting} */ { entries }) => Number(entries.length === 1);
  const items = meetings.toSorted((a, b) => isBye(a) - isBye(b)).map((meeting) => html(
    'li',
    {
      class: !meeting.finished && 'running',
      'aria-current': meeting.entries.includes(contest.you.entry ?? 0) && 'true',
    },
    tableNumber(meeting),
    sidesAt(contest, meeting),
    ...isBye(meeting) ? [] : controlsOf(meeting),
  ));
  return html('ol', { class: 'meetings' }, ...items);
}
