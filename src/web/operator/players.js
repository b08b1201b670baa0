// What the operator does with players.
import { codeParts } from '../account/devices.js';
import { secretText } from '../account/key.js';
import { badName, nameInput } from '../account/name.js';
import { button, field, fill, html } from '../dom.js';
import { registered } from '../names.js';
import { graveButton, guarded } from '../notice.js';
import { moment, say } from '../words.js';
import { changePlayer, makeToken, read, register, remove } from './api.js';
import { findById, finderCard, foldedRow, unfolded } from './finder.js';

/** @import { Player } from '../types.js' */

/**
 * @param {string} label @param {string} action @param {string} value
 * @param {(name: string) => Promise<unknown>} task
 */
function nameLine(label, action, value, task) {
  const input = nameInput(value);
  input.autocomplete = 'off';
  const onsubmit = guarded(() => task(input.value).catch(badName()));
  const submit = html('button', { class: 'primary' }, action);
  return html('form', { class: 'link', onsubmit }, field(label, input), submit);
}

/** Gives a sign-in link for somebody who is locked out. @param {Player} player */
function readmission({ id, name }) {
  const link = html('div', { class: 'stack', role: 'status' });
  // The code lasts only as long as the token that asks for it, so that stays among their devices.
  async function show(/** @type {boolean} */ revokesOthers) {
    const token = await makeToken(id, { label: say('operator'), revoke_others: revokesOthers });
    fill(link, ...await codeParts(token));
  }
  const question = say('operator.reset.sure', { name: registered(name) });
  return [
    button(say('operator.readmit'), guarded(() => show(false))),
    graveButton(say('operator.reset'), question, () => show(true)),
    link,
  ];
}

/** @param {Player} player @returns {HTMLElement} */
function playerRow(player) {
  const { id, banned, created_at: since } = player;
  const name = registered(player.name);
  const change = async (/** @type {object} */ members) =>
    row.replaceWith(unfolded(playerRow(await changePlayer(id, members))));
  const ban = banned
    ? button(say('unban'), guarded(() => change({ banned: false })))
    : graveButton(say('ban'), say('ban.sure', { name }), () => change({ banned: true }));
  const erase = graveButton(say('erase'), say('operator.erase.sure', { name }), () =>
    remove(`players/${id}`).then(() => row.remove()));
  const tag = banned && html('span', { class: 'tag urgent' }, say('banned'));
  const row = foldedRow(
    [html('bdi', {}, name), ' ', tag, html('small', {}, `${moment(since)} · ${id}`)],
    nameLine(say('operator.name'), say('rename'), player.name, (text) => change({ name: text })),
    ...banned ? [] : readmission(player),
    html('div', { class: 'buttons' }, ban, erase),
  );
  return row;
}

/** @param {string} text a name, an id or a link */
async function findPlayer(text) {
  const [named] = text.includes('#/') ? [] : (await read('players', { name: text })).players;
  return named ?? findById('players', text);
}

export const playersCard = () => finderCard('players', playerRow, findPlayer);

export function registrationCard() {
  const welcome = html('div', { class: 'stack', role: 'status' });
  async function enrol(/** @type {string} */ text) {
    const { name, token, recovery } = await register(text);
    const about = say('operator.registered', { name: registered(name) });
    // The key is shown first, since no later request could give it again.
    fill(welcome, html('p', {}, about), secretText(recovery));
    welcome.append(...await codeParts(token));
  }
  return html(
    'section',
    { class: 'card stack registration' },
    html('h2', {}, say('operator.register')),
    nameLine(say('rival'), say('operator.register.go'), '', enrol),
    welcome,
  );
}
