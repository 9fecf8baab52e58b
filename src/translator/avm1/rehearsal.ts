/**
 * Runs bytecode ahead of time, for as long as it needs nothing from the movie and does nothing to it.
 * It knows constants, and the variables and functions that a protector plants to hide them in.
 */
import type { Primitive } from '../tree';
import { type Action, push } from './actions';
import { arityOf, fold, truthOf } from './constants';
import type { Decoded, FunctionHeader, Pool, Span } from './decode';

/** A place in the code. What its constants mean depends on the way there. */
export interface Position {
  readonly address: number;
  readonly pool: Pool;
}

export interface Helper {
  readonly header: FunctionHeader;
  readonly pool: Pool;
}

/** What a planted name was last given, and whether by `var`. */
export type Planted = { readonly value: Primitive; readonly declares: boolean } | Helper;

export interface Reader {
  readonly version: number;
  /** Nothing, once too much has been read. */
  recordAt(position: Position): Decoded | undefined;
}

/** With these, each step takes little time and memory. Protectors stay far below them. */
const MAX_STACK = 256;
const MAX_TEXT = 256;

/**
 * No author can type such a name, so no setter, watcher or text field waits on it. An author's own
 * variables are never looked into: `if (debug)` must stay for the port's owner to change.
 */
function isPlantedName(name: Primitive): name is string {
  return (
    typeof name === 'string' && !isLong(name) && /^[^.:/]*$/.test(name) && /\p{Cc}/u.test(name)
  );
}

function isLong(value: Primitive): boolean {
  return typeof value === 'string' && value.length > MAX_TEXT;
}

export class Rehearsal {
  /** The actions that would push each value: a constant's, or the read of a register. */
  readonly stack: Action[] = [];
  readonly planted = new Map<string, Planted>();
  /** The planted names that have been read or called. */
  readonly used = new Set<string>();
  /** The addresses of the tests that have been decided, and how many times in all. */
  readonly tests = new Set<number>();
  decisions = 0;

  constructor(
    private readonly reader: Reader,
    private readonly span: Span,
    public position: Position,
    /** For a helper's own run, the one that called it. */
    private readonly caller?: Rehearsal,
  ) {}

  /** Runs one record. If it cannot, the rehearsal is over, and its stack may be half changed. */
  step(): boolean {
    const record = this.record();
    const { address, pool } = this.position;
    const goTo = (next: number, nextPool = pool): true => {
      this.position = { address: next, pool: nextPool };
      return true;
    };
    switch (record?.kind) {
      case 'actions':
        return record.actions.every((action) => this.perform(action)) && goTo(record.next);
      case 'pool':
        return !this.caller && goTo(record.next, record.strings);
      case 'jump':
        return goTo(record.target);
      case 'branch': {
        const [test] = (record.actions.length === 0 && this.constants(1)) || [];
        if (!test) return false;
        this.tests.add(address);
        this.decisions++;
        return goTo(truthOf(test.value, this.reader.version) ? record.target : record.next);
      }
      case 'function':
        return this.define({ header: record.header, pool }) && goTo(record.next);
      default:
        return false;
    }
  }

  private record(): Decoded | undefined {
    const { address } = this.position;
    const isInside = address >= this.span.start && address < this.span.end;
    return isInside ? this.reader.recordAt(this.position) : undefined;
  }

  /** Pops the top values, the deepest first, if all of them are constants. */
  private constants(count: number): { value: Primitive }[] | undefined {
    if (this.stack.length < count) return undefined;
    const top = this.stack.splice(this.stack.length - count);
    return top.every((action) => action.op === 'push') ? top : undefined;
  }

  private values(count: number): Primitive[] {
    return this.constants(count)?.map(({ value }) => value) ?? [];
  }

  private give(action: Action | undefined): boolean {
    const fits = action !== undefined && this.stack.length < MAX_STACK;
    if (fits) this.stack.push(action);
    return fits;
  }

  private perform(action: Action): boolean {
    switch (action.op) {
      case 'push':
        return !action.isLost && !isLong(action.value) && this.give(action);
      case 'read':
        return this.give(action);
      case 'pop':
        return this.stack.pop() !== undefined;
      case 'duplicate':
        return this.give(this.stack.at(-1));
      case 'swap':
        return this.stack.length >= 2 && this.give(this.stack.splice(-2, 1)[0]);
      case 'unary':
      case 'binary':
      case 'intrinsic': {
        const operands = this.values(arityOf(action));
        const result =
          operands.length > 0 ? fold(action, operands, this.reader.version) : undefined;
        return result !== undefined && this.give(push(result));
      }
      case 'get': {
        const found = action.place === 'variable' ? this.find(this.values(1)[0]) : undefined;
        return found !== undefined && 'value' in found && this.give(push(found.value));
      }
      case 'set':
        return action.place === 'variable' && this.store(this.values(2), false);
      case 'var':
        return action.hasValue && this.store(this.values(2), true);
      case 'call': {
        const [count, name] = this.values(2);
        const found = count === 0 && !this.caller ? this.find(name) : undefined;
        return found !== undefined && 'header' in found && this.give(this.resultOf(found));
      }
      default:
        return false;
    }
  }

  private find(name: Primitive): Planted | undefined {
    if (typeof name !== 'string') return undefined;
    const found = this.planted.get(name);
    if (found) this.used.add(name);
    return found ?? this.caller?.find(name);
  }

  private store([name, value]: Primitive[], declares: boolean): boolean {
    if (!isPlantedName(name)) return false;
    const known = this.planted.get(name);
    if (this.caller && !declares && !known) return this.caller.store([name, value], false);
    const wasDeclared = known !== undefined && ('header' in known || known.declares);
    // That would be a second variable of the same name, in a nearer scope.
    if (declares && known && !wasDeclared) return false;
    this.planted.set(name, { value, declares: declares || wasDeclared });
    return true;
  }

  private define(helper: Helper): boolean {
    const { name, parameters } = helper.header;
    const isHelper = isPlantedName(name) && parameters.length === 0 && !this.planted.has(name);
    if (isHelper) this.planted.set(name, helper);
    return isHelper;
  }

  private resultOf({ header: { body }, pool }: Helper): Action | undefined {
    const run = new Rehearsal(this.reader, body, { address: body.start, pool }, this);
    while (run.step());
    const [result, leftOver] = run.stack;
    const returns = run.record()?.kind === 'return' && result?.op === 'push' && !leftOver;
    return returns ? result : undefined;
  }
}
