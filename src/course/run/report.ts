import type { Stage } from '../../runtime/symbols/symbol';
import type { Seen } from '../lessons/watches';
import { type Fault, type Moment, PICTURE_SCALE } from './recording';

/** The worker cuts every text far shorter, and a clip's children far fewer. */
const MAX_TEXT = 10_000;
const MAX_CLIPS = 100_000;

/** What the worker tells the page. */
export type Report =
  | { readonly kind: 'started' }
  | { readonly kind: 'trace'; readonly line: string }
  | { readonly kind: 'moment'; readonly moment: Omit<Moment, 'traces'> }
  | { readonly kind: 'failed'; readonly fault: Fault };

/**
 * A program cannot send a report, but it can change the built-in objects with which the worker
 * fills one in. So the page uses nothing in it before it has seen that it is what its type says.
 */
export function isSound(report: Report, stage: Pick<Stage, 'width' | 'height'>): boolean {
  if (report.kind === 'started') return true;
  if (report.kind === 'trace') return isText(report.line);
  if (report.kind === 'failed') return isFault(report.fault);
  const { fault, root, picture } = report.moment;
  return (
    (fault === undefined || isFault(fault)) &&
    isTree(root) &&
    picture instanceof ImageData &&
    picture.width === stage.width * PICTURE_SCALE &&
    picture.height === stage.height * PICTURE_SCALE
  );
}

function isText(value: unknown): boolean {
  return typeof value === 'string' && value.length <= MAX_TEXT;
}

function isFault(fault: Fault | null): boolean {
  return isText(fault?.message) && (fault?.line === undefined || Number.isInteger(fault.line));
}

/** Counted, since clips that hold one another would never end. */
function isTree(root: Seen): boolean {
  const clips: (Seen | null)[] = [root];
  for (const clip of clips) {
    if (!clip || !isClip(clip) || clips.length + clip.children.length > MAX_CLIPS) return false;
    for (const child of clip.children) clips.push(child);
  }
  return true;
}

function isClip({ name, frame, x, y, opacity, vars, children }: Seen): boolean {
  return (
    isText(name) &&
    [frame, x, y, opacity].every((value) => typeof value === 'number') &&
    vars instanceof Object &&
    Object.values(vars).every(isText) &&
    Array.isArray(children) &&
    // Any other key could hide a method, such as `find`.
    Object.keys(children).length === children.length
  );
}
