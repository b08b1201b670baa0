// The card that checks a game's chance against its commitment, and says what that does not cover.
import { button, fill, html } from '../dom.js';
import { commitmentSeen } from '../settings.js';
import { card } from '../table/layout.js';
import { keyAt, list, say } from '../words.js';
import { commitmentOf, outcomesOf } from './audit.js';

/** @import { Child } from '../dom.js' */
/** @import { Game, Outcome, Snapshot, View } from '../types.js' */

/** @param {string} key @param {Record<string, string | number>} [blanks] */
const sentence = (key, blanks) => html('p', {}, say(`check.${key}`, blanks));

/** @param {string} key @param {string | null} value */
const code = (key, value) =>
  value && html('p', {}, html('small', {}, say(`check.${key}`)), html('code', {}, value));

/** @param {'passed' | 'failed'} result @param {Child[]} reasons */
const verdict = (result, ...reasons) =>
  [html('p', { class: result }, say(`check.${result}`)), ...reasons];

/** "the commitment, who starts, and 212 rolls" @param {Outcome[]} outcomes */
function tallyOf(outcomes) {
  const kinds = ['hash', ...outcomes.map(({ kind }) => kind)];
  return list([...new Set(kinds)].map((kind) =>
    say(`check.${kind}`, { n: kinds.filter((other) => other === kind).length })));
}

/** @param {Game} game */
const gapsOf = ({ origin, options }) => [
  origin !== 'new' && sentence(`gap.${origin}`),
  options.dice === 'manual' && sentence('gap.manual'),
];

/**
 * @param {View} view @param {Snapshot[]} states @param {string} seed
 * @param {(seq: number) => void} jump @returns {Promise<Child[]>}
 */
async function check(view, states, seed, jump) {
  const { game } = view;
  if (!isSecureContext) return [sentence('insecure')];
  const seen = commitmentSeen(game.id);
  if (seen && seen !== game.commitment)
    return verdict('failed', sentence('changed'), code('earlier', seen));
  if (await commitmentOf(seed) !== game.commitment)
    return verdict('failed', sentence('other-seed'));
  const outcomes = await outcomesOf(view, states, seed);
  const wrong = outcomes.find(({ shown, due }) => shown !== due);
  if (wrong) {
    const show = button(say('check.show'), () => jump(wrong.seq));
    return verdict('failed', sentence(`${wrong.kind}.differs`, wrong), show);
  }
  if (!outcomes.length) return [sentence('nothing'), ...gapsOf(game)];
  const checked = sentence('agree', { outcomes: tallyOf(outcomes) });
  return verdict('passed', checked, ...gapsOf(game), sentence(seen ? 'seen' : 'unseen'));
}

/** @param {View} view @param {Snapshot[]} states @param {(seq: number) => void} jump */
export function fairnessCard(view, states, jump) {
  const { game } = view;
  const seed = view.hasSecrets && game.status !== 'finished' ? null : game.seed;
  const result = html('div', { class: 'stack', role: 'status' });
  const label = say(keyAt(game, 'check') ?? 'check');
  return card(say('check.title'), html(
    'div',
    { class: 'stack fairness' },
    seed === null
      ? sentence('later')
      : button(label, async () => fill(result, ...await check(view, states, seed, jump))),
    result,
    code('commitment', game.commitment),
    code('seed', seed),
  ));
}
