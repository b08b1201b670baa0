// What may follow a game for those who played it: a rematch, or their next game in its contest.
import * as api from '../api.js';
import { goToGame, reached, goToOwnGameWhileHidden } from '../compete/next-game.js';
import { button, html } from '../dom.js';
import { followFeed } from '../feed.js';
import { enter } from '../games.js';
import { guarded, notify } from '../notice.js';
import { ownSeat } from '../settings.js';
import { say } from '../words.js';

/** @import { Game } from '../types.js' */

const RESULT_MS = 4000; // to read the result, before the next game takes its place

/**
 * A rematch or, while the others play on, the same table with their seats open again.
 * @param {Game} game @param {boolean} isOver
 */
async function playAgain(game, isOver) {
  const { id, ruleset, options, turn_seconds, you } = game;
  const { auto } = ownSeat();
  if (isOver) return enter(await api.rematch(id, auto));
  const seats = game.seats.map(({ name, level }, n) => {
    if (level) return { kind: 'cpu', name, level };
    return you.includes(n) ? { kind: 'human', name, auto } : { kind: 'open' };
  });
  enter(await api.createGame({ ruleset, options, seats, turn_seconds, private: game.private }));
}

export class Sequel {
  /** The id of the one that waits for this browser. @type {string | undefined} */
  id;

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.game = game;
    this.signal = signal;
    reached.add(game.id);
  }

  /** @param {Game} other */
  follows({ id, contest, status, rematch_of: old, reserved }) {
    return this.game.contest
      ? contest === this.game.contest && status === 'playing' && id !== this.game.id
      : old === this.game.id && reserved.length > 0;
  }

  /** Once the game is over, its stream's connection is free for the feed. */
  async watch(/** @type {() => void} */ onChange) {
    const { game, signal } = this;
    const holders = new Set(game.seats.flatMap(({ holder }) => holder ?? []));
    if (!game.you.length || !(game.contest || holders.size > 1)) return;
    const feed = followFeed(signal, {
      change: (games) => {
        this.id = [...games.values()].find((other) => this.follows(other))?.id;
        onChange();
      },
    });
    await Promise.all([feed, game.contest && goToOwnGameWhileHidden(game.contest, signal)]);
  }

  get prompt() {
    return this.id && say(this.game.contest ? 'contest.next-begun' : 'rematch.offered');
  }

  /** The clock of a contest's next game is running, so the page goes there by itself. */
  contestButtons() {
    const { id, game: { contest } } = this;
    const go = () => id && id === this.id && !this.signal.aborted && goToGame(id);
    if (id) setTimeout(go, RESULT_MS);
    const standings = { class: id ? 'button' : 'button primary', href: `#/contests/${contest}` };
    return [
      id && button(say('contest.next'), go, { class: 'primary' }),
      html('a', standings, say('standings')),
    ];
  }

  /**
   * For when the table has shown that this browser plays no more.
   * @param {() => boolean} isOver asked on a press, for the others may finish after these are made
   */
  buttons(isOver) {
    const { id, game } = this;
    if (game.contest) return this.contestButtons();
    const again = guarded(() => playAgain(game, isOver()), say('starting'));
    const decline = () => api.leave(id ?? '').then(() => notify(say('declined.you')));
    return [
      game.you.length > 0 && button(say('again'), again, { class: 'primary' }),
      id && button(say('decline'), guarded(decline)),
    ];
  }
}
