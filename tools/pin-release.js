// Usage: TAPETE_BIN=RELEASED-BINARY node tools/pin-release.js tests/data/releases/COMMIT
//
// Has a release store one game and one contest of every kind, and keeps its databases, its records
// and its replies in a new folder. tests/api/releases.test.js holds every later build to them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import {
  PARTNERS,
  concede,
  contestWhen,
  enter,
  finalOf,
  organise,
  ratedGame,
  ratingAfter,
  startRound,
  withdraw,
} from '../tests/support/contests.js';
import {
  HUMAN,
  LAST_TILE,
  OPEN,
  act,
  cpu,
  create,
  join,
  latest,
  manualParchis,
  play,
  playOn,
  player,
  range,
  resign,
} from '../tests/support/games.js';
import { startCluster } from '../tests/support/postgres.js';
import { succeed } from '../tests/support/program.js';
import { bodyOf, withServer } from '../tests/support/server.js';
import { register, rematch, reservedFor, setSeat } from '../tests/support/tables.js';

const [folder] = process.argv.slice(2);
const games = {};
const players = [];
const contests = {};
const replies = [];

const people = (count) => range(count).map(() => HUMAN);
const parchis = (options, more) => ({ ruleset: 'parchis', options, ...more });
const ludo = (options, more) => ({ ruleset: 'ludo', options, ...more });
const dominoes = (options, more) => ({ ruleset: 'dominoes', options, ...more });

const LAST_LAP = {
  turn: 0,
  players: [
    player('yellow', 'goal', 'goal', 'goal', 'track-60'),
    player('red', 'goal', 'goal', 'track-62', 'track-30'),
  ],
};

const LONGEST_CLOCK = 604800;

const DOMINICAN = {
  variant: 'partners',
  scoring: 'all',
  lead: 'winner',
  blocked: 'closer',
  capicua: 25,
  pass_bonus: 25,
};

// Each is a name, a request, and the state at which to stop.
const PLAYED = [
  ['parchis', parchis({}, { seats: [HUMAN, cpu(), cpu('greedy'), cpu('expert')] }), 30],
  ['parchis-finished', parchis({}, { position: LAST_LAP }), Infinity],
  ['parchis-house-rules', parchis({
    colors: ['green', 'blue', 'red'],
    pieces_out: 2,
    bridges: 'safe-squares',
    exit_capture: true,
  }), 30],
  ['open', dominoes({ target: 60 }, { seats: [HUMAN, cpu('heaviest')] }), 45],
  ['open-finished', dominoes({ rounds: 2 }, { seats: [cpu('doubles'), HUMAN] }), Infinity],
  ['partners', dominoes(
    { variant: 'partners', scoring: 'all', rounds: 3 },
    { seats: [HUMAN, cpu(), cpu('heaviest'), cpu()] },
  ), 45],
  ['partners-finished', dominoes({ variant: 'partners', rounds: 1 }), Infinity],
  ['block', dominoes({ variant: 'block', rounds: 3 }, { seats: [HUMAN, cpu(), HUMAN] }), 25],
  ['block-finished', dominoes({ variant: 'block', rounds: 2 }), Infinity],
  ['draw', dominoes({ variant: 'draw', rounds: 3 }, { seats: [cpu('expert'), HUMAN] }), 45],
  ['draw-finished', dominoes({ variant: 'draw', rounds: 1 }, { seats: people(4) }), Infinity],
  ['parchis-pairs', parchis({ pairs: true, pieces_out: 1 }), 30],
  ['parchis-two-dice', parchis({ dice_count: 2 }, { seats: [HUMAN, cpu('expert')] }), 30],
  ['ludo', ludo({ pieces_out: 1 }, { seats: [{ ...HUMAN, auto: true }, cpu('greedy')] }), 20],
  ['ludo-classic', ludo({ variant: 'classic', pieces_out: 2 }, { seats: people(3) }), 30],
  ['dominican', dominoes({ ...DOMINICAN, target: 300 }), 45],
  ['dominican-finished', dominoes({ ...DOMINICAN, rounds: 2 }), Infinity],
  ['cuban', dominoes(
    { variant: 'partners', set: 9, lead: 'winner', blocked: 'player', rounds: 3 },
    { seats: [HUMAN, cpu('sampler'), cpu(), cpu('expert')] },
  ), 20],
  ['draw-seven-finished', dominoes(
    { variant: 'draw', tiles: 7, rounds: 1 },
    { seats: people(3) },
  ), Infinity],
  ['private', dominoes({ rounds: 1 }, { private: true, seed: null }), 5],
  ['private-finished', { ...LAST_TILE, private: true }, Infinity],
];

