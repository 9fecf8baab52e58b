/**
 * Bytecode of SWF 4 to 10 to a syntax tree. Each body goes through the same stages: `graph` follows
 * its jumps, `idioms` finds what compilers write, `layout` and `structure` nest the blocks,
 * and `statements` turns the stack into expressions.
 */
import type { Body, FunctionLiteral, Parameter, Script } from '../tree';
import { BytecodeError } from './actions';
import type { FunctionHeader, Span } from './decode';
import { type Pool, readGraph, type Source, visitBlocks } from './graph';
import { dropRegisterSaving, dropScratch, findForIns, findSwitches } from './idioms';
import { nameLocals } from '../structure/naming';
import { Registers } from './registers';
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
   */
  readonly kind: 'dispatch' | 'stack' | 'unreadable';
  readonly reason?: string;
}

export interface Decompiled {
  readonly script: Script;
  /** How many bodies there are: the script, and each function in it. */
  readonly bodyCount: number;
  readonly flaws: readonly Flaw[];
}

/** Takes any bytes at all. `decodeString` knows the movie's code page. */
export function decompile(bytes: Uint8Array, decodeString: Source['decodeString']): Decompiled {
  const decompiler = new Decompiler(bytes, decodeString);
  const script: Script = { kind: 'script', locals: [], body: [] };
  decompiler.fill(script, { start: 0, end: bytes.length }, []);
  return { script, bodyCount: decompiler.bodyCount, flaws: decompiler.flaws };
}

/** Reading every byte a few times is ordinary; far more means records that overlap on purpose. */
const WORK_PER_BYTE = 16;
const WORK_FOR_ANY = 256;
const MAX_FUNCTION_NESTING = 24;

interface Approach {
  readonly findsForIns: boolean;
  readonly isFlat: boolean;
}

interface KnownFunction {
  readonly literal: FunctionLiteral;
  readonly work: number;
}

class Decompiler implements Source {
  readonly flaws: Flaw[] = [];
  bodyCount = 0;
  private work = 0;
  private nesting = 0;
  private readonly pools = new Map<number, Pool>();
  private readonly functions = new Map<Pool, Map<number, KnownFunction>>();

  constructor(
    readonly bytes: Uint8Array,
    readonly decodeString: Source['decodeString'],
  ) {}

  readonly spend = (work: number): void => {
    if (this.work + work > WORK_FOR_ANY + WORK_PER_BYTE * this.bytes.length) {
      throw new BytecodeError('it unfolds into far more code than its size allows');
    }
    this.work += work;
  };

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
    const before = this.work;
    this.fill(literal, header.body, pool, header);
    byAddress.set(header.body.start, { literal, work: this.work - before });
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
    const graph = readGraph(this, span, pool);
    if (header?.registerCount === 0) dropRegisterSaving(graph);
    if (findsForIns) findForIns(graph);
    findSwitches(graph);
    const written = new Set<number>();
    visitBlocks(graph, ({ actions, exit }) => {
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
    return { ...body, parameters, flaw };
  }
}
