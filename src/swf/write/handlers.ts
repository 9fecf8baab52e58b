import type { Placement } from '../../runtime/symbols/symbol';
import { Bytes } from '../bytes';
import {
  BUTTON_CONDITIONS,
  BUTTON_KEY_SHIFT,
  CLIP_CONDITIONS,
  CLIP_KEY_PRESS,
  KEY_PRESSES,
} from '../format';

/** Gives a named script's bytecode. */
export type CodeOf = (script: string) => Uint8Array;

interface Handler {
  readonly conditions: number;
  /** The code of its key, or 0. */
  readonly key: number;
  readonly script: string;
}

/** A button's `on(...)` handlers, as they end a DefineButton2. */
export function buttonActions(on: Placement['on'], codeOf: CodeOf): Bytes {
  const out = new Bytes();
  handlersOf(BUTTON_CONDITIONS, on ?? {}).forEach(({ conditions, key, script }, index, all) => {
    const code = codeOf(script);
    const toNext = index === all.length - 1 ? 0 : code.length + 4;
    if (toNext > 0xffff) throw new RangeError(`Script "${script}" is too long for a button`);
    out
      .u16(toNext)
      .u16(conditions | (key << BUTTON_KEY_SHIFT))
      .append(code);
  });
  return out;
}

/** A clip's `on(...)` and `onClipEvent(...)` handlers, as they end a PlaceObject2. */
export function clipActions({ on, onClipEvent }: Placement, codeOf: CodeOf): Bytes | undefined {
  const handlers = handlersOf(CLIP_CONDITIONS, { ...onClipEvent, ...on });
  if (handlers.length === 0) return undefined;
  const flagOf = ({ conditions, key }: Handler): number => (key ? CLIP_KEY_PRESS : conditions);
  const out = new Bytes().u16(0).u32(handlers.reduce((all, handler) => all | flagOf(handler), 0));
  for (const handler of handlers) {
    const record = (handler.key ? new Bytes().u8(handler.key) : new Bytes()).append(
      codeOf(handler.script),
    );
    out.u32(flagOf(handler)).u32(record.length).append(record);
  }
  return out.u32(0);
}

function handlersOf(
  conditionsByEvent: Readonly<Record<string, number>>,
  scripts: Readonly<Record<string, string | undefined>>,
): Handler[] {
  return Object.entries(scripts).flatMap(([event, script]): Handler[] => {
    const key = Math.max(
      0,
      KEY_PRESSES.findIndex((known) => known === event),
    );
    const conditions = conditionsByEvent[event] ?? 0;
    if (!key && !conditions) throw new RangeError(`A SWF has no event "${event}"`);
    return script === undefined ? [] : [{ conditions, key, script }];
  });
}
