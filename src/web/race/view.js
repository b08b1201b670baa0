// Parchís or Ludo on its board: the people, the pieces and the dice.
import { html, plain, svg } from '../dom.js';
import { shortLabelsOf } from '../names.js';
import { partnerOf, readerOf } from '../table/game.js';
import { cry } from '../table/moments.js';
import { Plate } from '../table/plates.js';
import { cover, fractionOf } from './board.js';
import { Chooser } from './chooser.js';
import { Dice, facesOf } from './dice.js';
import { Pieces } from './pieces.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Action, Game, Kind, Offer, Snapshot, View } from '../types.js' */
/** @import { Board, Design, Point } from './types.js' */

/** @type {Kind['seatTitle']} */
const seatTitle = ({ say }, seat, { options }) => say(`color.${options.colors[seat]}`);

/** @implements {View} */
export class RaceView {
  /** @type {Snapshot | undefined} */
  shown;
  dice = new Dice();

  /** @param {Game} game @param {Board} board @param {Design} design @param {Phrasebook} words */
  constructor(game, board, design, words) {
    this.game = game;
    this.words = words;
    this.pieces = new Pieces(game.options.colors, board, design);
    this.plates = game.seats.map(() => new Plate());
    this.chooser = new Chooser(this);
    this.choices = this.chooser.choices;
    const { marks, cup } = this.chooser;
    const layers = [this.dice.element, marks.trails, this.pieces.element, marks.rings];
    const box = { class: 'board', viewBox: design.viewBox, role: 'img' };
    this.board = svg('svg', box, design.render(), ...layers);
    this.board.onclick = ({ clientX, clientY }) => this.chooser.tap(
      new DOMPoint(clientX, clientY).matrixTransform(this.board.getScreenCTM()?.inverse()),
    );
    this.mat = html('div', { class: 'mat' }, this.board, ...this.seatPlates(), cup);
    this.table = html('div', { class: 'felt table' }, this.mat);
    this.table.classList.toggle('two-real', game.options.dice === 'manual' && this.diceCount > 1);
    new ResizeObserver(() => this.chooser.markMoves()).observe(this.mat);
    this.describe();
  }

  get diceCount() {
    return this.game.options.dice_count ?? 1;
  }

  seatPlates() {
    return this.plates.map(({ element }, seat) => {
      const home = this.homeOf(seat);
      element.classList.toggle('near', home.y > 0);
      element.classList.toggle('east', home.x > 0);
      return cover(element, home);
    });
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
    const { game, words: { say } } = this;
    if (!game.options.pairs) return '';
    const name = this.nameOf(partnerOf(seat));
    if (snapshot?.turn !== null && snapshot?.for_partner?.includes(seat))
      return say('note.moves-for', { name });
    const isReaders = [seat, partnerOf(seat)].includes(readerOf(game) ?? -1);
    return isReaders ? '' : say('note.with', { name });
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
    this.shown = snapshot;
    this.pieces.show(snapshot.state.players);
    this.describe();
    this.layDice(snapshot);
  }

  /** @param {Snapshot} snapshot @param {number} beat */
  async perform({ last }, beat) {
    const actor = last?.seat ?? 0;
    /** Where the latest thing happened. @type {Point} */
    let spot = this.homeOf(actor);
    for (const event of last?.events ?? []) {
      const { type, piece, from, to, die, dice } = event;
      const seat = event.seat ?? event.owner ?? actor;
      if (type === 'rolled') {
        this.dice.lay(this.homeOf(actor), facesOf({ die, dice }));
        await this.dice.tumble(beat);
      } else if (to) {
        await this.pieces.walk(seat, piece, to, beat);
        spot = this.pieces.slotOf(seat, piece);
      } else if (from) {
        this.pieces.sendHome(seat, piece);
      }
      const key = this.words.keyAt(this.game, `cry.${to === 'goal' ? to : type}`);
      if (key) cry(this.mat, this.words.say(key), fractionOf(spot));
    }
  }

  offer = (/** @type {Offer} */ offer) => this.chooser.offer(offer);
  cancel = () => this.chooser.cancel();
}

/**
 * What the client needs to know of a game that is played on this board.
 * @param {(board: Board, near?: string) => Design} designOf
 * @param {Pick<Kind, 'sections' | 'styles'>} own @returns {Kind}
 */
export const raceKind = (designOf, own) => ({
  ...own,
  view: (game, { board }, words) =>
    new RaceView(game, board, designOf(board, game.options.colors[game.you[0]]), words),
  chance: () => import('./chance.js'),
  emblem({ board }) {
    const { viewBox, render } = designOf(board);
    return svg('svg', { class: 'board', viewBox }, render());
  },
  rival: 'greedy',
  seatTitle,
});