async function storeGames(server) {
  async function add(name, request) {
    return games[name] = await create(server, { seed: name, ...request });
  }
  async function derive(name, path, body, lastSeq) {
    games[name] = bodyOf(await server.post(path, body), 201);
    await playOn(server, games[name], lastSeq);
  }
  for (const [name, request, last] of PLAYED) await playOn(server, await add(name, request), last);

  const manual = manualParchis(player('yellow', 'track-10'), player('red', 'track-13'));
  await play(server, await add('manual-dice', manual), 'roll-3', 'move-0');

  await add('waiting', parchis({}, { seats: [{ ...HUMAN, name: 'Ñandú "N" \\ 北' }, OPEN] }));
  await add('waiting-arranged', { ...LAST_TILE, seats: [HUMAN, OPEN], private: true });
  for (const [name, seats] of [
    ['waiting-half-joined', [HUMAN, OPEN, OPEN]],
    ['joined', [HUMAN, OPEN]],
  ]) {
    const game = await add(name, dominoes({ variant: 'block', rounds: 1 }, { seats }));
    game.guest = (await join(server, game, { name: 'Guest' })).token;
  }

  const three = await add('resigned-seat', parchis({}, { seats: people(3) }));
  await playOn(server, three, 5);
  bodyOf(await resign(server, three, { seat: 1 }), 200);
  await playOn(server, three, 12);
  const two = await add('resigned', dominoes({ variant: 'block', rounds: 3 }));
  await playOn(server, two, 20);
  bodyOf(await resign(server, two, { seat: 0 }), 200);

  const ahead = await add('resigned-seat-finished', parchis({}, {
    position: {
      turn: 0,
      players: [
        player('yellow', 'goal', 'goal', 'goal', 'stair-5'),
        player('red', 'track-45'),
        player('blue'),
      ],
    },
  }));
  bodyOf(await resign(server, ahead, { seat: 0 }), 200);
  await playOn(server, ahead);

  await derive('fork', `/games/${games.open.id}/forks`, { seq: 40 }, 4);
  await derive('fork-finished', `/games/${games['draw-finished'].id}/forks`, { seq: 9 }, Infinity);
  const recordOf = (name) => server.read(`/games/${games[name].id}/record`);
  await derive('import', '/records', await recordOf('parchis-house-rules'), 34);
  await derive('import-finished', '/records?private=true', await recordOf('block-finished'), 0);

  const timed = await add('timed-finished', { ...LAST_TILE, turn_seconds: 1 });
  await server.read(`/games/${timed.id}/state?after=0`);
}

async function storePlayers(server) {
  for (const name of ['North', 'Ñandú 北', 'AC/DC', 'South']) {
    players.push(await register(server, name));
  }
  players.push(bodyOf(await server.post('/players', { name: 'Tin', bot: true }), 201));
  const [host, guest] = players;
  const rated = async (name, request, seated = [host, guest]) =>
    (games[name] = { ...await ratedGame(server, seated, request), guest: seated[1].token });

  for (const nth of range(10)) {
    await resign(server, await ratedGame(server, nth % 3 ? [guest, players[4]] : [host, guest]));
  }
  await resign(server, await rated('rated-pairs-finished', PARTNERS, players.slice(0, 4)));
  const absent = await create(server, dominoes({ variant: 'block' }, {
    seats: [HUMAN, OPEN],
    rated: true,
    turn_seconds: 1,
    timeouts: 1,
  }), host);
  await join(server, absent, {}, guest);
  games['rated-absent-finished'] = { ...absent, guest: guest.token };
  await server.read(`/games/${absent.id}/state?after=0`);
  await ratingAfter(server, host, 'dominoes-block', 1);
  await rated('rated-hidden', dominoes({ variant: 'draw' }));
  await resign(server, await rated('rated-finished', parchis({})));
  await ratingAfter(server, host, 'parchis', 1);

  const again = bodyOf(await rematch(server, games['rated-finished'], host), 201);
  games.rematch = { ...again, guest: guest.token };
  const seats = [HUMAN, reservedFor(guest), OPEN];
  games.challenge = { ...await create(server, ludo({}, { seats }), host), guest: guest.token };
  bodyOf(await setSeat(server, games.challenge, 2, cpu('greedy'), host), 200);
}

