// Dominoes on the cloth: the hands, the snake, and the choices.
import { badge } from '../badge.js';
import { animate, button, fill, html, pause, range, svg } from '../dom.js';
import { labelsOf } from '../names.js';
import { knows, list, say } from '../words.js';
import { scoreSheet } from './sheet.js';
import { frame, layOut, WIDTHS } from './snake.js';
import { drawTile, tileName, uprightTile } from './tile.js';

/** @import { Action, Game, GameEvent, Offer, Snapshot, View } from '../types.js' */
/** @import { Spot } from './snake.js' */
/** @import { Tile } from './tile.js' */

const COLORS = ['blue', 'red', 'yellow', 'green'];
const LETTERS = /** @type {Record<string, string>} */ ({ head: 'A', tail: 'B' });
const narrow = matchMedia('(max-width: 600px)');

const at = (/** @type {Spot} */ { x, y, angle }) => `translate(${x} ${y}) rotate(${angle})`;

/** @param {Tile[]} snake @param {Spot[]} spots */
function drawSnake(snake, spots) {
  return snake.map((tile, i) =>
    svg(
      'g',
      { transform: at(spots[i]), 'data-tile': tileName(tile) },
      svg('g', {}, ...drawTile(tile)),
    ));
}

/** @param {Action} action */
function label({ type, tile, end }) {
  if (type !== 'play') return say(`action.${type}`);
  return end ? `${tileName(tile)} ${say(`end.${end}`)}` : tileName(tile);
}

export function dominoesEmblem() {
  const snake = [
    [1, 4],
    [4, 2],
    [2, 6],
    [6, 6],
    [6, 3],
    [3, 5],
    [5, 5],
  ];
  return svg(
    'svg',
    { viewBox: '-3.6 -3.8 7.2 7.6' },
    ...drawSnake(snake, layOut(snake, 3, 8).spots),
  );
}

/** @param {number} seat */
export const dominoesSeat = (seat) => say('player', { n: seat + 1 });

/** @implements {View} */
class DominoesView {
  /** @type {any} */
  state;
  /** @type {Offer} */
  offered = { actions: [] };
  opening = ''; // the tile that the snake grew from
  turn = -1;
  /** @type {number | undefined} the seat at the near edge */
  near;
  rivals = html('div', { class: 'rivals' });
  own = html('div');
  tiles = svg('g');
  targets = svg('g');
  cloth = svg(
    'svg',
    { class: 'snake', role: 'img', 'aria-label': say('snake.empty') },
    this.tiles,
    this.targets,
  );

