import { convertIndexedToRgb, decode } from 'fast-png';
import { zlibSync } from 'fflate';
import { IDENTITY } from '../../src/runtime/symbols/matrix';
import { path } from '../../src/runtime/symbols/svg-path';
import { Bytes } from '../../src/swf/bytes';
import { dataUri, fromDataUri } from '../../src/swf/data-uri';
import { Tag } from '../../src/swf/format';
import { readSwf } from '../../src/swf/read';
import { fromWav } from '../../src/swf/wav';
import { publish } from '../../src/workshop/publisher/publish';
import { matrix, rectangle, tag } from '../../src/swf/write/records';
import { clip } from '../runtime/timeline/movies';
import {
  BOX,
  SHOW,
  assetOf,
  bitmapShapeTag,
  bytes,
  define,
  edges,
  exported,
  place,
  read,
  shapeTag,
  square,
  u16,
  u32,
} from './tags';

const contentsOf = (uri) => fromDataUri(uri, 'It').bytes;
const packed = (...parts) => zlibSync(bytes(parts).toArray());

describe('a shape', () => {
  const artOf = (...runs) => assetOf(read(shapeTag(1, ...runs), place(1, { id: 1 })), 1).art;
  const pathsOf = (...runs) => artOf(...runs).map((shape) => shape.path);

  test('gives each of two fills the edge between them, and turns both clockwise', () => {
    const art = artOf(
      [2, 1, [5, 0], [5, 9]],
      [1, 0, [5, 0], [0, 0], [0, 9], [5, 9]],
      [0, 2, [5, 0], [9, 0], [9, 9], [5, 9]],
    );
    expect(art).toEqual([
      { kind: 'shape', fill: '#ff0000', path: path('M 5 0 L 5 9 L 0 9 L 0 0 Z') },
      { kind: 'shape', fill: '#0000ff', path: path('M 5 9 L 5 0 L 9 0 L 9 9 Z') },
    ]);
  });

  test('has level and upright edges that give one length only', () => {
    const records = new Bytes().bits(4, 1, 0).bits(6, 0b000100).bits(1, 1);
    for (const [isUpright, twips] of [
      [0, 60],
      [1, 40],
      [0, -60],
      [1, -40],
    ]) {
      records.bits(2, 0b11).bits(4, 6).bits(1, 0, isUpright).bits(8, twips);
    }
    const shape = define(
      Tag.DefineShape,
      1,
      rectangle(BOX),
      [1, 0, 0, 0, 0],
      0,
      records.bits(6, 0),
    );
    expect(assetOf(read(shape, place(1, { id: 1 })), 1).art[0].path).toEqual(
      path('M 0 0 L 3 0 L 3 2 L 0 2 Z'),
    );
  });

  test('has no seam where one fill lies on both sides of an edge', () => {
    expect(pathsOf([0, 1, ...square(0, 9)], [1, 1, [0, 0], [9, 9]])).toEqual([
      path('M 0 0 L 9 0 L 9 9 L 0 9 Z'),
    ]);
  });

  test('turns a hole the other way, whichever way its writer drew it', () => {
    const [outer, hole] = [square(0, 9), square(3, 6)];
    const expected = [path('M 0 0 L 9 0 L 9 9 L 0 9 Z M 3 3 L 3 6 L 6 6 L 6 3 Z')];
    expect(pathsOf([0, 1, ...outer], [0, 1, ...hole])).toEqual(expected);
    expect(pathsOf([0, 1, ...outer.toReversed()], [0, 1, ...hole])).toEqual(expected);
    expect(pathsOf([0, 1, ...outer], [1, 0, ...hole])).toEqual([
      path('M 0 0 L 9 0 L 9 9 L 0 9 Z M 6 3 L 3 3 L 3 6 L 6 6 Z'),
    ]);
  });

  test('closes although some edges have the fill on the wrong side', () => {
    const paths = pathsOf([0, 1, [0, 0], [9, 0], [9, 9]], [0, 1, [0, 0], [0, 9], [9, 9]]);
    expect(paths).toEqual([path('M 0 0 L 9 0 L 9 9 L 0 9 Z')]);
  });

  test('that does not close is still one contour', () => {
    expect(pathsOf([0, 1, [9, 0], [9, 9], [0, 9]], [0, 1, [0, 0], [9, 0]])).toEqual([
      path('M 0 0 L 9 0 L 9 9 L 0 9'),
    ]);
  });
});

