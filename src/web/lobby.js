// The first page: start a game, or go back to one.
import { createGame, getRulesets, importRecord, listGames } from './api.js';
import { button, html } from './dom.js';
import { cpuOf, enter, GAMES, titleOf } from './games.js';
import { labelsOf } from './names.js';
import { isFrozen } from './players.js';
import { guarded } from './notice.js';
import { recall } from './settings.js';
import { setupForm } from './setup.js';
import { language, say } from './words.js';

/** @import { Game, Ruleset } from './types.js' */

const PAGE = '8';

/** @param {Ruleset} ruleset */
function quickCard(ruleset) {
  const { emblem, rivals } = GAMES[ruleset.name];
  const game = say(`game.${ruleset.name}`);
  const start = guarded(async () =>
    enter(
      await createGame({
        ruleset: ruleset.name,
        seats: [
          { kind: 'human', name: recall('name') },
          ...rivals.map((level) => ({ kind: 'cpu', level })),
        ],
      }),
    ));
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
  const names = labelsOf(
    game.seats.map((seat) => seat.name ?? cpuOf(seat)),
    (seat) => GAMES[game.ruleset].seatTitle(seat, game),
  );
  const status = isFrozen(game, game.snapshot) ? 'frozen' : game.status;
  const isMyTurn = status === 'playing' && game.you.includes(game.snapshot?.turn ?? -1);
  const tag = say(isMyTurn ? 'turn.yours' : `status.${status}`);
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
  const query = { mine: String(whose === 'mine'), limit: PAGE };
  async function addPage() {
    const { games, next } = await listGames(query);
    const shown = games.filter(
      (game) => game.ruleset in GAMES && (whose === 'mine' || !game.you.length),
    );
    items.append(...shown.map(gameItem));
    query.cursor = next ?? '';
    more.hidden = !next;
    none.hidden = items.children.length > 0;
  }
  const more = button(say('more'), guarded(addPage));
  await addPage();
  return html('section', { class: 'card' }, html('h2', {}, say(whose)), items, none, more);
}

function importButton() {
  const input = html('input', { type: 'file', accept: '.json,application/json', hidden: true });
  input.onchange = guarded(async () => {
    const [file] = input.files ?? [];
    if (file)
      await importRecord(file)
        .then(enter)
        .finally(() => (input.value = ''));
  });
  return html(
    'p',
    {},
    button(say('import'), () => input.click()),
    input,
  );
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
