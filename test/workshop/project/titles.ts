// Small titles of several files, and what each traces.
import { encode } from 'fast-png';
import { rect, shape, stillClip } from '../../../src/runtime';
import type { Font } from '../../../src/runtime/features';
import type { ClipSymbol, Stage } from '../../../src/runtime/symbols/symbol';
import type { Input } from '../../../src/workshop/lockstep/lockstep';
import { type PublishOptions, publish } from '../../../src/workshop/publisher/publish';
import { clipOf } from '../../runtime/actionscript/play';

export interface Title {
  main: Uint8Array;
  files: Record<string, Uint8Array | string>;
  /** By default, four ticks. */
  inputs?: Input[];
  traces: string[];
}

export const TICKS: Input[] = Array(4).fill('tick');

export function swf(
  main: string,
  { version = 8, scripts, imports, ...stage }: Partial<Stage & PublishOptions> = {},
) {
  const root = clipOf('main', { script: 'main' });
  return publish(
    { width: 100, height: 100, frameRate: 10, background: '#ffffff', root, ...stage },
    { version, scripts: { main, ...scripts }, imports },
  );
}

export function filesOf({ files }: Pick<Title, 'files'>) {
  return new Map(
    Object.entries(files).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]),
  );
}

/** Red, and 30 by 20. */
export const PICTURE = encode({
  width: 30,
  height: 20,
  channels: 3,
  data: new Uint8Array(3 * 600).map((_, at) => (at % 3 ? 0 : 255)),
});

/** Ten silent frames of MPEG 1 at 48 kHz, which last 240 ms. */
export const SONG = new Uint8Array(10 * 96).map((_, at) => [0xff, 0xfb, 0x14, 0xc0][at % 96] ?? 0);

export const square = (color: `#${string}`, name = 'square') =>
  stillClip(name, { draw: [shape(rect(0, 0, 40, 40), color)] });

const showing = (symbol: ClipSymbol, name = 'box') =>
  clipOf('main', { script: 'main', place: [{ symbol, name }] });

const LISTENER = `
  var loader = new MovieClipLoader();
  loader.onLoadStart = function (clip) { trace("start " + clip); };
  loader.onLoadProgress = function (clip, some, all) { trace("progress " + (some == all)); };
  loader.onLoadComplete = function (clip, status) { trace("complete " + status); };
  loader.onLoadInit = function (clip) { trace("init " + clip._width + " " + clip.mark); };`;

const badge = clipOf('badge', { script: 'badge', draw: [shape(rect(0, 0, 40, 40), '#008800')] });
const BADGE = { badge: 'trace("badge " + this.rank + " " + attachMovie("star", "s", 1)._width);' };
const blocks: Font = {
  name: 'Blocks',
  exportName: 'blocks',
  ascent: 800,
  descent: 224,
  glyphs: { a: { path: rect(0, -800, 800, 800), advance: 1024 } },
};

