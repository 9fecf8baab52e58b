import { Movie } from '../../../src/runtime';
import { keys } from '../../../src/runtime/features';
import { scriptsSwf } from '../../support/ruffle';
import { imported } from '../../workshop/project/imported';

/** Publishes a script, imports it and plays its first frame. `take` empties the traces. */
async function start(source: string, version = 7) {
  const { movie: definition } = await imported(scriptsSwf([source], { version }));
  const traces: string[] = [];
  const again = () => new Movie(definition, { listeners: { trace: (line) => traces.push(line) } });
  const movie = again();
  const take = () => traces.splice(0);
  const tick = (count = 1) => (Array.from({ length: count }, () => movie.tick()), take());
  return { movie, again, take, tick };
}

const BOX = `function box(name, depth) {
  var clip = createEmptyMovieClip(name, depth);
  clip.beginFill(0xff0000); clip.lineTo(20, 0); clip.lineTo(20, 20); clip.lineTo(0, 20); clip.endFill();
  return clip;
}`;

test('Key and Mouse call their listeners, in any letter case before SWF 7', async () => {
  const { movie, take } = await start(
    `var ear = { onkeydown: function () { trace(key.getcode() + " " + Key.isDown(Key.left)); } };
     ear.onMouseDown = function () { trace(_xmouse); Key.removeListener(ear); };
     Key.addListener(ear); Mouse.addListener(ear);`,
    6,
  );
  movie.use(keys).down(37);
  movie.pointer.click([12, 3]);
  movie.use(keys).down(38);
  expect(take()).toEqual(['37 true', '12']);
});

test('a drag keeps to its limits and names its drop target', async () => {
  const { movie, take } = await start(`${BOX}
    box("bin", 1)._x = 60;
    box("card", 2).onPress = function () { this.startDrag(true, 0, 0, 65, 0); };
    card.onRelease = card.onReleaseOutside = function () { stopDrag(); trace([card._x, card._y, card._droptarget]); };`);
  movie.pointer.moveTo([5, 5]);
  movie.pointer.down();
  movie.pointer.moveTo([70, 10]);
  movie.pointer.up();
  expect(take()).toEqual(['65,0,/bin']);
});

test('an interval takes a function or a method, and dies with its clip', async () => {
  const { movie, tick } = await start(`${BOX}
    box("a", 1).beat = function (word) { trace(word); this.removeMovieClip(); };
    setInterval(a, "beat", 200, "method");
    var id = setInterval(function (word) { trace(word); clearInterval(id); }, 300, "function");`);
  expect([tick(12), movie.isIdle]).toEqual([['method', 'function'], true]);
});

test('a loop that waits for getTimer ends', async () => {
  const { take } = await start('while (getTimer() < 500) {} trace("waited");');
  expect(take()).toEqual(['waited']);
});

test('lines, gradients, masks and Color reach the stage', async () => {
  const { movie, take } = await start(`${BOX}
    var a = createEmptyMovieClip("a", 1);
    a.lineStyle(4, 0x0000ff, 50);
    a.beginGradientFill("radial", [0xff0000, 0], [100, 0], [0, 255], { matrixType: "box", x: 0, y: 0, w: 40, h: 40, r: 0 });
    a.lineTo(40, 0); a.curveTo(40, 40, 0, 40); a.endFill();
    var isMasked = a.setMask(box("window", 2));
    trace([isMasked, a.hitTest(10, 10, true), a.hitTest(25, 10, true), a._width]);
    var color = new Color("a"); color.setRGB(0x123456); color.setTransform({ aa: "50" });
    trace([color.getRGB().toString(16), a._alpha]);`);
  expect(take()).toEqual(['true,true,false,44', '123456,50']);
  expect(movie.root.child('a')!.art).toMatchObject([
    {
      fill: {
        kind: 'radial',
        matrix: { tx: 20, ty: 20 },
        stops: [
          [0, '#ff0000'],
          [1, '#00000000'],
        ],
      },
    },
    { stroke: { width: 4, color: '#0000ff7f' } },
  ]);
});

