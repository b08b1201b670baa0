// What the operator does with games and contests.
import { addressOf } from '../compete/api.js';
import { isRoundDue, mostRounds, whoMayLeave } from '../compete/state.js';
import { nameOf, progressOf } from '../compete/wording.js';
import { fill, html } from '../dom.js';
import { fullLabelsOf, titleOf } from '../games.js';
import { complain, graveButton } from '../notice.js';
import { moment, say, sentences } from '../words.js';
import { read, remove, startRound } from './api.js';
import { finderCard, foldedRow } from './finder.js';

/** @import { Contest, Game } from '../types.js' */

/** @param {(string | false | undefined)[]} parts */
const details = (...parts) => html('small', {}, parts.filter(Boolean).join(' · '));

/** @param {Game} game */
function gameRow(game) {
  const { id, status, created_at: time } = game;
  const names = fullLabelsOf(game, true).join(' / ');
  const about = details(...titleOf(game), say(`status.${status}`), game.private && say('private'));
  const row = foldedRow(
    [names, about],
    details(moment(time), id),
    !game.private && html('a', { href: `#/games/${id}` }, say('watch')),
    graveButton(say('operator.delete'), say('operator.delete.sure', { names }), () =>
      remove(`games/${id}`).then(() => row.remove())),
  );
  return row;
}

/** @param {Contest} contest @param {() => Promise<unknown>} refresh */
function contestControls(contest, refresh) {
  const { id, round, status } = contest;
  const entries = whoMayLeave(contest).map((entrant) => {
    const [entry, name] = [entrant.entry, nameOf(entrant)];
    const question = sentences(say('withdraw.sure', { name }), round > 0 && say('withdraw.loses'));
    const withdraw = () => remove(`contests/${id}/entries/${entry}`).then(refresh);
    const control = status !== 'finished' && graveButton(say('withdraw'), question, withdraw);
    return html('li', {}, html('bdi', {}, name), control);
  });
  const next = { n: round + 1 };
  const start = () => startRound(id, next.n).then(refresh);
  const hasEnough = round > 0 || mostRounds(contest) >= (contest.rounds ?? 1);
  return [
    html('a', { href: addressOf(contest) }, progressOf(contest)),
    html('ul', { class: 'rows' }, ...entries),
    isRoundDue(contest) && hasEnough
    && graveButton(say('round.start', next), say('operator.round.sure', next), start),
  ];
}

/** A list has no standings, so they are read when the row is opened. @param {Contest} contest */
function contestRow(contest) {
  const controls = html('div', { class: 'stack' });
  /** @returns {Promise<unknown>} */
  const refresh = async () =>
    fill(controls, ...contestControls(await read(`contests/${contest.id}`), refresh));
  const about = details(...titleOf(contest), moment(contest.created_at));
  const row = foldedRow([html('bdi', {}, contest.name), about], controls);
  const fold = row.querySelector('details');
  fold?.addEventListener('toggle', () => fold.open && refresh().catch(complain));
  return row;
}

export const gamesCard = () => finderCard('games', gameRow);
export const contestsCard = () => finderCard('contests', contestRow);
