/** Random stages that use all that a SWF keeps, measured on the grids that it keeps them on. */
import { encode } from 'fast-png';
import fc from 'fast-check';
import { BLEND_MODES } from '../../src/runtime/symbols/effects';
import { rect } from '../../src/runtime/symbols/paths';
import { BUTTON_EVENTS, BUTTON_FRAMES, CLIP_EVENTS } from '../../src/runtime/symbols/symbol';
import { dataUri } from '../../src/swf/data-uri';
import { toWav } from '../../src/swf/wav';

export const SCRIPTS = { a: 'trace("a")', b: 'stop()', c: 'x = [1, "é"]' };

const whole = (min, max) => fc.integer({ min, max });
const twips = (min, max) => whole(min * 20, max * 20).map((count) => count / 20);
const nonZero = (values) => values.filter((value) => value !== 0);
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const on = fc.constant(true);
const record = (required, optional = {}) =>
  fc.record<Record<string, never>>(
    { ...required, ...optional },
    { requiredKeys: Object.keys(required), noNullPrototype: true },
  ) as fc.Arbitrary<ReturnType<typeof JSON.parse>>;
const kind = (name, required, optional = {}) =>
  record({ kind: fc.constant(name), ...required }, optional);
const symbol = (name, required, optional = {}) =>
  kind(name, { name: fc.constant(name), ...required }, optional);

const script = fc.constantFrom(...Object.keys(SCRIPTS));
const word = fc.constantFrom('hero', 'Coin 2', '__proto__', 'größe', '名前');
const color = fc.constantFrom('#ff0000', '#123456', '#00ff0080', '#fefefe00');
const point = fc.tuple(twips(-200, 200), twips(-200, 200));
const box = record({
  left: twips(-400, -300),
  top: twips(-50, 0),
  right: twips(1, 90),
  bottom: twips(1, 90),
});
const slanted = record({
  a: twips(1, 9),
  b: twips(0, 0.5),
  c: twips(1, 2),
  d: twips(10, 20),
  tx: twips(-9, 9),
  ty: twips(-9, 9),
});

const bitmap = fc.tuple(whole(1, 3), whole(0, 255)).map(([width, grey]) => {
  const png = encode({ width, height: 2, channels: 1, data: new Uint8Array(2 * width).fill(grey) });
  return { name: 'bitmap', width, height: 2, source: dataUri('image/png', png) };
});

const stops = fc
  .uniqueArray(fc.constantFrom(0, 0.2, 0.5, 0.8, 1), { minLength: 1 })
  .chain((offsets) =>
    fc.tuple(...offsets.sort().map((offset) => fc.tuple(fc.constant(offset), color))),
  );
const spread = fc.constantFrom('reflect', 'repeat');
const gradient = fc.oneof(
  fc
    .tuple(kind('linear', { stops }, { spread }), whole(-50, 50), whole(1, 50), whole(-50, 50))
    .map(([look, x, dx, dy]) => ({ ...look, from: [x - dx, 0 - dy], to: [x + dx, dy] })),
  kind('radial', { stops, center: point, radius: twips(1, 99) }, { spread }),
  kind(
    'radial',
    { stops, center: fc.constant([0, 0]), radius: fc.constant(1), matrix: slanted },
    { focus: fc.constantFrom(-0.5, 0.3) },
  ),
);
const fill = fc.oneof(
  color,
  gradient,
  kind('bitmap', { bitmap }, { matrix: slanted, tiled: on, smooth: on }),
);
const strokeForm = { cap: fc.constantFrom('butt', 'square'), unscaled: on };
const stroke = fc.oneof(
  record({ color, width: twips(0, 9) }, { ...strokeForm, join: fc.constant('bevel') }),
  record({
    color: fc.constant('#000000'),
    width: twips(0, 9),
    fill: gradient,
    join: fc.constant('miter'),
    miterLimit: whole(1, 9),
  }),
);

/** Clockwise, with a curved side, and perhaps with a hole that turns the other way. */
const outline = (size, hasHole) =>
  fc
    .tuple(whole(-size, size), whole(size, 2 * size))
    .map(([x, side]) => [
      ['M', x, 0],
      ['Q', x + 1, -side, x + side, 0],
      ['L', x + side, side],
      ['L', x, side],
      ['L', x, 0],
      ...(hasHole ? rect(x + 4, 2, -2, 3) : []),
    ]);