test('every request fails as it does offline, after the script that made it', async () => {
  const { take, tick } = await start(`
    function say(what) { return function (answer, why) { trace(what + " " + (why ? why : answer)); }; }
    var vars = new LoadVars(); vars.onLoad = say("vars"); vars.load("scores.txt");
    var xml = new XML(); xml.onLoad = say("xml"); xml.load("level.xml");
    var socket = new XMLSocket(); socket.onConnect = say("socket"); socket.connect("localhost", 2000);
    var sound = new Sound(); sound.onLoad = say("sound"); sound.loadSound("song.mp3");
    var loader = new MovieClipLoader(); loader.addListener({ onLoadError: say("clip") }); loader.loadClip("a.swf", this);
    trace("asked");`);
  expect([...take(), ...tick()]).toEqual([
    'asked',
    'socket false',
    'vars false',
    'xml false',
    'sound false',
    'clip URLNotFound',
  ]);
});

test('XML is parsed, changed and printed, and a fault sets its status', async () => {
  const { take } = await start(`
    var xml = new XML(); xml.ignoreWhite = true;
    xml.parseXML("<?xml version='1.0'?><map a='1' b=\\"x&gt;y\\"> <!-- no --> <cell/><cell><![CDATA[<&>]]></cell></map>");
    var map = xml.firstChild;
    trace([xml.status, map.nodeName, map.attributes.b, map.childNodes.length, map.lastChild.firstChild.nodeValue]);
    map.insertBefore(xml.createElement("start"), map.firstChild); map.firstChild.nextSibling.removeNode();
    map.firstChild.appendChild(map);
    trace(xml);
    trace([new XML("<a><b></a>").status, new XML("</a>").status, new XML("<a><!-- ").status]);
    var vars = new LoadVars(); vars.decode("name=Ann+Lee&sum=1%2B1"); trace(vars.name + " " + vars);`);
  expect(take()).toEqual([
    '0,map,x>y,2,<&>',
    `<?xml version='1.0'?><map a="1" b="x&gt;y"><start /><cell>&lt;&amp;&gt;</cell></map>`,
    '-9,-10,-5',
    'Ann Lee sum=1%2B1&name=Ann%20Lee',
  ]);
});

test('a preloader and a sponsor find a player that has loaded everything', async () => {
  const { take } = await start(`
    var menu = new ContextMenu(); menu.hideBuiltInItems(); menu.customItems.push(new ContextMenuItem("More"));
    System.security.allowDomain("*"); Stage.scaleMode = "NOSCALE";
    trace([getBytesLoaded() == getBytesTotal(), System.capabilities.version, Stage.width, Stage.scaleMode]);
    trace([menu.copy().customItems[0].caption, menu.builtInItems.zoom]);`);
  expect(take()).toEqual(['true,LNX 32,0,0,0,100,noScale', 'More,false']);
});

describe('SharedObject', () => {
  const GAME = `var so = SharedObject.getLocal("save"); var d = so.data;
    trace([d.best, d.levels, d.nan, d.when.getTime(), d.self == d, d.name, typeof d.f]);
    d.best = 7; d.levels = [1, undefined, "x"]; d.nan = NaN; d.when = new Date(5); d.self = d; d.f = function () {};
    trace(so.flush());`;
  const FORMAT_1 = `{"version":1,"data":{"object":[["best",7],["levels",{"array":[["0",1],["1",{"undefined":true}],["2","x"]],"length":3}],["nan",{"number":"NaN"}],["when",{"date":"5"}],["self",{"same":0}]]}}`;
  const useStorage = (storage) => Object.assign(globalThis, { localStorage: storage });
  afterEach(() => useStorage(undefined));

  test('what is saved comes back whole, in format 1', async () => {
    const kept = new Map();
    useStorage({
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, text) => kept.set(key, text),
    });
    const { again, take } = await start(GAME);
    expect([take()[1], [...kept]]).toEqual([
      'true',
      [['SharedObject:/index#movie:save', FORMAT_1]],
    ]);
    again();
    expect(take()).toEqual(['7,1,undefined,x,NaN,5,true,undefined,undefined', 'true']);
  });

  test.each(['SharedObject:/:save', 'SharedObject:/index#:save'])(
    'an older save at %s opens whole, stays for other movies, and does not undo a clear',
    async (key) => {
      const kept = new Map([[key, FORMAT_1]]);
      useStorage({
        getItem: (key) => kept.get(key) ?? null,
        setItem: (key, text) => kept.set(key, text),
      });
      const { again, take } = await start(`${GAME} so.clear();`);
      expect(take()[0]).toBe('7,1,undefined,x,NaN,5,true,undefined,undefined');
      again();
      expect([take()[0].split(',')[0], kept.get(key)]).toEqual(['undefined', FORMAT_1]);
    },
  );

  test('with no storage the movie plays on, and flush says that it failed', async () => {
    expect((await start(GAME)).take()[1]).toBe('false');
  });
});
