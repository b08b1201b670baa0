// The fields that say how this browser takes a seat.
import { field, html } from '../dom.js';
import { ownSeat, player, recall, remember } from '../settings.js';
import { say } from '../words.js';

/** A player needs none. */
export function nameField() {
  const input = html('input', {
    maxlength: 40,
    autocomplete: 'nickname',
    value: recall('name') ?? '',
  });
  input.oninput = () => remember('name', input.value.trim());
  return !player() && field(say('name'), input);
}

export function autoSwitch() {
  const box = html('input', { type: 'checkbox', checked: ownSeat().auto });
  box.onchange = () => remember('auto', `${box.checked}`);
  return html('label', { class: 'tick', title: say('auto.what') }, box, say('auto'));
}
