// The card that checks a game's chance against its commitment, and says what that does not cover.
import { button, fill, html } from '../dom.js';
import { commitmentsSeen } from '../settings.js';
import { card } from '../table/layout.js';
import { keyAt, list, say } from '../words.js';
import { commitmentOf, outcomesOf } from './audit.js';

/** @import { Child } from '../dom.js' */
/** @import { Game, Outcome, Seeding, Snapshot, View } from '../types.js' */

/** @param {string} key @param {Record<string, string | number>} [blanks] */
const sentence = (key, blanks) => html('p', {}, say(`check.${key}`, blanks));

/** @param {string} key @param {string | null} value */
const code = (key, value) =>
  value && html('p', {}, html('small', {}, say(`check.${key}`)), html('code', {}, value));

/** @param {'passed' | 'failed'} result @param {Child[]} reasons */
const verdict = (result, ...reasons) =>
  [html('p', { class: result }, say(`check.${result}`)), ...reasons];

/** "the commitment, who starts, and 212 rolls"
 * @param {Seeding[]} seedings @param {Outcome[]} outcomes */
function tallyOf(seedings, outcomes) {
  const kinds = [...seedings.map(() => 'hash'), ...outcomes.map(({ kind }) => kind)];
  return list([...new Set(kinds)].map((kind) =>
    say(`check.${kind}`, { n: kinds.filter((other) => other === kind).length })));
}

/** @param {Game} game */
const gapsOf = ({ origin, options, seeded_from: seq }) => [
  origin !== 'new' && sentence(`gap.${origin}`, { seq }),
  options.dice === 'manual' && sentence('gap.manual'),
];

/** Whether this browser saw each commitment before the game ended. @param {Game} game */
function witnessOf({ id, reseeds }) {
  const seen = commitmentsSeen(id);
  return [
    sentence(seen.length ? 'seen' : 'unseen'),
    ...reseeds.map(({ seq, commitment }) =>
      sentence(seen.includes(commitment) ? 'reseed.seen' : 'reseed.unseen', { seq })),
  ];
}

/**
 * @param {View} view @param {Snapshot[]} states @param {(Seeding & { seed: string })[]} seedings
 * @param {(seq: number) => void} jump @returns {Promise<Child[]>}
 */
async function check(view, states, seedings, jump) {
  const { game } = view;
  if (!isSecureContext) return [sentence('insecure')];
  const [seen] = commitmentsSeen(game.id);
  if (seen && seen !== game.commitment)
    return verdict('failed', sentence('changed'), code('earlier', seen));
  for (const [n, { seq, seed, commitment }] of seedings.entries()) {
    if (await commitmentOf(seed) !== commitment)
      return verdict('failed', sentence(n ? 'other-reseed' : 'other-seed', { seq }));
  }
  const outcomes = await outcomesOf(view, states, seedings);
  const wrong = outcomes.find(({ shown, due }) => shown !== due);
  if (wrong) {
    const show = button(say('check.show'), () => jump(wrong.seq));
    return verdict('failed', sentence(`${wrong.kind}.differs`, wrong), show);
  }
  if (!outcomes.length) return [sentence('nothing'), ...gapsOf(game)];
  const checked = sentence('agree', { outcomes: tallyOf(seedings, outcomes) });
  return verdict('passed', checked, ...gapsOf(game), ...witnessOf(game));
}

/** @param {View} view @param {Snapshot[]} states @param {(seq: number) => void} jump */
export function fairnessCard(view, states, jump) {
  const { game } = view;
  const isSecret = view.hasSecrets && game.status !== 'finished';
  const first = { seq: 0, commitment: game.commitment, seed: game.seed };
  const seedings = [first, ...game.reseeds];
  const known = seedings.flatMap(({ seed, ...rest }) =>
    (seed === null || isSecret ? [] : { seed, ...rest }));
  const result = html('div', { class: 'stack', role: 'status' });
  const label = say(keyAt(game, 'check') ?? 'check');
  return card(say('check.title'), html(
    'div',
    { class: 'stack fairness' },
    known.length < seedings.length
      ? sentence('later')
      : button(label, async () => fill(result, ...await check(view, states, known, jump))),
    result,
    ...seedings.flatMap(({ seq, commitment, seed }, n) => [
      n > 0 && sentence('reseed', { seq }),
      code('commitment', commitment),
      code('seed', isSecret ? null : seed),
    ]),
  ));
}