/** These play alike in Ruffle. */
export const TITLES: Record<string, Title> = {
  'a SWF takes the place of all that a clip held, from the next frame': {
    main: swf(
      `box.old = 1; box._x = 10; box.loadMovie("Parts\\\\ONE.swf?hero=Ann+Lee"); trace(box.old);
       onEnterFrame = function () {
         trace([box.old, box._x, box.mark, box.getBytesLoaded() == box.getBytesTotal()]);
         delete onEnterFrame;
       };`,
      { root: showing(square('#0000ff')) },
    ),
    files: {
      'parts/one.swf': swf(
        'mark = 7; trace([this, _root, hero]); attachMovie("square", "s", 1); trace(s._width);',
        { exports: [square('#ff0000')] },
      ),
    },
    traces: ['1', '_level0.box,_level0,Ann Lee', '40', 'undefined,10,7,true'],
  },
  'an empty clip to load into may lie far below the timeline': {
    main: swf('createEmptyMovieClip("low", -26395).loadMovie("a.swf");'),
    files: { 'a.swf': swf('trace(this.getDepth());') },
    traces: ['-26395'],
  },
  'MovieClipLoader tells of a SWF and of a picture': {
    main: swf(`${LISTENER}
      loader.loadClip("a.swf", createEmptyMovieClip("a", 1));
      loader.loadClip("red.png", createEmptyMovieClip("b", 2)); b._y = 50;`),
    files: {
      'a.swf': swf('mark = 1; trace("a runs");', { root: showing(square('#00ff00')) }),
      'red.png': PICTURE,
    },
    traces: [
      ...['start _level0.a', 'start _level0.b', 'progress true', 'complete 200', 'progress true'],
      ...['complete 200', 'a runs', 'init 30 undefined', 'init 40 1'],
    ],
  },
  'a level lies above level 0, is its own root, and takes the pointer': {
    main: swf(
      `loadMovieNum("top.swf", 2); score = 5; _root._x = 20;
       box.onPress = function () { trace("under"); };
       function greet() { trace([_level2.word, _root._level2.box, eval("_level2/box")._name]); }`,
      { root: showing(square('#0000ff')) },
    ),
    files: {
      'top.swf': swf(
        `word = "hi"; trace([_root, _parent, box._target, _level0.score]); _level0.greet();
         box.onPress = function () { trace("over"); unloadMovieNum(2); };`,
        { root: showing(square('#ff0000')) },
      ),
    },
    inputs: ['tick', [30, 10], 'down', 'up', 'tick', 'tick', [31, 11], 'down', 'tick'],
    traces: ['_level2,undefined,_level2/box,5', 'hi,_level2.box,box', 'over', 'under'],
  },
  'a SWF in level 0 ends the last one and its timers': {
    main: swf(
      `old = 1; setInterval(function () { trace("timer"); }, 250); _level0.loadMovie("b.swf");`,
    ),
    files: { 'b.swf': swf('trace([this, old]);', { root: showing(square('#ff0000')) }) },
    traces: ['_level0,undefined'],
  },
  '_lockroot keeps a SWF to itself': {
    main: swf('createEmptyMovieClip("a", 1).loadMovie("a.swf"); who = "outer";'),
    files: {
      'a.swf': swf('who = "inner"; trace(_root.who); this._lockroot = true; trace(_root.who);'),
    },
    traces: ['outer', 'inner'],
  },
  'each SWF keeps the rules of its version, in its functions too': {
    main: swf(`createEmptyMovieClip("a", 1).loadMovie("old.swf"); highScore = 3;
      function show(x) { return "[" + x + "]"; }
      function ready() { trace(a.show()); trace(show()); }`),
    files: {
      'old.swf': swf(
        `function show(x) { return "[" + x + "]"; }
         trace(_root.show()); trace(_root.HIGHSCORE); trace(this["GETSWF" + "version"]()); _root.ready();`,
        { version: 6 },
      ),
    },
    traces: ['[undefined]', '3', '6', '[]', '[undefined]'],
  },
  'a newer SWF has what its version brought, and old ones agree on names': {
    main: swf(
      `Lives = 2; createEmptyMovieClip("a", 1).loadMovie("new.swf"); loadMovieNum("old.swf", 1);
       trace(typeof getNextHighestDepth);`,
      { version: 6 },
    ),
    files: {
      'new.swf': swf('trace([this.getNextHighestDepth(), new XML("<a/>").firstChild.nodeName]);'),
      'old.swf': swf('trace(_level0.LIVES);', { version: 6 }),
    },
    traces: ['undefined', '2', '0,a'],
  },
  'text comes to LoadVars, XML, a clip and a style sheet, in the order of asking': {
    main: swf(`
      var vars = new LoadVars();
      vars.onLoad = function (ok) { trace([ok, this.name, this.getBytesTotal()]); more.load("none.txt"); };
      var more = new LoadVars(); more.onLoad = function (ok) { trace(ok); };
      var xml = new XML(); xml.onLoad = function (ok) { trace(this.firstChild.attributes.word); };
      var css = new TextField.StyleSheet(); css.onLoad = function (ok) { trace([ok, css.getStyle("p").color]); };
      sum = 1; onData = function () { trace(sum + 1); };
      vars.load("DATA/a.txt?v=" + 1); xml.load("data/b.xml"); css.load("c.css"); loadVariables("data/a.txt", this);`),
    files: {
      'data/a.txt': 'name=Zoë&sum=4',
      'data/b.xml': '\ufeff<b word="naïve"/>',
      'c.css': 'p { color: #ff0000; }',
    },
    traces: ['true,Zoë,15', 'naïve', 'true,#ff0000', '41', 'false'],
  },
  "a data file may name any of the movie's functions and variables": {
    main: swf(`speed = 1; function jump(by) { return by + 1; } trace(jump(speed));
      var xml = new XML(); xml.load("moves.xml");
      xml.onLoad = function () {
        var given = this.firstChild.attributes;
        _root[given.name] = given.value; trace(_root[given.move](speed));
      };`),
    files: { 'moves.xml': '<a name="speed" value="7" move="jump"/>' },
    traces: ['2', '71'],
  },
  'LocalConnection joins two SWFs': {
    main: swf(`var line = new LocalConnection(); line.hear = function (word) { trace(word); };
      line.connect("line"); loadMovieNum("a.swf", 1);`),
    files: { 'a.swf': swf('new LocalConnection().send("line", "hear", "hello");') },
    traces: ['hello'],
  },
  'a clip and a font are borrowed from another SWF': {
    main: swf(
      `createTextField("field", 1, 0, 50, 100, 40); field.embedFonts = true;
       field.setNewTextFormat(new TextFormat("Blocks", 20)); field.text = "aa"; trace(field.textWidth);`,
      { root: showing(badge), scripts: BADGE, imports: { 'Shared.swf': [badge, blocks] } },
    ),
    files: {
      'shared.swf': swf('', {
        root: clipOf('main', {}),
        exports: [badge, square('#ffff00', 'star')],
        fonts: [blocks],
        scripts: BADGE,
      }),
    },
    traces: ['40', 'badge undefined 40'],
  },
};
