import { type Stage, libraryOf } from '../../runtime/symbols/symbol';
import type { Exports } from './import-text';
import { ProgramError } from './recording';

type Script = (this: unknown, ...args: unknown[]) => void;

/** The game's symbols all use this one, so no lesson has to write it. */
export const BUILT_IN_SCRIPT = 'stop';

/** The scripts that a stage calls for, apart from the built-in one. */
export function scriptNames(stage: Stage): string[] {
  const names = libraryOf(stage)
    .flatMap((symbol) => (symbol.kind === 'clip' ? symbol.layers : []))
    .flatMap((layer) => layer.keyframes)
    .flatMap(({ script, place = [] }) => [
      ...(script === undefined ? [] : [script]),
      ...place.flatMap(({ on, onClipEvent }) => Object.values({ ...on, ...onClipEvent })),
    ]);
  return [...new Set(names)].filter((name) => name !== BUILT_IN_SCRIPT);
}

/** A program's script of that name. One that is missing fails when the movie calls for it. */
export function scriptOf(program: Exports, name: string): Script {
  const script = program[name];
  if (typeof script === 'function') return script as Script;
  return () => {
    throw new ProgramError(`The movie needs “export function ${name}”.`);
  };
}

/** Cuts a lesson's ActionScript into scripts, at its `// [name]` lines. */
export function splitScripts(actionScript: string): Record<string, string> {
  const sections = actionScript.matchAll(/^\/\/ \[(\w+)\]$((?:(?!^\/\/ \[)[^])*)/gm);
  return Object.fromEntries([...sections].map(([, name = '', code = '']) => [name, code]));
}
