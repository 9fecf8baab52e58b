import type { SwfVersion } from '../../rules/move';
import { decodeMatch, encodeMatch } from './link';
import { type Match, resultOfMatch } from './match';
import { Slot, type StorageFault } from './storage';

/** A match as this player is playing it. */
export interface Attempt {
  /** Tells it from every other, so that it is counted once. */
  readonly id: string;
  readonly match: Match;
  /** The coach, undo or someone else's stones had a part in it. */
  readonly assisted: boolean;
}

export interface Stored {
  readonly id: string;
  readonly code: string;
  readonly at: number;
  readonly assisted: boolean;
}

/** The game in hand. Each tab keeps its own, and a new tab takes up the one last played. */
export class SavedGame {
  private readonly inThisTab: Slot<Stored | null>;
  private readonly latest: Slot<Stored | null>;

  constructor(swf: SwfVersion, onFault: (fault: StorageFault) => void) {
    const parse = (data: unknown): Stored | undefined =>
      attemptOf(data as Stored)?.match.swf === swf ? (data as Stored) : undefined;
    const options = { name: `game-swf${swf}`, version: 1, initial: null, parse, onFault };
    this.inThisTab = new Slot({ ...options, store: () => sessionStorage });
    this.latest = new Slot(options);
  }

  get ofThisTab(): Attempt | undefined {
    return attemptOf(this.inThisTab.read());
  }

  /** The game last played in any tab, if it was left half done. */
  get unfinished(): Attempt | undefined {
    const attempt = attemptOf(this.latest.read());
    return attempt && isHalfDone(attempt) ? attempt : undefined;
  }

  save(attempt: Attempt): void {
    // An empty board pushes out the game that this tab gave up, but not another tab's.
    const isLatestOurs = this.latest.read()?.id === this.inThisTab.read()?.id;
    this.keepInThisTab(attempt);
    if (attempt.match.turns.length > 0 || isLatestOurs) this.latest.write(this.inThisTab.read());
  }

  keepInThisTab(attempt: Attempt): void {
    this.inThisTab.write(storedOf(attempt));
  }

  erase(): void {
    this.inThisTab.erase();
    this.latest.erase();
  }
}

/** Whether it has been begun, and is not over. */
export function isHalfDone({ match }: Attempt): boolean {
  return match.turns.length > 0 && resultOfMatch(match) === 'playing';
}

export function storedOf({ id, match, assisted }: Attempt): Stored {
  return { id, code: encodeMatch(match), at: match.at, assisted };
}

/** Gives undefined, or throws, when it is damaged. */
export function attemptOf(stored: Stored | null): Attempt | undefined {
  if (!stored) return undefined;
  const { id, code, at, assisted } = stored;
  const match = decodeMatch(code);
  const isOnLine = Number.isInteger(at) && at >= 0 && at <= match.turns.length;
  if (!isOnLine || typeof id !== 'string' || typeof assisted !== 'boolean') return undefined;
  return { id, assisted, match: { ...match, at } };
}
