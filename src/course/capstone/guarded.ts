/**
 * The frame's own stop for a hang takes seconds, and needs a browser that gives the frame a process
 * of its own, as a phone's may not. So loops count their turns too.
 */
import { transform } from 'sucrase';
import { parseModule, withEachTurn } from '../run/guard';
import type { Sources } from './answer';
import loopGuard from './loop-guard.js?raw';

export const GUARD_FILE = 'loop-guard.js';

/** The project as it is played. Every line keeps its number. */
export function guarded(sources: Sources): Sources {
  const files = [...sources].map(([path, text]) => [path, guardedFile(text, path)] as const);
  return new Map([...files, [GUARD_FILE, loopGuard]]);
}

function guardedFile(text: string, path: string): string {
  if (!/\.[jt]s$/.test(path) || !/\b(for|while)\b/.test(text)) return text;
  const guard = JSON.stringify(`./${'../'.repeat(path.split('/').length - 1)}${GUARD_FILE}`);
  const turn = (line: number): string =>
    `require(${guard}).turn(${JSON.stringify(`${path}, line ${line}`)});`;
  try {
    const { code } = transform(text, { transforms: ['typescript'], disableESTransforms: true });
    return withEachTurn(code, parseModule(code), turn);
  } catch {
    // The frame says what is wrong with it.
    return text;
  }
}
