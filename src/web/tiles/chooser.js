// Choosing what to do with tiles: which tile, and at which end.
import { button, fill } from '../dom.js';
import { sentences } from '../phrasebook.js';
import { BEST, choiceButton, choiceGroup } from '../table/choice.js';
import { END_LETTERS } from './cloth.js';
import { makeDraggable } from './drag.js';
import { standingTile, tileName, uprightTile } from './tile.js';

/** @import { Action, Offer } from '../types.js' */
/** @import { Tile } from './tile.js' */
/** @import { TilesView } from './view.js' */

export class Chooser {
  /** @type {Offer} */
  offered = { actions: [] };

  /** @param {TilesView} view */
  constructor(view) {
    this.view = view;
    this.cloth = view.cloth;
    this.say = view.words.say;
    this.choices = choiceGroup(view.words);
  }

  get tileButtons() {
    return [...this.view.hands.querySelectorAll('button')];
  }

  /** The suits that a tile must have. */
  get suits() {
    return [...new Set(Object.values(this.view.state.ends ?? {}))].filter((n) => n !== null);
  }

  /** @param {Offer} offer */
  offer(offer) {
    this.offered = offer;
    this.cloth.markEnds(offer.actions);
    fill(this.choices, ...this.buttons(offer.actions.filter(({ tile }) => !tile)));
  }

  /** More than two have room only for their letters. @param {Action[]} actions */
  buttons(actions) {
    const { offered, view } = this;
    return actions.map((action) => {
      const mark = action.id === offered.best && `${BEST} `;
      const [label, note] = [view.labelOf(action), action.end && view.noteOn([action])];
      const shown = actions.length > 2 ? END_LETTERS[action.end] : label;
      const choice = choiceButton(action, offered, mark, sentences(shown, note));
      if (shown !== label) choice.ariaLabel = sentences(label, note);
      return choice;
    });
  }

  /** A tile that can be played is a button. Another tells why not. @param {Tile} tile */
  tileOnTurn(tile) {
    const { actions, best, choose } = this.offered;
    const name = tileName(tile);
    const plays = actions.filter((action) => action.tile && tileName(action.tile) === name);
    const isBest = plays.some(({ id }) => id === best);
    const note = this.view.noteOn(plays);
    const marks = {
      class: [plays.length && 'playable', isBest && 'best'].filter(Boolean).join(' '),
      'data-tag': sentences(isBest && BEST, note)
        || (name === this.view.drawn && this.say('drawn-tile')),
    };
    if (plays.length && choose) {
      const pick = () => this.pick(plays);
      const named = { ...marks, 'aria-label': name, 'aria-description': note };
      return makeDraggable(button(uprightTile(tile), pick, named), {
        lift: () => this.cloth.markEnds(plays, choose),
        drop: (point) => this.drop(plays, point),
      });
    }
    const onclick = actions.length > 0 && this.suits.length > 0 && (() => this.explain(name));
    return standingTile(tile, { ...marks, onclick });
  }

  /** @param {string} tile that fits no end */
  explain(tile) {
    const suits = this.suits.map((n) => this.say('prompt.suit', { n }));
    const blanks = { tile, suits: this.view.words.list(suits, 'disjunction') };
    this.offered.remark?.(this.say('no-match', blanks));
  }

  /** The end is asked for only if it matters. @param {Action[]} plays of one tile */
  pick(plays) {
    if (plays.length > 1 && !this.view.areAlike(plays)) this.askEnd(plays);
    else this.offered.choose?.(plays[0]);
  }

  /** Away from the ends, dropping it on the cloth is as good as a tap.
   * @param {Action[]} plays of one tile @param {DOMPoint} [point] */
  drop(plays, point) {
    const { choose, remark } = this.offered;
    this.putBack();
    if (!point || !this.cloth.holds(point)) return;
    const end = plays[0].end && this.cloth.endAt(point);
    const play = end && plays.find((one) => one.end === end);
    if (play) choose?.(play);
    else if (end) remark?.(this.say('wrong-end', { tile: tileName(plays[0].tile) }));
    else this.pick(plays);
  }

  /** @param {Action[]} plays of one tile */
  askEnd(plays) {
    const tile = tileName(plays[0].tile);
    const buttons = this.buttons(plays);
    const ends = this.view.words.list(plays.map(({ end }) => END_LETTERS[end]), 'disjunction');
    for (const other of this.tileButtons) other.ariaPressed = `${other.ariaLabel === tile}`;
    fill(this.choices, ...buttons, button(this.say('cancel'), () => this.cancel()));
    this.cloth.zoom.set(false);
    this.cloth.markEnds(plays, this.offered.choose);
    this.offered.remark?.(this.say('which-end', { tile, ends, n: plays.length }));
    const first = buttons.find((choice) => choice.matches('.best')) ?? buttons[0];
    first.focus({ preventScroll: true });
  }

  putBack() {
    for (const tile of this.tileButtons) tile.removeAttribute('aria-pressed');
    this.offer(this.offered);
    this.offered.remark?.('');
  }

  /** Takes back the tile whose end was being asked for. */
  cancel() {
    const tile = this.tileButtons.find(({ ariaPressed }) => ariaPressed === 'true');
    if (tile) this.putBack();
    tile?.focus({ preventScroll: true });
  }

  draw() {
    const draw = this.offered.actions.find(({ type }) => type === 'draw');
    if (draw) this.offered.choose?.(draw);
  }
}
