import { UNCHANGED } from '../../runtime/symbols/color';
import {
  BUTTON_FRAMES,
  type ButtonFrame,
  type ButtonPlacement,
  type ButtonSymbol,
  type Pose,
} from '../../runtime/symbols/symbol';
import {
  BUTTON_CONDITIONS,
  BUTTON_KEY_SHIFT,
  BUTTON_SOUNDS,
  ButtonRecordFlag,
  Tag,
} from '../format';
import { Cursor } from './cursor';
import type { Character, SwfFile } from './file';
import type { Library } from './library';
import { readEffects, withoutDefaults } from './placements';
import { type Look, poseFrom } from './poses';
import { type Handler, eventsOf } from './scripts';
import { readCue } from './sounds';
import { compact, unless } from './tidy';

export function readButton(character: Character, name: string, library: Library): ButtonSymbol {
  const { file } = library;
  const where = `symbol "${name}"`;
  const input = new Cursor(character.body);
  const isOld = character.code === Tag.DefineButton;
  const trackAsMenu = unless(false, !isOld && (input.u8() & 1) !== 0);
  const hasHandlers = !isOld && input.u16() !== 0;
  const place = readInstances(input, character, where, library);
  const sounds = file.attempt(where, 'A sound', () => readSounds(character, library));
  const art = { up: [], over: [], down: [], hit: [] };
  const symbol: ButtonSymbol = compact({
    kind: 'button',
    name,
    ...art,
    place,
    trackAsMenu,
    sounds,
  });

  const handlers: Handler[] = [];
  if (isOld) handlers.push({ events: ['release'], code: input.rest() });
  if (hasHandlers) file.attempt(where, 'A handler', () => readHandlers(input, handlers, file));
  const runnable = file.isActionScript3 ? [] : handlers.filter(({ code }) => code[0]);
  const names = library.scripts.addHandlers(name, runnable, (events) => ({
    kind: 'button',
    symbol,
    events,
  }));
  library.buttonHandlers.set(symbol, names);
  return symbol;
}

interface ButtonRecord {
  readonly id: number;
  readonly depth: number;
  readonly frames: readonly ButtonFrame[];
  readonly look: Look;
}

export function buttonRecords(
  input: Cursor,
  { code, extras }: Character,
  file: SwfFile,
): ButtonRecord[] {
  const sharedColor = extras.get(Tag.DefineButtonCxform);
  const oldColor = sharedColor ? new Cursor(sharedColor).colorTransform(false) : UNCHANGED;
  const records: ButtonRecord[] = [];
  while (input.remaining > 0) {
    const flags = input.u8();
    if (flags === 0) break;
    file.budget.spend('tags');
    const [id, depth, matrix] = [input.u16(), input.u16(), input.matrix()];
    const color = code === Tag.DefineButton ? oldColor : input.colorTransform(true);
    // Before Flash 8 these two flags meant nothing, and some writers left them set.
    const later = code === Tag.DefineButton2 && file.version >= 8 ? flags : 0;
    const effects = withoutDefaults(
      readEffects(input, later & ButtonRecordFlag.filters, later & ButtonRecordFlag.blendMode),
    );
    const frames = BUTTON_FRAMES.filter((_, bit) => flags & (1 << bit));
    records.push({ id, depth, frames, look: { matrix, color, ratio: 0, effects } });
  }
  return records;
}

function readInstances(
  input: Cursor,
  character: Character,
  where: string,
  library: Library,
): ButtonPlacement[] {
  const records: { depth: number; placement: ButtonPlacement }[] = [];
  const byIdentity = new Map<string, (typeof records)[number]>();
  for (const { id, depth, frames, look } of buttonRecords(input, character, library.file)) {
    const symbol = frames.length > 0 && library.symbol(id, where);
    if (!symbol) continue;
    const pose = poseFrom(look);
    // A clip at one depth plays on from frame to frame, however it is posed on each.
    const identity = `${id} at ${depth}`;
    const earlier = symbol.kind === 'clip' ? byIdentity.get(identity) : undefined;
    if (earlier) {
      earlier.placement = withFrames(earlier.placement, frames, pose);
      continue;
    }
    const placement = { symbol, frames, ...pose, ...library.buttonHandlers.get(symbol) };
    const record = { depth, placement };
    records.push(record);
    byIdentity.set(identity, record);
  }
  return records.sort((a, b) => a.depth - b.depth).map(({ placement }) => placement);
}

function withFrames(
  placement: ButtonPlacement,
  added: readonly ButtonFrame[],
  pose: Partial<Pose>,
): ButtonPlacement {
  const frames = BUTTON_FRAMES.filter(
    (one) => added.includes(one) || placement.frames.includes(one),
  );
  const poses = { ...placement.poses, ...Object.fromEntries(added.map((one) => [one, pose])) };
  return { ...placement, frames, poses };
}

/** Those before a damaged one are kept. */
function readHandlers(input: Cursor, handlers: Handler[], file: SwfFile): void {
  while (input.remaining > 0) {
    file.budget.spend('records');
    const [size, conditions] = [input.u16(), input.u16()];
    const events = eventsOf(BUTTON_CONDITIONS, conditions, conditions >> BUTTON_KEY_SHIFT);
    handlers.push({ events, code: size === 0 ? input.rest() : input.take(size - 4) });
  }
}

function readSounds({ extras }: Character, library: Library): ButtonSymbol['sounds'] {
  const input = new Cursor(extras.get(Tag.DefineButtonSound) ?? new Uint8Array());
  const cues = BUTTON_SOUNDS.flatMap((event) => {
    const id = input.remaining > 0 ? input.u16() : 0;
    if (id === 0) return [];
    const [sound, how] = [library.sound(id), readCue(input)];
    return sound ? [[event, { sound, ...how }] as const] : [];
  });
  return unless({}, Object.fromEntries(cues));
}
