// Parchís on its board: the pieces, the die, and the choices.
import { badge, counter } from '../badge.js';
import { animate, button, fill, html, pause, svg } from '../dom.js';
import { labelsOf } from '../names.js';
import { pips } from '../pips.js';
import { knows, say } from '../words.js';
import { drawBoard, homeOf, pointOf, VIEW_BOX } from './board.js';

/** @import { Action, Game, GameEvent, Offer, Ruleset, Snapshot, View } from '../types.js' */
/** @import { Board, Point } from './board.js' */

const at = (/** @type {Point} */ { x, y }) => `translate(${x}px, ${y}px)`;

function placeName(place = '') {
  const [kind, n] = place.split('-');
  return say(`place.${kind}`, { n });
}

/** @param {number} face */
function dieFace(face) {
  return [
    svg('rect', { class: 'ivory', x: -25, y: -25, width: 50, height: 50, rx: 10 }),
    ...pips(face, 50),
  ];
}

/** @param {Action} action */
function label({ type, die, from, to, captures }) {
  if (type === 'roll') return say(die ? 'action.face' : 'action.roll', { die });
  return say(captures ? 'action.capture' : 'action.move', {
    from: placeName(from),
    to: placeName(to),
  });
}

/** @param {Ruleset} ruleset */
export const parchisEmblem = ({ board }) =>
  svg('svg', { class: 'board', viewBox: VIEW_BOX }, drawBoard(board));

/** @param {number} seat @param {Game} game */
export const parchisSeat = (seat, { options }) => say(`color.${options.colors[seat]}`);

/** @implements {View} */
class ParchisView {
  /** @type {string[][]} where each seat's pieces are */
  places = [];
  turn = 0;
  die = svg('g', { class: 'die' });
  marks = svg('g');
  cry = html('p', { class: 'cry', 'aria-hidden': 'true' });
  tray = html('div', { class: 'tray', role: 'group', 'aria-label': say('choices') });

  /** @param {Game} game @param {Board} board */
  constructor(game, board) {
    this.game = game;
    /** @type {string[]} */
    this.colors = game.options.colors;
    this.arms = this.colors.map((color) =>
      board.colors.findIndex((course) => course.color === color));
    this.routes = this.arms.map((arm) => board.colors[arm].route);
    this.pieces = this.colors.map((color) =>
      [0, 1, 2, 3].map(() => svg('g', { class: `piece ${color}` }, ...counter(color))));
    this.board = svg(
      'svg',
      { class: 'board', viewBox: VIEW_BOX, role: 'img' },
      drawBoard(board),
      this.die,
      ...this.pieces.flat(),
      this.marks,
    );
    this.table = html(
      'div',
      { class: 'felt table' },
      html('div', { class: 'frame' }, this.board, this.cry),
      this.tray,
    );
    this.places = this.pieces.map((pieces) => pieces.map(() => 'home'));
    this.arrange();
  }

  nameOf = (/** @type {number} */ seat) =>
    labelsOf(this.game.seats.map(({ name }) => name), (n) => parchisSeat(n, this.game))[seat];

  badge = (/** @type {number} */ seat) => badge(this.colors[seat]);
  label = label;

  /** @type {View['outlook']} */
  outlook = (_snapshot, { chances }) => chances;

  /** @param {GameEvent} event @param {number} seat */
  tell(event, seat) {
    const key = `event.${event.type}`;
    const names = { name: this.nameOf(seat), other: this.nameOf(event.seat ?? seat) };
    const places = { from: placeName(event.from), to: placeName(event.to) };
    return knows(key) ? say(key, { ...event, ...names, ...places }) : '';
  }

  /** Pieces that share a place stand side by side. @param {number} seat @param {number} piece */
  pointOf(seat, piece) {
    const place = this.places[seat][piece];
    if (place === 'home') return pointOf(this.arms[seat], place, piece);
    const together = this.places.flatMap((places, owner) =>
      places.flatMap((other, n) =>
        other === place && (owner === seat || place.startsWith('track')) ? [`${owner}.${n}`] : []));
    return pointOf(this.arms[seat], place, together.indexOf(`${seat}.${piece}`), together.length);
  }

  arrange() {
    this.pieces.forEach((pieces, seat) =>
      pieces.forEach((piece, n) => {
        piece.style.transform = at(this.pointOf(seat, n));
      }));
    const pieces = this.places.map(
      (places, seat) => `${this.nameOf(seat)}: ${places.map(placeName).join(', ')}.`,
    );
    this.board.ariaLabel = say('board', { pieces: pieces.join(' ') });
  }

  /** @param {number} seat @param {number | null} face */
  throwDie(seat, face) {
    fill(this.die, ...(face ? dieFace(face) : [])).style.transform = at(homeOf(this.arms[seat]));
  }

