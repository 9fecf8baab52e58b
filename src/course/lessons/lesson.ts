import type { Point } from '../../runtime/symbols/art';
import type { ClipSymbol, Stage } from '../../runtime/symbols/symbol';
import type { Watch } from './watches';

/** What happens next in a run. Every side is given the same steps. */
export type Step = 'tick' | Click;

export interface Click {
  readonly click: Point;
  /** What is there, in words. */
  readonly on: string;
  /** So many clicks, with one look at the movie after the last. */
  readonly times?: number;
  /** The pointer slides there before the button comes up. */
  readonly releaseAt?: Point;
}

/** A movie, what is done to it, and what is read off it after each step. */
export interface Scenario {
  readonly stage: Stage;
  readonly steps: readonly Step[];
  readonly watches: readonly Watch[];
  /** ActionScript 1, each script under a `// [name]` line. Without it there is no run in Ruffle. */
  readonly actionScript?: string;
  /** The symbols whose timelines a reader needs to see. */
  readonly timelines?: readonly ClipSymbol[];
  /** For the engine `device`. */
  readonly device?: Device;
}

export interface Device {
  readonly pixelRatio: number;
  readonly pointerType: 'touch' | 'mouse';
}

/** The same movie, played afresh with other input. An answer that suits only one play fails it. */
export interface Variation extends Partial<Pick<Scenario, 'steps' | 'device'>> {
  /** Opens the verdict's sentence, as "On a laptop" would. */
  readonly circumstance: string;
}

/**
 * `runtime` is ours. `stock` is createjs.MovieClip as Animate exports it today, `olderExport` is as it
 * used to, and `device` is `stock` in a stand-in for a page, on the scenario's device.
 */
export type Engine = 'runtime' | 'stock' | 'olderExport' | 'device';

/** A JavaScript module that exports one function for each script that its movie names. */
export interface Program {
  readonly engine: Engine;
  readonly code: string;
}

/** The sides run through the same steps, and their traces are compared. */
export interface ComparedDemo {
  readonly kind: 'compared';
  readonly scenario: Scenario;
  /** Shown and not run, since there is no compiler for it. */
  readonly actionScript3?: string;
  readonly obvious: Program;
  readonly port: Program;
}

/** Two modules that `start` on the page itself, for what only the reader’s own device can show. */
export interface LiveDemo {
  readonly kind: 'live';
  readonly stage: Stage;
  readonly obvious: string;
  readonly port: string;
}

export interface Exercise {
  readonly task: string;
  readonly hint: string;
  readonly scenario: Scenario;
  readonly variations?: readonly Variation[];
  readonly engine: Engine;
  readonly start: string;
  readonly solution: string;
}

/** In all of its prose, `backticks` mark code. */
export interface Lesson {
  /** Its address and its key in storage, so it must not change. */
  readonly id: string;
  readonly title: string;
  readonly minutes: number;
  readonly introduction: readonly string[];
  readonly demo: ComparedDemo | LiveDemo;
  readonly explanation: readonly string[];
  /** The one sentence to remember. */
  readonly rule: string;
  readonly exercise: Exercise;
}

export function ticks(count: number): Step[] {
  return Array<Step>(count).fill('tick');
}
