// The Debian package, unpacked outside the checkout, and the page on running a server from it.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { FIRST_CHOICES } from '../support/console.js';
import { newFolder } from '../support/database.js';
import { codeBlocks } from '../support/examples.js';
import { freePort } from '../support/port.js';
import { BINARY } from '../support/program.js';
import { until } from '../support/server.js';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const BUILD = dirname(BINARY);
const blocksOf = (page, language) =>
  codeBlocks(readFileSync(join(CHECKOUT, 'docs', page), 'utf8'), language);

const root = newFolder(); // stands for /
const env = { PATH: `${root}/usr/bin:${process.env.PATH}`, HOME: root };
const shell = async (lines, options) =>
  (await promisify(execFile)('sh', ['-ec', lines], { cwd: root, env, ...options })).stdout;
const rooted = (text) => text.replace(/(?<=[ =-])\/(?=etc\/|usr\/|var\/)/g, `${root}/`);

// What would change the machine. The server is started as its unit says, and ends with the shell.
function standIns(port) {
  const unit = readFileSync(join(root, 'usr/lib/systemd/system/tapete.service'), 'utf8');
  const setting = (name) => new RegExp(`^${name}=-?(.*)`, 'm').exec(rooted(unit))[1];
  return `sudo() { "$@"; }
    apt() { [ "$1" = install ]; dpkg-deb -x "$2" .; }
    systemctl() {
      [ "$*" = 'enable --now tapete' ]
      env TAPETE_LISTEN=127.0.0.1:${port} ${setting('Environment')} \\
        $(cat ${setting('EnvironmentFile')}) ${setting('ExecStart')} > log 2>&1 &
      trap "kill $!; wait" EXIT
    }`;
}

// One shell for a whole page. `run` gives what some lines print.
function openShell() {
  const child = spawn('sh', ['-e'], { cwd: root, env });
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    async run(lines) {
      output = '';
      child.stdin.write(`{ ${lines}\n} < /dev/null; echo THE-END\n`);
      await until('the lines end', () => output.endsWith('THE-END\n') || child.exitCode !== null);
      assert.equal(child.exitCode, null, output);
      return output.replace('THE-END\n', '').trim();
    },
    close() {
      child.stdin.end();
      return ended;
    },
  };
}

before(async () => {
  const options = { cwd: CHECKOUT, env: { ...process.env, MAKEFLAGS: '' } };
  await shell(`make deb BUILD='${relative(CHECKOUT, BUILD)}'`, options);
  await shell(`mkdir -p build etc var/backups var/lib/tapete
    cp '${BUILD}'/tapete_$('${BINARY}' --version | cut -d ' ' -f 2)_*.deb build
    dpkg-deb -x build/*.deb .`);
});

describe('the Debian package', () => {
  it('belongs to root, and depends on the libraries that it links', async () => {
    assert.doesNotMatch(await shell('dpkg-deb -c build/*.deb'), /^\S+ (?!root\/root)/m);
    const depends = await shell('dpkg-deb -f build/*.deb Depends');
    assert.match(depends, /\bzlib/);
    for (const name of ['curl', 'icu', 'jansson', 'microhttpd', 'sodium', 'sqlite3'])
      assert.match(depends, new RegExp(`\\blib${name}`));
  });

  it('has a manual page with every command and flag', async () => {
    const page = await shell(`zcat usr/share/man/man1/tapete-play.1.gz |
      groff -k -man -ww -Tutf8 -P-cbou -rLL=500n 2>&1`);
    assert.doesNotMatch(page, /warning/);
    const commands = (await shell('tapete --help')).match(/(?<=^ {2})\w+/gm);
    for (const command of [...commands.map((name) => `tapete ${name}`), 'tapete-play']) {
      const section = page.split(/^ {3}(?=\S)/m).find((text) => text.startsWith(`${command}\n`));
      for (const line of (await shell(`${command} --help`)).match(/^ {2}--.*/gm))
        assert.ok(section.replace(/\s+/g, ' ').includes(line.replace(/\s+/g, ' ')), line);
    }
  });

  it('has a library that a program can be built on', async () => {
    writeFileSync(join(root, 'game.c'), blocksOf('library.md', 'c')[0]);
    const told = await shell(`export LD_LIBRARY_PATH=$(echo "$PWD"/usr/lib/*-linux-*)
      export PKG_CONFIG_PATH=$LD_LIBRARY_PATH/pkgconfig PKG_CONFIG_SYSROOT_DIR=$PWD
      ${blocksOf('library.md', 'sh')[0]}`);
    assert.match(told, /^Seat [01] wins/);
  });
});

describe('the page on running a server for others', () => {
  const [install, enrol, backUp, letIn, ban, erase, ...rest] = blocksOf('hosting.md', 'sh');
  let operator, address;
  const follow = (block) => operator.run(rooted(block).replaceAll('localhost:8080', address));
  const holdsName = (folder) => readdirSync(join(root, folder))
    .some((file) => readFileSync(join(root, folder, file)).includes('North'));

  // The console, on one of the member's devices.
  const play = (device, args, answers = []) => shell(`printf '%s\\n' ${answers.join(' ')} |
    XDG_STATE_HOME="$PWD/${device}" tapete-play --server ${address} ${args}`);

  before(async () => {
    const port = await freePort();
    address = `127.0.0.1:${port}`;
    operator = openShell();
    await operator.run(standIns(port));
  });
  after(() => operator.close());

  it('starts a closed server', async () => {
    await follow(install);
    assert.equal(statSync(join(root, 'etc/tapete.env')).mode & 0o777, 0o600);
    await assert.rejects(play('first', ''), /for its members/);
  });

  it('registers a member, who plays a game', async () => {
    const [key, code] = (await follow(enrol)).split('\n');
    assert.match(await play('first', `sign-in ${code}`), /as North/);
    assert.match(await play('second', `sign-in ${key}`), /as North/);
    const answers = ['dominoes', 'block', '2', '"2 rounds"', 'done', 'human', 'cpu', 'random'];
    const told = await play('first', '', [...answers, ...FIRST_CHOICES]);
    assert.match(told, /@North[^]*(wins!|is shared\.)\n$/);
  });

  it('backs it up', async () => {
    assert.match(await follow(backUp), /ok: 1 game/);
  });

  it('lets the member back in, and signs out the lost devices', async () => {
    const key = await follow(letIn);
    assert.match(await play('third', `sign-in ${key}`), /as North/);
    await assert.rejects(play('first', 'name'), /signed out/);
  });

  it('bans the member', async () => {
    assert.equal(await follow(ban), 'true');
    await assert.rejects(play('third', 'name'), /banned/);
  });

  it('erases the member, except from the backup', async () => {
    assert.ok(holdsName('var/lib/tapete'));
    await follow(erase);
    await until('the name has left the files', () => !holdsName('var/lib/tapete'));
    assert.ok(holdsName('var/backups'));
    assert.deepEqual(rest, []);
  });
});
