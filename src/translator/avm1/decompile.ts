/**
 * Bytecode of SWF 4 to 10 to a syntax tree. Each body goes through the same stages: `graph` follows
 * its jumps while `settle` decides constant tests, `idioms` finds what compilers write, `layout` and
 * `structure` nest the blocks, and `statements` turns the stack into expressions.
 */
import type { SwfMovie } from '../../swf/read';
import type { Body, FunctionLiteral, Parameter, Script } from '../tree';
import { textOf, walk } from '../walk';
import { BytecodeError } from './actions';
import { Budget, type Reserve } from './budget';
import type { FunctionHeader, Pool, Span } from './decode';
import { readGraph, type Source, visitBlocks } from './graph';
import { dropRegisterSaving, dropScratch, findForIns, findSwitches } from './idioms';
import { nameLocals } from '../structure/naming';
import { Registers } from './registers';
import { type Plants, Settler } from './settle';
import { StatementReader } from './statements';
import { NotAForIn, structure, TooDeep } from '../structure/structure';
import { trimLabels } from '../structure/tidy';

/** A body that did not come back as ordinary code. */
export interface Flaw {
  /** The script itself, or one of its functions. */
  readonly body: Script | FunctionLiteral;
  /**
   * `dispatch`: its jumps became a `switch` in a loop. `stack`: it keeps values in a list of its
   * own. Both still do what they did. `unreadable`: it is left empty, for the `reason` given.
   * `garbled`: it names constants that its pool lacks, and they read as undefined.
   */
  readonly kind: 'dispatch' | 'stack' | 'unreadable' | 'garbled';
  readonly reason?: string;
}

export interface Decompiled {
  readonly script: Script;
  /** How many bodies there are: the script, and each function in it. */
  readonly bodyCount: number;
  readonly flaws: readonly Flaw[];
}

/** What the decompiler needs of a movie. */
export interface Program extends Pick<SwfMovie, 'body' | 'decodeString'> {
  readonly stage: { readonly swfVersion?: number };
  readonly scripts: ReadonlyMap<string, { readonly blocks: readonly Uint8Array[] }>;
}

/** An import asks twice: for the files that a movie names, and for its translation. */
const known = new WeakMap<Program, Map<string, Decompiled[]>>();

/** The blocks of each script, by its name, which nothing may change. Takes any bytes at all. */
export function decompileMovie(program: Program): Map<string, Decompiled[]> {
  const scripts = known.get(program) ?? decompileAnew(program);
  known.set(program, scripts);
  return scripts;
}

function decompileAnew(program: Program): Map<string, Decompiled[]> {
  const plants: Plants = { areKept: false, dropped: new Set() };
  const scripts = decompileWith(program, plants);
  const isMissed =
    plants.dropped.size > 0 && namesAnyOf([...scripts.values()].flat(), plants.dropped);
  return isMissed ? decompileWith(program, { ...plants, areKept: true }) : scripts;
}

function decompileWith(program: Program, plants: Plants): Map<string, Decompiled[]> {
  const { body, decodeString, stage } = program;
  const movie: Shared = {
    version: stage.swfVersion ?? 1,
    decodeString,
    plants,
    reading: { bytes: body.length },
    settling: { bytes: body.length },
  };
  const ofBlock = (block: Uint8Array): Decompiled => {
    // The reader makes up a script for a timeline that is cut short.
    const file = block.buffer === body.buffer ? body : block;
    const start = block.byteOffset - file.byteOffset;
    const span = { start, end: start + block.length };
    const decompiler = new Decompiler(file, span, movie);
    const script: Script = { kind: 'script', locals: [], body: [] };
    decompiler.fill(script, span, []);
    return { script, bodyCount: decompiler.bodyCount, flaws: decompiler.flaws };
  };
  return new Map([...program.scripts].map(([name, { blocks }]) => [name, blocks.map(ofBlock)]));
}

/** Whether some string in the scripts is one of these names, or a path through one, in any case. */
function namesAnyOf(scripts: readonly Decompiled[], names: ReadonlySet<string>): boolean {
  const wanted = new Set([...names].map((name) => name.toLowerCase()));
  let found = false;
  for (const { script } of scripts) {
    walk(script, (node) => {
      const text = node.kind === 'literal' ? textOf(node)?.toLowerCase() : undefined;
      if (text?.split(/[.:/]/).some((part) => wanted.has(part))) found = true;
      return !found;
    });
  }
  return found;
}

/** Reading every byte a few times is ordinary; far more means records that overlap on purpose. */
const WORK_PER_BYTE = 16;
/** A protector's maze is gone through once for each of its states, and all of that twice. */
const SETTLING_PER_BYTE = 32;
const MAX_FUNCTION_NESTING = 24;

/** What the scripts of one movie have in common. */
interface Shared extends Pick<Source, 'decodeString'> {
  readonly version: number;
  readonly plants: Plants;
  readonly reading: Reserve;
  readonly settling: Reserve;
}

