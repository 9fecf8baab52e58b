import { printActionScript } from '../../src/translator/print/actionscript';
import { simplify } from '../../src/translator/simplify';
import type { Script } from '../../src/translator/tree';
import { compile } from '../../src/workshop/publisher/compiler';
import { clipOf } from '../runtime/actionscript/play';
import { decompile } from './bytecode';

const knob = clipOf('knob', {});
const door = clipOf('door', { place: [{ symbol: knob, name: 'knob' }] }, { label: 'open' });
const lamp = clipOf('lamp', {}, {});
const root = clipOf('main', {
  place: [
    { symbol: door, name: 'door' },
    { symbol: lamp, name: 'lamp' },
  ],
});

/** `with ("path")` stands for `tellTarget`, and a switch is compiled as Flash MX did it. */
function treeOf(source: string, version: number): Script {
  const asFlashWrites = (_, node) => {
    if (node?.kind === 'with') return { kind: 'tellTarget', target: node.object, body: node.body };
    if (node?.kind !== 'switch') return node;
    for (const one of node.cases)
      one.test = { kind: 'binary', operator: '===', left: node.value, right: one.test };
    return { ...node, value: { kind: 'literal', value: true } };
  };
  return JSON.parse(
    JSON.stringify(decompile(compile(source), undefined, version).script),
    asFlashWrites,
  );
}

function simplified(source: string, { version = 6, symbol = root } = {}): string {
  const origin = { kind: 'frame', symbol, frame: 1 } as const;
  const script = { name: 'only', where: '', origin, blocks: [treeOf(source, version)], module: '' };
  const stage = { width: 1, height: 1, frameRate: 1, background: '#ffffff', root } as const;
  const [tree] = simplify({ version, stage, scripts: [script] }).trees.values();
  return printActionScript(tree!).replace(/\s+/g, ' ').trim();
}

const asWritten = (source: string) =>
  printActionScript(treeOf(source, 6)).replace(/\s+/g, ' ').trim();

test.each([
  [
    'an alias of this',
    'function f() { var me = this; me.x = me.y }',
    'function f() { this.x = this.y; }',
  ],
  ['a path', 'set("/door:count", eval("/lamp:count"))', '_root.door.count = _root.lamp.count;'],
  ['a path upwards', 'trace(eval("../:count"))', 'trace(_parent.count);'],
  ['setProperty', 'setProperty("/door/knob", _x, 4)', '_root.door.knob._x = 4;'],
  ['getProperty', 'a = getProperty("door", _y)', 'a = door._y;'],
  ['a number kept as text', 'a = b * "2" - "0.5"', 'a = b * 2 - 0.5;'],
  [
    'tellTarget',
    'with ("/door") { gotoAndPlay("open") } a = 1',
    '_root.door.gotoAndPlay("open"); a = 1;',
  ],
  ['a text of codes', 'a = String.fromCharCode(104, 105) + chr(33)', 'a = "hi" + "!";'],
  ['letter case', 'Lives = 3; a = lives + lives', 'lives = 3; a = lives + lives;'],
])('%s is simplified', (_, before, after) => {
  expect(simplified(before)).toBe(after);
});

test.each([
  ['an alias that is set again', 'function f() { var me = this; me = me._parent; me.x = 1 }'],
  ['an alias that a closure keeps', 'function f() { var me = this; g = function () { me.x = 1 } }'],
  ['a path through a name that is also a variable', 'door = 1; set("/door:count", 2)'],
  ['text that versions read differently', 'a = b * "010"'],
  ['a name that may be a variable', 'with ("nowhere") { gotoAndPlay("open") }'],
  ['a method that a script replaces', 'door.stop = f; with ("/door") { stop() }'],
])('%s is left alone', (_, source) => {
  expect(simplified(source)).toBe(asWritten(source));
});

test('tellTarget stays where its goto may remove the clip whose script it is', () => {
  const [inner, beside] = ['door', 'lamp'].map(
    (name) => `with ("/${name}") { gotoAndStop(2) } with ("/lamp") { stop() }`,
  );
  expect(simplified(inner!, { symbol: knob })).toBe(asWritten(inner!));
  expect(simplified(beside!, { symbol: knob })).toBe(
    '_root.lamp.gotoAndStop(2); _root.lamp.stop();',
  );
});

test('switch (true) gets its subject back', () => {
  const source = 'switch (m) { case 1: a = 1; break; case 2: a = 2; break; case 3: a = 3; }';
  expect(asWritten(source)).toMatch(/^switch \(true\) { case m === 1:/);
  expect(simplified(source)).toBe(source);
});
