import type { Color } from '../../runtime/symbols/art';
import { channelsOf } from '../../runtime/symbols/color';
import { COLUMNS, STAGE_WIDTH, at, cellNameAt, tray } from './set';

/** A clip as it is seen from outside, in the same terms whichever player holds it. */
export interface Seen {
  readonly name: string;
  /** From 1. */
  readonly frame: number;
  readonly x: number;
  readonly y: number;
  /** From 0, when it is hidden or draws nothing, to 100. */
  readonly opacity: number;
  /** Its numbers, strings and booleans. */
  readonly vars: Readonly<Record<string, string>>;
  /** Its named children, bottom first. */
  readonly children: readonly Seen[];
}

/** Reads one line of a trace off the movie. No script can print such a line: it has to be so. */
export type Watch = (root: Seen, picture: ImageData) => string;

/** Describes the clip at a dotted path from the root, or the root itself for `''`. */
export function watch(label: string, path: string, describe: (clip: Seen) => string): Watch {
  return (root) => {
    let clip: Seen | undefined = root;
    for (const name of path.match(/[^.]+/g) ?? []) {
      clip = clip?.children.find((child) => child.name === name);
    }
    return `${label}: ${clip ? describe(clip) : 'not there'}`;
  };
}

export function variable(name: string, path = ''): Watch {
  return watch(`${path || '_root'}.${name}`, path, ({ vars }) => vars[name] ?? 'undefined');
}

export function playhead(label: string, path: string): Watch {
  return watch(label, path, ({ frame }) => `on frame ${frame}`);
}

export function resultShown(path: string): Watch {
  return watch('result', path, ({ frame }) => ['empty', 'failure', 'success'][frame - 1] ?? '?');
}

export const beetleCell = watch('beetle', 'gui', cellNameAt);

export const beetleOpacity = watch('beetle', 'gui', ({ opacity }) => {
  if (opacity === 0) return 'hidden';
  return opacity === 100 ? 'shown' : `${opacity}% shown`;
});

export function stonesInTray(path: string): Watch {
  return watch('tray', path, ({ frame }) => `${tray.frames - frame} left`);
}

export const stonesOnBoard = watch('stones', '', ({ children }) => {
  const stones = children.filter(({ name, opacity }) => name.startsWith('stone') && opacity > 0);
  return stones.map(cellNameAt).sort().join(' ') || 'none';
});

/** Far enough apart that no player's rounding or smoothing turns one into another. */
export const PAINTS = {
  bare: '#f7dba0',
  black: '#262a31',
  white: '#ffffff',
  red: '#cc0000',
  green: '#20a020',
  blue: '#2040e0',
  yellow: '#ffd400',
} as const satisfies Record<string, Color>;

/** The paint that is nearest to what shows at the centre of a cell. */
function paintOn(cell: string, { width, data }: ImageData): string {
  const scale = width / STAGE_WIDTH;
  const { x, y } = at(cell);
  const start = 4 * (Math.round(y * scale) * width + Math.round(x * scale));
  const distance = (color: Color): number =>
    Math.hypot(...channelsOf(color).map((channel, index) => channel - (data[start + index] ?? 0)));
  return Object.entries(PAINTS).reduce((a, b) => (distance(b[1]) < distance(a[1]) ? b : a))[0];
}

/** For what only the picture shows: "row B: yellow B1, black B2 B3". */
export const colorsOfRowB: Watch = (_, picture) => {
  const cells = Array.from({ length: COLUMNS }, (_, index) => `B${index + 1}`);
  const paints = cells.map((cell) => paintOn(cell, picture));
  const groups = [...new Set(paints)]
    .filter((paint) => paint !== 'bare')
    .map((paint) => [paint, ...cells.filter((_, index) => paints[index] === paint)].join(' '));
  return `row B: ${groups.join(', ') || 'bare'}`;
};
