import { fromBase64 } from '../lockstep/base64';
import { type Input, play } from '../lockstep/lockstep';
import type { RuffleFrame } from '../lockstep/ruffle/frame';
import type { Trace } from './plan';

/** A published plan, in a form that crosses cheaply from Node into the browser. */
export interface RuffleJob {
  /** Base64. */
  readonly swf: string;
  /** Each file's path, and its bytes in base64. */
  readonly files: readonly (readonly [string, string])[];
  readonly inputs: readonly Input[];
}

/** Runs in the browser: step for step, the twin of `playPort`. */
export async function playRuffle(
  ruffle: RuffleFrame,
  { swf, files, inputs }: RuffleJob,
): Promise<Trace> {
  function endStep(): string[] {
    const lines = ruffle.takeTraces();
    for (let before = -1; before !== lines.length; lines.push(...ruffle.takeTraces())) {
      before = lines.length;
      // Ruffle may take one look to lose a removed button, and another to find the next.
      ruffle.settle();
      ruffle.settle();
    }
    ruffle.call('snapshot');
    return [...lines, ...ruffle.takeTraces()];
  }

  ruffle.files = new Map(files.map(([path, bytes]) => [path, fromBase64(bytes)]));
  await ruffle.load(fromBase64(swf));
  return [...play(ruffle, inputs, endStep)];
}
