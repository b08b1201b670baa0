// The types that openapi-typescript makes of openapi.yaml, and the client of docs/typescript.md.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { description } from '../support/contract.js';
import { codeBlocks, examples } from '../support/examples.js';
import { suiteServer } from '../support/server.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const page = read('docs/typescript.md');
const [, download, generate, compile, run] = codeBlocks(page, 'sh')[0].split('\n');

// Each example of openapi.yaml and each new game in the manual, as a value of its type.
function typedExamples() {
  const manual = [read('README.md'), read('docs/api.md'), description.info.description].join('');
  const newGames = [...manual.matchAll(/\/games\b[^/']*-d '({.*?})'/gs)].map(([, body]) =>
    ({ keys: ['components', 'schemas', 'NewGame'], value: JSON.parse(body) }));
  assert.ok(newGames.length >= 3);
  const bodies = examples.filter(({ keys }) => !keys.includes('parameters'));
  const lines = [...newGames, ...bodies].map(({ keys: [top, ...keys], value }) => {
    const type = keys.reduce((parent, key) => `NonNullable<${parent}>['${key}']`, top);
    return `(${JSON.stringify(value)}) satisfies ${type};`;
  });
  return ["import type { components, paths } from './tapete.js';", ...lines].join('\n');
}

describe('types generated from openapi.yaml', () => {
  const server = suiteServer();
  let folder;
  const here = (text) => text.replaceAll('localhost:8080', `127.0.0.1:${server.port}`);
  const write = (name, text) => writeFileSync(join(folder, name), text);

  async function shell(line) {
    const env = { ...process.env, no_proxy: '127.0.0.1', npm_config_offline: 'true' };
    const { stdout } = await promisify(execFile)('sh', ['-ec', here(line)], { cwd: folder, env })
      .catch((error) => assert.fail(`${error.message}${error.stdout}`));
    return stdout;
  }

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'tapete-typed-'));
    // In place of the page's `npm install`.
    symlinkSync(new URL('../node_modules', import.meta.url), join(folder, 'node_modules'));
    await shell(`${download}\n${generate}`);
  });
  after(() => rmSync(folder, { recursive: true }));

  it('take every example, narrow, and refuse what is of another ruleset', async () => {
    write('examples.mts', typedExamples());
    write('assertions.mts', read('tests/types/assertions.mts'));
    const files = '--noEmit --skipDefaultLibCheck examples.mts assertions.mts';
    assert.equal(await shell(compile.replace('client.mts', files)), '');
  });

  it('make a client that plays both games to the end', async () => {
    const [client] = codeBlocks(page, 'ts');
    write('client.mts', here(client).replaceAll('play({', "play({ seed: 'typed',"));
    const lines = (await shell(`${compile}\n${run}`)).trim().split('\n');
    const [parchis, dominoes] = await Promise.all(
      lines.map((line) => server.read(`/games/${line.split(':')[0]}/state`)),
    );
    assert.deepEqual([parchis.status, dominoes.status], ['finished', 'finished']);
    assert.match(lines[0], new RegExp(`won by ${parchis.winners}, pieces in (4,\\d|\\d,4)$`));
    assert.ok(lines[1].endsWith(`won by ${dominoes.winners}, scores ${dominoes.state.scores}`));
  });
});
