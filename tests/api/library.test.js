// The library as it is installed, and the programs of its page.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { newFolder } from '../support/database.js';
import { codeBlocks } from '../support/examples.js';
import { BINARY } from '../support/program.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const page = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
const WINS = /^Seat [01] wins\.\n$/;

describe('the installed library', () => {
  const prefix = newFolder();
  const env = {
    ...process.env,
    MAKEFLAGS: '',
    PKG_CONFIG_PATH: join(prefix, 'lib/pkgconfig'),
    LD_LIBRARY_PATH: join(prefix, 'lib'),
  };
  const shell = async (line, cwd = prefix) =>
    (await promisify(execFile)('sh', ['-ec', line], { cwd, env })).stdout;

  before(async () => {
    const build = relative(ROOT, dirname(BINARY));
    await shell(`make install BUILD='${build}' PREFIX='${prefix}' LDCONFIG=true`, ROOT);
    writeFileSync(join(prefix, 'game.c'), codeBlocks(page, 'c')[0]);
    writeFileSync(join(prefix, 'game.py'), codeBlocks(page, 'python')[0]);
  });

  it('plays the same game from C, from C++ and linked statically', async () => {
    const result = await shell(codeBlocks(page, 'sh')[0]);
    assert.match(result, WINS);
    const strict = '-Wall -Wextra -pedantic -Werror -o other';
    const libs = (flag) => `$(pkg-config ${flag} --cflags --libs tapete)`;
    assert.equal(await shell(`c++ ${strict} -x c++ game.c ${libs('')}; ./other`), result);
    assert.equal(
      await shell(`cc ${strict} -std=c99 -static game.c ${libs('--static')}; ./other`),
      result,
    );
  });

  it('plays from Python', async () => {
    assert.match(await shell('python3 game.py'), WINS);
  });

  it('exports just what its header declares', async () => {
    const header = readFileSync(join(prefix, 'include/tapete.h'), 'utf8');
    const declared = header.match(/\btapete_\w+(?=\()/g).sort();
    for (const file of ['-D lib/libtapete.so', '-g lib/libtapete.a']) {
      const listed = await shell(`nm --defined-only ${file}`);
      assert.deepEqual(listed.match(/(?<= [A-Za-z] )\S+$/gm).sort(), declared);
    }
  });

  it('needs no database and no HTTP', async () => {
    const needed = (await shell('readelf -d lib/libtapete.so')).match(/(?<=library: \[)lib\w+/g);
    const allowed = ['libjansson', 'libsodium', 'libm', 'libc', 'libpthread'];
    assert.deepEqual(needed.filter((name) => !allowed.includes(name)), []);
  });
});
