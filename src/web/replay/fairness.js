// The card with a game's commitments and seeds. What checks them is fetched when it is asked for.
import { button, fill, html } from '../dom.js';
import { unavailable } from '../request.js';
import { card } from '../table/layout.js';

/** @import { Extras, Snapshot, Table } from '../types.js' */

/**
 * @param {Table} table @param {Extras} extras @param {Snapshot[]} states
 * @param {(seq: number) => void} jump
 */
export function fairnessCard(table, extras, states, jump) {
  const { game, view, shell, words: { keyAt, say } } = table;
  const isSecret = view.hasSecrets && game.status !== 'finished';
  const first = { seq: 0, commitment: game.commitment, seed: game.seed };
  const seedings = [first, ...game.reseeds];
  const known = seedings.flatMap(({ seed, ...rest }) =>
    (seed === null || isSecret ? [] : { seed, ...rest }));
  const result = html('div', { class: 'stack', role: 'status' });
  /** @param {string} key @param {string | null} value */
  const code = (key, value) =>
    value && html('p', {}, html('small', {}, say(`check.${key}`)), html('code', {}, value));
  const run = shell.messages.guarded(async () => {
    await table.words.load('check');
    const { check } = await import('./check.js').catch(unavailable);
    const seen = extras.commitments?.() ?? [];
    fill(result, ...await check(table, states, known, { seen, jump, code }));
  });
  return card(say('check.title'), html(
    'div',
    { class: 'stack fairness' },
    known.length < seedings.length
      ? html('p', {}, say('check.later'))
      : button(say(keyAt(game, 'check') ?? 'check'), run),
    result,
    ...seedings.flatMap(({ seq, commitment, seed }, n) => [
      n > 0 && html('p', {}, say('check.reseed', { seq })),
      code('commitment', commitment),
      code('seed', isSecret ? null : seed),
    ]),
  ));
}
