import { CompileError, compile } from '../../../src/workshop/publisher/compiler';
import { publish } from '../../../src/workshop/publisher/publish';
import { shape } from '../../../src/runtime/symbols/art';
import { rect } from '../../../src/runtime/symbols/paths';
import { stageOf } from '../../support/ruffle';

function refusalOf(source: string) {
  try {
    compile(source);
  } catch (error) {
    if (error instanceof CompileError) return `${error.line}:${error.column} ${error.reason}`;
    throw error;
  }
  return 'compiled';
}

test.each([
  ['a = 1;\n  try { f() } catch (e) {}', '2:3 exceptions'],
  ['throw 1', '1:1 exceptions'],
  ['a = /x/', '1:5 regular expressions'],
  ['debugger', '1:1 this statement'],
  ['a = 1;\r\nb = (2 +;', '2:9 unexpected ";"'],
  ['if (a) {', '1:9 the script ends too soon'],
  ['a = "open', '1:5 unterminated string'],
  ['let a = 1', '1:5 unexpected "a"'],
  ['f = (a) => a', '1:10 unexpected ">"'],
  ['var a:Number = 1', '1:6 unexpected ":"'],
  ['a = b <!-- c', '1:7 HTML comment'],
  ['break', '1:1 unsyntactic break'],
  ['undefined = 1', '1:1 a variable or a property'],
  ['delete 3', '1:8 a variable or a property'],
  ['a = { b: 1, b: 2 }', '1:5 this object has two properties named "b"'],
  ['a = "x\\0"', '1:5 a string in a SWF cannot hold'],
  ['a = "\\ud800"', '1:5 a string in a SWF cannot hold'],
  ['getURL("page.html")', '1:1 getURL() reaches outside'],
  ['on (release)\n{ play() }', '1:1 on() belongs on a button'],
  ['tellTarget ("a")\n{ play() }', '1:1 tellTarget() is Flash 4'],
  ['if (not (a)) b()', '1:5 not() is Flash 4'],
  ['gotoAndPlay("Scene 2", 1)', '1:1 gotoAndPlay() takes 1 argument, not 2'],
  ['getProperty(a, b)', '1:16 a property such as _x'],
])('%j is refused with its place and reason', (source, expected) => {
  expect(refusalOf(source).slice(0, expected.length)).toBe(expected);
});

test.each([
  ['a string', `a = "${'é'.repeat(33_000)}"`, '1:5 a string or name is over 64 kB'],
  ['a branch', `\nif (a) { ${'b = 1;'.repeat(3000)} }`, '2:1 this branch or loop'],
  ['a loop', `do { ${'b = 1;'.repeat(3000)} } while (a)`, '1:1 this branch or loop'],
  ['a function', `function f() { ${'b = 1;'.repeat(6000)} }`, '1:1 this block compiles to over 64'],
  ['a with', `with (a) { ${'b = 1;'.repeat(6000)} }`, '1:1 this block compiles to over 64'],
])('%s that overflows a 16-bit field is refused', (_, source, expected) => {
  expect(refusalOf(source)).toContain(expected);
});

test.each([
  ['parentheses', (n) => `${'('.repeat(n)}1${')'.repeat(n)}`],
  ['blocks', (n) => `${'{'.repeat(n)}${'}'.repeat(n)}`],
  ['arrays', (n) => `${'['.repeat(n)}${']'.repeat(n)}`],
  ['ifs without braces', (n) => `${'if (a) '.repeat(n)};`],
  ['negations', (n) => `${'!'.repeat(n)}a`],
])('%s nest 200 deep and no deeper', (_, nested) => {
  expect(refusalOf(nested(200))).toBe('compiled');
  expect(refusalOf(nested(201))).toContain('more than 200 levels');
  expect(refusalOf(nested(100_000))).toMatch(/more than 200 levels|too deeply nested/);
});

test.each(['+a', '.a', '=a'])('a chain of 100,000 "%s" is refused, not a crash', (link) => {
  expect(refusalOf(`a${link.repeat(100_000)}`)).toContain('too long or too deeply nested');
});

test('the publisher names the script that does not compile, and one that is missing', () => {
  const stage = stageOf(1, [{ frame: 1, script: 'move' }]);
  expect(() => publish(stage, { version: 6, scripts: { move: '\n a b' } })).toThrow(
    'Script "move", line 2, column 4: unexpected "b"',
  );
  expect(() => publish(stage, { version: 6, scripts: {} })).toThrow('no script is named "move"');
});

test('the publisher refuses art that a SWF cannot hold', () => {
  const stage = stageOf(1, [{ frame: 1, draw: [shape(rect(0, 0, 4000, 1), '#000000')] }]);
  expect(() => publish(stage, { version: 6, scripts: {} })).toThrow('too long for a SWF');
});
