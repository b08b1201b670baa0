// The fields that say how this browser takes a seat.
import { field, html } from '../dom.js';
import { ownSeat, player, recall, remember, wantsRating } from '../settings.js';
import { say } from '../words.js';
import { Answers } from './form.js';

/** A player needs none. */
export function nameField(placeholder = '') {
  const input = html('input', {
    maxlength: 40,
    autocomplete: 'nickname',
    placeholder,
    value: recall('name') ?? '',
  });
  input.oninput = () => remember('name', input.value.trim());
  return !player() && field(say('name'), input);
}

/** A box that is remembered under its phrase's key. @param {string} key @param {boolean} checked */
function memorySwitch(key, checked) {
  const box = html('input', { type: 'checkbox', checked });
  box.onchange = () => remember(key, `${box.checked}`);
  return html('label', { class: 'tick', title: say(`${key}.what`) }, box, say(key));
}

export const autoSwitch = () => memorySwitch('auto', ownSeat().auto);

/** It is the same setting as the box in the form for a new game. */
export const privateSwitch = (answers = new Answers('setup')) =>
  answers.tick('private', say('private'));

/** Only a player can be rated. */
export const ratedSwitch = () => player() && memorySwitch('seek-rated', wantsRating());
