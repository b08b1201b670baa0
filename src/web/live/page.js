// The page of a game in play: the table, with its waiting room, ratings and rematches.
import { getGame } from '../api.js';
import { html } from '../dom.js';
import { arrival, mayJoin } from '../games.js';
import { insist } from '../request.js';
import { noteCommitments } from '../settings.js';
import '../table/live.js'; // now, since a browser never asks again for a module that has failed
import { say, sentences } from '../words.js';
import { Alerts } from './alerts.js';
import { tableElement } from './element.js';
import { loadNewRatings, loadRatings, ratingNews } from './ratings.js';
import { resumeSearch } from './search.js';
import { Sequel } from './sequel.js';
import { Waiting } from './waiting.js';

/** @import { Extras, Snapshot, Table } from '../types.js' */

/** @param {Table} table @param {Snapshot} final */
async function learnRatings({ game, signal, refresh }, final) {
  if (!game.rated || game.status === 'finished') return;
  game.unrated = (await insist(() => getGame(game.id), signal)).unrated;
  await loadNewRatings(game, final);
  refresh();
}

/** @param {Table} table @param {Waiting} [waiting] @returns {Extras} */
function extrasOf(table, waiting) {
  const { game, signal, refresh } = table;
  const isNew = arrival.id === game.id;
  const alerts = new Alerts(table, isNew || !game.snapshot);
  const sequel = new Sequel(game, signal);
  const replayLink = html('a', { class: 'button' }, say('replay'));
  arrival.id = '';
  return {
    isNew,
    tools: [replayLink],
    sequel: () => sequel.id,
    lastButtons: () => [
      ...sequel.buttons(() => alerts.latest?.turn === null),
      html('a', { class: 'button', href: `#/games/${game.id}/0` }, say('replay')),
    ],
    lastPrompt: (final, why) => sentences(sequel.prompt || why, ratingNews(game, final)),
    onChange(shown, latest, hasLeft) {
      if (latest) waiting?.begin();
      alerts.learn(shown, latest);
      replayLink.hidden = !shown || hasLeft;
      replayLink.href = `#/games/${game.id}/${shown?.seq}`;
    },
    async onSeats() {
      await loadRatings(game);
      refresh();
      await waiting?.update();
    },
    onReread: noteCommitments,
    onEnd: (final) => Promise.all([learnRatings(table, final), sequel.watch(refresh)]),
  };
}

/** @param {AbortSignal} signal @param {string} given */
export async function livePage(signal, given) {
  const { id = given } = await resumeSearch(given) ?? {};
  if (id !== given && !signal.aborted) history.replaceState(null, '', `#/games/${id}`);
  /** @type {Waiting | undefined} */
  let waiting;

  /** @param {Table} table */
  function open(table) {
    if (mayJoin(table.game)) location.replace(`#/join/${id}`);
    waiting = table.game.snapshot ? undefined : new Waiting(table.game, table.signal);
    element.replaceChildren(waiting?.element ?? '');
    return extrasOf(table, waiting);
  }

  /** @param {string} code */
  function takesLoss(code) {
    const isWaiting = Boolean(waiting?.element.isConnected);
    if (isWaiting) waiting?.end(code);
    return isWaiting;
  }

  const element = tableElement(id, {}, open, takesLoss);
  return element;
}
