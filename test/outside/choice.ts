import { createHash } from 'node:crypto';

export interface Choice {
  /** Keeps the names that hold any of these. */
  readonly only?: readonly string[];
  /** Keeps this many. A larger sample holds every smaller one. */
  readonly sample?: number;
}

export function chosen(names: readonly string[], { only, sample }: Choice): string[] {
  const named = names.filter((name) => only?.some((part) => name.includes(part)) ?? true);
  const lot = (name: string) => createHash('sha1').update(name).digest().readUInt32BE();
  // In the order of the draw, so that a run which is cut short is a fair sample too.
  return named.toSorted((a, b) => lot(a) - lot(b)).slice(0, sample);
}
