/** What the capstone does to the game: the faults that it puts in, and the feature that it asks for. */
import type { Sources } from './answer';

export const MAIN = 'stage/main.scripts.ts';
export const FIREFLY = 'symbols/firefly.scripts.ts';
export const STONE = 'symbols/stone.scripts.ts';

export type Replacement = readonly [find: RegExp, put: string];
type Edit = readonly [file: string, ...Replacement];

/** In the order in which the exam's play comes to them. */
const FAULTS: readonly Edit[] = [
  [MAIN, /\bclip\.oil -= 1\b/, 'this.oil -= 1'],
  [FIREFLY, /_root\.score = toNumber\(_root\.score\)/, '_root.Score = toNumber(_root.Score)'],
  [STONE, /\('ouch', 'ouch', 10\)/, "('ouch', 'ouch', 2)"],
];

const FEATURE: readonly Edit[] = [
  [
    MAIN,
    /^( *)const dy\b.*Key\.UP.*\n/m,
    '$&$1const pace: number = Key.isDown(Key.SPACE) && (dx !== 0 || dy !== 0) ? 2 : 1;\n',
  ],
  [MAIN, /\b4 \* (d[xy])\b/g, '4 * pace * $1'],
  [MAIN, /\bclip\.oil -= 1\b/, 'clip.oil -= pace'],
];

/** The project with so many steps solved: 0 is how it is handed out. */
export function projectAfter(steps: number, mended: Sources): Sources {
  const sources = new Map(mended);
  for (const [file, ...replacement] of steps > FAULTS.length ? FEATURE : FAULTS.slice(steps)) {
    sources.set(file, replacedIn(sources.get(file) ?? '', replacement));
  }
  return sources;
}

/** The one file in which each step is done. */
export const STEP_FILES: readonly string[] = [...FAULTS.map(([file]) => file), MAIN];

/** A learner's project with the solution's file for one step, from 0. Its other files stay. */
export function withSolution(step: number, own: Sources, mended: Sources): Sources {
  const solved = [...projectAfter(step + 1, mended)].filter(([file]) => file === STEP_FILES[step]);
  return new Map([...own, ...solved]);
}

/** An edit that finds nothing would hand out a port with a fault too few, so it throws. */
export function replacedIn(text: string, [find, put]: Replacement): string {
  const result = text.replace(find, put);
  if (result === text) throw new Error(`The game's code no longer has ${find.source}`);
  return result;
}

export interface Change {
  readonly file: string;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** The lines that only one of two projects has, by file. */
export function changesBetween(before: Sources, after: Sources): Change[] {
  const without = (text = '', other = ''): string[] => {
    const known = new Set(other.split('\n'));
    return text.split('\n').filter((line) => line.trim() !== '' && !known.has(line));
  };
  return [...after]
    .filter(([file, text]) => text !== before.get(file))
    .map(([file, text]) => ({
      file,
      removed: without(before.get(file), text),
      added: without(text, before.get(file)),
    }));
}
