/**
 * Puts a region's blocks in a row in which every jump goes forward, or back to the head of a loop
 * that it is in. For a compiler's output that is the order of their addresses.
 */
import { type Block, type Region, successorsOf } from './graph';

export interface Placed {
  readonly block: Block;
  readonly position: number;
  /** The positions of the earlier blocks that lead here, rising. */
  readonly sources: number[];
  /** Where the run ends that starts here, and that can be entered only here. */
  reach: number;
  /** For the head of a loop, the position after its last block. */
  loopEnd?: number;
}

interface OpenLoop {
  readonly head?: Placed;
  /** Blocks whose turn may come, the lowest address last. */
  readonly ready: Block[];
}

export function blocksOf(region: Region): Block[] {
  const found = new Set(region.entry.region === region ? [region.entry] : []);
  for (const block of found) for (const next of ownSuccessors(block)) found.add(next);
  return [...found];
}

function ownSuccessors(block: Block): Block[] {
  return [...new Set(successorsOf(block))].filter(({ region }) => region === block.region);
}

/** Gives nothing if some loop has two ways in. */
export function layOut(region: Region): Placed[] | undefined {
  const blocks = blocksOf(region);
  if (blocks.length === 0) return [];
  const { forward, backward } = countEntrances(region.entry);
  const sources = new Map(blocks.map((block): [Block, number[]] => [block, []]));
  const row: Placed[] = [];
  const placed = new Set<Block>();
  const open: OpenLoop[] = [{ ready: [region.entry] }];

  for (let block; (block = open.at(-1)?.ready.pop());) {
    const position = row.length;
    const current: Placed = { block, position, sources: sources.get(block) ?? [], reach: 0 };
    row.push(current);
    placed.add(block);
    if (backward.has(block)) open.push({ head: current, ready: [] });
    for (const next of ownSuccessors(block).sort((a, b) => b.address - a.address)) {
      const known = sources.get(next) ?? [];
      if (placed.has(next)) backward.set(next, (backward.get(next) ?? 0) - 1);
      else if (known.push(position) === forward.get(next)) {
        // A block that can be reached from before a loop must wait until that loop is over.
        const first = known[0] ?? position;
        enqueue(
          open.findLast(({ head }) => !head || head.position <= first),
          next,
        );
      }
    }
    for (let loop; (loop = open.at(-1))?.head && backward.get(loop.head.block) === 0;) {
      loop.head.loopEnd = row.length;
      open.pop();
      for (const waiting of loop.ready) enqueue(open.at(-1), waiting);
    }
  }
  if (row.length < blocks.length || open.length > 1) return undefined;
  measureReach(row);
  return row;
}

function enqueue(loop: OpenLoop | undefined, block: Block): void {
  const later = loop?.ready.findLastIndex(({ address }) => address > block.address) ?? -1;
  loop?.ready.splice(later + 1, 0, block);
}

/** A jump is backward if a depth-first search meets its target on the path that led to it. */
function countEntrances(entry: Block): Record<'forward' | 'backward', Map<Block, number>> {
  const forward = new Map<Block, number>([[entry, 0]]);
  const backward = new Map<Block, number>();
  const onPath = new Set([entry]);
  const path = [{ block: entry, rest: ownSuccessors(entry) }];
  for (let top; (top = path.at(-1));) {
    const next = top.rest.pop();
    if (!next) {
      onPath.delete(top.block);
      path.pop();
    } else if (onPath.has(next)) {
      backward.set(next, (backward.get(next) ?? 0) + 1);
    } else {
      const count = forward.get(next) ?? 0;
      forward.set(next, count + 1);
      if (count > 0) continue;
      onPath.add(next);
      path.push({ block: next, rest: ownSuccessors(next) });
    }
  }
  return { forward, backward };
}

function measureReach(row: Placed[]): void {
  for (const current of row.toReversed()) {
    let end = current.position + 1;
    for (let next; (next = row[end]) && (next.sources[0] ?? 0) >= current.position;) {
      end = next.reach;
    }
    current.reach = end;
  }
}
