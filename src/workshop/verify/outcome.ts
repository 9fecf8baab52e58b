/** What a verification found, as plain data, and in words. */
import type { Rectangle } from '../../runtime/player/rectangle';
import { type Play, framesIn } from '../plays/input-file';
import type { TraceDifference } from './pair';
import type { CodePart, Survey, TimelineReach } from '../plays/scout';

export interface Difference {
  /** It ends at the first frame that differs. */
  readonly play: Play;
  readonly places: readonly Rectangle[];
  readonly trace?: TraceDifference;
  /** Why the port stopped where Ruffle went on. */
  readonly stop?: string;
  /** PNG files in base64, with the places marked. */
  readonly ours?: string;
  readonly theirs?: string;
  /** The scripts and functions that had run by then. */
  readonly ran: readonly CodePart[];
}

export interface Outcome {
  /** How many were compared, before any shrinking. */
  readonly frames: number;
  readonly play: Play;
  readonly survey: Survey;
  /** The first thing that a script threw, though the movie went on. */
  readonly fault?: string;
  readonly difference?: Difference;
}

export interface Share {
  readonly reached: number;
  readonly total: number;
}

const MOST_RECENT = 10;
const MOST_LETTERS = 200;

export function shareOf({ code }: Survey, kind: CodePart['kind']): Share {
  const parts = code.filter((part) => part.kind === kind);
  return { reached: parts.filter(({ lastRun }) => lastRun).length, total: parts.length };
}

/** Such as `4 of 6 scripts, 1 of 2 functions, 3 of 9 branches and 12 of 40 frames`. */
export function reachOf(survey: Survey): string {
  const frames = { reached: 0, total: 0 };
  for (const timeline of survey.timelines) {
    frames.reached += timeline.reached.length;
    frames.total += timeline.frames;
  }
  const shares = {
    scripts: shareOf(survey, 'script'),
    functions: shareOf(survey, 'function'),
    branches: shareOf(survey, 'branch'),
    'timeline frames': frames,
  };
  const parts = Object.entries(shares)
    .filter(([noun, { total }]) => total > 0 || noun === 'scripts')
    .map(([noun, { reached, total }]) => `${reached} of ${total} ${noun}`);
  return new Intl.ListFormat('en-GB').format(parts);
}

/** A line for each script and function that never ran, and each timeline that was not all shown. */
export function unreachedIn({ code, timelines }: Survey): string[] {
  const parts = code.filter(({ kind, lastRun }) => kind !== 'branch' && !lastRun);
  const gaps = timelines.filter(({ frames, reached }) => reached.length < frames);
  return [
    ...parts.toSorted((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line).map(nameOf),
    ...gaps.map((timeline) => `${quoted(timeline.symbol)}, ${gapsIn(timeline)}`),
  ];
}

export function nameOf({ file, line, kind, innerName, name = innerName }: CodePart): string {
  return `${file}:${line} ${name === undefined ? `a ${kind}` : `${kind} ${name}`}`;
}

/** The latest first. */
export function recentIn({ ran }: Difference): CodePart[] {
  const order = (part: CodePart): number => part.lastRun?.order ?? 0;
  return ran.toSorted((a, b) => order(b) - order(a)).slice(0, MOST_RECENT);
}

export function headlineOf({ frames, difference }: Outcome): string {
  if (!difference) return `No difference in ${counted(frames, 'frame')} of play`;
  const { inputs } = difference.play;
  const frame = framesIn(inputs);
  const events = inputs.length - (frame - 1);
  const after = events > 0 ? `after ${counted(events, 'input')}` : 'with no input';
  const before = frame === frames ? '' : ` (frame ${frames} before the input was shrunk)`;
  return `A difference at frame ${frame}, ${after}${before}`;
}

/** A sentence for each way in which the players differ. */
export function findingsOf({ places, trace, stop }: Difference): string[] {
  const findings = stop === undefined ? [] : [`The port stopped: ${stop}`];
  if (trace) {
    const line = (text?: string): string => (text === undefined ? 'nothing' : quoted(text));
    findings.push(`Ruffle traced ${line(trace.theirs)}, and the port ${line(trace.ours)}.`);
  }
  const [worst] = places;
  if (worst) {
    const { x, y, width, height } = worst;
    findings.push(
      `The pictures differ in ${counted(places.length, 'place')}, most in ${width} × ${height} pixels at (${x}, ${y}).`,
    );
  }
  return findings;
}

function gapsIn({ frames, reached }: TimelineReach): string {
  const bounds = [0, ...reached.toSorted((a, b) => a - b), frames + 1];
  const gaps = bounds.slice(1).flatMap((end, at) => {
    const [first, last] = [(bounds[at] ?? 0) + 1, end - 1];
    if (first > last) return [];
    return first === last ? `${first}` : `${first}–${last}`;
  });
  return `${frames - reached.length === 1 ? 'frame' : 'frames'} ${gaps.join(', ')}`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** No character of a movie's text can then act on a terminal. */
function quoted(text: string): string {
  const short = text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
  return JSON.stringify(short).replace(/\p{Cc}/gu, '\ufffd');
}
