import { type Cell, OPENING, cellName } from '../../../rules/board';
import { seededRandom } from '../../../rules/dice';
import { writeCells } from '../notation';
import type { PuzzleRecord } from '../puzzles';
import type { Search } from '../search';
import { difficultyOf } from './difficulty';
import { type Draft, type Random, centred, draftPuzzle, shapeOf, solutionsOf } from './draft';
import { LESSONS, teaches } from './lessons';

const SEED = 9;

interface Chapter {
  readonly stonesToWin: number;
  /** How many puzzles to draw in the middle of the board, to choose from. */
  readonly drafts: number;
  /** How many of the chapter's puzzles are made harder by an edge. */
  readonly atEdge: number;
  readonly titles: readonly string[];
}

// prettier-ignore
const CHAPTERS: readonly Chapter[] = [
  { stonesToWin: 3, drafts: 8, atEdge: 0, titles: [
    'Pebble', 'Acorn', 'Clover', 'Daisy', 'Dewdrop', 'Flowerpot',
  ] },
  { stonesToWin: 4, drafts: 35, atEdge: 1, titles: [
    'Moss', 'Fern', 'Toadstool', 'Snail shell', 'Molehill', 'Woodpile', 'Rockery', 'Trellis', 'Ivy',
  ] },
  { stonesToWin: 5, drafts: 70, atEdge: 1, titles: [
    'Meadow', 'Orchard', 'Hedgerow', 'Haystack', 'Millpond', 'Reeds', 'Nettles', 'Thistle', 'Bramble',
  ] },
  { stonesToWin: 6, drafts: 70, atEdge: 2, titles: [
    'Bracken', 'Birches', 'Hollow log', 'Old oak', 'Roots', 'Burrow', 'Thicket', 'Marsh', 'Deep wood',
  ] },
  { stonesToWin: 7, drafts: 35, atEdge: 2, titles: [
    'Heather', 'Moor', 'Quarry', 'Scree', 'Boulders', 'Ravine', 'Crag', 'Cairn', 'Summit',
  ] },
];

/** One step from each edge. Any nearer, and the beetle could walk away. */
// prettier-ignore
const EDGE_STARTS: readonly Cell[] = [[7, 1], [13, 7], [7, 13], [1, 7]];

/** What puzzle-data.json must hold: the lessons, then each chapter from easy to hard. */
export function writePuzzles(search: Search): PuzzleRecord[] {
  const drawer = new Drawer(search, seededRandom(SEED));
  const lessons = LESSONS.map((lesson) => {
    const { title, idea, stonesToWin, beetle } = lesson;
    const draft = drawer.draw(stonesToWin, beetle, (candidate) => teaches(lesson, candidate));
    return { ...recordOf(draft, title, stonesToWin), idea };
  });
  return [...lessons, ...CHAPTERS.flatMap((chapter) => writeChapter(search, drawer, chapter))];
}

function writeChapter(search: Search, drawer: Drawer, chapter: Chapter): PuzzleRecord[] {
  const { stonesToWin, titles } = chapter;
  const byDifficulty = (drafts: Draft[]): Draft[] =>
    drafts
      .map((draft) => ({ draft, difficulty: difficultyOf(search, draft) }))
      .sort((a, b) => a.difficulty - b.difficulty)
      .map(({ draft }) => draft);

  const edgeSpoilsAWin = ({ position, solutions }: Draft): boolean =>
    solutionsOf(search, centred(position)).length > solutions.length;
  const atEdge = Array.from({ length: chapter.atEdge }, (_, i) => {
    const beetle = EDGE_STARTS[(stonesToWin + 2 * i) % EDGE_STARTS.length] as Cell;
    return drawer.draw(stonesToWin, beetle, edgeSpoilsAWin);
  });
  const pool = Array.from({ length: chapter.drafts }, () =>
    drawer.draw(stonesToWin, OPENING.beetle),
  );
  const chosen = [...atEdge, ...spread(byDifficulty(pool), titles.length - atEdge.length)];
  return byDifficulty(chosen).map((draft, i) => recordOf(draft, titles[i] ?? '', stonesToWin));
}

/** Evenly spaced items, the first and the last among them. */
function spread<T>(items: readonly T[], count: number): T[] {
  const gap = (items.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, i) => items[Math.round(i * gap)] as T);
}

/** Draws puzzles, never two of one shape. */
class Drawer {
  private readonly shapes = new Set<string>();

  constructor(
    private readonly search: Search,
    private readonly random: Random,
  ) {}

  draw(stonesToWin: number, beetle: Cell, suits: (draft: Draft) => boolean = () => true): Draft {
    for (;;) {
      const draft = draftPuzzle(this.search, this.random, stonesToWin, beetle);
      const shape = shapeOf(draft.position);
      if (this.shapes.has(shape) || !suits(draft)) continue;
      this.shapes.add(shape);
      return draft;
    }
  }
}

function recordOf({ position }: Draft, title: string, stonesToWin: number): PuzzleRecord {
  const beetle = cellName(position.beetle);
  const stones = writeCells(position.stones);
  return { id: idOf(`${stonesToWin} ${beetle} ${stones}`), title, stonesToWin, beetle, stones };
}

/** A hash of the puzzle itself, so that no reordering can give saved progress to another puzzle. */
function idOf(text: string): string {
  const idCount = 36 ** 5;
  let hash = 0;
  for (const letter of text) hash = (hash * 131 + letter.charCodeAt(0)) % idCount;
  return hash.toString(36).padStart(5, '0');
}