  stock = html('p', { class: 'stock' });
  result = html('p', { class: 'result' });
  cry = html('p', { class: 'cry', 'aria-hidden': 'true' });
  tray = html('div', { class: 'tray', role: 'group', 'aria-label': say('choices') });
  sheet = html('div', { class: 'sheet' });
  table = html(
    'div',
    { class: 'felt table' },
    this.rivals,
    html('div', { class: 'frame' }, this.cloth, this.result, this.stock, this.cry),
    this.own,
    this.tray,
  );

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.hasSecrets = game.options.variant !== 'open';
    this.sides = game.options.variant === 'partners' ? 2 : game.seats.length;
    narrow.onchange = () => this.state && this.draw();
  }

  nameOf = (/** @type {number} */ seat) =>
    labelsOf(this.game.seats.map(({ name }) => name), dominoesSeat)[seat];

  badge = (/** @type {number} */ seat) => badge(COLORS[seat % this.sides]);
  label = label;

  /** The scores, with what the expert expects of this round. @type {View['outlook']} */
  outlook = ({ state, turn }, { actions: [best] }) => {
    if (!best && state.phase === 'play' && turn !== null) return undefined;
    return range(this.sides).map((side) => {
      const isOnTurn = side === (turn ?? 0) % this.sides;
      const gain = (best?.value ?? 0) * (isOnTurn ? 1 : -1 / (this.sides - 1));
      return state.scores[side] + Math.max(0, gain);
    });
  };

  /** @param {{ [detail: string]: any }} round */
  resultOf({ winners, points, by }) {
    const blanks = {
      names: list(winners.map(this.nameOf)),
      n: winners.length,
      points: say('points', { n: points }),
    };
    return `${say(`by.${by}`)} ${say(winners.length ? 'round.won' : 'round.tied', blanks)}`;
  }

  /** @param {GameEvent} event @param {number} seat */
  tell(event, seat) {
    if (event.type === 'round-ended') return this.resultOf(event);
    const key = `event.${event.type}`;
    return knows(key)
      ? say(key, { name: this.nameOf(seat), tile: tileName(event.tile ?? []) })
      : '';
  }

  /** A tile that can be played is a button. @param {Tile | null} tile */
  handTile(tile) {
    const { actions, best, choose } = this.offered;
    const name = tile ? tileName(tile) : '';
    const plays = actions.filter((action) => action.tile && tileName(action.tile) === name);
    const kind = plays.some(({ id }) => id === best) ? 'playable best' : 'playable';
    if (!plays.length || !choose) {
      const named = tile && { role: 'img', 'aria-label': name };
      return html('span', { class: plays.length > 0 && kind, ...named }, uprightTile(tile));
    }
    const pick = () => (plays.length > 1 ? this.askEnd(plays) : choose(plays[0]));
    return button(uprightTile(tile), pick, { class: kind, 'aria-label': name });
  }

  /** @param {number} seat */
  hand(seat) {
    const count = this.state.tile_counts[seat];
    /** @type {(Tile | null)[]} */
    const tiles = this.state.hands[seat]?.slice().sort().reverse() ?? Array(count).fill(null);
    const score = say('points', { n: this.state.scores[seat] });
    const notes = `${say('tiles', { n: count })} · ${score}`;
    return html(
      'div',
      {
        class: seat === this.turn ? 'hand on-turn' : 'hand',
        'data-seat': seat,
        role: 'group',
        'aria-label': this.nameOf(seat),
      },
      html('p', {}, this.badge(seat), html('bdi', {}, this.nameOf(seat)), html('small', {}, notes)),
      html('div', { class: 'rack' }, ...tiles.map((tile) => this.handTile(tile))),
    );
  }

  /** One's own hand is nearest, and play goes anticlockwise from it. */
  drawHands() {
    const { you, seats } = this.game;
    const near = you.includes(this.turn) ? this.turn : (this.near ?? you[0] ?? 0);
    this.near = near;
    fill(this.own, this.hand(near));
    fill(
      this.rivals,
      ...range(seats.length - 1).map((n) =>
        this.hand((near + seats.length - 1 - n) % seats.length)),
    );
  }

  get layout() {
    /** @type {string[]} */
    const names = this.state.snake.map(tileName);
    if (names.length === 1 || !names.includes(this.opening)) {
      this.opening = names.includes('6-6') ? '6-6' : names[names.length >> 1];
    }
    const width = narrow.matches ? WIDTHS.narrow : WIDTHS.wide;
    return { names, width, ...layOut(this.state.snake, names.indexOf(this.opening), width) };
  }

  draw() {
    const { snake, phase, rounds, stock_count: stock } = this.state;
    const { names, width, spots, head, tail } = this.layout;
    fill(this.tiles, ...drawSnake(snake, spots));
    this.cloth.setAttribute('viewBox', frame([...spots, head, tail], width));
    this.cloth.ariaLabel = snake.length
      ? say('snake', { tiles: snake.map((/** @type {Tile} */ tile) => tile.join('-')).join(', ') })
      : say('snake.empty');
    fill(this.stock, stock !== undefined && say('stock', { n: stock }));
    fill(this.result, phase !== 'play' && names.length > 0 && this.resultOf(rounds.at(-1)));
    const sides = range(this.sides).map((side) =>
      range(this.game.seats.length)
        .filter((seat) => seat % this.sides === side)
        .map(this.nameOf)
        .join(' + '));
    fill(this.sheet, scoreSheet(this.state, sides));
    this.offer(this.offered);
  }

  /** @param {Snapshot} snapshot */
  show({ state, turn }) {
    this.state = state;
    this.turn = turn ?? -1;
    this.draw();
  }

  /** @param {Snapshot} snapshot @param {number} beat */
  async perform(snapshot, beat, isOwn = false) {
    const { last } = snapshot;
    if (!last || !beat) return;
    const [event] = last.events;
    // Others' actions wait, and a deal waits longest, so that the round's result can be read.
    if (!isOwn) await pause(beat * (event.type === 'dealt' ? 4 : 0.8));
    const isNear = last.seat === this.near;
    this.show(snapshot);
    if (event.type === 'played') {
      const tile = this.tiles.querySelector(`[data-tile="${tileName(event.tile)}"]`);
      const frames = [
        { translate: `0 ${isNear ? 5 : -5}px`, opacity: 0 },
        { translate: '0 0', opacity: 1 },
      ];
      if (tile) await animate(tile, frames, beat * 0.6, 'ease-out');
    } else if (event.type !== 'dealt' && !isOwn) {
      fill(this.cry, this.tell(event, last.seat));
      await pause(beat);
      fill(this.cry);
    }
  }

  /** The spots where these actions would put a tile. @param {Action[]} plays */
  showEnds(plays, isChoice = false) {
    const { choose } = this.offered;
    const layout = this.layout;
    fill(
      this.targets,
      ...['head', 'tail'].map((end) => {
        const play = plays.find((action) => action.end === end);
        const spot = end === 'head' ? layout.head : layout.tail;
        return (
          play
          && svg(
            'g',
            {
              class: isChoice ? 'target live' : 'target',
              onclick: () => isChoice && choose?.(play),
            },
            svg('rect', {
              x: -0.93,
              y: -0.43,
              width: 1.86,
              height: 0.86,
              rx: 0.13,
              transform: at(spot),
            }),
            svg('text', { x: spot.x, y: spot.y }, LETTERS[end]),
          )
        );
      }),
    );
  }

  /** @param {Action[]} actions */
  buttons(actions) {
    const { best, choose } = this.offered;
    return actions.map((action) =>
      button(action.id === best ? `★ ${label(action)}` : label(action), () => choose?.(action), {
        class: action.id === best ? 'choice best' : 'choice',
      }));
  }

  /** @param {Action[]} plays of one tile */
  askEnd(plays) {
    const buttons = this.buttons(plays);
    fill(this.tray, html('span', {}, say('which-end')), ...buttons);
    this.showEnds(plays, true);
    (buttons.find((choice) => choice.matches('.best')) ?? buttons[0]).focus({
      preventScroll: true,
    });
  }

  /** @param {Offer} offer */
  offer(offer) {
    this.offered = offer;
    if (!this.state) return;
    const { actions, choose } = offer;
    const plays = actions.filter(({ tile }) => tile);
    this.drawHands();
    this.showEnds(plays);
    if (!choose) fill(this.tray);
    else if (plays.length) fill(this.tray, html('span', {}, say('pick-tile')));
    else fill(this.tray, ...this.buttons(actions));
  }
}

/** @param {Game} game @returns {View} */
export const dominoesView = (game) => new DominoesView(game);
