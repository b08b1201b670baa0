import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import { join as joinPath } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import {
  actionsOf,
  CONSOLE,
  FIRST_CHOICES,
  newest,
  open,
  PARTNERS,
  seated,
  TOKEN,
  transcript,
  unwrapped,
} from '../support/console.js';
import { newFolder } from '../support/database.js';
import { codeBlocks } from '../support/examples.js';
import {
  cpu,
  create,
  history,
  HUMAN,
  join,
  LAST_TILE,
  latest,
  manualParchis,
  OPEN,
  play,
  player,
  playOn,
  resign,
} from '../support/games.js';
import { withBackup } from '../support/restore.js';
import { suiteServer, withServer } from '../support/server.js';

const DOMINOES = ['dominoes', 'open', '2 rounds', 'done', 'human', 'cpu', 'heaviest'];

async function assertFails(running, code, pattern) {
  const result = await running.finish();
  assert.match(result.stderr, pattern);
  assert.equal(result.code, code);
}

async function sectionsOf(server, game, seq, query) {
  const path = `/games/${game.id}/states/${seq}?format=text&${query}`;
  return (await server.read(path, { token: game.token })).split('\n\n');
}

// Every step was told once, in order, and the winner last.
async function assertToldAll(server, game, text, lang = 'en') {
  const { seq, status } = await latest(server, game);
  assert.equal(status, 'finished');
  const [, steps, verdict] = await sectionsOf(server, game, seq, `lang=${lang}&steps=1000`);
  const due = steps.split('\n');
  assert.equal(due.length, seq);
  const longestFirst = [...new Set(due)].sort((a, b) => b.length - a.length);
  const anyStep = longestFirst.map((step) => step.replace(/[.+|()[\]]/g, '\\$&')).join('|');
  assert.deepEqual(unwrapped(text).match(new RegExp(anyStep, 'g')), due);
  assert.ok(text.endsWith(`\n${verdict}`), text.slice(-200));
}

async function withMock(handle, use) {
  const mock = http.createServer(handle).listen(0, '127.0.0.1');
  await once(mock, 'listening');
  try {
    return await use(`http://127.0.0.1:${mock.address().port}`);
  } finally {
    mock.closeAllConnections();
    await new Promise((closed) => mock.close(closed));
  }
}

