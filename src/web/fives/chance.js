// What a seed makes of the deals, the draws, and the lot for the lead.
import { outcomeOf as outcomeOfTiles } from '../tiles/chance.js';

/** @type {typeof outcomeOfTiles} */
export async function outcomeOf(view, snapshot, below, before) {
  const outcome = await outcomeOfTiles(view, snapshot, below, before);
  const { rounds, turn, hands } = snapshot.state;
  const hasLot = outcome?.kind === 'deal' && rounds.at(-1)?.by !== 'domino';
  if (!hasLot || outcome.shown !== outcome.due) return outcome;
  const lot = await below(hands.length);
  if (lot === turn) return outcome;
  return { kind: 'start', shown: view.nameOf(turn), due: view.nameOf(lot) };
}
