import { decodeMatch, encodeMatch } from './link';
import { type Match, resultOfMatch } from './match';

/** A match as this player is playing it. */
export interface Attempt {
  /** A game counts once by it, though two tabs or a link may take the game two ways. */
  readonly id: string;
  readonly match: Match;
  /** The coach, undo or someone else's stones had a part in it. */
  readonly assisted: boolean;
  /** If it came in a link, how many of someone else's stones came with it. */
  readonly given?: number;
}

/** An attempt in storage. The format is in docs/playing.md. */
export interface Stored extends Omit<Attempt, 'match'> {
  readonly code: string;
  readonly at: number;
}

/** Whether there is anything to come back to: stones or a link, and no ending yet. */
export function isUnfinished({ match, given }: Attempt): boolean {
  return (match.turns.length > 0 || given !== undefined) && resultOfMatch(match) === 'playing';
}

export function storedOf({ match, ...rest }: Attempt): Stored {
  return { ...rest, code: encodeMatch(match), at: match.at };
}

/** Throws when it is damaged. */
export function attemptOf({ id, code, at, assisted, given }: Stored): Attempt {
  const match = decodeMatch(code);
  const isWhole =
    Number.isInteger(at) &&
    at >= 0 &&
    at <= match.turns.length &&
    typeof id === 'string' &&
    typeof assisted === 'boolean' &&
    Number.isInteger(given ?? 0);
  if (!isWhole) throw new TypeError('not a saved game');
  return { id, assisted, given, match: { ...match, at } };
}
