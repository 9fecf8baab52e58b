import { Inflate, Unzlib, deflateSync, zlibSync } from 'fflate';
import * as api from '../api';
import { linkedBytes } from '../engine/linkage';
import { EOFError, IOError, MemoryError } from '../errors';
import {
  ABSENT,
  ArgumentError,
  GET,
  HAS,
  SET,
  type Value,
  defineClass,
  int,
  numbered,
  required,
  type uint,
} from '../language';
import { outOfBounds } from './amf';
import { indexIn } from '../top-level/elements';
import { readAmf } from './amf-reader';
import { writeAmf } from './amf-writer';
import type { IDataInput, IDataOutput } from './data-streams';

const MAX_LENGTH = 2 ** 29;
/** Deflate unpacks so much to 16 MB at most, so that a bomb is met early. */
const INFLATED_AT_ONCE = 2 ** 14;
const AMF3 = 3;

export class ByteArray implements IDataInput, IDataOutput {
  static {
    defineClass(this, api.ByteArray);
  }

  /** @gap is always AMF 3 */
  static get defaultObjectEncoding(): uint {
    return AMF3;
  }

  /** @internal A copy of some bytes, to be read from their start. */
  static of(bytes: Uint8Array): ByteArray {
    const made = new ByteArray();
    made.put(bytes);
    made.position = 0;
    return made;
  }

  position: uint = 0;
  /** @gap is always AMF 3 */
  objectEncoding: uint = AMF3;
  /** All that lies past the length is zero. */
  #store = new Uint8Array();
  #view = new DataView(this.#store.buffer);
  #length = 0;
  #isLittleEndian = false;

  /** A class that is linked to an embedded file starts with its bytes. */
  constructor() {
    const bytes = linkedBytes(new.target);
    if (bytes) this.put(bytes);
    this.position = 0;
  }

  get length(): uint {
    return this.#length;
  }
  set length(length: uint) {
    this.#store.fill(0, length, this.#length);
    this.#reach(length);
    this.#length = length;
    this.position = Math.min(this.position, length);
  }

