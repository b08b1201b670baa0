// What takes the place of any page once the server refuses this browser's token.
import { button, html } from '../dom.js';
import { makePageAgain } from '../navigation.js';
import { becomeToken } from '../settings.js';
import { say } from '../words.js';
import { signOutButton } from './leaving.js';
import { rememberDestination, signInForms } from './sign-in.js';

function startAfresh() {
  becomeToken();
  rememberDestination(null);
  makePageAgain();
}

/** @param {string} code the refusal's */
export function gatePage(code) {
  rememberDestination(location.hash);
  return html(
    'section',
    { class: `card alone gate ${code}` },
    html('h1', {}, say(`refused.${code}`)),
    html('p', {}, say(`gate.${code}`)),
    ...code === 'banned' ? [signOutButton()] : signInForms(),
    code === 'token-revoked' && button(say('gate.afresh'), startAfresh),
  );
}
