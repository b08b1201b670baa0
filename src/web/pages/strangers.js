// The open tables, and sitting down at one before opening another.
import { html } from '../dom.js';
import { enter, mayJoin } from '../games.js';
import { search } from '../live/search.js';
import { shortLabelsOf } from '../names.js';
import { chooseAmong, complain } from '../notice.js';
import { wantsRating } from '../settings.js';
import { ratedOrNot, say } from '../words.js';
import { gameItem, GameList } from './lists.js';

/** @import { Game } from '../types.js' */
/** @typedef {{ ruleset: string, preset: string, seats: number, rated: boolean,
 *   turn_seconds: number }} Terms */

const POLL_MS = 5000;
export const TURN_SECONDS = 30;
const NAMED_MOST = 2;
const OFFERED_MOST = 4;

/** Whether a pairing on these terms would lead to that table. @param {Terms} terms
 * @param {Game} table */
const leadsTo = ({ preset, seats, rated, turn_seconds: seconds }, table) =>
  table.seats.every(({ kind }) => kind === 'open') && table.seats.length === seats
  && table.preset === preset && table.rated === rated && table.turn_seconds === seconds;

export class Strangers {
  list = new GameList('tables', { open: 'true' }, mayJoin);
  onChange = () => {};

  /** No feed tells of other people's tables. So they are polled, and a failure is ignored. */
  async watch(/** @type {AbortSignal} */ signal) {
    const timer = setInterval(() => document.hidden || this.look().catch(() => {}), POLL_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    await this.look();
  }

  async look() {
    await this.list.search('');
    this.onChange();
  }

  /** @param {string} ruleset */
  tablesOf = (ruleset) => this.list.found.filter((table) => table.ruleset === ruleset);

  /** @param {string} ruleset */
  whoWaits(ruleset) {
    const tables = this.tablesOf(ruleset);
    const named = tables.slice(0, NAMED_MOST).map(({ seats, rated }) => {
      const host = seats.find(({ name, joined }) => name && joined !== false);
      return `${host ? shortLabelsOf([host], String)[0] : say('somebody')} (${ratedOrNot(rated)})`;
    });
    const more = tables.length > NAMED_MOST ? ` +${tables.length - NAMED_MOST}` : '';
    return named.length > 0 && say('waiting.now', { names: named.join(', ') + more });
  }

  /**
   * Those who wait for this game on other terms are offered first.
   * @param {Omit<Terms, 'rated' | 'turn_seconds'>} wish
   */
  async meet(wish) {
    const terms = { ...wish, rated: wantsRating(), turn_seconds: TURN_SECONDS };
    const seek = () => search(terms).then(enter);
    await this.look();
    const tables = this.tablesOf(terms.ruleset);
    if (!tables.length || tables.some((table) => leadsTo(terms, table))) return seek();
    chooseAmong(say('tables.others'), [
      html('ul', { class: 'games' }, ...tables.slice(0, OFFERED_MOST).map(gameItem)),
      html('button', { onclick: () => seek().catch(complain) }, say('tables.own')),
    ]);
  }
}
