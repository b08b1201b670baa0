// Choosing what to do in a race: on the board, or with the buttons that stand for it.
import { button, fill, html, range } from '../dom.js';
import { sentences } from '../phrasebook.js';
import { choiceGroup } from '../table/choice.js';
import { hasPairs, partnerOf } from '../table/game.js';
import { cover } from './board.js';
import { buttonFor, dieSwitch, rollButton, rollReport } from './buttons.js';
import { Marks } from './marks.js';

/** @import { Action, Bar, Offer } from '../types.js' */
/** @import { Point } from './types.js' */
/** @import { RaceView } from './view.js' */

/** The counts that these moves take, highest first. With one die they name none. */
function countsOf(/** @type {Action[]} */ actions) {
  return [...new Set(actions.flatMap(({ count }) => count ?? []))].sort((a, b) => b - a);
}

/** Those of the actions or bars that concern a count. */
const forCount = (/** @type {number | undefined} */ count) =>
  (/** @type {Action | Bar} */ one) => !count || (one.count ?? count) === count;

export class Chooser {
  /** @type {Offer} */
  offered = { actions: [] };
  /** With two dice, the count whose moves are marked. @type {number | undefined} */
  count;
  /** Where the dice wait to be rolled. */
  cup = html('div', { class: 'cup' });

  /** @param {RaceView} view */
  constructor(view) {
    this.view = view;
    this.marks = new Marks(view.pieces);
    this.choices = choiceGroup(view.words);
  }

  get turn() {
    return this.view.shown?.turn ?? 0;
  }

  /** What is on offer with the die that is chosen. @returns {Offer} */
  get marked() {
    return { ...this.offered, actions: this.offered.actions.filter(forCount(this.count)) };
  }

  /** @param {Offer} offer */
  offer(offer) {
    const counts = countsOf(offer.actions);
    const count = offer.actions.find(({ id }) => id === offer.best)?.count ?? counts[0];
    const pick = (/** @type {number} */ face) => this.pick(face);
    this.offered = offer;
    fill(this.choices, counts.length > 1 && dieSwitch(this.view.words, counts, pick));
    if (counts.length > 1) pick(count);
    else this.showChoices(count);
  }

  /** Of two dice, the one to move now. The server's prompt cannot know which that is. */
  pick(/** @type {number} */ face) {
    const { offered: { actions, remark }, turn, view: { shown, nameOf, words: { say } } } = this;
    const [other] = countsOf(actions).filter((count) => count !== face);
    const { owner = turn } = actions[0];
    const bars = shown?.barred?.filter(({ count, rule }) => count === face && rule !== 'at-home');
    this.showChoices(face);
    remark?.(sentences(
      owner !== turn && say('prompt.for-partner', { name: nameOf(owner) }),
      say('prompt.either', { n: face, other }),
      ...new Set(bars?.map(({ text }) => text)),
    ));
  }

  markMoves() {
    this.marks.render(this.marked.actions[0]?.owner ?? this.turn, this.marked);
  }

  /** @param {number} [count] */
  showChoices(count) {
    this.count = count;
    const { marked, marked: { actions: [first] }, view: { dice, words } } = this;
    const switches = [...this.choices.querySelectorAll('input')];
    this.markMoves();
    dice.point(switches.length ? count : undefined);
    for (const one of switches) one.checked = one.value === `${count}`;
    this.offerRoll(first?.id === 'roll' ? first : undefined);
    if (first?.dice) return this.setButtons([rollReport(words, marked)]);
    const listed = marked.actions.filter(({ id }) => id !== 'roll');
    const wary = { ...marked, choose: (/** @type {Action} */ action) => this.press(action) };
    this.setButtons(listed.map((action) => buttonFor(action, wary)), first?.from && 'spare');
  }

  /**
   * The switch between dice stays, since it may have the focus.
   * @param {HTMLElement[]} buttons
   * @param {'spare' | 'asked'} [kind] moves that the board offers too, or those in question
   */
  setButtons(buttons, kind) {
    this.choices.querySelectorAll('button').forEach((old) => old.remove());
    this.choices.append(...buttons);
    this.choices.className = `choices ${kind ?? ''}`;
  }

  /** @param {Action} [roll] */
  offerRoll(roll) {
    const { view, turn, offered: { choose } } = this;
    fill(this.cup);
    if (!roll || !choose) return;
    const home = view.homeOf(turn);
    view.dice.clearFrom(home);
    cover(this.cup, home).append(rollButton(roll, view.diceCount, () => {
      view.dice.lay(home, range(view.diceCount).fill(0)); // blank, until the server has rolled
      choose(roll);
    }));
  }

  /** @param {Action} move */
  takesPartner({ captures: victim }) {
    return hasPairs(this.view.game.options) && victim?.seat === partnerOf(this.turn);
  }

  /** Why a piece cannot move, and whether the other die would move it. @param {Bar} bar */
  reasonFor(bar) {
    const move = this.offered.actions.find(({ piece }) => piece === bar.piece);
    return sentences(bar.text, move && this.view.words.say('face.other', { n: move.count }));
  }

  /** @param {Action} action of a button */
  press(action) {
    if (!this.takesPartner(action)) return this.offered.choose?.(action);
    this.ask([action]).focus({ preventScroll: true });
  }

  /** A move is made only if the tap can mean nothing else, and it spares the partner. */
  tap(/** @type {Point} */ point) {
    const { marks, offered: { actions, choose, remark }, view: { dice, shown } } = this;
    const face = (!marks.markedAt(point).length && dice.faceAt(point)) || 0;
    const counts = countsOf(actions);
    if (!choose) return;
    if (counts.length > 1 && counts.includes(face)) return this.pick(face);
    const barred = shown?.barred?.filter(forCount(this.count)) ?? [];
    const { moves, bar } = marks.meaningsOf(point, barred);
    if (moves.length === 1 && !bar && !this.takesPartner(moves[0])) return choose(moves[0]);
    this.cancel();
    if (moves.length) this.ask(moves, bar);
    else if (bar) remark?.(this.reasonFor(bar));
  }

  /** Gives the button that takes the question back. @param {Action[]} moves @param {Bar} [bar] */
  ask(moves, bar) {
    const { marked, view: { words: { say } } } = this;
    const back = button(say('cancel'), () => this.cancel());
    this.setButtons([...moves.map((move) => buttonFor(move, marked)), back], 'asked');
    marked.remark?.(sentences(
      bar && this.reasonFor(bar),
      moves.length === 1 && this.takesPartner(moves[0]) && say('takes-partner'),
      say('which-move', { n: moves.length }),
    ));
    return back;
  }

  cancel() {
    if (!this.choices.matches('.asked')) return;
    const hadFocus = this.choices.matches(':focus-within');
    this.offered.remark?.('');
    if (countsOf(this.offered.actions).length > 1) this.pick(this.count ?? 0);
    else this.showChoices(this.count);
    if (hadFocus) this.choices.querySelector('button')?.focus({ preventScroll: true });
  }
}
