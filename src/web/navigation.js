// Going from one of the site's pages to another, or to a file.
import { html } from './dom.js';

export const makePageAgain = () => dispatchEvent(new HashChangeEvent('hashchange'));

/** Takes this page's place in the history, and is made anew even if it is this page. */
export function land(/** @type {string} */ hash) {
  if (hash === location.hash) makePageAgain();
  else location.replace(hash);
}

/** A plain link would send no token. @param {Blob} file @param {string} name
 * @param {AbortSignal} signal until which it is kept */
export function saveFile(file, name, signal) {
  const href = URL.createObjectURL(file);
  html('a', { href, download: name }).click();
  signal.addEventListener('abort', () => URL.revokeObjectURL(href));
}
