import { Tag } from '../../../src/swf/format';
import { tag } from '../../../src/swf/write/records';
import { importMovie } from '../../../src/workshop/project';
import { shortfallsIn } from '../../../src/workshop/project/gaps/inventory';
import { clipOf, importOf } from '../../runtime/actionscript/play';
import { END, SHOW, bytes, swf, u16 } from '../../swf/tags';

const field = {
  kind: 'textField',
  name: 'box',
  bounds: { left: 0, top: 0, right: 9, bottom: 9 },
  font: { name: '_sans' },
  size: 9,
} as const;
const place = [
  { symbol: clipOf('inner', {}), name: 'mc' },
  { symbol: field, name: 'label' },
];

async function reported(script: string, version = 8) {
  const root = clipOf('main', { script: 'main', place });
  const { report } = await importOf(script, { version, root });
  return [...report.leftOut, ...report.warnings]
    .flatMap(({ places }) => places.map((one) => one.replace("'main', frame 1: ", '')))
    .sort();
}

test.each([
  ['flash.external.ExternalInterface.call("x")', ['flash.external.ExternalInterface']],
  ['var net = _global.flash.net; new net.FileReference()', ['flash.net.FileReference']],
  ['mc.forceSmoothing = true; _quality = low', ['_quality', 'forceSmoothing']],
  ['with (System.security) allowDomain("*")', ['System.security.allowDomain']],
  ['eval("System.showSettings")()', ['System.showSettings']],
  ['SharedObject.getRemote("a", "b"); Camera.get()', ['Camera', 'SharedObject.getRemote']],
  ['this["mc" + n].getTextSnapshot()', ['getTextSnapshot']],
  ['function glow(what) { what.forceSmoothing = on; }', ['forceSmoothing']],
  ['label.thickness = 2; trace(label.thickness)', ['thickness']],
  ['attachMovie("a", "b", 1, { forceSmoothing: true })', ['forceSmoothing']],
  ['setProperty("", _quality, "LOW")', ['_quality']],
  ['new TextField.StyleSheet().load("a.css")', ['TextField.StyleSheet.load']],
  [
    'mc.getURL("javascript:" + code); mc.getURL("FSCommand:quit")',
    ['fscommand', 'getURL of JavaScript'],
  ],
  ['x = new XML(); v = new LoadVars(); x.load("a"); v.send("b")', ['LoadVars.send', 'XML.load']],
  ['gun = { load: function () {} }; function get(x) { x.load("a"); } get(new XML())', ['XML.load']],
  [
    'function Feed() { this.load("a"); } Feed.prototype = new XML(); new Feed(); function load() {}',
    ['XML.load'],
  ],
  ['list = []; list.addProperty("length", f, null)', ["a getter or watcher of an array's length"]],
  ['label.htmlText = "<img src=\'" + name + "\'>"', ['a picture in HTML']],
  ['label.text = "שלום" + "नमस्ते"', ['letters that join', 'writing that runs from right to left']],
  ['mc.lineGradientStyle("radial", a, b, c, d)', ['a radial lineGradientStyle']],
  ['function loadMovie() {} mc.loadMovie("a")', ['loadMovie']],
])('%s is reported', async (script, expected) => {
  expect(await reported(script)).toEqual(expected);
});

test.each([
  'doc = new XML("<a/>"); doc.parseXML("<b/>"); new LoadVars().decode("a=1")',
  'new XML("<a/>"); gun = { load: function () {} }; gun.load(); guns[0].load()',
  'tags = ["<img", "<b>"]; tags.addProperty("size", f, null); addProperty("length", f, null)',
  'things[0].load(); things[0].send()',
  'function Camera() {} new Camera()',
  'function shoot(Camera, forceSmoothing) { forceSmoothing = Camera; }',
  'line.thickness = 2; trace(line.thickness)',
  'function Search() { this.forceSmoothing = 1; } new Search()',
  'function attachAudio() {} attachAudio(); _root.attachAudio()',
  'MovieClip.prototype.getTextSnapshot = function () {}; mc.getTextSnapshot()',
  'mc.attachBitmap(new flash.display.BitmapData(5, 5), 1); mc.beginBitmapFill(picture)',
  'mc.filters = [new flash.filters.GlowFilter()]; mc.blendMode = 3; mc.cacheAsBitmap = true',
  'mc.opaqueBackground = 255; mc.scrollRect = mc.scale9Grid = box',
  'options = { displayState: 1 }; options.displayState = 2; menu = mc; mc.tabIndex = 1',
  'System.setClipboard("a"); mc.unloadMovie(); SharedObject.getLocal("a").flush()',
])('%s is not reported', async (script) => {
  expect(await reported(script)).toEqual([]);
});

test('names go by the version: their case, and whether Flash had them yet', async () => {
  const script =
    'mc.LOADMOVIE("a"); mc.forceSmoothing = 1; attachMovie("a", "camera", 1); camera._x++';
  expect(await reported(script, 6)).toEqual(['loadMovie']);
  expect(await reported('xmlSocket = new XMLSocket()', 6)).toEqual(['XMLSocket']);
  expect(await reported(script, 7)).toEqual([]);
  expect(await reported(script, 8)).toEqual(['forceSmoothing']);
});

test('unloading is not loading, and a level is no link', async () => {
  const getUrl = (address: string, window: string) =>
    bytes(0x83, u16(address.length + window.length + 2), address, 0, window, 0);
  const placesOf = async (...actions) => {
    const { report } = await importMovie(swf([tag(Tag.DoAction, bytes(actions, 0)), SHOW, END]));
    return [...report.leftOut, ...report.warnings].flatMap(({ places }) => places);
  };
  expect(await placesOf(getUrl('', '_level1'))).toEqual([]);
  expect(await placesOf(getUrl('two.swf', '_level1'), getUrl('print:', '/'))).toEqual([
    "'main', frame 1: print",
    "'main', frame 1: loadMovie",
  ]);
});

test('a field’s own text is looked at, with or without scripts', async () => {
  const symbol = { ...field, html: true, text: '<img src="hero">' };
  const { report } = await importOf('', {
    root: clipOf('main', { place: [{ symbol, name: 'story' }] }),
  });
  expect(report.leftOut.flatMap(({ places }) => places)).toEqual([
    'symbol "story": a picture in HTML',
  ]);
});

test('what the runtime lacks is found by asking it', () => {
  const missing = shortfallsIn(8).filter(({ gap }) => gap === 'missing');
  expect(missing).toContainEqual({ owner: 'flash.text', name: 'TextRenderer', gap: 'missing' });
  const whole = /^(Array|Date|Key|Math|Number|Object|String|TextF|XML|flash\.geom)/;
  expect(missing.filter(({ owner }) => whole.test(owner))).toEqual([]);
});
