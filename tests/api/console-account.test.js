// The console's account: its name, signing in, and being turned away.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { open, transcript, typedAtTerminal, unwrapped } from '../support/console.js';
import { newFolder } from '../support/database.js';
import { cpu, create, HUMAN } from '../support/games.js';
import { bodyOf, suiteServer, withServer } from '../support/server.js';
import { stranger } from '../support/tables.js';

const OPERATOR = { token: 'the-operator-of-this-server-0123456789' };
const FLAGS = { 'operator-token': OPERATOR.token };
const KEY = /^ {2}(\w{4}(?:-\w{4}){6})$/m;

// A console's environment, and the token that it has saved.
function device(more) {
  const env = { XDG_STATE_HOME: newFolder(), ...more };
  const file = join(env.XDG_STATE_HOME, 'tapete/token-127.0.0.1');
  return { env, file, saved: () => ({ token: readFileSync(file, 'utf8').trim() }) };
}

const enrol = async (server, name) =>
  bodyOf(await server.post('/players', { name }, OPERATOR), 201);
const codeFor = async (server, { token }) =>
  bodyOf(await server.post('/me/codes', {}, { token }), 201).code;

describe('the console’s account', () => {
  const server = suiteServer({ flags: FLAGS });
  const run = (one, args, lines = []) => transcript(server.url, args, lines, one.env);
  const fail = async (one, args, lines) => {
    const result = await open(server.url, args, one.env).finish(lines);
    assert.equal(result.code, 1, result.stdout);
    return result;
  };
  const nameOn = async (one) => (await server.read('/me', one.saved())).name;

  it('asks for a name until one will do, and shows a key that signs in', async () => {
    const [first, second] = [device(), device()];
    await enrol(server, 'Taken');
    const told = await run(first, ['name'], ['x', 'tákén', ' Fresh ']);
    assert.match(unwrapped(told), /2 to 24 characters.* is taken\..* You are Fresh\./);
    assert.doesNotMatch(await run(first, ['name'], ['']), KEY);
    const key = KEY.exec(told)[1].toLowerCase().replaceAll('-', ' ');
    assert.match(await run(second, ['sign-in'], [key]), /You are signed in at \S+ as Fresh\./);
    assert.deepEqual([await nameOn(first), await nameOn(second)], ['Fresh', 'Fresh']);
    assert.equal(statSync(second.file).mode & 0o777, 0o600);
  });

  it('renames, until the day’s changes are spent', async () => {
    const one = device({ LANG: 'es' });
    await enrol(server, 'Olivo');
    await run(one, ['name', 'Norte']);
    const told = await run(one, ['name'], ['OIivo', 'Sur']);
    assert.match(told, /^Eres Norte\.[^]*en uso[^]*Eres Sur\.\n$/);
    assert.match((await fail(one, ['name', '0livo'])).stdout, /en uso/);
    for (const name of ['Este', 'Oeste']) await run(one, ['name', name]);
    assert.match((await fail(one, ['name', 'Centro'])).stderr, /Prueba dentro de 14\d\d minutos/);
    assert.equal(await nameOn(one), 'Oeste');
  });

  it('gives a code that works once, typed or as a link to its server', async () => {
    const [first, second, third] = [device(), device(), device()];
    await run(first, ['name', 'Coded']);
    const ask = async () => (await run(first, ['code'])).match(/(?<=^ {2})\S+$/gm);
    const [[code], [, link]] = [await ask(), await ask()];
    await run(second, [], ['sign in', code]);
    const told = await run(third, ['sign-in'], ['nonsense', code]);
    assert.match(unwrapped(told), /nonsense Type a code .* wrong, used or out of date/);
    await withServer({}, (other) => transcript(other.url, ['sign-in', link], [], third.env));
    assert.deepEqual([await nameOn(second), await nameOn(third)], ['Coded', 'Coded']);
  });

  it('takes a link that holds a player’s token, and no other token', async () => {
    const one = device();
    const linkOf = ({ token }) => `${server.url}/#/sign-in/${token}`;
    assert.match((await fail(one, ['sign-in', linkOf(stranger())])).stdout, /no longer works/);
    await run(one, ['sign-in', linkOf(await enrol(server, 'Linked'))]);
    assert.equal(await nameOn(one), 'Linked');
  });

  it('asks before it gives up a name, games or contests', async () => {
    const player = await enrol(server, 'Elsewhere');
    const stakes = [
      ['/players', { name: 'Here' }, /You are Here here/],
      ['/games', { ruleset: 'ludo', seats: [HUMAN, HUMAN] }, /no longer be yours/],
      ['/contests', { ruleset: 'ludo', name: 'Cup' }, /no longer be yours/],
    ];
    for (const [path, body, warning] of stakes) {
      const one = device();
      await run(one, []);
      const old = one.saved();
      bodyOf(await server.post(path, body, old), 201);
      const args = ['sign-in', await codeFor(server, player)];
      assert.match(unwrapped((await fail(one, args, [''])).stdout), warning);
      assert.deepEqual(one.saved(), old);
      await run(one, args, ['yes']);
      assert.equal(await nameOn(one), 'Elsewhere');
    }
  });

  it('does not spend a code on a token that it would not keep', async () => {
    const args = ['sign-in', await codeFor(server, await enrol(server, 'Given'))];
    assert.equal((await open(server.url, ['--token', stranger().token, ...args]).finish()).code, 2);
    await run(device(), args);
  });

  it('says when it has been signed out, and when its player is banned', async () => {
    const one = device();
    await run(one, ['name', 'Revoked']);
    const { id } = await server.read('/me', one.saved());
    const rescue = await server.post(`/players/${id}/tokens`, { revoke_others: true }, OPERATOR);
    assert.match((await fail(one, ['resume'])).stderr, /signed out\. Sign in with `.* sign-in`/);
    await run(one, ['sign-in', await codeFor(server, bodyOf(rescue, 201))]);
    const ban = { body: { banned: true }, ...OPERATOR };
    bodyOf(await server.request('PATCH', `/players/${id}`, ban), 200);
    assert.match((await fail(one, ['resume'])).stderr, /This account is banned\.\n$/);
  });

  it('marks players and CPUs in its list of games', async () => {
    const [mine, one] = [await enrol(server, 'Marked'), device()];
    const seats = [HUMAN, { ...HUMAN, name: '@Marked' }, { ...cpu(), name: 'East' }, cpu()];
    await create(server, { ruleset: 'dominoes', options: { variant: 'block' }, seats }, mine);
    const told = await run(one, ['--token', mine.token, 'resume']);
    assert.match(unwrapped(told), /@Marked 0, "@Marked" 0, East \(CPU\) 0, \(CPU\) 0\./);
  });

  it('asks for a code at a closed server, and carries on', () =>
    withServer({ flags: { ...FLAGS, access: 'closed' } }, async (closed) => {
      const { code, stderr } = await open(closed.url, [], { LANG: 'es' }).finish();
      assert.equal(code, 1);
      assert.match(stderr, /es para miembros.*sign-in`/);
      const typed = `${await codeFor(closed, await enrol(closed, 'Member'))}\nquit`;
      const told = await typedAtTerminal(closed.url, [], typed);
      assert.match(unwrapped(told), /for its members.* as Member\..*What shall we play/);
    }));
});