describe('a bitmap', () => {
  const bitmapOf = (...tags) => assetOf(read(tags, bitmapShapeTag(2, 1), place(1, { id: 2 })), 1);
  const pixelsOf = (uri) => [...decode(contentsOf(uri)).data];

  test.each([
    [
      'a palette',
      Tag.DefineBitsLossless,
      [3, u16(1, 2), 1],
      [1, 2, 3, 4, 5, 6, [1, 0, 0, 0], [0, 0, 0, 0]],
      [4, 5, 6, 1, 2, 3],
    ],
    [
      '15 bits',
      Tag.DefineBitsLossless,
      [4, u16(1, 2)],
      [0x7c, 0, 0, 0, 0x03, 0xff, 0, 0],
      [255, 0, 0, 0, 255, 255],
    ],
    [
      '24 bits',
      Tag.DefineBitsLossless,
      [5, u16(2, 1)],
      [0, 1, 2, 3, 9, 4, 5, 6],
      [1, 2, 3, 4, 5, 6],
    ],
    [
      'a palette with alpha',
      Tag.DefineBitsLossless2,
      [3, u16(2, 1), 0],
      [51, 0, 10, 51, 0, 7, 0, 0],
      [255, 0, 50, 51, 0, 0, 0, 0],
    ],
    ['32 bits', Tag.DefineBitsLossless2, [5, u16(1, 1)], [51, 51, 0, 10], [255, 0, 50, 51]],
  ])('with %s becomes a PNG of plain colours', (_, code, head, data, pixels) => {
    expect(pixelsOf(bitmapOf(define(code, 1, head, packed(data))).source)).toEqual(pixels);
  });

  const [start, end] = [
    [0xff, 0xd8],
    [0xff, 0xd9],
  ];
  // The table holds what looks like two markers, and must keep them.
  const table = [0xff, 0xdb, 0, 6, end, start];
  const picture = [
    [0xff, 0xc0, 0, 8, 8, 0, 1, 0, 2, 0],
    [0xff, 0xda, 0, 2, 1, 2, 3],
  ];
  const whole = bytes(start, table, picture, end);

  test.each([
    [
      'shared tables',
      [
        tag(Tag.JPEGTables, bytes(start, table, end)),
        define(Tag.DefineBits, 1, start, picture, end),
      ],
    ],
    ['empty shared tables', [tag(Tag.JPEGTables), define(Tag.DefineBits, 1, whole)]],
    ['stray markers at its start', [define(Tag.DefineBitsJPEG2, 1, end, start, whole)]],
    [
      'stray markers inside',
      [define(Tag.DefineBitsJPEG2, 1, start, table, end, start, picture, end)],
    ],
    ['no end marker', [define(Tag.DefineBitsJPEG2, 1, start, table, picture)]],
    [
      'an alpha that hides nothing',
      [define(Tag.DefineBitsJPEG3, 1, u32(whole.length), whole, packed(255, 255))],
    ],
  ])('that is a JPEG with %s becomes one clean JPEG', (_, tags) => {
    const source = dataUri('image/jpeg', whole.toArray());
    expect(bitmapOf(tags)).toEqual({ name: 'bitmap1', width: 2, height: 1, source });
  });

  test('that is a JPEG with alpha keeps it beside the picture, also when published again', () => {
    const jpeg = define(Tag.DefineBitsJPEG3, 1, u32(whole.length), whole, packed(7, 200));
    const movie = read(jpeg, bitmapShapeTag(2, 1), place(1, { id: 2 }));
    const alpha = convertIndexedToRgb(decode(contentsOf(assetOf(movie, 1).alpha)));
    expect([...alpha]).toEqual([255, 255, 255, 7, 255, 255, 255, 200]);
    expect(assetOf(readSwf(publish(movie.stage, { version: 6, scripts: {} })), 1)).toEqual(
      assetOf(movie, 1),
    );
  });
});

