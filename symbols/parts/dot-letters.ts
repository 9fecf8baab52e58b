import { EM, type Font } from '../../src/runtime/features/text/symbols';
import { rect } from '../../src/runtime/symbols/paths';

const DOT = EM / 8;

/** A font of 3 by 5 dots. Each character's five rows are the bits of an octal digit. */
export function dotFont(name: string, letters: Readonly<Record<string, string>>): Font {
  const glyphs = Object.entries(letters).map(([character, rows]) => {
    const path = [...rows].flatMap((row, y) =>
      [4, 2, 1].flatMap((bit, x) =>
        Number(row) & bit ? rect(x * DOT, (y - 5) * DOT, DOT, DOT) : [],
      ),
    );
    return [character, { path, advance: 4 * DOT }] as const;
  });
  return { name, ascent: 5 * DOT, descent: 0, glyphs: Object.fromEntries(glyphs) };
}
