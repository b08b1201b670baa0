// All that one viewer can find out about a game of tiles, by asking every route of openapi.yaml.
import assert from 'node:assert/strict';
import { tilesOf } from './chance.js';
import { description } from './contract.js';
import { etagOf } from './etag.js';
import { idsOf, range } from './games.js';
import { follow, listen } from './stream.js';

export const OPERATIONS = Object.entries(description.paths).flatMap(([template, item]) => (
  Object.entries(item)
    .filter(([, operation]) => operation.operationId)
    .map(([method, operation]) => ({ template, method: method.toUpperCase(), ...operation }))));

const SUFFIXES = ['', '-head', '-tail', '-up', '-down'];
const actionIdsOf = (set) => tilesOf(set)
  .map((tile, i) => tile.join('-') + SUFFIXES[i % SUFFIXES.length])
  .concat('pass', 'draw', 'deal');

const NOBODY = 'n'.repeat(22);

const PATH_VALUES = {
  n: 1,
  entry: 1,
  table: 1,
  player: NOBODY,
  name: 'dominoes',
  pool: 'dominoes-draw',
  folder: 'reference',
  file: 'main.js',
  section: 'rules',
};

const once = () => [{}];
const eachState = ({ seqs }) => seqs.map((seq) => ({ seq }));
const posting = (...bodies) => bodies.filter(Boolean).map((body) => ({ body }));
const refused = () => posting({ unknown: true });
const TEXT = { format: 'text', lang: 'es', names: 'shown', steps: 1000, size: 'compact' };
const BLANK = { lang: 'en', names: 'blank' };
const alsoAsText = (probes) => [...probes, ...probes.map((probe) => ({ ...probe, query: TEXT }))];
const alsoWorded = (probes) => [...probes, ...probes.map((probe) => (
  { ...probe, query: { ...probe.query, lang: 'en', names: 'shown' } }))];
const asRival = ({ rival }, probe) => ({ ...probe, query: { seat: rival } });
const alsoInvited = (probes) => [...probes, { ...probes[0], query: { invite: NOBODY } }];

// The requests to make of each operation. None of them changes the game. They are given:
// - `seq`, the latest state; `seqs`, the states worth asking about; `offered`, the legal ids;
// - `set`, the highest half; `repeats`, actions already taken;
// - `rival`, a seat that the viewer does not hold;
// - `setup` or `record`, which make a game like this one that waits for the viewer.
export const PROBES = {
  listRulesets: once,
  getRuleset: () => [{}, { query: { preset: 'block' } }],
  getHealth: once,
  getMetrics: once,
  getDescription: once,
  getClient: once,
  getReference: once,
  getEmbed: once,
  getWords: once,
  getFile: once,
  getFolderFile: once,
  createGame: ({ setup }) => posting(setup),
  importRecord: ({ record }) => (record ? [{ body: record, query: { private: true } }] : []),
  listGames: () => [
    { query: { limit: 1, ruleset: 'dominoes', status: 'playing', cursor: 2 ** 53 } },
    { query: { mine: true } },
    { query: { mine: true, turn: true } },
    { query: { open: true } },
    { query: { player: NOBODY } },
    { query: { contest: NOBODY, invite: NOBODY } },
  ],
  getGame: () => [{}, { query: { invite: 'wrong' } }],
  cancelGame: once,
  leaveGame: once,
  setSeat: () => posting({ kind: 'cpu' }),
  rematch: once,
  findOpponents: () => posting({ ruleset: 'dominoes', seats: 3 }),
  registerPlayer: () => posting({ name: '' }),
  findPlayer: () => [{ query: { name: 'Nobody' } }, { query: { limit: 1, cursor: NOBODY } }],
  moderatePlayer: () => posting({ banned: true }),
  erasePlayer: once,
  rescuePlayer: once,
  signIn: () => posting({ code: 'wrong' }),
  rename: () => posting({ name: '' }),
  erase: refused,
  listTokens: once,
  addToken: refused,
  revokeToken: once,
  addCode: refused,
  replaceRecoveryKey: refused,
  listBlocks: once,
  block: once,
  unblock: once,
  listDeclined: once,
  listResults: () => [{}, { query: { after: 0, limit: 1 } }],
  getPlayer: once,
  getMe: once,
  followFeed: once,
  getLatestState: (scene) => alsoInvited([
    ...alsoAsText(once()),
    { query: { after: scene.seq - 1, lang: 'en' } },
    asRival(scene),
  ]),
  listLatestActions: () => alsoInvited(alsoWorded(once())),
  act: ({ set, offered, repeats }) => [
    ...posting(...actionIdsOf(set).filter((id) => !offered.includes(id)).map((id) => ({ id }))),
    ...alsoAsText(posting(...repeats)),
    ...repeats.map((body) => ({ body, query: { lang: 'en' } })),
  ],
  followGame: (scene) => [{}, { query: { after: -1, invite: NOBODY, ...BLANK } }, asRival(scene)],
  joinGame: () => posting({ invite: 'wrong' }),
  resign: ({ rival }) => alsoAsText(posting({ seat: rival })),
  listStates: (scene) => [
    ...alsoWorded(once()),
    { query: { after: scene.seqs[0] - 1, limit: 3, invite: NOBODY, ...BLANK } },
    asRival(scene),
  ],
  getState: (scene) =>
    [...alsoInvited(alsoAsText(eachState(scene))), asRival(scene, { seq: 0 })],
  listActions: (scene) =>
    [...alsoInvited(alsoWorded(eachState(scene))), asRival(scene, { seq: 0 })],
  analyseState: (scene) => eachState(scene).map((one) => ({ ...one, query: { invite: NOBODY } })),
  reviewGame: () => [{ query: { invite: NOBODY } }],
  forkGame: ({ seq }) => posting({ seq: 0 }, { seq }, { seq: seq + 1 }),
  exportRecord: () => alsoInvited(once()),
  exportRecords: () => [
    {},
    { query: { ruleset: 'dominoes', mine: true } },
    { query: { player: NOBODY, contest: NOBODY, invite: NOBODY } },
    { query: { after: NOBODY } },
  ],
  listRatings: () => [{ query: { bot: false, limit: 1, cursor: `0.${NOBODY}` } }],
  createContest: () => posting({ ruleset: 'dominoes' }),
  listContests: () => [{ query: { mine: true, limit: 1, cursor: 2 ** 53 } }],
  getContest: () => [{ query: { format: 'csv', invite: NOBODY } }],
  changeContest: refused,
  deleteContest: once,
  getRound: () => alsoInvited(once()),
  enterResult: refused,
  enterContest: once,
  withdrawEntry: once,
  startRound: () => posting({ round: 1 }),
};

