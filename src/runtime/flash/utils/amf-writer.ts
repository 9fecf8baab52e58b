import {
  type Traits,
  classOf,
  get,
  invoke,
  isDynamic,
  isType,
  keysOf,
  toNumber,
  toText,
  traitsOf,
} from '../language';
import { fieldsOf } from '../top-level/fields';
import { Vector, elementTypeOf } from '../top-level/vector';
import { HEADER, HEADER_FLAGS, MARKERS, inNetworkOrder } from './amf';
import type { ByteArray } from './byte-array';
import { aliasOf } from './class-aliases';
import { IExternalizable } from './data-streams';
import { Dictionary } from './dictionary';

type Kind = keyof typeof MARKERS;

const KINDS = new Map<string, Kind>([
  ['Date', 'date'],
  ['Array', 'array'],
  ['XML', 'xml'],
  ['flash.utils.ByteArray', 'bytes'],
  ['__AS3__.vec.Vector.<int>', 'ints'],
  ['__AS3__.vec.Vector.<uint>', 'uints'],
  ['__AS3__.vec.Vector.<Number>', 'doubles'],
]);

export function writeAmf(output: ByteArray, value: unknown): void {
  inNetworkOrder(output, () => new AmfWriter(output).value(value));
}

/** A string, an object or a class that is met again is written as its number. */
class AmfWriter {
  private readonly strings = new Map<string, number>();
  private readonly objects = new Map<object, number>();
  private readonly shapes = new Map<Traits, number>();

  constructor(private readonly output: ByteArray) {}

  value(value: unknown): void {
    const kind = kindOf(value);
    this.output.writeByte(MARKERS[kind]);
    if (kind === 'integer') this.u29(value as number);
    else if (kind === 'double') this.output.writeDouble(value as number);
    else if (typeof value === 'string') this.string(value);
    else if (value && typeof value === 'object' && !this.refer(this.objects, value))
      this.content(kind, value);
  }

  private content(kind: Kind, value: object): void {
    if (kind === 'date') {
      this.size(0);
      this.output.writeDouble(toNumber(value));
    } else if (kind === 'xml') this.bytes(utf8(toText(invoke(value, 'toXMLString'))));
    else if (kind === 'bytes') this.bytes((value as ByteArray).bytes);
    else if (value instanceof Vector) this.vector(kind, value);
    else if (Array.isArray(value)) this.array(value);
    else if (value instanceof Dictionary) this.dictionary(value);
    else this.object(value);
  }

  private array(array: unknown[]): void {
    let dense = 0;
    while (dense in array) dense++;
    this.size(dense);
    this.properties(array, [...keysOf(array)].slice(dense));
    for (const element of array.slice(0, dense)) this.value(element);
  }

  private vector(kind: Kind, vector: Vector<unknown>): void {
    this.size(vector.length);
    this.output.writeBoolean(vector.fixed);
    if (kind === 'objects') this.string(aliasOf(elementTypeOf(vector)));
    for (const element of [...vector]) {
      if (kind === 'objects') this.value(element);
      else this.output[kind === 'doubles' ? 'writeDouble' : 'writeInt'](element as number);
    }
  }

  private dictionary(dictionary: Dictionary): void {
    const keys: unknown[] = [...keysOf(dictionary)];
    this.size(keys.length);
    this.output.writeBoolean(false);
    for (const key of keys) {
      this.value(key);
      this.value(get(dictionary, key));
    }
  }

  private object(object: object): void {
    const type = classOf(object);
    const isExternalizable = isType(object, IExternalizable);
    const fields = isExternalizable ? [] : fieldsOf(object).filter(({ takes }) => takes);
    const shape = this.shapes.get(traitsOf(type));
    if (shape === undefined) {
      this.shapes.set(traitsOf(type), this.shapes.size);
      const nature = isExternalizable
        ? HEADER.externalizable
        : isDynamic(object)
          ? HEADER.dynamic
          : 0;
      this.u29((fields.length << HEADER_FLAGS) | nature | HEADER.newShape | HEADER.newObject);
      for (const name of [aliasOf(type), ...fields.map((field) => field.name)]) this.string(name);
    } else this.u29((shape << 2) | HEADER.newObject);

    for (const { name } of fields) this.value(get(object, name));
    if (isExternalizable) invoke(object, 'writeExternal', this.output);
    else if (isDynamic(object)) this.properties(object, [...keysOf(object)]);
  }

  /** The empty name ends them, so no property can have it. */
  private properties(holder: object, keys: unknown[]): void {
    for (const key of keys) {
      const value: unknown = get(holder, key);
      if (key === '' || typeof value === 'function') continue;
      this.string(toText(key));
      this.value(value);
    }
    this.string('');
  }

  private string(text: string): void {
    if (text === '' || !this.refer(this.strings, text)) this.bytes(utf8(text));
  }

  private bytes(bytes: Uint8Array): void {
    this.size(bytes.length);
    this.output.put(bytes);
  }

  /** Writes the number of what has been met before, and says whether it had. */
  private refer<Item>(met: Map<Item, number>, item: Item): boolean {
    const index = met.get(item);
    if (index === undefined) met.set(item, met.size);
    else this.u29(index << 1);
    return index !== undefined;
  }

  private size(size: number): void {
    this.u29((size << 1) | 1);
  }

  /** Seven bits a byte while more follow, and eight in a fourth. */
  private u29(value: number): void {
    const bits = value & 0x1fffffff;
    const isLong = bits >= 2 ** 21;
    for (const shift of isLong ? [22, 15, 8] : [14, 7]) {
      if (isLong || bits >> shift) this.output.writeByte((bits >> shift) | 0x80);
    }
    this.output.writeByte(isLong ? bits : bits & 0x7f);
  }
}

function kindOf(value: unknown): Kind {
  if (typeof value === 'number') return Object.is((value << 3) >> 3, value) ? 'integer' : 'double';
  if (typeof value === 'string') return 'string';
  if (value === null || typeof value === 'boolean') return `${value}`;
  if (typeof value !== 'object') return 'undefined';
  if (value instanceof Dictionary) return 'dictionary';
  for (let traits: Traits | undefined = traitsOf(classOf(value)); traits; traits = traits.base) {
    const kind = !traits.neighbours && KINDS.get(traits.name);
    if (kind) return kind;
  }
  return value instanceof Vector ? 'objects' : 'object';
}

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
