// What the types generated from openapi.yaml must allow and refuse. It is compiled, never run.
import type { components, operations } from './tapete.js';

type S = components['schemas'];

// `is<T>()(value)` compiles if the value's type is T, and neither wider, narrower nor `any`.
type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;
declare function is<T>(): <V>(value: V, ...unlike: Same<V, T> extends true ? [] : [never]) => void;

declare const race: S['RaceState'];
declare const table: S['DominoesState'];

function snapshots(snapshot: S['Snapshot'] | S['Outcome']) {
  is<number>()(snapshot.seq);
  if (snapshot.ruleset === 'parchis' || snapshot.ruleset === 'ludo') {
    is<S['RaceState']>()(snapshot.state);
    is<'roll' | 'move'>()(snapshot.actions[0].type);
    is<S['RaceEvent'] | S['GameEvent']>()(snapshot.last!.events[0]);
    is<S['Barred'] | undefined>()(snapshot.barred);
  } else if (snapshot.ruleset === 'fives') {
    is<S['FivesState']>()(snapshot.state);
    is<number | null>()(snapshot.state.ends.up);
    const [action] = snapshot.actions;
    if (action.type === 'play') is<number>()(action.points);
  } else {
    is<S['DominoesState']>()(snapshot.state);
    is<'play' | 'pass' | 'deal' | 'draw'>()(snapshot.actions[0].type);
    is<S['DominoesEvent'] | S['GameEvent']>()(snapshot.last!.events[0]);
    // @ts-expect-error
    snapshot.barred;
  }
}

function outcomes({ ruleset, steps }: S['Outcome']) {
  is<number>()(steps[0].seq);
  if (ruleset === 'fives') is<S['FivesEvent'] | S['GameEvent']>()(steps[0].events[0]);
  else if (ruleset !== 'dominoes') is<S['RaceEvent'] | S['GameEvent']>()(steps[0].events[0]);
  else is<S['DominoesEvent'] | S['GameEvent']>()(steps[0].events[0]);
}

function games(game: S['Game'] | S['CreatedGame'], created: S['CreatedGame']) {
  is<string>()(created.token);
  if (game.ruleset === 'parchis') {
    is<S['ParchisGameOptions']>()(game.options);
    is<boolean>()(game.options.pairs);
    is<S['ParchisSnapshot'] | null>()(game.snapshot);
  } else if (game.ruleset === 'ludo') {
    is<S['LudoGameOptions']>()(game.options);
    is<S['LudoSnapshot'] | null>()(game.snapshot);
  } else if (game.ruleset === 'fives') {
    is<number>()(game.options.target);
    is<S['FivesSnapshot'] | null>()(game.snapshot);
  } else {
    is<S['DominoesGameOptions']>()(game.options);
    is<S['DominoesSnapshot'] | null>()(game.snapshot);
  }
}

function records(record: S['Record']) {
  is<1>()(record.version);
  if (record.ruleset === 'fives') is<S['FivesState']>()(record.start);
  else if (record.ruleset !== 'dominoes') is<S['RaceState']>()(record.start);
  else is<S['DominoesOptions']>()(record.options);
  // @ts-expect-error
  record = { ...record, ruleset: 'dominoes', options: {}, start: race };
}

const newGames: S['NewGame'][] = [
  { ruleset: 'parchis', seats: [{ kind: 'human' }, { kind: 'cpu' }], options: {}, position: race },
  { ruleset: 'dominoes', options: { rounds: 1 }, position: table },
  { ruleset: 'parchis', options: { pairs: true, dice_count: 2 } },
  { ruleset: 'fives', options: { pairs: true, tiles: 7 } },
  { ruleset: 'ludo', options: { variant: 'classic' }, position: race },
  { ruleset: 'dominoes', options: { variant: 'partners', set: 9, blocked: 'closer', capicua: 25 } },
  // @ts-expect-error
  { ruleset: 'ludo', options: { pairs: true } },
  // @ts-expect-error
  { ruleset: 'ludo', options: { variant: 'draw' } },
  // @ts-expect-error
  { ruleset: 'dominoes', options: { variant: 'partners', set: 7 } },
  // @ts-expect-error
  { options: {} },
  // @ts-expect-error
  { ruleset: 'chess' },
  // @ts-expect-error
  { ruleset: 'dominoes', options: { dice: 'manual' } },
  // @ts-expect-error
  { ruleset: 'dominoes', options: { rounds: 1, dice: 'manual' } },
  // @ts-expect-error
  { ruleset: 'parchis', options: { rounds: 1 } },
  // @ts-expect-error
  { ruleset: 'dominoes', position: race },
  // @ts-expect-error
  { ruleset: 'parchis', position: table },
];

