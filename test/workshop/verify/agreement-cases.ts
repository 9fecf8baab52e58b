import { encode } from 'fast-png';
import {
  type Keyframe,
  type Placement,
  circle,
  line,
  rect,
  shape,
  stillClip,
} from '../../../src/runtime';
import { picture } from '../../../src/runtime/features';
import type { Input } from '../../../src/workshop/lockstep/lockstep';
import { dataUri } from '../../../src/swf/data-uri';
import { Tag } from '../../../src/swf/format';
import { toWav } from '../../../src/swf/wav';
import { compile } from '../../../src/workshop/publisher/compiler';
import { publish } from '../../../src/workshop/publisher/publish';
import { Op } from '../../../src/translator/avm1/opcodes';
import type { Accepted } from '../../../src/workshop/verify/accepted';
import { rectangle, tag } from '../../../src/swf/write/records';
import { clip } from '../../runtime/timeline/movies';
import { stageOf } from '../../support/ruffle';
import * as tags from '../../swf/tags';

interface Case {
  /** On frame 1. */
  readonly script?: string;
  readonly place?: readonly Placement[];
  /** The keyframes of another layer. */
  readonly layer?: readonly Keyframe[];
  readonly frames?: number;
  readonly scripts?: Record<string, string>;
  /** In place of all the above. */
  readonly swf?: Uint8Array;
  readonly version?: number;
  readonly inputs?: readonly Input[];
  readonly accepted?: readonly Accepted[];
}

export const hum = {
  name: 'hum',
  duration: 1000,
  source: dataUri(
    'audio/wav',
    toWav({ rate: 11025, channels: 1, sampleBytes: 1, data: new Uint8Array(11025) }),
  ),
};

export function swfOf({ script = 'x = 0', place, layer = [], frames = 1, ...more }: Case) {
  const { swf, scripts, version = 7 } = more;
  const stage = stageOf(frames, [{ frame: 1, script: 'main', place }], layer);
  const sounds = script.includes('"hum"') ? [hum] : [];
  return swf ?? publish({ ...stage, sounds }, { version, scripts: { main: script, ...scripts } });
}

/** ActionScript that makes a black square of 20 px. */
export const BOX = (name: string, depth: number, x = 0, y = 0) => `
  createEmptyMovieClip("${name}", ${depth});
  ${name}._x = ${x}; ${name}._y = ${y};
  ${name}.beginFill(0); ${name}.lineTo(20, 0); ${name}.lineTo(20, 20); ${name}.lineTo(0, 20); ${name}.endFill();`;

const FIELD = `createTextField("field", 9, 10, 60, 40, 20); field.type = "input"; field.border = true;`;
const DOT = { kind: 'graphic', name: 'dot', art: [shape(rect(0, 0, 1, 1), '#000000')] } as const;
const INK = {
  ...{ name: 'ink', width: 20, height: 20 },
  source: dataUri(
    'image/png',
    encode({ width: 20, height: 20, channels: 1, data: new Uint8Array(400) }),
  ),
};
const TIMES = { name: 'Times New Roman', glyphs: { A: { path: rect(0, -700, 500, 700) } } };
const HEADING = {
  ...{ kind: 'staticText', name: 'heading' },
  runs: [{ text: 'A', font: TIMES, size: 20, color: '#000000', x: 5, y: 25 }],
} as const;
const STRETCHED = stillClip('stretched', { place: [{ symbol: DOT, scaleX: 80, scaleY: 80 }] });
const click = (x: number, y: number): Input[] => [[x, y], 'down', 'up', 'tick'];
const typing = (...keys: string[]): Input[] =>
  keys.flatMap((key) => [{ keyDown: key }, { keyUp: key }, 'tick']);

const ticks = (count: number): Input[] => Array(count).fill('tick');
const SQUARE = { ...DOT, art: [shape(rect(0, 0, 20, 20), '#000000')] };
const LAMP = {
  kind: 'button',
  name: 'lamp',
  up: [],
  over: [],
  down: SQUARE.art,
  hit: SQUARE.art,
} as const;
const BLINKER = clip('blinker', 5, [
  { frame: 1, script: 'tell', place: [{ symbol: SQUARE }] },
  { frame: 3 },
]);

