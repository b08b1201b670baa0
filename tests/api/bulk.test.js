// Many records at once: GET /records, `tapete export`, and `tapete verify` on what they write.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join as pathOf } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { before, describe, it } from 'node:test';
import { ONE_ROUND, playedByCpus } from '../support/contests.js';
import { SQLITE_ONLY, newFolder, unguardedCopy } from '../support/database.js';
import { metric } from '../support/faults.js';
import { HUMAN, cpu, create, idsOf, playOn, range } from '../support/games.js';
import { launch, run } from '../support/program.js';
import {
  assertRefused,
  bodyOf,
  linesOf,
  suiteServer,
  unlessCut,
  until,
  withServer,
} from '../support/server.js';
import { connectMany, hangUp, rawGet } from '../support/sockets.js';
import { finished, listed, register, stranger } from '../support/tables.js';

const flags = { 'create-rate': 0 };
const NOBODY = 'n'.repeat(22);
const gamesIn = (records) => records.map(({ about }) => about.game);
const exportOf = ({ address }, ...args) => run(['export', '--db', address, ...args]);

function verifyText(content) {
  const path = pathOf(newFolder(), 'games.ndjson');
  writeFileSync(path, content);
  return run(['verify', path]);
}

describe('games in bulk', () => {
  const server = suiteServer({ flags });
  const exported = async (query, who) => gamesIn(await server.read(`/records?${query}`, who));
  const other = stranger();
  let player, open, hidden, others, long, contest, cup;

  before(async () => {
    player = await register(server, 'Ñ "quoted"');
    open = await create(server, { ...ONE_ROUND, seats: [HUMAN, cpu()] }, player);
    [hidden] = await finished(server, { private: true }, player);
    [others] = await finished(server, { private: true }, other);
    await create(server, ONE_ROUND, player);
    long = await create(server, { ruleset: 'parchis', seats: [cpu(), cpu()] });
    contest = await playedByCpus(server, { games: 60, at_once: 8 });
    cup = idsOf(await listed(server, `contest=${contest.id}&limit=100`)).reverse();
    await playOn(server, open);
  });

  it('a record tells of its game, and an import takes no notice', async () => {
    const { about, ...rest } = await server.read(`/games/${open.id}/record`);
    const { at, winners, state } = await server.read(`/games/${open.id}/state`);
    assert.deepEqual(about, {
      game: open.id,
      created_at: open.created_at,
      finished_at: at,
      winners,
      players: [player.id, null],
      contest: null,
      scores: state.scores,
    });
    await withServer({}, async (elsewhere) => {
      for (const claim of [{ ...about, winners: [3], contest: contest.id }, 'anything']) {
        const copy = bodyOf(await elsewhere.post('/records', { ...rest, about: claim }), 201);
        assert.deepEqual([copy.snapshot.winners, copy.contest], [winners, null]);
      }
    });
  });

  it('come oldest first, each as its own route gives it', async () => {
    const records = await server.read('/records', player);
    assert.deepEqual(gamesIn(records), [open.id, hidden.id, long.id, ...cup]);
    for (const record of records.slice(0, 5)) {
      assert.deepEqual(record, await server.read(`/games/${record.about.game}/record`, player));
    }
    assert.deepEqual(
      [records.at(-1).about.contest, records[2].about.scores],
      [contest.id, undefined],
    );
  });

  it('are those that the token may read, and that the filters leave', async () => {
    for (const [query, who, ids] of [
      ['', {}, [open.id, long.id, ...cup]],
      ['ruleset=parchis', other, [others.id, long.id]],
      ['mine=true', player, [open.id, hidden.id]],
      ['mine=true&ruleset=dominoes', player, [open.id]],
      [`player=${player.id}`, {}, [open.id]],
      [`player=${player.id}`, player, [open.id, hidden.id]],
      [`player=${player.id}&mine=true`, other, []],
      [`player=${NOBODY}`, {}, []],
      [`contest=${contest.id}`, {}, cup],
      [`contest=${contest.id}&mine=true`, player, []],
      [`contest=${contest.id}&after=${cup[9]}`, {}, cup.slice(10)],
      [`after=${hidden.id}`, player, [long.id, ...cup]],
      [`after=${cup.at(-1)}`, {}, []],
    ]) assert.deepEqual(await exported(query, who), ids, query);
  });

  it('are refused before the first line if the request is wrong', async () => {
    for (const [query, code] of [
      ['ruleset=chess', 'invalid-request'],
      ['player=North', 'invalid-request'],
      ['contest=Cup', 'invalid-request'],
      ['mine=true', 'token-required'],
      [`after=${NOBODY}`, 'not-found'],
      [`after=${hidden.id}`, 'not-found'],
    ]) assertRefused(await server.get(`/records?${query}`), code);
  });

  it('are the same from the command, with private games too', async () => {
    const { code, stdout, stderr } = await exportOf(server.database);
    assert.deepEqual([code, stderr], [0, '']);
    const lines = stdout.split(/(?<=\n)/).filter((line) => !line.includes(others.id));
    assert.deepEqual(
      [lines.length, lines.join('')],
      [63, (await server.get('/records', player)).text],
    );
    for (const [args, ids] of [
      [['--ruleset', 'parchis'], [hidden.id, others.id, long.id]],
      [['--player', player.id], [open.id, hidden.id]],
      [['--contest', contest.id, '--after', cup[57]], cup.slice(58)],
    ]) assert.deepEqual(gamesIn(linesOf((await exportOf(server.database, ...args)).stdout)), ids);
    for (const flag of ['--ruleset', '--player', '--contest', '--after']) {
      const refused = await exportOf(server.database, flag, NOBODY);
      assert.deepEqual([refused.code > 0, refused.stdout], [true, '']);
      assert.ok(refused.stderr.includes(NOBODY), refused.stderr);
    }
  });

  it('are verified from a file, however it was saved', async () => {
    const { text, body } = await server.get('/records');
    const states = body.reduce((sum, { steps }) => sum + steps.length + 1, 0);
    const piped = launch(['verify', '-']);
    piped.child.stdin.end(text);
    for (const { stdout, stderr } of await Promise.all([
      piped.ended,
      verifyText(`\uFEFF${text.replaceAll('\n', '\r\n\r\n').trimEnd()}`),
      verifyText(body.map((record) => JSON.stringify(record, null, 8)).join('\n\uFEFF')),
    ])) assert.equal(stdout, `ok: 62 records, ${states} states\n`, stderr);
    assert.match((await verifyText(text.repeat(30))).stdout, /^ok: 1860 records/);
    for (const [content, words] of [
      [text.slice(0, -30), /record 62 of .*games.ndjson: This is not UTF-8 JSON/],
      [text.replace('"action":"roll"', '"action":"fly"'), /record 2 of .* at \/steps\/0\/action/],
      [text.replace('"version":1', '"version":2'), /record 1 of .* at \/version/],
      ['\n', /holds no record/],
    ]) {
      const { code, stderr } = await verifyText(content);
      assert.deepEqual([code, words.test(stderr)], [1, true], stderr);
    }
  });

  it('leave a damaged game out, and say so', async () => {
    const database = unguardedCopy(server.database);
    const row = (id) => `WHERE seq = 3 AND game = (SELECT number FROM games WHERE id = '${id}')`;
    database.query(`DELETE FROM states ${row(open.id)};
      UPDATE states SET snapshot = substr(snapshot, 1, 120) ${row(long.id)}`);
    const { code, stdout, stderr } = await exportOf(database);
    assert.deepEqual([code, gamesIn(linesOf(stdout))], [1, [hidden.id, others.id, ...cup]]);
    assert.match(stderr, new RegExp(`${open.id} is left out: State 3.*\n.*${long.id}`));
    await withServer({ database }, async (own) => {
      assert.deepEqual(gamesIn(await own.read('/records')), cup);
      assertRefused(await own.get(`/games/${long.id}/record`), 'unavailable');
    });
  });
});

