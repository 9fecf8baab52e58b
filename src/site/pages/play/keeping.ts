import type { BeetleSession } from '../../../game/session/session';
import { type Progress, progressSlot, withEnding } from '../../../game/session/progress';
import { type Attempt, SavedGame } from '../../../game/session/saved-game';
import { STORAGE_MESSAGES, type Slot, type StorageFault } from '../../../game/session/storage';
import { type Address, dropLink } from './address';
import { clearNotices, notifyOnce } from './notices';

/** Takes up the linked or saved game, and from then on saves every change. */
export function keepSession(
  session: BeetleSession,
  address: Address,
): { progress: Slot<Progress>; resume: () => void; erase: () => void } {
  const onFault = (fault: StorageFault): void => notifyOnce(STORAGE_MESSAGES[fault]);
  const saved = new SavedGame(address.swf, onFault);
  const progress = progressSlot(onFault);

  function gameToResume(): Attempt | undefined {
    const { linked, seed } = address;
    if (linked) return { ...session.attempt, match: linked, assisted: linked.turns.length > 0 };
    if (address.hasBadLink) return undefined;
    if (seed === undefined) return saved.ofThisTab ?? saved.unfinished;
    // Going to an address with a seed asks for those dice from the start; reloading it does not.
    const [navigation] = performance.getEntriesByType(
      'navigation',
    ) as PerformanceNavigationTiming[];
    return navigation?.type === 'navigate' ? undefined : saved.ofThisTab;
  }

  function resume(): void {
    // Read now, so that a fault is told before a game is played and not after.
    progress.read();
    const resumed = gameToResume();
    if (resumed) session.open(resumed);
    if (resumed && !address.linked) saved.keepInThisTab(resumed);
    session.listen((change) => {
      const { attempt } = session;
      if (change === 'decided') progress.update((now) => withEnding(now, attempt));
      dropLink(address.swf);
      saved.save(attempt);
    });
  }

  function erase(): void {
    saved.erase();
    progress.erase();
    clearNotices();
  }

  return { progress, resume, erase };
}
