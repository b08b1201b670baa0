// Points and tie-breaks, from results that an organiser enters.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { Results, Tiebreaker } from 'tiebreak';
import {
  LUDO,
  atTables,
  bySeed,
  columns,
  pairingsOf,
  playRound,
  playToEnd,
  rule,
} from '../support/clubs.js';
import { contestOf, enter, startRound, tryEnter, tryRound, withdraw } from '../support/contests.js';
import { assertVerified } from '../support/faults.js';
import { range, seededNumbers } from '../support/games.js';
import { suiteServer } from '../support/server.js';

// From lines such as "1-2 200 143", whichever of the two is seated first.
const byLines = (...lines) => (entries) => {
  const [one, , ...scores] = lines.map((line) => line.split(/[- ]/).map(Number))
    .find(([a, b]) => entries.includes(a) && entries.includes(b));
  return { scores: one === entries[0] ? scores : scores.reverse() };
};

function asForTiebreak(pairings) {
  const [byes, tables] = [1, 2].map((n) => pairings.filter(({ entries }) => entries.length === n));
  return {
    pairingAllocatedByes: byes.map(({ entries }) => entries[0]),
    pairings: tables.map(({ entries: [white, black], points: [scoreWhite, scoreBlack], absent }) =>
      ({ white, black, scoreWhite, scoreBlack, forfeited: absent.length > 0 })),
  };
}

