// The devices on which an account is signed in, and the link that adds one.
import { button, fill, html } from '../dom.js';
import { askFirst, complain, guarded, linkToCopy } from '../notice.js';
import { moment, say } from '../words.js';
import { makeCode, revoke } from './api.js';
import { secretText } from './key.js';

/** @import { Device } from '../types.js' */

// Each of these also claims to be some of those after it.
const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = ['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux'];

/** What the list calls this device, once it has signed in. */
export function deviceLabel() {
  const isClaimed = (/** @type {string} */ word) => navigator.userAgent.includes(word);
  const browser = Object.entries(BROWSERS).find(([word]) => isClaimed(word))?.[1] ?? 'Web';
  return [browser, SYSTEMS.find(isClaimed)].filter(Boolean).join(', ');
}

/** A new code, and the link that holds it. @param {string} [bearer] */
export async function codeParts(bearer) {
  const { code, expires_at: end } = await makeCode(bearer);
  return [
    linkToCopy(say('code.link'), `#/sign-in/${code}`),
    html('p', {}, say('code.type')),
    secretText(code),
    html('small', {}, say('code.lasts', { time: moment(end, { timeStyle: 'short' }) })),
  ];
}

/** @param {Device} device */
function deviceItem({ id, label, created_at: since, current }) {
  const name = label ?? say('device.unnamed');
  const signOut = () => revoke(id).then(() => item.remove(), complain);
  const ask = () => askFirst(say('device.sure', { name }), say('cancel'), say('revoke'), signOut);
  /** @type {HTMLElement} */
  const item = html(
    'li',
    {},
    html('span', {}, html('bdi', {}, name), html('small', {}, moment(since))),
    current ? html('span', { class: 'tag' }, say('device.this')) : button(say('revoke'), ask),
  );
  return item;
}

/** @param {Device[]} devices */
export function deviceParts(devices) {
  const code = html('div', { class: 'stack', role: 'status' });
  return [
    html('ul', { class: 'rows' }, ...devices.map(deviceItem)),
    button(say('device.add'), guarded(async () => fill(code, ...await codeParts()))),
    code,
  ];
}
