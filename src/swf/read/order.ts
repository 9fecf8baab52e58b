/** The order of the tags within a frame, where it is not the usual one and a script could tell. */
import type { FrameStep, Keyframe } from '../../runtime/symbols/symbol';
import type { SwfFile } from './file';
import { addTo } from './tidy';
import type { OnFrame, Timeline } from './timeline';

/** A tag that runs a script, or that places or removes an instance which scripts can see. */
export type Happening =
  | { readonly kind: 'remove' | 'place'; readonly depth: number }
  | { readonly kind: 'script'; readonly code: Uint8Array };

const USUAL_ORDER: readonly Happening['kind'][] = ['remove', 'script', 'place'];

/** Only an unload handler can tell when a removal comes, and most movies have none. */
export function hearsRemovals(file: SwfFile, timelines: readonly Timeline[]): boolean {
  const handlers = timelines.flatMap(({ lives }) => lives.flatMap((life) => life.handlers));
  if (handlers.some(({ events }) => events.includes('unload'))) return true;
  const decoder = new TextDecoder('latin1');
  return file.main.tags.some(({ body }) => /onUnload/i.test(decoder.decode(body)));
}

export function orderKeyframes(
  happenings: readonly OnFrame<Happening>[],
  nameOf: (code: Uint8Array) => string | undefined,
  areRemovalsHeard: () => boolean,
): Keyframe[] {
  const byFrame = new Map<number, Happening[]>();
  for (const happening of happenings) addTo(byFrame, happening.frame, happening);
  const stepOf = (one: Happening): FrameStep | [] => {
    if (one.kind !== 'script') return `${one.kind} ${one.depth}`;
    const name = nameOf(one.code);
    return name === undefined ? [] : `script ${name}`;
  };
  return [...byFrame].flatMap(([frame, all]) => {
    if (isUsual(all)) return [];
    const heard = areRemovalsHeard() ? all : all.filter(({ kind }) => kind !== 'remove');
    return isUsual(heard) ? [] : { frame, order: heard.flatMap(stepOf) };
  });
}

function isUsual(happenings: readonly Happening[]): boolean {
  const depthOf = (one: Happening): number => (one.kind === 'script' ? 0 : one.depth);
  return happenings.every((one, index) => {
    const before = happenings[index - 1] ?? one;
    const rise = USUAL_ORDER.indexOf(one.kind) - USUAL_ORDER.indexOf(before.kind);
    return (rise || depthOf(one) - depthOf(before)) >= 0;
  });
}
