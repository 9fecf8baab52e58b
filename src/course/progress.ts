import { Slot, type StorageFault } from '../game/session/storage';

const MAX_EARLIER = 20;

export interface LessonProgress {
  /** The learner's text, once it has been edited. */
  readonly code?: string;
  readonly passed: boolean;
  /** Work that was replaced by something other than typing, newest first. */
  readonly earlier?: readonly Version[];
}

/** A text, and whether the lesson had its tick then. */
export interface Version {
  readonly code: string;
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

/** Puts other work in the place of what is saved, which joins the earlier versions. */
export function replaced(saved: LessonProgress, { code, passed }: LessonProgress): LessonProgress {
  const outgoing = saved.code === undefined ? [] : [{ code: saved.code, passed: saved.passed }];
  const isNeeded = (version: Version, index: number, all: Version[]): boolean => {
    const covers = (other: LessonProgress): boolean =>
      other.code === version.code && (other.passed || !version.passed);
    return ![{ code, passed }, ...all.slice(0, index)].some(covers);
  };
  const earlier = [...outgoing, ...(saved.earlier ?? [])].filter(isNeeded).slice(0, MAX_EARLIER);
  return { code, passed, ...(earlier.length > 0 && { earlier }) };
}

/** An edit of the text `before`. If another tab has saved something else since, that is kept too. */
export function edited(
  saved: LessonProgress,
  before: string | undefined,
  code: string,
): LessonProgress {
  return saved.code === before ? { ...saved, code } : replaced(saved, { ...saved, code });
}

function parse(data: unknown): LessonProgress | undefined {
  const { code, passed, earlier } = data as Record<string, unknown>;
  if (typeof passed !== 'boolean' || (code !== undefined && typeof code !== 'string')) return;
  if (earlier === undefined) return { code, passed };
  return Array.isArray(earlier) && earlier.every(isVersion) ? { code, passed, earlier } : undefined;
}

export function isVersion(data: unknown): data is Version {
  const { code, passed } = (data ?? {}) as Record<string, unknown>;
  return typeof code === 'string' && typeof passed === 'boolean';
}