describe('the console, playing', () => {
  const server = suiteServer();
  const start = (lines, env) =>
    transcript(server.url, ['--token', TOKEN, '--seed', 'console', '--name', 'Guest'], lines, env);

  it('plays parchís against the CPU by default, to the end', async () => {
    const text = await start(['', '', '', '', '', '', ...FIRST_CHOICES]);
    const game = await newest(server);
    assert.equal(game.ruleset, 'parchis');
    assert.deepEqual(game.seats.map(({ kind, level }) => level ?? kind), ['human', 'greedy']);
    assert.equal(game.seats[0].name, 'Guest');
    await assertToldAll(server, game, text);
  });

  it('shows the table on each turn and after each round, whoever deals', async () => {
    const seats = ['human', 'cpu', 'random', 'cpu', 'doubles'];
    const text = await start(['dominoes', 'block', '3', '100', 'done', ...seats, ...FIRST_CHOICES]);
    const game = await newest(server);
    assert.deepEqual(game.options, { target: 100, variant: 'block' });
    assert.deepEqual(game.seats.map(({ level }) => level).slice(1), ['random', 'doubles']);
    await assertToldAll(server, game, text);
    const states = await history(server, game);
    assert.ok(states.some(({ state, turn }) => state.phase === 'deal' && turn !== 0));
    // A finished game shows the hands that were hidden, so the rest of the table is compared.
    const belowHands = (table) => table.slice(table.indexOf('\n---'));
    let from = 0;
    for (const { seq } of states.filter(({ state, turn }) => state.phase !== 'play' || !turn)) {
      const [table] = await sectionsOf(server, game, seq, 'steps=0&size=compact');
      from = text.indexOf(belowHands(table), from) + 1;
      assert.ok(from, `state ${seq} was not shown`);
    }
  });

  it('plays the script in its manual to the end', async () => {
    const page = readFileSync(new URL('../../docs/console.md', import.meta.url), 'utf8');
    const script = codeBlocks(page, 'sh')[0].replace('tapete-play', '"$0" --token "$1"');
    const env = { PATH: process.env.PATH, TAPETE_SERVER: server.url };
    await promisify(execFile)('sh', ['-c', script, CONSOLE, TOKEN], { env });
    const { status, options, seats } = await newest(server);
    assert.deepEqual([status, options.rounds, seats[1].level], ['finished', 2, 'expert']);
  });

  it('tells all of a game between CPUs', async () => {
    const text = await start(['parchis', '2', 'done', 'cpu', 'random', 'cpu', 'random']);
    await assertToldAll(server, await newest(server), text);
  });

  it('speaks Spanish, and takes Spanish answers with or without accents', async () => {
    const answers = ['DOMINÓ', 'por parejas', '4 rondas', 'listo', 'humano', '', 'ficha mas alta'];
    const env = { LANG: 'es_ES.UTF-8' };
    const text = await start([...answers, '', '', '', '', ...FIRST_CHOICES], env);
    const game = await newest(server);
    assert.deepEqual(game.options, { ...PARTNERS, rounds: 4 });
    assert.doesNotMatch(text, /\b(Type|quit|player|Which)\b/);
    await assertToldAll(server, game, text, 'es');
  });

  it('follows the first locale variable that is set', async () => {
    for (const [env, question] of [
      [{ LC_ALL: 'C', LC_MESSAGES: 'es_ES', LANG: 'es_ES' }, /What shall/],
      [{ LC_ALL: '', LC_MESSAGES: 'es_MX.UTF-8', LANG: 'en_GB' }, /A qué/],
      [{ LANG: 'es' }, /A qué/],
      [{ LANG: 'esu_US' }, /What shall/],
    ]) assert.match(await start([], env), question);
  });

  it('asks again after a typo, and forgives blanks, CRLF and case', async () => {
    const typos = ['chess', '0', '99', '-1', '1.5', '\u001b[2J', 'x'.repeat(100_000)];
    const text = await start([...typos, ...DOMINOES.map((line) => `\t ${line.toUpperCase()} \r`)]);
    assert.equal(text.match(/^Type a number/gm).length, typos.length);
    assert.ok(!text.includes('\u001b'));
    assert.deepEqual((await newest(server)).options, { rounds: 2, variant: 'open' });
    assert.match(await start(['parchis', '5', 'two']), /(Type a number from 2 to 4[^]*){2}/);
  });

  it('takes a number or an id, and Enter only for the only choice', async () => {
    const game = await create(server, manualParchis());
    const text = await transcript(server.url, seated(game), ['', '7', 'roll', ' Roll 3\r', '2']);
    assert.equal(text.match(/^Type a number from 1 to 6/gm).length, 3);
    assert.deepEqual(await actionsOf(server, game), ['roll-3', 'roll-2']);
    const forced = await create(server, { ruleset: 'parchis' });
    await transcript(server.url, seated(forced), ['']);
    assert.deepEqual(await actionsOf(server, forced), ['roll']);
  });

  it('gives the best action as a hint, and does not take it', async () => {
    const players = [player('yellow', 'track-6', 'track-27'), player('red', 'track-30')];
    const game = await create(server, manualParchis(...players));
    const { seq, actions } = await play(server, game, 'roll-3');
    const analysis = await server.read(`/games/${game.id}/states/${seq}/analysis`);
    const best = actions.findIndex(({ id }) => id === analysis.actions[0].id);
    assert.ok(best > 0);
    const text = await transcript(server.url, seated(game), ['hint']);
    assert.ok(text.includes(`choice: ${best + 1}. ${actions[best].id} `), text);
    assert.equal((await latest(server, game)).seq, seq);
  });

  it('asks again when the server refuses a hint', async () => {
    const game = await create(server, { ...manualParchis(), seats: [HUMAN, OPEN] });
    await join(server, game);
    const text = await transcript(server.url, seated(game), ['hint', 'hint']);
    assert.equal(text.match(/must wait until the game is over/g).length, 2);
  });

  it('resigns only once that is confirmed', async () => {
    const game = await create(server, manualParchis());
    await transcript(server.url, seated(game), ['resign', '', 'resign', 'no', 'quit', '1']);
    assert.deepEqual(await actionsOf(server, game), []);
    const text = await transcript(server.url, seated(game), ['resign', 'maybe', 'Y']);
    assert.deepEqual((await latest(server, game)).resigned, [0]);
    await assertToldAll(server, game, text);
  });

  it('does not apply an answer to a state that the person has not seen', async () => {
    const game = await create(server, manualParchis());
    const running = open(server.url, seated(game));
    await running.hear(/quit > /);
    await play(server, game, 'roll-1');
    assert.match((await running.finish(['roll-2'])).stdout, /The game has moved on/);
    assert.deepEqual(await actionsOf(server, game), ['roll-1']);
  });
});