  get bytesAvailable(): uint {
    return Math.max(0, this.#length - this.position);
  }

  get endian(): string {
    return this.#isLittleEndian ? 'littleEndian' : 'bigEndian';
  }
  set endian(endian: string) {
    if (endian !== 'littleEndian' && endian !== 'bigEndian') throw notAccepted('type');
    this.#isLittleEndian = endian === 'littleEndian';
  }

  /** @internal Its content, and no copy. */
  get bytes(): Uint8Array {
    return this.#store.subarray(0, this.#length);
  }

  /** @internal Reads on, and gives no copy. */
  take(count: number): Uint8Array {
    return this.#store.subarray(this.#read(count), this.position);
  }

  /** @internal Writes on. */
  put(bytes: Uint8Array): void {
    const at = this.#write(bytes.length);
    this.#store.set(bytes, at);
  }

  clear(): void {
    this.length = 0;
  }

  readBoolean(): boolean {
    return this.readByte() !== 0;
  }

  readByte(): int {
    return this.#view.getInt8(this.#read(1));
  }

  readUnsignedByte(): uint {
    return this.#view.getUint8(this.#read(1));
  }

  readShort(): int {
    return this.#view.getInt16(this.#read(2), this.#isLittleEndian);
  }

  readUnsignedShort(): uint {
    return this.#view.getUint16(this.#read(2), this.#isLittleEndian);
  }

  readInt(): int {
    return this.#view.getInt32(this.#read(4), this.#isLittleEndian);
  }

  readUnsignedInt(): uint {
    return this.#view.getUint32(this.#read(4), this.#isLittleEndian);
  }

  readFloat(): number {
    return this.#view.getFloat32(this.#read(4), this.#isLittleEndian);
  }

  readDouble(): number {
    return this.#view.getFloat64(this.#read(8), this.#isLittleEndian);
  }

  /** A length of 0 reads all that is left. */
  readBytes(target: ByteArray, offset: uint = 0, length: uint = 0): void {
    const bytes = this.take(length || this.bytesAvailable);
    required(target, 'bytes').#reach(offset + bytes.length);
    target.#store.set(bytes, offset);
  }

  readUTF(): string {
    return this.readUTFBytes(this.readUnsignedShort());
  }

  readUTFBytes(length: uint): string {
    return this.readMultiByte(length, 'utf-8');
  }

  /** The text ends at the first zero. */
  readMultiByte(length: uint, charSet: string): string {
    return decoderOf(charSet).decode(this.take(length)).split('\0', 1).join('');
  }

  readObject(): Value {
    return readAmf(this);
  }

  writeBoolean(value: boolean): void {
    this.writeByte(Number(value));
  }

  writeByte(value: int): void {
    const at = this.#write(1);
    this.#view.setInt8(at, value);
  }

  writeShort(value: int): void {
    const at = this.#write(2);
    this.#view.setInt16(at, value, this.#isLittleEndian);
  }

  writeInt(value: int): void {
    const at = this.#write(4);
    this.#view.setInt32(at, value, this.#isLittleEndian);
  }

  writeUnsignedInt(value: uint): void {
    const at = this.#write(4);
    this.#view.setUint32(at, value, this.#isLittleEndian);
  }

  writeFloat(value: number): void {
    const at = this.#write(4);
    this.#view.setFloat32(at, value, this.#isLittleEndian);
  }

  writeDouble(value: number): void {
    const at = this.#write(8);
    this.#view.setFloat64(at, value, this.#isLittleEndian);
  }

  /** A length of 0 writes all from the offset on. */
  writeBytes(source: ByteArray, offset: uint = 0, length: uint = 0): void {
    const rest = required(source, 'bytes').bytes.subarray(offset);
    if (length > rest.length) throw outOfBounds();
    this.put(rest.subarray(0, length || undefined));
  }

  writeUTF(text: string): void {
    const bytes = new TextEncoder().encode(required(text, 'value'));
    if (bytes.length > 0xffff) throw outOfBounds();
    this.writeShort(bytes.length);
    this.put(bytes);
  }

  writeUTFBytes(text: string): void {
    this.put(new TextEncoder().encode(required(text, 'value')));
  }

  writeMultiByte(text: string, charSet: string): void {
    this.put(encode(required(text, 'value'), charSet));
  }

  writeObject(value: Value): void {
    writeAmf(this, value);
  }

  compress(algorithm: string = 'zlib'): void {
    const pack = isZlib(algorithm) ? zlibSync : deflateSync;
    if (this.#length > 0) this.#become(pack(this.bytes, { level: 9 }));
  }

  uncompress(algorithm: string = 'zlib'): void {
    const [{ bytes }, unpacked] = [this, new ByteArray()];
    const stream = new (isZlib(algorithm) ? Unzlib : Inflate)((part) => unpacked.put(part));
    try {
      for (let at = 0; at < bytes.length; at += INFLATED_AT_ONCE) {
        const end = at + INFLATED_AT_ONCE;
        stream.push(bytes.subarray(at, end), end >= bytes.length);
      }
    } catch {
      throw numbered(IOError, 2058, 'There was an error decompressing the data.');
    }
    this.#become(unpacked.bytes);
    this.position = 0;
  }

  deflate(): void {
    this.compress('deflate');
  }

  inflate(): void {
    this.uncompress('deflate');
  }

  /** A byte order mark tells UTF-16 from UTF-8. */
  toString(): string {
    const { bytes } = this;
    const mark = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
    return new TextDecoder(mark).decode(bytes);
  }

  /** @prototype */
  toJSON(): string {
    return 'ByteArray';
  }

  [GET](key: Value): Value {
    const index = indexIn(key);
    if (index === undefined) return ABSENT;
    return index < this.#length ? this.#store[index] : undefined;
  }

  [SET](key: Value, value: Value): Value {
    const index = indexIn(key);
    if (index === undefined) return ABSENT;
    const byte = int(value);
    this.#reach(index + 1);
    this.#store[index] = byte;
  }

  [HAS](key: Value): boolean {
    return (indexIn(key) ?? Infinity) < this.#length;
  }

  /** Moves on over bytes that must be there, and says where they start. */
  #read(count: number): number {
    if (count > this.bytesAvailable) throw numbered(EOFError, 2030, 'End of file was encountered.');
    return (this.position += count) - count;
  }

  /** As `#read`, but it makes room. That may replace the store and the view. */
  #write(count: number): number {
    this.#reach(this.position + count);
    return this.#read(count);
  }

  #reach(length: number): void {
    if (length > MAX_LENGTH) throw numbered(MemoryError, 1000, 'The system is out of memory.');
    if (length > this.#store.length) {
      const { bytes } = this;
      this.#store = new Uint8Array(Math.min(MAX_LENGTH, Math.max(length, 2 * bytes.length)));
      this.#store.set(bytes);
      this.#view = new DataView(this.#store.buffer);
    }
    this.#length = Math.max(this.#length, length);
  }

  #become(bytes: Uint8Array): void {
    this.clear();
    this.put(bytes);
  }
}

function isZlib(algorithm: string): boolean {
  if (algorithm !== 'zlib' && algorithm !== 'deflate') throw notAccepted('algorithm');
  return algorithm === 'zlib';
}

/** For a name that it does not know, Flash takes the system's code page. */
function decoderOf(charSet: string): TextDecoder {
  try {
    return new TextDecoder(charSet);
  } catch {
    return new TextDecoder('windows-1252');
  }
}

/** Browsers write only UTF-8. A code page is written by what each byte reads as, and any other character is `?`. */
function encode(text: string, charSet: string): Uint8Array {
  const decoder = decoderOf(charSet);
  if (decoder.encoding === 'utf-8') return new TextEncoder().encode(text);
  const units = text.split('');
  if (decoder.encoding.startsWith('utf-16')) {
    const shifts = decoder.encoding === 'utf-16le' ? [0, 8] : [8, 0];
    return Uint8Array.from(units.flatMap((unit) => shifts.map((by) => unit.charCodeAt(0) >> by)));
  }
  const page = Array.from({ length: 256 }, (_, byte) => decoder.decode(Uint8Array.of(byte)));
  return Uint8Array.from(units, (unit) => page.indexOf(page.includes(unit) ? unit : '?'));
}

function notAccepted(name: string): Error {
  return numbered(ArgumentError, 2008, `Parameter ${name} must be one of the accepted values.`);
}
