import { mkdirSync, symlinkSync } from 'node:fs';
import { diskFolder } from '../../../src/cli/disk-folder';
import { fileKey } from '../../../src/runtime/symbols/file-key';
import { importMovie, summaryOf } from '../../../src/workshop/project';
import { findTitleFiles } from '../../../src/workshop/title';
import { namesInClasses } from '../../../src/workshop/title/class-names';
import { useScratch } from '../../support/cli';
import { scriptsSwf } from '../../support/ruffle';
import { folderOf, gettingUrl, sharingFrom } from './folders';

const DOWNLOADS = [
  ...['passport.jpg', '1.jpg', 'me.jpg', 'IMG_2041.jpg', 'taxes.xml', 'notes.txt', 'other.swf'],
  ...['level design.xml', 'level20240101.xml', 'mydata.xml', 'images/wedding.jpg', '.env'],
];

/** Every title here lies among somebody's downloads. */
async function titleOf(script: string | Uint8Array, files: Record<string, string | Uint8Array>) {
  const folder = folderOf({ ...Object.fromEntries(DOWNLOADS.map((path) => [path, ''])), ...files });
  const movie = typeof script === 'string' ? scriptsSwf([script]) : script;
  const found = await findTitleFiles(movie, folder);
  return {
    brought: [...found.files.keys()],
    missing: found.missing.map(({ name, cause }) => `${name}: ${cause}`),
  };
}
const blank = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, '']));

test.each([
  ['a literal', 'x.load("data.xml"); x.load("settings")', ['data.xml', 'settings']],
  ['a level', gettingUrl('intro.swf', '_level1'), ['intro.swf']],
  ['Windows spellings', 'x.loadSound(".\\\\Sounds\\\\A%20B.MP3?x=" + t)', ['sounds/a b.mp3']],
  ['a number', 'x.load("level" + n + ".xml")', ['level1.xml', 'Level12.xml']],
  ['a numbered folder', 'x.load("set" + n + "/map.xml")', ['set1/map.xml', 'set2/map.xml']],
  ['a language', 'x.load("text-" + code + ".xml")', ['text-de.xml', 'text-en_US.xml']],
  ['a base', 'x.load(_root.base + "data.xml"); x.load(here + "/b.xml")', ['b.xml', 'data.xml']],
  ['numbered movies', 'x.loadMovie(n + ".swf")', ['1.swf', '2.swf']],
  ['an argument', 'function show(name) { x.loadMovie(name + ".gif"); } show("cat")', ['cat.gif']],
  [
    'a list',
    'all = "a,b".split(","); all.push("c"); x.loadMovie(all[i] + ".png")',
    ['a.png', 'b.png', 'c.png'],
  ],
  ['a way that is not followed', 'this["u" + 1] = "part.swf"; x.loadMovie(u1)', ['part.swf']],
])('a title brings what it names by %s, and nothing else', async (_name, script, paths) => {
  expect(await titleOf(script, blank(...paths))).toEqual({ brought: paths, missing: [] });
});

test.each([
  ['x.loadMovie(name)', []],
  ['x.loadMovie(a + b + c); x.load(a + "/" + b); x.load(a + "." + b)', []],
  ['x.loadMovie(name + ".jpg"); who = "passport"', ['*.jpg: vague']],
  ['x.loadMovie("*.jpg")', ['*.jpg: vague']],
  ['x.loadMovie("images/" + name + ".jpg")', ['images/*.jpg: vague']],
  ['x.loadMovie("p" + name + ".jpg")', ['p*.jpg: vague']],
  ['file = "notes.txt"', []],
  ['x.load(name); x.getURL("other.swf"); trace("notes.txt")', []],
  ['x.loadMovie("http://example.invalid/other.swf")', []],
  ['x.load(".env")', []],
])('%s takes nothing from Downloads', async (script, missing) => {
  expect(await titleOf(script, {})).toEqual({ brought: [], missing });
});

test('data files and movies that were brought name more', async () => {
  const { brought, missing } = await titleOf('x.load("list.xml"); y.loadMovie(dir + id + ".jpg")', {
    'list.xml': `<list dir='pics/'><!-- <i src="passport.jpg"/> --><me/><i id="7" src="Tom &amp; Jo, 2.png"/>
      <i src="gone.gif"/><part><![CDATA[ parts/one.swf ]]></part></list>`,
    'parts/one.swf': scriptsSwf(['x.loadVariables("vars.txt")']),
    'vars.txt': Buffer.from('\ufeff&tune=my+tune.mp3&all=a.gif,b.gif&', 'utf16le'),
    ...blank(
      'pics/7.jpg',
      'pics/8 private.jpg',
      'Tom & Jo, 2.png',
      'my tune.mp3',
      'a.gif',
      'b.gif',
    ),
  });
  expect(brought).toEqual([
    ...['a.gif', 'b.gif', 'list.xml', 'my tune.mp3', 'parts/one.swf', 'pics/7.jpg'],
    ...['Tom & Jo, 2.png', 'vars.txt'],
  ]);
  expect(missing).toEqual(['gone.gif: absent']);
});

