import { RuffleFrame } from '../../../workshop/lockstep/ruffle/frame';
import { STAGE_SIZE, type Trace } from '../../../workshop/conform/plan';
import { type RuffleJob, playRuffle } from '../../../workshop/conform/play-ruffle';

/** What this empty page offers to `nine-stones conform`, and to tests, outside the browser. */
export interface Runner {
  readonly RuffleFrame: typeof RuffleFrame;
  /** Gives the traces as JSON, which leaves the browser much faster than an array does. */
  playAll(jobs: readonly RuffleJob[]): Promise<string>;
}

let ruffle: RuffleFrame | undefined;

function openRuffle(): RuffleFrame {
  const box = document.body.appendChild(document.createElement('div'));
  box.style.width = `${STAGE_SIZE}px`;
  return new RuffleFrame(box, { maxSeconds: 60 });
}

async function playAll(jobs: readonly RuffleJob[]): Promise<string> {
  ruffle ??= openRuffle();
  const traces: Trace[] = [];
  for (const job of jobs) traces.push(await playRuffle(ruffle, job));
  return JSON.stringify(traces);
}

Object.assign(window, { RuffleFrame, playAll } satisfies Runner);