interface Approach {
  readonly findsForIns: boolean;
  readonly isFlat: boolean;
}

interface KnownFunction {
  readonly literal: FunctionLiteral;
  readonly work: number;
}

class Decompiler implements Source {
  readonly decodeString: Source['decodeString'];
  readonly flaws: Flaw[] = [];
  bodyCount = 0;
  private readonly reading: Budget;
  private readonly settling: Budget;
  private nesting = 0;
  private readonly pools = new Map<number, Pool>();
  private readonly functions = new Map<Pool, Map<number, KnownFunction>>();

  constructor(
    readonly bytes: Uint8Array,
    script: Span,
    private readonly movie: Shared,
  ) {
    this.decodeString = movie.decodeString;
    this.reading = new Budget(WORK_PER_BYTE, script, movie.reading);
    this.settling = new Budget(SETTLING_PER_BYTE, script, movie.settling);
  }

  readonly spend = (work: number): void => {
    if (!this.reading.take(work)) {
      throw new BytecodeError('it unfolds into far more code than its size allows');
    }
  };

  cover(address: number): void {
    this.reading.cover(address);
  }

  poolAt(address: number, { strings }: { strings: Pool }): Pool {
    const pool = this.pools.get(address) ?? strings;
    this.pools.set(address, pool);
    return pool;
  }

  functionOf(header: FunctionHeader, pool: Pool): FunctionLiteral {
    if (this.nesting > MAX_FUNCTION_NESTING) throw new BytecodeError('it is nested too deeply');
    const byAddress = this.functions.get(pool) ?? new Map<number, KnownFunction>();
    this.functions.set(pool, byAddress);
    const known = byAddress.get(header.body.start);
    if (known) {
      // It is not read again, but it will be printed again.
      this.spend(known.work);
      return known.literal;
    }
    const { preloads, suppresses } = header;
    const literal: FunctionLiteral = {
      kind: 'function',
      parameters: [],
      preloads,
      suppresses,
      locals: [],
      body: [],
    };
    const before = this.reading.spent;
    this.fill(literal, header.body, pool, header);
    byAddress.set(header.body.start, { literal, work: this.reading.spent - before });
    return literal;
  }

  fill(body: Script | FunctionLiteral, span: Span, pool: Pool, header?: FunctionHeader): void {
    this.bodyCount++;
    this.nesting++;
    let approach: Approach | undefined = { findsForIns: true, isFlat: false };
    while (approach) {
      try {
        const { parameters, flaw, ...rest } = this.read(span, pool, approach, header);
        Object.assign(body, rest, header && { parameters });
        if (flaw) this.flaws.push({ body, kind: flaw });
        approach = undefined;
      } catch (error) {
        if (error instanceof NotAForIn) approach = { findsForIns: false, isFlat: false };
        else if (error instanceof TooDeep) approach = { findsForIns: false, isFlat: true };
        else if (error instanceof BytecodeError) {
          this.flaws.push({ body, kind: 'unreadable', reason: error.message });
          approach = undefined;
        } else throw error;
      }
    }
    this.nesting--;
  }

  private read(
    span: Span,
    pool: Pool,
    { findsForIns, isFlat }: Approach,
    header?: FunctionHeader,
  ): Body & { parameters: Parameter[]; flaw?: Flaw['kind'] } {
    const settler = new Settler(this, this.movie.version, this.settling, this.movie.plants);
    const graph = readGraph(this, settler, span, pool);
    if (header?.registerCount === 0) dropRegisterSaving(graph);
    if (findsForIns) findForIns(graph);
    findSwitches(graph);
    const written = new Set<number>();
    let isGarbled = false;
    visitBlocks(graph, ({ actions, exit }) => {
      isGarbled ||= actions.some((action) => action.op === 'push' && action.isLost);
      for (const action of actions) if (action.op === 'store') written.add(action.register);
      if (exit.kind === 'try' && typeof exit.caught === 'number') written.add(exit.caught);
      if (exit.kind === 'nextKey' && 'register' in exit.key) written.add(exit.key.register);
    });
    dropScratch(graph);
    const steps = structure(graph, isFlat);

    let reader = new StatementReader(new Registers(header, written), this.spend, false);
    let statements = reader.body(steps);
    // Compilers leave values behind, and pop what is not there. Alone, neither has any effect.
    if (reader.stackUses > 0 && (reader.pushes === 0 || reader.usedPops === 0)) {
      reader = new StatementReader(new Registers(header, written), this.spend, true);
      statements = reader.body(steps);
    }
    trimLabels(statements);
    const { parameters, locals, prologue } = reader.registers;
    const stackFlaw = reader.usedPops > 0 ? 'stack' : undefined;
    const flaw = reader.dispatches ? 'dispatch' : stackFlaw;
    const body = { locals, body: [...prologue, ...statements] };
    nameLocals(body, parameters);
    return { ...body, parameters, flaw: isGarbled ? 'garbled' : flaw };
  }
}
