// The first page: start a game, or go back to one.
import { createGame, getRulesets, importRecord, listGames } from '../api.js';
import { button, fill, html } from '../dom.js';
import { enter, fullLabelsOf, GAMES, isFrozen, isOwnTurn, titleOf } from '../games.js';
import { guarded, notices, notify } from '../notice.js';
import { recall } from '../settings.js';
import { language, say } from '../words.js';
import { setupForm, wantsPrivacy } from './setup.js';

/** @import { Game, Ruleset } from '../types.js' */

const PAGE = 8;
const PAGES_SEARCHED = 10; // at one go, for games that are not one's own
const RECORD_BYTES = 2 ** 20; // the server's limit

/** @param {Ruleset} ruleset */
function quickCard(ruleset) {
  const { emblem, rivals } = GAMES[ruleset.name];
  const game = say(`game.${ruleset.name}`);
  const start = guarded(async () => {
    const cpus = rivals.map((level) => ({ kind: 'cpu', level }));
    const seats = [{ kind: 'human', name: recall('name') }, ...cpus];
    enter(await createGame({ ruleset: ruleset.name, seats, private: wantsPrivacy() }));
  }, say('starting'));
  return html(
    'section',
    { class: 'quick felt' },
    html('div', { class: 'emblem', 'aria-hidden': 'true' }, emblem(ruleset)),
    html('h2', {}, game),
    html('p', {}, say(`pitch.${ruleset.name}`)),
    button(say('quick', { game: game.toLowerCase() }), start, { class: 'primary' }),
  );
}

/** @param {Game} game */
function gameItem(game) {
  const names = fullLabelsOf(game, true);
  const status = isFrozen(game, game.snapshot) ? 'frozen' : game.status;
  const isMyTurn = status === 'playing' && isOwnTurn(game, game.snapshot);
  const tag = say(isMyTurn ? 'turn.you' : `status.${status}`);
  const when = new Date(game.created_at).toLocaleString(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return html(
    'li',
    {},
    html(
      'a',
      { href: `#/games/${game.id}` },
      html('strong', {}, titleOf(game).join(' · ')),
      html('span', { class: isMyTurn ? 'tag urgent' : 'tag' }, tag),
      html('small', {}, `${names.join(' / ')} · ${when}`),
    ),
  );
}

/** @param {'mine' | 'public'} whose */
async function gameList(whose) {
  const items = html('ul', { class: 'games' });
  const none = html('p', {}, say(`${whose}.none`));
  /** @type {Record<string, string>} */
  const query = { mine: String(whose === 'mine'), limit: String(whose === 'mine' ? PAGE : 50) };
  /** @type {Game[]} */
  const found = [];
  let hasMore = true;
  async function addPage() {
    for (let n = 0; hasMore && found.length < PAGE && n < PAGES_SEARCHED; n++) {
      const { games, next } = await listGames(query);
      found.push(...games.filter(
        (game) => game.ruleset in GAMES && (whose === 'mine' || !game.you.length),
      ));
      query.cursor = next ?? '';
      hasMore = Boolean(next);
    }
    items.append(...found.splice(0, PAGE).map(gameItem));
    more.hidden = !hasMore && !found.length;
    none.hidden = hasMore || items.children.length > 0;
  }
  const more = button(say('more'), guarded(addPage));
  await addPage();
  return html('section', { class: 'card' }, html('h2', {}, say(whose)), items, none, more);
}

/** @param {File} file */
async function openRecord(file) {
  fill(notices); // of the last file
  if (file.size > RECORD_BYTES) return notify(say('record.bad'));
  await importRecord(file).then(enter, (error) => {
    if (!['malformed-json', 'invalid-request'].includes(error.code)) throw error;
    notify(say(error.pointer === '/version' ? 'record.newer' : 'record.bad'));
  });
}

function importButton() {
  const input = html('input', { type: 'file', accept: '.json,application/json', hidden: true });
  input.onchange = guarded(async () => {
    const [file] = input.files ?? [];
    if (file) await openRecord(file).finally(() => (input.value = ''));
  });
  return html('p', {}, button(say('import'), () => input.click()), input);
}

export async function lobbyPage() {
  const [all, mine, others] = await Promise.all([
    getRulesets(),
    gameList('mine'),
    gameList('public'),
  ]);
  const rulesets = all.filter(({ name }) => name in GAMES);
  mine.append(importButton());
  return html(
    'div',
    { class: 'lobby' },
    html('h1', {}, say('welcome')),
    ...rulesets.map(quickCard),
    setupForm(rulesets),
    mine,
    others,
  );
}
