import { CLIP_EVENTS, type Placement } from '../../runtime/symbols/symbol';
import { KEY_PRESSES } from '../format';
import type { ScriptEvent, ScriptOrigin, SwfScript } from './movie';
import { UniqueNames, identifier } from './names';
import { addTo } from './tidy';

/** An `on` or `onClipEvent` block. */
export interface Handler {
  readonly events: readonly ScriptEvent[];
  readonly code: Uint8Array;
}

export type HandlerNames = Pick<Placement, 'on' | 'onClipEvent'>;

export function eventsOf(
  bitsByEvent: Readonly<Partial<Record<ScriptEvent, number>>>,
  conditions: number,
  keyCode: number,
): ScriptEvent[] {
  const named = Object.keys(bitsByEvent) as ScriptEvent[];
  const events = named.filter((event) => conditions & (bitsByEvent[event] ?? 0));
  const keyPress = KEY_PRESSES[keyCode];
  return keyPress ? [...events, keyPress] : events;
}

/** Gives each script of a movie a name that says where it is. */
export class Scripts {
  readonly byName = new Map<string, SwfScript>();
  private readonly names = new UniqueNames();

  add(words: string, blocks: readonly Uint8Array[], origin: ScriptOrigin): string {
    const name = this.names.claim(identifier(words));
    this.byName.set(name, { name, blocks, origin });
    return name;
  }

  /** An event has one script. Events that run the same blocks share theirs. */
  addHandlers(
    owner: string,
    handlers: readonly Handler[],
    originOf: (events: readonly ScriptEvent[]) => ScriptOrigin,
  ): HandlerNames {
    const indexesByEvent = new Map<ScriptEvent, number[]>();
    handlers.forEach(({ events }, index) =>
      events.forEach((event) => addTo(indexesByEvent, event, index)),
    );
    const eventsByIndexes = new Map<string, ScriptEvent[]>();
    for (const [event, indexes] of indexesByEvent) addTo(eventsByIndexes, indexes.join(), event);

    const names: Partial<Record<keyof HandlerNames, Record<string, string>>> = {};
    for (const events of eventsByIndexes.values()) {
      const first = events[0] as ScriptEvent;
      const blocks = (indexesByEvent.get(first) ?? []).map((at) => (handlers[at] as Handler).code);
      const name = this.add(`${owner} ${first}`, blocks, originOf(events));
      for (const event of events) {
        const isClipEvent = CLIP_EVENTS.some((known) => known === event);
        (names[isClipEvent ? 'onClipEvent' : 'on'] ??= {})[event] = name;
      }
    }
    return names;
  }
}
