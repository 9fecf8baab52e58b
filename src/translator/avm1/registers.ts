/** Gives a body's registers and temporaries their names. */
import type { Expression, Local, Parameter, Statement } from '../tree';
import type { FunctionHeader } from './decode';
import { assignment, literal } from './nodes';

/** A script, and a function with no registers of its own, has this many. */
const SHARED_REGISTERS = 4;

export class Registers {
  readonly parameters: Parameter[];
  /** Fills the preloaded registers that the body goes on to change. */
  readonly prologue: Statement[] = [];
  readonly locals: string[] = [];
  private readonly count: number;
  private readonly contents = new Map<number, Expression>();
  private readonly taken = new Set<string>();
  private readonly temporaries = new Set<string>();

  constructor(header: FunctionHeader | undefined, written: ReadonlySet<number>) {
    this.count = Math.max(header?.registerCount ?? 0, SHARED_REGISTERS);
    this.parameters = (header?.parameters ?? []).map(({ name, register }) => {
      if (register === 0) return { name };
      const isUsable = /^[A-Za-z_$][\w$]*$/.test(name) && !this.taken.has(name);
      const local = isUsable ? name : this.unusedName(`p${this.taken.size}`);
      this.taken.add(local);
      this.contents.set(register, { kind: 'local', name: local });
      return { name, local };
    });
    header?.preloads.forEach((name, index) => {
      const register = index + 1;
      if (this.contents.has(register)) return;
      const value: Expression = { kind: 'preloaded', name };
      if (written.has(register)) this.prologue.push(assignment(this.localOf(register), value));
      else this.contents.set(register, value);
    });
  }

  /** A register that is not there reads as undefined, and stores nothing. */
  has(register: number): boolean {
    return register < this.count;
  }

  read(register: number): Expression {
    if (!this.has(register)) return literal(undefined);
    return { ...(this.contents.get(register) ?? this.localOf(register)) };
  }

  localOf(register: number): Local {
    const known = this.contents.get(register);
    if (known?.kind === 'local') return { ...known };
    const local = this.declare(`r${register}`);
    this.contents.set(register, local);
    return local;
  }

  newTemporary(): Local {
    const local = this.declare(`t${this.temporaries.size + 1}`);
    this.temporaries.add(local.name);
    return local;
  }

  isTemporary({ name }: Local): boolean {
    return this.temporaries.has(name);
  }

  private declare(wanted: string): Local {
    const name = this.unusedName(wanted);
    this.taken.add(name);
    this.locals.push(name);
    return { kind: 'local', name };
  }

  private unusedName(wanted: string): string {
    let name = wanted;
    while (this.taken.has(name)) name += '_';
    return name;
  }
}
