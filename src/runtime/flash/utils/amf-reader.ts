import {
  ArgumentError,
  type Class,
  ObjectClass,
  construct,
  has,
  invoke,
  isDynamic,
  isType,
  numbered,
  set,
} from '../language';
import { Date } from '../top-level/date';
import { IntClass, NumberClass, UintClass } from '../top-level/numbers';
import { newVector } from '../top-level/vector';
import { HEADER, HEADER_FLAGS, MARKERS, inNetworkOrder, outOfBounds } from './amf';
import type { ByteArray } from './byte-array';
import { classByAlias } from './class-aliases';
import { IExternalizable } from './data-streams';
import { getDefinitionByName } from './definitions';
import { Dictionary } from './dictionary';

interface Shape {
  readonly header: number;
  readonly alias: string;
  readonly fields: readonly string[];
}

export function readAmf(input: ByteArray): unknown {
  return inNetworkOrder(input, () => new AmfReader(input).value());
}

/** It makes nothing of a stated size before the bytes for that have been read. */
class AmfReader {
  private readonly strings: string[] = [];
  private readonly objects: object[] = [];
  private readonly shapes: Shape[] = [];

  constructor(private readonly input: ByteArray) {}

  value(): unknown {
    const marker = this.input.readUnsignedByte();
    if (marker <= MARKERS.true) return [undefined, null, false, true][marker];
    if (marker === MARKERS.integer) return (this.u29() << 3) >> 3;
    if (marker === MARKERS.double) return this.input.readDouble();
    if (marker === MARKERS.string) return this.string();
    const header = this.u29();
    return header & HEADER.newObject
      ? this.content(marker, header)
      : earlier(this.objects, header >> 1);
  }

  private content(marker: number, header: number): object {
    const [{ input }, size] = [this, header >> 1];
    switch (marker) {
      case MARKERS.date:
        return this.keep(new Date(input.readDouble()));
      case MARKERS.array:
        return this.array(size);
      case MARKERS.object:
        return this.object(header);
      case MARKERS.xml:
        // By name, so that a page carries XML only if its movie uses it.
        return this.keep(construct(getDefinitionByName('XML'), this.text(size)) as object);
      case MARKERS.bytes:
        return this.keep(this.bytes(size));
      case MARKERS.ints:
        return this.vector(
          size,
          () => IntClass,
          () => input.readInt(),
        );
      case MARKERS.uints:
        return this.vector(
          size,
          () => UintClass,
          () => input.readUnsignedInt(),
        );
      case MARKERS.doubles:
        return this.vector(
          size,
          () => NumberClass,
          () => input.readDouble(),
        );
      case MARKERS.objects:
        return this.vector(
          size,
          () => classByAlias(this.string()) ?? ObjectClass,
          () => this.value(),
        );
      case MARKERS.dictionary:
        return this.dictionary(size);
      default:
        throw outOfBounds();
    }
  }

  private array(size: number): unknown[] {
    const array = this.keep<unknown[]>([]);
    this.properties(array);
    for (let index = 0; index < size; index++) array[index] = this.value();
    return array;
  }

  private vector(size: number, readType: () => Class, readElement: () => unknown): object {
    const isFixed = this.input.readBoolean();
    const vector = this.keep(newVector(readType()));
    while (vector.length < size) vector.push(readElement());
    vector.fixed = isFixed;
    return vector;
  }

  private dictionary(size: number): Dictionary {
    const dictionary = this.keep(new Dictionary(this.input.readBoolean()));
    for (let count = 0; count < size; count++) set(dictionary, this.value(), this.value());
    return dictionary;
  }

  private bytes(size: number): ByteArray {
    const bytes = construct(getDefinitionByName('flash.utils.ByteArray')) as ByteArray;
    bytes.put(this.input.take(size));
    bytes.position = 0;
    return bytes;
  }

  private object(given: number): object {
    const { header, alias, fields } = this.shape(given);
    const type = classByAlias(alias);
    const object = this.keep(type ? (construct(type) as object) : {});
    if (header & HEADER.externalizable) {
      const text = `Unable to read object in stream.  The class ${alias} does not implement flash.utils.IExternalizable but is aliased to an externalizable class.`;
      if (!isType(object, IExternalizable)) throw numbered(ArgumentError, 2173, text);
      invoke(object, 'readExternal', this.input);
      return object;
    }
    for (const name of fields) this.property(object, name);
    if (header & HEADER.dynamic) this.properties(object);
    return object;
  }

  private shape(header: number): Shape {
    if (!(header & HEADER.newShape)) return earlier(this.shapes, header >> 2);
    const shape = { header, alias: this.string(), fields: [] as string[] };
    while (shape.fields.length < header >> HEADER_FLAGS) shape.fields.push(this.string());
    this.shapes.push(shape);
    return shape;
  }

  private properties(holder: object): void {
    for (let name; (name = this.string()) !== '';) this.property(holder, name);
  }

  /** What a class no longer has is dropped. */
  private property(holder: object, name: string): void {
    const value = this.value();
    if (isDynamic(holder) || has(holder, name)) set(holder, name, value);
  }

  private string(): string {
    const header = this.u29();
    if (!(header & 1)) return earlier(this.strings, header >> 1);
    const text = this.text(header >> 1);
    if (text !== '') this.strings.push(text);
    return text;
  }

  private text(size: number): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.input.take(size));
  }

  private keep<Made extends object>(made: Made): Made {
    this.objects.push(made);
    return made;
  }

  private u29(): number {
    let value = 0;
    for (let count = 0; count < 3; count++) {
      const byte = this.input.readUnsignedByte();
      value = (value << 7) | (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    return (value << 8) | this.input.readUnsignedByte();
  }
}

function earlier<Item>(items: readonly Item[], index: number): Item {
  if (index >= items.length) throw outOfBounds();
  return items[index] as Item;
}
