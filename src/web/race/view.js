// Parchís or Ludo on its board: the pieces, the dice, and the choices.
import { fill, html, plain, svg } from '../dom.js';
import { shortLabelsOf } from '../names.js';
import { sentences } from '../phrasebook.js';
import { choiceGroup } from '../table/choice.js';
import { Dice, facesOf } from './dice.js';
import { Marks } from './marks.js';
import { movesForPartner, partnerOf, partnerTag } from './pairs.js';
import { Pieces } from './pieces.js';
import { buttonFor, dieSwitch, rollReport } from './tray.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Action, Bar, Game, GameEvent, Kind, Offer, Snapshot, View } from '../types.js' */
/** @import { Board, Design } from './types.js' */

/** @type {Kind['seatTitle']} */
const seatTitle = ({ say }, seat, { options }) => say(`color.${options.colors[seat]}`);

/** The counts that these moves take, highest first. With one die they name none. */
function countsOf(/** @type {Action[]} */ actions) {
  return [...new Set(actions.flatMap(({ count }) => count ?? []))].sort((a, b) => b - a);
}

/** Those of the actions or bars that concern a count. */
const forCount = (/** @type {number | undefined} */ count) =>
  (/** @type {Action | Bar} */ one) => !count || (one.count ?? count) === count;

/** @implements {View} */
class RaceView {
  /** @type {Snapshot | undefined} */
  shown;
  /** @type {Offer} */
  offered = { actions: [] };
  /** With two dice, the count whose moves are marked. @type {number | undefined} */
  count;
  dice = new Dice();
  tags = svg('g');
  cries = html('div', { 'aria-hidden': 'true' });

  /** @param {Game} game @param {Board} board @param {Design} design @param {Phrasebook} words */
  constructor(game, board, design, words) {
    this.game = game;
    this.words = words;
    this.choices = choiceGroup(words);
    this.pieces = new Pieces(game.options.colors, board, design);
    this.marks = new Marks(this.pieces);
    this.board = svg(
      'svg',
      { class: 'board', viewBox: design.viewBox, role: 'img' },
      design.render(),
      this.tags,
      this.dice.element,
      this.marks.trails,
      this.pieces.element,
      this.marks.rings,
    );
    this.board.onclick = (event) => this.tap(event);
    this.table = html('div', { class: 'felt table' }, this.board, this.cries);
    this.describe();
  }

  nameOf = (/** @type {number} */ seat) =>
    shortLabelsOf(this.game.seats, (n) => seatTitle(this.words, n, this.game))[seat];

  colorOf = (/** @type {number} */ seat) => this.game.options.colors[seat];
  labelOf = (/** @type {Action} */ { text }) => text;
  homeOf = (/** @type {number} */ seat) => this.pieces.design.homeOf(this.pieces.arms[seat]);

  /** Partners have the same chance. @type {View['outlook']} */
  outlook = ({ winners }, entry) => {
    const { seats, options } = this.game;
    const result = seats.map((_, seat) => Number(winners.includes(seat)));
    return (winners.length ? result : entry?.chances)?.slice(0, options.pairs ? 2 : seats.length);
  };

  /** @type {View['matters']} */
  matters = ({ seat, events }, own) => events.some((event) =>
    ['count-lost', 'third-six', 'captured'].includes(event.type)
    && own.includes(event.seat ?? seat));

  /** @type {View['noteOf']} */
  noteOf = (seat, snapshot) => {
    if (!this.game.options.pairs) return '';
    const movesFor = snapshot && snapshot.turn !== null && movesForPartner(snapshot, seat);
    const name = this.nameOf(partnerOf(seat));
    return this.words.say(movesFor ? 'note.moves-for' : 'note.with', { name });
  };

  /** For a screen reader. */
  describe() {
    const { say } = this.words;
    const placeName = (/** @type {string} */ place) => {
      const [kind, n] = place.split('-');
      return say(`place.${kind}`, { n });
    };
    const pieces = this.pieces.places.map((places, seat) =>
      `${this.nameOf(seat)}: ${places.map(placeName).join(', ')}.`);
    this.board.setAttribute('aria-label', say('board', { pieces: plain(pieces.join(' ')) }));
  }

  /** The dice lie in the thrower's home. A resignation does not say who that was. */
  layDice(/** @type {Snapshot} */ { state, last, turn }) {
    const faces = facesOf(state);
    const isCleared = last?.action === 'resign';
    if (state.phase === 'move') this.dice.lay(this.homeOf(turn ?? 0), faces, state.counts);
    else this.dice.lay(this.homeOf(last?.seat ?? turn ?? 0), isCleared ? [] : faces);
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    const { game } = this;
    const { state } = snapshot;
    this.shown = snapshot;
    this.pieces.show(state.players);
    this.describe();
    this.layDice(snapshot);
    if (!game.options.pairs) return;
    fill(this.tags, ...game.seats.map((_, n) => partnerTag(this, snapshot, n, this.homeOf(n))));
  }

