import { MAX_SEED } from '../../../rules/dice';
import type { SwfVersion } from '../../../rules/move';
import { LinkError, decodeMatch, withoutTrailing } from '../../../game/session/link';
import type { Wanted } from '../../../game/session/keeper';
import type { Match } from '../../../game/session/match';

export const LINK_PREFIX = '#game=';

/** What the page's address asks for. */
export interface Address {
  readonly swf: SwfVersion;
  readonly seed?: number;
  readonly inspect: boolean;
  readonly wanted: Wanted;
  /** What to tell the player about the parts that could not be used. */
  readonly faults: readonly string[];
}

export function readAddress(): Address {
  const query = new URLSearchParams(location.search);
  const faults: string[] = [];

  const swfText = numberIn(query.get('swf') ?? '6');
  if (!/^[67]$/.test(swfText)) faults.push('In the address, swf must be 6 or 7. Playing SWF 6.');

  const seedText = numberIn(query.get('seed') ?? '');
  const seed =
    /^\d+$/.test(seedText) && Number(seedText) <= MAX_SEED ? Number(seedText) : undefined;
  if (query.has('seed') && seed === undefined) {
    faults.push(
      `In the address, seed must be a whole number from 0 to ${MAX_SEED}. Using fresh dice.`,
    );
  }

  let linked: Match | undefined;
  try {
    if (hasLink()) linked = decodeMatch(withoutTrailing(location.hash.slice(LINK_PREFIX.length)));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    faults.push(`${error.message} Here is a new game.`);
  }
  const swf = linked?.swf ?? (swfText === '7' ? 7 : 6);
  return { swf, seed, inspect: query.has('inspect'), wanted: linked ?? savedGameFor(seed), faults };
}

function savedGameFor(seed: number | undefined): Wanted {
  if (hasLink()) return 'nothing';
  if (seed === undefined) return 'own or last';
  // Going to an address with a seed asks for those dice from the start; reloading it does not.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'navigate' ? 'nothing' : 'own';
}

/** Without the punctuation that a chat program may have left after it. */
function numberIn(text: string): string {
  return /^(\d+)\W*$/.exec(text)?.[1] ?? text;
}

/** The page has no anchors of its own, so any fragment is a game link, or what is left of one. */
function hasLink(): boolean {
  return location.hash.length > 1;
}

/** Once play has moved on from a link, a reload must resume the game and not reopen the link. */
export function dropLink(swf: SwfVersion): void {
  if (!hasLink()) return;
  const address = new URL(location.href);
  address.hash = '';
  address.searchParams.delete('seed');
  if (swf === 7) address.searchParams.set('swf', '7');
  else address.searchParams.delete('swf');
  try {
    history.replaceState(null, '', address);
  } catch {
    // A sandboxed frame may not change its address. It cannot save a game either.
  }
}
