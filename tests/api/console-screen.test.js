// How the console fits a screen.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { CONSOLE, FIRST_CHOICES, seated, transcript, unwrapped } from '../support/console.js';
import { cpu, create, HUMAN, manualParchis } from '../support/games.js';
import { suiteServer } from '../support/server.js';

const turnsOf = (text) => text.split(/(?<=(?:quit|salir) > )1\n/).slice(0, -1);

describe('the console’s screen', () => {
  const server = suiteServer();
  const against = (count) => [{ ...HUMAN, name: 'n'.repeat(40) }, ...Array(count).fill(cpu())];

  // What the console prints on a terminal of that height, given one answer.
  async function onTerminal(rows, game, answer) {
    const command = `stty rows ${rows} cols 80; echo ${answer} | "$PLAY" ${seated(game).join(' ')}`;
    const env = { PATH: process.env.PATH, PLAY: CONSOLE, TAPETE_SERVER: server.url };
    const { stdout } = await promisify(execFile)('script', ['-qec', command, '/dev/null'], { env });
    return stdout.replaceAll('\r', '');
  }

  for (const LANG of ['en', 'es']) {
    for (const [request, tableStart] of [
      [{ ruleset: 'parchis', seats: against(1) }, /^ {2}1 {3}2/gm],
      [{ ruleset: 'parchis', seats: against(3) }, /^ {2}1 {3}2/gm],
      [
        { ruleset: 'parchis', seats: against(3), options: { dice_count: 2, pairs: true } },
        /^ {2}1 {3}2/gm,
      ],
      [{ ruleset: 'ludo', seats: against(3) }, /^ 52 \( 1\)/gm],
      [{ ruleset: 'dominoes', seats: against(1) }, /^Ro\w+ \d/gm],
      [{ ruleset: 'dominoes', seats: against(3), options: { variant: 'draw' } }, /^Ro\w+ \d/gm],
    ]) {
      const form = [request.ruleset, ...Object.keys(request.options ?? {})].join(' ');
      it(`fits each turn: ${form} for ${request.seats.length}, ${LANG}`, async () => {
        const game = await create(server, { ...request, seed: 'screen' });
        const text = await transcript(server.url, seated(game), FIRST_CHOICES, { LANG });
        assert.doesNotMatch(text, /^.{80}/m);
        assert.ok(turnsOf(text).length > 20);
        for (const turn of turnsOf(text)) {
          const fromTable = turn.slice([...turn.matchAll(tableStart)].at(-1).index);
          assert.ok(fromTable.split('\n').length <= 24, turn);
        }
      });
    }
  }

  it('has the cross on a tall terminal, and the strips on a short one', async () => {
    const game = await create(server, manualParchis());
    for (const [rows, size] of [[24, 'compact'], [49, 'compact'], [50, 'full']]) {
      const { table } = await server.read(`/games/${game.id}/state?lang=en&size=${size}`);
      assert.ok((await onTerminal(rows, game, 'quit')).includes(table), `${rows} rows`);
    }
  });

  it('still shows how a round was scored when another seat has dealt the next', async () => {
    const position = { hands: [[[6, 5]], [[4, 3]]], snake: [[6, 6]], turn: 0 };
    const seats = [HUMAN, cpu()];
    const game = await create(server, { ruleset: 'dominoes', seats, position, seed: 'a' });
    const [, turn] = (await onTerminal(24, game, '1')).split('quit > ');
    const screen = turn.split('\n').slice(-24).join('\n');
    assert.match(unwrapped(screen), /Round 2.* Last round: .* Pips left: P1 0, P2 7\. .* to play/);
  });
});
