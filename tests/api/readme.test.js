// The README's curl lines, run as they are written.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { withServer } from '../support/server.js';

const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
const script = [...readme.matchAll(/```sh\n(.*?)```/gs)]
  .map(([, block]) => block)
  .filter((block) => block.includes('curl '))
  .join('');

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
