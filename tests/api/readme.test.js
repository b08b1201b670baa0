// The curl lines of the README and of openapi.yaml, run as they are written.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { description } from '../support/contract.js';
import { codeBlocks } from '../support/examples.js';
import { history } from '../support/games.js';
import { withServer } from '../support/server.js';

const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
const script = codeBlocks(readme, 'sh').filter((block) => block.includes('curl ')).join('');

for (const ruleset of ['parchis', 'dominoes']) {
  test(`the README plays a whole game of ${ruleset}`, () => withServer({}, async (server) => {
    let lines = script.replaceAll('localhost:8080', `127.0.0.1:${server.port}`);
    // One round will do.
    if (ruleset === 'dominoes') {
      lines = lines.replace('"parchis"', '"dominoes","options":{"rounds":1}');
    }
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

test('the page on players does what it says', () => withServer({}, async (server) => {
  const page = readFileSync(new URL('../../docs/players.md', import.meta.url), 'utf8');
  const lines = codeBlocks(page, 'sh')
    .join('')
    .replace('localhost:8080', `127.0.0.1:${server.port}`);
  const { stdout } = await promisify(execFile)('sh', ['-ec', lines]);
  const [me, ...rest] = stdout.trim().split('\n').map((line) => JSON.parse(line));
  assert.deepEqual(
    [me.name, ...rest],
    ['North', 1, 'waiting', 'playing', [0], 'waiting', 'playing', 2],
  );
}));
