// A board, drawn from the layout that the API gives. A game adds only its ornaments.
import { svg } from '../dom.js';
import { COUNTER_RADIUS } from '../table/badge.js';

/** @import { Board, Design, Look, Plot, Point } from './types.js' */

const SIDE = 640;
const EDGE = SIDE / 2 + 3;

/**
 * From the layout to the drawing, which is turned until that colour has the first one's corner.
 * @param {Board} board @param {string} near @returns {(spot: number[]) => Point}
 */
function turning({ colors, layout }, near) {
  const [to, from] = [colors[0].color, near].map((color) => {
    const [{ x, y }] = layout.filter((one) => one.place === 'home' && one.color === color);
    return Math.atan2(y - 0.5, x - 0.5);
  });
  const [cos, sin] = [Math.cos, Math.sin].map((part) => Math.round(part(to - from)) * SIDE);
  return ([x, y]) =>
    ({ x: (x - 0.5) * cos - (y - 0.5) * sin, y: (x - 0.5) * sin + (y - 0.5) * cos });
}

/** @param {(spot: number[]) => Point} scaled @returns {(given: Board['layout'][0]) => Plot} */
const plotIn = (scaled) => ({ place, color, x, y, outline, slots, radius }) => ({
  place,
  color,
  number: Number(place.split('-')[1]),
  ...scaled([x, y]),
  outline: outline.map(scaled),
  slots: slots.map((slot) => ({ ...scaled(slot), size: (radius * SIDE) / COUNTER_RADIUS })),
});

/** Where a point is in the board's box, from 0 to 1. @param {Point} point */
export const fractionOf = ({ x, y }) => ({ x: 0.5 + x / EDGE / 2, y: 0.5 + y / EDGE / 2 });

/** Lays an element over a square plot. @param {HTMLElement} element @param {Plot} plot */
export function cover(element, { outline }) {
  const corners = outline.map(fractionOf);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const sides = [Math.min(...ys), 1 - Math.max(...xs), 1 - Math.max(...ys), Math.min(...xs)];
  element.style.inset = sides.map((side) => `${100 * side}%`).join(' ');
  return element;
}

/** @param {Point[]} corners @param {string} kind */
export const polygon = (corners, kind) =>
  svg('polygon', { class: kind, points: corners.map(({ x, y }) => [x, y]).join(' ') });

/** @param {Point} middle @param {number} r @param {string} kind */
export const circle = ({ x, y }, r, kind) => svg('circle', { class: kind, cx: x, cy: y, r });

/** @param {Plot} plot of one colour @param {Look} look */
function ownPlace(plot, look) {
  if (plot.place === 'home') return look.home(plot);
  if (plot.place === 'goal') return [polygon(plot.outline, 'goal')];
  return [polygon(plot.outline, 'stair'), look.numeral(plot)];
}

/** @param {Plot} plot @param {Board} board @param {Look} look */
function trackSquare(plot, { safe, colors }, look) {
  const owner = colors.find(({ exit }) => exit === plot.number);
  const isSafe = safe.includes(plot.number);
  return svg(
    'g',
    { class: owner ? `exit ${owner.color}` : isSafe && 'safe', 'data-square': plot.number },
    polygon(plot.outline, 'square'),
    isSafe && look.haven(plot),
    look.numeral(plot),
  );
}

/** @param {Plot[]} plots @param {Board} board @param {Look} look */
function render(plots, board, look) {
  const plotsOf = (/** @type {string | null} */ color) =>
    plots.filter((one) => one.color === color);
  return svg(
    'g',
    { class: look.name },
    svg('rect', { class: 'edge', x: -EDGE, y: -EDGE, width: 2 * EDGE, height: 2 * EDGE, rx: 6 }),
    ...board.colors.map(({ color }) =>
      svg('g', { class: color }, ...plotsOf(color).flatMap((plot) => ownPlace(plot, look)))),
    ...plotsOf(null).map((plot) => trackSquare(plot, board, look)),
  );
}

/** @param {Look} look @returns {(board: Board, near?: string) => Design} */
export const designIn = (look) => (board, near = board.colors[0].color) => {
  const plots = board.layout.map(plotIn(turning(board, near)));
  const byArm = board.colors.map(({ color }) => Object.fromEntries(plots
    .filter((plot) => [color, null].includes(plot.color))
    .map((plot) => [plot.place, plot])));
  return {
    viewBox: `${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`,
    render: () => render(plots, board, look),
    stacks: look.stacks,
    room: look.room,
    pointOf: (arm, place, nth = 0, crowd = 1) => look.slotOf(byArm[arm][place], nth, crowd),
    homeOf: (arm) => byArm[arm].home,
  };
};
