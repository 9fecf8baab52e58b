import { LOOK_UP } from '../../src/course/look-up';
import { search } from '../../src/course/search';

const rows = LOOK_UP.flatMap(({ topics }) => Object.values(topics).flat());
const texts = rows.map((row) => Object.values(row).join(' '));
const find = (query: string) =>
  search(texts, query).flatMap((isFound, index) => (isFound ? rows[index].flash : []));

test.each([
  ['attachMovie()', 'attachMovie("piece", "a", 5)'],
  ['_root.attachMovie', 'attachMovie("piece", "a", 5)'],
  ['_root.board.attachMovie("stone", "s" + n, n);', 'attachMovie("piece", "a", 5)'],
  ['on (release)', 'on (release) { play(); }'],
  ['on(release) {', 'on (release) { play(); }'],
  ['onClipEvent', 'onClipEvent (enterFrame) { _x += 2; }'],
  ['onClipEvent(load)', 'onClipEvent (load) { _x += 2; }'],
  ['prevFrame', 'mc.prevFrame()'],
  ['_y', 'mc._y = 20'],
  ['hero._y += speed;', 'mc._y = 20'],
  ['_root["row" + r]._visible = false', 'mc._visible = false'],
  ['if (hero.hitTest(coin)) {', 'mc.hitTest(80, 40, true)'],
  ['Key.isDown(Key.SPACE)', 'Key.isDown(Key.LEFT)'],
  ['setMask', 'gui.setMask(mc)'],
  ['tint', 'new Color(mc).setRGB(0xCC0000)'],
  ['this.startDrag(false, 0, 0, w, h);', 'mc.startDrag(true)'],
  ['toNumber(hero.speed)', 'missing * 2'],
  ['what replaces attachMovie()?', 'attachMovie("piece", "a", 5)'],
  ["What's the CreateJS way to do swapDepths?", 'mc.swapDepths(gui)'],
  ['Tell me about hitTest. Thanks', 'mc.hitTest(80, 40, true)'],
  ['how do I hide the mouse?', 'Mouse.hide()'],
  ['anything similar to random', 'random(4)'],
  ['getURL', 'getURL("help.html", "_blank")'],
  ['_root.loadVariables("a.txt");', 'loadVariables("level.txt", mc)'],
  [' GOTOANDSTOP ', 'mc.gotoAndStop(3)'],
])('%s finds %s, and few others', (query, row) => {
  expect(find(query)).toContain(row);
  expect(find(query).length).toBeLessThan(7);
});

test('a question finds what its name alone finds', () => {
  const names = rows.flatMap(({ flash }) => flash.match(/\b[a-z]+[A-Z]\w+(?=\()/g) ?? []);
  expect(names.length).toBeGreaterThan(30);
  for (const name of names) expect(find(`what replaces ${name}()?`)).toEqual(find(name));
});

test('the common names that have no row of their own are in a note', () => {
  const names = `loadMovie loadMovieNum loadVariablesNum unloadMovie fscommand getBytesTotal
    _framesloaded ifFrameLoaded setProperty getProperty getBounds getDepth localToGlobal
    onReleaseOutside onDragOver onData tellTarget`.split(/\s+/);
  expect(names.filter((name) => find(name).length === 0)).toEqual([]);
});

test('each row is found by its own ActionScript', () => {
  expect(rows.filter(({ flash }) => !find(flash).includes(flash))).toEqual([]);
});

test('nothing typed shows all, and what the table lacks shows nothing', () => {
  expect(find(' ')).toHaveLength(rows.length);
  expect(['_root.screen.attachVideo(cam)', '???', '甲虫'].flatMap(find)).toEqual([]);
});
