/** A TrueType font of 1000 units, in which each of the letters is a block 600 wide and 700 high. */
export function trueType(family: string, letters: string): Uint8Array {
  const words = (...values: number[]) => Buffer.from(values.flatMap((one) => [one >> 8, one]));
  const longs = (...values: number[]) => words(...values.flatMap((one) => [one >> 16, one]));
  const codes = [...new Set(letters)].map((one) => one.codePointAt(0)).sort((a, b) => a - b);
  const block = Buffer.concat([
    words(1, 0, 0, 600, 700, 3, 0, 0x101, 0x101),
    words(0, 0, 600, 0, 0, 700, 0, -700),
  ]);
  const names = [family, 'Regular'].map((name) => Buffer.from(name, 'utf16le').swap16());
  const tables = {
    cmap: [
      words(0, 1, 3, 10),
      longs(12, 12 << 16, 16 + 12 * codes.length, 0, codes.length),
      longs(...codes.flatMap((code) => [code, code, 1])),
    ],
    glyf: [block],
    head: [longs(0x10000, 0, 0, 0x5f0f3cf5), words(0, 1000), Buffer.alloc(34)],
    hhea: [longs(0x10000), words(800, -200), Buffer.alloc(26), words(1)],
    hmtx: [words(625, 0, 0)],
    loca: [words(0, 0, block.length / 2)],
    maxp: [longs(0x10000), words(2), Buffer.alloc(26)],
    name: [
      words(0, 2, 30),
      words(3, 1, 0x409, 1, names[0].length, 0),
      words(3, 1, 0x409, 2, names[1].length, names[0].length),
      ...names,
    ],
  };
  const bodies = Object.values(tables).map((parts) => Buffer.concat(parts));
  let offset = 12 + 16 * bodies.length;
  const directory = Object.keys(tables).flatMap((tag, at) => {
    const { length } = bodies[at];
    return [Buffer.from(tag), longs(0, (offset += length) - length, length)];
  });
  return Buffer.concat([longs(0x10000), words(bodies.length, 0, 0, 0), ...directory, ...bodies]);
}
