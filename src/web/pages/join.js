// A table as a guest sees it before sitting down: by an invite's link, a challenge or the lobby.
import { block } from '../account/api.js';
import { nameForm } from '../account/name.js';
import { getGame, join, leave } from '../api.js';
import { button, field, html, select } from '../dom.js';
import { arrival, freeSeats, titleOf } from '../games.js';
import { loadRatings } from '../live/ratings.js';
import { takenHere } from '../live/search.js';
import { seatList } from '../live/seating.js';
import { sealed } from '../names.js';
import { makePageAgain } from '../navigation.js';
import { guarded, notify, Objection, reword } from '../notice.js';
import { ownSeat, player } from '../settings.js';
import { houseRules } from '../table/guide.js';
import { clockOf, keyAt, say, sentences, words } from '../words.js';
import { autoSwitch, nameField } from './own.js';

/** @import { Refusal } from '../request.js' */
/** @import { Game } from '../types.js' */

/**
 * A private table is hidden once it is full. To tell that from a wrong invite, this asks for a
 * seat, which is sure to be refused with the reason.
 * @param {string} id @param {string} invite
 */
async function preview(id, invite) {
  return getGame(id, invite).catch(async (error) => {
    if (invite && error.code === 'not-found') await join(id, { invite });
    throw error;
  }).catch(reword({ 'not-found': say(invite ? 'invite.gone' : 'table.gone') }));
}

/** @param {Game} game */
const hostOf = ({ seats }) =>
  seats.find(({ kind }) => kind === 'human') ?? seats.find(({ joined }) => joined);

/** @param {Game} game @param {string} invite */
function headingOf(game, invite) {
  const { reserved, rematch_of: isRematch } = game;
  const host = hostOf(game);
  const asks = isRematch ? 'rematch' : 'challenge';
  const key = `come.${reserved.length ? asks : invite ? 'invite' : 'open'}`;
  return host?.name ? say(`${key}.by`, { name: sealed(host.name, host) }) : say(key);
}

/** @param {Game} game */
function termsOf(game) {
  const start = game.turn_seconds && say('clock.starts');
  return html(
    'div',
    { class: 'terms' },
    html('strong', {}, titleOf(game).join(' · ')),
    html('p', {}, sentences(`${clockOf(game)}.`, start || '')),
    game.arranged && html('p', { class: 'warning' }, say(keyAt(game, 'arranged') ?? 'arranged')),
    html('details', {}, html('summary', {}, say('terms.rules')), houseRules({ game, words })),
  );
}

/** @param {Game} game */
function seatChoice(game) {
  const free = game.reserved.length ? [] : freeSeats(game);
  /** @type {[string, string][]} */
  const choices = free.map((n) => [
    `${n}`,
    [say('seat', { n: n + 1 }), game.seats[n].name].filter(Boolean).join(': '),
  ]);
  return free.length > 1 && select([['', say('seat.any')], ...choices]);
}

/** A rated table takes only players. @param {Game} game @param {string} invite */
function nameFirst(game, invite) {
  return html(
    'section',
    { class: 'card alone' },
    html('h1', {}, headingOf(game, invite)),
    termsOf(game),
    nameForm(makePageAgain, html('p', {}, say('rated.name'))),
  );
}

/** @param {Game} game */
function declineButtons(game) {
  const host = hostOf(game)?.player;
  const decline = (/** @type {string | undefined} */ blocked) => guarded(async () => {
    await leave(game.id).catch((error) => {
      if (error.code !== 'not-found') throw error; // one that has gone needs no declining
    });
    if (blocked) await block(blocked);
    location.replace('#/');
    notify(say(blocked ? 'declined.blocked' : 'declined.you'));
  });
  return html(
    'div',
    { class: 'buttons' },
    button(say('decline'), decline(undefined)),
    host && button(say('decline.block'), decline(host)),
  );
}

/** @param {AbortSignal} signal @param {string} id @param {string} invite */
export async function joinPage(signal, id, invite) {
  const game = await preview(id, invite);
  const goIn = () => signal.aborted || location.replace(`#/games/${id}`);
  // Whoever tries their own link, or follows one twice, has a seat already.
  if (game.you.length && !game.reserved.length) goIn();
  else if (!game.reserved.length && !freeSeats(game).length)
    throw new Objection(say('refused.no-open-seat'));
  if (game.rated && !player() && !game.reserved.length) return nameFirst(game, invite);
  await loadRatings(game);
  const seat = seatChoice(game);
  // If the table has changed meanwhile, the page is made again, and says how.
  const lookAgain = (/** @type {Refusal} */ error) => {
    if (!['not-found', 'no-open-seat'].includes(error.code)) throw error;
    if (error.code === 'no-open-seat') notify(say('seat.taken'));
    makePageAgain();
  };
  const sit = async () => {
    await join(id, { ...ownSeat(), invite, seat: seat && seat.value ? Number(seat.value) : null });
    takenHere.add(id);
    arrival.id = id;
    goIn();
  };
  const onsubmit = guarded(() =>
    sit()
      .catch(lookAgain)
      .catch(reword({ 'wrong-token': say('refused.removed') })));
  return html(
    'form',
    { class: 'card alone', onsubmit },
    html('h1', {}, headingOf(game, invite)),
    termsOf(game),
    seatList(game),
    nameField(),
    seat && field(say('seat.choice'), seat),
    autoSwitch(),
    html('button', { class: 'primary' }, say('join')),
    game.reserved.length > 0 && declineButtons(game),
  );
}
