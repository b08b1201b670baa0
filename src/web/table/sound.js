// A few quiet sounds, made here so that there is nothing to download.
import { recall, remember } from '../settings.js';

const VOLUME = 0.05;

/** Each sound's pitches in hertz, and the seconds that each lasts. */
const SOUNDS = {
  step: { pitches: [260], seconds: 0.06 },
  turn: { pitches: [523, 784], seconds: 0.13 },
  warning: { pitches: [392, 294], seconds: 0.18 },
  end: { pitches: [523, 659, 784, 1047], seconds: 0.15 },
};

/** @type {AudioContext | undefined} */
let audio;

export const hasSound = () => recall('sound') !== 'off';
export const switchSound = () => remember('sound', hasSound() ? 'off' : 'on');

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Browsers keep a page silent until it has been touched.
  if (!hasSound() || !navigator.userActivation.hasBeenActive) return;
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
