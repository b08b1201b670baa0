// Setting games up and playing them. A `game` is the reply that created it, token included.
import { bodyOf, until } from './server.js';

export const HUMAN = { kind: 'human' };
export const OPEN = { kind: 'open' };
export const cpu = (level = 'random') => ({ kind: 'cpu', level });

// A seat as it is shown to those at the table, once the token of seat `holder` has it.
export const held = (seat, holder = 0) =>
  ({ name: null, ...seat, holder, auto: false, online: true });

// A game as somebody who holds none of its seats is shown it.
export const fromOutside = (game) =>
  ({ ...game, you: [], seats: game.seats.map(({ online: _, ...seat }) => seat) });

// The pieces not named are at home.
export function player(color, ...places) {
  return { color, pieces: [...places, 'home', 'home', 'home', 'home'].slice(0, 4) };
}

// Parchís in which the test chooses each die. Seat 0 starts.
export function manualParchis(...players) {
  const position = players.length ? { players, turn: 0 } : undefined;
  return { ruleset: 'parchis', options: { dice: 'manual' }, position };
}

// Dominoes that seat 0 wins with 6-5-head.
export const LAST_TILE = {
  ruleset: 'dominoes',
  options: { rounds: 1 },
  position: { hands: [[[6, 5]], [[4, 3]]], snake: [[6, 6]], turn: 0 },
};

// Every way to seat a game with hidden hands, with the tiles dealt to each seat.
export const HIDDEN_TABLES = [
  { variant: 'partners', seatCount: 4, handSize: 7 },
  ...['block', 'draw'].flatMap((variant) => [2, 3, 4].map(
    (seatCount) => ({ variant, seatCount, handSize: seatCount === 2 ? 7 : 5 }),
  )),
];

export async function create(server, request, options) {
  return bodyOf(await server.post('/games', request, options), 201);
}

// Gives the reply, whatever it is.
export function act(server, game, action) {
  return server.post(`/games/${game.id}/actions`, action, { token: game.token });
}

// Takes these actions, by id, and gives the last snapshot.
export async function play(server, game, ...ids) {
  let { snapshot } = game;
  for (const id of ids) snapshot = bodyOf(await act(server, game, { id }), 200);
  return snapshot;
}

// Gives the game as the joiner holds it: with their `seat` and `token`.
export async function join(server, game, request, options) {
  const body = { invite: game.invite, ...request };
  return { ...game, ...bodyOf(await server.post(`/games/${game.id}/join`, body, options), 200) };
}

// Gives the reply, whatever it is.
export function resign(server, game, request) {
  return server.post(`/games/${game.id}/resign`, request, { token: game.token });
}

export function latest(server, game) {
  return server.read(`/games/${game.id}/state`, { token: game.token });
}

// Takes the first action on offer until the game ends or reaches `lastSeq`.
export async function playOn(server, game, lastSeq = Infinity) {
  let snapshot = await latest(server, game);
  while (snapshot.status === 'playing' && snapshot.seq < lastSeq) {
    snapshot = bodyOf(await act(server, game, snapshot.actions[0]), 200);
  }
  return snapshot;
}

// Waits for others to end the game, and gives it as it then is, token included.
export function ended(server, { id, token }) {
  return until('the game ends', async () => {
    const game = await server.read(`/games/${id}`, { token });
    if (game.status === 'finished') return { ...game, token };
    await server.read(`/games/${id}/state?after=${game.snapshot.seq}`, { token });
  });
}

// A game among CPUs. A slow machine may need longer than the reply that creates it waits.
export const playedOut = async (server, request) => ended(server, await create(server, request));

export async function history(server, game) {
  const states = [];
  for (let after = -1; after !== null;) {
    const path = `/games/${game.id}/states?limit=1000&after=${after}`;
    const page = await server.read(path, { token: game.token });
    states.push(...page.states);
    after = page.next;
  }
  return states;
}

// What two playings of one game have in common: all but its id and its times.
export async function story(server, game) {
  const states = await history(server, game);
  return states.map((snapshot) => ({ ...snapshot, game: null, at: null }));
}

export const seqsOf = (items) => items.map(({ seq }) => seq);
export const idsOf = (items) => items.map(({ id }) => id);
export const range = (length, first = 0) => Array.from({ length }, (_, i) => first + i);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// Whole numbers below a limit, which are the same for the same seed.
export const seededNumbers = (seed) => (limit) =>
  Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
