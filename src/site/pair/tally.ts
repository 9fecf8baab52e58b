import type { Verdict } from '../../workshop/verify/pair';
import type { Tone } from '../pages/shared/bench';
import type { Sighting } from './players';

const LONGEST_QUOTE = 80;

export interface Difference extends Sighting {
  /** Every frame before it was compared, so this is where it began. */
  readonly isFirst: boolean;
}

/** The running verdict. A difference is remembered, though the two sides may come together again. */
export class Tally {
  latest: Sighting | undefined;
  /** The earliest known difference of any kind. */
  first: Difference | undefined;
  /** The earliest known difference in the pictures. */
  parting: Difference | undefined;
  private pictures = 0;
  private lines = 0;
  /** Every frame up to this one has been compared. */
  private unbroken = 0;

  add(sighting: Sighting): void {
    const { frame, isSame, places, theirs } = sighting;
    if (frame === this.unbroken + 1) this.unbroken = frame;
    const difference = { ...sighting, isFirst: frame === this.unbroken };
    if (!isSame) this.first ??= difference;
    if (places.length > 0) this.parting ??= difference;
    this.latest = sighting;
    this.pictures++;
    this.lines += theirs.traces.length;
  }

  /** Takes over what a closer look at the same play has found. */
  correct({ first, parting }: Tally): void {
    this.first = first ?? this.first;
    this.parting = parting ?? this.parting;
  }

  get headline(): [message: string, tone: Tone] {
    const { first } = this;
    if (!first) return ['Both sides agree so far.', 'good'];
    const when = first.isFirst ? ` at frame ${first.frame}, and none before` : '';
    return [`A difference was seen${when}: ${describe(first)}.`, 'bad'];
  }

  get detail(): string {
    const compared = `Compared: ${counted(this.pictures, 'picture')} and ${counted(this.lines, 'traced line')}.`;
    const now = `The pictures ${this.latest?.places.length ? 'differ' : 'match'} now.`;
    return this.first ? `${compared} ${now}` : compared;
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