/** 7 × 7 pixels, each with the colour that `at` gives for its column. */
function bitmapOf(at: (x: number) => number[]) {
  const data = Uint8Array.from(Array.from({ length: 49 }, (_, index) => at(index % 7)).flat());
  const source = dataUri('image/png', encode({ width: 7, height: 7, channels: 4, data }));
  return { name: 'bitmap', width: 7, height: 7, source };
}
const STRIPES = bitmapOf((x) => (x % 2 ? [0, 0, 0, 255] : [255, 255, 255, 255]));

const BIG_FIELD = tags.define(
  Tag.DefineEditText,
  2,
  rectangle(tags.BOX),
  [0x81, 0],
  tags.u16(1, 30 * 20),
  '\0Score\0',
);
const OUTLINE = tags.edges([1, 0, ...tags.square(0, 9)]);

export const CASES: Record<string, Case> = {
  'a forbidden letter is a change': {
    script: `${FIELD} field.restrict = "0-9"; field.onChanged = function () { trace(field.text); };`,
    inputs: [...click(20, 70), ...typing('1', 'a', '2')],
  },
  'typing runs past the end of a field': {
    script: FIELD,
    inputs: [...click(20, 70), ...typing(...'WWWWWW', 'ArrowUp', 'i', 'Home', 'l')],
  },
  'a press takes the focus from a field, and the pointer with it': {
    script: `${FIELD} ${BOX('knob', 1)}
      field.onKillFocus = function () { trace("left"); };
      knob.onPress = function () { trace("press"); };
      knob.onRollOut = function () { trace("out"); };
      knob.onDragOver = function () { trace("back"); };`,
    inputs: [...click(20, 70), [10, 10], 'down', 'tick', 'up', 'tick'],
  },
  'a mouseMove script measures the clip that is being dragged': {
    script: `${BOX('knob', 1)} knob.onPress = function () { this.startDrag(); };
      knob.onMouseMove = function () { trace([this._x, this._xmouse]); };`,
    inputs: [[10, 10], 'down', [60, 10], 'tick', 'up', 'tick'],
  },
  'a function sets a name before it declares it': {
    script: 'function count() { total = 1; var total = 2; return total; } trace(count());',
  },
  'a movie that asks for the network looks where it is': {
    swf: tags.swf(
      [
        tag(Tag.FileAttributes, tags.u32(1)),
        tag(
          Tag.DoAction,
          compile('trace([_url, System.security.sandboxType, new LocalConnection().domain()]);'),
        ),
        tags.SHOW,
        tags.END,
      ],
      { version: 8 },
    ),
  },
  'a script feels its way down to a long curve': {
    script: `createEmptyMovieClip("ramp", 1); ramp.beginFill(0); ramp.curveTo(0, 300, 300, 300); ramp.lineTo(0, 300);
      for (x = 7.5; x < 300; x += 20) { for (y = 0; !ramp.hitTest(x, y, true) && y < 300; y += 0.25); trace([x, y]); }`,
  },
  'intervals fall due just as frames begin': {
    swf: publish(
      { ...stageOf(1, [{ frame: 1, script: 'main' }]), frameRate: 30 },
      {
        version: 7,
        scripts: {
          main: `onEnterFrame = function () { frames++; setTimeout(function (n) { trace([n, frames]); }, 100, frames); };
            frames = 0; setInterval(function () { trace(frames); }, 100);`,
        },
      },
    ),
    inputs: ticks(30),
  },
  'an init script makes a clip, as the focus manager of components does': {
    swf: tags.swf(
      [
        tags.define(
          Tag.DefineSprite,
          1,
          tags.u16(2),
          tag(Tag.DoAction, compile('stop();')),
          tags.SHOW,
          tags.SHOW,
          tags.END,
        ),
        tags.exported(1, 'manager'),
        tags.define(
          Tag.DoInitAction,
          1,
          compile(`_root.attachMovie("manager", "manager", 1).tabIndex = 0;
            _root.manager.onEnterFrame = function () { trace(["frame", this.tabIndex]); };`),
        ),
        tag(Tag.DoAction, compile('for (key in manager) trace(key);')),
        tags.SHOW,
        tags.END,
      ],
      { version: 7 },
    ),
    inputs: ticks(2),
  },
  'a label is written in digits': {
    swf: tags.swf(
      [
        tag(Tag.DoAction, tags.bytes(Op.GoToLabel, tags.u16(2), '2\0', Op.End)),
        [tags.SHOW, tags.SHOW, tag(Tag.FrameLabel, tags.bytes('2\0')), tags.SHOW, tags.END],
      ],
      { frames: 3 },
    ),
  },
  'a clip starts a sound that belongs to its child': {
    place: [{ symbol: clip('band', 1, [{ frame: 1, script: 'band' }]) }],
    script: 'title = "hum";',
    scripts: {
      band: `createEmptyMovieClip("voice", 1); var tune = new Sound("voice");
        tune.attachSound("hum"); tune.start();`,
    },
  },
  'a variable holds a filter': {
    version: 8,
    script: 'glow = new flash.filters.GlowFilter(0xff0000); same = glow; trace(glow.color);',
  },
  'a knob is dragged across a menu': {
    script: `${BOX('knob', 1)} ${BOX('item', 2, 50)} item.trackAsMenu = true; item.onRelease = null;
      knob.onReleaseOutside = function () { trace("dropped"); };`,
    inputs: [[10, 10], 'down', [60, 10], 'tick', 'up', 'tick'],
  },
  'a button appears under a pointer that is held down': {
    frames: 2,
    layer: [{ frame: 2, place: [{ symbol: LAMP }] }],
    inputs: [[10, 10], 'down', 'tick'],
  },
  'a clip has a hit area elsewhere': {
    script: `${BOX('knob', 1)} ${BOX('area', 2, 50)} knob.hitArea = area; area._visible = false;
      knob.onPress = function () { trace(_xmouse); };`,
    inputs: [...click(60, 10), ...click(10, 10)],
  },
  'a stretched pixel is pressed round its rim': {
    script: `knob.onPress = function () { trace(_xmouse + " " + _ymouse); };`,
    place: [{ symbol: STRETCHED, name: 'knob', x: 8, y: 8 }],
    inputs: [7, 9, 11, 85, 87, 89].flatMap((rim) => [...click(rim, 50), ...click(50, rim)]),
  },
  'a hairline doubles back in a turned clip': {
    script: `createEmptyMovieClip("orbit", 1); orbit._x = 10; orbit._y = 20; orbit._rotation = 30;
      with (orbit) { lineStyle(0, 0, 40); for (i = 0; i < 4; i++) { lineTo(80, i / 10); lineTo(0, 0); } }`,
  },
  'a movie cannot be loaded': {
    script: `createEmptyMovieClip("holder", 1).loadMovie("level2.swf");
      onMouseDown = function () { trace(holder.getBytesTotal() + " " + holder.getBytesLoaded()); };`,
    inputs: ['tick', 'tick', ...click(50, 50)],
  },
  'a scaled clip between pixels asks where the pointer is': {
    script: `${BOX('map', 1, 14.4, 24.05)} map._xscale = 80.002; map._yscale = 80.003;
      onMouseDown = function () { trace(map._xmouse + " " + map._ymouse); };`,
    inputs: [...click(33, 63), ...click(71, 13)],
  },
  'a script asks the time very often': {
    script: `onEnterFrame = function () { for (var i = 0; i < 50; i++) now = getTimer(); trace(now); };`,
    inputs: ['tick', 'tick', 'tick', 'tick'],
  },
  'a line has no width': { script: `moveTo(5, 5); lineStyle(undefined); lineTo(90, 50);` },
  'the player names its version': { script: `trace(System.capabilities.version + $version);` },
  'a timeline has a streamed sound': {
    script: `onEnterFrame = function () { trace(_currentframe); };`,
    frames: 20,
    layer: [{ frame: 1, sound: { sound: hum, sync: 'stream' } }],
    inputs: ticks(24),
  },
  'a script follows a sound': {
    script: `hum = new Sound(); hum.attachSound("hum"); hum.start();
      onEnterFrame = function () { trace(hum.position); };`,
    inputs: ticks(16),
  },
  'variables cannot be loaded, at the start or on a click': {
    script: `answer = new LoadVars(); answer.onLoad = function (ok) { trace(ok); lineStyle(9); lineTo(x += 30, 50); };
      x = 0; answer.load("scores.txt"); onMouseDown = function () { answer.load("scores.txt"); };`,
    inputs: ['tick', ...click(50, 50), 'tick'],
  },
  'a bitmap is half clear': {
    layer: [
      {
        frame: 1,
        draw: [
          picture(
            bitmapOf(() => [255, 255, 255, 128]),
            10,
            10,
          ),
        ],
      },
    ],
  },
  'a tiled bitmap is shrunk twenty times': {
    layer: [
      {
        frame: 1,
        draw: [
          shape(rect(0, 0, 100, 100), {
            kind: 'bitmap',
            bitmap: STRIPES,
            tiled: true,
            matrix: { a: 0.05, b: 0, c: 0, d: 0.05, tx: 0, ty: 0 },
          }),
        ],
      },
    ],
  },
  'a bitmap lies a hair from a half pixel, in a scaled clip': {
    place: [
      {
        symbol: stillClip('outer', {
          place: [
            {
              symbol: {
                ...DOT,
                art: [shape(rect(0, 0, 7, 7), { kind: 'bitmap', bitmap: STRIPES })],
              },
              x: 52.6,
              scaleX: 5,
            },
          ],
        }),
        scaleX: 0.2,
      },
    ],
  },
  'pale lines of one shape cross': {
    layer: [
      {
        frame: 1,
        draw: [
          line(
            [
              ['M', 10, 20],
              ['L', 90, 40],
              ['M', 10, 40],
              ['L', 90, 20],
            ],
            '#00000060',
            5,
          ),
        ],
      },
    ],
  },
  'a field names the oldest kind of font, in bold': {
    swf: tags.swf([
      tags.define(Tag.DefineFont, 1, tags.u16(2), OUTLINE),
      tags.define(Tag.DefineFontInfo, 1, 5, 'Arial', 0x02, 'a'),
      BIG_FIELD,
      tags.place(1, { id: 2 }),
      tags.SHOW,
      tags.END,
    ]),
  },
  'a clip plays on while its button poses it anew': {
    scripts: { tell: 'trace("first frame")' },
    place: [
      {
        symbol: {
          ...{ kind: 'button', name: 'swelling', up: [], over: [], down: [] },
          hit: [shape(circle(10, 10, 10), '#000000')],
          place: [
            {
              symbol: BLINKER,
              frames: ['up', 'over', 'down'],
              poses: { over: { scaleX: 2 }, down: { y: 30 } },
            },
          ],
        },
      },
    ],
    inputs: [[10, 10], ...ticks(5), 'down', ...ticks(5), 'up', 'leave', ...ticks(5)],
  },
  'a click puts another clip under the pointer': {
    script: 'stop()',
    frames: 2,
    scripts: { leave: '_root.gotoAndStop(2)', greet: 'this._x += 5', tell: 'trace(_x)' },
    layer: [
      { frame: 1, place: [{ symbol: STRETCHED, on: { release: 'leave' } }] },
      {
        frame: 2,
        place: [
          { symbol: BLINKER, on: { rollOver: 'greet' }, onClipEvent: { enterFrame: 'tell' } },
        ],
      },
    ],
    inputs: [...click(10, 10), 'tick'],
  },
  'Flash 4 reads a flip back as half a turn': {
    swf: swfOf({
      place: [{ symbol: STRETCHED, name: 'box' }],
      script: 'setProperty("box", _xscale, -50); turn = getProperty("box", _rotation);',
    }).with(3, 4),
  },
  'a listener outlives its clip, and sets a variable': {
    frames: 2,
    script: '_global.isDown = false; onEnterFrame = function () { trace(isDown); };',
    scripts: {
      listen: `isDown = false; Mouse.addListener({ onMouseDown: function () { isDown = true; } });`,
      end: 'stop();',
    },
    layer: [
      { frame: 1, place: [{ symbol: stillClip('help', { script: 'listen' }) }] },
      { frame: 2, script: 'end' },
    ],
    inputs: ['tick', ...click(5, 5)],
  },
  'a clip whose handler is cleared still keeps the pointer from what is beneath': {
    script: `${BOX('under', 1)} ${BOX('over', 2)} over.onPress = null;
      under.onPress = function () { trace(_xmouse); }; under._x = 10;`,
    inputs: [...click(15, 5), ...click(25, 5)],
  },
  'a clip that waits for a file is on no frame': {
    script: `createEmptyMovieClip("advert", 1); advert.loadMovie("http://example.com/advert.swf");
      onEnterFrame = function () { trace(advert._currentframe); };`,
    inputs: ['tick', 'tick'],
  },
  'a loop goes on after it has removed its own clip': {
    accepted: [{ value: '_global.i', reason: 'The port keeps it with the removed clip' }],
    frames: 2,
    scripts: {
      loop: `for (i = 0; i < 5; i = i + 1) { trace(i); if (i == 2) gotoAndStop("/:2"); }`,
    },
    layer: [
      { frame: 1, place: [{ symbol: stillClip('enemy', { script: 'loop' }) }] },
      { frame: 2 },
    ],
    script: 'i = 2',
  },
  'a variable holds a field that is made anew': {
    script: `${FIELD} kept = field; kept.removeTextField(); ${FIELD} kept.text = "again";`,
  },
  'text is measured in a clip that is stretched by a hair': {
    script: `createEmptyMovieClip("wide", 1); wide._xscale = 100.02;
      wide.createTextField("label", 1, 0, 0, 90, 20); wide.label.text = "animate";
      trace(wide.label.textWidth);`,
  },
  'a press takes the focus after mouseDown, and before onPress': {
    script: `${FIELD} ${BOX('box', 1)}
      onMouseDown = function () { trace("down " + Selection.getFocus()); };
      field.onSetFocus = function () { trace("has the focus"); };
      field.onKillFocus = function () { trace("lost it"); };
      box.onPress = function () { trace("pressed"); };`,
    inputs: [...click(30, 70), ...click(10, 10)],
  },
  'time that crept on in one event is gone in the next, and is not in the date': {
    script: `onMouseUp = function () {
        for (i = 0; i < 60; i++) new Date();
        trace(getTimer());
        for (i = 0; i < 60; i++) getTimer();
        trace(getTimer() + " " + new Date().getTime());
      };
      onEnterFrame = function () { trace(getTimer()); };`,
    inputs: [...click(10, 10), ...ticks(2)],
  },
  'a field asks for a font that only static text has': {
    place: [{ symbol: HEADING }],
    script: `${FIELD} field.embedFonts = true; field.text = "BB"; trace(field.textHeight);`,
  },
  'two bitmaps meet between two pixels': {
    place: [
      {
        symbol: stillClip('pair', { draw: [picture(INK), picture(INK, 20, 0)] }),
        x: 10.6,
        scaleX: 0.59,
      },
    ],
    version: 8,
  },
  'angles are traced to their last digit': {
    script: `for (y = -400; y < 400; y += 39) for (x = -175; x < 300; x += 25)
      trace(270 - Math.atan2(y, x) * 180 / Math.PI + " " + (Math.atan(y / 99) - 1) * 1000);`,
  },
  'a movie sends itself a message': {
    script: `ear = new LocalConnection(); ear.connect("pad");
      ear.hit = function (n) { trace("heard " + n); };
      ear.onStatus = function (info) { trace(info.level); };
      onEnterFrame = function () { trace(ear.send("pad", "hit", getTimer())); };`,
    inputs: ticks(3),
  },
  'an interval outlives its clip, whose place another takes': {
    frames: 3,
    scripts: { keep: `score = 7; setInterval(function () { trace(score); }, 80);` },
    layer: [
      { frame: 1, place: [{ symbol: stillClip('world', { script: 'keep' }), name: 'world' }] },
      { frame: 2 },
    ],
    inputs: ticks(5),
  },
};