describe('the console, coming and going', () => {
  const server = suiteServer();

  it('keeps a private token, says how to resume, and lists its own games', async () => {
    const env = { XDG_STATE_HOME: joinPath(newFolder(), 'not', 'there') };
    const text = await transcript(server.url, [], [...DOMINOES, '1'], env);
    const folder = joinPath(env.XDG_STATE_HOME, 'tapete');
    assert.deepEqual(readdirSync(folder), ['token-127.0.0.1']);
    const file = joinPath(folder, 'token-127.0.0.1');
    assert.equal(statSync(file).mode & 0o777, 0o600);
    const game = await newest(server, readFileSync(file, 'utf8').trim());
    assert.ok(text.endsWith(`-play --server ${server.url} resume ${game.id}\n`), text);
    assert.ok(!text.includes(game.token));

    writeFileSync(file, `\uFEFF${game.token}\r\n`);
    const resumed = await transcript(server.url, ['resume'], ['', ...FIRST_CHOICES], env);
    await assertToldAll(server, game, resumed);
    await assertFails(open(server.url, ['resume'], env), 1, /no games/);
    assert.match(await transcript(server.url, ['replay'], ['', ''], env), /Finished[^]*Move 0 of/);
    writeFileSync(file, 'short');
    await assertFails(open(server.url, [], env), 2, /token-127.0.0.1 must hold a token/);
  });

  it('does not send the token of one host to another', async () => {
    const env = { XDG_STATE_HOME: newFolder() };
    const sent = [];
    const handle = ({ headers }, response) => {
      sent.push(headers.authorization);
      response.end('{}');
    };
    // Three names for the mock. The console takes the first two for one host.
    await withMock(handle, async (url) => {
      for (const host of ['127.0.0.1', 'localhost', 'other.localhost']) {
        await transcript(url.replace('127.0.0.1', host), [], [], env);
      }
    });
    assert.deepEqual(sent.map((token) => sent.indexOf(token)), [0, 0, 2]);
  });

  it('plays a whole game between two consoles joined by an invite', async () => {
    const host = open(server.url, ['--token', TOKEN, '--seed', 'invite']);
    const setUp = ['dominoes', 'block', '2', '2 rounds', 'done', 'human', 'invited'];
    const hosted = host.finish([...setUp, ...FIRST_CHOICES]);
    const [link] = await host.hear(/http\S+#\/join\/\S+(?=\n)/);
    const answers = ['no link', ` ${link}\r`, ...FIRST_CHOICES];
    const guest = await transcript(server.url, ['--name', 'North', 'join'], answers);
    assert.match(guest, /An invite link looks like[^]*\[###\]/);
    const game = await newest(server);
    assert.equal(game.seats[1].name, 'North');
    await assertToldAll(server, game, guest);
    await assertToldAll(server, game, (await hosted).stdout);
    await assertFails(open(server.url, ['join', link]), 1, /Every seat is taken/);
    await assertFails(open(server.url, ['join', `${link}x`]), 1, /invite is not valid/);
  });

  it('says how to resume on Ctrl-C', async () => {
    const game = await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN] });
    const running = open(server.url, seated(game));
    await running.hear(/Waiting for players/);
    running.child.kill('SIGINT');
    const { code, stdout } = await running.ended;
    assert.equal(code, 130);
    assert.ok(stdout.endsWith(` --token TOKEN resume ${game.id}\n`), stdout);
  });

  it('only watches a game in which it holds no seat', async () => {
    const game = await create(server, LAST_TILE);
    const running = open(server.url, ['resume', `${server.url}/#/games/${game.id}`]);
    await running.hear(/you are watching[^]*to play/);
    await play(server, game, '6-5-head');
    await assertToldAll(server, game, (await running.ended).stdout);
  });

  it('steps through a game and through its record alike', async () => {
    const game = await create(server, { ruleset: 'dominoes', seats: [HUMAN, cpu()], seed: 'old' });
    const { seq: last } = await playOn(server, game, 12);
    const file = joinPath(newFolder(), 'a game.json');
    writeFileSync(file, `\uFEFF${(await server.get(`/games/${game.id}/record`)).text}\r\n`);
    const answers = ['back', '', 'next', 'back', '9', '999', 'first', 'LAST', '', 'first'];
    const text = await transcript(server.url, ['replay', game.id], answers);
    const seen = [...text.matchAll(/^Move (\d+) of/gm)].map(([, seq]) => Number(seq));
    assert.deepEqual(seen, [0, 0, 1, 2, 1, 9, 0, last]);
    const [table, step] = await sectionsOf(server, game, 9, 'steps=1&size=compact');
    assert.ok(text.includes(`${table}\n\n${step}\n`));
    assert.equal(await transcript(server.url, ['replay', file], answers), text);
    const link = `${server.url}/#/games/${game.id}/9`;
    assert.match(await transcript(server.url, ['replay', link], []), /^Move 9 of/m);
  });

  it('names what is wrong with an operand, a flag or a file', async () => {
    const file = (content) => {
      const path = joinPath(newFolder(), 'game.json');
      writeFileSync(path, content);
      return path;
    };
    for (const [args, code, cause] of [
      [['dance'], 2, /"dance" is not a command/],
      [['resume', '../health'], 2, /not a game's id/],
      [['resume', 'missing'], 1, /no such game/],
      [['join', `${server.url}/#/join/only-an-id`], 2, /invite link looks like/],
      [['replay', joinPath(newFolder(), 'missing.json')], 1, /missing.json: No such file/],
      [['replay', newFolder()], 1, /Is a directory/],
      [['replay', file('{"format":')], 1, /game.json: .* line 1/],
      [['replay', file('{}')], 1, /not a record/],
      [['replay', file(' '.repeat(2 ** 20 + 1))], 1, /at most 1 MiB/],
      [['--server', server.url.replace('http', 'ftp')], 2, /not a server's address/],
      [['--token', `${TOKEN}\r\nX: y`], 2, /--token must hold a token/],
      [['--name', 'n'.repeat(41)], 2, /--name.*40/],
    ]) await assertFails(open(server.url, args), code, cause);
  });
});

describe('the console, and a server that fails it', () => {
  it('says how to start a server', async () => {
    const freed = await withMock(() => {}, (url) => url);
    await assertFails(open(freed), 1, /No server answers at .* `tapete serve`/);
  });

  it('says when what answers is something else', async () => {
    for (const status of [200, 404]) {
      await withMock(
        (request, response) => response.writeHead(status).end('<html>'),
        (url) => assertFails(open(url), 1, /not a Tapete server/),
      );
    }
  });

  it('carries on across restarts, while acting and while waiting', async () => {
    const flags = { listen: await withMock(() => {}, (url) => new URL(url).host) };
    await withServer({ flags }, async (server) => {
      const game = await create(server, { ...manualParchis(), seats: [HUMAN, OPEN] });
      const guest = await join(server, game);
      const running = open(server.url, seated(game));
      await running.hear(/quit > /);
      await server.kill();
      running.type('roll-1');
      await running.hear(/Reconnecting/);
      await server.start();
      await running.hear(/Red to play/);
      await server.stop();
      await running.hear(/Reconnecting/);
      await server.start();
      await resign(server, guest, {});
      await assertToldAll(server, game, (await running.ended).stdout);
      assert.deepEqual(await actionsOf(server, game), ['roll-1', 'resign']);
    });
  });

  it('takes an action once when its reply is lost', () => withServer({}, async (server) => {
    const game = await create(server, manualParchis());
    let posts = 0;
    const relay = async (request, response) => {
      const body = await buffer(request);
      const reply = await server.request(request.method, request.url, { body, token: game.token });
      if (request.method === 'POST' && ++posts <= 3) response.destroy();
      else response.writeHead(reply.status).end(reply.text);
    };
    await withMock(relay, (url) => transcript(url, seated(game), ['roll-1']));
    assert.equal(posts, 4);
    assert.deepEqual(await actionsOf(server, game), ['roll-1']);
  }));

  it('plays on when its address has too many connections', () => withServer({}, async (server) => {
    const game = await create(server, manualParchis());
    const refused = new Set();
    const relay = async (request, response) => {
      const { method, url } = request;
      const body = await buffer(request);
      if (/\/(actions|state\?)/.test(url) && !refused.has(method) && refused.add(method))
        return response.writeHead(429).end('{"code":"too-many-requests"}');
      const reply = await server.request(method, url, { body, token: game.token });
      return response.writeHead(reply.status).end(reply.text);
    };
    await withMock(relay, (url) => transcript(url, seated(game), ['roll-1']));
    assert.deepEqual([...refused], ['GET', 'POST']);
    assert.deepEqual(await actionsOf(server, game), ['roll-1']);
  }));

  it('makes a thing once when its reply is lost', () => withServer({}, async (server) => {
    const record = fileURLToPath(new URL('../data/records/parchis.json', import.meta.url));
    const posts = [];
    const relay = async (request, response) => {
      const { method, url, headers: { authorization, 'idempotency-key': key } } = request;
      const [body, headers] = [await buffer(request), key && { 'Idempotency-Key': key }];
      const token = authorization.split(' ')[1];
      const reply = await server.request(method, url, { body, headers, token });
      if (method === 'POST' && posts.push({ url, key, body: String(body) }) % 2) response.destroy();
      else response.writeHead(reply.status).end(reply.text);
    };
    await withMock(relay, async (url) => {
      const cuban = ['cuban', 'lead', 'rotation', 'done', ...Array(4).fill('human')];
      for (const answers of [cuban, ['replay', record]])
        await transcript(url, ['--token', TOKEN], answers);
      const named = await transcript(url, ['--token', TOKEN, 'name', 'North'], []);
      assert.match(named, /recovery key[^]*\n {2}\w{4}-/);
      const [code] = /(\w{4}-){2}\w{4}/.exec(await transcript(url, ['--token', TOKEN, 'code'], []));
      assert.match(await transcript(url, ['sign-in', code], []), /signed in .* as North/);
    });
    assert.equal((await server.read('/games?mine=true', { token: TOKEN })).games.length, 2);
    const firsts = posts.filter((_, i) => i % 2 === 0);
    assert.deepEqual(posts, firsts.flatMap((post) => [post, post]));
    assert.equal(new Set(firsts.map(({ key }) => key)).size, 5);
    const { preset, options } = JSON.parse(posts[0].body);
    assert.deepEqual([preset, options], ['cuban', { lead: 'rotation' }]);
  }));

  it('asks a server that lacks its language for another', () => withServer({}, async (server) => {
    const game = await create(server, manualParchis());
    const relay = async ({ url }, response) => {
      if (url.includes('lang=es')) return response.writeHead(400).end('{"detail":"No."}');
      return response.end((await server.get(url, { token: game.token })).text);
    };
    const text = await withMock(relay, (url) => transcript(url, seated(game), [], { LANG: 'es' }));
    assert.match(text, /Yellow to play[^]*salir > /);
  }));

  it('lets no control character through to the terminal', async () => {
    const noisy = 'a\u001b[2J\u0007\r\u009b\u007fz';
    const snapshot = { seq: 1, turn: 0, actions: [{ id: 'roll', text: noisy }] };
    const words = { table: noisy, steps: [{ text: noisy }], prompt: noisy };
    const handle = ({ method, url }, response) => {
      if (method === 'POST') return response.writeHead(400).end(JSON.stringify({ detail: noisy }));
      const game = { id: 'game', you: [0], snapshot };
      const games = url.includes('playing') ? [{ ...game, ruleset: noisy }] : [];
      const everything = { rulesets: [{ name: noisy }], games, ...game, ...snapshot, ...words };
      return response.end(JSON.stringify(everything));
    };
    await withMock(handle, async (url) => {
      const { stdout, stderr } = await open(url).finish(['resume', '', '']);
      assert.equal(stdout.split('a?[2J?????z').length - 1, 6);
      assert.equal(stderr, 'tapete-play: a?[2J?????z\n');
      assert.doesNotMatch(stdout.replaceAll('\n', ''), /\p{Cc}/u);
    });
  });
});

describe('the console, after a restore from a backup', () => {
  const server = suiteServer();

  // The backup has state 0. The console has seen Yellow roll, and then Red take these actions.
  async function afterRestore(actions, use) {
    const game = await create(server, { ...manualParchis(), seats: [HUMAN, OPEN] });
    const guest = await join(server, game);
    await withBackup(server, async (line) => {
      await play(server, game, 'roll-1');
      await play(server, guest, ...actions);
      const running = open(line.url, seated(game));
      try {
        await running.hear(actions.length ? /quit > / : /Red to play/);
        await use(running, line, game, guest);
      } finally {
        running.child.kill();
      }
    });
  }

  for (const [doing, actions, answers] of [
    ['waiting', [], []],
    ['acting', ['roll-2'], ['roll-3']],
    ['asking for a hint', ['roll-2'], ['hint']],
  ]) {
    it(`plays on from the restored state, if it was ${doing}`, () =>
      afterRestore(actions, async (running, line, game, guest) => {
        line.restore();
        running.type(...answers);
        await running.hear(/gone back to move 0\.\n[^]*> Y {2}Yellow +home[^]*quit > /);
        running.type('roll-4');
        await running.hear(/Yellow rolls a 4/);
        await resign(line.backup, guest, {});
        assert.equal((await running.ended).code, 0);
        assert.deepEqual(await actionsOf(line.backup, game), ['roll-4', 'resign']);
      }));
  }

  it('sees that the game ended at the state that it was waiting on', () =>
    afterRestore([], async (running, line, game, guest) => {
      await resign(line.backup, guest, {});
      line.restore();
      await running.hear(/Yellow wins/);
      assert.equal((await running.ended).code, 0);
    }));
});
