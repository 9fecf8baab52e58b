/** What a verification found, as plain data, and in words. */
import type { Rectangle } from '../../runtime/player/rectangle';
import { type Play, framesIn } from '../plays/input-file';
import type { ProjectFiles } from '../lockstep/port/messages';
import { type Change, sentenceOn } from '../plays/changes';
import type { Accepted } from './accepted';
import type { TraceDifference } from './pair';
import type { Drawn } from './witness';
import type { CodePart, Survey, TimelineReach } from '../plays/scout';

export interface SoundDifference {
  /** Of one that only the original started, just the length is known: `350 ms`. */
  readonly name: string;
  readonly startedIn: 'port' | 'original';
}

export interface Behaviour {
  readonly trace?: TraceDifference;
  readonly changes?: readonly Change[];
  readonly sounds?: readonly SoundDifference[];
  /** Why the port stopped where Ruffle went on. */
  readonly stop?: string;
}

export interface Difference extends Behaviour {
  /** It ends at the frame in which the difference was seen. */
  readonly play: Play;
  /** The last frame in which it was looked for, and was not there. */
  readonly agreed: number;
  /** For one that is only in drawing. */
  readonly drawn?: Drawn;
  readonly places: readonly Rectangle[];
  /** PNG files in base64, with the places marked. */
  readonly ours?: string;
  readonly theirs?: string;
  /** The scripts and functions that had run by then. */
  readonly ran: readonly CodePart[];
}

export interface Outcome {
  /** How many were compared, in all the plays. */
  readonly frames: number;
  readonly plays: readonly Play[];
  /** What those frames reached. */
  readonly survey: Survey;
  /** The first thing that a script threw, though the movie went on. */
  readonly fault?: string;
  /** Those that are not accepted. Behaviour comes first. */
  readonly differences: readonly Difference[];
  readonly accepted: readonly (Accepted & { readonly isMet: boolean })[];
  /** Only traces and pictures were compared. */
  readonly isUnprobed?: boolean;
  /** What could not be compared, in sentences. */
  readonly unchecked: readonly string[];
}

export interface Share {
  readonly reached: number;
  readonly total: number;
}

const MOST_RECENT = 10;
const MOST_LETTERS = 200;
const MOST_CHANGES_TOLD = 5;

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
    .filter(([noun, { total }]) => total > 0 || (noun === 'scripts' && survey.code.length === 0))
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
export function recentIn(difference: Difference): CodePart[] {
  return latestFirst(difference).slice(0, MOST_RECENT);
}

/** The line of the latest script to run in the last frame that names what differs. */
export function suspectIn(difference: Difference, files: ProjectFiles): string | undefined {
  const { changes = [], trace, sounds = [], play } = difference;
  const names = changes.map(({ path }) => /[\w$]+(?=(\[\d+\])*$)/.exec(path)?.[0] ?? '');
  const words = [
    ...names.map((name) =>
      name === '_currentframe'
        ? 'goto\\w*|play|stop|(next|prev)Frame'
        : name.replaceAll('$', '\\$'),
    ),
    ...(trace ? ['trace'] : []),
    ...(sounds.length > 0 ? ['start'] : []),
  ];
  // An input's scripts count in the frame before the one that shows them.
  const lately = latestFirst(difference).filter(
    ({ lastRun }) => (lastRun?.frame ?? 0) >= framesIn(play.inputs) - 1,
  );
  for (const word of words.filter(Boolean).slice(0, MOST_CHANGES_TOLD)) {
    const named = `(?<![\\w$])(${word})(?![\\w$])`;
    for (const use of [`${named}(\\[.*\\])*\\s*([-+*/]?=[^=]|\\+\\+|--|(\\?\\.)?\\()`, named]) {
      const pattern = new RegExp(use);
      for (const part of lately) {
        const at = linesOf(part, files).findIndex((line) => pattern.test(line));
        if (at >= 0) return nameOf({ ...part, line: part.line + at });
      }
    }
  }
  return undefined;
}

export function linesOf({ file, line, lastLine }: CodePart, files: ProjectFiles): string[] {
  const content = files.get(file) ?? '';
  const source = typeof content === 'string' ? content : new TextDecoder().decode(content);
  return source.split(/\r?\n/).slice(line - 1, lastLine);
}