async function storeContests(server) {
  async function add(name, terms, entrants, levels = []) {
    const contest = await organise(server, { name, turn_seconds: LONGEST_CLOCK, ...terms });
    for (const entrant of entrants) await enter(server, contest, entrant);
    for (const level of levels) await enter(server, contest, contest, { level });
    return contests[name] = contest;
  }
  const waiting = await add('waiting', PARTNERS, [], ['heaviest']);
  for (const [one, other] of [[0, 1], [1, 0], [2, 3]]) {
    await enter(server, waiting, players[one], { partner: players[other].id });
  }

  const playing = await add('playing', { games: 2 }, players.slice(0, 3), ['random']);
  await startRound(server, playing, 1);
  await concede(server, playing, players[1]);

  const swiss = { format: 'swiss', rounds: 2, advance: 'manual', rated: true };
  const between = await add('between-rounds', swiss, players.slice(0, 3));
  await startRound(server, between, 1);
  await concede(server, between, players[0]);
  await contestWhen(server, between, ({ pairings }) => pairings.every((one) => one.finished));

  const finished = await add('finished', { games: 2 }, [players[3]], ['random', 'heaviest']);
  await startRound(server, finished, 1);
  bodyOf(await withdraw(server, finished, 1), 200);
  await finalOf(server, finished);
}

// Its clock runs out before anybody opens the database, so only its state 0 and 1 can be pinned.
async function storeRunningClock(server, ask) {
  const game = await create(server, dominoes({ rounds: 1 }, { turn_seconds: 2, private: true }));
  bodyOf(await act(server, game, game.snapshot.actions[0]), 200);
  games.timed = game;
  await ask(`/games/${game.id}/states/1`, game.token);
}

// Analysis and the text format are left out: a stronger expert and other wording break nothing.
async function askAbout(server, name, ask) {
  const game = games[name];
  const path = `/games/${game.id}`;
  for (const token of [game.token, game.guest, null].filter((one) => one !== undefined)) {
    for (const rest of ['', '/state', '/actions', '/states/0/actions', '/record']) {
      await ask(path + rest, token);
    }
    if (token || !name.includes('finished')) await ask(`${path}/states?limit=1000`, token);
  }
  await ask('/games?mine=true&limit=2', game.token);
  const record = await server.get(`${path}/record`, game);
  if (record.status === 200) writeFileSync(joinPath(folder, `records/${name}.json`), record.text);
  if (game.status === 'waiting' && name !== 'joined') return;
  const { seq, last } = await latest(server, game);
  await ask(`${path}/actions`, game.token, { id: 'nothing' });
  if (last) await ask(`${path}/actions`, game.token, { id: last.action, seq: seq - 1 });
}

mkdirSync(folder);
mkdirSync(joinPath(folder, 'records'));
let database;
await withServer({}, async (server) => {
  async function ask(path, token, body) {
    const reply = await server.request(body ? 'POST' : 'GET', path, { token, body });
    const { detail, ...members } = reply.body;
    replies.push({ path, token, body, status: reply.status, reply: members });
  }
  ({ database } = server);
  await storeGames(server);
  await storePlayers(server);
  await storeContests(server);
  for (const { id, token } of players) {
    await ask(`/players/${id}`, null);
    await ask('/contests?mine=true', token);
  }
  for (const { id, token } of Object.values(contests)) await ask(`/contests/${id}`, token);
  for (const name of Object.keys(games)) await askAbout(server, name, ask);
  await ask('/games?limit=5', null);
  await ask('/games?status=waiting', null);
  await storeRunningClock(server, ask);
});

const cluster = await startCluster();
await succeed(['backup', '--db', database.address, joinPath(folder, 'sqlite.db')]);
await succeed(['copy', database.address, cluster.url]);
writeFileSync(joinPath(folder, 'postgres.sql'), cluster.dump());
await cluster.stop('fast');

for (const [name, things] of Object.entries({ games, players, contests })) {
  const kept = ['id', 'token', 'guest', 'invite', ...Object.keys(things)];
  writeFileSync(joinPath(folder, `${name}.json`), `${JSON.stringify(things, kept, 2)}\n`);
}
const lines = replies.map((reply) => `${JSON.stringify(reply)}\n`);
writeFileSync(joinPath(folder, 'replies.jsonl'), lines.join(''));
