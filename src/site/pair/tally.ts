import type { Verdict } from '../../workshop/verify/pair';
import type { Tone } from '../pages/shared/bench';

const LONGEST_QUOTE = 80;

/** The running verdict. A difference is remembered, though the two sides may come together again. */
export class Tally {
  latest: Verdict | undefined;
  /** The first verdict in which the pictures differed. */
  parting: { readonly verdict: Verdict; readonly frame: number } | undefined;
  private fault: string | undefined;
  private pictures = 0;
  private lines = 0;
  private first: string | undefined;

  add(verdict: Verdict, frame: number, faults: readonly string[]): void {
    this.fault ??= faults[0];
    if (verdict.places.length > 0) this.parting ??= { verdict, frame };
    this.latest = verdict;
    this.pictures++;
    this.lines += verdict.theirs.traces.length;
    if (!verdict.isSame) this.first ??= `at frame ${frame}: ${describe(verdict)}`;
  }

  get headline(): [message: string, tone: Tone] {
    if (this.first === undefined) return ['Both sides agree so far.', 'good'];
    return [`A difference was seen ${this.first}.`, 'bad'];
  }

  get detail(): string {
    const compared = `Compared: ${counted(this.pictures, 'picture')} and ${counted(this.lines, 'traced line')}.`;
    const now = `The pictures ${this.latest?.places.length ? 'differ' : 'match'} now.`;
    const thrown = `A script of the port threw an error. ${this.fault}`;
    return [compared, this.first && now, this.fault && thrown].filter(Boolean).join(' ');
  }
}

function describe({ trace, places }: Verdict): string {
  if (!trace) return `the pictures differ in ${counted(places.length, 'place')}`;
  return `Ruffle traced ${quoted(trace.theirs)}, and the port ${quoted(trace.ours)}`;
}

function quoted(line: string | undefined): string {
  if (line === undefined) return 'nothing';
  return `“${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}”`;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
