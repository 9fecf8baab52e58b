import { tint } from '../../src/runtime/symbols/color';
import { IDENTITY } from '../../src/runtime/symbols/matrix';
import { Tag } from '../../src/swf/format';
import { readSwf } from '../../src/swf/read';
import { publish } from '../../src/workshop/publisher/publish';
import { matrix, tag } from '../../src/swf/write/records';
import { clip } from '../runtime/timeline/movies';
import {
  END,
  SHOW,
  assetOf,
  bytes,
  define,
  exported,
  place,
  read,
  remove,
  shapeTag,
  sprite,
  swf,
  u16,
  u32,
} from './tags';

/** The main timeline's layers, with each symbol as its name. */
const layersOf = (movie) =>
  JSON.parse(
    JSON.stringify(movie.stage.root.layers, (key, value) =>
      key === 'symbol' ? value.name : value,
    ),
  );
const keyframesOf = (...tags) =>
  layersOf(read(shapeTag(1), shapeTag(2), sprite(3), sprite(4), tags))[0].keyframes;

describe('an instance', () => {
  test('that is placed again is new, and one that is moved is not', () => {
    expect(
      keyframesOf(
        place(1, { id: 3, x: 1 }),
        SHOW,
        place(1, { move: true, x: 2 }),
        SHOW,
        remove(1),
        place(1, { id: 3 }),
      ),
    ).toEqual([
      { frame: 1, place: [{ symbol: 'clip3', x: 1 }] },
      { frame: 2, place: [{ symbol: 'clip3', x: 2 }] },
      { frame: 3, place: [{ symbol: 'clip3', isNew: true }] },
    ]);
  });

  test('that is a shape can be replaced, and hands on its pose', () => {
    expect(keyframesOf(place(1, { id: 1, x: 5 }), SHOW, place(1, { move: true, id: 2 }))).toEqual([
      { frame: 1, place: [{ symbol: 'shape1', x: 5 }] },
      { frame: 2, place: [{ symbol: 'shape2', x: 5 }] },
    ]);
  });

  test('that is a clip cannot be replaced, renamed or placed over', () => {
    const changes = [place(1, { move: true, id: 4, name: 'b', x: 5 }), SHOW, place(1, { id: 4 })];
    expect(keyframesOf(place(1, { id: 3, name: 'a' }), SHOW, changes)).toEqual([
      { frame: 1, place: [{ symbol: 'a', name: 'a' }] },
      { frame: 2, place: [{ symbol: 'a', name: 'a', x: 5 }] },
    ]);
  });

  test('gets no keyframe for what never shows', () => {
    const unseen = [place(1, { move: true, x: 9 }), place(1, { id: 4 }), remove(1)];
    const still = place(1, { move: true, x: 0, ratio: 7 });
    expect(
      keyframesOf(
        unseen,
        place(1, { id: 3 }),
        SHOW,
        still,
        SHOW,
        place(1, { move: true, x: 9 }),
        remove(1),
      ),
    ).toEqual([{ frame: 1, place: [{ symbol: 'clip3' }] }, { frame: 3 }]);
  });

  test('is placed and removed by the tags of SWF 1 too', () => {
    const old = [
      define(Tag.PlaceObject, 1, u16(7), matrix({ ...IDENTITY, ty: 3 })),
      SHOW,
      define(Tag.RemoveObject, 1, u16(7)),
    ];
    expect(keyframesOf(old)).toEqual([
      { frame: 1, place: [{ symbol: 'shape1', y: 3 }] },
      { frame: 2 },
    ]);
  });
});

