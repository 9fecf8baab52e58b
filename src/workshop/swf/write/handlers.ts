import type { ButtonEvent, ClipEvent, Placement } from '../../../runtime/timeline/symbol';
import { Bytes } from '../bytes';

/** Gives a named script's bytecode. */
export type CodeOf = (script: string) => Uint8Array;

const BUTTON_CONDITIONS: Record<ButtonEvent, number> = {
  rollOver: 1 << 0,
  rollOut: 1 << 1,
  press: 1 << 2,
  release: 1 << 3,
  dragOut: 1 << 4,
  dragOver: 1 << 5,
  releaseOutside: 1 << 6,
};

const CLIP_EVENTS: Record<ClipEvent | ButtonEvent, number> = {
  load: 1 << 0,
  enterFrame: 1 << 1,
  unload: 1 << 2,
  mouseMove: 1 << 3,
  mouseDown: 1 << 4,
  mouseUp: 1 << 5,
  keyDown: 1 << 6,
  keyUp: 1 << 7,
  data: 1 << 8,
  initialize: 1 << 9,
  press: 1 << 10,
  release: 1 << 11,
  releaseOutside: 1 << 12,
  rollOver: 1 << 13,
  rollOut: 1 << 14,
  dragOver: 1 << 15,
  dragOut: 1 << 16,
  construct: 1 << 18,
};

/** A button's `on(...)` handlers, as they end a DefineButton2. */
export function buttonActions(on: Placement['on'], codeOf: CodeOf): Bytes {
  const out = new Bytes();
  flagged(BUTTON_CONDITIONS, on ?? {}).forEach(([condition, script], index, all) => {
    const code = codeOf(script);
    const toNext = index === all.length - 1 ? 0 : code.length + 4;
    if (toNext > 0xffff) throw new RangeError(`Script "${script}" is too long for a button`);
    out.u16(toNext).u16(condition).append(code);
  });
  return out;
}

/** A clip's `on(...)` and `onClipEvent(...)` handlers, as they end a PlaceObject2. */
export function clipActions({ on, onClipEvent }: Placement, codeOf: CodeOf): Bytes | undefined {
  const handlers = flagged(CLIP_EVENTS, { ...onClipEvent, ...on });
  if (handlers.length === 0) return undefined;
  const out = new Bytes().u16(0).u32(handlers.reduce((all, [flag]) => all | flag, 0));
  for (const [flag, script] of handlers) {
    const code = codeOf(script);
    out.u32(flag).u32(code.length).append(code);
  }
  return out.u32(0);
}

function flagged(
  flags: Readonly<Record<string, number>>,
  scripts: Readonly<Record<string, string | undefined>>,
): [flag: number, script: string][] {
  return Object.entries(flags).flatMap(([event, flag]): [number, string][] => {
    const script = scripts[event];
    return script === undefined ? [] : [[flag, script]];
  });
}
