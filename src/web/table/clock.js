// The time that is left for an action.
import { fill, html } from '../dom.js';
import { serverNow } from '../request.js';

/** Counts down to whatever deadline it is given. @param {AbortSignal} signal */
export function makeClock(signal) {
  const face = html('span', { class: 'clock', role: 'timer' });
  let end = NaN;
  function tick() {
    const left = Math.max(0, Math.ceil((end - serverNow()) / 1000));
    const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    const digits = parts.slice(parts[0] ? 0 : 1).map((n, i) => `${n}`.padStart(i ? 2 : 1, '0'));
    fill(face, Number.isFinite(end) && digits.join(':')).classList.toggle('urgent', left <= 5);
  }
  const timer = setInterval(tick, 250);
  signal.addEventListener('abort', () => clearInterval(timer));
  /** @param {string | null | undefined} deadline */
  function set(deadline) {
    end = Date.parse(deadline ?? '');
    tick();
  }
  return { face, set };
}
