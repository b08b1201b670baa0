// Entering or correcting a table's result: its scores or just its places, and who was absent.
import { enterResult } from '../compete/api.js';
import { hasScores } from '../compete/state.js';
import { nameIn } from '../compete/wording.js';
import { html } from '../dom.js';
import { Objection, reword } from '../notice.js';
import { say } from '../words.js';
import { openForm } from './dialog.js';

/** @import { Contest, Meeting } from '../types.js' */

const ABSENT = 0;
const DRAWN = 1.5; // halfway, so that at a table of two the places always add up to 3

/** @param {Contest} contest @param {Meeting} meeting @returns {[number, string][]} */
function placesAt({ format }, { entries }) {
  if (entries.length > 2) return entries.map((_, i) => [i + 1, `place.${i + 1}`]);
  /** @type {[number, string][]} */
  const outcomes = [[1, 'result.won'], [DRAWN, 'result.drew'], [2, 'result.lost']];
  return outcomes.filter(([place]) => place !== DRAWN || format !== 'knockout');
}

/** One entrant's part of the form. */
class Side {
  /** @param {Contest} contest @param {Meeting} meeting @param {number} entry */
  constructor(contest, meeting, entry) {
    const name = nameIn(contest, entry);
    const choices = [...placesAt(contest, meeting), [ABSENT, 'result.absent']];
    this.entry = entry;
    this.score = html('input', {
      inputmode: 'numeric',
      maxlength: 5,
      autocomplete: 'off',
      placeholder: say('result.score'),
      'aria-label': `${say('result.score')}: ${name}`,
    });
    this.radios = choices.map(([value]) => html('input', { type: 'radio', name: entry, value }));
    const labels = choices.map(([, key], i) => html('label', {}, this.radios[i], say(`${key}`)));
    this.element = html(
      'div',
      { class: 'side', role: 'group', 'aria-label': name },
      html('bdi', {}, name),
      hasScores(contest) && this.score,
      html('div', { class: 'places' }, ...labels),
    );
  }

  /** @returns {number | undefined} */
  get place() {
    const radio = this.radios.find(({ checked }) => checked);
    return radio && Number(radio.value);
  }

  set place(place) {
    for (const radio of this.radios) radio.checked = Number(radio.value) === place;
  }
}

/** @param {Side[]} sides */
const presentOf = (sides) => sides.filter(({ place }) => place !== ABSENT);

/** Scores and places take each other's place, so they never disagree. @param {Side[]} sides */
function link(sides) {
  for (const side of sides) {
    side.score.oninput = () => {
      for (const other of [side, ...presentOf(sides)]) other.place = undefined;
    };
    side.score.onkeydown = (event) => {
      const next = presentOf(sides).find((other) => other !== side && !other.score.value);
      if (event.key !== 'Enter' || !next) return;
      event.preventDefault();
      next.score.focus();
    };
    for (const radio of side.radios) radio.onchange = () => followPlace(sides, side);
  }
}

/** @param {Side[]} sides @param {Side} side whose place has just been chosen */
function followPlace(sides, side) {
  const { place } = side;
  for (const { score } of place ? sides : [side]) score.value = '';
  if (!place || sides.length > 2) return;
  const other = sides[1 - sides.indexOf(side)];
  if (other.place !== ABSENT || place !== 1) other.place = 3 - place;
}

/** What was entered before. @param {Side[]} sides @param {Meeting} meeting */
function recall(sides, { scores, places, absent }) {
  const isDraw = places?.length === 2 && places[0] === places[1];
  sides.forEach((side, seat) => {
    if (absent.includes(side.entry)) side.place = ABSENT;
    else if (scores) side.score.value = `${scores[seat]}`;
    else side.place = isDraw ? DRAWN : places?.[seat];
  });
}

/** @param {Side[]} sides */
function resultOf(sides) {
  const present = presentOf(sides);
  const absent = sides.filter((side) => !present.includes(side)).map(({ entry }) => entry);
  if (present.length < 2) return { absent };
  /** @param {(side: Side) => number} read */
  const each = (read) => sides.map((side) => (present.includes(side) ? read(side) : null));
  const rest = absent.length ? { absent } : {};
  if (present.every(({ place }) => place))
    return { places: each(({ place }) => Math.floor(place ?? 0)), ...rest };
  if (present.every(({ score }) => /^\d+$/.test(score.value.trim())))
    return { scores: each(({ score }) => Number(score.value)), ...rest };
  const hasSome = present.some(({ score }) => score.value);
  throw new Objection(say(hasSome ? 'result.scores' : 'result.places'));
}

/**
 * @param {Contest} contest @param {number} round @param {Meeting} meeting
 * @param {(changed: Contest) => void} then
 */
export function openResult(contest, round, meeting, then) {
  const sides = meeting.entries.map((entry) => new Side(contest, meeting, entry));
  link(sides);
  if (meeting.entered) recall(sides, meeting);
  const send = async () => enterResult(contest.id, round, meeting.table, resultOf(sides))
    .catch(reword({
      ...contest.format === 'knockout' && { 'invalid-request': say('result.level') },
      'limit-reached': say('result.often'),
    }));
  const title = say('round.table', { n: round, at: meeting.table });
  openForm(
    { title, action: say('organise.save'), send, then },
    contest.play === 'online' && html('small', {}, say('result.overrules')),
    ...sides.map(({ element }) => element),
  );
  sides[0].score.select();
}
