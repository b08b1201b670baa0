// What the expert makes of a game that has been played.

/** @import { Review as Report, Snapshot, View } from '../types.js' */
/** @typedef {ReturnType<typeof choicesOf>[number]} Choice */

/**
 * In each unit, the least loss that is told at all, and the least that is called costly.
 * @type {Record<string, { slight: number, costly: number }>}
 */
const LOSSES = {
  points: { slight: 0.05, costly: 10 },
  'win-probability': { slight: 0.0005, costly: 0.04 },
};

/**
 * The choices that were judged, each under the seq that it led to. A game that goes on may have
 * more of them than the replay has states.
 * @param {Report} report @param {Snapshot[]} states
 */
function choicesOf(report, states) {
  const { slight, costly } = LOSSES[report.unit];
  return report.states.flatMap(({ seq, seat, loss, best }) => {
    if (loss === null || seq >= states.length) return [];
    const [better, taken] = [best, states[seq].last?.action].map((wanted) =>
      states[seq - 1].actions.find(({ id }) => id === wanted));
    if (!better || !taken) return [];
    return [{ seq, seat, loss, taken, better, isBest: loss < slight, isCostly: loss >= costly }];
  });
}

/** What the table shows of a choice: the action taken, and a tick on the best.
 * @param {Choice} choice */
export function offerOf({ taken, better, isBest }) {
  return isBest
    ? { actions: [taken], best: taken.id }
    : { actions: [taken, better], best: better.id };
}

export class Review {
  /** @param {View} view @param {Snapshot[]} states @param {Report} report */
  constructor(view, states, report) {
    const entries = new Map(report.states.map((entry) => [entry.seq, entry]));
    this.view = view;
    this.words = view.words;
    this.unit = report.unit;
    this.seats = report.seats;
    this.choices = choicesOf(report, states);
    /** The worst first. */
    this.mistakes = this.choices.filter(({ isBest }) => !isBest).sort((a, b) => b.loss - a.loss);
    /** How each side stood, wherever that is known. */
    this.points = states.flatMap((snapshot) => {
      const values = view.outlook(snapshot, entries.get(snapshot.seq));
      return values ? [{ seq: snapshot.seq, resigned: snapshot.resigned, values }] : [];
    });
  }

  /** @param {number} seq */
  choiceAt = (seq) => this.choices.find((choice) => choice.seq === seq);

  /** To a whole point or per cent, and alike for gains and losses. @param {number} value */
  round(value) {
    const grain = this.unit === 'points' ? 1 : 100;
    return (Math.sign(value) * Math.round(Math.abs(value) * grain)) / grain;
  }

  /** For where there is little room: "−12%". @param {number} value */
  brief(value, /** @type {'auto' | 'exceptZero'} */ signDisplay = 'exceptZero') {
    const style = this.unit === 'points' ? 'decimal' : 'percent';
    const isSmall = Math.abs(value) < (style === 'percent' ? 0.01 : 1);
    return value
      .toLocaleString(this.words.language, { style, signDisplay, maximumFractionDigits: +isSmall })
      .replace('-', '−');
  }

  /** For a sentence: "12.3%" or "14 points". @param {number} loss */
  cost(loss) {
    const { language, say } = this.words;
    if (this.unit !== 'points')
      return loss.toLocaleString(language, { style: 'percent', minimumFractionDigits: 1 });
    const n = Math.round(loss * 10) / 10;
    return say('points', { n: n === 1 ? n : n.toLocaleString(language) });
  }

  /** A phrase about a choice. @param {string} key @param {Choice} choice */
  tell(key, { seq, seat, loss, taken, better }) {
    const actions = { taken: this.view.labelOf(taken), better: this.view.labelOf(better) };
    const figures = { cost: this.cost(loss), loss: this.brief(-loss) };
    return this.words.say(key, { seq, name: this.view.nameOf(seat), ...figures, ...actions });
  }
}
