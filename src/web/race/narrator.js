// A race game in words. The reasons are the server's: each rule's name picks a phrase.
import { keyAt, list, say, sentences } from '../words.js';
import { facesOf } from './dice.js';
import { movesForPartner, partnerOf } from './pairs.js';

/** @import { Action, Bar, Game, GameEvent, Narrator, Snapshot, Voice } from '../types.js' */

/** @param {'place' | 'from' | 'to' | 'on'} role in a sentence */
export function placeName(role, place = '') {
  const [kind, n] = place.split('-');
  return say(`${role}.${kind}`, { n });
}

/** The counts that these moves take, highest first. With one die they name none. */
export function countsOf(/** @type {Action[]} */ actions) {
  return [...new Set(actions.flatMap(({ count }) => count ?? []))].sort((a, b) => b - a);
}

/** Those of the actions or bars that concern a count. */
export const forCount = (/** @type {number | undefined} */ count) =>
  (/** @type {Action | Bar} */ one) => !count || (one.count ?? count) === count;

/** @implements {Narrator} */
export class RaceNarrator {
  /**
   * @param {Game} game @param {string[]} topics of its guide
   * @param {(seat: number) => string} nameOf
   */
  constructor(game, topics, nameOf) {
    this.game = game;
    this.nameOf = nameOf;
    this.guide = topics.map((topic) => `how.${game.ruleset}.${topic}`);
  }

  /**
   * The first of these phrases that this table has, if any.
   * @param {string[]} keys @param {Record<string, any>} [blanks]
   */
  word(keys, blanks) {
    const key = keyAt(this.game, ...keys);
    return key ? say(key, blanks) : '';
  }

  /** @param {Action} action */
  label({ type, from, to, captures, die, dice }) {
    const [a, b] = facesOf({ die, dice });
    if (type === 'roll') return this.word([a ? 'action.face' : 'action.roll'], { a, b });
    const places = { from: placeName('place', from), to: placeName('place', to) };
    return say(captures ? 'action.capture' : 'action.move', places);
  }

  /**
   * A sentence for each thing that is in the way, however many pieces it stops.
   * @param {Bar[]} barred @param {Snapshot['state']} state @param {number} seat on turn
   */
  reasonsFor(barred, state, seat) {
    const placeOf = (/** @type {Bar} */ { owner = seat, piece }) =>
      state.players[owner].pieces[piece];
    const reasons = barred.map((bar) => {
      const { rule, place } = bar;
      const alike = barred.filter((other) => other.rule === rule && other.place === place);
      const stopped = [...new Set(alike.map(placeOf))].map((own) => placeName('on', own));
      return this.word(
        [`barred.${rule}.${placeOf(bar)}`, `barred.${rule}`, `rule.${rule}`],
        { on: list(stopped), n: stopped.length, place: place ? placeName('on', place) : '' },
      );
    });
    return sentences(...new Set(reasons));
  }

  /** Counts lost in one step are told together. @type {Narrator['tell']} */
  tellLoss(event, { state, last }, { seat, reader = seat }) {
    const losses = last?.events.filter(({ type }) => type === event.type) ?? [];
    if (event !== losses[0]) return '';
    const counts = [...new Set(losses.map(({ count }) => `${count}`))];
    return sentences(
      say('event.count-lost', { count: list(counts, 'disjunction') }),
      // Space is short, so reasons are given only for the reader's own pieces.
      reader === seat && this.reasonsFor(losses.flatMap(({ barred = [] }) => barred), state, seat),
    );
  }

  /**
   * An event's phrase depends on whose piece it concerns, or on why it came about.
   * @param {GameEvent} event @param {Snapshot} snapshot @param {Voice} voice
   */
  formOf({ type, seat, owner }, { state }, voice) {
    if (type === 'rolls-again') return state.dice || state.die === 6 ? '' : '.earned';
    const whose = seat ?? owner ?? voice.seat;
    if (whose === voice.seat) return '';
    return whose === voice.reader ? '.yours' : '.theirs';
  }

  /** @type {Narrator['tell']} */
  tell(event, snapshot, voice) {
    if (event.type === 'count-lost') return this.tellLoss(event, snapshot, voice);
    const plain = `event.${event.type}`;
    const key = keyAt(this.game, plain + this.formOf(event, snapshot, voice), plain);
    const [a, b] = facesOf({ die: event.die, dice: event.dice });
    return key
      ? voice.say(key, {
          a,
          b,
          count: event.count,
          from: placeName('from', event.from),
          to: placeName('to', event.to),
          other: voice.nameOf(event.seat ?? event.owner ?? voice.seat),
        })
      : '';
  }

  /** @param {Snapshot} snapshot @param {string[]} pieces that are to move */
  askForRoll({ state, actions: [{ die, dice }] }, pieces) {
    return sentences(
      this.word([die || dice ? 'prompt.face' : 'prompt.roll']),
      pieces.every((place) => place === 'home') && this.word(['prompt.all-home']),
      this.word([`prompt.sixes.${state.sixes}`]),
    );
  }

  /** @param {Snapshot} snapshot @param {number} n the count */
  keyOfMove({ state, actions }, n) {
    const entries = actions.filter(({ from }) => from === 'home').length;
    if (entries === actions.length) return 'rule.must-enter';
    if (entries) return 'prompt.may-enter';
    if (state.count || new Set(state.counts).size < 2) return `prompt.count.${n}`;
    return countsOf(actions).length > 1 ? 'prompt.either' : 'prompt.first';
  }

  /** @param {Snapshot} snapshot @param {number} n the count */
  askForMove(snapshot, n) {
    const { state, barred = [] } = snapshot;
    const key = this.keyOfMove(snapshot, n);
    const other = state.counts?.find((/** @type {number} */ face) => face !== n);
    // That pieces wait at home would be said on most turns, and bury the reasons that matter.
    const reasons = barred
      .filter(forCount(key === 'prompt.first' ? undefined : n))
      .filter(({ rule }) => rule !== 'at-home' && `rule.${rule}` !== key);
    return sentences(
      this.word([key, 'prompt.count'], { n, other }),
      this.reasonsFor(reasons, state, state.turn),
    );
  }

  /** @param {Snapshot} snapshot @param {number} [count] of the die that has been chosen */
  promptFor(snapshot, count = countsOf(snapshot.actions)[0] ?? snapshot.state.count) {
    const { state } = snapshot;
    const owner = movesForPartner(snapshot, state.turn) ? partnerOf(state.turn) : state.turn;
    return sentences(
      owner !== state.turn && say('prompt.for-partner', { name: this.nameOf(owner) }),
      state.phase === 'roll'
        ? this.askForRoll(snapshot, state.players[owner].pieces)
        : this.askForMove(snapshot, count),
    );
  }

  /** @param {Snapshot} snapshot */
  prompt(snapshot) {
    return this.promptFor(snapshot);
  }

  /** @type {Narrator['matters']} */
  matters({ seat, events }, own) {
    return events.some((event) => ['count-lost', 'third-six', 'captured'].includes(event.type)
      && own.includes(event.seat ?? seat));
  }
}
