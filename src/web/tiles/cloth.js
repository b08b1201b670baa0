// The middle of the table: the snake, and the spots where its next tile may go.
import { animate, fill, html, svg } from '../dom.js';
import { sentences } from '../phrasebook.js';
import { eventOf } from '../table/story.js';
import { frame, widthFor } from './snake.js';
import { renderTile, spell, tileName } from './tile.js';
import { Zoom } from './zoom.js';

/** @import { Child } from '../dom.js' */
/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Action, Snapshot } from '../types.js' */
/** @import { Layout, Spot } from './snake.js' */

/**
 * How a game's tiles lie.
 * @typedef {object} Shape
 * @property {number} length of a long snake, in tiles
 * @property {(state: any, first: number, width: number) => Layout[]} layouts the nicest first
 * @property {(state: any) => Record<string, string>} [notes] to write beside its ends
 * @property {(state: any) => string} [more] for a screen reader, of any tiles beside the snake
 */

/** @type {Record<string, string>} */
export const END_LETTERS = { head: 'A', tail: 'B', up: 'C', down: 'D' };
const SHARE = 0.55; // about how much of the table's height the cloth has
const STRETCHES = [1, 1.3, 2];
const WORTH_MOVING = 1.15;
const SPAN_LEAST = 10; // tile widths in view, while the snake is short
const TILE_MOST_PX = 38;
const DROP_PX = 56; // a tile that is let go this near to an end was meant for it

const at = (/** @type {Spot} */ { x, y, angle }) => `translate(${x} ${y}) rotate(${angle})`;

/** A game may also end in mid-round. @param {any} state */
export const hasRoundEnded = ({ phase, passes, tile_counts: counts }) =>
  phase !== 'play' && (counts.includes(0) || passes === counts.length);

/** A round that has just ended is among the finished ones already. @param {any} state */
const roundOf = (state) => state.rounds.length - Number(hasRoundEnded(state));

/** @param {Layout} layout @param {string} [last] the tile to mark */
export const renderLayout = ({ tiles, spots }, last) => tiles.map((tile, i) => {
  const name = tileName(tile);
  const marks = { transform: at(spots[i]), 'data-tile': name, class: name === last && 'last' };
  return svg('g', marks, ...renderTile(tile));
});

/** The size of a tile, but enlarged to a fingertip while it can be chosen.
 * @param {Spot} spot @param {Child[]} label @param {() => void} [onclick] */
function target(spot, label, onclick) {
  const shape = onclick
    ? svg('circle', { r: 1 })
    : svg('rect', { x: -0.93, y: -0.43, width: 1.86, height: 0.86, rx: 0.13 });
  return svg(
    'g',
    { class: onclick ? 'target live' : 'target', onclick },
    svg('g', { transform: at(spot) }, shape),
    svg('text', { x: spot.x, y: spot.y }, ...label),
  );
}

export class Cloth {
  /** @type {string[]} by round, the tile that its snake is laid out from */
  anchors = [];
  /** @type {string[]} by seq, the tile that was played last */
  latest = [];
  /** @type {Record<string, Spot>} */
  ends = {};
  /** @type {Record<string, string>} */
  notes = {};
  /** When it was last in view whole. Its usual height does not change as the hands shrink. */
  size = { across: 1, down: 1, usual: 1 };
  tiles = svg('g');
  targets = svg('g');
  picture = svg('svg', { class: 'snake', role: 'img' }, this.tiles, this.targets);
  element = html('div', { class: 'cloth' }, this.picture);
  /** @type {Snapshot | undefined} */
  shown;
  /** @type {[Action[], ((play: Action) => void)?]} */
  marked = [[]];

  /** @param {Phrasebook} words @param {Shape} shape */
  constructor(words, shape) {
    this.say = words.say;
    this.shape = shape;
    this.zoom = new Zoom(words, this.element, this.picture);
    this.picture.setAttribute('aria-label', this.say('snake.empty'));
    new ResizeObserver(() => this.reshape()).observe(this.element);
  }

  reshape() {
    if (this.shown && !this.zoom.isIn) this.render(this.shown);
  }

