import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { create, idsOf, play } from '../support/games.js';
import { suiteServer } from '../support/server.js';

const casesIn = (name) => readFileSync(new URL(`../data/${name}.jsonl`, import.meta.url), 'utf8')
  .trim().split('\n').map((line) => JSON.parse(line));

// Those of All Fives have their actions in the order of the alphabet.
const cases = [...casesIn('rules'), ...casesIn('fives').map((one) => ({ ...one, isSorted: true }))];

// Just what a case mentions: it may leave out members of an object, but no item of a list.
function partOf(actual, expected) {
  if (typeof actual !== 'object' || !actual || !expected) return actual;
  if (Array.isArray(actual)) return actual.map((item, i) => partOf(item, expected[i]));
  const names = Object.keys(expected);
  return Object.fromEntries(names.map((name) => [name, partOf(actual[name], expected[name])]));
}

describe('the rules', () => {
  const server = suiteServer();

  for (const { name, create: request, play: ids, expect, isSorted } of cases) {
    it(`${request.ruleset}: ${name}`, async () => {
      const snapshot = await play(server, await create(server, request), ...ids);
      const { actions, ...rest } = expect;
      assert.deepEqual(partOf(snapshot, rest), rest);
      const offered = idsOf(snapshot.actions);
      if (actions) assert.deepEqual(isSorted ? offered.sort() : offered, actions);
    });
  }
});
