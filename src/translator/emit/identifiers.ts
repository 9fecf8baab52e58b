import type * as runtime from '../../runtime/actionscript';
import { GLOBALS, words } from '../analysis/flash-names';

export type Helper = keyof typeof runtime;

export const RESERVED_WORDS = words(`
  arguments await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof undefined var void while
  with yield async of globalThis require exports module`);

/** What a module may import, which nothing of the movie's may hide. */
const TAKEN = words(`
  toBoolean toInteger toNumber toObject toText typeOf add atLeast atMost chr divide equals greaterThan
  lessThan ord strictEquals substring array get object remove set keysOf argumentsOf caught create fn
  call guard invoke cast defineClass extend implement instanceOf superOf callFunction declareVariable
  deleteVariable getVariable localScope runningClip setVariable tellTarget withScope getTimer random
  stopAllSounds targetPath timeline trace homeClip defineFunctions exposeClass inheritInstance checked fromData
  _root _global classes classScripts Value Globals AnyClip Attributes Bounds Callable ColorTerms Placed TextExtent Project`);

/** Hands out the names of one scope, none of which hides one from further out. */
export class Identifiers {
  private readonly used = new Set<string>();
  private readonly counts = new Map<string, number>();

  constructor(private readonly outer?: Identifiers) {}

  /** The wanted name, or the nearest to it that is free and safe. */
  take(wanted: string): string {
    const stem = wanted.replace(/[^\w$]/g, '_').replace(/^(?=\d|$)/, '_');
    let count = this.counts.get(stem) ?? 1;
    const candidate = (): string =>
      count === 1 ? stem : `${stem}${/\d$/.test(stem) ? '_' : ''}${count}`;
    while (!this.isFree(candidate())) count++;
    this.counts.set(stem, count);
    this.used.add(candidate());
    return candidate();
  }

  isFree(name: string): boolean {
    if (this.used.has(name)) return false;
    return (
      this.outer?.isFree(name) ??
      !(TAKEN.has(name) || GLOBALS.has(name) || RESERVED_WORDS.has(name))
    );
  }
}