describe('a sound', () => {
  const soundOf = (...body) => read(define(Tag.DefineSound, 1, body), exported(1, 'ping'));
  /** MPEG 2 at 22,050 Hz and 8 kbit/s: 576 samples in 26 bytes. */
  const mp3 = (frames) =>
    bytes(
      Array.from({ length: frames }, (_, at) => [0xff, 0xf3, 0x10, 0xc0, Array(22).fill(at)]),
    ).toArray();

  test('in ADPCM becomes a WAV, each channel by its own steps', () => {
    const data = new Bytes().bits(2, 2).bits(16, 100).bits(6, 8).bits(16, -32767).bits(6, 0);
    data.bits(4, 0b0111, 0b1011, 0b1000, 0b0001);
    const wav = fromWav(contentsOf(assetOf(soundOf(0x17, u32(3), data), 1).source))!;
    expect(wav).toMatchObject({ rate: 11025, channels: 2, sampleBytes: 2 });
    // On the left, step 16 gives 16 + 8 + 4 + 2 and grows to 34, of which an eighth is 4.
    expect([...new Int16Array(wav.data.slice().buffer)]).toEqual([
      100, -32767, 130, -32768, 126, -32767,
    ]);
  });

  test.each([undefined, 'stream'])(
    'in MP3 is published and read unchanged, with sync %s',
    (sync) => {
      const sound = {
        name: 'tune',
        source: dataUri('audio/mpeg', mp3(5)),
        duration: 130.61,
        leadIn: 20,
      };
      const root = clip('root', 20, [{ frame: 3, sound: { sound, sync } }]);
      const stage = { width: 9, height: 9, frameRate: 60, background: '#ffffff', root } as const;
      const [first] = readSwf(publish(stage, { version: 6, scripts: {} })).stage.root.layers[0]
        .keyframes;
      expect(first).toEqual({
        frame: 3,
        sound: { sound: { ...sound, name: expect.any(String) }, sync },
      });
    },
  );

  test('that streams is cut in two where it falls silent', () => {
    const block = tag(Tag.SoundStreamBlock, new Uint8Array(459));
    const head = tag(Tag.SoundStreamHead2, bytes(0, 0x30, u16(459)));
    const { keyframes } = read(head, block, SHOW, block, SHOW, SHOW, SHOW, SHOW, block).stage.root
      .layers[0];
    expect(keyframes.map(({ frame, sound }) => [frame, sound?.sound.duration])).toEqual([
      [1, 166.55],
      [3, undefined],
      [6, 83.27],
    ]);
  });

  test('in a format that browsers lack is reported', () => {
    const message = 'A sound in Nellymoser format was left out.';
    expect(soundOf(0x6a, u32(0)).notes).toEqual([
      { kind: 'sound', where: 'sound "ping"', message },
    ]);
  });
});

describe('static text in the oldest kind of font', () => {
  const outline = edges([1, 0, ...square(0, 9)]);
  const font = define(Tag.DefineFont, 1, u16(4, 4 + outline.length), outline, outline);
  const records = [
    [0x8f, u16(1), [255, 0, 0], u16(20, 200, 240)],
    [2, 1, 120, 0, 60],
    [0x80, 1, 0, 60],
    0,
  ];
  const text = define(Tag.DefineText, 2, rectangle(BOX), matrix(IDENTITY), 8, 8, records);
  const runsOf = (...more) => assetOf(read(font, more, text, place(1, { id: 2 })), 2).runs;

  test('has its words, and each run goes on from the last', () => {
    const runs = runsOf(define(Tag.DefineFontInfo, 1, 5, 'Anna\0', 0x02, 'iH'));
    expect(runs).toMatchObject([
      { text: 'Hi', x: 1, y: 10, size: 12, color: '#ff0000', advances: [6, 3] },
      { text: 'i', x: 10, y: 10, size: 12, color: '#ff0000' },
    ]);
    expect(runs[0].font).toMatchObject({
      name: 'Anna',
      bold: true,
      glyphs: { H: { advance: 512 } },
    });
  });

  test('keeps glyphs apart whose characters are not known, or are the same', () => {
    expect(runsOf()[0].text).toBe('\ue001\ue000');
    expect(runsOf(define(Tag.DefineFontInfo, 1, 0, 0, 'aa'))[0].text).toBe('\ue001a');
  });
});
