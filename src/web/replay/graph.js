// Who was winning: a line for each seat or pair, with the costly moves marked.
import { fill, html, svg } from '../dom.js';
import { list, say } from '../words.js';

/** @import { Review } from './review.js' */
/** @import { View } from '../types.js' */

const WIDTH = 320;
const HEIGHT = 110;
const MARGIN = 7;

/** @param {View} view @param {Review} review @param {(seq: number) => void} go */
export function makeGraph(view, review, go) {
  const last = Math.max(1, review.history.length - 1);
  const xOf = (/** @type {number} */ seq) => MARGIN + (seq / last) * (WIDTH - 2 * MARGIN);
  const lines = svg('g');
  const cursor = svg('line', { class: 'cursor', y1: 0, y2: HEIGHT });
  const box = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': say('graph') };
  const plot = svg('svg', { class: 'graph', ...box }, lines, cursor);
  const legend = html('figcaption');
  plot.onclick = ({ clientX, target }) => {
    const { left, width } = plot.getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN);
    go(Number(/** @type {SVGElement} */ (target).dataset.seq ?? Math.round(share * last)));
  };

  function draw() {
    const points = review.history.flatMap((snapshot) => {
      const analysis = review.analyses[snapshot.seq];
      const values = analysis && view.outlook(snapshot, analysis);
      return values ? [{ seq: snapshot.seq, turn: snapshot.turn ?? 0, values }] : [];
    });
    if (!points.length) return;
    const top = points.reduce((most, { values }) => Math.max(most, ...values), 1);
    const yOf = (/** @type {number} */ value) =>
      HEIGHT - MARGIN - (value / top) * (HEIGHT - 2 * MARGIN);
    const seats = [...points[0].values.keys()];
    const marks = points
      .filter(({ seq }) => review.betterAt(seq))
      .map(({ seq, turn, values }) =>
        svg('circle', {
          cx: xOf(seq),
          cy: yOf(values[turn % seats.length]),
          r: 2.6,
          'data-seq': seq,
        }));
    fill(
      lines,
      ...seats.map((seat) =>
        svg('polyline', {
          class: lineOf(seat),
          points: points.map(({ seq, values }) => `${xOf(seq)},${yOf(values[seat])}`).join(' '),
        })),
      ...marks,
    );
    const unit = html('strong', {}, say(`graph.${review.analyses[points[0].seq].unit}`));
    const costly = key(svg('circle', { cx: 12, cy: 4, r: 3 }), say('costly'));
    fill(
      legend,
      unit,
      ...seats.map((seat) =>
        key(svg('polyline', { class: lineOf(seat), points: '0,4 24,4' }), namesOf(seat, seats))),
      costly,
    );
  }

  /** @param {number} side @param {number[]} sides */
  const namesOf = (side, { length }) =>
    list(view.game.seats.flatMap((_, seat) => (seat % length === side ? view.nameOf(seat) : [])));

  /** Each line has its seat's colour, and dashes of its own. @param {number} seat */
  const lineOf = (seat) => `dash-${seat} ${view.colorOf(seat)}`;

  /** @param {number} seq */
  function point(seq) {
    for (const end of ['x1', 'x2']) cursor.setAttribute(end, `${xOf(seq)}`);
  }

  return { element: html('figure', {}, plot, legend), draw, point };
}

/** @param {Element} sample @param {string} label */
function key(sample, label) {
  const box = { class: 'graph', viewBox: '0 0 24 8', 'aria-hidden': 'true' };
  return html('span', {}, svg('svg', box, sample), html('bdi', {}, label));
}
