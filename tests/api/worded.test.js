// Sentences with JSON, a finished game as one seat saw it, and the language of a refusal.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  cpu,
  create,
  history,
  HUMAN,
  join,
  LAST_TILE,
  manualParchis,
  OPEN,
  play,
  player,
  playOn,
  range,
  resign,
} from '../support/games.js';
import { assertRefused, bodyOf, suiteServer } from '../support/server.js';
import { follow } from '../support/stream.js';

const ADDED = ['text', 'prompt', 'result', 'explanation'];
const bare = (value) => JSON.parse(JSON.stringify(value, (name, member) => (
  ADDED.includes(name) ? undefined : member)));

describe('lang with JSON', () => {
  const server = suiteServer();
  const read = (game, path) => server.read(`/games/${game.id}/${path}`, game);

  async function capture() {
    const request = manualParchis(
      player('yellow', 'track-10', 'stair-6'),
      player('red', 'track-14'),
    );
    const host = await create(server, { ...request, seats: [{ ...HUMAN, name: 'North' }, OPEN] });
    const guest = await join(server, host);
    await play(server, host, 'roll-4');
    return [host, guest, { id: host.id }];
  }

  it('tells the seat on turn what to do and why, and others whose turn it is', async () => {
    const [host, ...others] = await capture();
    const { prompt, actions, barred } = await read(host, 'state?lang=en');
    assert.equal(prompt, 'Move a piece 4 squares. The piece on stair 6 would overshoot the goal.');
    assert.deepEqual([...actions, ...barred].map(({ text }) => text), [
      '10 → 14, capturing',
      'The piece on stair 6 would overshoot the goal.',
      'Only a 5 brings a piece out of home.',
    ]);
    for (const other of others) {
      assert.equal((await read(other, 'state?lang=es')).prompt, 'Le toca a North.');
    }
  });

  it('words a step for whoever reads it', async () => {
    const readers = await capture();
    await play(server, readers[0], 'move-0');
    const states = await Promise.all(readers.map((reader) => read(reader, 'states/2?lang=en')));
    assert.deepEqual(states.map(({ last }) => last.text), [
      'You move from 10 to 14. You capture Red’s piece. Count 20!',
      'North moves from 10 to 14. That captures your piece, which goes home. Count 20!',
      'North moves from 10 to 14. That captures Red’s piece. Count 20!',
    ]);
  });

  it('still says which piece was barred once its seat has resigned', async () => {
    const [host] = await capture();
    const { barred } = bodyOf(await server.post(`/games/${host.id}/resign?lang=en`, {}, host), 200);
    assert.equal(barred[0].text, 'The piece on stair 6 would overshoot the goal.');
  });

  it('keeps a worded reply from shared caches', async () => {
    const [host] = await capture();
    for (const path of ['state', 'states', 'states/0', 'actions', 'states/0/actions']) {
      const { headers } = await server.get(`/games/${host.id}/${path}?lang=en`, host);
      assert.equal(headers['cache-control'], 'private, no-store', path);
    }
  });

  for (const [ruleset, preset] of [
    ['parchis', 'two-dice'],
    ['ludo', 'modern'],
    ['dominoes', 'draw'],
  ]) {
    it(`says the same of ${ruleset} on every route, and adds nothing else`, async () => {
      const game = await create(server, { ruleset, preset, seats: [HUMAN, cpu()], seed: 'words' });
      const stream = await follow(server, game, '?lang=es&after=-1');
      const steps = [];
      let snapshot = await read(game, 'state?lang=es');
      const first = snapshot.seq + 1;
      while (snapshot.seq < 60) {
        assert.deepEqual((await read(game, 'actions?lang=es')).actions, snapshot.actions);
        const path = `/games/${game.id}/actions?lang=es`;
        snapshot = bodyOf(await server.post(path, snapshot.actions[0], game), 200);
        steps.push(...snapshot.steps);
      }
      const { states } = await read(game, 'states?lang=es');
      assert.deepEqual(await stream.reach(snapshot.seq), states);
      stream.close();
      assert.deepEqual(steps, states.slice(first).map(({ last, seq }) => ({ ...last, seq })));
      assert.deepEqual((await read(game, 'state?lang=es&steps=3')).steps, steps.slice(-3));
      assert.ok(steps.every(({ text }) => text));
      assert.deepEqual(bare(states), await history(server, game));
    });
  }

  it('explains the count of a round, and the result', async () => {
    const game = await create(server, { ...LAST_TILE, seats: [HUMAN, cpu()] });
    await play(server, game, '6-5-head');
    const { last, prompt } = await read(game, 'state?lang=en');
    assert.deepEqual([last.text, last.events[1].explanation, prompt], [
      'You play 6-5. Domino! You score 7 points.',
      'The score is the losers’ pips: 7.',
      'You win!',
    ]);
  });

  it('leaves a name as it is, though it looks like a blank or a format', async () => {
    const names = ['{name} %s {n|one:a|b} <b>', 'Irene'];
    const seats = [...names, ...names].map((name, seat) => ({ ...HUMAN, name: name + seat }));
    const game = await create(server, { ruleset: 'dominoes', preset: 'spanish', seats });
    const path = `/games/${game.id}/resign?lang=es`;
    const { last, prompt } = bodyOf(await server.post(path, { seat: 0 }, game), 200);
    assert.deepEqual([last.text, prompt], [`${names[0]}0 abandona.`, '¡Ganan Irene1 e Irene3!']);
  });

  it('leaves the names to a client that asks, and gives the result by itself', async () => {
    const game = await create(server, { ruleset: 'ludo', seats: [HUMAN, HUMAN, HUMAN], seed: 'a' });
    for (const seat of [2, 0]) bodyOf(await resign(server, game, { seat }), 200);
    const { last, result, prompt } = await read(game, 'state?lang=en&names=blank');
    assert.deepEqual([last.text, result], ['{0} resigns.', '{1} wins!']);
    assert.match(prompt, /^\{1} wins! 1st\s\{1}, 2nd\s\{[02]}, \w+\s\{[02]}\.$/);
  });

  it('gives a terminal its table, with the pieces lettered', async () => {
    const [host] = await capture();
    const { table, actions } = await read(host, 'state?lang=en&size=compact');
    assert.ok((await read(host, 'state?format=text&size=compact')).startsWith(`${table}\n`));
    assert.equal(actions[0].text, 'Y0 from 10 to 14, capturing R0');
  });
});

