// The curl lines of the README, of openapi.yaml and of the manual, run as they are written.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { description } from '../support/contract.js';
import { newFolder } from '../support/database.js';
import { codeBlocks } from '../support/examples.js';
import { history } from '../support/games.js';
import { BINARY } from '../support/program.js';
import { withServer } from '../support/server.js';

const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
const script = codeBlocks(readme, 'sh').filter((block) => block.includes('curl ')).join('');

for (const ruleset of ['parchis', 'dominoes', 'fives']) {
  test(`the README plays a whole game of ${ruleset}`, () => withServer({}, async (server) => {
    let lines = script.replaceAll('localhost:8080', `127.0.0.1:${server.port}`);
    // One round will do.
    if (ruleset === 'dominoes') {
      lines = lines.replace('"parchis"', '"dominoes","options":{"rounds":1}');
    }
    if (ruleset === 'fives') lines = lines.replace('"parchis"', '"fives","options":{"target":50}');
    const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', lines]);
    assert.equal(stderr, '');
    if (ruleset === 'parchis') assert.match(stdout, /"by": "player",\s+"action": "roll"/);
    assert.match(stdout, /^{"status":"finished","winners":\[[01]?\]}$/m);
    assert.match(stdout, /^{"seq":0,"last":null}$/m);
  }));
}

test('the walk-through in openapi.yaml makes a move', () => withServer({}, async (server) => {
  const lines = codeBlocks(description.info.description, 'sh').join('')
    .replace('localhost:8080', `127.0.0.1:${server.port}`)
    .replace('"parchis"', '"parchis","seed":"walk"');
  const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', lines]);
  assert.equal(stderr, '');
  const { games: [game] } = await server.read('/games');
  const { seq, last } = (await history(server, game)).find((state) => state.last?.by === 'player');
  const [offer, outcome] = stdout.split(/(?<=^})\n/m, 2).map((text) => JSON.parse(text));
  assert.deepEqual(offer.actions, [{ id: 'roll', seq: seq - 1, type: 'roll' }]);
  assert.deepEqual(outcome.steps[0], { seq, ...last });
}));

// Runs it in a folder that has the manual and the server where a clone does. Gives what it prints.
async function runPage(name, server, variables) {
  const [docs, cwd] = [fileURLToPath(new URL('../../docs', import.meta.url)), newFolder()];
  symlinkSync(docs, join(cwd, 'docs'));
  mkdirSync(join(cwd, 'build'));
  symlinkSync(BINARY, join(cwd, 'build/tapete'));
  const lines = codeBlocks(readFileSync(join(docs, name), 'utf8'), 'sh').join('')
    .replace('localhost:8080', `127.0.0.1:${server.port}`);
  const env = { ...process.env, no_proxy: '127.0.0.1', ...variables };
  const options = { cwd, timeout: 100_000, env };
  const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', lines], options);
  assert.match(stderr, /^(\d+ of \d+ games.*\n)*$/); // nothing but progress
  return stdout;
}

test('the page on contests runs a club night, and a class of bots', () =>
  withServer({}, async (server) => {
    const stdout = await runPage('contests.md', server);
    const { contests: [{ id }, final, night] } = await server.read('/contests');
    assert.deepEqual([final.status, night.status, night.round], ['finished', 'finished', 3]);
    assert.match(stdout, /^1\tSeis Doble v Capicúa\n[^]*^3\tLos Tardones v Tranque$/m);
    assert.match(stdout, /^\ufeffrank,entry,name,points,.*\r\n1,\d,".*",3,3,3,/m);
    assert.match(stdout, /^\[1,2,3,3\]$/m);
    const { standings } = await server.read(`/contests/${id}`);
    assert.equal(standings.length, 4);
    for (const { rank, name, points, wins, draws, losses, level } of standings) {
      assert.ok(stdout.includes([rank, name, points, wins, draws, losses].join('\t')), stdout);
      assert.ok(
        level || stdout.includes(`${name} is number ${rank}, with ${points} points`),
        stdout,
      );
    }
    assert.match(stdout, /ok: 60 records, \d+ states/);
  }));

test('the page on bots compares one in the arena', async () => {
  assert.match(await runPage('bots.md', {}), /^200 games in sets of 2[^]*^exec:python3 .*%/m);
});

test('the page on ratings does what it says', () => withServer({}, async (server) => {
  assert.equal(await runPage('ratings.md', server), '["East",1605]\n["West",1395]\n');
}));

test('the page on players does what it says', () => withServer({}, async (server) => {
  const stdout = await runPage('players.md', server);
  const [me, ...rest] = stdout.trim().split('\n').map((line) => JSON.parse(line));
  assert.deepEqual(
    [me.name, ...rest],
    ['North', 1, 'waiting', 'playing', [0], 'waiting', 'playing', 2],
  );
}));

test('the page on accounts does what it says', () => withServer({}, async (server) => {
  assert.equal(await runPage('accounts.md', server), '[null,true]\n["Phone",false]\n"Encina"\n');
  assert.deepEqual(await server.read('/players?name=Encina'), { players: [] });
}));

test('the page on front ends runs an app on a closed server', async () => {
  const env = { TAPETE_OPERATOR_TOKEN: 'operator'.repeat(4) };
  await withServer({ env, flags: { access: 'closed' } }, async (server) => {
    assert.equal(await runPage('front-end.md', server, env), 'null\n[17,[1]]\n[]\n');
  });
});
