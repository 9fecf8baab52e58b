import type { Match } from '../../../game/session/match';
import { progressSlot, withEnding } from '../../../game/session/progress';
import { type Attempt, SavedGame } from '../../../game/session/saved-game';
import type { BeetleSession } from '../../../game/session/session';
import { Shelf } from '../../../game/session/shelf';
import { STORAGE_MESSAGES, type StorageFault } from '../../../game/session/storage';
import { type Address, dropLink, linkTo } from './address';
import { clearNotices, notifyOnce } from './notices';

const onFault = (fault: StorageFault): void => notifyOnce(STORAGE_MESSAGES[fault]);

/** Saves every change, and changes from one game to another without losing either. */
export class Keeper {
  readonly progress = progressSlot(onFault);
  private readonly shelf = new Shelf(onFault);
  private readonly saved: SavedGame;

  constructor(
    private readonly session: BeetleSession,
    private readonly address: Address,
  ) {
    this.saved = new SavedGame(address.swf, onFault);
  }

  /** Whether "Classic game" would lead anywhere. */
  get offersClassic(): boolean {
    const { attempt } = this.session;
    return Boolean(attempt.match.puzzle ?? this.shelf.classicBefore(attempt));
  }

  /** Takes up the linked or saved game, and starts saving. */
  resume(): void {
    const { session, address, saved } = this;
    // Read now, so that a fault is told before a game is played and not after.
    this.progress.read();
    const own = saved.ofThisTab ?? saved.unfinished;
    if (own) this.shelf.note(own);
    const resumed = this.gameToResume(own);
    if (resumed) session.open(resumed);
    if (resumed && !address.linked) saved.keepInThisTab(resumed);
    session.listen((change) => this.save(change === 'decided'));
  }

  /** Goes back to the classic game last left. With none, it begins one. */
  playClassic(): void {
    const { attempt: leaving } = this.session;
    const waiting = this.shelf.classicBefore(leaving);
    if (!waiting) return this.session.begin(undefined);
    const { swf } = waiting.match;
    if (swf === this.address.swf) {
      this.session.open(waiting);
    } else {
      // A movie keeps its version for life.
      new SavedGame(swf, onFault).keepInThisTab(waiting);
      location.assign(`?swf=${swf}`);
    }
    // To the far end, so that going back again and again visits every game.
    if (!leaving.match.puzzle) this.shelf.note(leaving, 'oldest');
  }

  /** Begins a puzzle, or takes it up where it was left. */
  playPuzzle(puzzle: NonNullable<Match['puzzle']>): void {
    // Puzzles are proved against the SWF 6 beetle.
    if (this.address.swf === 7) {
      return location.assign(linkTo({ swf: 6, seed: 0, puzzle, turns: [], at: 0 }));
    }
    const waiting = this.shelf.puzzle(puzzle.id);
    if (waiting) this.session.open(waiting);
    else this.session.begin(puzzle);
  }

  erase(): void {
    this.saved.erase();
    this.shelf.erase();
    this.progress.erase();
    clearNotices();
  }

  private gameToResume(own: Attempt | undefined): Attempt | undefined {
    const { linked, seed, hasBadLink } = this.address;
    if (linked) {
      const hasStones = linked.turns.length > 0;
      const waiting = linked.puzzle && !hasStones ? this.shelf.puzzle(linked.puzzle.id) : undefined;
      return waiting ?? { ...this.session.attempt, match: linked, assisted: hasStones };
    }
    if (hasBadLink) return undefined;
    if (seed === undefined) return own;
    // Going to an address with a seed asks for those dice from the start; reloading it does not.
    const [navigation] = performance.getEntriesByType(
      'navigation',
    ) as PerformanceNavigationTiming[];
    return navigation?.type === 'navigate' ? undefined : this.saved.ofThisTab;
  }

  private save(isDecided: boolean): void {
    const { attempt } = this.session;
    if (isDecided) this.progress.update((now) => withEnding(now, attempt));
    // Another tab may have shelved other games since, and this is the one to come back to.
    const before = this.saved.ofThisTab;
    if (before && before.id !== attempt.id) this.shelf.note(before);
    this.shelf.note(attempt);
    dropLink(this.address.swf);
    this.saved.save(attempt);
  }
}
