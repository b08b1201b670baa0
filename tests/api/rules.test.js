import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { create, idsOf, play } from '../support/games.js';
import { suiteServer } from '../support/server.js';

const cases = readFileSync(new URL('../data/rules.jsonl', import.meta.url), 'utf8')
  .trim().split('\n').map((line) => JSON.parse(line));

describe('the rules', () => {
  const server = suiteServer();

  for (const { name, create: request, play: ids, expect } of cases) {
    it(`${request.ruleset}: ${name}`, async () => {
      const snapshot = await play(server, await create(server, request), ...ids);
      const { actions, state, ...rest } = expect;
      assert.deepEqual(snapshot, { ...snapshot, ...rest, state: { ...snapshot.state, ...state } });
      if (actions) assert.deepEqual(idsOf(snapshot.actions).sort(), [...actions].sort());
    });
  }
});
