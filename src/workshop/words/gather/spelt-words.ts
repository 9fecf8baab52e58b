/** Finds the words that an author broke apart, so that each letter is a symbol of its own. */
import { runBox } from '../../../runtime/features/text/static-text';
import type { StaticTextSymbol, TextRun } from '../../../runtime/features/text/symbols';
import { type Bounds, movedBounds, union } from '../../../runtime/symbols/geometry';
import { IDENTITY, concat, invert, matrixOf } from '../../../runtime/symbols/matrix';
import type { LibrarySymbol, Placement } from '../../../runtime/symbols/symbol';
import { addTo } from '../../../swf/read/tidy';
import { isSpace } from './lines';
import { type Scenes, middleOf, shownIn, spotsIn } from './scenes';

export interface SpeltWord {
  readonly text: string;
  /** The letter that stands straightest. It is to draw all of the new word. */
  readonly carrier: StaticTextSymbol;
  readonly rest: readonly StaticTextSymbol[];
  /** Round the word, in the coordinates of the carrier's runs. */
  readonly box: Bounds;
}

interface Piece {
  readonly symbol: StaticTextSymbol;
  readonly run: TextRun;
  readonly placement: Placement;
  /** In the holder. */
  readonly box: Bounds;
}

/** In heights of a letter. */
const WIDEST_GAP = 0.6;

export function isOneLetter(symbol: LibrarySymbol): symbol is StaticTextSymbol {
  return (
    symbol.kind === 'staticText' &&
    symbol.runs.length === 1 &&
    /^\S$/u.test(symbol.runs[0]?.text ?? '')
  );
}

export function speltWordsIn(holder: LibrarySymbol, scenes: Scenes): SpeltWord[] {
  const spots = [...spotsIn(holder)].filter(({ placement }) => isOneLetter(placement.symbol));
  const lengths = new Map<number, number>();
  for (const { frame, duration } of spots)
    lengths.set(frame, Math.max(duration, lengths.get(frame) ?? 0));
  const [fullest = []] = [...lengths]
    .sort((a, b) => b[1] - a[1])
    .map(([frame]) => shownIn(holder, frame).flatMap(pieceOf))
    .sort((a, b) => b.length - a.length);
  // Letters that come at another time may spell something else with some of these.
  const shown = new Set<LibrarySymbol>(fullest.map(({ symbol }) => symbol));
  if (spots.some(({ placement }) => !shown.has(placement.symbol))) return [];

  const byLook = new Map<string, Piece[]>();
  for (const piece of fullest) addTo(byLook, piece.run.font.name + piece.run.color, piece);
  return [...byLook.values()].flatMap(rowsOf).flatMap((row) => {
    const isOwn = ({ symbol }: Piece): boolean =>
      scenes.spotsOf(symbol).length === 1 &&
      fullest.every((piece) => piece.symbol !== symbol || row.includes(piece));
    return row.every(isOwn) ? wordOf(row) : [];
  });
}

function pieceOf(placement: Placement): Piece[] {
  const { symbol } = placement;
  if (!isOneLetter(symbol)) return [];
  const run = symbol.runs[0] as TextRun;
  const box = movedBounds(runBox(run), concat(matrixOf(placement), symbol.matrix ?? IDENTITY));
  return [{ symbol, run, placement, box }];
}

function rowsOf(pieces: readonly Piece[]): Piece[][] {
  const rows: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => middleOf(a.box) - middleOf(b.box))) {
    const row = rows.find((each) => follows((each.at(-1) as Piece).box, piece.box));
    if (row) row.push(piece);
    else rows.push([piece]);
  }
  return rows;
}

function follows(before: Bounds, box: Bounds): boolean {
  const height = Math.min(heightOf(before), heightOf(box));
  const shared = Math.min(before.bottom, box.bottom) - Math.max(before.top, box.top);
  const isBeside = middleOf(box) - middleOf(before) > height / 8;
  return isBeside && shared > height / 2 && box.left - before.right < WIDEST_GAP * height;
}

function wordOf(row: readonly Piece[]): SpeltWord[] {
  const spelt = row.map(({ run, box }, at) => {
    const gap = box.left - (row[at - 1]?.box.right ?? box.left);
    return (isSpace(gap, heightOf(box)) ? ' ' : '') + run.text;
  });
  const text = spelt.join('');
  const tilt = ({ placement }: Piece): number => Math.abs(placement.rotation ?? 0);
  const [carrier] = row
    .filter(({ run }) => /\p{L}/u.test(run.text))
    .filter((piece) => row.every((other) => other === piece || other.symbol !== piece.symbol))
    .sort((a, b) => tilt(a) - tilt(b));
  if (!carrier || !/\p{L}{2}/u.test(text)) return [];
  const { symbol, placement } = carrier;
  const toRuns = invert(concat(matrixOf(placement), symbol.matrix ?? IDENTITY));
  const box = movedBounds(row.map((piece) => piece.box).reduce(union), toRuns);
  const rest = [...new Set(row.map((piece) => piece.symbol))].filter((other) => other !== symbol);
  return [{ text, carrier: symbol, rest, box }];
}

function heightOf({ top, bottom }: Bounds): number {
  return bottom - top;
}
