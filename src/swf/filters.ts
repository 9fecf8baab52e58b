/** A SWF's list of filters, read and written from one table of their fields. */
import type { Color, Stops } from '../runtime/symbols/art';
import type { Filter } from '../runtime/symbols/effects';
import { Bytes } from './bytes';
import { FIXED_ONE } from './format';
import { Cursor } from './read/cursor';
import { Damage } from './read/limits';
import { inSteps, shortest } from './read/tidy';
import { rgba } from './write/records';

type Settings = Record<string, unknown>;

/** Some bytes of a filter's record, and the settings that they hold. */
interface Field {
  read(input: Cursor, before: Settings): Settings;
  write(out: Bytes, filter: Settings): unknown;
}

const MOST_FILTERS = 255;
const MOST_PASSES = 15;
const RADIANS = Math.PI / 180;
const Flag = { inner: 0x80, knockout: 0x40, keepsObject: 0x20, onTop: 0x10 } as const;

function field<Value>(
  name: string,
  read: (input: Cursor, before: Settings) => Value,
  write: (out: Bytes, value: Value, filter: Settings) => unknown,
): Field {
  return {
    read: (input, before) => ({ [name]: read(input, before) }),
    write: (out, filter) => write(out, filter[name] as Value, filter),
  };
}

function readFloat(input: Cursor): number {
  const stored = new Float32Array(Uint32Array.of(input.u32()).buffer)[0] as number;
  if (!Number.isFinite(stored)) return 0;
  return shortest(stored, (near) => Math.fround(near) === stored) ?? stored;
}

function writeFloat(out: Bytes, value: number): void {
  out.u32(new Uint32Array(Float32Array.of(value).buffer)[0] as number);
}

const byte = (name: string): Field =>
  field<number>(
    name,
    (input) => input.u8(),
    (out, value) => out.u8(value),
  );
const color = (name: string): Field =>
  field<Color>(
    name,
    (input) => input.color(true),
    (out, value) => out.append(rgba(value)),
  );
const fixed = (name: string): Field =>
  field<number>(
    name,
    (input) => inSteps((input.u32() | 0) / FIXED_ONE, FIXED_ONE),
    (out, value) => out.u32(Math.round(value * FIXED_ONE)),
  );
const float = (name: string): Field => field(name, readFloat, writeFloat);
const matrix = (lengthOf: (filter: Settings) => number): Field =>
  field<number[]>(
    'matrix',
    (input, before) => Array.from({ length: lengthOf(before) }, () => readFloat(input)),
    (out, terms, filter) => {
      for (let at = 0; at < lengthOf(filter); at++) writeFloat(out, terms[at] ?? 0);
    },
  );

/** Flash cuts the radians short, so a whole number of degrees may lie up to a step away. */
const ANGLE = field<number>(
  'angle',
  (input) => {
    const stored = input.u32() | 0;
    const degrees = stored / FIXED_ONE / RADIANS;
    return (
      shortest(degrees, (near) => Math.trunc(near * RADIANS * FIXED_ONE) === stored) ?? degrees
    );
  },
  (out, degrees) => out.u32(Math.trunc(degrees * RADIANS * FIXED_ONE)),
);
const STRENGTH = field<number>(
  'strength',
  (input) => inSteps(input.u16() / 256, 256),
  (out, value) => out.u16(Math.max(0, Math.min(0xffff, Math.round(value * 256)))),
);
const STOPS = field<Stops>(
  'stops',
  (input) => {
    const colors = Array.from({ length: input.u8() }, () => input.color(true));
    return colors.map((stop) => [inSteps(input.u8() / 255, 255), stop]);
  },
  (out, stops) => {
    out.u8(stops.length);
    for (const [, stop] of stops) out.append(rgba(stop));
    for (const [offset] of stops) out.u8(Math.round(offset * 255));
  },
);

function passes({ quality }: Settings): number {
  return Math.max(0, Math.min(MOST_PASSES, Math.floor(quality as number)));
}

