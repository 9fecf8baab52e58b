/** Reads a SWF's static text as phrases, each with its alignment and its room. */
import type { Font, StaticTextSymbol } from '../../../runtime/features/text/symbols';
import { type Bounds, movedBounds } from '../../../runtime/symbols/geometry';
import { IDENTITY, invert, toTwip } from '../../../runtime/symbols/matrix';
import { type Stage, libraryOf } from '../../../runtime/symbols/symbol';
import { addTo } from '../../../swf/read/tidy';
import { ALIGNMENTS, type Alignment, type StaticUse } from '../catalog';
import { type Line, joined, linesOf, paragraphsOf } from './lines';
import { type Reading, commonest } from './reading';
import { type Room, Scenes, middleOf, widthOf } from './scenes';
import { type SpeltWord, isOneLetter, speltWordsIn } from './spelt-words';

interface Block {
  readonly symbol: StaticTextSymbol;
  readonly lines: readonly [Line, ...Line[]];
  readonly rest: readonly StaticTextSymbol[];
}

type Frame = Pick<StaticUse, 'align' | 'extent' | 'width'>;

/** Where nothing is seen to stop it, a line may grow to so many times its width, and so many ems more. */
const [GROWTH, GROWTH_EMS] = [1.5, 3];
/** What it keeps from its neighbours, in ems. */
const MARGIN = 0.4;
const USUAL_LEADING = 1.2;

export function readStaticTexts(
  stage: Stage,
  folder: string,
  numberOf: (font: Font) => number,
): Map<StaticTextSymbol, Reading<StaticUse>> {
  const symbols = libraryOf(stage);
  const scenes = new Scenes(stage);
  const spelt = symbols.flatMap((holder) => speltWordsIn(holder, scenes));
  const absorbed = new Set(spelt.flatMap(({ rest }) => rest));

  // A shadow, or a button's other state, must come out just like its twin.
  const twins = new Map<string, Block[]>();
  for (const symbol of symbols) {
    if (symbol.kind !== 'staticText' || absorbed.has(symbol)) continue;
    const [first, ...more] = linesOf(symbol.runs, numberOf);
    if (!first) continue;
    const word = spelt.find(({ carrier }) => carrier === symbol);
    const lines: Block['lines'] = word ? [lineOf(word, first)] : [first, ...more];
    const shape = lines.map(({ letters, left, right, size }) => [
      letters.map(({ character }) => character),
      [left, right, size].map(Math.round),
    ]);
    addTo(twins, JSON.stringify(shape), { symbol, lines, rest: word?.rest ?? [] });
  }

  const readings = new Map<StaticTextSymbol, Reading<StaticUse>>();
  for (const blocks of twins.values()) {
    const own = blocks.flatMap(({ symbol, rest }) => [symbol, ...rest]);
    const rooms = blocks.flatMap(({ symbol, lines }) => {
      const { matrix = IDENTITY } = symbol;
      return scenes.roomsOf(symbol, movedBounds(boxOf(lines), matrix), own).map((room) => {
        const { a, tx } = invert(matrix);
        return { ...room, left: room.left * a + tx, right: room.right * a + tx };
      });
    });
    const frame = frameOf(blocks[0] as Block, rooms);
    for (const block of blocks) readings.set(block.symbol, readingOf(block, frame, folder, scenes));
  }
  return readings;
}

function lineOf({ text, box: { left, right } }: SpeltWord, carrier: Line): Line {
  const [like] = carrier.letters as [Line['letters'][0]];
  return {
    ...carrier,
    left,
    right,
    letters: [...text].map((character) => ({ ...like, character })),
  };
}

function boxOf(lines: Block['lines']): Bounds {
  const [{ baseline, size }] = lines;
  return {
    left: lines.reduce((least, line) => Math.min(least, line.left), Infinity),
    right: lines.reduce((most, line) => Math.max(most, line.right), -Infinity),
    top: baseline - 0.7 * size,
    bottom: lines.reduce((most, line) => Math.max(most, line.baseline), baseline),
  };
}

