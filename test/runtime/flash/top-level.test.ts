import fc from 'fast-check';
import * as flash from '../../../src/runtime/flash';
import {
  ArrayClass,
  IntClass,
  Point,
  StringClass,
  Vector,
  construct,
  get,
  invoke,
  isType,
  newVector,
  set,
  sort,
  sortOn,
  toVector,
  vectorOf,
} from '../../../src/runtime/flash';
import { runBareMovie } from './bare-movie';

const { NUMERIC, DESCENDING, UNIQUESORT, RETURNINDEXEDARRAY, CASEINSENSITIVE } = ArrayClass;

beforeEach(() => void runBareMovie());

describe('sorting', () => {
  test('puts any numbers in order', () => {
    const property = fc.property(
      fc.array(fc.integer({ min: -20, max: 20 }), { maxLength: 40 }),
      (numbers) => {
        expect(sort([...numbers], NUMERIC)).toEqual(numbers.toSorted((a, b) => a - b));
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test('keeps every element, whatever a comparison answers', () => {
    const property = fc.property(fc.nat(30), fc.infiniteStream(fc.integer()), (length, answers) => {
      const cards = [...Array(length).keys()];
      expect(new Set(sort([...cards], () => answers.next().value))).toEqual(new Set(cards));
    });
    fc.assert(property, { seed: 1 });
  });

  test('moves ties as Flash does, and not as JavaScript does', () => {
    expect(sort([...'abcd'], () => 0).join('')).toBe('cbad');
  });

  test('takes its options', () => {
    expect(sort([10, undefined, 9])).toEqual([10, 9, undefined]);
    expect(sort([...'aCb'], CASEINSENSITIVE | DESCENDING)).toEqual([...'Cba']);
    expect(sort([3, 1, 2], RETURNINDEXEDARRAY)).toEqual([1, 2, 0]);
    expect(sort([3, 1, 3], UNIQUESORT)).toBe(0);
  });

  test('goes by several fields, each in its own way', () => {
    const [ann, bo, cy] = [
      { name: 'Ann', score: 9 },
      { name: 'Bo', score: 10 },
      { name: 'Cy', score: 9 },
    ];
    expect(sortOn([cy, ann, bo], ['score', 'name'], [NUMERIC | DESCENDING, 0])).toEqual([
      bo,
      ann,
      cy,
    ]);
  });

  test('takes a fraction for a tie before SWF 13', () => {
    expect(sort([0.2, 0.1], (a, b) => a - b)).toEqual([0.1, 0.2]);
    runBareMovie({ swfVersion: 12 });
    expect(sort([0.2, 0.1], (a, b) => a - b)).toEqual([0.2, 0.1]);
  });
});

test("an array's callbacks are asked about holes too", () => {
  expect(invoke(construct(ArrayClass, 2), 'map', (_, index) => index)).toEqual([0, 1]);
  expect(() => construct(ArrayClass, -1)).toThrow('#1005');
});

describe('a vector', () => {
  test('coerces what it is given, and fills what it gains', () => {
    const counts = toVector(IntClass, [1.9, '2']);
    counts.push(true);
    set(counts, 'length', 4);
    expect([...counts]).toEqual([1, 2, 1, 0]);
    expect([...newVector(StringClass, 1)]).toEqual([null]);
    expect(() => newVector(Point).push('here')).toThrow('#1034');
  });

  test('grows only at its end, and not at all if it is fixed', () => {
    const row = newVector(IntClass, 1);
    set(row, 1, 5);
    expect(() => set(row, 3, 5)).toThrow('#1125: The index 3 is out of range 2.');
    expect(() => get(row, -1)).toThrow('#1125');
    row.fixed = true;
    expect(() => row.pop()).toThrow('#1126');
  });

  test('is of a class that its slices share', () => {
    const slice = newVector(Point, 2).slice(1);
    expect(slice).toBeInstanceOf(Vector);
    expect(
      [vectorOf(Point), vectorOf(null), vectorOf(IntClass), ArrayClass].map((type) =>
        isType(slice, type),
      ),
    ).toEqual([true, true, false, false]);
  });
});

test.each([
  ['beetle', 'substr', [0, -2], 'beet'],
  ['beetle', 'lastIndexOf', ['b', -1], -1],
  ['Straße', 'toUpperCase', [], 'STRAßE'],
  ['cost', 'replace', ['cost', '$$5'], '$$5'],
  ['a', 'localeCompare', ['d'], -3],
  [255.9, 'toString', [16], 'ff'],
  [1.5, 'toExponential', [1], '1.5'],
])('%j.%s(%j) is %j, unlike in JavaScript', (value, method, args, expected) => {
  expect(invoke(value, method, ...args)).toBe(expected);
});

describe('a pattern', () => {
  const { RegExp } = flash;

  test("may be written in PCRE's ways", () => {
    const score = new RegExp('(?P<who> [[:alpha:]]+ ) # the name\n : (\\d+) \\z', 'x');
    const found = score.exec('1. Ann:12');
    expect([[...found], get(found, 'who'), get(found, 'index')]).toEqual([
      ['Ann:12', 'Ann', '12'],
      'Ann',
      3,
    ]);
    expect(new RegExp('(?i)ann').test('ANN')).toBe(true);
  });

  test('that cannot be read matches nothing', () => {
    expect(new RegExp('(').test('(')).toBe(false);
  });

  test('replaces, splits and matches', () => {
    const pair = new RegExp('(\\w)(\\d)?', 'g');
    expect(flash.replace('a1 b', pair, '$2$1')).toBe('1a b');
    expect(flash.replace('a1 b', pair, (_, letter, digit) => `${digit}-${letter}`)).toBe('1-a -b');
    expect('a, b,c'.split(new RegExp(', ?'))).toEqual([...'abc']);
    expect(flash.match('!', pair)).toEqual([]);
  });
});

describe('JSON', () => {
  test("writes an instance's fields and then its getters", () => {
    expect(flash.JSON.stringify({ at: new Point(3, 4), skip() {} })).toBe(
      '{"at":{"x":3,"y":4,"length":5}}',
    );
  });

  test("has Flash's errors", () => {
    const ring: unknown[] = [];
    ring.push(ring);
    expect(() => flash.JSON.stringify(ring)).toThrow('#1129');
    expect(() => flash.JSON.parse('{')).toThrow('#1132');
  });

  test('revives, and takes __proto__ for a name like any other', () => {
    const read = flash.JSON.parse('{"__proto__":{"n":1}}', (key, value) =>
      key === 'n' ? 2 : value,
    );
    expect([get(get(read, '__proto__'), 'n'), get(read, 'n')]).toEqual([2, undefined]);
  });
});

test("the dice and the date are the movie's", () => {
  const movie = runBareMovie({ random: (n) => n / 4 });
  expect(flash.Math.random()).toBe(0.25);
  const start = new flash.Date().time;
  for (let frame = 0; frame < 5; frame++) movie.tick();
  expect(new flash.Date().time - start).toBe(500);
});

test('a date reads what it writes, and only such forms', () => {
  const date = new flash.Date(2009, 1, 3, 16, 5, 6);
  for (const text of [
    date.toString(),
    date.toUTCString(),
    date.toLocaleString(),
    '2009/02/03 16:05:06',
  ])
    expect(flash.Date.parse(text)).toBe(date.time);
  expect(date.toLocaleString()).toBe('Tue Feb 3 2009 04:05:06 PM');
  expect(flash.Date.parse('2009-02-03')).toBeNaN();
});

test("no value leads to JavaScript's own members", () => {
  const values = [
    [],
    newVector(null),
    'text',
    1,
    new flash.Date(),
    new flash.RegExp('a'),
    new flash.Dictionary(),
    new flash.ByteArray(),
    new flash.XML('<a>b</a>'),
    flash.Math,
  ];
  for (const value of values) {
    for (const name of ['__proto__', '__defineGetter__', 'flatMap', 'bytes', 'put', 'matchAll'])
      expect(() => invoke(value, name)).toThrow(/#10(06|69)/);
    expect(() => invoke(get(value, 'constructor'), 'constructor', 'return 1')).toThrow(/#1\d\d\d/);
  }
});
