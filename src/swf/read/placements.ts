import type { ColorTransform } from '../../runtime/symbols/color';
import type { Matrix } from '../../runtime/symbols/matrix';
import { CLIP_CONDITIONS, CLIP_KEY_PRESS, PlaceFlag, Tag } from '../format';
import { Cursor } from './cursor';
import { type SwfFile, WHOLE_FILE } from './file';
import { Damage } from './limits';
import { type Handler, eventsOf } from './scripts';
import type { RawTag } from './tags';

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
  readonly effects?: readonly Effect[];
  readonly handlers?: readonly Handler[];
}

/** A filter or blend mode, which we can only report. */
export interface Effect {
  readonly kind: 'filter' | 'blendMode';
  readonly name: string;
}

const LaterFlag = {
  filters: 0x01,
  blendMode: 0x02,
  cached: 0x04,
  className: 0x08,
  visible: 0x20,
  background: 0x40,
} as const;

/** Older files have no such fields, whatever their flags say. */
const FIRST_VERSION_WITH_VISIBLE = 11;

const gradientBytes = (input: Cursor): number => 5 * input.u8() + 19;
/** By code: each filter's name, and the length of its settings. */
const FILTERS: readonly (readonly [name: string, bytes: (input: Cursor) => number])[] = [
  ['drop shadow', () => 23],
  ['blur', () => 9],
  ['glow', () => 15],
  ['bevel', () => 27],
  ['gradient glow', gradientBytes],
  ['convolution', (input) => 4 * input.u8() * input.u8() + 13],
  ['adjust colour', () => 80],
  ['gradient bevel', gradientBytes],
];
/** From code 3. Below that are two codes for normal, and layer, which looks the same alone. */
const BLEND_MODES =
  'multiply screen lighten darken difference add subtract invert alpha erase overlay hardlight'.split(
    ' ',
  );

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
    effects: readEffects(input, laterFlags & LaterFlag.filters, laterFlags & LaterFlag.blendMode),
  };
  // Some writers set this flag, and end the tag without its byte.
  if (laterFlags & LaterFlag.cached && input.remaining > 0) input.u8();
  const hasLatest = file.version >= FIRST_VERSION_WITH_VISIBLE;
  const isHidden = hasLatest && laterFlags & LaterFlag.visible ? input.u8() === 0 : undefined;
  if (hasLatest && laterFlags & LaterFlag.background && input.u32() >>> 24 > 0) {
    file.note('drawing', WHOLE_FILE, 'An instance is drawn without its opaque background.');
  }
  const handlers = flags & PlaceFlag.actions ? readClipHandlers(input, file) : undefined;
  return { ...order, isHidden, handlers };
}

export function readEffects(input: Cursor, filtersFlag: number, blendModeFlag: number): Effect[] {
  const effects = Array.from({ length: filtersFlag ? input.u8() : 0 }, (): Effect => {
    const filter = FILTERS[input.u8()];
    if (!filter) throw new Damage('it has an unknown filter');
    input.take(filter[1](input));
    return { kind: 'filter', name: filter[0] };
  });
  const mode = blendModeFlag ? BLEND_MODES[input.u8() - 3] : undefined;
  return mode ? [...effects, { kind: 'blendMode', name: mode }] : effects;
}

export function noteEffects(effects: readonly Effect[], where: string, file: SwfFile): void {
  for (const { kind, name } of effects) {
    file.note(
      kind,
      where,
      `The ${name} ${kind === 'filter' ? 'filter' : 'blend mode'} was left out.`,
    );
  }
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
