// The middle of the table: the snake, and the spots where its next tile may go.
import { animate, fill, svg } from '../dom.js';
import { frame, layOut, WIDTHS } from './snake.js';
import { renderTile, tileName } from './tile.js';

/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Action } from '../types.js' */
/** @import { Spot } from './snake.js' */
/** @import { Tile } from './tile.js' */

const END_LETTERS = /** @type {Record<string, string>} */ ({ head: 'A', tail: 'B' });

// On a short phone, a longer snake than this is shown larger in a few long rows than in many.
const NARROW_TILES_MAX = 34;

const at = (/** @type {Spot} */ { x, y, angle }) => `translate(${x} ${y}) rotate(${angle})`;

/** A round that has just ended is among the finished ones already. @param {any} state */
const roundOf = ({ rounds, phase }) => rounds.length - Number(phase !== 'play');

/** @param {Tile[]} snake @param {Spot[]} spots */
export function renderSnake(snake, spots) {
  return snake.map((tile, i) =>
    svg(
      'g',
      { transform: at(spots[i]), 'data-tile': tileName(tile) },
      svg('g', {}, ...renderTile(tile)),
    ));
}

/** The size of a tile, but enlarged to a fingertip while it can be chosen. */
function target(/** @type {Spot} */ spot, end = '', /** @type {(() => void)=} */ onclick) {
  const shape = onclick
    ? svg('circle', { r: 1 })
    : svg('rect', { x: -0.93, y: -0.43, width: 1.86, height: 0.86, rx: 0.13 });
  return svg(
    'g',
    { class: onclick ? 'target live' : 'target', onclick },
    svg('g', { transform: at(spot) }, shape),
    svg('text', { x: spot.x, y: spot.y }, END_LETTERS[end]),
  );
}

export class Cloth {
  /** @type {string[]} by round, the tile that its snake is laid out from */
  anchors = [];
  /** @type {Record<string, Spot>} */
  ends = {};
  tiles = svg('g');
  targets = svg('g');
  element = svg('svg', { class: 'snake', role: 'img' }, this.tiles, this.targets);
  /** The `shape` that it was last drawn in. */
  drawnAs = '';
  /** @type {any} */
  state;
  /** @type {[Action[], ((play: Action) => void)?]} */
  marked = [[]];

  /** @param {Phrasebook} words */
  constructor({ say }) {
    this.say = say;
    this.element.setAttribute('aria-label', say('snake.empty'));
    new ResizeObserver(() => this.reshape()).observe(this.element);
  }

  /** What the style sheet makes of the table's size: wide, narrow or short. */
  get shape() {
    return getComputedStyle(this.element).getPropertyValue('--shape').trim();
  }

  reshape() {
    if (this.shape === this.drawnAs || !this.state) return;
    this.render(this.state);
    this.markEnds(...this.marked);
  }

  /** A round's first tile, or the middle one of a position. @param {any} state */
  study(state) {
    const middle = state.snake[state.snake.length >> 1];
    if (middle) this.anchors[roundOf(state)] ??= tileName(middle);
  }

  /** @param {any} state */
  render(state) {
    /** @type {Tile[]} */
    const snake = state.snake;
    const { say, shape } = this;
    const isCramped = shape === 'short' && snake.length > NARROW_TILES_MAX;
    const width = shape === 'wide' || isCramped ? WIDTHS.wide : WIDTHS.narrow;
    const anchor = snake.map(tileName).indexOf(this.anchors[roundOf(state)]);
    const { spots, head, tail } = layOut(snake, anchor, width);
    const tiles = snake.map((tile) => tile.join('-')).join(', ');
    this.state = state;
    this.drawnAs = shape;
    this.ends = { head, tail };
    fill(this.tiles, ...renderSnake(snake, spots));
    this.element.setAttribute('viewBox', frame([...spots, head, tail], width));
    this.element.setAttribute('aria-label', tiles ? say('snake', { tiles }) : say('snake.empty'));
  }

  /** @param {Action[]} plays @param {(play: Action) => void} [choose] */
  markEnds(plays, choose) {
    this.marked = [plays, choose];
    fill(this.targets, ...Object.entries(this.ends).map(([end, spot]) => {
      const play = plays.find((action) => action.end === end);
      return play && target(spot, end, choose && (() => choose(play)));
    }));
  }

  /** @param {Tile} tile @param {boolean} isFromBelow @param {number} duration */
  async slideIn(tile, isFromBelow, duration) {
    const element = this.tiles.querySelector(`[data-tile="${tileName(tile)}"]`);
    const frames = [
      { translate: `0 ${isFromBelow ? 5 : -5}px`, opacity: 0 },
      { translate: '0 0', opacity: 1 },
    ];
    if (element) await animate(element, frames, duration, 'ease-out');
  }
}
