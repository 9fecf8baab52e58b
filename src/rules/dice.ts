/** Twelve faces divide evenly among one to four directions. `random(n)` is `roll % n`. */
export const DIE_FACES = 12;
export const MAX_SEED = 0xffffffff;

/** The `index`th number of a seed's sequence, in [0, 1). Game links depend on it: never change it. */
function numberAt(seed: number, index: number): number {
  // A Weyl sequence through MurmurHash3's finaliser, so that any index is reached at once.
  return mix(mix(seed) + Math.imul(index + 1, 0x9e3779b9)) / 2 ** 32;
}

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The roll that answers stone number `step`. It depends on nothing else, so undo cannot re-roll. */
export function rollFor(seed: number, step: number): number {
  return Math.floor(numberAt(seed, step) * DIE_FACES);
}

/** A repeatable stand-in for ActionScript's `random(n)`: whole numbers from 0 to n - 1. */
export function seededRandom(seed: number): (n: number) => number {
  let index = 0;
  return (n) => Math.floor(numberAt(seed, index++) * n);
}

/** A seed for a game or a run that was given none. */
export function freshSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}
