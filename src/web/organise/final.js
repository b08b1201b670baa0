// Making a final for the best of a finished contest, on the same terms.
import { createContest } from '../compete/api.js';
import { activeIn } from '../compete/state.js';
import { nameOf } from '../compete/wording.js';
import { field, fill, html, select } from '../dom.js';
import { list, say } from '../words.js';
import { fromTo, NAME_LENGTH, nameInput, numbers, words } from './choices.js';
import { openForm } from './dialog.js';

/** @import { Contest } from '../types.js' */

const USUAL_TOP = 4;

/** Who goes through, and a warning if the cut parts some who are level. @param {Contest} contest */
function finalists(contest, /** @type {number} */ top) {
  const ranked = activeIn(contest);
  const { rank } = ranked[top - 1];
  const level = ranked.filter((standing) => standing.rank === rank).map(nameOf);
  const items = ranked.slice(0, top).map((one) => html('li', {}, html('bdi', {}, nameOf(one))));
  return [
    html('ol', {}, ...items),
    ranked[top]?.rank === rank
    && html('p', { class: 'tie' }, say('final.tie', { names: list(level) })),
  ];
}

/** @param {Contest} contest @param {string} format */
function termsFor(contest, format) {
  const { ruleset, play, sides, advance } = contest;
  const { colors, ...options } = contest.options; // the final may have fewer sides
  const { games, at_once, turn_seconds, timeouts, rated } = contest;
  return {
    ...{ ruleset, options, play, format, advance, private: contest.private },
    ...format === 'knockout' && { sides },
    ...play === 'online' && { games, at_once, turn_seconds, timeouts, rated },
  };
}

/** @param {Contest} contest */
export function openFinal(contest) {
  const most = activeIn(contest).length;
  const title = say('final.name', { name: contest.name });
  const name = nameInput([...title].slice(0, NAME_LENGTH).join(''));
  const top = select(numbers(fromTo(2, most)), Math.min(USUAL_TOP, most));
  const format = select(words('format', ['knockout', 'round-robin']));
  const preview = html('div', { role: 'status' });
  top.onchange = () => fill(preview, ...finalists(contest, Number(top.value)));
  const send = () => createContest({
    ...termsFor(contest, format.value),
    name: name.value,
    from: { contest: contest.id, top: Number(top.value) },
  });
  openForm(
    {
      title: say('final'),
      action: say('final.create'),
      send,
      then: ({ id }) => (location.hash = `#/contests/${id}`),
    },
    field(say('final.top'), top),
    fill(preview, ...finalists(contest, Number(top.value))),
    field(say('term.format'), format),
    field(say('contest.name'), name),
  );
}