describe('the standings', () => {
  const server = suiteServer({ flags: { 'create-rate': 0 } });
  const played = async (terms, count, resultOf) =>
    playToEnd(server, await atTables(server, terms, count), resultOf);

  after(() => assertVerified(server));

  it('of a round robin go by the direct encounter, and then by Sonneborn-Berger', async () => {
    const results = byLines('1-2 9 8', '1-3 9 8', '2-3 99 0', '2-4 99 0', '3-4 9 8', '4-1 99 0');
    assert.deepEqual(
      columns(await played({}, 4, results), 'entry', 'rank', 'points', 'tiebreak', 'ahead_by'),
      [
        [1, 1, 2, 3, 'head-to-head'],
        [2, 2, 2, 2, null],
        [3, 3, 1, 1, 'head-to-head'],
        [4, 4, 1, 2, null],
      ],
    );
    for (const [order, entries, ranks] of [
      [['tiebreak'], [1, 2, 4, 3], [1, 2, 3, 4]],
      [['difference'], [2, 1, 4, 3], [1, 2, 3, 4]],
      [[], [1, 2, 3, 4], [1, 1, 3, 3]],
    ]) {
      const final = await played({ order }, 4, results);
      assert.deepEqual([columns(final, 'entry'), columns(final, 'rank')], [entries, ranks]);
    }
  });

  it('go on to the scores where three have beaten each other', async () => {
    const results = byLines('1-2 100 90', '2-3 100 10', '3-1 150 140');
    assert.deepEqual(
      columns(await played({}, 3, results), 'entry', 'scored', 'conceded', 'ahead_by'),
      [[2, 190, 110, 'difference'], [1, 240, 240, 'difference'], [3, 160, 240, null]],
    );
    assert.deepEqual(columns(await played({ order: ['scored'] }, 3, results), 'entry'), [1, 2, 3]);
  });

  it('leave out the direct encounter unless all who are level have met', async () => {
    const terms = { format: 'swiss', rounds: 2, order: ['head-to-head'] };
    const final = await played(terms, 8, bySeed);
    assert.deepEqual(columns(final, 'rank'), [1, 1, 3, 3, 3, 3, 7, 7]);
  });

  it('give nothing to the absent, and count only games that were played in a rate', async () => {
    const nobody = await played({}, 4, (absent) => ({ absent }));
    assert.deepEqual(columns(nobody, 'rank', 'points', 'losses'), Array(4).fill([1, 0, 3]));
    const { standings } = await played({ format: 'swiss', rounds: 1 }, 3, () => ({ absent: [2] }));
    assert.deepEqual(
      standings.map(({ wins, win_rate: rate }) => [wins, rate]),
      [1, 1, 0].map((wins) => [wins, { low: 0, high: 1 }]),
    );
  });

  it('give as much for a short table as for a full one', async () => {
    const contest = await atTables(server, { ...LUDO, format: 'swiss', rounds: 1, sides: 4 }, 7);
    const { pairings: [{ entries }] } = await startRound(server, contest, 1);
    for (const [table, result, points] of [
      [1, { places: [1, 2, 3, 4] }, [3, 2, 1, 0]],
      [1, { places: [3, 2, 2, 1] }, [0, 1.5, 1.5, 3]],
      [1, { scores: [5, 5, 5, 1] }, [2, 2, 2, 0]],
      [1, { places: [2, null, 1, 3], absent: [entries[1]] }, [2, 0, 3, 1]],
      [1, { absent: entries.slice(2) }, [2.5, 2.5, 0, 0]],
      [2, { places: [2, 1, 3] }, [1.5, 3, 0]],
      [2, { places: [1, 1, 3] }, [2.25, 2.25, 0]],
    ]) {
      const { pairings } = await rule(server, contest, 1, table, result);
      assert.deepEqual(pairings[table - 1].points, points, JSON.stringify(result));
    }
  });

  it('follow a correction to any round, as if it had been right from the start', async () => {
    const contest = await atTables(server, {}, 6);
    const wrong = (entries) => (entries.includes(1) ? { places: [1, 1] } : bySeed(entries));
    await playToEnd(server, contest, wrong);
    for (const round of range(5, 1)) {
      const { table, entries } = (await pairingsOf(server, contest, round))
        .find((pairing) => pairing.entries.includes(1));
      const { standings } = await rule(server, contest, round, table, bySeed(entries));
      assert.equal(standings.find(({ entry }) => entry === 1).points, 2.5 + round / 2);
    }
    assert.deepEqual(
      (await contestOf(server, contest)).standings,
      (await played({}, 6, bySeed)).standings,
    );
  });

  // Entrants are absent, withdraw, come back and come late, between rounds that end in every way.
  async function playSwissByChance(below) {
    const count = 7 + below(8);
    const rounds = 3 + below(3);
    const contest = await atTables(server, { format: 'swiss', rounds, late_entry: true }, count);
    const resultOf = (entries) => [
      { absent: entries },
      { absent: [entries[below(2)]] },
      { absent: [entries[below(2)]] },
      { places: [1, 1] },
    ][below(14)] ?? { places: below(2) ? [1, 2] : [2, 1] };
    const seen = [];
    for (let round = 1, now; now?.status !== 'finished'; round++) {
      now = await playRound(server, contest, round, resultOf);
      seen.push(now);
      if (below(2)) await withdraw(server, contest, 1 + below(count));
      await tryEnter(server, contest, contest, { name: `Team ${1 + below(count + 2)}` });
      if ((await tryRound(server, contest, round + 1)).body.round !== round + 1) break;
    }
    return seen;
  }

  it('of a Swiss agree with the package tiebreak under the FIDE rules of 2023', async () => {
    const kinds = new Set();
    await Promise.all(range(30, 1).map(async (seed) => {
      const seen = await playSwissByChance(seededNumbers(seed * 7919));
      const rounds = seen.map(({ pairings }) => asForTiebreak(pairings));
      const judge = new Tiebreaker(new Results('SWISS', rounds), 'FIDE_2023');
      for (const { round, standings } of seen) {
        assert.deepEqual(
          standings.map(({ points, tiebreak }) => [points, tiebreak]),
          standings.map(({ entry }) => [judge.score(entry, round), judge.buchholz(entry, round)]),
          `seed ${seed}, round ${round}`,
        );
        const keys = standings.map(({ points, tiebreak }) => points * 1000 + tiebreak);
        assert.deepEqual(keys, [...keys].sort((a, b) => b - a));
        if (rounds[round - 1].pairingAllocatedByes.length) kinds.add('bye');
        if (rounds[round - 1].pairings.some(({ forfeited }) => forfeited)) kinds.add('forfeit');
        if (standings.some(({ withdrawn }) => withdrawn)) kinds.add('withdrawal');
        if (standings.some(({ games }) => games < round)) kinds.add('late entry');
      }
    }));
    assert.equal(kinds.size, 4);
  });

  it('come as CSV, in which names stay text', async () => {
    const contest = await atTables(server, {}, 0);
    const names = {
      'Peña, "La Mula"': '"Peña, ""La Mula"""',
      '=1+1': '"\'=1+1"',
      '@home': '"\'@home"',
      '＋34': '"\'＋34"',
      '1-2': '"\'1-2"',
      '3 amigos': '"3 amigos"',
      'a; -b': '"a;\' -b"',
    };
    for (const name of Object.keys(names)) await enter(server, contest, contest, { name });
    const { text, headers } = await server.get(`/contests/${contest.id}?format=csv`);
    assert.equal(headers['content-type'], 'text/csv; charset=utf-8');
    assert.equal(headers['content-length'] - Buffer.byteLength(text), 3, 'a byte order mark');
    assert.deepEqual(text.split('\r\n'), [
      'rank,entry,name,points,games,wins,draws,losses,tiebreak,scored,conceded,withdrawn',
      ...Object.values(names).map((name, i) => `1,${i + 1},${name},0,0,0,0,0,0,0,0,false`),
      '',
    ]);
  });
});