describe('an export of more than the sockets hold', () => {
  const server = suiteServer({ flags });
  const GAMES = 48;
  const begin = async () => (await once(server.open('GET', '/records').end(), 'response'))[0];

  // Playing so much would take long. A record repeats its game's first state, so that is padded.
  before(async () => {
    await Promise.all(range(GAMES).map(() => finished(server)));
    await server.stop();
    server.database.query(`${SQLITE_ONLY.skip
      ? 'ALTER TABLE states DISABLE TRIGGER USER'
      : 'DROP TRIGGER states_refuse_update'};
      UPDATE states SET snapshot = replace(snapshot, '"sixes":',
        replace('${'x'.repeat(600)}', 'x', '${' '.repeat(600)}') || '"sixes":') WHERE seq = 0`);
    await server.start();
  });

  it('waits for a reader that stalls, and lets go of those that hang up', async () => {
    const connections = () => metric(server, 'connections');
    const usual = await connections();
    const slow = await begin();
    const leavers = await connectMany(server, 8, rawGet('/records'));
    await until('they are all there', async () => await connections() >= usual + 9);
    assert.equal((await playOn(server, await create(server, ONE_ROUND), 3)).seq, 3);
    assert.equal((await server.read('/records')).length, GAMES);
    hangUp(leavers);
    await until('they have gone', async () => await connections() <= usual + 1);
    assert.equal(linesOf(await textOf(slow)).length, GAMES);
  });

  it('breaks off when the server stops, and is resumed', async () => {
    const response = await begin();
    const parts = response.setEncoding('utf8')[Symbol.asyncIterator]();
    let text = '';
    while (!text.includes('\n')) text += (await parts.next()).value;
    const stopping = server.stop();
    await until('it is stopping', async () => !await unlessCut(server.get('/rulesets')));
    await assert.rejects(async () => {
      for await (const part of parts) text += part;
    }, { code: 'ECONNRESET' });
    await stopping;
    await server.start();
    const first = gamesIn(linesOf(text.slice(0, text.lastIndexOf('\n') + 1)));
    const rest = gamesIn(await server.read(`/records?after=${first.at(-1)}`));
    assert.ok(rest.length > 0);
    assert.deepEqual([...first, ...rest], gamesIn(await server.read('/records')));
  });
});
