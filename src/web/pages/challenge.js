// Challenging a player.
import { createGame, findPlayer } from '../api.js';
import { button, html } from '../dom.js';
import { enter, GAMES } from '../games.js';
import { guarded, Objection, reword } from '../notice.js';
import { ownSeat, player, wantsPrivacy } from '../settings.js';
import { say } from '../words.js';

/**
 * Another player, by the name that somebody has typed.
 * @param {string} name @param {string} unknown the key of the phrase for when there is none
 */
export async function rivalNamed(name, unknown = 'rival.unknown') {
  if (!name.trim()) throw new Objection(say('rival.missing'));
  const rival = await findPlayer(name);
  if (!rival) throw new Objection(say(unknown, { name: name.trim() }));
  if (rival.id === player()?.id) throw new Objection(say('rival.self'));
  return rival;
}

/** A seat that only the player of this name may take. @param {string} name */
export const seatFor = async (name) => ({ kind: 'open', player: (await rivalNamed(name)).id });

/** One for each game. @param {() => Promise<object>} seatOf the player's */
export function challengeButtons(seatOf) {
  const buttons = Object.keys(GAMES).map((ruleset) => button(
    say('challenge.at', { game: say(`game.${ruleset}`).toLowerCase() }),
    guarded(async () => {
      const seats = [{ kind: 'human', ...ownSeat() }, await seatOf()];
      enter(await createGame({ ruleset, seats, private: wantsPrivacy() })
        .catch(reword({ 'too-many-requests': say('challenge.often') })));
    }),
  ));
  return html('div', { class: 'buttons' }, ...buttons);
}
