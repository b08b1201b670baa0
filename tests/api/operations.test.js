// What docs/operations.md says of the binary.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { before, describe, it } from 'node:test';
import { newDatabase } from '../support/database.js';
import { newMachine } from '../support/faults.js';
import { launch, run } from '../support/program.js';

const page = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');

describe('the binary', () => {
  let help, elf;

  before(async () => {
    const { child, ended } = launch(['serve', '--help']);
    help = (await ended).stdout;
    const args = ['--wide', '--file-header', '--segments', '--dynamic', '--dyn-syms'];
    elf = String(execFileSync('readelf', [...args, child.spawnfile], {
      env: { ...process.env, LC_ALL: 'C' },
    }));
  });

  it('has the flags and defaults that the page lists, and no other', () => {
    const flags = [...help.matchAll(/^ {2}(--\S+).*?(?:\(default (.*)\))?$/gm)];
    const rows = [...page.matchAll(/^\| `(--\S+)` \| `?(.*?)`? \|/gm)];
    assert.ok(flags.length > 0, help);
    assert.deepEqual(
      rows.map(([, name, value]) => [name, ['none', 'off'].includes(value) ? undefined : value]),
      flags.map(([, name, value]) => [name, value]),
    );
  });

  it('is position-independent, with read-only relocations and a guarded stack', () => {
    for (const sign of [/Type: +DYN/, /GNU_RELRO/, /BIND_NOW/, /GNU_STACK.* RW /, /stack_chk/]) {
      assert.match(elf, sign);
    }
  });

  it('has fortified string functions', (t) => {
    if (/__[at]san_init/.test(elf)) return t.skip('a sanitizer takes their place');
    assert.match(elf, /__v?snprintf_chk/);
  });
});

describe('a machine with too few threads', () => {
  const runWith = (spared, args) =>
    run(args, { env: newMachine({ spared, threadErrno: constants.errno.EAGAIN }).env });

  it('stops the server before it says that it listens, whichever one it lacks', async () => {
    const args = ['serve', '--listen', '127.0.0.1:0', '--threads=1', '--db', newDatabase().address];
    for (let spared = 0; ; spared++) {
      const { code, stdout, stderr } = await runWith(spared, args);
      if (stdout) return assert.ok(spared >= 12, `it listened with ${spared} threads`);
      assert.deepEqual([code, /Cannot start a thread.*--threads/.test(stderr)], [1, true], stderr);
    }
  });

  it('stops the arena before it reports', async () => {
    const args = ['arena', 'parchis', 'random', 'random', '--threads=2'];
    const { code, stdout } = await runWith(1, args);
    assert.deepEqual([code, stdout], [1, '']);
  });
});
