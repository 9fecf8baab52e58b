import { Movie } from '../../../src/runtime';
import { OPTIONAL_GLOBALS } from '../../../src/runtime/actionscript/built-ins/optional';
import { loaded } from '../../workshop/project/imported';
import { importOf, tracesOf } from './play';

const ALL = Object.keys(OPTIONAL_GLOBALS);

async function listedFor(source: string, version: 6 | 7 | 8 = 8) {
  const { text } = await importOf(source, { version });
  return /builtIns: \[([^\]]*)\]/.exec(text('stage/movie.ts'))![1].match(/\w+/g) ?? [];
}

test.each([
  ['trace("The Sound of XML in flash"); eval("ball" + i)._x = this[key];', []],
  ['new XML("<a/>");', ['xmlClasses']],
  ['eval("_global.SharedObject.getLocal");', ['sharedObjectClass']],
  ['eval("So" + rest);', ['soundClass']],
  ['stopAllSounds();', ['soundClass']],
  ['trace(this.filters);', ['flashPackage']],
  ['trace(flash.display.BitmapData);', ['flashPackage', 'bitmapDataClass']],
  ['trace(this["trans" + rest]);', ['flashPackage']],
  ['eval(name);', ALL],
  ['trace(_global[name]);', ALL],
  ['eval("_global." + name);', ALL],
  ['all = _global;', ALL],
])('%s ships with %j', async (source, expected) => {
  expect(await listedFor(source)).toEqual(expected);
});

test('before SWF 7 any spelling counts', async () => {
  expect(await listedFor('new xml();', 6)).toEqual(['xmlClasses']);
});

test('every optional global is found by a name that no string shows', async () => {
  const names = Object.values(OPTIONAL_GLOBALS).flat();
  const spelt = (name: string) => `String.fromCharCode(_x + ${[...Buffer.from(name)].join()})`;
  const source = names.map((name) => `trace(eval(${spelt(name)}) == undefined);`).join('');
  expect(await tracesOf(source, { version: 8 })).toEqual(names.map(() => 'false'));
});

test.each([
  'trace(typeof _global.XML);',
  'name = "XML"; trace(typeof eval(name));',
  'name = "XML"; trace(typeof _root._global[name]);',
])('%s is told what to add, if that is not listed', async (source) => {
  const { files, text } = await importOf(source);
  const unlisted = text('stage/movie.ts').replace(/builtIns: \[[^\]]*\]/, 'builtIns: []');
  const heard: string[] = [];
  const hear = (words: string) => heard.push(words);
  new Movie(loaded(new Map(files).set('stage/movie.ts', unlisted)).movie, {
    listeners: { warning: hear, trace: hear },
  });
  expect(heard).toEqual(['"XML" needs `xmlClasses` among the movie\'s builtIns', 'undefined']);
});

test('a global that is imported, and not listed, says what to add', async () => {
  const { files, text } = await importOf('trace(new XML("<a/>"))');
  const unlisted = text('stage/movie.ts').replace(/builtIns: \[[^\]]*\]/, 'builtIns: []');
  const { movie } = loaded(new Map(files).set('stage/movie.ts', unlisted));
  expect(() => new Movie(movie)).toThrow('"XML" needs `xmlClasses`');
});
