import type { LibrarySymbol, Stage } from '../symbols/symbol';
import type { Clip, Variables } from './clip';
import type { Feature } from './feature';
import { lowerAscii } from '../symbols/score';

/** It is given the clip that ActionScript would call `this`. */
export type FrameScript<Vars extends object = Variables> = {
  // As a method, so that a script may ask for a clip whose variables have types.
  script(clip: Clip<Vars>): void;
}['script'];

export interface MovieDefinition extends Stage {
  readonly scripts?: Readonly<Record<string, FrameScript>>;
  /** What its symbols need beyond the timeline itself. */
  readonly features?: readonly Feature[];
}

/**
 * One SWF within a running movie: its symbols, its scripts and the version whose rules they follow.
 * An instance has the library of its holder, unless it is a clip into which another was loaded.
 */
export class Library {
  /** The init scripts that have run. */
  readonly initialised = new Set<string>();
  /** Whether its poses are as their author wrote them, and were never rounded into a SWF. */
  readonly hasExactPoses: boolean;

  constructor(
    readonly definition: MovieDefinition,
    readonly swfVersion = definition.swfVersion ?? 6,
  ) {
    this.hasExactPoses = definition.swfVersion === undefined;
  }

  get exports(): readonly LibrarySymbol[] {
    return this.definition.exports ?? [];
  }

  /** Names with the same key are the same name. */
  nameKey(name: string): string {
    return this.swfVersion >= 7 ? name : lowerAscii(name);
  }
}