test.each(['{"me":["a.jpg","b"]}', 'id;file\r\n7;a.jpg\r\n8;"b"'])(
  'the values of %j are names',
  async (list) => {
    const script = 'x.load("list"); y.loadMovie(name + ".jpg")';
    const { brought } = await titleOf(script, { list, ...blank('a.jpg', 'b.jpg') });
    expect(brought).toEqual(['a.jpg', 'b.jpg', 'list']);
  },
);

test('a pattern that brought nothing is reported, even if a file like it came by its own name', async () => {
  const script = 'x.loadMovie("logo.jpg"); y.loadMovie(n + ".jpg")';
  expect(await titleOf(script, blank('logo.jpg'))).toEqual({
    brought: ['logo.jpg'],
    missing: ['*.jpg: doubtful'],
  });
});

test('a link is no load', async () => {
  expect((await titleOf(gettingUrl('other.swf', '_blank'), {})).brought).toEqual([]);
});

test('a shared library is brought', async () => {
  const found = await titleOf(sharingFrom('Lib.swf'), { 'lib.swf': scriptsSwf([]) });
  expect(found.brought).toEqual(['lib.swf']);
});

test('each name that is not brought has its cause', async () => {
  const script = `x.load("gone.xml"); x.load("map" + n + ".xml"); x.load("../up.xml");
    x.load("C:\\\\a.txt"); x.sendAndLoad("score.php", y)`;
  expect(await titleOf(script, blank('score.php'))).toEqual({
    brought: [],
    missing: [
      '../up.xml: outside',
      'C:/a.txt: outside',
      'gone.xml: absent',
      'map*.xml: absent',
      'score.php: server',
    ],
  });
});

test('the report lists what was brought, and where to put what was not', async () => {
  const movie = scriptsSwf(['x.load("a.xml"); x.load("data/gone.xml")']);
  const { files, report } = await importMovie(
    movie,
    await findTitleFiles(movie, folderOf(blank('a.xml'))),
  );
  expect(summaryOf(report)).toMatch(
    /Brought 1 file: a\.xml\.\n.*not found \(data\/gone\.xml\)\n {2}Put each/,
  );
  expect(files.get('import-report.md')).toMatch(
    /Files brought.*\n\n- a\.xml\n[^]*- data\/gone\.xml/,
  );
});

const scratch = useScratch();

test('a link is followed only within the folder', async () => {
  for (const folder of ['title', 'private']) mkdirSync(scratch(folder));
  scratch('title/own.txt', '');
  scratch('title/.secret', '');
  symlinkSync(scratch('private/b.txt', ''), scratch('title/a.txt'));
  symlinkSync(scratch('private'), scratch('title/out'));
  symlinkSync('own.txt', scratch('title/c.txt'));
  symlinkSync('.secret', scratch('title/d.txt'));
  const movie = scriptsSwf(['a', 'out/b', 'c', 'd'].map((name) => `x.load("${name}.txt")`));
  const { files, missing } = await findTitleFiles(movie, diskFolder(scratch('title')));
  expect([...files.keys()]).toEqual(['c.txt']);
  expect(missing).toEqual(['a.txt', 'd.txt', 'out'].map((name) => ({ name, cause: 'link' })));
});

test.each([
  ['.\\Data\\..\\A%20b.XML?x=../1#y', 'a b.xml'],
  ['/pics//100%.jpg', 'pics/100%.jpg'],
  ['e\u0301.txt', '\u00e9.txt'],
  ['a/../../b', undefined],
  ['%2e%2e/b', undefined],
  ['\\\\server\\b', undefined],
  ['HTTP://example.invalid/b', undefined],
])('the key of %s is %s', (address, key) => {
  expect(fileKey(address)).toBe(key);
});

test('ActionScript 3 brings the files that its strings name, and only if it makes requests', () => {
  const namesIn = (...strings: string[]) => {
    const texts = strings.flatMap((text) => [text.length, ...Buffer.from(text)]);
    // A version, three empty pools of numbers, the strings, and then nothing of every other kind.
    const bytes = Uint8Array.of(
      16,
      0,
      46,
      0,
      0,
      0,
      0,
      strings.length + 1,
      ...texts,
      ...Array(8).fill(0),
    );
    return namesInClasses({ bytecode: [{ bytes, isLazy: true }], documentClass: undefined })
      .mentions;
  };
  expect(namesIn('URLRequest', 'Score', 'levels.xml', 'photos/', '.jpg')).toEqual([
    'levels.xml',
    '*.jpg',
    'photos/*.jpg',
  ]);
  expect(namesIn('levels.xml')).toEqual([]);
});