// Blanks what differs between any two games: ids, times, commitments and the cursor.
export const anonymous = (text) => text
  .replace(/"(id|game)":"[\w-]{22}"/g, '"$1":"…"')
  .replace(/"(at|created_at|finished_at|commitment|next)":"[^"]+"/g, '"$1":"…"');

// A reply, with the headers that differ between any two games blanked, and its ETag accounted for.
export function seen({ status, headers, text }) {
  if (headers.etag && text) assert.equal(headers.etag, etagOf(text));
  const blanked = Object.entries(headers).map(
    ([name, value]) => [name, ['date', 'etag', 'location'].includes(name) ? '…' : value],
  );
  return { status, headers: Object.fromEntries(blanked), text: anonymous(text) };
}

// Its figures are of the whole server and never the same twice. Gives whatever else it says.
function wordsOfMetrics(text) {
  const routes = [...Object.keys(description.paths), '*', 'other'];
  const isCount = (line) => routes.includes(
    /^\w+{method="\w+",route="([^"]+)"(,(status|le)="[\d.+Inf]+")?} [\d.]+$/.exec(line)?.[1],
  );
  return text.split('\n').filter((line) => !isCount(line)).join('\n').replace(/ [\d.e-]+$/gm, '');
}

async function streamed(server, game, query, lastSeq) {
  const stream = await follow(server, game, query);
  const events = [];
  while (stream.states.at(-1)?.seq !== lastSeq) events.push(await stream.next());
  stream.close();
  return anonymous(JSON.stringify(events));
}

// The games that a token's feed begins with. On one PostgreSQL a server also hears of its twin's
// games, and says that they are gone.
async function fed(server, { token }) {
  const { games } = await server.read('/games?mine=true&status=waiting,playing', { token });
  const feed = await listen(server, { token });
  const events = [];
  while (events.length < games.length) {
    const told = await feed.next();
    if (told.event === 'game') events.push(told);
  }
  feed.close();
  return anonymous(JSON.stringify(events));
}

async function ask(server, game, { template, method }, { seq, query, body }, lastSeq) {
  const search = query ? `?${new URLSearchParams(query)}` : '';
  if (template === '/me/events') return game.token && fed(server, game);
  if (template.endsWith('/events') && query?.seat === undefined) {
    const { token, ...tokenless } = game;
    const inQuery = new URLSearchParams({ ...query, ...(token && { access_token: token }) });
    return [
      await streamed(server, game, search, lastSeq),
      await streamed(server, tokenless, `?${inQuery}`, lastSeq),
    ];
  }
  const id = template.startsWith('/games') ? game.id : NOBODY;
  const values = { ...PATH_VALUES, id, seq };
  const path = template.replace(/{(\w+)}/g, (_, name) => values[name]) + search;
  const replies = [await server.request(method, path, { token: game.token, body })];
  if (template === '/metrics') return wordsOfMetrics(replies[0].text);
  const { etag } = replies[0].headers;
  // Until an account is stored, its token's age is the time of asking.
  if (etag && (seq ?? lastSeq) === lastSeq && template !== '/me/tokens') {
    const headers = { 'if-none-match': etag };
    replies.push(await server.request('HEAD', path, { token: game.token }));
    replies.push(await server.get(path, { token: game.token, headers }));
    assert.deepEqual(replies.map((reply) => reply.headers.etag), [etag, etag, etag]);
  }
  for (const { headers } of template.startsWith('/games') ? replies : []) {
    assert.equal(headers['cache-control'], 'private, no-store', `${method} ${path}`);
  }
  return replies.map(seen);
}

// Gives [request, replies] for each probe, sent with `game.token`, about states from `firstSeq` on.
export async function sightOf(server, game, { firstSeq, ...given }) {
  const shown = await server.read(`/games/${game.id}`, { token: game.token });
  const { you, seats, snapshot, options } = shown;
  const { seq, actions } = snapshot;
  const scene = {
    set: options.set,
    seq,
    seqs: range(seq - firstSeq + 1, firstSeq),
    offered: idsOf(actions),
    rival: range(seats.length).find((seat) => !you.includes(seat)),
    ...given,
  };
  const sight = [];
  for (const operation of OPERATIONS) {
    const probes = PROBES[operation.operationId](scene);
    sight.push(...await Promise.all(probes.map(async (probe, i) => (
      [`${operation.operationId} ${i}`, await ask(server, game, operation, probe, seq)]))));
  }
  return sight;
}
