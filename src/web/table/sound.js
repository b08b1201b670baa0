// A few quiet sounds, made here so that there is nothing to download.
import { button } from '../dom.js';
import { isOwnTurn } from './game.js';
import { icon } from './layout.js';

/** @import { Snapshot, Table } from '../types.js' */

const VOLUME = 0.05;
const SPEAKER = ['M4 9v6h4l5 4V5L8 9z', 'M16 9q2.5 3 0 6M19 6q5 6 0 12', 'M16 9l6 6m0-6-6 6'];

/** Each sound's pitches in hertz, and the seconds that each lasts. */
const SOUNDS = {
  step: { pitches: [260], seconds: 0.06 },
  turn: { pitches: [523, 784], seconds: 0.13 },
  warning: { pitches: [392, 294], seconds: 0.18 },
  end: { pitches: [523, 659, 784, 1047], seconds: 0.15 },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
function play(name) {
  // Browsers keep a page silent until it has been touched.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  const { pitches, seconds } = SOUNDS[name];
  for (const [i, frequency] of pitches.entries()) {
    const start = audio.currentTime + i * seconds;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(1e-3, start + 2 * seconds);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * seconds);
  }
}

export class Sounds {
  /** @param {Table} table */
  constructor({ game, shell, words }) {
    const label = words.say('sound');
    this.game = game;
    this.shell = shell;
    this.control = button(icon(...SPEAKER), () => {
      shell.adjust({ sound: !shell.hasSound });
      if (shell.hasSound) play('turn');
    }, { class: 'sound', 'aria-label': label, title: label });
    this.update();
  }

  update() {
    this.control.setAttribute('aria-pressed', `${this.shell.hasSound}`);
  }

  /** @param {Snapshot} snapshot @param {boolean} isHurried @param {Snapshot | null} latest */
  announce(snapshot, isHurried, latest) {
    const { last, turn } = snapshot;
    const isOwn = this.game.you.includes(last?.seat ?? -1);
    // A forced action that the server has taken already needs nobody.
    const isAsked = isOwnTurn(this.game, snapshot) && snapshot === latest;
    if (!this.shell.hasSound) return;
    if (turn === null) play('end');
    else if (isOwn && last?.by === 'clock') play('warning');
    else if (!last || (isAsked && (turn !== last.seat || last.by === 'auto'))) play('turn');
    else if (!document.hidden && (isOwn || !isHurried)) play('step');
  }
}
