// The replay's check of the dice and the deals against the commitment.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { commitmentOf } from '../support/chance.js';
import { newDatabase } from '../support/database.js';
import {
  cpu,
  create,
  history,
  HUMAN,
  LAST_TILE,
  play,
  playOn,
  range,
  resign,
} from '../support/games.js';
import { run } from '../support/program.js';
import { bodyOf, suiteServer, withServer } from '../support/server.js';
import { assertUsable, button, isAsked, PHONE, see, suiteBrowser } from './browser.js';

const PARCHIS = { ruleset: 'parchis', seed: 'parchís 🎲' };
const dominoes = (options) => ({ ruleset: 'dominoes', seed: 'fair'.repeat(16), options });
const DRAW = dominoes({ variant: 'draw', rounds: 2 });
const FOUR = range(4).map(() => cpu());

const eventOf = ({ last }, wanted) => last?.events.find(({ type }) => type === wanted);
const having = (states, type) => states.filter((snapshot) => eventOf(snapshot, type));

async function check(page) {
  await page.getByRole('button', { name: /^(Check the|Comprobar los) / }).click();
  return page.locator('.fairness [role=status]:not(:empty)').textContent();
}

// From now on, `change` has its way with the replies to these requests.
async function tamper(page, requests, change) {
  await page.unrouteAll();
  await page.route(requests, async (route) => {
    const json = await (await route.fetch()).json();
    change(json);
    await route.fulfill({ json });
  });
  await page.reload();
}

