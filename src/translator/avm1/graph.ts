/** One body's bytecode as a graph of blocks. Only what can be reached is ever decoded. */
import { type Exit as AnyExit, regionsOf, successorsOf } from '../structure/graph';
import type { FunctionLiteral } from '../tree';
import { type Action, BytecodeError } from './actions';
import { type Code, decode, type FunctionHeader, type Pool, type Span } from './decode';
import type { Settler } from './settle';

/** Actions that always run together. */
export interface Block {
  readonly address: number;
  /** None for the block that stands for the body's end. */
  readonly region?: Region;
  actions: Action[];
  exit: Exit;
  /** How many exits lead here. */
  entrances: number;
}

export interface Case {
  test: Action[];
  target: Block;
}

/** `switch` and `nextKey` are found by `idioms.ts`. */
export type Exit = AnyExit<Action, Key, Block, Region>;

export type Key = { register: number } | { name: string; declares: boolean };

/** A whole body, or the inside of a `with` or of one part of a `try`. */
export class Region {
  readonly entry: Block;
  /** The blocks outside it that it leads to. */
  readonly exits = new Set<Block>();
  private readonly blocks = new Map<Pool, Map<number, Block>>();
  private readonly addresses = new Set<number>();
  private readonly unread: [Block, Pool][] = [];

  constructor(
    private readonly source: Source,
    private readonly settler: Settler,
    private readonly span: Span,
    pool: Pool,
    private readonly outside: (address: number) => Block,
    private readonly depth: number,
    entry = span.start,
  ) {
    if (depth > MAX_NESTING) throw new BytecodeError('its blocks are nested too deeply');
    this.entry = this.blockAt(entry, pool);
    for (let next = this.unread.pop(); next; next = this.unread.pop()) this.read(...next);
  }

  /** Code that is reached with two constant pools means two things, so it becomes two blocks. */
  private blockAt(address: number, pool: Pool): Block {
    const isInside = address >= this.span.start && address < this.span.end;
    const block = isInside ? this.ownBlock(address, pool) : this.outside(address);
    if (!isInside) this.exits.add(block);
    block.entrances++;
    return block;
  }

  private ownBlock(address: number, pool: Pool): Block {
    const blocks = this.blocks.get(pool) ?? new Map<number, Block>();
    this.blocks.set(pool, blocks);
    let block = blocks.get(address);
    if (!block) {
      if (this.addresses.has(address)) this.source.spend(WORK_PER_COPY);
      this.addresses.add(address);
      block = { address, region: this, actions: [], exit: { kind: 'end' }, entrances: 0 };
      blocks.set(address, block);
      this.unread.push([block, pool]);
    }
    return block;
  }

  private read(block: Block, pool: Pool): void {
    const shortcut = this.settler.shortcutFrom({ address: block.address, pool }, this.span);
    if (shortcut) {
      block.actions = shortcut.actions;
      block.exit = fallOn(this.blockAt(shortcut.address, shortcut.pool));
      return;
    }
    this.source.cover(block.address);
    const record = decode(this.source, block.address, pool);
    const at = (address: number): Block => this.blockAt(address, pool);
    // Whatever a part does to get past its own end, the statement as a whole carries on.
    const part = (span: Span): Region => {
      const leave = (to: number): Block => at(to >= span.end ? Math.max(to, record.next) : to);
      return new Region(this.source, this.settler, span, pool, leave, this.depth + 1);
    };
    switch (record.kind) {
      case 'actions':
        block.actions = record.actions;
        block.exit = fallOn(at(record.next));
        break;
      case 'pool':
        block.exit = fallOn(this.blockAt(record.next, this.source.poolAt(block.address, record)));
        break;
      case 'function': {
        const literal = this.source.functionOf(record.header, pool);
        block.actions = [{ op: 'function', name: record.header.name, function: literal }];
        block.exit = fallOn(at(record.next));
        break;
      }
      case 'jump':
        block.exit = { kind: 'goto', target: at(record.target) };
        break;
      case 'branch':
        this.settler.leaveOpen(block.address);
        block.actions = record.actions;
        block.exit = { kind: 'branch', taken: at(record.target), fall: at(record.next) };
        break;
      case 'end':
        block.exit = fallOn(at(this.span.end));
        break;
      case 'with':
        block.exit = { kind: 'with', body: part(record.body), after: at(record.next) };
        break;
      case 'try':
        block.exit = {
          kind: 'try',
          body: part(record.body),
          caught: record.caught,
          handler: record.handler && part(record.handler),
          finalizer: record.finalizer && part(record.finalizer),
          after: at(record.next),
        };
        break;
      default:
        block.exit = { kind: record.kind };
    }
  }
}

function fallOn(target: Block): Exit {
  return { kind: 'goto', target, falls: true };
}

export interface Source extends Code {
  /** Notes that code runs at this address. */
  cover(address: number): void;
  /** The same pool each time for the same record, so that a loop which passes it closes. */
  poolAt(address: number, record: { strings: Pool }): Pool;
  functionOf(header: FunctionHeader, pool: Pool): FunctionLiteral;
}

export interface Graph {
  readonly region: Region;
  readonly end: Block;
}

const MAX_NESTING = 32;
/** A block takes far more memory than its few bytes, so few of them may be read with a second pool. */
const WORK_PER_COPY = 16;

export function readGraph(source: Source, settler: Settler, body: Span, pool: Pool): Graph {
  // A body may jump back to anywhere in the file, and only passing its end returns.
  // Ruffle's contributors found that out.
  const span = { start: 0, end: Math.min(body.end, source.bytes.length) };
  const read = (): Graph => {
    const end: Block = { address: Infinity, actions: [], exit: { kind: 'end' }, entrances: 0 };
    return { region: new Region(source, settler, span, pool, () => end, 0, body.start), end };
  };
  const first = read();
  const graph = settler.wasHasty ? read() : first;
  visitBlocks(graph, joinFollowers);
  return graph;
}

function joinFollowers(block: Block): void {
  while (block.exit.kind === 'goto' && block.exit.falls) {
    const { target } = block.exit;
    if (target.entrances > 1 || target.region !== block.region) return;
    for (const action of target.actions) block.actions.push(action);
    block.exit = target.exit;
  }
}

/** Where a block may lead, with any region inside it taken as a whole. */
/** Where a block may lead, into its regions too. */
export function followersOf(block: Block): Block[] {
  return successorsOf(block).concat(regionsOf(block.exit).map(({ entry }) => entry));
}

/** Visits every block that can be reached, in any region. The visitor may change a block's exit. */
export function visitBlocks(graph: Graph, visit: (block: Block) => void): void {
  const reached = new Set([graph.region.entry]);
  for (const block of reached) {
    visit(block);
    for (const follower of followersOf(block)) reached.add(follower);
  }
}
