import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { IDENTITY } from '../../src/runtime/symbols/matrix';
import { validateStage } from '../../src/runtime/symbols/validate';
import { Tag } from '../../src/swf/format';
import { LIMITS, SwfError, readSwf } from '../../src/swf/read';
import { publish } from '../../src/workshop/publisher/publish';
import { matrix, rectangle, tag } from '../../src/swf/write/records';
import { projector, withLzma } from './containers';
import { SCRIPTS, randomStage } from './random-stage';
import {
  BOX,
  END,
  SHOW,
  assetOf,
  bitmapShapeTag,
  bytes,
  define,
  exported,
  place,
  read,
  shapeTag,
  sprite,
  square,
  swf,
  u16,
  u32,
} from './tags';

const label = (text) => tag(Tag.FrameLabel, bytes(text, 0));
const FRAMES = [
  shapeTag(1, [0, 1, ...square(0, 9)]),
  place(1, { id: 1 }),
  SHOW,
  label('two'),
  SHOW,
  label('three'),
  SHOW,
];
const CLEAN = swf([FRAMES, END], { frames: 3 });
const compressed = (file) =>
  bytes('C', file.subarray(1, 8), deflateSync(file.subarray(8))).toArray();
const labelsOf = ({ stage }) =>
  stage.root.layers.flatMap(({ keyframes }) => keyframes.flatMap((key) => key.label ?? []));
const messagesOf = ({ notes }) => notes.map(({ where, message }) => `${where}: ${message}`);
const times = (count, item) => Array.from({ length: count }, (_, index) => item(index + 1));

describe('a file reads like a clean one', () => {
  const withLength = (length) =>
    bytes(CLEAN.subarray(0, 4), u32(length), CLEAN.subarray(8)).toArray();

  test.each([
    ['compressed', compressed(CLEAN)],
    ['packed with LZMA', withLzma(CLEAN)],
    ['packed with LZMA, with bytes after its end', bytes(withLzma(CLEAN), 'more').toArray()],
    ['gzipped', gzipSync(compressed(CLEAN))],
    ['gzipped twice, with bytes after its end', bytes(gzipSync(gzipSync(CLEAN)), 'more').toArray()],
    ['in a projector', projector(compressed(CLEAN))],
    ['in a signed projector', projector(withLzma(CLEAN), 'a certificate')],
    ['with too short a length in its header', withLength(9)],
    ['with too long a length in its header', compressed(withLength(0xffffffff))],
    ['with bytes after its end', bytes(CLEAN, SHOW, '<!-- served by a cache -->').toArray()],
    [
      'compressed, with megabytes after its end',
      bytes(compressed(CLEAN), new Uint8Array(5e6).fill(7)).toArray(),
    ],
    ['compressed, without its checksum', compressed(CLEAN).subarray(0, -4)],
    ['with unknown tags', swf([tag(777, bytes('what')), FRAMES, tag(255), END])],
    ['with an id defined twice', swf([FRAMES[0], sprite(1), FRAMES.slice(1), END])],
    ['with the wrong count of frames', swf([FRAMES, END], { frames: 40 })],
  ])('%s', (_, file) => {
    expect(readSwf(file)).toMatchObject({ stage: readSwf(CLEAN).stage, notes: [] });
  });
});

describe('a damaged file gives what it has, with a warning:', () => {
  test('one with no End tag stops on its last frame', () => {
    const movie = readSwf(swf(FRAMES));
    expect(messagesOf(movie)).toEqual([expect.stringContaining('no End tag')]);
    expect([...movie.scripts.values()]).toMatchObject([
      { blocks: [Uint8Array.of(7, 0)], origin: { frame: 3 } },
    ]);
  });

  test('one cut within a tag', () => {
    const movie = readSwf(CLEAN.subarray(0, -7));
    expect(labelsOf(movie)).toEqual(['two']);
    expect(messagesOf(movie)).toEqual([expect.stringContaining('is cut short')]);
  });

  test('one cut while compressed', () => {
    const file = compressed(swf([times(3000, (frame) => [label(`${frame ** 3}`), SHOW]), END]));
    const { frames } = readSwf(file.subarray(0, file.length / 2)).stage.root;
    expect(frames).toBeGreaterThan(1400);
    expect(frames).toBeLessThan(1800);
  });

  test('one that uses ids which it never defines', () => {
    const movie = read(bitmapShapeTag(1, 8), place(1, { id: 1 }), place(2, { id: 9 }));
    expect(movie.stage.root.layers).toHaveLength(1);
    expect(messagesOf(movie)).toEqual([
      'the main timeline, frame 1: Symbol 9 is placed, but the file does not define it.',
      'the file: The bitmap 8 is used, but the file does not define it.',
    ]);
  });

  test('one with a spoilt shape', () => {
    const movie = read(
      define(Tag.DefineShape, 1, rectangle(BOX), 1, 0x77),
      sprite(2),
      place(1, { id: 1 }),
      place(2, { id: 2 }),
    );
    expect(movie.stage.root.layers).toMatchObject([{ name: 'clip2' }]);
    expect(messagesOf(movie)).toEqual([
      'shape1: The shape was left out, because it has a fill of the unknown type 119.',
    ]);
  });

  test('one whose clip holds itself', () => {
    const movie = read(
      sprite(1, place(1, { id: 2 })),
      sprite(2, place(1, { id: 1 })),
      place(1, { id: 1 }),
    );
    expect(assetOf(movie, 2).layers).toEqual([]);
    expect(messagesOf(movie)).toEqual([
      'symbol "clip2", frame 1: Symbol 1 was left out, because it would contain itself.',
    ]);
  });
});

