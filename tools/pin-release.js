// Usage: TAPETE_BIN=RELEASED-BINARY node tools/pin-release.js tests/data/releases/COMMIT
//
// Has a release store one game of every kind, and keeps its databases, its records and its replies
// in a new folder. tests/api/releases.test.js holds every later build to them.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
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
import { run } from '../tests/support/program.js';
import { bodyOf, withServer } from '../tests/support/server.js';

const [folder] = process.argv.slice(2);
const games = {};
const replies = [];

const people = (count) => range(count).map(() => HUMAN);
const parchis = (options, more) => ({ ruleset: 'parchis', options, ...more });
const dominoes = (options, more) => ({ ruleset: 'dominoes', options, ...more });

const LAST_LAP = {
  turn: 0,
  players: [
    player('yellow', 'goal', 'goal', 'goal', 'track-60'),
    player('red', 'goal', 'goal', 'track-62', 'track-30'),
  ],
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

  await derive('fork', `/games/${games.open.id}/forks`, { seq: 40 }, 4);
  await derive('fork-finished', `/games/${games['draw-finished'].id}/forks`, { seq: 9 }, Infinity);
  const recordOf = (name) => server.read(`/games/${games[name].id}/record`);
  await derive('import', '/records', await recordOf('parchis-house-rules'), 34);
  await derive('import-finished', '/records?private=true', await recordOf('block-finished'), 0);

  const timed = await add('timed-finished', { ...LAST_TILE, turn_seconds: 1 });
  await server.read(`/games/${timed.id}/state?after=0`);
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
  await ask('/games?mine=true', game.token);
  const record = await server.get(`${path}/record`, game);
  if (record.status === 200) writeFileSync(joinPath(folder, `records/${name}.json`), record.text);
  if (game.status === 'waiting' && name !== 'joined') return;
  const { seq, last } = await latest(server, game);
  await ask(`${path}/actions`, game.token, { id: 'nothing' });
  if (last) await ask(`${path}/actions`, game.token, { id: last.action, seq: seq - 1 });
}

async function succeed(...args) {
  const { code, stderr } = await run(args);
  assert.equal(code, 0, stderr);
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
  for (const name of Object.keys(games)) await askAbout(server, name, ask);
  await ask('/games?limit=5', null);
  await ask('/games?status=waiting', null);
  await storeRunningClock(server, ask);
});

const cluster = await startCluster();
await succeed('backup', '--db', database.address, joinPath(folder, 'sqlite.db'));
await succeed('copy', database.address, cluster.url);
writeFileSync(joinPath(folder, 'postgres.sql'), cluster.dump());
await cluster.stop('fast');

const keys = Object.fromEntries(Object.entries(games)
  .map(([name, { id, token, guest, invite }]) => [name, { id, token, guest, invite }]));
const lines = replies.map((reply) => `${JSON.stringify(reply)}\n`);
writeFileSync(joinPath(folder, 'games.json'), `${JSON.stringify(keys, null, 2)}\n`);
writeFileSync(joinPath(folder, 'replies.jsonl'), lines.join(''));
