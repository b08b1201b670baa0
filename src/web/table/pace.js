// How fast a table acts out a game.

/** Milliseconds for which each of another's actions is shown. @type {Record<string, number>} */
export const PACES = { slow: 1300, normal: 750, fast: 300, instant: 0 };
export const BEATS_BETWEEN_ROUNDS = 6; // for those who only watch, to read the result
