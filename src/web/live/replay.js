// The page of a replay: the table, with its address, its record and playing on from it.
import * as api from '../api.js';
import { button, html } from '../dom.js';
import { enter } from '../games.js';
import { saveFile } from '../navigation.js';
import { copyLink, guarded } from '../notice.js';
import '../replay/replay.js'; // now, since a browser never asks again for a module that has failed
import { commitmentsSeen, ownSeat } from '../settings.js';
import { say } from '../words.js';
import { tableElement } from './element.js';

/** @import { Extras, Game, Snapshot, Table } from '../types.js' */

const ADDRESS_MS = 150; // browsers refuse very frequent changes of address

/**
 * The user keeps their seats or, if they had none, gets the seat on turn. CPUs take the rest.
 * @param {Game} game @param {Snapshot} snapshot
 */
async function fork({ id, you, origin, seats: old }, { seq, turn }) {
  const mine = you.length ? you : [turn];
  const keepsNames = you.length > 0 && origin !== 'import'; // a record may be anybody's
  const seats = old.map(({ name, level = 'expert' }, n) => {
    if (!mine.includes(n)) return { kind: 'cpu', level };
    const own = ownSeat();
    return { ...own, kind: 'human', name: keepsNames ? name : n === mine[0] ? own.name : null };
  });
  enter(await api.fork(id, { seq, seats }));
}

/** Not once the user is leaving: the address changes before the signal aborts. */
function addressKeeper(/** @type {AbortSignal} */ signal) {
  let address = location.href;
  let timer = 0;
  return (/** @type {string} */ link) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (signal.aborted || location.href !== address) return;
      history.replaceState(null, '', link);
      address = location.href;
    }, ADDRESS_MS);
  };
}

/** @param {Table} table @returns {Extras} */
function extrasOf({ game, signal, shell: { host } }) {
  const { id, ruleset } = game;
  const isOpen = game.help && game.copyable;
  /** @type {Snapshot} */
  let shown;
  const link = () => new URL(`#/games/${id}/${shown.seq}`, location.href).href;
  const showAddress = addressKeeper(signal);
  const forkButton = button(say('fork'), guarded(() => fork(game, shown)));
  const download = async () => saveFile(await api.getRecord(id), `${ruleset}-${id}.json`, signal);
  host.addEventListener('state', (event) => {
    shown = /** @type {CustomEvent} */ (event).detail;
    forkButton.disabled = shown.turn === null;
    showAddress(link());
  }, { signal });
  document.title = `${say('replay')} · Tapete`;
  return {
    buttons: [isOpen && forkButton],
    tools: [
      button(say('copy'), () => copyLink(link(), game.private ? say('copied.private') : '')),
      isOpen && button(say('download'), guarded(download)),
      game.status !== 'finished'
      && html('a', { class: 'button', href: `#/games/${id}` }, say('live')),
    ],
    commitments: () => commitmentsSeen(id),
  };
}

/** @param {AbortSignal} _ @param {string} id @param {string} seq */
export const replayPage = async (_, id, seq) => tableElement(id, { seq }, extrasOf);