  /**
   * In its usual rows, so that tiles stay where they were put, unless longer ones would show them
   * much larger.
   * @param {any} state @param {number} anchor
   */
  lay(state, anchor) {
    const { clientWidth, clientHeight, parentElement: table } = this.element;
    if (table && clientWidth && clientHeight && !this.zoom.isIn)
      this.size = { across: clientWidth, down: clientHeight, usual: SHARE * table.clientHeight };
    const { across, down, usual } = this.size;
    const width = widthFor(this.shape.length, across / usual);
    const least = Math.max(SPAN_LEAST, across / TILE_MOST_PX);
    const layouts = STRETCHES
      .flatMap((stretch) => this.shape.layouts(state, anchor, Math.round(stretch * width)))
      .map((layout) => {
        const box = frame([...layout.spots, ...Object.values(layout.ends)], least);
        return { layout, box, scale: Math.min(across / box[2], down / box[3]) };
      });
    return layouts.reduce((best, next) => (next.scale > WORTH_MOVING * best.scale ? next : best));
  }

  /** A snake grows from a round's first tile, or the middle one of a position. */
  study(/** @type {Snapshot} */ snapshot) {
    const { seq, state } = snapshot;
    const middle = state.snake[state.snake.length >> 1];
    const played = eventOf(snapshot, 'played')?.tile;
    if (middle) this.anchors[roundOf(state)] ??= tileName(middle);
    this.latest[seq] = played ? tileName(played) : this.latest[seq - 1];
  }

  /** @param {Snapshot} snapshot */
  render(snapshot) {
    const { seq, state, state: { snake } } = (this.shown = snapshot);
    const { say } = this;
    const anchor = snake.map(tileName).indexOf(this.anchors[roundOf(state)]);
    const { layout, box } = this.lay(state, anchor);
    const told = sentences(say('snake', { tiles: spell(snake) }), this.shape.more?.(state));
    this.ends = layout.ends;
    fill(this.tiles, ...renderLayout(layout, this.latest[seq]));
    this.picture.setAttribute('viewBox', box.join(' '));
    this.picture.setAttribute('aria-label', snake.length ? told : say('snake.empty'));
    this.notes = this.shape.notes?.(state) ?? {};
    this.markEnds(...this.marked);
    this.zoom.fit(this.tiles.querySelector('.last') ?? this.tiles.lastElementChild);
  }

  /** @param {Action[]} plays @param {(play: Action) => void} [choose] */
  markEnds(plays, choose) {
    this.marked = [plays, choose];
    fill(this.targets, ...Object.entries(this.ends).map(([end, spot]) => {
      const play = plays.find((action) => action.end === end);
      if (play && choose) return target(spot, [END_LETTERS[end]], () => choose(play));
      const note = this.notes[end] && svg('tspan', { class: 'term' }, this.notes[end]);
      const letter = play && svg('tspan', { class: 'letter' }, END_LETTERS[end]);
      return (play || note) && target(spot, [letter, note]);
    }));
  }

  /** @param {DOMPoint} point in the window */
  holds({ x, y }) {
    const { top, right, bottom, left } = this.element.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  /** The end that is nearest, if any is near. @param {DOMPoint} point in the window */
  endAt({ x, y }) {
    const toWindow = this.picture.getScreenCTM() ?? undefined;
    const gaps = Object.entries(this.ends).map(([end, spot]) => {
      const seen = DOMPoint.fromPoint(spot).matrixTransform(toWindow);
      return { end, gap: Math.hypot(seen.x - x, seen.y - y) };
    });
    return gaps.sort((a, b) => a.gap - b.gap).find(({ gap }) => gap <= DROP_PX)?.end;
  }

  /** The last tile, from that way. @param {number[]} way @param {number} duration */
  async slideIn([x, y], duration) {
    const element = this.tiles.querySelector('.last');
    const frames = [
      { translate: `${6 * x}px ${6 * y}px`, opacity: 0 },
      { translate: '0 0', opacity: 1 },
    ];
    if (element) await animate(element, frames, duration, 'ease-out');
  }
}
