// The buttons of a race: rolling, reporting real dice, and choosing a die and a move.
import { html, range, svg } from '../dom.js';
import { choiceButton, sign } from '../table/choice.js';
import { dieFace } from './dice.js';
import { letterOf } from './marks.js';

/** @import { Attributes, Child } from '../dom.js' */
/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Action, Offer } from '../types.js' */

/** @param {number} face @param {Attributes} attributes @param {Child} [mark] */
const dieIcon = (face, attributes = { 'aria-hidden': 'true' }, mark) =>
  svg('svg', { viewBox: '-27 -27 54 54', ...attributes }, ...dieFace(face), mark);

/** With a face, it would seem to have been rolled already. */
const unrolledIcon = () => dieIcon(0, undefined, svg('text', {}, '?'));

/** It lies in the thrower's home. @param {Action} roll @param {number} dice
 * @param {() => void} onclick */
export function rollButton(roll, dice, onclick) {
  const marks = { type: 'button', class: 'roll', 'aria-label': roll.text, onclick };
  return html('button', marks, ...range(dice).map(unrolledIcon));
}

/** A move, or the face of a real die. @param {Action} action @param {Offer} offer */
export function buttonFor(action, offer) {
  const label = action.text;
  if (action.from) return choiceButton(action, offer, sign(letterOf(action, offer)), label);
  return choiceButton(action, offer, dieIcon(action.die, { role: 'img', 'aria-label': label }));
}

/**
 * Chooses the die to move now. As radio buttons, they leave the focus to go to the first move.
 * @param {Phrasebook} words @param {number[]} faces @param {(face: number) => void} pick
 */
export function dieSwitch({ say }, faces, pick) {
  const switches = faces.map((face) => html('label', {}, html('input', {
    type: 'radio',
    name: 'face',
    value: face,
    'aria-label': say('face', { n: face }),
    onchange: () => pick(face),
  }), dieIcon(face)));
  const group = { class: 'switch', role: 'radiogroup', 'aria-label': say('face.which') };
  return html('div', group, ...switches);
}

/**
 * A row of faces for each of two real dice. The roll is reported once both rows have one.
 * @param {Phrasebook} words @param {Offer} offer
 */
export function rollReport({ say }, { actions, choose }) {
  const faces = [0, 0];
  /** @param {number} die @param {number} face */
  function report(die, face) {
    faces[die] = face;
    rows[die].forEach((one, n) => (one.ariaPressed = `${n + 1 === face}`));
    const roll = actions.find(({ dice: [high, low] }) =>
      high === Math.max(...faces) && low === Math.min(...faces));
    if (roll) choose?.(roll);
    else rows[1 - die][0].focus();
  }
  const rows = range(2).map((die) => range(6).map((n) => html('button', {
    type: 'button',
    class: 'choice',
    'aria-label': say(`report.${die}`, { n: n + 1 }),
    'aria-pressed': 'false',
    onclick: () => report(die, n + 1),
  }, dieIcon(n + 1))));
  return html('div', { class: 'report' }, ...rows.flat());
}
