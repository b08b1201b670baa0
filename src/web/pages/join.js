// Where an invite's link leads.
import { join, listGames } from '../api.js';
import { html } from '../dom.js';
import { arrival } from '../games.js';
import { guarded } from '../notice.js';
import { recall } from '../settings.js';
import { say } from '../words.js';
import { nameField } from './setup.js';

/** @param {AbortSignal} signal @param {string} id @param {string} invite */
export async function joinPage(signal, id, invite) {
  // Whoever tries their own link, or follows one twice, has a seat already.
  const { games } = await listGames({ mine: 'true', limit: '100' });
  const isSeated = games.some((game) => game.id === id && game.you.length);
  if (isSeated && !signal.aborted) location.replace(`#/games/${id}`);
  const onsubmit = guarded(async () => {
    await join(id, { invite, name: recall('name') || undefined });
    arrival.id = id;
    location.replace(`#/games/${id}`);
  });
  return html(
    'form',
    { class: 'card alone', onsubmit },
    html('h1', {}, say('invited')),
    nameField(),
    html('button', { class: 'primary' }, say('join')),
  );
}