const anyOutline = (size) => fc.boolean().chain((hasHole) => outline(size, hasHole));
const openPath = fc.tuple(point, point, point, point).map(([a, b, c, d]) => [
  ['M', ...a],
  ['L', ...b],
  ['Q', ...c, ...d],
]);
const shape = fc.oneof(
  kind('shape', { path: anyOutline(50), fill }, { stroke }),
  kind('shape', { path: openPath, stroke }),
);
const graphic = fc.oneof(
  symbol('graphic', { art: list(shape, 0, 3) }, { bounds: box }),
  symbol('graphic', {
    art: list(kind('shape', { path: anyOutline(50), fill, nonZero: on }), 1, 2),
  }),
);
const morphEnd = fc.tuple(
  kind('shape', { path: outline(50, true), fill: color }),
  kind('shape', { path: openPath, stroke: record({ color, width: twips(0, 9) }) }),
);
const morph = symbol('morph', { from: morphEnd, to: morphEnd });

const glyph = record({ path: anyOutline(300), advance: fc.constantFrom(500, 612.35) });
const outlineFont = record(
  {
    name: word,
    glyphs: record({ A: glyph, é: glyph, 名: glyph }),
    ascent: whole(800, 999),
    descent: whole(0, 300),
  },
  { bold: on, italic: on, kerning: record({ Aé: whole(-99, 99) }) },
);
const staticText = (font) => {
  const run = list(fc.constantFrom('A', 'é', '名'), 1, 4).chain((letters) =>
    record({
      text: fc.constant(letters.join('')),
      font: fc.constant(font),
      size: twips(4, 60),
      color,
      x: twips(-99, 99),
      y: twips(-99, 99),
      advances: list(twips(-5, 40), letters.length, letters.length),
    }),
  );
  return symbol(
    'staticText',
    { runs: list(run, 1, 3), bounds: box },
    { matrix: slanted, solid: on },
  );
};
const textField = (font) =>
  symbol(
    'textField',
    { bounds: box, font: fc.constantFrom(font, { name: '_sans' }) },
    {
      text: word,
      variable: word,
      size: twips(13, 40),
      color,
      align: fc.constantFrom('center', 'right', 'justify'),
      leftMargin: twips(1, 9),
      rightMargin: twips(1, 9),
      indent: nonZero(twips(-9, 9)),
      leading: nonZero(twips(-9, 9)),
      ...{
        embedFonts: on,
        input: on,
        html: on,
        multiline: on,
        wordWrap: on,
        password: on,
        border: on,
      },
      selectable: fc.constant(false),
      autoSize: fc.constant('left'),
      maxChars: whole(1, 99),
    },
  );

/** 40 ms long, which is one frame. */
const sound = fc
  .tuple(fc.constantFrom(11025, 22050), whole(1, 2), whole(1, 2), whole(0, 255))
  .map(([rate, channels, sampleBytes, level]) => {
    const data = new Uint8Array((rate / 25) * channels * sampleBytes).fill(level);
    return {
      name: 'sound',
      source: dataUri('audio/wav', toWav({ rate, channels, sampleBytes, data })),
      duration: 40,
    };
  });
const volume = fc.constantFrom(0, 0.25, 0.7, 1);
const cue = record(
  { sound },
  {
    sync: fc.constantFrom('start', 'stop'),
    loops: whole(2, 9),
    from: whole(0, 9),
    to: whole(10, 40),
    envelope: list(fc.tuple(whole(0, 40), volume, volume), 1, 3),
  },
);

const anyNumber = (most) => fc.double({ min: -most, max: most, noNaN: true });
const scale = fc.oneof(
  fc.constantFrom(-1, 0, 0.5, 2),
  whole(-30000, 30000).map((count) => count / 9973),
);
const angle = fc.oneof(
  fc.constantFrom(90, 180, -45, 720),
  whole(-1e6, 1e6).map((count) => count / 2741),
);
const level = whole(-255, 255);
const blurring = { blurX: twips(0, 50), blurY: twips(0, 50), quality: whole(0, 15) };
const shading = { ...blurring, strength: twips(0, 9), knockout: fc.boolean() };
const cast = { ...shading, distance: twips(-9, 9), angle: whole(-360, 360) };
const edging = { ...cast, type: fc.constantFrom('inner', 'outer', 'full') };
export const filter = fc.oneof(
  kind('blur', blurring),
  kind('glow', { ...shading, color, inner: fc.boolean() }),
  kind('dropShadow', { ...cast, color, inner: fc.boolean(), hideObject: fc.boolean() }),
  kind('bevel', { ...edging, highlight: color, shadow: color }),
  kind('gradientGlow', { ...edging, stops }),
  kind('gradientBevel', { ...edging, stops }),
  kind('colorMatrix', { matrix: list(twips(-9, 9), 20, 20) }),
  kind('convolution', {
    ...{ matrixX: fc.constant(3), matrixY: fc.constant(2), matrix: list(twips(-9, 9), 6, 6) },
    ...{
      divisor: twips(1, 9),
      bias: level,
      color,
      clamp: fc.boolean(),
      preserveAlpha: fc.boolean(),
    },
  }),
);
const effects = record(
  {},
  { filters: list(filter, 0, 2), blendMode: fc.constantFrom(...BLEND_MODES) },
);
export const pose = record(
  {},
  {
    x: twips(-500, 500),
    y: anyNumber(500),
    scaleX: scale,
    scaleY: scale,
    rotation: angle,
    skew: angle,
    alpha: anyNumber(2),
    effects,
    tint: record(
      {},
      { multiply: fc.tuple(scale, scale, scale), add: fc.tuple(level, level, level, level) },
    ),
  },
);

