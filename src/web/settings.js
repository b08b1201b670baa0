// What this browser remembers.

/** @param {string} name */
export const recall = (name) => localStorage.getItem(`tapete.${name}`);

/** @param {string} name @param {string} value */
export function remember(name, value) {
  localStorage.setItem(`tapete.${name}`, value);
  return value;
}

/** One token holds all of this browser's seats, so that the server can list its games. */
export function token() {
  const toHex = (/** @type {number} */ byte) => byte.toString(16).padStart(2, '0');
  return (
    recall('token')
    ?? remember('token', [...crypto.getRandomValues(new Uint8Array(24))].map(toHex).join(''))
  );
}

/** Milliseconds for which each of another's actions is shown. */
export const PACES = { slow: 1300, normal: 750, fast: 300, instant: 0 };
export const BEATS_BETWEEN_ROUNDS = 6; // for those who only watch, to read the result

export const pace = () => /** @type {keyof typeof PACES} */ (recall('pace') ?? 'normal');
export const beat = () => PACES[pace()];