function anchorOf(span: Pick<Bounds, 'left' | 'right'>, align: Alignment): number {
  return align === 'center' ? middleOf(span) : span[align];
}

function alignmentOf({ symbol, lines, rest }: Block, rooms: readonly Room[]): Alignment {
  const [{ size }] = lines;
  const box = boxOf(lines);
  const inLine = (align: Alignment): number =>
    lines.filter((line) => Math.abs(anchorOf(line, align) - anchorOf(box, align)) < size / 3)
      .length;
  const most = Math.max(...ALIGNMENTS.map(inLine));
  const [best = 'left', tied] = ALIGNMENTS.filter((align) => inLine(align) === most);
  if (!tied || most < lines.length) return best;
  // Flash starts the runs of text that is aligned left at 0.
  const standsIn = symbol.runs.every(({ x }) => x > size / 3);
  const isInMiddle = lines.length === 1 && rooms.some(({ isCentred }) => isCentred);
  return standsIn || rest.length > 0 || isInMiddle ? 'center' : 'left';
}

function frameOf(block: Block, rooms: readonly Room[]): Frame {
  const { lines } = block;
  const [box, [{ size }]] = [boxOf(lines), lines];
  const align = alignmentOf(block, rooms);
  const anchor = anchorOf(box, align);
  const before = anchor - Math.max(...rooms.map(({ left }) => left)) - MARGIN * size;
  const after = Math.min(...rooms.map(({ right }) => right)) - anchor - MARGIN * size;
  const free = { left: after, center: 2 * Math.min(before, after), right: before }[align];
  // Lines that wrap show how wide they may be.
  const most =
    paragraphsOf(lines).length < lines.length
      ? widthOf(box) + size
      : GROWTH * widthOf(box) + GROWTH_EMS * size;
  const width = Math.max(widthOf(box), Math.min(free || 0, most));
  return { align, extent: [toTwip(box.left), toTwip(box.right)], width: Math.ceil(width) };
}

function readingOf(
  { symbol, lines, rest }: Block,
  frame: Frame,
  folder: string,
  scenes: Scenes,
): Reading<StaticUse> {
  const groups = paragraphsOf(lines) as [Line, ...Line[]][];
  const letters = groups.flatMap((group, at) => {
    const own = joined(group);
    return at > 0 && own[0] ? [{ ...own[0], character: '\n' }, ...own] : own;
  });
  const paragraphs = groups.map((group): StaticUse['paragraphs'][0] => {
    const { left, bottom } = boxOf(group);
    return [group[0].baseline, bottom, frame.align === 'left' ? toTwip(left - frame.extent[0]) : 0];
  });
  const dropsIn = (some: readonly Line[]): number[] =>
    some.slice(1).map(({ baseline }, at) => toTwip(baseline - (some[at] as Line).baseline));
  const [within, between] = [groups.flatMap(dropsIn), dropsIn(lines).filter((drop) => drop > 0)];
  const lineHeight =
    within.length > 0 ? commonest(within) : Math.min(...between, USUAL_LEADING * lines[0].size);

  const isLoose =
    isOneLetter(symbol) && rest.length === 0 && /\p{L}/u.test(letters[0]?.character ?? '');
  const holders = scenes.spotsOf(symbol).map(({ holder }) => holder.name);
  const count = lines.reduce((sum, line) => sum + line.letters.length, 0);
  const perLetter = lines.reduce((sum, line) => sum + widthOf(line), 0) / count;

  return {
    letters,
    use: {
      ...{ kind: 'static', folder, name: symbol.name, ...frame, paragraphs },
      lineHeight: toTwip(lineHeight),
      rest: rest.length > 0 ? rest.map(({ name }) => name) : undefined,
    },
    context: isLoose ? `${folder}${symbol.name}` : undefined,
    note: isLoose ? `a single letter, perhaps of a word, in ${holders.join(', ')}` : undefined,
    room: Math.round((frame.width * lines.length) / (perLetter || 1)),
  };
}
