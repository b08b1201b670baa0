// Contests at real tables, whose organiser enters the names and the results.
import { organise, startRound, enter } from './contests.js';
import { range } from './games.js';
import { bodyOf } from './server.js';

export const LUDO = { ruleset: 'ludo', options: {} };

// A contest with so many teams, as entries 1, 2 and so on.
export async function atTables(server, terms, count, who) {
  const contest = await organise(server, { play: 'tables', ...terms }, who);
  for (const n of range(count, 1)) await enter(server, contest, contest, { name: `Team ${n}` });
  return contest;
}

// Each of these two gives the reply, whatever it is.
export function tryRule(server, contest, round, table, body, { token } = contest) {
  const path = `/contests/${contest.id}/rounds/${round}/tables/${table}`;
  return server.request('PUT', path, { body, token });
}

export function tryChange(server, contest, body, { token } = contest) {
  return server.request('PATCH', `/contests/${contest.id}`, { body, token });
}

export const rule = async (...args) => bodyOf(await tryRule(...args), 200);
export const change = async (...args) => bodyOf(await tryChange(...args), 200);

export async function pairingsOf(server, contest, round) {
  return (await server.read(`/contests/${contest.id}/rounds/${round}`, contest)).pairings;
}

// Starts the round, and enters what `resultOf` gives for each pairing's entries. Gives the contest.
export async function playRound(server, contest, round, resultOf) {
  let now = await startRound(server, contest, round);
  for (const { table, entries, finished } of now.pairings) {
    if (!finished) now = await rule(server, contest, round, table, resultOf(entries));
  }
  return now;
}

export async function playToEnd(server, contest, resultOf) {
  for (let round = 1; ; round++) {
    const now = await playRound(server, contest, round, resultOf);
    if (now.status === 'finished') return now;
  }
}

// The earlier entry always finishes ahead.
export const bySeed = (entries) =>
  ({ places: entries.map((entry) => entries.filter((other) => other <= entry).length) });

// These members of each standing, best first.
export const columns = ({ standings }, ...members) =>
  standings.map((place) => (members[1] ? members.map((name) => place[name]) : place[members[0]]));
