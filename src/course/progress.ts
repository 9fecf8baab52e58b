import { Slot, type StorageFault } from '../game/session/storage';
import type { Mark } from './marking/assignment';

const MAX_EARLIER = 20;

export interface LessonProgress {
  /** The learner's text, once it has been edited. */
  readonly code?: string;
  readonly passed: boolean;
  /** Work that was replaced by something other than typing, newest first. */
  readonly earlier?: readonly Version[];
  /** Of the texts that passed the most parts, the latest. It stays until a reset, as the tick does. */
  readonly lastPass?: Pass;
  /** Whether `code` is in a hand-in file. */
  readonly isFiled?: boolean;
}

export interface Pass {
  readonly code: string;
  /** A lesson has one part, and the capstone one for each step. */
  readonly parts: number;
}

export const NOT_BEGUN: LessonProgress = { code: undefined, passed: false, lastPass: undefined };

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
    initial: NOT_BEGUN,
    parse: parseProgress,
    onFault,
  });
}

/** Puts other work in the place of what is saved, which joins the earlier versions. */
export function replaced(saved: LessonProgress, next: LessonProgress): LessonProgress {
  const { code, passed, lastPass } = next;
  const outgoing = [saved.code, lastPass ? undefined : saved.lastPass?.code].flatMap((text) =>
    text === undefined ? [] : { code: text, passed: saved.passed },
  );
  const isNeeded = (version: Version, index: number, all: Version[]): boolean => {
    const covers = (other: LessonProgress): boolean =>
      other.code === version.code && (other.passed || !version.passed);
    return ![next, ...all.slice(0, index)].some(covers);
  };
  const earlier = [...outgoing, ...(saved.earlier ?? [])].filter(isNeeded).slice(0, MAX_EARLIER);
  const isFiled = code === saved.code ? saved.isFiled : undefined;
  return { code, passed, lastPass, isFiled, ...(earlier.length > 0 && { earlier }) };
}

/**
 * An edit of the text `before`. What is saved is kept too if another tab has put it there since, or
 * if it is all that stands behind a tick, as when the tick came from a file.
 */
export function edited(
  saved: LessonProgress,
  before: string | undefined,
  code: string,
): LessonProgress {
  const mustKeep = saved.code !== before || (saved.passed && onceGood(saved).length === 0);
  return mustKeep ? replaced(saved, { ...saved, code }) : { ...saved, code, isFiled: undefined };
}

/** Takes in the marks that a text was given. */
export function judged(
  saved: LessonProgress,
  code: string,
  marks: readonly Pick<Mark, 'passed'>[],
): LessonProgress {
  const parts = passesIn(marks);
  if (parts < (saved.lastPass?.parts ?? 1)) return saved;
  return { ...saved, passed: saved.passed || parts === marks.length, lastPass: { code, parts } };
}

export function passesIn(marks: readonly Pick<Mark, 'passed'>[]): number {
  return marks.filter(({ passed }) => passed).length;
}

/** The kept texts that have passed, or that had the tick. The likeliest to pass is first. */
export function onceGood({ lastPass, earlier = [] }: LessonProgress): string[] {
  const ticked = earlier.filter(({ passed }) => passed);
  return [...new Set([...(lastPass ? [lastPass] : []), ...ticked].map(({ code }) => code))];
}

export function isUnfiled({ code, isFiled }: LessonProgress): boolean {
  return code !== undefined && !isFiled;
}

export function parseProgress(data: unknown): LessonProgress | undefined {
  const { code, passed, earlier, lastPass, isFiled } = data as Record<string, unknown>;
  if (typeof passed !== 'boolean' || (code !== undefined && typeof code !== 'string')) return;
  if (earlier !== undefined && !(Array.isArray(earlier) && earlier.every(isVersion))) return;
  if (lastPass !== undefined && !isPass(lastPass)) return;
  return { code, passed, lastPass, isFiled: isFiled === true || undefined, earlier };
}

function isPass(data: unknown): data is Pass {
  const { code, parts } = (data ?? {}) as Record<string, unknown>;
  return typeof code === 'string' && typeof parts === 'number';
}

export function isVersion(data: unknown): data is Version {
  const { code, passed } = (data ?? {}) as Record<string, unknown>;
  return typeof code === 'string' && typeof passed === 'boolean';
}