test('layers keep their depths, and neighbours that change together share one', () => {
  const placed = [
    place(2, { id: 1, clipDepth: 4 }),
    place(3, { id: 1 }),
    place(4, { id: 2 }),
    place(9, { id: 3, name: 'hero' }),
  ];
  const movie = read(
    shapeTag(1),
    shapeTag(2),
    sprite(3),
    placed,
    tag(Tag.FrameLabel, bytes('intro\0')),
  );
  expect(layersOf(movie)).toMatchObject([
    { name: 'labels', keyframes: [{ frame: 1, label: 'intro' }] },
    { name: 'hero', depth: 9 },
    {
      name: 'shape1, shape2',
      depth: 3,
      keyframes: [{ place: [{ symbol: 'shape1' }, { symbol: 'shape2' }] }],
    },
    { name: 'mask: shape1', depth: 2, clipDepth: 4 },
  ]);
  expect(movie.features).toEqual(['masks']);
});

describe('poses come back as they were written:', () => {
  const symbol = clip('ball', 1);
  const through = (...keys) => {
    const keyframes = keys.map(({ frame, tween, ...pose }) => ({
      frame,
      tween,
      place: [{ symbol, ...pose }],
    }));
    const root = clip('root', keys.at(-1).frame, keyframes);
    const file = publish(
      { width: 9, height: 9, frameRate: 12, background: '#ffffff', root },
      { version: 6, scripts: {} },
    );
    const found = readSwf(file).stage.root.layers[0].keyframes;
    return found.map(({ place, ...key }) => ({ ...key, ...place![0], symbol: undefined }));
  };

  test.each([
    {},
    { x: 10.05, scaleX: 0.7, scaleY: 0.7, rotation: 33, alpha: 0.3 },
    { scaleX: -1 },
    { scaleY: -2.5, rotation: -12.5 },
    { scaleX: -0.3, rotation: 40, skew: 15 },
    { rotation: 180 },
    { scaleX: 0, rotation: 30 },
    { tint: tint('#ff0000', 0.6) },
  ])('%j', (pose) => {
    expect(through({ frame: 1, ...pose })).toEqual([{ frame: 1, ...pose }]);
  });

  test.each([
    [
      [
        { frame: 1, tween: 'linear' },
        { frame: 18, x: 100, alpha: 0 },
      ],
    ],
    [
      [
        { frame: 1, tween: 'quadIn', scaleX: 2 },
        { frame: 9, y: 70, tween: 'quadOut' },
        { frame: 20, x: -33.3 },
      ],
    ],
    [
      [
        { frame: 1, tween: 'linear' },
        { frame: 31, rotation: 720 },
      ],
    ],
    [
      [
        { frame: 1, tween: 'linear' },
        { frame: 41, x: 0.5 },
      ],
    ].map((keys) => keys.map((key) => ({ ...key, y: key.frame }))),
  ])('the tween %j', (keys) => {
    expect(through(...keys)).toEqual(keys);
  });

  test('and a run that is a twip off a tween is not one', () => {
    const keys = [10, 20, 30.05, 40, 50].map((x, index) => ({ frame: index + 1, x }));
    expect(through(...keys)).toEqual(keys);
  });
});

test('a symbol is named by its export, else its instances, else its id', () => {
  const names = ['first', 'ball1', 'ball2', 'Hero'];
  const placed = [1, 2, 2, 3, 4].map((id, at) => place(at + 1, { id, name: names[at] }));
  const movie = read(
    [1, 2, 3, 4, 5].map((id) => sprite(id)),
    exported(1, 'hero'),
    exported(1, 'spare'),
    placed,
  );
  expect(movie.library.map(({ id, asset }) => `${id} ${asset.name}`)).toEqual([
    '1 hero',
    '1 spare',
    '2 ball',
    '3 Hero2',
    '4 clip4',
    '0 main',
  ]);
  expect(movie.stage.exports?.map(({ name }) => name)).toEqual(['hero', 'spare']);
});

