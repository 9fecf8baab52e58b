import * as actionScript from '../../src/runtime/actionscript';
import { OPTIONAL_GLOBALS } from '../../src/runtime/actionscript/built-ins/optional';
import * as globals from '../../src/runtime/globals';
import { Movie } from '../../src/runtime/timeline/movie';
import { Modules } from '../../src/workshop/lockstep/port/modules';
import { translateMovie } from '../../src/translator';
import { Identifiers } from '../../src/translator/emit/identifiers';
import type { Expression, Place, Statement } from '../../src/translator/tree';
import { clipOf, importOf } from '../runtime/actionscript/play';

async function scriptsOf(...given: Parameters<typeof importOf>) {
  const { files } = await importOf(...given);
  return [...files]
    .flatMap(([path, text]) => (/\.scripts\.ts$|^classes.*\.ts$/.test(path) ? [text] : []))
    .join('');
}

test('a handler reads as a person would write it', async () => {
  const onClipEvent = { load: 'load', enterFrame: 'move' };
  const root = clipOf('main', {
    place: [
      { symbol: clipOf('body', {}), name: 'hero', onClipEvent },
      { symbol: clipOf('coin', {}), name: 'coin' },
    ],
  });
  const move = `if (Key.isDown(Key.LEFT)) _x -= speed;
    if (this.hitTest(_root.coin)) { _root.score++; _root.coin.gotoAndPlay("taken"); }`;
  expect(await scriptsOf('', { version: 6, root, scripts: { load: 'speed = 4', move } }))
    .toContain(`
export function heroEnterFrame(hero: Hero): void {
  if (Key.isDown(Key.LEFT)) {
    hero._x -= hero.speed;
  }
  if (hero.hitTest(_root.coin)) {
    _root.score++;
    _root.coin.gotoAndPlay('taken');
  }
}`);
});

