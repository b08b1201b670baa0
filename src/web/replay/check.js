// Checking a game's chance against its commitment, and saying what that does not cover.
import { button, html } from '../dom.js';
import { commitmentOf, outcomesOf } from './audit.js';

/** @import { Child } from '../dom.js' */
/** @import { Outcome, Seeding, Snapshot, Table } from '../types.js' */

/** @param {Table} table @param {string} key @param {Record<string, string | number>} [blanks] */
const sentence = ({ words }, key, blanks) => html('p', {}, words.say(`check.${key}`, blanks));

/** "the commitment, who starts, and 212 rolls"
 * @param {Table} table @param {Seeding[]} seedings @param {Outcome[]} outcomes */
function tallyOf({ words: { list, say } }, seedings, outcomes) {
  const kinds = [...seedings.map(() => 'hash'), ...outcomes.map(({ kind }) => kind)];
  return list([...new Set(kinds)].map((kind) =>
    say(`check.${kind}`, { n: kinds.filter((other) => other === kind).length })));
}

/** @param {Table} table */
function gapsOf(table) {
  const { origin, options, seeded_from: seq } = table.game;
  return [
    origin !== 'new' && sentence(table, `gap.${origin}`, { seq }),
    options.dice === 'manual' && sentence(table, 'gap.manual'),
  ];
}

/** Whether each commitment was seen before the end. @param {Table} table @param {string[]} seen */
const witnessOf = (table, seen) => [
  sentence(table, seen.length ? 'seen' : 'unseen'),
  ...table.game.reseeds.map(({ seq, commitment }) =>
    sentence(table, seen.includes(commitment) ? 'reseed.seen' : 'reseed.unseen', { seq })),
];

/**
 * @param {Table} table @param {Snapshot[]} states @param {(Seeding & { seed: string })[]} seedings
 * @param {{ seen: string[], jump: (seq: number) => void, code: (key: string, value: string)
 *   => Child }} card @returns {Promise<Child[]>}
 */
export async function check(table, states, seedings, { seen, jump, code }) {
  const { game, words: { say } } = table;
  /** @param {'passed' | 'failed'} result @param {Child[]} reasons */
  const verdict = (result, ...reasons) =>
    [html('p', { class: result }, say(`check.${result}`)), ...reasons];
  if (!isSecureContext) return [sentence(table, 'insecure')];
  if (seen[0] && seen[0] !== game.commitment)
    return verdict('failed', sentence(table, 'changed'), code('earlier', seen[0]));
  for (const [n, { seq, seed, commitment }] of seedings.entries()) {
    if (await commitmentOf(seed) !== commitment)
      return verdict('failed', sentence(table, n ? 'other-reseed' : 'other-seed', { seq }));
  }
  const outcomes = await outcomesOf(table, states, seedings);
  const wrong = outcomes.find(({ shown, due }) => shown !== due);
  if (wrong) {
    const show = button(say('check.show'), () => jump(wrong.seq));
    return verdict('failed', sentence(table, `${wrong.kind}.differs`, wrong), show);
  }
  if (!outcomes.length) return [sentence(table, 'nothing'), ...gapsOf(table)];
  const checked = sentence(table, 'agree', { outcomes: tallyOf(table, seedings, outcomes) });
  return verdict('passed', checked, ...gapsOf(table), ...witnessOf(table, seen));
}