  /** @param {number} seat @param {GameEvent} event @param {number} beat */
  async act(seat, event, beat) {
    const { type, piece, from, to = 'home', die, dice } = event;
    const cry = this.words.keyAt(this.game, `cry.${type}`);
    if (cry) fill(this.cries, html('p', { class: 'cry' }, this.words.say(cry)));
    if (from) await this.pieces.walk(event.seat ?? event.owner ?? seat, piece, to, beat);
    if (type !== 'rolled') return;
    this.dice.lay(this.homeOf(seat), facesOf({ die, dice }));
    await this.dice.tumble(beat);
  }

  /** @param {Snapshot} snapshot @param {number} beat */
  async perform({ last }, beat) {
    for (const event of last?.events ?? []) await this.act(last?.seat ?? 0, event, beat);
  }

  /** Why a piece cannot move, and whether the other die would move it. @param {Bar} bar */
  explain(bar) {
    const move = this.offered.actions.find(({ piece }) => piece === bar.piece);
    const other = move && this.words.say('face.other', { n: move.count });
    this.offered.remark?.(sentences(bar.text, other));
  }

  /** @param {MouseEvent} event */
  tap({ clientX, clientY }) {
    const { actions, choose, remark } = this.offered;
    const point = new DOMPoint(clientX, clientY)
      .matrixTransform(this.board.getScreenCTM()?.inverse());
    const face = this.dice.faceAt(point) ?? 0;
    const counts = countsOf(actions);
    if (choose && counts.length > 1 && counts.includes(face)) return this.pick(face);
    const barred = this.shown?.barred?.filter(forCount(this.count)) ?? [];
    const [meaning, ...others] = this.marks.meaningsOf(point, barred);
    if (others.length) remark?.(this.words.say('which-piece'));
    else if (meaning && 'id' in meaning) choose?.(meaning);
    else if (meaning) this.explain(meaning);
  }

  /** Of two dice, the one to move now. The server's prompt cannot know which that is. */
  pick(/** @type {number} */ face) {
    const { offered: { actions, remark }, shown, words: { say } } = this;
    const [other] = countsOf(actions).filter((count) => count !== face);
    const { owner = shown?.turn } = actions[0];
    const bars = shown?.barred?.filter(({ count, rule }) => count === face && rule !== 'at-home');
    this.showChoices(face);
    remark?.(sentences(
      owner !== shown?.turn && say('prompt.for-partner', { name: this.nameOf(owner) }),
      say('prompt.either', { n: face, other }),
      ...new Set(bars?.map(({ text }) => text)),
    ));
  }

  /** The switch between dice stays, since it may have the focus. @param {number} [count] */
  showChoices(count) {
    const { choices, words, game: { options } } = this;
    const offer = { ...this.offered, actions: this.offered.actions.filter(forCount(count)) };
    const switches = [...choices.querySelectorAll('input')];
    this.count = count;
    this.marks.render(offer.actions[0]?.owner ?? this.shown?.turn ?? 0, offer);
    this.dice.point(switches.length ? count : undefined);
    for (const one of switches) one.checked = one.value === `${count}`;
    choices.querySelectorAll('button').forEach((old) => old.remove());
    if (offer.actions[0]?.dice) return choices.append(rollReport(words, offer));
    choices.append(...offer.actions.map((one) => buttonFor(one, offer, options.dice_count ?? 1)));
  }

  /** @param {Offer} offer */
  offer(offer) {
    const counts = countsOf(offer.actions);
    this.offered = offer;
    const pick = (/** @type {number} */ face) => this.pick(face);
    fill(this.choices, counts.length > 1 && dieSwitch(this.words, counts, pick));
    const count = offer.actions.find(({ id }) => id === offer.best)?.count ?? counts[0];
    if (counts.length > 1) pick(count);
    else this.showChoices(count);
  }
}

/**
 * What the client needs to know of a game that is played on this board.
 * @param {(board: Board) => Design} designOf
 * @param {Pick<Kind, 'sections' | 'styles' | 'topics'>} own @returns {Kind}
 */
export const raceKind = (designOf, own) => ({
  ...own,
  view: (game, { board }, words) => new RaceView(game, board, designOf(board), words),
  chance: () => import('./chance.js'),
  emblem({ board }) {
    const { viewBox, render } = designOf(board);
    return svg('svg', { class: 'board', viewBox }, render());
  },
  rival: 'greedy',
  seatTitle,
});
