// Parchís or Ludo on its board: the pieces, the dice, and the choices.
import { fill, html, plain, svg } from '../dom.js';
import { shortLabelsOf } from '../names.js';
import { choiceGroup } from '../table/choice.js';
import { say, sentences } from '../words.js';
import { raceOutcome } from './chance.js';
import { Dice, facesOf } from './dice.js';
import { Marks } from './marks.js';
import { countsOf, forCount, placeName, RaceNarrator } from './narrator.js';
import { movesForPartner, partnerOf, partnerTag } from './pairs.js';
import { Pieces } from './pieces.js';
import { buttonFor, dieSwitch, rollReport } from './tray.js';

/** @import { Bar, Game, GameEvent, Offer, Ruleset, Snapshot, View } from '../types.js' */
/** @import { Board, Design } from './types.js' */

/** @param {number} seat @param {Game} game */
const seatTitle = (seat, { options }) => say(`color.${options.colors[seat]}`);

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
  choices = choiceGroup();

  /** @param {Game} game @param {Board} board @param {Design} design @param {string[]} topics */
  constructor(game, board, design, topics) {
    this.game = game;
    this.narrator = new RaceNarrator(game, topics, this.nameOf);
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
    shortLabelsOf(this.game.seats, (n) => seatTitle(n, this.game))[seat];

  colorOf = (/** @type {number} */ seat) => this.game.options.colors[seat];
  homeOf = (/** @type {number} */ seat) => this.pieces.design.homeOf(this.pieces.arms[seat]);

  /** Partners have the same chance. @type {View['outlook']} */
  outlook = ({ winners }, entry) => {
    const { seats, options } = this.game;
    const result = seats.map((_, seat) => Number(winners.includes(seat)));
    return (winners.length ? result : entry?.chances)?.slice(0, options.pairs ? 2 : seats.length);
  };

  /** @type {View['outcomeOf']} */
  outcomeOf = (snapshot, below) => raceOutcome(this, snapshot, below);

  /** @type {View['noteOf']} */
  noteOf = (seat, snapshot) => {
    if (!this.game.options.pairs) return '';
    const movesFor = snapshot && snapshot.turn !== null && movesForPartner(snapshot, seat);
    return say(movesFor ? 'note.moves-for' : 'note.with', { name: this.nameOf(partnerOf(seat)) });
  };

  /** For a screen reader. */
  describe() {
    const pieces = this.pieces.places.map((places, seat) =>
      `${this.nameOf(seat)}: ${places.map((place) => placeName('place', place)).join(', ')}.`);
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
    fill(this.tags, ...game.seats.map((_, n) => partnerTag(game, snapshot, n, this.homeOf(n))));
  }

  /** @param {number} seat @param {GameEvent} event @param {number} beat */
  async act(seat, event, beat) {
    const { type, piece, from, to = 'home', die, dice } = event;
    const cry = this.narrator.word([`cry.${type}`]);
    if (cry) fill(this.cries, html('p', { class: 'cry' }, cry));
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
    const { state } = this.shown ?? {};
    const move = this.offered.actions.find(({ piece }) => piece === bar.piece);
    this.offered.remark?.(sentences(
      this.narrator.reasonsFor([bar], state, state.turn),
      move && say('face.other', { n: move.count }),
    ));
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
    if (others.length) remark?.(say('which-piece'));
    else if (meaning && 'id' in meaning) choose?.(meaning);
    else if (meaning) this.explain(meaning);
  }

  /** The user's choice of the die to move now. @param {number} face */
  pick(face) {
    this.showChoices(face);
    if (this.shown) this.offered.remark?.(this.narrator.promptFor(this.shown, face));
  }

  /** The switch between dice stays, since it may have the focus. @param {number} [count] */
  showChoices(count) {
    const { choices, narrator, game: { options } } = this;
    const offer = { ...this.offered, actions: this.offered.actions.filter(forCount(count)) };
    const switches = [...choices.querySelectorAll('input')];
    this.count = count;
    this.marks.render(offer.actions[0]?.owner ?? this.shown?.turn ?? 0, offer);
    this.dice.point(switches.length ? count : undefined);
    for (const one of switches) one.checked = one.value === `${count}`;
    choices.querySelectorAll('button').forEach((old) => old.remove());
    if (offer.actions[0]?.dice) return choices.append(rollReport(offer));
    choices.append(...offer.actions.map((action) =>
      buttonFor(action, offer, narrator.label(action), options.dice_count ?? 1)));
  }

  /** @param {Offer} offer */
  offer(offer) {
    const counts = countsOf(offer.actions);
    this.offered = offer;
    fill(this.choices, counts.length > 1 && dieSwitch(counts, (face) => this.pick(face)));
    this.showChoices(offer.actions.find(({ id }) => id === offer.best)?.count ?? counts[0]);
  }
}

/**
 * What the client needs to know of a game that is played on this board.
 * @param {(board: Board) => Design} designOf @param {string[]} topics of its guide
 */
export const raceGame = (designOf, topics) => ({
  /** @param {Game} game @param {Ruleset} ruleset with its preset's board @returns {View} */
  view: (game, { board }) => new RaceView(game, board, designOf(board), topics),
  /** @param {Ruleset} ruleset */
  emblem({ board }) {
    const { viewBox, render } = designOf(board);
    return svg('svg', { class: 'board', viewBox }, render());
  },
  rival: 'greedy',
  seatTitle,
});