describe('the check of a game’s chance', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const visit = suiteBrowser(server);

  async function replayOf(game) {
    await playOn(server, game);
    return { game, states: await history(server, game), at: `#/games/${game.id}/0` };
  }

  const finished = async (request) =>
    replayOf(await create(server, { seats: [cpu(), cpu()], ...request }));

  it('says that it needs HTTPS, where the browser withholds its hashes', async () => {
    const { at } = await finished(PARCHIS);
    await visit({ at }, async (page) => {
      await page.evaluate(() =>
        Object.defineProperty(globalThis, 'isSecureContext', { value: false }));
      assert.match(await check(page), /^A browser can only .* by HTTPS/);
    });
  });

  for (const [name, request] of Object.entries({
    parchís: PARCHIS,
    'two dice': { ...PARCHIS, options: { dice_count: 2 } },
    'Ludo for four': { ruleset: 'ludo', seed: 'fair', seats: FOUR },
  })) {
    it(`passes every roll of ${name}`, async () => {
      const { states, at } = await finished(request);
      await visit({ at }, async (page) => {
        const rolls = having(states, 'rolled').length;
        assert.match(await check(page), RegExp(`^✓.*commitment, who starts, and ${rolls} rolls`));
      });
    });
  }

  for (const [name, request] of Object.entries({
    open: dominoes({ rounds: 2 }),
    draw: DRAW,
    'double-nine': { ...dominoes({ variant: 'partners', set: 9, rounds: 2 }), seats: FOUR },
  })) {
    it(`passes every deal of ${name} dominoes`, async () => {
      const { states, at } = await finished(request);
      const draws = having(states, 'drew').length;
      assert.equal(draws > 0, request === DRAW);
      await visit({ at, ...PHONE }, async (page) => {
        const due = draws ? `2 deals, and ${draws} drawn tiles` : 'commitment and 2 deals';
        assert.match(await check(page), RegExp(`^✓.*${due}.*no earlier copy`));
        await assertUsable(page);
      });
    });
  }

  it('finds the first roll that was changed, and a false start', async () => {
    const { states, at } = await finished(PARCHIS);
    const [first, second] = having(states, 'rolled').slice(20);
    const { die } = eventOf(first, 'rolled');
    await visit({ at }, async (page) => {
      await tamper(page, '**/states?*', (json) => {
        for (const { seq } of [first, second]) {
          const roll = eventOf(json.states[seq], 'rolled');
          roll.die = (roll.die % 6) + 1;
        }
      });
      const words = `move ${first.seq}: the roll was ${(die % 6) + 1}, but the seed gives ${die}`;
      assert.match(await check(page), RegExp(`^✗.*${words}`));
      await button(page, 'Show that move').click();
      await see(page, 'output', `Move ${first.seq} of`);
      await tamper(page, '**/states?*', (json) => (json.states[0].state.turn ^= 1));
      assert.match(await check(page), /^✗.* started, but by the seed \w+ should have/);
    });
  });

  it('finds a deal or a draw that was changed', async () => {
    const { states, at } = await finished(DRAW);
    const [[deal], [draw]] = ['dealt', 'drew'].map((type) => having(states, type));
    await visit({ at, locale: 'es' }, async (page) => {
      for (const { seq } of [states[0], deal]) {
        await tamper(page, '**/states?*', (json) => {
          const { hands, stock } = json.states[seq].state;
          hands[1][0] = stock[0];
        });
        assert.match(await check(page), RegExp(`^✗.*jugada ${seq}: una mano fue`));
      }
      await tamper(page, '**/states?*', (json) => {
        eventOf(json.states[draw.seq], 'drew').tile = states[draw.seq].state.stock[0];
      });
      assert.match(await check(page), RegExp(`^✗.*jugada ${draw.seq}: se robó`));
    });
  });

  it('waits for the end, and holds the server to the commitment that it showed', async () => {
    const game = await create(server, { ruleset: 'parchis', seats: [HUMAN, HUMAN] });
    await play(server, game, 'roll');
    await visit({ game }, async (page) => {
      await isAsked(page);
      await page.getByRole('link', { name: 'Replay' }).click();
      await see(page, '.fairness', RegExp(`when the game is over.*${game.commitment}`));
      assert.equal(await page.locator('.fairness button').count(), 0);
      await resign(server, game, { seat: 0 });
      await page.reload();
      assert.match(await check(page), /^✓.*1 roll\..*this browser saw before the game ended/);
      const other = { seed: 'other', commitment: commitmentOf('other') };
      await tamper(page, `**/games/${game.id}`, (json) => (json.seed = other.seed));
      assert.match(await check(page), /^✗.*not the one that the server committed to/);
      await tamper(page, `**/games/${game.id}`, (json) => Object.assign(json, other));
      assert.match(await check(page), RegExp(`^✗.*saw earlier.*${game.commitment}`));
    });
  });

  it('checks a CPU’s dice among real ones, which it says cannot be checked', async () => {
    const options = { dice: 'manual', dice_count: 2 };
    const game = await create(server, { ...PARCHIS, options, seats: [HUMAN, cpu()] });
    await playOn(server, game, 30);
    const rolls = having(await history(server, game), 'rolled');
    const { length } = rolls.filter(({ last }) => last.by === 'cpu');
    await visit({ at: `#/games/${game.id}/0` }, async (page) => {
      assert.match(await check(page), RegExp(`^✓.*commitment and ${length} rolls\\.Real dice`));
    });
  });

  it('says what it cannot check of a fork, a position and a saved game', async () => {
    const { game } = await finished(dominoes({ rounds: 2 }));
    const made = async (path, body) => replayOf(bodyOf(await server.post(path, body), 201));
    const record = await server.read(`/games/${game.id}/record`);
    for (const [{ at }, words] of [
      [await made(`/games/${game.id}/forks`, { seq: 3 }), /^✓.*1 deal\..*from another game/],
      [await finished(LAST_TILE), /^There is nothing.*it was arranged/],
      [await made('/records', record), /^There is nothing.*it is from a saved game/],
    ]) await visit({ at }, async (page) => assert.match(await check(page), words));
  });

  it('checks the part of a saved game that was played here', async () => {
    const saved = await create(server, { ...PARCHIS, seats: [HUMAN, HUMAN] });
    const { seq } = await playOn(server, saved, 6);
    const record = await server.read(`/games/${saved.id}/record`);
    const game = bodyOf(await server.post('/records', record), 201);
    await playOn(server, game, 16);
    await resign(server, game, { seat: 0 });
    const { length } = having((await history(server, game)).slice(seq + 1), 'rolled');
    await visit({ at: `#/games/${game.id}/0` }, async (page) => {
      assert.match(await check(page), RegExp(`^✓.* ${length} rolls.*move ${seq + 1} cannot`));
    });
  });

  it('checks each seed of a game that was restored from a backup', async () => {
    const game = await create(server, { ruleset: 'parchis', seats: [HUMAN, HUMAN] });
    await playOn(server, game, 8);
    const database = newDatabase();
    const backup = await run(['backup', '--db', server.database.address, database.address]);
    assert.equal(backup.code, 0, backup.stderr);
    await withServer({ database }, (restored) =>
      visit({ game, url: restored.url, ...PHONE }, async (page) => {
        await isAsked(page);
        await playOn(restored, game, 30);
        await resign(restored, game, { seat: 0 });
        const { length } = having(await history(restored, game), 'rolled');
        await page.goto(`${restored.url}/#/games/${game.id}/0`);
        const words = `every commitment, who starts, and ${length} rolls.*move 9. This browser saw`;
        assert.match(await check(page), RegExp(`^✓.*${words}`));
        await assertUsable(page);
        await tamper(page, `**/games/${game.id}`, (json) => (json.reseeds[0].seed = 'other'));
        assert.match(await check(page), /^✗.*seed from move 9 on is not the one/);
      }));
  });
});
