// What a seed makes of the dice.
import { range } from '../dom.js';
import { facesOf } from './dice.js';

/** @import { Below, Outcome, Snapshot, View } from '../types.js' */

/** @param {number} count @param {Below} below */
async function rollDice(count, below) {
  const faces = [];
  while (faces.length < count) faces.push(await below(6) + 1);
  return faces;
}

/** Those who tie for the highest die roll again. @param {number[]} seats @param {Below} below */
async function rollOff(seats, below) {
  while (seats.length > 1) {
    const dice = await rollDice(seats.length, below);
    seats = seats.filter((_, i) => dice[i] === Math.max(...dice));
  }
  return seats[0];
}

/** @param {View} view @param {Snapshot} snapshot @param {Below} below
 * @returns {Promise<Outcome | undefined>} */
export async function outcomeOf({ game, nameOf, words }, { last, state }, below) {
  const { seats, options } = game;
  const rollName = (/** @type {number[]} */ faces) =>
    words.list(faces.toSorted().reverse().map(String));
  const isManual = options.dice === 'manual';
  if (!last && !isManual) {
    const starter = await rollOff(range(seats.length), below);
    return { kind: 'start', shown: nameOf(state.turn), due: nameOf(starter) };
  }
  const roll = last?.events.find(({ type }) => type === 'rolled');
  if (!roll || (isManual && last?.by === 'player')) return undefined;
  const shown = facesOf({ die: roll.die, dice: roll.dice });
  const due = await rollDice(options.dice_count ?? 1, below);
  return { kind: 'roll', shown: rollName(shown), due: rollName(due) };
}
