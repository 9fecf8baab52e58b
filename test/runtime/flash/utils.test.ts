import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import * as flash from '../../../src/runtime/flash';
import {
  ByteArray,
  Dictionary,
  IntClass,
  Point,
  Proxy,
  Vector3D,
  XML,
  XMLDocument,
  describeType,
  get,
  getDefinitionByName,
  getQualifiedClassName,
  invoke,
  keysOf,
  registerClassAlias,
  remove,
  set,
  toVector,
  valuesOf,
} from '../../../src/runtime/flash';
import { runBareMovie } from './bare-movie';

beforeEach(() => void runBareMovie());

const hexOf = ({ bytes }: ByteArray) => Buffer.from(bytes).toString('hex');

function written(value: unknown) {
  const bytes = new ByteArray();
  bytes.writeObject(value);
  bytes.position = 0;
  return bytes;
}

test('a dictionary tells objects apart, and a loop passes over what is deleted', () => {
  const [ages, ann, bo] = [new Dictionary(), {}, {}];
  for (const [age, key] of [ann, bo, '7', 1.5].entries()) set(ages, key, age);
  expect([get(ages, bo), get(ages, 7), get(ages, {})]).toEqual([1, 2, undefined]);
  expect([...keysOf(ages)].slice(2)).toEqual([7, '1.5']);
  expect(Array.from(valuesOf(ages), (age) => remove(ages, bo) && age)).toEqual([0, 2, 3]);
});

test('a proxy answers for names that it lacks', () => {
  class Echo extends Proxy {
    override callProperty = (name, ...args) => `${name.localName}(${args})`;
  }
  expect(invoke(new Echo(), 'jump', 1, 2)).toBe('jump(1,2)');
  expect(() => get(new Echo(), 'height')).toThrow('#2088');
});

describe('a byte array', () => {
  test('writes in either order, grows with zeros, and ends', () => {
    const bytes = new ByteArray();
    bytes.writeShort(-2);
    bytes.endian = 'littleEndian';
    bytes.writeUTF('é');
    bytes.writeMultiByte('é€☃', 'windows-1252');
    bytes.length = 7;
    set(bytes, 8, 257);
    expect(hexOf(bytes)).toBe('fffe0200c3a9e90001');
    bytes.position = 2;
    expect([bytes.readUTF(), bytes.bytesAvailable]).toEqual(['é', 3]);
    expect(() => bytes.readInt()).toThrow('#2030');
    expect(() => (bytes.length = 2 ** 31)).toThrow('#1000');
  });

  test("unpacks zlib's bytes and its own, and keeps what it cannot unpack", () => {
    const text = 'stone '.repeat(100);
    const bytes = ByteArray.of(deflateSync(text));
    bytes.uncompress();
    bytes.deflate();
    expect(bytes.length).toBeLessThan(30);
    bytes.inflate();
    expect(() => bytes.uncompress()).toThrow('#2058');
    expect(bytes.toString()).toBe(text);
  });
});

describe('AMF 3', () => {
  test.each([
    [127, '047f'],
    [300, '04822c'],
    [-1, '04ffffffff'],
    [2 ** 28, '0541b0000000000000'],
    [['a', 'a'], '0905010603610600'],
    [{ n: true }, '0a0b01036e0301'],
  ])('writes %j as %s', (value, hex) => {
    expect(hexOf(written(value))).toBe(hex);
  });

  test('reads back any data', () => {
    const data = fc.jsonValue().filter((value) => !JSON.stringify(value).includes('"":'));
    const property = fc.property(
      data,
      (value) => void expect(written(value).readObject()).toEqual(value),
    );
    fc.assert(property, { seed: 1 });
  });

  test("keeps what is shared, Flash's own kinds, and the classes that have an alias", () => {
    registerClassAlias('point', Point);
    const home = new Point(1, 2);
    const kinds = [
      new flash.Date(5),
      toVector(IntClass, [-1]),
      new XML('<a>b</a>'),
      ByteArray.of(Uint8Array.of(65)),
    ];
    const [first, second, other, ...rest] = written([
      home,
      home,
      new Vector3D(),
      ...kinds,
    ]).readObject();
    expect(first).toStrictEqual(home);
    expect(second).toBe(first);
    expect(getQualifiedClassName(other)).toBe('Object');
    expect(rest.map((one) => [getQualifiedClassName(one), `${one}`])).toEqual(
      kinds.map((one) => [getQualifiedClassName(one), `${one}`]),
    );
  });

  test("gives a value or one of Flash's errors for any bytes", () => {
    const byte = fc.oneof(fc.nat(17), fc.nat(255));
    const property = fc.property(fc.array(byte, { maxLength: 30 }), (bytes) => {
      try {
        ByteArray.of(Uint8Array.from(bytes)).readObject();
      } catch (error) {
        expect(error).toBeInstanceOf(flash.Error);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test('a class is found by the name that it gives, and nothing of the page is', () => {
  expect(getDefinitionByName(getQualifiedClassName(new Point()))).toBe(Point);
  expect([1, 1.5, [], toVector(Point, [])].map(getQualifiedClassName)).toEqual([
    'int',
    'Number',
    'Array',
    '__AS3__.vec::Vector.<flash.geom::Point>',
  ]);
  expect(flash.getQualifiedSuperclassName(flash.EOFError)).toBe('flash.errors::IOError');
  expect(() => getDefinitionByName('globalThis')).toThrow('#1065');
});

test('a type is described by its public members', () => {
  const names = (type: XML, kind: string) =>
    [...type.descendants(kind).attribute('name')].map(String);
  expect(names(describeType(new Point()), 'variable')).toEqual(['x', 'y']);
  expect(names(describeType(flash.Endian), 'constant')).toEqual(['BIG_ENDIAN', 'LITTLE_ENDIAN']);
  expect(describeType(Point).child('factory').child('accessor').toXMLString()).toBe(
    '<accessor name="length" access="readonly" type="Number" declaredBy="flash.geom::Point"/>',
  );
});

test('the older XML is read, changed and written', () => {
  const document = new XMLDocument('<a><b id="x">1 &lt; 2</b><c/></a>');
  const b = get(document.idMap, 'x');
  expect([b.firstChild.nodeValue, b.nextSibling.nodeName]).toEqual(['1 < 2', 'c']);
  b.parentNode.appendChild(b);
  expect(document.toString()).toBe('<a><c /><b id="x">1 &lt; 2</b></a>');
  expect(() => document.parseXML('<a>')).toThrow('#1085');
});