test.each([
  ['', /is empty/],
  ['\xef\xbb\xbf\r\n<!DOCTYPE html><title>404</title>', /a web page/],
  ['<?xml version="1.0"?><Error>', /HTML or XML/],
  ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', /\.fla source file/],
  ['PK\x03\x04\0\0DOMDocument.xml', /\.fla source file/],
  ['PK\x03\x04\0\0game.swf', /zip archive/],
  ['MZ\x90\0', /projector/],
  ['ZWS\x0d', /LZMA/],
  ['\x1f\x8b\x08 and no more', /too spoilt to unpack/],
  [withLzma(CLEAN).subarray(0, -20), /LZMA, and is cut short/],
  [gzipSync('<html>'), /a web page/],
  ['version https://git-lfs.github.com/spec/v1', /Git LFS/],
  ['hello', /does not start with FWS, CWS or ZWS/],
  ['FWS\x06\0\0', /within its header/],
  ['CWS\x06\0\0\0\0not zlib at all', /within its header/],
])('file %# is refused as what it is', (contents, message) => {
  const attempt = () => readSwf(bytes(contents).toArray());
  expect(attempt).toThrow(SwfError);
  expect(attempt).toThrow(message);
});

describe('strings', () => {
  const labelled = (version, text, encoding?, more = []) =>
    readSwf(swf([more, label(text), SHOW, END], { version }), { encoding });

  test('before SWF 6 are Western unless told otherwise, and the guess is reported', () => {
    expect(labelsOf(labelled(5, '\x93\xe4\xe0\x94'))).toEqual(['“äà”']);
    expect(labelled(5, '\xe4\xe0').notes).toMatchObject([{ kind: 'encoding' }]);
    expect(labelled(5, 'plain').notes).toEqual([]);
    const russian = labelled(5, '\xe4\xe0', 'windows-1251');
    expect([labelsOf(russian), russian.notes]).toEqual([['да'], []]);
  });

  test('before SWF 6 are Japanese if a font is', () => {
    const font = [define(Tag.DefineFont2, 1, 0x40, 0, 0, u16(0))];
    expect(labelsOf(labelled(5, '\x82\xa0', undefined, font as never))).toEqual(['あ']);
  });

  test('from SWF 6 are UTF-8, whatever is asked', () => {
    expect(labelsOf(labelled(6, '\xc3\xa4', 'windows-1251'))).toEqual(['ä']);
  });

  test.each([
    ['cp936', '\xbe\xc5', '九'],
    ['CP932', '\x8b\xe3', '九'],
    ['windows-950', '\xa4\x45', '九'],
    ['ms949', '\xb1\xb8', '구'],
    ['1251', '\xe4', 'д'],
    ['cp874', '\xa1', 'ก'],
  ])('can be read in %s', (encoding, text, expected) => {
    expect(labelsOf(labelled(5, text, encoding))).toEqual([expected]);
  });

  test('cannot be read in an unknown encoding', () => {
    expect(() => labelled(5, 'a', 'klingon')).toThrow('No encoding is named "klingon"');
  });
});

