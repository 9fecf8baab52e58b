/** Text as shapes, for Node has no canvas to draw it and none of a device's fonts. */
import { glyphOf } from '../../runtime/features/text/glyphs';
import { pixels } from '../../runtime/features/text/layout';
import { EM } from '../../runtime/features/text/symbols';
import type { TextField } from '../../runtime/features/text/text-field';
import {
  type Color,
  type Segment,
  type Shape,
  type Text,
  line,
  shape,
} from '../../runtime/symbols/art';
import { mapPath, rect } from '../../runtime/symbols/paths';

/** Each letter's strokes. A stroke is pairs of digits: across from 0 to 4, and down from 0 to 6, the baseline. */
const STROKES: Readonly<Record<string, string>> = {
  ...{ A: '062046 1434', B: '06003041423303 3344453606', C: '4130100105163645' },
  ...{ D: '06003041453606', E: '40000646 0333', F: '400006 0333', G: '41301001051636454323' },
  ...{ H: '0006 4046 0343', I: '1030 2026 1636', J: '4045361605', K: '0006 400346', L: '000646' },
  ...{ M: '0600234046', N: '06004640', O: '103041453616050110', P: '06003041423303' },
  ...{ Q: '103041453616050110 2447', R: '06003041423303 2346', S: '413010010213334445361605' },
  ...{ T: '0040 2026', U: '000516364540', V: '002640', W: '0016233640', X: '0046 4006' },
  ...{ Y: '002340 2326', Z: '00400646', 0: '103041453616050110', 1: '112026 1636' },
  ...{ 2: '01103041420646', 3: '01103041423323 334445361605', 4: '36300444' },
  ...{ 5: '400003334445361605', 6: '30100105163645443303', 7: '004016' },
  ...{ 8: '13020110304142331304051636454433', 9: '16364541301001021343', '.': '2526' },
  ...{ ',': '2517', ':': '2122 2526', '!': '2024 2526', '?': '011030412324 2526', '-': '1333' },
  ...{ '+': '0343 2125', '=': '0242 0444', '/': '0640', "'": '2022', '"': '1012 3032' },
  ...{ '(': '30212536', ')': '10212516', '%': '0640 0011 3546', $: '4111023344350527 2027' },
};
const UNKNOWN = '0040460600';
/** In parts of the size. */
const LETTER = { advance: 0.56, height: 0.7, smallHeight: 0.52, pen: 0.08 };

export function shapesOfText({ text, x, y, size, color, align }: Text): Shape[] {
  const advance = size * LETTER.advance;
  const characters = [...text];
  const left =
    x - characters.length * advance * (align === 'right' ? 1 : align === 'center' ? 0.5 : 0);
  return characters.map((one, at) => standIn(one, left + at * advance, y, advance, size, color));
}

/** In the field's own coordinates. */
export function shapesOfField(field: TextField): Shape[] {
  const { box, layout, textOrigin, squeeze } = field;
  const frame = rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  const shapes = [
    ...(field.background ? [shape(frame, field.backgroundColor)] : []),
    ...(field.border ? [line(frame, field.borderColor, 0)] : []),
  ];
  for (const { top, ascent, letters } of layout.lines.slice(field.scroll - 1)) {
    if (textOrigin[1] + pixels(top) > box.bottom) break;
    const y = textOrigin[1] + pixels(top + ascent);
    for (const { character, format, face, x: along, advance } of letters) {
      const [x, { size, color }] = [textOrigin[0] + pixels(along) * squeeze, format];
      if (character <= ' ' || x < box.left || x > box.right) continue;
      if (typeof face.source === 'function') {
        shapes.push(standIn(character, x, y, pixels(advance) * squeeze, size, color));
      } else {
        const outline = glyphOf(face.source, character)?.path ?? [];
        const path = mapPath(outline, (a, b) => [x + (a * size) / EM, y + (b * size) / EM]);
        shapes.push({ ...shape(path, color), nonZero: true });
      }
    }
  }
  return shapes;
}

/** A small letter is a lower capital. */
function standIn(
  character: string,
  x: number,
  baseline: number,
  advance: number,
  size: number,
  color: Color,
): Shape {
  const capital = character.normalize('NFD').charAt(0).toUpperCase();
  const strokes = character.trim() === '' ? [] : (STROKES[capital] ?? UNKNOWN).split(' ');
  const height =
    size * (character === character.toUpperCase() ? LETTER.height : LETTER.smallHeight);
  const path = strokes.flatMap((stroke) =>
    [...stroke.matchAll(/(\d)(\d)/g)].map(([, across, down], at): Segment => [
      at === 0 ? 'M' : 'L',
      x + (advance * (Number(across) + 1)) / 6,
      baseline + height * (Number(down) / 6 - 1),
    ]),
  );
  return line(path, color, size * LETTER.pen);
}
