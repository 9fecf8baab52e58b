import type { ColorTransform } from '../../runtime/symbols/color';
import { BLEND_MODES, type Effects } from '../../runtime/symbols/effects';
import type { Matrix } from '../../runtime/symbols/matrix';
import { readFilters } from '../filters';
import { CLIP_CONDITIONS, CLIP_KEY_PRESS, LaterFlag, PlaceFlag, Tag } from '../format';
import { Cursor } from './cursor';
import type { SwfFile } from './file';
import { type Handler, eventsOf } from './scripts';
import type { RawTag } from './tags';
import { compact, unless } from './tidy';

/** What a PlaceObject tag says. What it does not say stays as it was. */
export interface PlaceOrder {
  readonly depth: number;
  /** It changes what is at that depth already. */
  readonly isMove: boolean;
  readonly id?: number;
  readonly matrix?: Matrix;
  readonly color?: ColorTransform;
  readonly ratio?: number;
  readonly isHidden?: boolean;
  readonly name?: string;
  readonly clipDepth?: number;
  readonly effects?: Effects;
  readonly handlers?: readonly Handler[];
}

/** Older files have no such fields, whatever their flags say. */
const FIRST_VERSION_WITH_VISIBLE = 11;

export function readPlaceOrder({ code, body }: RawTag, file: SwfFile): PlaceOrder {
  const input = new Cursor(body);
  if (code === Tag.PlaceObject) {
    const [id, depth, matrix] = [input.u16(), input.u16(), input.matrix()];
    const color = input.remaining > 0 ? input.colorTransform(false) : undefined;
    return { depth, isMove: false, id, matrix, color };
  }
  const flags = input.u8();
  const laterFlags = code === Tag.PlaceObject3 ? input.u8() : 0;
  const depth = input.u16();
  if (laterFlags & LaterFlag.className) input.string();
  const order = {
    depth,
    isMove: (flags & PlaceFlag.move) !== 0,
    id: flags & PlaceFlag.id ? input.u16() : undefined,
    matrix: flags & PlaceFlag.matrix ? input.matrix() : undefined,
    color: flags & PlaceFlag.color ? input.colorTransform(true) : undefined,
    ratio: flags & PlaceFlag.ratio ? input.u16() : undefined,
    name: flags & PlaceFlag.name ? file.name(input.string()) : undefined,
    clipDepth: flags & PlaceFlag.clipDepth ? input.u16() : undefined,
  };
  const effects = readEffects(
    input,
    laterFlags & LaterFlag.filters,
    laterFlags & LaterFlag.blendMode,
  );
  // Some writers set this flag, and end the tag without its byte.
  if (laterFlags & LaterFlag.cacheAsBitmap)
    effects.cacheAsBitmap = input.remaining === 0 || input.u8() !== 0;
  const hasLatest = file.version >= FIRST_VERSION_WITH_VISIBLE;
  const isHidden = hasLatest && laterFlags & LaterFlag.visible ? input.u8() === 0 : undefined;
  if (hasLatest && laterFlags & LaterFlag.background) {
    const color = input.color(false);
    effects.opaqueBackground = input.u8() > 0 ? color : undefined;
  }
  const handlers = flags & PlaceFlag.actions ? readClipHandlers(input, file) : undefined;
  return { ...order, effects, isHidden, handlers };
}

/** Only those that the flags say are there. */
export function readEffects(
  input: Cursor,
  filtersFlag: number,
  blendModeFlag: number,
): { -readonly [Name in keyof Effects]: Effects[Name] } {
  return {
    ...(filtersFlag && { filters: readFilters(input) }),
    ...(blendModeFlag && { blendMode: BLEND_MODES[input.u8() - 1] ?? 'normal' }),
  };
}

/** Undefined if nothing else is left. */
export function withoutDefaults(effects: Effects): Effects | undefined {
  const kept = compact({
    ...effects,
    filters: unless([], effects.filters),
    blendMode: unless('normal', effects.blendMode),
    cacheAsBitmap: unless(false, effects.cacheAsBitmap),
  });
  return unless<Effects>({}, kept);
}

function readClipHandlers(input: Cursor, file: SwfFile): Handler[] {
  // Some writers end the list with too few zeros.
  const flags = (): number =>
    input.remaining < 4 ? 0 : file.version >= 6 ? input.u32() : input.u16();
  input.u16();
  flags();
  const handlers: Handler[] = [];
  for (let conditions = flags(); conditions !== 0; conditions = flags()) {
    file.budget.spend('records');
    const record = new Cursor(input.take(input.u32()));
    const key = conditions & CLIP_KEY_PRESS ? record.u8() : 0;
    handlers.push({ events: eventsOf(CLIP_CONDITIONS, conditions, key), code: record.rest() });
  }
  return handlers;
}