describe('a file is refused past the limit on', () => {
  const lossless = (id, side) => define(Tag.DefineBitsLossless, id, 5, u16(side, side));
  const nest = (depth) => [sprite(1), times(depth - 1, (id) => sprite(id + 1, place(1, { id })))];
  const blankText = [rectangle(BOX), matrix(IDENTITY), 0, 0, times(12_000, () => [0x80, 255])];
  const movieOf = (...tags) => swf([tags, SHOW, END]);

  test.each([
    [
      'bytes',
      () => bytes('CWS', 6, u32(0), deflateSync(Buffer.alloc(LIMITS.bytes.most + 1))).toArray(),
    ],
    ['bytes', () => gzipSync(Buffer.alloc(LIMITS.bytes.most + 1), { level: 1 })],
    ['bytes', () => bytes('ZWS', 13, u32(2 ** 31), withLzma(CLEAN).subarray(8)).toArray()],
    [
      'tags',
      () => movieOf(new Uint8Array(new Uint16Array(LIMITS.tags.most).fill(777 << 6).buffer)),
    ],
    ['records', () => movieOf(define(Tag.DefineText, 1, blankText), place(1, { id: 1 }))],
    ['bitmapPixels', () => movieOf(lossless(1, 8193))],
    ['pixels', () => movieOf(times(8, (id) => lossless(id, 8000)))],
    [
      'samples',
      () =>
        movieOf(
          define(Tag.DefineSound, 1, 0x1a, u32(0), new Uint8Array(13e6)),
          define(Tag.StartSound, 1, 0),
        ),
    ],
    ['frames', () => movieOf(times(16_000, () => SHOW))],
    [
      'poses',
      () =>
        movieOf(
          sprite(1),
          times(2000, (depth) => place(depth, { id: 1 })),
          times(10_000, () => SHOW),
        ),
    ],
    [
      'bytes',
      () =>
        movieOf(
          tag(Tag.JPEGTables, Buffer.alloc(2e6, 'fffe', 'hex')),
          times(51, (id) => define(Tag.DefineBits, id)),
        ),
    ],
    ['nameBytes', () => movieOf(sprite(1), exported(1, 'a'.repeat(1001)))],
    [
      'exportNames',
      () =>
        movieOf(
          sprite(1),
          times(101, (count) => exported(1, `name${count}`)),
        ),
    ],
    ['nesting', () => movieOf(nest(5000), place(1, { id: 5000 }))],
    // Here each clip is read before the one that holds it.
    [
      'nesting',
      () =>
        movieOf(
          nest(101),
          times(101, (id) => place(id, { id })),
        ),
    ],
  ])('%s', (limit, make) => {
    const { most, of } = LIMITS[limit];
    expect(() => readSwf(make())).toThrow(`past the limit of ${most.toLocaleString('en')} ${of}`);
  });

  test('but not for the photographs of a whole site', () => {
    expect(read(times(8, (id) => lossless(id, 5000))).notes).toEqual([]);
  });

  test('but not at it', () => {
    expect(
      read(
        nest(100),
        place(1, { id: 100 }),
        times(15_999, () => SHOW),
      ).library,
    ).toHaveLength(101);
  });
});

test('whatever its first byte of LZMA says, a file is read or refused', () => {
  const file = withLzma(CLEAN);
  for (let settings = 0; settings < 256; settings += 3) {
    file[12] = settings;
    try {
      readSwf(file);
    } catch (error) {
      expect(error).toBeInstanceOf(SwfError);
    }
  }
});

test('a mutated movie gives a valid stage or a SwfError, and nothing else', () => {
  const movies = fc
    .sample(randomStage, { seed: 5, numRuns: 25 })
    .map((stage) => publish(stage, { version: 8, scripts: SCRIPTS }));
  const change = fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(0, 1, 0x7f, 0xff), fc.nat(255)));
  const mutation = fc.tuple(
    fc.nat(movies.length - 1),
    fc.array(change, { minLength: 1, maxLength: 20 }),
    fc.option(fc.nat(), { freq: 2 }),
  );
  let damaged = 0;
  const property = fc.property(fc.noBias(mutation), ([which, changes, cut]) => {
    const file = movies[which].slice(
      0,
      cut === null ? undefined : 16 + (cut % (2 * movies[which].length)),
    );
    for (const [at, byte] of changes) file[at % file.length] = byte;
    try {
      const { stage, scripts, notes } = readSwf(file);
      expect(validateStage(stage, [...scripts.keys()])).toEqual([]);
      if (notes.length > 0) damaged++;
    } catch (error) {
      if (!(error instanceof SwfError)) throw error;
    }
  });
  fc.assert(property, { seed: 11, numRuns: 800 });
  // Many changes only move a point. Enough must do harm, or this tests nothing.
  expect(damaged).toBeGreaterThan(200);
});