test.each([
  [
    'function f() { for (var i = 0; i < 3; i++) trace(i * 2) }',
    /for \(let i = 0; i < 3; i\+\+\) {\s+trace\(i \* 2\)/,
  ],
  ['function f(a, b) { return a + b }', /return add\(a, b\)/],
  ['function f(a) { return a * 2 }', /return toNumber\(a\) \* 2/],
  ['function f(a) { while (a) a = a.next }', /while \(a\) {\s+guard\(\);\s+a = a\?\.next/],
  ['stop(); gotoAndPlay(1)', /_root\.stop\(\);\s+_root\.gotoAndPlay\(1\)/],
  ['function f(a) { var sin = Math.sin; return sin(a) * 2 }', /return sin\(a\) \* 2/],
  ['set("/:lives", eval("../../:more"))', /_root\.lives = _root\._parent\?\._parent\?\.more/],
  ['fillColor = 65280; lineStyle(1000, 1000)', /fillColor = 0x00ff00;[^]*\(1000, 0x0003e8\)/],
  ['trace(_x * 0.017453292519943295)', /trace\(_root\._x \* \(Math\.PI \/ 180\)\)/],
  ['stop = 1; stop()', /timeline\(_root\)\.stop\(\)/],
])('%s', async (source, expected) => {
  expect(await scriptsOf(source)).toMatch(expected);
});

test('a clip has a type, and what is sure to be there needs no ?.', async () => {
  const root = clipOf('main', {
    script: 'main',
    place: [{ symbol: clipOf('body', {}), name: 'ball' }],
  });
  const text = await scriptsOf(
    'speed = 2; list = []; function go() { ball._x = speed; list[0] = 1 } go()',
    { root },
  );
  expect(text).toMatch(
    /interface Main extends MovieClip {\s+ball: MovieClip;\s+go: typeof go;\s+list: \w+\[];\s+speed: number;/,
  );
  expect(text).toMatch(/_root\.go\(\)[^]*_root\.ball\._x = _root\.speed;\s+_root\.list\[0] = 1;/);
  const moved = await scriptsOf('ball.swapDepths(1); ball.removeMovieClip(); ball._x = 1', {
    root,
  });
  expect(moved).toContain('toObject(_root.ball)._x = 1');
});

test('before SWF 7 a name has the spelling that Flash or most of the script gives it', async () => {
  const text = await scriptsOf('Lives = 3; lives--; trace(lives); c.GOTOANDSTOP(1)', {
    version: 6,
  });
  expect(text).not.toMatch(/Lives|GOTO/);
  expect(text).toMatch(/_root\.lives--;[^]*gotoAndStop/);
});

test('no variable can hide a helper', () => {
  const helpers = Object.keys(actionScript).filter(
    (name) => name !== 'actionScriptMovie' && !(name in OPTIONAL_GLOBALS),
  );
  expect(helpers.filter((name) => new Identifiers().isFree(name))).toEqual([]);
});

describe('from a tree', () => {
  const literal = (value: string | number): Expression => ({ kind: 'literal', value });
  const variable = (name: string): Place => ({ kind: 'variable', name: literal(name) });
  const local = (name: string): Place => ({ kind: 'local', name });
  const member = (object: Expression, name: string): Place => ({
    kind: 'member',
    object,
    name: literal(name),
  });
  const assign = (target: Place, value: Expression): Expression => ({
    kind: 'assign',
    target,
    value,
  });
  const does = (expression: Expression): Statement => ({ kind: 'expression', expression });
  const trace = (value: Expression): Statement => ({
    kind: 'command',
    name: 'trace',
    operands: [value],
  });
  const returns = (value: Expression): Statement => ({ kind: 'return', value });
  const call = (object: Expression, name: string, ...args: Expression[]): Expression => ({
    kind: 'callMethod',
    object,
    name: literal(name),
    args,
  });
  const lambda = (names: string[], ...body: Statement[]): Expression => ({
    kind: 'function',
    parameters: names.map((name) => ({ name })),
    preloads: [],
    suppresses: [],
    locals: [],
    body,
  });

  function run(body: Statement[], where = 'here') {
    const root = clipOf('main', { script: 'main' });
    const origin = { kind: 'frame', symbol: root, frame: 1 } as const;
    const blocks = [{ kind: 'script' as const, locals: [], body }];
    const scripts = [{ name: 'main', where, origin, blocks, module: 'main' }];
    const stage = {
      width: 1,
      height: 1,
      frameRate: 1,
      background: '#ffffff',
      swfVersion: 7,
      root,
    } as const;
    const { files, classes } = translateMovie({ version: 7, stage, scripts });
    const packages = new Map<string, object>([
      ['nine-stones/actionscript', actionScript],
      ['nine-stones/globals', globals],
    ]);
    const modules = new Modules(files, packages, () => undefined);
    const traces: string[] = [];
    const definition = actionScript.actionScriptMovie({
      ...stage,
      classes: classes.map(({ module, name }) => modules.load(`${module}.ts`)[name] as never),
      scripts: { main: modules.load('main.scripts.ts').main as () => void },
    });
    new Movie(definition, { listeners: { trace: (text) => traces.push(text) } });
    return { text: [...files.values()].join(''), traces };
  }

  test("Flash 4's conversions are left out where an operator has made them", () => {
    const number = (operand) =>
      ({ kind: 'intrinsic', name: 'Number', operands: [operand] }) as const;
    const binary = (operator, left, right) => ({ kind: 'binary', operator, left, right }) as const;
    const [a, b] = [variable('a'), variable('b')];
    const isLess = binary('numberLess', number(binary('-', a, b)), number(b));
    const { text } = run([trace(binary('and', isLess, a))]);
    expect(text).toContain(
      'trace(toNumber(_root.a) - toNumber(_root.b) < toNumber(_root.b) && toBoolean(_root.a))',
    );
  });

  test("ActionScript 2's pattern comes back as a class", () => {
    const self = variable('this');
    const { text, traces } = run([
      does(assign(variable('Base'), lambda(['n'], does(assign(member(self, 'n'), variable('n')))))),
      does(assign(member(member(variable('Base'), 'prototype'), 'reset'), lambda([]))),
      {
        kind: 'if',
        test: { kind: 'unary', operator: '!', operand: member(variable('_global'), 'Box') },
        otherwise: [],
        then: [
          does(
            assign(
              member(variable('_global'), 'Box'),
              assign(
                local('r1'),
                lambda([], does({ kind: 'call', name: literal('super'), args: [literal(4)] })),
              ),
            ),
          ),
          {
            kind: 'command',
            name: 'extends',
            operands: [member(variable('_global'), 'Box'), variable('Base')],
          },
          does(assign(local('r2'), member(local('r1'), 'prototype'))),
          does(assign(member(local('r2'), '__get__size'), lambda([], returns(member(self, 'n'))))),
          does(
            assign(
              member(local('r1'), 'make'),
              lambda([], returns({ kind: 'new', name: literal('Box'), args: [] })),
            ),
          ),
          does(assign(member(local('r2'), 'colour'), literal('red'))),
          does(
            call(
              local('r2'),
              'addProperty',
              literal('size'),
              member(local('r2'), '__get__size'),
              lambda([]),
            ),
          ),
        ],
      },
      does(assign(variable('box'), call(variable('Box'), 'make'))),
      ...['size', 'colour'].map((name) => trace(member(variable('box'), name))),
      trace(call(variable('box'), '__get__size')),
    ]);
    expect(text).toMatch(/export class Box extends Base {[^]*get size\(\)[^]*static make\(/);
    expect(traces).toEqual(['4', 'red', '4']);
  });

  test('a script catches what it throws, and tellTarget moves its variables', () => {
    const { traces } = run([
      does(call(variable('_root'), 'createEmptyMovieClip', literal('c'), literal(1))),
      {
        kind: 'tellTarget',
        target: literal('/c'),
        body: [does(assign(variable('v'), literal(1)))],
      },
      trace(member(variable('c'), 'v')),
      {
        kind: 'try',
        body: [{ kind: 'throw', value: literal('up') }],
        handler: { caught: { kind: 'local', name: 'e' }, body: [trace(local('e'))] },
        finalizer: [trace(literal('last'))],
      },
      { kind: 'throw', value: literal('away') },
      trace(literal('never')),
    ]);
    expect(traces).toEqual(['1', 'up', 'last', 'Warning: Uncaught exception, away']);
  });

  test('a register that only holds this gives way to it', () => {
    const getter = lambda(
      [],
      does(assign(local('r1'), variable('this'))),
      returns(member(local('r1'), 'v')),
    );
    const { text, traces } = run([
      does(assign(variable('v'), literal(7))),
      does(assign(variable('f'), getter)),
      trace(call(variable('this'), 'f')),
    ]);
    expect(text).toMatch(/number {\s+return this\.v;/);
    expect(traces).toEqual(['7']);
  });

  test('names and strings stay text', () => {
    const odd = [
      'a b',
      "'); trace('out",
      '*/ trace(1) /*',
      '\u2028\u202e`${x}`\\',
      'class',
      'trace',
      'eval',
      '__proto__',
      '1st',
    ];
    const body = odd.flatMap((name) => [
      does(assign(local(name), literal(name))),
      does(
        assign(
          variable('f'),
          lambda(
            ['n'],
            returns(
              member(
                { kind: 'object', entries: [{ name: literal(name), value: variable('n') }] },
                name,
              ),
            ),
          ),
        ),
      ),
      trace({ kind: 'call', name: literal('f'), args: [local(name)] }),
    ]);
    const { text, traces } = run(body, odd.join('\n'));
    expect(traces).toEqual(odd);
    expect(text).not.toMatch(/[\u2028\u202e]/);
  });
});
