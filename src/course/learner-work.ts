import { Slot, type StorageFault } from '../game/session/storage';
import type { Assignment } from './marking/assignment';
import { ASSIGNMENTS } from './marking/assignments';
import type { HandIn } from './marking/hand-in';
import { type Preference, conflicts, restored } from './marking/restore';
import { type LessonProgress, type Version, progressSlot } from './progress';

/** All that this browser keeps of the course. */
export class LearnerWork {
  /** What the learner last typed as a name. */
  readonly name: Slot<string>;
  private readonly slots = new Map<string, Slot<LessonProgress>>();

  constructor(private readonly onFault: (fault: StorageFault) => void) {
    const parse = (data: unknown): string | undefined =>
      typeof data === 'string' ? data : undefined;
    this.name = new Slot({ name: 'learner', version: 1, initial: '', parse, onFault });
  }

  /** Always the same slot for an id, since what storage has refused is held there alone. */
  progressOf(id: string): Slot<LessonProgress> {
    const slot = this.slots.get(id) ?? progressSlot(id, this.onFault);
    this.slots.set(id, slot);
    return slot;
  }

  /** Each text as it now stands. An exercise that was never edited has none. */
  answers(): Map<string, Version> {
    const entries = ASSIGNMENTS.flatMap(({ id }) => {
      const { code, passed } = this.progressOf(id).read();
      return code === undefined ? [] : [[id, { code, passed }] as const];
    });
    return new Map(entries);
  }

  /** Where this browser holds another answer than the hand-in's. */
  conflictsWith({ answers }: HandIn): Assignment[] {
    return ASSIGNMENTS.filter(({ id }) => {
      const answer = answers.get(id);
      return answer && conflicts(this.progressOf(id).read(), answer);
    });
  }

  restore({ name, answers }: HandIn, preference: Preference): void {
    for (const { id } of ASSIGNMENTS) {
      const answer = answers.get(id);
      if (answer) this.progressOf(id).update((saved) => restored(saved, answer, preference));
    }
    this.name.update((typed) => (preference === 'file' ? name : typed || name));
  }

  erase(): void {
    for (const { id } of ASSIGNMENTS) this.progressOf(id).erase();
    this.name.erase();
  }
}
