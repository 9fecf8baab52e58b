/** Nests a graph's flows by the `try` statements that cover them, as `structure` wants. */
import { Damage } from '../../swf/read/limits';
import type * as shared from '../structure/graph';
import type { Guard } from './blocks';
import type { Budget } from './budget';
import type { Flow, FlowGraph, Iteration } from './lift';
import type { Action } from './machine';
import type { Expression } from './tree';

export type Block = shared.Block<Action, Iteration>;

const MOST_NESTING = 32;
/** Code that is entered in two ways may be in two regions, and a block is dear. */
const WORK_PER_BLOCK = 4;

const tested = (value: Expression): Action => ({ kind: 'expression', value });

export function nest(graph: FlowGraph, budget: Budget): shared.Graph<Action, Iteration> {
  const end: Block = { address: Infinity, actions: [], exit: { kind: 'end' } };

  return {
    region: new Region({ graph, budget, end }, graph.entry, [], () => true),
    end,
  };
}

/** What all the regions of a method share. */
interface Whole {
  readonly graph: FlowGraph;
  readonly budget: Budget;
  readonly end: Block;
}

class Region implements shared.Region<Action, Iteration> {
  readonly entry: Block;
  readonly exits = new Set<Block>();
  private readonly blocks = new Map<Flow, Block>();

  constructor(
    private readonly whole: Whole,
    entry: Flow,
    private readonly open: readonly Guard[],
    private readonly holds: (flow: Flow) => boolean,
    private readonly outer?: Region,
    private readonly depth = 0,
  ) {
    if (depth > MOST_NESTING) throw new Damage('its try statements are nested too deeply');
    this.entry = this.ownBlock(entry);
    for (const [flow, block] of this.blocks) {
      whole.budget.spend(WORK_PER_BLOCK + flow.actions.length);
      const guard = flow.guards.findLast((one) => !open.includes(one));
      if (guard) block.exit = this.tryExit(flow, guard);
      else this.fill(block, flow);
    }
  }

  private blockOf(flow: Flow): Block {
    if (
      this.outer &&
      !(this.holds(flow) && this.open.every((guard) => flow.guards.includes(guard)))
    ) {
      const block = this.outer.blockOf(pastJumps(flow));
      this.exits.add(block);
      return block;
    }
    return this.ownBlock(flow);
  }

  private ownBlock(flow: Flow): Block {
    const block = this.blocks.get(flow) ?? {
      address: flow.address,
      region: this,
      actions: [],
      exit: { kind: 'end' },
    };
    this.blocks.set(flow, block);
    return block;
  }

  private fill(block: Block, { actions, exit }: Flow): void {
    const at = (flow: Flow): Block => this.blockOf(flow);
    block.actions = 'value' in exit ? [...actions, tested(exit.value)] : actions;
    if (exit.kind === 'goto') block.exit = { ...exit, target: at(exit.target) };
    else if (exit.kind === 'branch')
      block.exit = { kind: 'branch', taken: at(exit.taken), fall: at(exit.fall) };
    else if (exit.kind === 'nextKey')
      block.exit = { ...exit, byName: false, body: at(exit.body), done: at(exit.done) };
    else if (exit.kind === 'switch') {
      const cases = exit.cases.map(({ test, target }) => ({
        test: [tested(test)],
        target: at(target),
      }));
      block.exit = { kind: 'switch', cases, fallback: at(exit.fallback) };
    } else block.exit = exit.kind === 'end' ? { kind: 'goto', target: this.leave() } : exit;
  }

  private leave(): Block {
    if (this.outer) this.exits.add(this.outer.leave());
    return this.whole.end;
  }

  private tryExit(flow: Flow, guard: Guard): Block['exit'] {
    const catcher = this.whole.graph.catches.get(guard) as Flow;
    const body = new Region(
      this.whole,
      flow,
      [...this.open, guard],
      () => true,
      this,
      this.depth + 1,
    );
    // The handlers end where the body goes on.
    const start = catcher.address - 1;
    const [after] = [...body.exits]
      .filter(({ address }) => address > start + 1)
      .sort((a, b) => a.address - b.address);
    const holds = (one: Flow): boolean =>
      one.address > start && one.address < (after?.address ?? Infinity) && this.holds(one);
    const handler = new Region(this.whole, catcher, this.open, holds, this, this.depth + 1);
    const [other] = [...body.exits, ...handler.exits];
    return {
      kind: 'try',
      body,
      handler,
      caught: 0,
      after: after ?? other ?? this.leave(),
    };
  }
}

const MOST_JUMPS = 8;

function pastJumps(start: Flow): Flow {
  let flow = start;
  for (
    let left = MOST_JUMPS;
    left > 0 && flow.actions.length === 0 && flow.exit.kind === 'goto';
    left--
  )
    flow = flow.exit.target;
  return flow;
}
