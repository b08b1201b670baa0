// The buttons with which a game's actions are chosen.
import { html } from '../dom.js';

/** @import { Child } from '../dom.js' */
/** @import { Phrasebook } from '../phrasebook.js' */
/** @import { Action, Offer } from '../types.js' */

/** Marks the expert's choice. No colour has this shape. */
export const BEST = '✓';

/** @param {Phrasebook} words */
export const choiceGroup = ({ say }) =>
  html('div', { class: 'choices', role: 'group', 'aria-label': say('choices') });

/** The letter that ties a button to its mark on the table. @param {string} letter */
export const sign = (letter) => html('b', { 'aria-hidden': 'true' }, letter);

/** @param {Action} action @param {Offer} offer @param {Child[]} children */
export function choiceButton(action, { best, choose }, ...children) {
  const kind = action.id === best ? 'choice best' : 'choice';
  const onclick = () => choose?.(action);
  return html('button', { type: 'button', class: kind, onclick }, ...children);
}
