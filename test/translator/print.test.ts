import { parse } from 'acorn';
import fc from 'fast-check';
import { print } from '../../src/translator/print/typescript';
import * as make from '../../src/translator/print/syntax';
import type { Expression as Syntax } from '../../src/translator/print/syntax';

const OPERATORS = '?? || && | ^ & == !== < >= << >>> + - * / %'.split(' ');
const variable = fc.constantFrom('a', 'aLongerName').map((name) => make.identifier(name));
const leaf = fc.oneof(variable, fc.constantFrom(1, 1e21, `'`, `"'\\`, `\\"`).map(make.literal));

const { tree } = fc.letrec<{ tree: Syntax }>((tie) => {
  const part = tie('tree');
  const parts = fc.array(part, { minLength: 2, maxLength: 3 });
  return {
    tree: fc.oneof(
      { maxDepth: 4, depthSize: 'xlarge' },
      leaf,
      fc.tuple(fc.constantFrom(...OPERATORS), part, part).map((each) => make.binary(...each)),
      fc.tuple(fc.constantFrom(...OPERATORS), part, part).map((each) => make.binary(...each)),
      fc.tuple(fc.constantFrom('-', '+', '!'), part).map((each) => make.unary(...each)),
      fc.tuple(part, part, part).map((each) => make.conditional(...each)),
      fc.tuple(variable, part).map((each) => make.assign(...each)),
      fc.tuple(part, part).map((each) => make.member(...each)),
      fc.tuple(part, parts).map((each) => make.call(...each)),
      parts.map(make.sequence),
      parts.map(make.arrayOf),
    ),
  };
});

const SHAPE = `type name value operator left right argument test consequent alternate object
  property callee arguments expressions elements expression`.split(/\s+/);

test('whatever is printed parses to the tree that it came from', () => {
  const isKept = (expression: Syntax) => {
    const statement = make.statement(expression);
    const [parsed] = parse(print([statement]), { ecmaVersion: 2022 }).body;
    expect(JSON.stringify(parsed, SHAPE)).toBe(JSON.stringify(statement, SHAPE));
  };
  fc.assert(fc.property(tree, isKept), { seed: 1, numRuns: 500 });
});

test('a long line is broken, also inside a function that is an argument', () => {
  const term = make.call(make.identifier('toNumber'), [make.identifier('aLongerName')]);
  const sum = Array.from({ length: 5 }, () => term).reduce((a, b) => make.binary('+', a, b));
  const target = make.member(
    make.call(make.identifier('toObject'), [(sum as make.BinaryExpression).left]),
    'b',
  );
  const body = [make.statement(make.assign(target, sum))];
  const method = { type: 'FunctionExpression', parameters: [], body } as const;
  const lines = print([make.statement(make.call(make.identifier('fn'), [method]))]).split('\n');
  expect(lines[0]).toBe('fn(function () {');
  expect(lines.filter(({ length }) => length > 100)).toEqual([]);
});
