// Programs in the arena, its records, and its duplicates.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { assertFits } from '../support/contract.js';
import { newFolder } from '../support/database.js';
import { HUMAN, cpu } from '../support/games.js';
import { launch, run, succeed } from '../support/program.js';
import { assertRefused, bodyOf, until, withServer } from '../support/server.js';

const FIRST = 'jq -r --unbuffered .actions[0].id';

const linesOf = (cwd, name) =>
  readFileSync(join(cwd, name), 'utf8').trim().split('\n').map((line) => JSON.parse(line));

// Gives its folder, its report and its records.
async function arena(ruleset, levels, flags) {
  const cwd = newFolder();
  const args = ['arena', ruleset, ...levels, ...flags.split(' '), '--json', '--records', 'games'];
  return { cwd, report: JSON.parse(await succeed(args, cwd)), records: linesOf(cwd, 'games') };
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe('a program in the arena', () => {
  it('is sent each of its choices, as a snapshot that shows only its own hand', async () => {
    const flags = '--games 4 --threads 1 --options {"variant":"draw","rounds":2}';
    const { cwd, report } = await arena('dominoes', [`exec:tee seen | ${FIRST}`, 'doubles'], flags);
    const seen = linesOf(cwd, 'seen');
    assert.equal(seen.length, report.levels[0].decisions);
    assert.deepEqual(new Set(seen.map(({ turn }) => turn)), new Set([0, 1]));
    for (const snapshot of seen) {
      const { turn, state: { hands, stock }, actions } = snapshot;
      assertFits({ $ref: '#/components/schemas/Snapshot' }, snapshot, 'a question');
      assert.ok(hands[turn].length && actions.length > 1);
      assert.deepEqual([hands[1 - turn], stock], [null, null]);
    }
  });

  it('may answer with blanks and a carriage return', async () => {
    const padded = 'exec:jq -r --unbuffered \'" " + .actions[0].id + " \\r"\'';
    const [one, other] = await Promise.all([padded, `exec:${FIRST}`].map((level) =>
      arena('ludo', [level, 'greedy'], '--games 1')));
    assert.deepEqual(one.records[0].steps, other.records[0].steps);
  });

  for (const [command, cause, flags = []] of [
    ['read -r line; echo move-9; cat', /answered "move-9"\. Answer with an action's id alone/],
    ['read -r line; echo roll; cat', /answered "roll"\. .*move/],
    ['read -r line; printf \'\\033[2J\\n\'; cat', /answered "[^\p{Cc}]*\[2J"/u],
    ['read -r line; exit 3', /ended with status 3 without answering/],
    ['no-such-program', /ended with status 127/],
    ['read -r line; kill -9 $$', /was killed/],
    ['read -r line; printf \'well\\nmove-0\\n\'; cat', /more than one line, starting "well"/],
    ['cat', /too long/],
    ['cat > /dev/null; true', /did not answer within 1 s/, ['--turn-seconds', '1']],
  ]) {
    it(`stops the run, with the cause and the game, if it does: ${command}`, async () => {
      const args = ['arena', 'parchis', 'greedy', `exec:${command}`, '--threads', '1', ...flags];
      const { code, stdout, stderr } = await run(args);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(stderr, cause);
      assert.match(stderr, /Game 0, state \d+: exec:.*, in seat 1, /);
      assert.equal(JSON.parse(stderr.split('The snapshot was:\n')[1]).turn, 1);
    });
  }

  it('may finish its work when its input ends, and is killed if it never does', async () => {
    const saving = `exec:${FIRST}; seq 99999; touch saved`;
    const { cwd } = await arena('ludo', [saving, 'random'], '--games 1');
    assert.ok(existsSync(join(cwd, 'saved')));
    const args = 'arena ludo random --games 1 --turn-seconds 3'.split(' ');
    const { code, stderr } = await run([...args, `exec:${FIRST}; sleep 100`]);
    assert.equal(code, 0);
    assert.match(stderr, /A program was killed/);
  });

  it('is ended with all that it started when the arena is', async () => {
    const cwd = newFolder();
    const level = 'exec:sleep 100 & echo $! > draft; mv draft pid; wait';
    const { child, ended } = launch(['arena', 'ludo', level, 'random', '--threads', '1'], { cwd });
    await until('it has started', () => existsSync(join(cwd, 'pid')));
    const [pid] = linesOf(cwd, 'pid');
    assert.ok(isRunning(pid));
    child.kill('SIGINT');
    assert.equal((await ended).signal, 'SIGINT');
    await until('it has ended', () => !isRunning(pid));
  });

  it('cannot be named over HTTP', () => withServer({}, async (server) => {
    const mark = join(newFolder(), 'mark');
    const seats = [HUMAN, cpu(`exec:touch ${mark}`)];
    const reply = await server.post('/games', { ruleset: 'ludo', seats });
    assert.equal(assertRefused(reply, 'invalid-request').pointer, '/seats/1/level');
    assert.ok(!existsSync(mark));
  }));
});

describe('the arena’s records', () => {
  it('are in order, verify, and end on a server as they did there', () =>
    withServer({}, async (server) => {
      for (const [ruleset, options] of [
        ['parchis', '{"dice_count":2}'],
        ['ludo', '{"dice":"manual"}'],
        ['dominoes', '{"variant":"draw","rounds":2}'],
      ]) {
        const flags = `--games 3 --threads 2 --options ${options}`;
        const { cwd, records } = await arena(ruleset, [`exec:${FIRST}`, 'random'], flags);
        assert.deepEqual(records.map(({ about }) => Number(about.game.slice(-3))), [0, 1, 2]);
        assert.match(await succeed(['verify', 'games'], cwd), /ok: 3 records/);
        assertFits({ $ref: '#/components/schemas/Record' }, records[1], 'a record');
        const { snapshot, seats } = bodyOf(await server.post('/records', records[1]), 201);
        assert.deepEqual([snapshot.turn, snapshot.winners], [null, records[1].about.winners]);
        assert.deepEqual([seats[0].level, seats[1].name], ['random', 'Program 1']);
      }
    }));

  it('leave no empty file behind a run that fails', async () => {
    const cwd = newFolder();
    const args = ['arena', 'ludo', 'exec:false', 'random', '--records', 'games'];
    assert.equal((await run(args, { cwd })).code, 1);
    assert.deepEqual(readdirSync(cwd), []);
  });

  it('never replace a file', async () => {
    const cwd = newFolder();
    writeFileSync(join(cwd, 'games'), 'kept');
    const args = ['arena', 'ludo', 'random', 'random', '--records', 'games'];
    const { code, stderr } = await run(args, { cwd });
    assert.deepEqual([code, readFileSync(join(cwd, 'games'), 'utf8')], [1, 'kept']);
    assert.match(stderr, /games.*exists/);
  });
});

describe('a duplicate', () => {
  const levelsOf = ({ seats }) => seats.map(({ level }) => level).join(' ');

  function assertStartAlike(lists, least) {
    const length = Math.min(...lists.map((list) => list.length));
    assert.ok(length >= least);
    for (const list of lists) assert.deepEqual(list.slice(0, length), lists[0].slice(0, length));
  }

  it('gives each seat the same dice in every rotation, in whole sets', async () => {
    const levels = ['greedy', 'random', 'random'];
    const { report, records } = await arena('parchis', levels, '--games 4 --duplicate');
    assert.deepEqual([report.games, report.sets], [6, 2]);
    const set = records.slice(0, 3);
    assert.equal(new Set(set.map(levelsOf)).size, 3);
    assert.notDeepEqual(set[0].steps, set[1].steps);
    const diceOf = ({ steps }, seat) =>
      steps.flatMap((step) => (step.seat === seat && step.die) || []);
    for (const seat of [0, 1, 2]) assertStartAlike(set.map((game) => diceOf(game, seat)), 30);
    assert.notDeepEqual(diceOf(records[3], 0).slice(0, 30), diceOf(set[0], 0).slice(0, 30));
  });

  it('gives the same deals, and two pairs only two rotations', async () => {
    const levels = ['heaviest', 'random', 'heaviest', 'random'];
    const flags = '--games 2 --duplicate --options {"variant":"partners","rounds":4}';
    const { records } = await arena('dominoes', levels, flags);
    assert.equal(records.length, 2);
    const dealsOf = ({ start, steps }) => [start, ...steps].filter(({ hands }) => hands);
    assertStartAlike(records.map((game) => dealsOf(game).map(({ hands }) => hands)), 4);
  });

  it('shows no copy of a program one deal twice', async () => {
    const flags = '--games 6 --duplicate --threads 1 --options {"rounds":1}';
    const { cwd } = await arena('dominoes', [`exec:tee seen-$$ | ${FIRST}`, 'random'], flags);
    const gamesOf = (file) =>
      [...new Set(linesOf(cwd, file).map(({ game }) => Number(game.slice(-3))))];
    const copies = readdirSync(cwd).filter((name) => name.startsWith('seen'));
    assert.deepEqual(copies.map(gamesOf).sort(), [[0, 2, 4], [1, 3, 5]]);
  });

  it('works out its interval over the sets', async () => {
    const twins = [`exec:${FIRST}`, `exec: ${FIRST}`];
    const flags = '--games 200 --options {"rounds":1,"variant":"block"}';
    const [{ report: plain }, { report: { levels: [one, other] } }] = await Promise.all(
      [flags, `${flags} --duplicate`].map((line) => arena('dominoes', twins, line)),
    );
    assert.equal(one.wins, other.wins);
    assert.ok(one.low < one.rate && one.rate < one.high);
    assert.ok(one.high - one.low < (plain.levels[0].high - plain.levels[0].low) / 2);
  });
});