  /** @param {Snapshot} snapshot */
  show({ state, last, turn }) {
    this.places = state.players.map((/** @type {{ pieces: string[] }} */ { pieces }) => [
      ...pieces,
    ]);
    this.turn = turn ?? 0;
    this.arrange();
    // The die lies before whoever threw it, which a resignation does not tell.
    if (state.phase === 'move') this.throwDie(this.turn, state.die);
    else this.throwDie(last?.seat ?? this.turn, last?.action === 'resign' ? null : state.die);
  }

  /** @param {number} seat @param {GameEvent} event @param {number} beat */
  async walk(seat, { piece, from, to = 'home' }, beat) {
    const route = this.routes[seat];
    const passed = to === 'home' ? [] : route.slice(route.indexOf(from) + 1, route.indexOf(to));
    const start = this.pointOf(seat, piece);
    this.places[seat][piece] = to;
    const path = [
      start,
      ...passed.map((place) => pointOf(this.arms[seat], place)),
      this.pointOf(seat, piece),
    ];
    const element = this.pieces[seat][piece];
    this.marks.before(element); // over the pieces that it passes
    this.arrange();
    const frames = path.map((point) => ({ transform: at(point), easing: 'ease-in-out' }));
    await animate(element, frames, beat * (0.45 + 0.11 * passed.length), 'linear');
  }

  /** @param {number} seat @param {GameEvent} event @param {number} beat */
  async act(seat, event, beat) {
    if (knows(`cry.${event.type}`)) fill(this.cry, say(`cry.${event.type}`, event));
    if (event.type === 'rolled') {
      this.throwDie(seat, event.die);
      const rest = this.die.style.transform;
      const frames = [
        { transform: `${rest} rotate(-300deg) scale(1.5)` },
        { transform: `${rest} rotate(0) scale(1)` },
      ];
      await animate(this.die, frames, beat * 0.45, 'ease-out');
    }
    if (event.from) await this.walk(event.seat ?? seat, event, beat);
    if (this.cry.textContent && beat) await pause(beat * (event.type === 'count-lost' ? 0.6 : 1.1));
    fill(this.cry);
  }

  /** @param {Snapshot} snapshot @param {number} beat */
  async perform({ last }, beat) {
    if (!last || !beat) return;
    const least = pause(beat); // also when nothing may move on the screen
    for (const event of last.events) await this.act(last.seat, event, beat);
    await least;
  }

  /** The piece, its way and its destination, numbered as its button is. */
  mark(
    /** @type {Action} */ action,
    /** @type {number} */ number,
    /** @type {Offer} */ { best, choose },
  ) {
    const { piece, from, to } = action;
    const [arm, route] = [this.arms[this.turn], this.routes[this.turn]];
    const start = this.pointOf(this.turn, piece);
    const way = route
      .slice(route.indexOf(from) + 1, route.indexOf(to) + 1)
      .map((place) => pointOf(arm, place));
    /** @param {Point} point @param {string} kind */
    const ring = ({ x, y }, kind) =>
      svg(
        'g',
        { class: kind, transform: `translate(${x} ${y})` },
        choose && svg('circle', { class: 'reach', r: 26 }),
        svg('circle', { r: kind === 'from' ? 17 : 13 }),
        kind === 'to' && svg('text', {}, action.id === best ? '★' : `${number}`),
      );
    return svg(
      'g',
      { class: `mark ${choose ? 'live' : ''}`, onclick: () => choose?.(action) },
      svg('polyline', { points: [start, ...way].map(({ x, y }) => `${x},${y}`).join(' ') }),
      ring(start, 'from'),
      ring(way[way.length - 1], 'to'),
    );
  }

  /** @param {Offer} offer */
  offer(offer) {
    const { actions, best, choose } = offer;
    // The hindmost is drawn last, so that a destination is on top of a piece that stands there.
    const progress = (/** @type {Action} */ { from }) => this.routes[this.turn].indexOf(from);
    const moves = actions.filter(({ from }) => from).sort((a, b) => progress(b) - progress(a));
    fill(this.marks, ...moves.map((move) => this.mark(move, actions.indexOf(move) + 1, offer)));
    fill(
      this.tray,
      ...actions.map((action, i) => {
        if (!choose) return null;
        const sign
          = action.type === 'move'
            ? html('b', { 'aria-hidden': 'true' }, action.id === best ? '★' : `${i + 1}`)
            : svg(
                'svg',
                { viewBox: '-27 -27 54 54', 'aria-hidden': 'true' },
                ...dieFace(action.die ?? 5),
              );
        const choice = button(sign, () => choose(action), {
          class: action.id === best ? 'choice best' : 'choice',
          'aria-label': action.die && label(action),
        });
        choice.append(action.die ? '' : label(action));
        return choice;
      }),
    );
  }
}

/** @param {Game} game @param {Ruleset} ruleset @returns {View} */
export const parchisView = (game, { board }) => new ParchisView(game, board);
