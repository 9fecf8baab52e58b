import { type LessonProgress, type Version, replaced } from '../progress';

/** Which of two different answers to one exercise goes in the editor. */
export type Preference = 'file' | 'browser';

/** Whether the browser holds another answer than the file's. No clock can say which is the newer. */
export function conflicts(saved: LessonProgress, { code }: Version): boolean {
  return saved.code !== undefined && saved.code !== code;
}

/** Takes in a hand-in's answer. Of two that differ, the one not preferred joins the earlier versions. */
export function restored(
  saved: LessonProgress,
  answer: Version,
  preference: Preference,
): LessonProgress {
  if (!conflicts(saved, answer)) {
    return replaced(saved, { ...saved, code: answer.code, passed: saved.passed || answer.passed });
  }
  const withFiles = replaced(saved, { ...saved, ...answer });
  return preference === 'file' ? withFiles : replaced(withFiles, saved);
}
