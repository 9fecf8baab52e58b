import type { SwfVersion } from '../../rules/move';
import { type Stored, attemptOf } from './attempt';
import { NO_PROGRESS, type Progress, parseProgress } from './progress';
import { type KeyValueStore, Slot, type StorageFault } from './storage';

export interface SavesOptions {
  /** What every tab shares, and what this tab has to itself. */
  readonly sharedStore: () => KeyValueStore;
  readonly tabStore: () => KeyValueStore;
  readonly onFault: (fault: StorageFault) => void;
  /** Storage has at last taken all that it refused. */
  readonly onRecovery: () => void;
}

type GameSlots = Readonly<Record<SwfVersion, Slot<Stored | null>>>;

/** Where the keeper's games lie in storage. The formats are in docs/playing.md. */
export class Saves {
  readonly progress: Slot<Progress>;
  /** The unfinished games, the latest last. */
  readonly shelf: Slot<readonly Stored[]>;
  /** This tab's game, and the one last played in any tab. */
  readonly own: GameSlots;
  readonly last: GameSlots;
  private readonly all: Pick<Slot<unknown>, 'isRefused' | 'erase'>[] = [];

  constructor(private readonly options: SavesOptions) {
    const games = (store: () => KeyValueStore): GameSlots => {
      const game = (swf: SwfVersion): Slot<Stored | null> => {
        const parse = (data: unknown): Stored | undefined =>
          attemptOf(data as Stored).match.swf === swf ? (data as Stored) : undefined;
        return this.slot<Stored | null>(`game-swf${swf}`, null, parse, store);
      };
      return { 6: game(6), 7: game(7) };
    };
    this.progress = this.slot('progress', NO_PROGRESS, parseProgress);
    this.shelf = this.slot<readonly Stored[]>('shelf', [], (data) =>
      (data as Stored[]).filter(attemptOf),
    );
    this.own = games(options.tabStore);
    this.last = games(options.sharedStore);
  }

  erase(): void {
    for (const slot of this.all) slot.erase();
  }

  private slot<T>(
    name: string,
    initial: T,
    parse: (data: unknown) => T | undefined,
    store = this.options.sharedStore,
  ): Slot<T> {
    const { onFault } = this.options;
    const onRecovery = (): void => {
      if (!this.all.some(({ isRefused }) => isRefused)) this.options.onRecovery();
    };
    const slot = new Slot({ name, version: 1, initial, parse, store, onFault, onRecovery });
    this.all.push(slot);
    return slot;
  }
}