const BLUR_FLAGS: Field = {
  read: (input) => ({ quality: input.u8() >> 3 }),
  write: (out, filter) => out.u8(passes(filter) << 3),
};
const GLOW_FLAGS: Field = {
  read(input, { kind }) {
    const flags = input.u8();
    return {
      quality: flags & 0x1f,
      inner: (flags & Flag.inner) !== 0,
      knockout: (flags & Flag.knockout) !== 0,
      ...(kind === 'dropShadow' && { hideObject: (flags & Flag.keepsObject) === 0 }),
    };
  },
  write: (out, filter) =>
    out.bits(1, !!filter.inner, !!filter.knockout, !filter.hideObject).bits(5, passes(filter)),
};
const BEVEL_FLAGS: Field = {
  read(input) {
    const flags = input.u8();
    const type = flags & Flag.onTop ? 'full' : flags & Flag.inner ? 'inner' : 'outer';
    return { quality: flags & 0x0f, type, knockout: (flags & Flag.knockout) !== 0 };
  },
  write: (out, { type, knockout, ...filter }) =>
    out.bits(1, type === 'inner', !!knockout, true, type === 'full').bits(4, passes(filter)),
};
const CONVOLUTION_FLAGS: Field = {
  read: (input) => ({ clamp: (input.bits(7) & 1) === 1, preserveAlpha: input.flag() }),
  write: (out, { clamp, preserveAlpha }) => out.bits(7, !!clamp).bits(1, !!preserveAlpha),
};

const SIZE = [fixed('blurX'), fixed('blurY')];
const CAST = [...SIZE, ANGLE, fixed('distance'), STRENGTH];

/** By code. */
const LAYOUTS: readonly (readonly [Filter['kind'], readonly Field[]])[] = [
  ['dropShadow', [color('color'), ...CAST, GLOW_FLAGS]],
  ['blur', [...SIZE, BLUR_FLAGS]],
  ['glow', [color('color'), ...SIZE, STRENGTH, GLOW_FLAGS]],
  // The specification has these two colours the other way round, as Ruffle's authors note.
  ['bevel', [color('highlight'), color('shadow'), ...CAST, BEVEL_FLAGS]],
  ['gradientGlow', [STOPS, ...CAST, BEVEL_FLAGS]],
  [
    'convolution',
    [
      ...[byte('matrixX'), byte('matrixY'), float('divisor'), float('bias')],
      matrix(({ matrixX, matrixY }) => (matrixX as number) * (matrixY as number)),
      ...[color('color'), CONVOLUTION_FLAGS],
    ],
  ],
  ['colorMatrix', [matrix(() => 20)]],
  ['gradientBevel', [STOPS, ...CAST, BEVEL_FLAGS]],
];

export function readFilters(input: Cursor): Filter[] {
  return Array.from({ length: input.u8() }, () => {
    const layout = LAYOUTS[input.u8()];
    if (!layout) throw new Damage('it has an unknown filter');
    const filter: Settings = { kind: layout[0] };
    for (const part of layout[1]) Object.assign(filter, part.read(input, filter));
    return filter as unknown as Filter;
  });
}

export function filterList(filters: readonly Filter[]): Bytes {
  if (filters.length > MOST_FILTERS)
    throw new RangeError(`A SWF holds ${MOST_FILTERS} filters on an instance at most`);
  const out = new Bytes().u8(filters.length);
  for (const filter of filters) {
    const code = LAYOUTS.findIndex(([kind]) => kind === filter.kind);
    const [, fields] = LAYOUTS[code] ?? [];
    if (!fields) throw new RangeError(`A SWF cannot place a filter of the kind "${filter.kind}"`);
    out.u8(code);
    for (const part of fields) part.write(out, { ...filter });
  }
  return out;
}

/** Rounded as a SWF stores them. */
export function storedFilters(filters: readonly Filter[]): Filter[] {
  return readFilters(new Cursor(filterList(filters).toArray()));
}
