// Who was winning: a curve for each seat or pair, with the worst moves marked. It is laid out in
// the screen's own pixels, so that its type and its marks keep their size on any screen.
import { button, fill, html, svg } from '../dom.js';

/** @import { View } from '../types.js' */
/** @import { Choice, Review } from './review.js' */
/** @typedef {{ choice: Choice, x: number, y: number, left: number, top: number }} Mark */

// The slider below has the same sides, in replay.css.
const LEFT = 42;
const RIGHT = 10;
const MARGIN = 10;
const TARGET = 44; // the side of a mark's button

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The top of the scale: a round number, with a round half, above every curve.
 * @param {Review} review
 */
function topOf({ unit, points }) {
  if (unit !== 'points') return 1;
  return 20 * Math.ceil(Math.max(1, ...points.map(({ values }) => Math.max(...values))) / 20);
}

export class Graph {
  /** @type {Review | undefined} */
  review;
  seq = 0;
  top = 1;
  size = { width: 0, height: 0 };
  cursor = svg('line', { class: 'cursor', y1: 0, y2: '100%' });
  element = html('div', { class: 'plot' });
  legend = html('p', { class: 'legend' });

  /**
   * @param {View} view @param {number} last seq
   * @param {{ jump: (seq: number) => void, visit: (choice: Choice) => void }} replay
   */
  constructor(view, last, replay) {
    this.view = view;
    this.last = Math.max(1, last);
    this.replay = replay;
    new ResizeObserver(() => this.render()).observe(this.element);
  }

  xOf = (/** @type {number} */ seq) => LEFT + (seq / this.last) * (this.size.width - LEFT - RIGHT);
  yOf = (/** @type {number} */ value) =>
    MARGIN + (1 - value / this.top) * (this.size.height - 2 * MARGIN);

  /** Each curve has its seat's colour, and dashes of its own. @param {number} side */
  styleOf = (side) => `dash-${side} ${this.view.colorOf(side)}`;

  /** @param {Review} review */
  show(review) {
    this.review = review;
    this.top = topOf(review);
    this.render();
  }

  /** @param {number} seq */
  point(seq) {
    this.seq = seq;
    for (const end of ['x1', 'x2']) this.cursor.setAttribute(end, `${this.xOf(seq)}`);
  }

  /** @param {Review} review */
  scale(review) {
    return [0, this.top / 2, this.top].flatMap((value) => {
      const y = this.yOf(value);
      const label = svg('text', { class: 'scale', x: LEFT - 3, y }, review.brief(value, 'auto'));
      return [svg('line', { class: 'level', x1: LEFT, x2: '100%', y1: y, y2: y }), label];
    });
  }

  /** It ends where its seat resigns. @param {Review} review @param {number} side */
  curve({ points }, side) {
    const corners = points
      .filter(({ resigned }) => !resigned.includes(side))
      .map(({ seq, values }) => `${this.xOf(seq)},${this.yOf(values[side])}`);
    return svg('polyline', { class: this.styleOf(side), points: corners.join(' ') });
  }

  /** The worst move, and each costly one whose button would not overlap a worse one's. */
  marks(/** @type {Review} */ { mistakes, points }) {
    /** @type {Mark[]} */
    const marks = [];
    for (const choice of mistakes.filter(({ isCostly }, rank) => isCostly || !rank)) {
      const { values } = points.findLast(({ seq }) => seq <= choice.seq) ?? points[0];
      const [x, y] = [this.xOf(choice.seq), this.yOf(values[choice.seat % values.length])];
      const left = clamp(x - TARGET / 2, 0, this.size.width - TARGET);
      const top = clamp(y - TARGET / 2, 0, this.size.height - TARGET);
      const isClear = (/** @type {Mark} */ other) =>
        Math.max(Math.abs(other.left - left), Math.abs(other.top - top)) >= TARGET;
      if (marks.every(isClear)) marks.push({ choice, x, y, left, top });
    }
    return marks;
  }

  /** Its colour is its seat's, and its size its loss. @param {Mark} mark @param {Mark} worst */
  dot({ choice, x, y }, worst) {
    if (choice === worst.choice) return worstDot(x, y);
    const r = 4 + 5 * (choice.loss / worst.choice.loss);
    return svg('circle', { class: this.view.colorOf(choice.seat), cx: x, cy: y, r });
  }

  /** @param {Review} review @param {Mark} mark */
  target(review, { choice, left, top }) {
    const title = review.tell('mistake', choice);
    const target = button('', () => this.replay.visit(choice), { title, 'aria-label': title });
    Object.assign(target.style, { left: `${left}px`, top: `${top}px` });
    return target;
  }

  render() {
    const { review, element } = this;
    if (!review || !element.clientWidth) return;
    this.size = { width: element.clientWidth, height: element.clientHeight };
    const marks = review.points.length ? this.marks(review) : [];
    const picture = svg(
      'svg',
      { class: 'graph', role: 'img', 'aria-label': review.words.say('graph') },
      ...this.scale(review),
      ...sidesOf(review).map((side) => this.curve(review, side)),
      this.cursor,
      ...marks.map((mark) => this.dot(mark, marks[0])),
    );
    picture.onclick = ({ clientX }) => {
      const x = clientX - picture.getBoundingClientRect().left;
      this.replay.jump(Math.round((x - LEFT) / (this.xOf(1) - LEFT)));
    };
    fill(element, picture, ...marks.map((mark) => this.target(review, mark)));
    this.renderLegend(review, marks);
    this.point(this.seq);
  }

  /** @param {Review} review @param {Mark[]} marks */
  renderLegend(review, [worst, next]) {
    const { game, nameOf, words: { keyAt, list, say } } = this.view;
    const sides = sidesOf(review);
    const namesOf = (/** @type {number} */ side) =>
      list(game.seats.flatMap((_, seat) => (seat % sides.length === side ? nameOf(seat) : [])));
    fill(
      this.legend,
      html('strong', {}, say(keyAt(game, `graph.${review.unit}`) ?? review.unit)),
      ...sides.map((side) =>
        key(svg('polyline', { class: this.styleOf(side), points: '0,11 22,11' }), namesOf(side))),
      worst && key(worstDot(11, 11), review.tell('worst.by', worst.choice)),
      next && key(svg('circle', { cx: 11, cy: 11, r: 7 }), say('costly')),
    );
  }
}

/** @param {Review} review */
const sidesOf = ({ points }) => [...points[0]?.values.keys() ?? []];

/** @param {number} x @param {number} y */
function worstDot(x, y) {
  const circle = svg('circle', { cx: x, cy: y, r: 10 });
  return svg('g', { class: 'worst' }, circle, svg('text', { x, y }, '!'));
}

/** @param {Element} sample @param {string} label */
function key(sample, label) {
  const box = { class: 'graph', viewBox: '0 0 22 22', 'aria-hidden': 'true' };
  return html('span', {}, svg('svg', box, sample), html('bdi', {}, label));
}
