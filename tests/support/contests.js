// Contests, rated games, and players who play them.
import { HUMAN, OPEN, act, create, join, range } from './games.js';
import { bodyOf, until } from './server.js';
import { listen } from './stream.js';
import { listed, register } from './tables.js';

export const ONE_ROUND = { ruleset: 'dominoes', options: { rounds: 1 } };
export const PARTNERS = { ruleset: 'dominoes', options: { variant: 'partners', rounds: 1 } };

export const registerMany = (server, count) =>
  Promise.all(range(count).map(() => register(server)));

// A `contest` is the reply that created it, with the organiser's token.
export async function organise(server, terms = {}, who = {}) {
  return bodyOf(await server.post('/contests', { name: 'Cup', ...ONE_ROUND, ...terms }, who), 201);
}

// Each of these three gives the reply, whatever it is.
export function tryEnter(server, { id, invite }, who, body) {
  return server.post(`/contests/${id}/entries`, { invite, ...body }, who);
}

export function withdraw(server, contest, entry, who = contest) {
  return server.request('DELETE', `/contests/${contest.id}/entries/${entry}`, who);
}

export function tryRound(server, contest, round, who = contest) {
  return server.post(`/contests/${contest.id}/rounds`, { round }, who);
}

export const enter = async (...args) => bodyOf(await tryEnter(...args), 200);
export const startRound = async (...args) => bodyOf(await tryRound(...args), 200);
export const contestOf = (server, { id }, who) => server.read(`/contests/${id}`, who);

// A contest with so many new players, as entries 1, 2 and so on, and then CPUs of these levels.
export async function withEntrants(server, terms, count, levels = []) {
  const contest = await organise(server, terms);
  const players = await registerMany(server, count);
  for (const player of players) await enter(server, contest, player, { auto: true });
  for (const level of levels) await enter(server, contest, contest, { level });
  return { contest, players };
}

// Gives the contest once this holds of it.
export function contestWhen(server, contest, holds, who) {
  return until(`the contest shows ${holds}`, async () => {
    const now = await contestOf(server, contest, who);
    return holds(now) && now;
  });
}

export const finalOf = (server, contest, who) =>
  contestWhen(server, contest, ({ status }) => status === 'finished', who);

// A contest of CPUs alone, played to its end.
export async function playedByCpus(server, terms, count = 2) {
  const { contest } = await withEntrants(server, terms, 0, Array(count).fill('random'));
  await startRound(server, contest, 1);
  return finalOf(server, contest);
}

export const gamesInPlay = (server, { id }, who) =>
  listed(server, `contest=${id}&status=playing&limit=100${who ? '&mine=true' : ''}`, who);

// Has the player resign the next game that the contest gives them, and gives that game.
export async function concede(server, contest, player) {
  const [game] = await until('there is a game', async () => {
    const games = await gamesInPlay(server, contest, player);
    return games.length > 0 && games;
  });
  bodyOf(await server.post(`/games/${game.id}/resign`, {}, player), 200);
  return game;
}

// The player takes one action in each game that they now have in the contest, as soon as it is
// their turn. Not in one that follows, where the turn may never come.
export async function showUp(server, contest, player) {
  const present = (await gamesInPlay(server, contest, player)).map(({ id }) => id);
  return until('the player has shown up', async () => {
    const games = (await gamesInPlay(server, contest, player))
      .filter(({ id, you, snapshot }) => present.includes(id) && snapshot.absent.includes(you[0]));
    for (const { id, you, snapshot } of games) {
      if (snapshot.turn === you[0]) await act(server, { ...player, id }, snapshot.actions[0]);
    }
    return games.length === 0;
  });
}

// The player takes the first action in every game that their feed brings, until it is closed.
export async function playAsBot(server, player) {
  const feed = await listen(server, player);
  const playing = (async () => {
    for (let event; (event = await feed.next());) {
      const { id, you, snapshot } = event.data;
      if (!you?.includes(snapshot?.turn)) continue;
      bodyOf(await act(server, { id, token: player.token }, snapshot.actions[0]), 200);
    }
  })().catch((error) => {
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
  return () => {
    feed.close();
    return playing;
  };
}

// A rated game with these players in its seats, as the first of them holds it.
export async function ratedGame(server, players, request = ONE_ROUND) {
  const seats = players.map((_, seat) => (seat ? OPEN : HUMAN));
  const terms = { rated: true, turn_seconds: 600, ...request, seats };
  const game = await create(server, terms, players[0]);
  for (const player of players.slice(1)) await join(server, game, {}, player);
  return game;
}

// Gives the player's rating once it counts so many games.
export function ratingAfter(server, { id }, pool, games) {
  return until(`${games} games are rated`, async () => {
    const rating = (await server.read(`/players/${id}`)).ratings[pool];
    return rating?.games >= games && rating;
  });
}
