import { seededRandom } from '../../rules/dice';
import { scoreOf } from '../../runtime/symbols/score';
import type { Clip } from '../../runtime/timeline/clip';
import type { ScriptRun } from '../../runtime/timeline/movie';
import { hashOfText } from './hash';
import type { Step } from './play-file';

/**
 * The dice of a project's play. They start afresh at each press, and at each script of the main timeline,
 * so that what an intro has drawn from them does not change the level after it.
 */
export class PlayDice {
  private presses = 0;
  private readonly visits = new Map<string, number>();
  private draw: (n: number) => number;

  constructor(private readonly seed: number) {
    this.draw = seededRandom(seed);
  }

  readonly random = (n: number): number => this.draw(n);

  /** A listener for the movie. */
  readonly script = ({ clip, cause, frame }: ScriptRun): void => {
    if (cause !== 'frame' || clip.holder) return;
    const place = `frame ${labelOf(clip, frame) ?? frame}`;
    const visit = 1 + (this.visits.get(place) ?? 0);
    this.visits.set(place, visit);
    this.startAfresh(`${place} ${visit}`);
  };

  /** To be told of a step before it is given. */
  hear(step: Step): void {
    if (isPress(step)) this.startAfresh(`press ${++this.presses}`);
  }

  skip(steps: readonly Step[]): void {
    this.presses += steps.filter(isPress).length;
  }

  private startAfresh(moment: string): void {
    this.draw = seededRandom(hashOfText(moment, this.seed));
  }
}

export function labelOf({ symbol }: Clip, frame: number): string | undefined {
  return [...scoreOf(symbol).labels].find(([, labelled]) => labelled === frame)?.[0];
}

function isPress(step: Step): boolean {
  return step === 'down' || (typeof step === 'object' && 'keyDown' in step);
}
