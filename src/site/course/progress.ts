import { Slot, type StorageFault } from '../../game/session/storage';

export interface LessonProgress {
  /** The learner's text, once it has been edited. */
  readonly code?: string;
  readonly passed: boolean;
}

/** One slot a lesson, so that two tabs on two lessons never write to the same key. */
export function progressSlot(
  lessonId: string,
  onFault: (fault: StorageFault) => void,
): Slot<LessonProgress> {
  return new Slot({
    name: `lesson:${lessonId}`,
    version: 1,
    initial: { passed: false },
    parse,
    onFault,
  });
}

function parse(data: unknown): LessonProgress | undefined {
  const { code, passed } = data as Record<string, unknown>;
  const isSound = typeof passed === 'boolean' && (code === undefined || typeof code === 'string');
  return isSound ? { code, passed } : undefined;
}
