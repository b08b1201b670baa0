// The operator's page.
import { button, field, html } from '../dom.js';
import { makePageAgain } from '../navigation.js';
import { guarded, notify } from '../notice.js';
import { isPassing, Refusal } from '../request.js';
import { loadRulesets } from '../rulesets.js';
import { say } from '../words.js';
import { keepOperatorToken, operatorToken, read } from './api.js';
import { contestsCard, gamesCard } from './play.js';
import { playersCard, registrationCard } from './players.js';

/** @param {string | null} token */
async function useToken(token) {
  keepOperatorToken(token);
  makePageAgain();
}

function tokenForm() {
  const pattern = ' *[!-~]+ *'; // fetch throws on what a header cannot hold
  const input = html('input', { type: 'password', autocomplete: 'off', required: true, pattern });
  const onsubmit = guarded(() => useToken(input.value.trim()));
  return html(
    'form',
    { class: 'card alone', onsubmit },
    html('h1', {}, say('operator')),
    field(say('operator.token'), input),
    html('small', {}, say('operator.token.what')),
    html('button', { class: 'primary' }, say('operator.enter')),
  );
}

/** Only the operator may list the players. Any other token is forgotten. */
const isOperator = () => read('players', { limit: '1' }).then(() => true, (error) => {
  if (!(error instanceof Refusal) || isPassing(error)) throw error;
  keepOperatorToken(null);
  notify(say('refused.operator-only'));
  return false;
});

export async function operatorPage() {
  if (!operatorToken() || !await isOperator()) return tokenForm();
  await loadRulesets(operatorToken());
  const [players, ...others] = await Promise.all([playersCard(), gamesCard(), contestsCard()]);
  const leave = button(say('operator.leave'), () => useToken(null));
  return html(
    'div',
    { class: 'profile operator' },
    html('div', { class: 'masthead' }, html('h1', {}, say('operator')), leave),
    players,
    registrationCard(),
    ...others,
  );
}
