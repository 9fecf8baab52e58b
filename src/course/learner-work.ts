import { Slot, type StorageFault } from '../game/session/storage';
import type { Assignment } from './marking/assignment';
import { ASSIGNMENTS } from './marking/assignments';
import { type HandIn, plainName } from './marking/hand-in';
import { type Preference, conflicts, restored } from './marking/restore';
import {
  type LessonProgress,
  NOT_BEGUN,
  type Version,
  parseProgress,
  progressSlot,
} from './progress';

/** The work of someone who has given up this browser to another learner. */
interface SetAside {
  readonly name: string;
  /** By the assignment's id. */
  readonly progress: Readonly<Record<string, LessonProgress>>;
}

/** All that this browser keeps of the course. It is one learner's at a time. */
export class LearnerWork {
  /** Whose work it is. It is empty until a hand-in is saved or opened. */
  readonly name: Slot<string>;
  private readonly aside: Slot<readonly SetAside[]>;
  private readonly slots = new Map<string, Slot<LessonProgress>>();

  constructor(private readonly onFault: (fault: StorageFault) => void) {
    const parse = (data: unknown): string | undefined =>
      typeof data === 'string' ? data : undefined;
    this.name = new Slot({ name: 'learner', version: 1, initial: '', parse, onFault });
    this.aside = new Slot<readonly SetAside[]>({
      name: 'other-learners',
      version: 1,
      initial: [],
      parse: (data) => (Array.isArray(data) && data.every(isSetAside) ? data : undefined),
      onFault,
    });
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

  restore(handIn: HandIn, preference: Preference): void {
    for (const { id } of ASSIGNMENTS) {
      const answer = handIn.answers.get(id);
      if (answer) this.progressOf(id).update((saved) => restored(saved, answer, preference));
    }
    this.noteFile(handIn);
  }

  /** The work is that file's learner's, and what the file holds of it is safe. */
  noteFile({ name, answers }: HandIn): void {
    this.name.write(name);
    for (const { id } of ASSIGNMENTS) {
      const answer = answers.get(id);
      if (!answer) continue;
      this.progressOf(id).update((saved) =>
        saved.code === answer.code ? { ...saved, isFiled: true } : saved,
      );
    }
  }

  get isEmpty(): boolean {
    return this.begun().length === 0;
  }

  isUnder(name: string): boolean {
    return plainName(name) === plainName(this.name.read());
  }

  /** The learners whose work is set aside. */
  otherNames(): string[] {
    return this.aside.read().map(({ name }) => name);
  }

  /** Sets the work aside, whole, and takes up what was set aside under this name, if anything. */
  switchTo(name: string): void {
    const outgoing = { name: this.name.read(), progress: Object.fromEntries(this.begun()) };
    const others = this.aside.read();
    const incoming = others.find((other) => plainName(other.name) === plainName(name));
    const kept = [
      ...others.filter((other) => other !== incoming),
      ...(this.isEmpty ? [] : [outgoing]),
    ];
    // What goes is cleared first, so that storage has room for it in its new place.
    for (const id of Object.keys(outgoing.progress)) this.progressOf(id).write(NOT_BEGUN);
    this.aside.write(kept);
    for (const [id, saved] of Object.entries(incoming?.progress ?? {}))
      this.progressOf(id).write(saved);
    this.name.write(name);
  }

  erase(): void {
    for (const { id } of ASSIGNMENTS) this.progressOf(id).erase();
    this.name.erase();
    this.aside.erase();
  }

  private begun(): (readonly [id: string, saved: LessonProgress])[] {
    const all = ASSIGNMENTS.map(({ id }) => [id, this.progressOf(id).read()] as const);
    return all.filter(([, { code, earlier }]) => code !== undefined || earlier !== undefined);
  }
}

function isSetAside(data: unknown): data is SetAside {
  const { name, progress } = data as Record<string, unknown>;
  return typeof name === 'string' && Object.values(progress as object).every(parseProgress);
}
