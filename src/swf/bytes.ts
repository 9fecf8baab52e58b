const utf8 = new TextEncoder();

/** Writes a SWF's two kinds of field: little-endian whole bytes, and bits packed high end first. */
export class Bytes {
  length = 0;
  private buffer = new Uint8Array(64);
  private freeBits = 0;

  u8(value: number): this {
    this.reserve(1);
    this.buffer[this.length++] = value;
    return this.align();
  }

  u16(value: number): this {
    return this.u8(value).u8(value >> 8);
  }

  u32(value: number): this {
    return this.u16(value).u16(value >> 16);
  }

  /** UTF-8, ended by a zero. */
  string(text: string): this {
    return this.append(utf8.encode(text)).u8(0);
  }

  append(source: Uint8Array | Bytes): this {
    const bytes = source instanceof Bytes ? source.toArray() : source;
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this.align();
  }

  /** Each value in `width` bits. */
  bits(width: number, ...values: (number | boolean)[]): this {
    for (const value of values) {
      for (let bit = width - 1; bit >= 0; bit--) {
        if (this.freeBits === 0) this.u8(0).freeBits = 8;
        const last = this.length - 1;
        this.buffer[last] = (this.buffer[last] ?? 0) | (((+value >> bit) & 1) << --this.freeBits);
      }
    }
    return this;
  }

  /** Signed values, as wide as the widest needs, after a field that holds that width. */
  sized(widthBits: number, ...values: number[]): this {
    const width = signedWidth(values);
    if (width >= 2 ** widthBits) throw new RangeError('A size or position is too large for a SWF');
    return this.bits(widthBits, width).bits(width, ...values);
  }

  /** The next field starts on a new byte. */
  align(): this {
    this.freeBits = 0;
    return this;
  }

  setU16(offset: number, value: number): void {
    this.buffer.set([value, value >> 8], offset);
  }

  toArray(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** The bits that hold each of these whole numbers, the sign included. */
export function signedWidth(values: readonly number[]): number {
  const largest = Math.max(0, ...values.map((value) => (value < 0 ? -1 - value : value)));
  return largest === 0 ? 1 : largest.toString(2).length + 1;
}
