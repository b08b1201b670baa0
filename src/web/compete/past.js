// A contest's earlier rounds, each read when it is wanted and kept until one is corrected.
import { getRound } from './api.js';

/** @import { Contest, Meeting } from '../types.js' */

/** What the earlier rounds add up to, which a correction changes. @param {Contest} contest */
function totalsOf({ round, standings, pairings }) {
  const totals = new Map(standings.map(({ entry, points, scored }) => [entry, { points, scored }]));
  for (const { entries, points, scores } of pairings) {
    entries.forEach((entry, seat) => {
      const total = totals.get(entry) ?? { points: 0, scored: 0 };
      total.points -= points[seat];
      total.scored -= scores?.[seat] ?? 0;
    });
  }
  return JSON.stringify([round, [...totals].sort(([a], [b]) => a - b)]);
}

export class Past {
  /** @type {Map<number, Meeting[]>} */
  rounds = new Map();
  /** Those that are up to date, or on their way. @type {Set<number>} */
  asked = new Set();
  totals = '';

  /** It is still shown until it has been read again. @param {number} n */
  doubt(n) {
    this.asked.delete(n);
  }

  /** @param {Contest} contest @param {number} n */
  meetingsIn(contest, n) {
    return n === contest.round ? contest.pairings : this.rounds.get(n);
  }

  /**
   * Gives whether it has read any. One that fails is asked for again the next time.
   * @param {Contest} contest @param {number[]} wanted
   */
  async read(contest, wanted) {
    const totals = totalsOf(contest);
    if (totals !== this.totals) [this.totals, this.asked] = [totals, new Set()];
    this.rounds.set(contest.round, contest.pairings);
    const { asked } = this;
    const due = [...new Set(wanted)].filter((n) => n < contest.round && !asked.has(n));
    await Promise.all(due.map(async (n) => {
      asked.add(n);
      const meetings = await getRound(contest.id, n).catch(() => void asked.delete(n));
      if (meetings && asked === this.asked) this.rounds.set(n, meetings);
    }));
    return due.some((n) => asked.has(n));
  }
}
