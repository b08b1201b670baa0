import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { description } from '../support/contract.js';
import { countRows, newDatabase, newFolder } from '../support/database.js';
import { create } from '../support/games.js';
import { run } from '../support/program.js';
import { assertRefused, withServer } from '../support/server.js';

const PARCHIS = { ruleset: 'parchis' };

describe('the command line', () => {
  it('gives the version', async () => {
    const { code, stdout } = await run(['--version']);
    assert.deepEqual([code, stdout], [0, `tapete ${description.info.version}\n`]);
  });

  it('gives help on its commands and their flags', async () => {
    for (const [args, words] of [
      [['--help'], ['serve']],
      [['serve', '--help'], ['--listen', '--db', '--create-rate', '--cors-origin', 'TAPETE_']],
    ]) {
      const { code, stdout, stderr } = await run(args);
      assert.deepEqual([code, stderr], [0, '']);
      for (const word of words) assert.ok(stdout.includes(word), `${word} is not in ${stdout}`);
    }
  });

  for (const [line, mention, env] of [
    ['', /serve/],
    ['play', /play/],
    ['serve --lisen 127.0.0.1:0', /lisen/],
    ['serve --db', /db/],
    ['serve stray', /stray/],
    ['serve --listen 127.0.0.1:65536', /listen/],
    ['serve --listen 127.0.0.1:eighty', /listen/],
    ['serve --create-rate -1', /create-rate/],
    ['serve --create-rate 5x', /create-rate/],
    ['serve', /TAPETE_CREATE_RATE|create-rate/, { TAPETE_CREATE_RATE: 'many' }],
  ]) {
    it(`refuses "tapete ${line}"${env ? ' with a bad variable' : ''}, making no file`, async () => {
      const cwd = newFolder();
      const options = { cwd, env: { TAPETE_LISTEN: '127.0.0.1:0', ...env } };
      const { code, stdout, stderr } = await run(line.split(' ').filter(Boolean), options);
      assert.deepEqual([code, stdout, readdirSync(cwd)], [2, '', []], stderr);
      assert.match(stderr, mention);
    });
  }

  it('keeps its games in tapete.db by default', async () => {
    const cwd = newFolder();
    await withServer({ cwd, flags: { db: null } }, (server) => create(server, PARCHIS));
    assert.ok(existsSync(`${cwd}/tapete.db`));
  });

  it('reads each flag\'s twin from the environment', () => {
    const database = newDatabase();
    const origin = 'https://table.example';
    const env = {
      TAPETE_LISTEN: '127.0.0.1:0',
      TAPETE_DB: database.address,
      TAPETE_CREATE_RATE: '1',
      TAPETE_CORS_ORIGIN: origin,
    };
    const flags = { listen: null, db: null };
    return withServer({ env, flags, cwd: newFolder() }, async (server) => {
      assert.notEqual(server.port, '8080');
      const { headers } = await server.post('/games', PARCHIS, { headers: { origin } });
      assert.equal(headers['access-control-allow-origin'], origin);
      assertRefused(await server.post('/games', PARCHIS), 'too-many-requests');
      assert.equal(countRows(database, 'games'), 1);
    });
  });

  it('prefers a flag to its twin', () => {
    const env = { TAPETE_DB: newDatabase().address, TAPETE_CREATE_RATE: '1' };
    return withServer({ env, flags: { 'create-rate': 2 } }, async (server) => {
      await create(server, PARCHIS);
      await create(server, PARCHIS);
      assert.equal(countRows(server.database, 'games'), 2);
    });
  });

  it('says when its port is taken', () => withServer({}, async ({ port }) => {
    const address = `127.0.0.1:${port}`;
    const { code, stderr } = await run(['serve', '--listen', address], { cwd: newFolder() });
    assert.equal(code, 1);
    assert.ok(stderr.includes(address), stderr);
  }));
});

describe('a database URL in the wrong place', () => {
  const url = 'postgresql://tapete:hunter2@127.0.0.1:1/tapete';
  for (const args of [[url], ['serve', url], ['verify', url], ['serve', `--bd=${url}`]]) {
    it(`is not repeated by ${args.join(' ').replace(url, 'URL')}`, async () => {
      const { code, stdout, stderr } = await run(args, { cwd: newFolder() });
      assert.notEqual(code, 0);
      assert.match(stderr, /a URL|--bd is not a flag/);
      assert.doesNotMatch(stdout + stderr, /hunter2/);
    });
  }
});