describe('scripts', () => {
  const scriptsOf = ({ scripts }) =>
    [...scripts.values()].map(({ name, blocks }) => [name, ...blocks.map((block) => block[0])]);

  test('are named for where they are, and keep their order', () => {
    const actions = [7, 6].map((opcode) => tag(Tag.DoAction, bytes(opcode, 0)));
    const movie = read(
      sprite(1),
      exported(1, '__Packages.ui.Dial'),
      define(Tag.DoInitAction, 1, 4, 0),
      SHOW,
      actions,
    );
    expect(scriptsOf(movie)).toEqual([
      ['uiDialInit', 4],
      ['mainFrame2', 7],
      ['mainFrame2_2', 6],
    ]);
    expect(movie.scripts.get('uiDialInit')?.origin).toEqual({
      kind: 'init',
      symbol: movie.stage.root,
      frame: 1,
      sprite: assetOf(movie, 1),
    });
  });

  test('run in turn where two handlers share an event, in the short flags of SWF 5', () => {
    const actions = [u16(0, 0x43), [u16(0x43), u32(2), 7, 0], [u16(0x01), u32(2), 6, 0], u16(0)];
    const movie = readSwf(
      swf([sprite(1), place(1, { id: 1, name: 'my hero!', actions }), SHOW, END], { version: 5 }),
    );
    expect(scriptsOf(movie)).toEqual([
      ['myHeroLoad', 7, 6],
      ['myHeroEnterFrame', 7],
    ]);
    expect(layersOf(movie)[0].keyframes[0].place[0].onClipEvent).toEqual({
      load: 'myHeroLoad',
      enterFrame: 'myHeroEnterFrame',
      keyDown: 'myHeroEnterFrame',
    });
    expect(movie.features).toEqual(['keys']);
  });

  test('of the oldest kind of button run on release, wherever it is placed', () => {
    const button = define(Tag.DefineButton, 2, 0b1001, u16(1, 1), matrix(IDENTITY), 0, [7, 0]);
    const movie = read(shapeTag(1), button, place(1, { id: 2 }));
    expect(assetOf(movie, 2).place).toEqual([{ symbol: assetOf(movie, 1), frames: ['up', 'hit'] }]);
    expect(layersOf(movie)[0].keyframes[0].place).toEqual([
      { symbol: 'button2', on: { release: 'button2Release' } },
    ]);
  });
});

test('what is left out is reported with its place, and the rest is kept', () => {
  const blurAndMultiply = [1, 1, Array(9).fill(0), 3];
  const handler = [u16(0), u32(1), u32(1), u32(2), 7, 0, u32(0)];
  const withEffects = tag(
    Tag.PlaceObject3,
    bytes(0xa2, 0x03, u16(2, 1), 'hero\0', blurAndMultiply, handler),
  );
  const movie = read(
    sprite(1),
    define(Tag.DefineVideoStream, 2),
    exported(2, 'film'),
    SHOW,
    place(1, { id: 2 }),
    withEffects,
  );
  expect(movie.notes.map(({ where, message }) => `${where}: ${message}`)).toEqual([
    'the file: Scripts cannot attach "film": it is a video.',
    'the main timeline, frame 2: A video was left out.',
  ]);
  expect(layersOf(movie).at(-1).keyframes[0].place[0].effects).toEqual({
    filters: [{ kind: 'blur', blurX: 0, blurY: 0, quality: 0 }],
    blendMode: 'multiply',
  });
  expect([...movie.scripts.keys()]).toEqual(['heroLoad']);
});

test('an ActionScript 3 movie gives its timelines, labels and class names, and no scripts', () => {
  const labels = tag(
    Tag.DefineSceneAndFrameLabelData,
    bytes([1, 0, 'Scene 1\0'], [1, 0, 'start\0']),
  );
  const names = tag(Tag.SymbolClass, bytes(u16(2, 1), 'Ball\0', u16(0), 'Main\0'));
  const tags = [
    tag(Tag.FileAttributes, u32(8)),
    labels,
    sprite(1),
    names,
    place(1, { id: 1 }),
    tag(Tag.DoAction, bytes(7, 0)),
  ];
  const movie = readSwf(swf([tags, SHOW, END], { version: 9 }));
  expect(layersOf(movie)).toMatchObject([{ keyframes: [{ label: 'start' }] }, { name: 'Ball' }]);
  expect(movie.scripts.size).toBe(0);
  expect(movie.classes).toEqual({ bytecode: [], documentClass: 'Main' });
  expect(movie.notes).toEqual([]);
});