const handlers = (events) => fc.dictionary(fc.constantFrom(...events), script, { maxKeys: 3 });
const buttonEvents = handlers([
  ...BUTTON_EVENTS,
  'keyPress a',
  'keyPress <Left>',
  'keyPress <Space>',
]);

function identityOf(symbol) {
  const fields = {
    clip: { name: word, on: buttonEvents, onClipEvent: handlers(CLIP_EVENTS), isNew: on },
    button: { name: word, on: buttonEvents, isNew: on },
    textField: { name: word, isNew: on },
  };
  return record({ symbol: fc.constant(symbol) }, fields[symbol.kind]);
}

/** One instance's keyframes, three frames apart or more, and perhaps a blank after them. */
const life = (symbols) =>
  fc
    .tuple(
      symbols.chain(identityOf),
      list(fc.tuple(pose, fc.constantFrom(undefined, 'linear', 'quadOut', 'sineIn')), 1, 2),
      fc.boolean(),
    )
    .map(([{ isNew, ...identity }, keys, isFollowedByBlank]) => [
      ...keys.map(([own, tween], index) => {
        const morph = identity.symbol.kind === 'morph' ? { morph: index } : {};
        const place = [{ ...identity, ...own, ...morph, isNew: index === 0 && isNew }];
        return { place, tween: index < keys.length - 1 ? tween : undefined };
      }),
      ...(isFollowedByBlank ? [{}] : []),
    ]);

function clipOf(symbols) {
  const inTurn = (keyframes, gap) =>
    keyframes.map((keyframe, index) => ({ frame: 1 + gap * index, ...keyframe }));
  const instances = fc.tuple(list(life(symbols), 1, 2), whole(1, 4), fc.boolean());
  const notes = list(
    record({}, { label: word, script, sound: cue, initScripts: list(script, 1, 2) }),
    0,
    3,
  );
  return fc
    .tuple(list(instances, 0, 3), list(notes, 0, 2), fc.option(sound))
    .map(([stacks, noted, stream]) => {
      const layers = [
        ...noted.map((keyframes) => ({ keyframes: inTurn(keyframes, 1) })),
        { keyframes: stream ? [{ frame: 1, sound: { sound: stream, sync: 'stream' } }] : [] },
        ...stacks.map(([lives, gap, isMask], index) => ({
          keyframes: inTurn(lives.flat(), gap),
          masks: isMask && index < stacks.length - 1 ? 1 : undefined,
        })),
      ];
      const frames = Math.max(
        1,
        ...layers.flatMap(({ keyframes }) => keyframes.map(({ frame }) => frame)),
      );
      return {
        kind: 'clip',
        name: 'clip',
        frames,
        layers: layers.map((layer) => ({ name: 'layer', ...layer })),
      };
    });
}

function buttonOf(symbols) {
  const child = fc
    .tuple(symbols, fc.subarray([...BUTTON_FRAMES], { minLength: 1 }), pose, pose)
    .map(([symbol, frames, own, over]) => ({
      ...{ symbol, frames, ...own },
      ...(symbol.kind === 'clip' && { poses: { over } }),
    }));
  const sounds = fc.dictionary(fc.constantFrom('rollOver', 'rollOut', 'press', 'release'), cue, {
    minKeys: 1,
  });
  const none = fc.constant([]);
  return symbol(
    'button',
    { up: none, over: none, down: none, hit: none, place: list(child, 0, 3) },
    { trackAsMenu: on, sounds, scale9Grid: box },
  );
}

export const randomStage = outlineFont.chain((font) => {
  const still = fc.oneof(graphic, morph, staticText(font), textField(font));
  const inner = clipOf(still);
  const named = (asset, name) =>
    list(asset, 0, 2).map((all) => all.map((one: object, at) => ({ ...one, name: name + at })));
  return record({
    width: twips(1, 999),
    height: twips(1, 999),
    frameRate: fc.constant(25),
    background: fc.constantFrom('#ffffff', '#102030'),
    root: clipOf(fc.oneof(still, inner, buttonOf(fc.oneof(still, inner)))),
    exports: named(inner, 'Exported '),
    sounds: named(sound, 'noise'),
    fonts: fc.constant([font]),
  });
});
