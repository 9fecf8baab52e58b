/** 32-bit hashes that are the same on every machine. Accepted results hold them: never change one. */

/** Adds a whole number to a hash. */
export function mixed(hash: number, word: number): number {
  const bits = Math.imul(hash ^ word, 0x9e3779b1);
  return ((bits ^ (bits >>> 15)) + 1) >>> 0;
}

export function hashOfText(text: string, start = 0): number {
  let hash = mixed(start, text.length);
  for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at));
  return hash;
}
