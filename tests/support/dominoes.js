// Positions of double-nine dominoes.

const JOINTS = [...'97698133058664872807440943957714226192532'].map(Number);

// A snake of 40 tiles, from a 9 to a 2. Seat 0 can go out with 2-0.
export const LONG_SNAKE = {
  hands: [[[2, 0]], [[1, 0]], [[1, 1]], [[0, 0]]],
  snake: JOINTS.slice(1).map((half, i) => [JOINTS[i], half]),
  turn: 0,
};
