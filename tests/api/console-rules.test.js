// The console's `rules`, and the forced moves that it plays.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  actionsOf,
  FIRST_CHOICES,
  open,
  openTerminal,
  seated,
  transcript,
  unwrapped,
} from '../support/console.js';
import {
  cpu,
  create,
  history,
  HUMAN,
  join,
  manualParchis,
  OPEN,
  play,
  player,
} from '../support/games.js';
import { suiteServer } from '../support/server.js';

const questionsIn = (text, kind) => text.split(`\n${kind}, `).length - 1;

describe('the console’s rules', () => {
  const server = suiteServer();

  it('gives every phrase of a game’s guide, and a house rule for each option', async () => {
    for (const { name: ruleset } of (await server.read('/rulesets')).rulesets) {
      const game = await create(server, { ruleset });
      for (const LANG of ['en', 'es']) {
        const text = await transcript(server.url, seated(game), ['reglas'], { LANG });
        const headers = { 'Accept-Language': LANG };
        const { phrases } = await server.read('/words/guide', { headers });
        const guide = Object.keys(phrases).filter((key) => key.startsWith(`how.${ruleset}.`));
        assert.ok(guide.length > 3);
        for (const key of guide) assert.ok(unwrapped(text).includes(phrases[key]), key);
        const options = Object.keys(game.options).filter((name) => name !== 'colors');
        assert.equal(text.match(/^- /gm).length, guide.length + options.length);
      }
      assert.deepEqual(await actionsOf(server, game), []);
    }
  });

  it('words them for this table, and for the game that is being set up', async () => {
    const options = { dice_count: 2, pieces_out: 1 };
    const terms = { ruleset: 'parchis', options, turn_seconds: 120, timeouts: 3 };
    const playing = await transcript(server.url, seated(await create(server, terms)), ['rules']);
    assert.match(unwrapped(playing), /2 minutes for each action.* 3 times running/);
    const answers = ['rules', 'two dice', '2', 'pieces', '1', 'rules'];
    const setting = await transcript(server.url, [], answers);
    assert.match(setting, /> rules\nChoose a game first/);
    for (const text of [playing, setting])
      assert.match(unwrapped(text), /Doubles roll again.* two dice.* starts with 1 piece out/);
  });

  it('shows them a screen at a time, and then the turn again', async () => {
    const running = openTerminal(server.url, seated(await create(server, manualParchis())));
    const [, turn] = await running.hear(/\n( {2}1 {3}2[^]*quit > )/);
    running.type('rules');
    let rules = '';
    while (!rules.includes('exit is full')) {
      const [, page] = await running.hear(/\r\n\r\n([^]*?Enter goes on > )/);
      assert.ok(page.split('\n').length <= 24, page);
      rules += page;
      running.type('');
    }
    assert.match(rules, /^How to play[^]*goes on > [^]*goes on > $/);
    const [again] = await running.hear(/[^]*quit > /);
    assert.ok(again.endsWith(turn), again);
    await running.finish(['quit']);
  });

  it('shows them while it waits for players, or for another’s move', async () => {
    const game = await create(server, { ...manualParchis(), seats: [HUMAN, OPEN] });
    const running = openTerminal(server.url, seated(game), 49);
    await running.hear(/Waiting for players/);
    running.type('rules', '');
    await running.hear(/At this table[^]*Waiting for players/);
    await join(server, game);
    await running.hear(/quit > /);
    running.type('1');
    await running.hear(/Red to play/);
    running.type('2', 'rules', '', 'quit');
    await running.hear(/While you wait[^]*At this table[^]*To resume/);
    assert.equal((await running.ended).code, 0);
    assert.deepEqual(await actionsOf(server, game), ['roll-1']);
  });
});

describe('the console’s forced moves', () => {
  const server = suiteServer();

  async function playOut(request, args, first = []) {
    const game = await create(server, { seats: [HUMAN, cpu()], seed: 'forced', ...request });
    const answers = [...first, ...FIRST_CHOICES];
    const text = await transcript(server.url, [...args, ...seated(game)], answers);
    const states = await history(server, game);
    const own = states.filter(({ turn }) => turn === 0);
    const forced = own.filter(({ actions }) => actions.length === 1);
    assert.equal(questionsIn(text, 'number'), own.length - forced.length);
    return { text, states, forced, asked: questionsIn(text, 'Enter') };
  }

  it('asks a script for them, unless it has --auto or says auto', async () => {
    const usual = await playOut({ ruleset: 'ludo' }, []);
    assert.ok(usual.asked > 50);
    assert.equal(usual.asked, usual.forced.length);
    assert.equal((await playOut({ ruleset: 'ludo' }, ['--auto'])).asked, 1);
    assert.equal((await playOut({ ruleset: 'ludo' }, [], ['1', 'auto'])).asked, 3);
    const switchedOff = await playOut({ ruleset: 'ludo' }, ['--auto'], ['auto']);
    assert.equal(switchedOff.asked, usual.asked + 1);
  });

  it('asks at the first turn after a round, so that its count can be read', async () => {
    const { states, forced, asked } = await playOut({ ruleset: 'dominoes' }, ['--auto']);
    const ends = states.filter(({ state, turn }) => state.phase === 'deal' && turn !== null);
    const firstTurnFrom = ({ seq }) => states.slice(seq).find(({ turn }) => turn === 0);
    const due = [states[0], ...ends].map(firstTurnFrom).filter((one) => forced.includes(one));
    assert.ok(due.length > 1 && due.length < forced.length);
    assert.equal(asked, due.length);
  });

  it('passes for a hidden hand, but plays none of its tiles', async () => {
    const request = { ruleset: 'dominoes', options: { variant: 'block', rounds: 1 } };
    const { forced, asked } = await playOut(request, ['--auto']);
    const tiles = forced.filter(({ actions }) => actions[0].tile);
    assert.ok(tiles.length > 1 && tiles.length < forced.length);
    assert.equal(asked, tiles.length);
  });

  it('plays them at a terminal, unless told not to, and tells each', async () => {
    const request = manualParchis(player('yellow', 'track-20'), player('red'));
    for (const [args, prompt, actions] of [
      [[], /auto to be asked[^]*rolls a 2[^]*Y0 from 20 to 22[^]*Red to play/, ['move-0']],
      [['--auto=false'], /Enter, rules/, []],
    ]) {
      const game = await create(server, request);
      const running = openTerminal(server.url, [...args, ...seated(game)]);
      await running.hear(/quit > /);
      running.type('2');
      await running.hear(prompt);
      await running.finish(['quit']);
      assert.deepEqual(await actionsOf(server, game), ['roll-2', ...actions]);
    }
  });

  it('plays none before the person has answered once', async () => {
    const game = await create(server, manualParchis(player('yellow', 'track-20'), player('red')));
    await play(server, game, 'roll-2');
    await open(server.url, ['--auto', ...seated(game)]).finish();
    assert.deepEqual(await actionsOf(server, game), ['roll-2']);
  });
});
