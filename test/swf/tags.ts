/** SWFs put together tag by tag, for what our publisher never writes. */
import { IDENTITY } from '../../src/runtime/symbols/matrix';
import { Bytes } from '../../src/swf/bytes';
import { PlaceFlag, Tag } from '../../src/swf/format';
import { readSwf } from '../../src/swf/read';
import { flagsOf, matrix, rectangle, tag } from '../../src/swf/write/records';

export const BOX = { left: 0, top: 0, right: 100, bottom: 100 };
export const SHOW = tag(Tag.ShowFrame);
export const END = tag(Tag.End);

/** Numbers are single bytes, and strings are Latin-1 with no zero added. */
export function bytes(...parts): Bytes {
  const out = new Bytes();
  for (const part of parts.flat(Infinity)) {
    if (typeof part === 'number') out.u8(part);
    else out.append(typeof part === 'string' ? Buffer.from(part, 'latin1') : part);
  }
  return out;
}

export const u16 = (...values) => values.reduce((out, value) => out.u16(value), new Bytes());
export const u32 = (value) => new Bytes().u32(value);
export const define = (code, id, ...body) => tag(code, bytes(u16(id), body));

export function swf(tags, { version = 6, frames = 1 } = {}) {
  const body = bytes(rectangle(BOX), u16(12 * 256, frames), tags);
  return bytes('FWS', version, u32(8 + body.length), body).toArray();
}

/** Reads these tags as a whole movie, whose last frame they need not show. */
export const read = (...tags) => readSwf(swf([tags, SHOW, END]));

export function place(depth, fields) {
  const { id, x, name, ratio, clipDepth, actions } = fields;
  const given = { ...fields, matrix: x !== undefined, ratio: ratio !== undefined };
  const body = bytes(flagsOf(PlaceFlag, given), u16(depth));
  if (id) body.u16(id);
  if (given.matrix) body.append(matrix({ ...IDENTITY, tx: x }));
  if (given.ratio) body.u16(ratio);
  if (name) body.append(bytes(name, 0));
  if (clipDepth) body.u16(clipDepth);
  return tag(Tag.PlaceObject2, bytes(body, actions ?? []));
}

export const remove = (depth) => tag(Tag.RemoveObject2, u16(depth));
export const sprite = (id, ...tags) => define(Tag.DefineSprite, id, u16(1), tags, SHOW, END);
export const exported = (id, name) => tag(Tag.ExportAssets, bytes(u16(1, id), name, 0));

/** Each run is its left fill, its right fill, and the points of its straight edges, in pixels. */
export function edges(...runs) {
  const out = new Bytes().bits(4, 2, 0);
  for (const [left, right, ...points] of runs) {
    const twips = points.map((point) => point.map((pixels) => pixels * 20));
    out
      .bits(6, 0b000111)
      .sized(5, ...twips[0])
      .bits(2, left, right);
    twips.slice(1).forEach(([x, y], at) => {
      out
        .bits(2, 0b11)
        .bits(4, 14)
        .bits(1, 1)
        .bits(16, x - twips[at][0], y - twips[at][1]);
    });
  }
  return out.bits(6, 0);
}

export const square = (from, to) => [
  [from, from],
  [to, from],
  [to, to],
  [from, to],
  [from, from],
];

/** A DefineShape whose fill 1 is red, and fill 2 blue. */
export const shapeTag = (id, ...runs) =>
  define(Tag.DefineShape, id, rectangle(BOX), 2, [0, 255, 0, 0], [0, 0, 0, 255], 0, edges(...runs));

export const bitmapShapeTag = (id, bitmapId) =>
  define(
    Tag.DefineShape,
    id,
    rectangle(BOX),
    [1, 0x41],
    u16(bitmapId),
    matrix(IDENTITY),
    0,
    edges([0, 1, ...square(0, 9)]),
  );

/** The asset that a movie has under an id. */
export const assetOf = (movie, id) => movie.library.find((entry) => entry.id === id)?.asset;