/** Such as `1 difference in behaviour and 2 in drawing, in 900 frames of play`. */
export function headlineOf({ frames, differences, accepted, isUnprobed }: Outcome): string {
  const drawings = differences.filter(({ drawn }) => drawn).length;
  const others = differences.length - drawings;
  const played = `${counted(frames, 'frame')} of play`;
  if (differences.length === 0)
    return `No ${accepted.some(({ isMet }) => isMet) ? 'other ' : ''}difference in ${played}`;
  // With no clips and variables to go by, a wrong score looks like any other wrong picture.
  if (others === 0 && isUnprobed)
    return `No difference in traces, and ${drawings} in pictures, which may be in behaviour, in ${played}`;
  const inBehaviour = others > 0 ? counted(others, 'difference') : 'No difference';
  return `${inBehaviour} in behaviour, and ${drawings || 'none'} in drawing, in ${played}`;
}

/** Such as `at frame 12, after 3 inputs`. It says `by` where the frames just before were not looked at. */
export function momentOf({ play: { inputs }, agreed }: Difference): string {
  const frame = framesIn(inputs);
  const events = inputs.length - (frame - 1);
  const after = events > 0 ? `after ${counted(events, 'input')}` : 'with no input';
  return `${agreed >= frame - 1 ? 'at' : 'by'} frame ${frame}, ${after}`;
}

/** A sentence for each way in which the players differ. */
export function findingsOf(difference: Difference): string[] {
  const { places, trace, stop, changes = [], sounds = [], drawn } = difference;
  const findings = stop === undefined ? [] : [`The port stopped: ${stop}`];
  for (const change of changes.slice(0, MOST_CHANGES_TOLD))
    findings.push(`${harmless(sentenceOn(change, 'the original'))}.`);
  if (changes.length > MOST_CHANGES_TOLD) findings.push('More values differ.');
  if (trace) {
    const line = (text?: string): string => (text === undefined ? 'nothing' : quoted(text));
    findings.push(`Ruffle traced ${line(trace.theirs)}, and the port ${line(trace.ours)}.`);
  }
  const heard = sounds.map(({ name, startedIn }) =>
    startedIn === 'port'
      ? `Only the port started the sound ${quoted(name)}.`
      : `Only the original started a sound of ${name}.`,
  );
  findings.push(...new Set(heard));
  const [worst] = places;
  if (worst) {
    const { x, y, width, height } = worst;
    const what = drawn
      ? `Symbol ${quoted(drawn.symbol)}, as \`${harmless(drawn.path)}\`, differs`
      : 'The pictures differ';
    findings.push(
      `${what} in ${counted(places.length, 'place')}, most in ${width} × ${height} pixels at (${x}, ${y}).`,
    );
  }
  return findings;
}

/** The entries of the file of accepted differences that would let this one pass, less their reasons. */
export function entriesFor(difference: Difference): Omit<Accepted, 'reason'>[] {
  const { changes = [], trace, sounds = [], drawn } = difference;
  const { now, before } = changes.find(({ path }) => path === '_root._currentframe') ?? {};
  if (Number(before) < Number(now)) return [{ cut: [Number(before), Number(now) - 1] }];
  return [
    ...changes.slice(0, MOST_CHANGES_TOLD).map(({ path }) => ({ value: path })),
    ...[trace?.theirs, trace?.ours].flatMap((line) => (line === undefined ? [] : { trace: line })),
    ...[...new Set(sounds.map(({ name }) => name))].map((sound) => ({ sound })),
    ...(drawn ? [{ drawing: drawn.symbol }] : []),
  ];
}

/** Two differences of one subject are listed once. */
export function subjectOf(difference: Difference): string {
  return JSON.stringify(
    difference.trace ? 'traces' : (entriesFor(difference)[0] ?? difference.stop ?? 'pictures'),
  );
}

/** An entry as the file holds it. */
export function lineOf(entry: Partial<Accepted>): string {
  const { value, trace, sound, drawing, cut, reason = '' } = entry;
  const written = JSON.stringify({ value, trace, sound, drawing, cut, reason }, null, 1);
  return harmless(written.replace(/\n */g, ' '));
}

function latestFirst({ ran }: Difference): CodePart[] {
  const order = (part: CodePart): number => part.lastRun?.order ?? 0;
  return ran.toSorted((a, b) => order(b) - order(a));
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

function quoted(text: string): string {
  const short = text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
  return harmless(JSON.stringify(short));
}

/** No character of a movie's text can then act on a terminal. */
function harmless(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}
