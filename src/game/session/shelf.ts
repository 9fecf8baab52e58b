import { type Attempt, type Stored, attemptOf, isHalfDone, storedOf } from './saved-game';
import { Slot, type StorageFault } from './storage';

/** The oldest falls off beyond this. */
const CAPACITY = 50;

/** `key` is a classic game's own id, or its puzzle's: a puzzle keeps only its latest stones. */
type Entry = Stored & { readonly key: string };

/** The games that are half done, the latest last, so that leaving one loses nothing. */
export class Shelf {
  private readonly slot: Slot<readonly Entry[]>;

  constructor(onFault: (fault: StorageFault) => void) {
    const parse = (data: unknown): Entry[] | undefined =>
      (data as Entry[]).every(attemptOf) ? (data as Entry[]) : undefined;
    this.slot = new Slot<readonly Entry[]>({
      name: 'shelf',
      version: 1,
      initial: [],
      parse,
      onFault,
    });
  }

  /** Puts a game on the shelf as it now stands, or takes it off if it is over. */
  note(attempt: Attempt, place: 'latest' | 'oldest' = 'latest'): void {
    if (attempt.match.turns.length === 0) return;
    const key = attempt.match.puzzle?.id ?? attempt.id;
    const kept = isHalfDone(attempt) ? [{ ...storedOf(attempt), key }] : [];
    this.slot.update((entries) => {
      const others = entries.filter((entry) => entry.key !== key);
      return (place === 'latest' ? [...others, ...kept] : [...kept, ...others]).slice(-CAPACITY);
    });
  }

  puzzle(id: string): Attempt | undefined {
    return this.attempts().find(({ match }) => match.puzzle?.id === id);
  }

  /** The latest classic game, other than the one given. */
  classicBefore(current: Attempt): Attempt | undefined {
    return this.attempts().findLast(({ id, match }) => !match.puzzle && id !== current.id);
  }

  erase(): void {
    this.slot.erase();
  }

  private attempts(): Attempt[] {
    return this.slot.read().flatMap((entry) => attemptOf(entry) ?? []);
  }
}
