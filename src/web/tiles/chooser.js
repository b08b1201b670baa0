// Choosing what to do at dominoes: which tile, and at which end.
import { button, fill } from '../dom.js';
import { BEST, choiceButton, choiceGroup } from '../table/choice.js';
import { makeDraggable } from './drag.js';
import { standingTile, tileName, uprightTile } from './tile.js';

/** @import { Action, Offer } from '../types.js' */
/** @import { Tile } from './tile.js' */
/** @import { DominoesView } from './view.js' */

export class Chooser {
  /** @type {Offer} */
  offered = { actions: [] };

  /** @param {DominoesView} view */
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
    return [...new Set(this.view.state.ends)];
  }

  /** @param {Offer} offer */
  offer(offer) {
    this.offered = offer;
    this.cloth.markEnds(offer.actions);
    fill(this.choices, ...this.buttons(offer.actions.filter(({ tile }) => !tile)));
  }

  /** @param {Action[]} actions */
  buttons(actions) {
    const { offered } = this;
    return actions.map((action) => {
      const mark = action.id === offered.best && `${BEST} `;
      return choiceButton(action, offered, mark, this.view.labelOf(action));
    });
  }

  /** A tile that can be played is a button. Another tells why not. @param {Tile} tile */
  tileOnTurn(tile) {
    const { actions, best, choose } = this.offered;
    const name = tileName(tile);
    const plays = actions.filter((action) => action.tile && tileName(action.tile) === name);
    const isBest = plays.some(({ id }) => id === best);
    const marks = {
      class: [plays.length && 'playable', isBest && 'best'].filter(Boolean).join(' '),
      'data-tag': isBest ? BEST : name === this.view.drawn && this.say('drawn-tile'),
    };
    if (plays.length && choose) {
      const pick = () => this.pick(plays);
      return makeDraggable(button(uprightTile(tile), pick, { ...marks, 'aria-label': name }), {
        lift: () => this.cloth.markEnds(plays, choose),
        drop: (point) => this.drop(plays, point),
      });
    }
    const onclick = actions.length > 0 && this.suits.length > 0 && (() => this.explain(name));
    return standingTile(tile, { ...marks, onclick });
  }

  /** @param {string} tile that fits neither end */
  explain(tile) {
    const suits = this.suits.map((n) => this.say('prompt.suit', { n }));
    const blanks = { tile, suits: this.view.words.list(suits, 'disjunction') };
    this.offered.remark?.(this.say('no-match', blanks));
  }

  /** The end is asked for only if it matters. @param {Action[]} plays of one tile */
  pick(plays) {
    if (plays.length > 1 && this.suits.length > 1) this.askEnd(plays);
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
    for (const other of this.tileButtons) other.ariaPressed = `${other.ariaLabel === tile}`;
    fill(this.choices, ...buttons, button(this.say('cancel'), () => this.cancel()));
    this.cloth.zoom.set(false);
    this.cloth.markEnds(plays, this.offered.choose);
    this.offered.remark?.(this.say('which-end', { tile }));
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