// A state always has what a position may leave out.
function states(position: S['RacePosition']) {
  is<number>()(race.sixes);
  is<number[]>()(table.scores);
  is<'roll' | 'move' | 'over' | undefined>()(position.phase);
}

function actions(action: S['Action'], snapshot: S['Snapshot']) {
  is<string>()(action.id);
  if (action.type === 'move') is<{ seat: number; piece: number } | null>()(action.captures);
  if (action.type === 'play') is<'head' | 'tail' | 'up' | 'down' | null>()(action.end);
  // @ts-expect-error
  if (action.type === 'pass') action.tile;
  const choices: S['Choice'][] = [action, snapshot.actions[0], { id: 'roll' }];
}

function events(event: S['Outcome']['steps'][0]['events'][0], sent: S['StreamEvent']) {
  if (event.type === 'rolled') is<number | undefined>()(event.die);
  if (event.type === 'earned') is<'capicua' | 'pass' | 'count'>()(event.kind);
  if (event.type === 'drew') is<S['Tile'] | null>()(event.tile);
  if (event.type === 'round-ended') is<'domino' | 'block'>()(event.by);
  if (event.type === 'game-ended') is<'rules' | 'resignation' | 'length'>()(event.by);
  // @ts-expect-error
  if (event.type === 'passed') event.tile;
  if (sent.event === 'state') is<S['Snapshot']>()(sent.data);
}

type Refusal = operations['act']['responses'][401 | 409 | 422]['content']['application/problem+json'];

function problems(problem: S['Problem'], refusal: Refusal) {
  // @ts-expect-error
  problem.code === 'no-such-code';
  // @ts-expect-error
  problem.rule === 'no-such-rule';
  // @ts-expect-error
  refusal.code === 'not-found';
  if (refusal.code === 'token-required') is<401>()(refusal.status);
  if (refusal.code === 'illegal-action') is<S['Rule']>()(refusal.rule);
}

// What is there for front ends.

type Json<Name extends keyof operations> =
  operations[Name]['responses'] extends { 200: { content: { 'application/json': infer Body } } } ? Body : never;
type Query<Name extends keyof operations> = NonNullable<operations[Name]['parameters']['query']>;
type Shared<Union> = Pick<Union, keyof Union>; // only the members that all of them have

function presets(game: S['Game'], contest: S['Contest'], { title, presets: [preset], options }: S['Ruleset']) {
  const request: S['NewGame'] = { ruleset: 'ludo', preset: preset.name, options: { pieces_out: 1 } };
  const pairing: operations['findOpponents']['requestBody']['content']['application/json'] = { ruleset: 'ludo', preset: 'classic' };
  is<string | null>()(game.preset);
  is<string | null>()(contest.preset);
  for (const words of [title, preset.title, preset.description, options.dice.title]) is<string>()(words);
}

function boards({ board }: Json<'getRuleset'>) {
  ({ preset: 'classic' }) satisfies Query<'getRuleset'>;
  const [{ place, color, x, y, outline, slots, radius }] = board!.layout;
  is<string>()(place);
  is<S['Color'] | null>()(color);
  for (const number of [x, y, outline[0][0], slots[0][1], radius]) is<number>()(number);
}

function words(snapshot: S['Snapshot'], outcome: S['Outcome'], event: S['DominoesEvent']) {
  const [lang, seat] = ['es', 1];
  ({ lang, seat }) satisfies Shared<Query<'getLatestState' | 'listStates' | 'getState'>>;
  ({ lang }) satisfies Shared<Query<'act' | 'listLatestActions' | 'followGame'>>;
  ({ 'Accept-Language': lang }) satisfies operations['getRuleset']['parameters']['header'];
  is<string | undefined>()(snapshot.prompt);
  is<string | undefined>()(snapshot.last!.text);
  is<string | undefined>()(snapshot.actions[0].text);
  is<string | undefined>()(outcome.steps[0].text);
  if (snapshot.ruleset === 'ludo') is<string | undefined>()(snapshot.barred![0].text);
  if (event.type === 'round-ended') is<string | undefined>()(event.explanation);
}

function apps(results: Json<'listResults'>, reused: operations['createGame']['responses'][422]) {
  ({ 'Idempotency-Key': 'match-17' }) satisfies operations['createGame']['parameters']['header'];
  is<'key-reused'>()(reused.content['application/problem+json'].code);
  const request: S['NewGame'] = { ruleset: 'ludo', metadata: { match: 17, tags: ['final'] } };
  // @ts-expect-error
  request.metadata = 17;
  ({ after: results.next }) satisfies Query<'listResults'>;
  is<string>()(results.next);
  is<S['Game'][]>()(results.games);
  is<Record<string, unknown> | undefined>()(results.games[0].metadata);
}
