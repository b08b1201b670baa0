// The store keeps its speed as it grows only while SQLite answers its statements from an index.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { before, describe, it } from 'node:test';
import {
  OPERATOR,
  WITH_OPERATOR,
  addCode,
  addToken,
  block,
  erase,
  moderate,
  rename,
  revoke,
  signIn,
} from '../support/accounts.js';
import { change, pairingsOf, rule } from '../support/clubs.js';
import {
  concede,
  finalOf,
  organise,
  ratingAfter,
  showUp,
  startRound,
  withEntrants,
  withdraw,
} from '../support/contests.js';
import { description } from '../support/contract.js';
import { SQLITE_ONLY, newDatabase } from '../support/database.js';
import { preloading } from '../support/faults.js';
import { HUMAN, OPEN, cpu, create, join, playOn, resign } from '../support/games.js';
import { run } from '../support/program.js';
import { withServer } from '../support/server.js';
import { follow, listen } from '../support/stream.js';
import {
  cancel,
  gameOf,
  keyed,
  leave,
  pair,
  register,
  rematch,
  reservedFor,
  setSeat,
  stranger,
} from '../support/tables.js';

// The terms that each search must narrow by.
const SEARCHES = {
  'a game': [
    /WHERE games.id = /,
    'id=?',
    'game=?',
    'rowid=?',
    'account=?',
    'rematch_of=?',
  ],
  'its states': [/seq BETWEEN/, 'game=? AND seq>? AND seq<?'],
  'public games': [/private = 0/, 'status=? AND ruleset=? AND game<?', 'rowid=?'],
  "a token's games": [
    /JOIN parties/,
    'account=? AND status=? AND ruleset=? AND game<?',
    'game=? AND account=?',
    'rowid=?',
  ],
  'open tables': [/open = 1/, 'ruleset=? AND game<?'],
  "a pairing's table": [/WHERE pairing > /, 'pairing>? AND pairing<?'],
  'games that are due': [/due_at <= /, 'due_at>? AND due_at<?', 'rowid=?'],
  "a contest's games": [/contest = \$1 .*game < /, 'contest=? AND status=? AND game<?'],
  "a contest's records": [/contest = \$1 .*game > /, 'contest=? AND status=? AND game>?'],
  "a round's meetings": [/FROM meetings/, 'contest=? AND round=?', 'AND board=?'],
  "a token's records": [/parties.game > /, 'account=? AND status=? AND ruleset=? AND game>?'],
  "a token's many games": [/LIMIT 1 OFFSET \$3/, 'account=? AND status=?'],
  'a leaderboard': [/pool = \$1 AND \(/, 'pool=? AND (ordinal,player)<(?,?)'],
  'a leaderboard of bots': [/bot = 1/, 'pool=? AND bot=? AND (ordinal,player)<(?,?)'],
  "a token's account": [/FROM tokens JOIN/, 'hash=?', 'id=?', 'account=?', 'player=?'],
  'a name': [/FROM name_keys JOIN/, 'key=?'],
  'a recovery key': [/WHERE recovery_hash = /, 'recovery_hash=?'],
  'waiting challenges': [/challenger = /, 'account=? AND status=?'],
  "an account's results": [/FROM endings JOIN/, 'account=? AND nth>?', 'rowid=?'],
  'a receipt': [/FROM receipts WHERE account = \$1 AND/, 'account=? AND key=?'],
  'receipts that have expired': [/FROM receipts WHERE at </, 'at<?'],
  'all games in turn': [/number >= /, 'rowid>?'],
};

// What a command asks once: whose file it is, whether it can be read, how much there is to do, and
// all the ratings and accounts that it is to check. The metrics ask how much there is, too.
const AT_START
  = /pragma_|LIMIT 0|count\(\*\) FROM games|FROM ratings ($|LEFT)|^SELECT (COALESCE|'player')/;

// Routes that have nothing to ask of the store.
const STORELESS = /^GET \/(rulesets|health|metrics|openapi|reference|embed|words|web|$)/;

async function useTables(server, game) {
  const player = await register(server, 'North', game);
  const reads = ['/me', `/players/${player.id}`, '/players?name=north', '/games?open=true'];
  for (const path of reads) await server.read(path, player);
  await server.read(`/games?mine=true&player=${player.id}`, stranger());
  const feed = await listen(server, player);
  await rematch(server, game, player);
  await feed.next();
  feed.close();
  await leave(server, (await pair(server, { ruleset: 'parchis' }, player)).body, player);
  const waiting = await create(server, { ruleset: 'parchis', seats: [OPEN, OPEN] });
  await setSeat(server, waiting, 0, cpu(), waiting);
  await cancel(server, waiting, waiting);
}

async function useContests(server) {
  const terms = { format: 'swiss', rounds: 1, games: 2, rated: true };
  const { contest, players: [player, rival] } = await withEntrants(server, terms, 2);
  await startRound(server, contest, 1);
  await concede(server, contest, player);
  await withdraw(server, contest, 1);
  await showUp(server, contest, rival);
  await pair(server, { ruleset: 'parchis', rated: true }, player);
  await finalOf(server, contest);
  await ratingAfter(server, player, 'dominoes-open', 1);
  for (const path of [
    ...['', '?mine=true'].flatMap((query) => [`/contests${query}`, `/records${query}`]),
    ...['games', 'records'].map((list) => `/${list}?contest=${contest.id}`),
    ...['', '?bot=true', '?bot=false'].map((query) => `/ratings/dominoes-open${query}`),
  ]) await server.read(path, player);
  await rule(server, contest, 1, 1, { places: [1, 2] });
  await pairingsOf(server, contest, 1);
  const unwanted = await organise(server);
  await change(server, unwanted, { name: 'Other', status: 'finished' });
  await server.request('DELETE', `/contests/${unwanted.id}`, unwanted);
}

async function useAccounts(server) {
  const [player, rival] = [await register(server), await register(server)];
  await revoke(server, await addToken(server, player), player);
  await revoke(server, { id: `t${'0'.repeat(21)}` }, player);
  await signIn(server, { code: await addCode(server, player) });
  await signIn(server, { recovery: player.recovery });
  await rename(server, 'South', player);
  const seats = [{ ...HUMAN, name: 'Host' }, reservedFor(rival)];
  await leave(server, await create(server, { ruleset: 'ludo', seats }, player), rival);
  const noted = { ruleset: 'ludo', seats: [seats[0], cpu()], metadata: {} };
  await gameOf(server, await create(server, noted, keyed(player)), player);
  for (const method of ['PUT', 'DELETE']) await block(server, rival, player, method);
  for (const list of ['tokens', 'blocks', 'declined', 'results']) {
    await server.read(`/me/${list}`, player);
  }
  const { body } = await server.post('/me/recovery', { recovery: player.recovery }, player);
  await erase(server, { ...player, ...body });
  await server.read('/players', OPERATOR);
  await moderate(server, rival, { banned: true });
  await server.post(`/players/${rival.id}/tokens`, { revoke_others: true }, OPERATOR);
  await server.request('DELETE', `/players/${rival.id}`, OPERATOR);
}

async function useEveryRoute(server, game) {
  const path = `/games/${game.id}`;
  await join(server, game, {}, game);
  await playOn(server, game, 2);
  await resign(server, game, { seat: 0 });
  await server.post(`${path}/forks`, { seq: 1 });
  await server.post('/records', await server.read(`${path}/record`));
  await create(server, { ruleset: 'parchis' });
  await (await follow(server, game, '?after=0')).rest();
  const reads = ['', '/actions', '/states', '/states/1', '/states/1/actions', '/states/1/analysis'];
  for (const rest of [...reads, '/review']) await server.read(path + rest);
  for (const query of ['', '?mine=true']) await server.read(`/games${query}`, game);
  await useTables(server, game);
  await useContests(server);
  await useAccounts(server);
}

describe('the plans of the store\'s statements', SQLITE_ONLY, () => {
  const database = newDatabase();
  const planOf = (sql) => String(
    execFileSync('sqlite3', ['-init', '/dev/null', database.address, `EXPLAIN QUERY PLAN ${sql}`]),
  );
  let statements, metrics;

  // The second server has no game in its cache.
  before(async () => {
    const env = preloading('tests/support/statements.so');
    let game;
    const results = [
      await withServer({ database }, async (server) => {
        game = await create(server, { ruleset: 'parchis', seats: [HUMAN, OPEN] });
      }),
      await withServer({ database, env, flags: WITH_OPERATOR }, async (server) => {
        await useEveryRoute(server, game);
        metrics = await server.read('/metrics');
      }),
      await run(['verify', '--db', database.address], { env }),
    ];
    const lines = results.flatMap(({ stderr }) => [...stderr.matchAll(/prepared: (.*)/g)]);
    statements = [...new Set(lines.map(([, sql]) => sql))].filter((sql) => !AT_START.test(sql));
  });

  it('come from using every route', () => {
    const routes = Object.entries(description.paths).flatMap(([path, operations]) => (
      Object.keys(operations).filter((key) => key !== 'parameters')
        .map((method) => `${method.toUpperCase()} ${path}`)));
    const used = [...metrics.matchAll(/method="(\w+)",route="(.*?)",status="2/g)]
      .map(([, method, path]) => `${method} ${path}`);
    assert.deepEqual(routes.filter((route) => !STORELESS.test(route) && !used.includes(route)), []);
  });

  it('have no scan and no sort', () => {
    assert.ok(statements.length > Object.keys(SEARCHES).length);
    for (const sql of statements) {
      // `latest` is a subquery of one row.
      assert.doesNotMatch(planOf(sql), /SCAN(?! latest)|TEMP B-TREE|AUTOMATIC/, sql);
    }
  });

  for (const [name, [pattern, ...terms]] of Object.entries(SEARCHES)) {
    it(`narrow the search for ${name}`, () => {
      const plan = planOf(statements.find((sql) => pattern.test(sql)));
      for (const term of terms) assert.ok(plan.includes(`${term})`), `${term} is not in ${plan}`);
    });
  }

  it('find one game in the view `history`', () => {
    const plan = planOf("SELECT seq, action, snapshot FROM history WHERE id = 'x' ORDER BY seq");
    assert.doesNotMatch(plan, /SCAN|TEMP B-TREE|AUTOMATIC/);
  });

  it('would show a scan and a sort', () => {
    assert.match(planOf('SELECT * FROM heads ORDER BY updated_at'), /SCAN.*TEMP B-TREE/s);
  });
});