describe('a finished game as one seat saw it', () => {
  const server = suiteServer();
  const request = {
    ruleset: 'dominoes',
    preset: 'draw',
    seats: [HUMAN, cpu(), cpu()],
    seed: 'then',
  };

  it('is what that seat was shown at the time, sentences and all', async () => {
    const game = await create(server, request);
    await playOn(server, game, 50);
    const path = `/games/${game.id}/states`;
    const { states: then } = await server.read(`${path}?lang=en`, game);
    assertRefused(await server.get(`${path}?seat=0`, game), 'game-in-progress');
    assertRefused(await server.get(`${path}/0?seat=1`, game), 'game-in-progress');
    await playOn(server, game);
    const { states } = await server.read(`${path}?lang=en&seat=0&limit=${then.length}`);
    assert.deepEqual(states, then);
    assert.deepEqual(await server.read(`${path}/3?seat=0`), bare(then[3]));
    const stream = await follow(server, { id: game.id }, '?seat=0&after=-1');
    assert.deepEqual((await stream.reach(5)).slice(0, 6), bare(then.slice(0, 6)));
    stream.close();
    for (const seat of range(3)) {
      const { hands } = (await server.read(`${path}/0?seat=${seat}`, game)).state;
      assert.deepEqual(hands.map(Boolean), range(3).map((other) => other === seat));
    }
    assert.match(
      assertRefused(await server.get(`${path}?seat=3`), 'invalid-request').detail,
      /0 to 2/,
    );
  });

  it('ends with every hand face up, as it did', async () => {
    const game = await create(server, { ...request, seats: [HUMAN, cpu()] });
    const final = bodyOf(await resign(server, game, {}), 200);
    assert.deepEqual(await server.read(`/games/${game.id}/state?seat=0`), final);
  });
});

describe('Accept-Language', () => {
  const server = suiteServer();
  const asking = (language, game) => ({ ...game, headers: { 'accept-language': language } });

  it('chooses the best language that there is, and English failing that', async () => {
    for (const [wanted, title] of [
      ['es', 'Dominó'],
      ['ES-mx', 'Dominó'],
      ['fr, es;q=0.5', 'Dominó'],
      ['es, *;q=0.1', 'Dominó'],
      ['en-GB, es;q=0.9', 'Dominoes'],
      ['es;q=0', 'Dominoes'],
      ['fr', 'Dominoes'],
      ['*', 'Dominoes'],
      [';;=,', 'Dominoes'],
      [`es-AR,${'fr;q=0.5,'.repeat(900)}en`, 'Dominó'],
    ]) {
      assert.equal((await server.read('/rulesets/dominoes', asking(wanted))).title, title, wanted);
    }
  });

  it('words every preset and option, each language with its own ETag', async () => {
    const [english, spanish] = await Promise.all(
      ['en', 'es'].map((language) => server.get('/rulesets', asking(language))),
    );
    const descriptionsOf = ({ body }) => body.rulesets
      .flatMap(({ presets, options }) => [...presets, ...Object.values(options)])
      .map(({ description }) => description);
    assert.ok(descriptionsOf(spanish).every((text) => !descriptionsOf(english).includes(text)));
    assert.notEqual(english.headers.etag, spanish.headers.etag);
    assert.match(spanish.headers.vary, /Accept-Language/);
  });

  it('words a refusal, and changes nothing else of it', async () => {
    const game = await create(server, LAST_TILE);
    const record = {
      ...(await server.read(`/games/${game.id}/record`)),
      steps: [{ seat: 0, action: '4-3' }],
    };
    const games = '"parchis", "ludo", "dominoes" o "fives"';
    for (const [path, body, detail] of [
      [`/games/${game.id}/actions`, { id: '4-3-head' }, 'No tienes el 4-3.'],
      [`/games/${game.id}/resign`, { seat: 7 }, '"seat" tiene que ser un número entero de 0 a 1.'],
      ['/games', {}, `Hay que elegir un juego: "ruleset" tiene que ser ${games}.`],
      ['/games', { ruleset: '{2}\t%s\n' }, `"ruleset" no puede ser "{2}?%s?"; usa ${games}.`],
      ['/records', record, '"4-3" no es legal aquí. No tienes el 4-3.'],
      ['/nowhere', {}, 'No existe la ruta /nowhere. GET /openapi.yaml las enumera.'],
    ]) {
      const english = (await server.post(path, body, game)).body;
      assert.deepEqual((await server.post(path, body, asking('es', game))).body, {
        ...english,
        detail,
      });
      assert.notEqual(english.detail, detail);
    }
  });
});
