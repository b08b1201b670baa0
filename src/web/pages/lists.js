// Lists of games.
import { listGames } from '../api.js';
import { button, fill, html } from '../dom.js';
import { fullLabelsOf, GAMES, mayJoin, titleOf } from '../games.js';
import { guarded } from '../notice.js';
import { isFrozen, isOwnTurn } from '../table/game.js';
import { clockOf, list, moment, say } from '../words.js';

/** @import { Game } from '../types.js' */

const ROWS = 4;
const PAGES_SEARCHED = 10; // at one go, where many games are left out

/** What a game is to this browser, which is also the key of its phrase. @param {Game} game */
export function standingOf(game) {
  if (game.reserved.length) return game.rematch_of ? 'rematch' : 'challenge';
  if (isFrozen(game, game.snapshot)) return 'frozen';
  if (isOwnTurn(game, game.snapshot)) return 'turn';
  if (game.status !== 'waiting') return game.status;
  return mayJoin(game) ? 'open' : 'unfilled';
}

/** @param {Game} game */
export const isUrgent = (game) => ['turn', 'challenge', 'rematch'].includes(standingOf(game));

/** @param {Game} game */
export function gameItem(game) {
  const labels = fullLabelsOf(game, true);
  const names = game.seats.map(({ joined, reserved }, n) =>
    joined === false && !reserved ? '…' : labels[n]);
  const winners = game.snapshot?.winners.map((n) => labels[n]) ?? [];
  const details = [
    names.join(' / '),
    winners.length > 0 && say('won.by', { names: list(winners) }),
    mayJoin(game) && !game.rated && say('terms.unrated'),
    mayJoin(game) ? clockOf(game) : moment(game.created_at),
  ];
  return html(
    'li',
    {},
    html(
      'a',
      { href: `#/${mayJoin(game) ? 'join' : 'games'}/${game.id}` },
      html('strong', {}, titleOf(game).join(' · ')),
      html(
        'span',
        { class: isUrgent(game) ? 'tag urgent' : 'tag' },
        say(`status.${standingOf(game)}`),
      ),
      html('small', {}, details.filter(Boolean).join(' · ')),
    ),
  );
}

/** @param {Element} a @param {Element} b */
const isSame = (a, b) => a.textContent === b.textContent
  && a.querySelector('a')?.href === b.querySelector('a')?.href;

/**
 * A row that has not changed is kept, since it may have the focus or a finger on it.
 * @param {Element} list @param {Game[]} games
 */
export function showGames(list, games) {
  const old = [...list.children];
  const rows = games.map(gameItem).map((row) => old.find((other) => isSame(other, row)) ?? row);
  if (rows.length !== old.length || rows.some((row, i) => row !== old[i])) fill(list, ...rows);
}

/** Games that the caller keeps live, and after them those that a query finds, a few at a time. */
export class GameList {
  /** @type {Game[]} */
  first = [];
  /** @type {Game[]} */
  found = [];
  /** @type {string | null} of the next page; empty for the first, and null after the last */
  cursor = '';
  rows = ROWS;
  items = html('ul', { class: 'games' });
  more = button(say('more'), guarded(() => {
    this.rows += ROWS;
    return this.search();
  }), { hidden: true });

  /**
   * @param {string} title the key of a phrase @param {Record<string, string>} query
   * @param {(game: Game) => boolean} [keeps]
   */
  constructor(title, query, keeps = () => true) {
    this.query = query;
    this.keeps = keeps;
    this.none = html('p', { hidden: true }, say(`${title}.none`));
    this.element = html(
      'section',
      { class: `card ${title}` },
      html('h2', {}, say(title)),
      this.items,
      this.none,
      this.more,
    );
  }

  /** Reads on from `cursor` until it has one game more than it shows. */
  async search(cursor = this.cursor) {
    const found = cursor === '' ? [] : [...this.found];
    for (let n = 0; cursor !== null && found.length <= this.rows && n < PAGES_SEARCHED; n++) {
      const { games, next } = await listGames(cursor ? { ...this.query, cursor } : this.query);
      found.push(...games.filter(this.keeps));
      cursor = next;
    }
    Object.assign(this, { found, cursor });
    this.render();
    return this;
  }

  render() {
    const ids = new Set(this.first.map(({ id }) => id));
    const games = [...this.first, ...this.found.filter(({ id }) => !ids.has(id))].filter(
      ({ ruleset }) => ruleset in GAMES,
    );
    showGames(this.items, games.slice(0, this.rows));
    this.more.hidden = !this.cursor && games.length <= this.rows;
    this.none.hidden = this.cursor !== null || games.length > 0;
  }
}
