import type { Path } from '../../runtime/symbols/art';

const FRACTIONS = Array.from({ length: 100 }, (_, part) => String(part / 100).slice(1));

/** SVG path data, in the terse form that `path` reads most quickly. */
export function pathData(segments: Path): string {
  const pieces = segments.map((segment) => {
    const start = `${segment[0]}${decimal(segment[1])} ${decimal(segment[2])}`;
    return segment[0] === 'Q' ? `${start} ${decimal(segment[3])} ${decimal(segment[4])}` : start;
  });
  return pieces.join('');
}

/** That form has no exponents. Nearly every number is in hundredths, which are quick to spell. */
function decimal(value: number): string {
  const hundredths = Math.round(Math.abs(value) * 100);
  if (hundredths / 100 !== Math.abs(value)) {
    return Math.abs(value) < 1e-6 ? value.toFixed(20) : String(value);
  }
  return `${value < 0 ? '-' : ''}${Math.floor(hundredths / 100)}${FRACTIONS[hundredths % 100]}`;
}
