/** From a method's bytecode to its syntax tree. See docs/translation.md. */
import { Damage } from '../../swf/read/limits';
import { NotAForIn, TooDeep, structure } from '../structure/structure';
import { type Body, type Method, isNamespace } from './abc';
import { runsOf } from './blocks';
import { Budget } from './budget';
import { declare } from './declare';
import { UsesMemory } from './decode';
import { findFilters } from './filters';
import { StackChanges, lift } from './lift';
import { GLOBAL, type Setting } from './machine';
import { entryOf } from './read';
import { reduce } from './reduce';
import { nest } from './regions';
import { splitRegisters } from './registers';
import { statementsOf } from './statements';
import {
  type Code,
  type Expression,
  type Local,
  type Statement,
  assignment,
  literal,
  newLocal,
} from './tree';

const MOST_NESTED_FUNCTIONS = 24;
const THIS: Expression = { kind: 'this', operands: [] };

/** What the last try at a method has shown that the next must do without. */
interface Caution {
  readonly changing: Set<number>;
  findsForIn: boolean;
  isFlat: boolean;
}

/** In a file's own code and in its functions, `this` is the global object. */
type Role = 'method' | 'script' | 'function';

export class Decompiler {
  private readonly budget: Budget;
  private depth = 0;

  /** `bytes` is the size of all the movie's bytecode. */
  constructor(bytes: number) {
    this.budget = new Budget(bytes);
  }

  decompile(method: Method, role: Role = 'method', outerScopes: readonly Expression[] = []): Code {
    const budget = new Budget(method.body?.code.length ?? 0, this.budget);
    const caution: Caution = { changing: new Set(), findsForIn: true, isFlat: false };
    this.depth++;
    try {
      if (this.depth > MOST_NESTED_FUNCTIONS)
        throw new Damage('its functions are nested too deeply');
      if (!method.body) throw new Damage('it has no code');
      for (;;) {
        try {
          return this.attempt(method, method.body, role, outerScopes, budget, caution);
        } catch (error) {
          if (error instanceof StackChanges && !caution.changing.has(error.address))
            caution.changing.add(error.address);
          else if (error instanceof NotAForIn && caution.findsForIn) caution.findsForIn = false;
          else if (error instanceof TooDeep && !caution.isFlat)
            Object.assign(caution, { isFlat: true, findsForIn: false });
          else throw error instanceof TooDeep ? new Damage('it is nested too deeply') : error;
        }
      }
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      return {
        ...headOf(method),
        flaw: {
          kind: error instanceof UsesMemory ? 'memory' : 'unreadable',
          reason: error.message,
        },
      };
    } finally {
      this.depth--;
    }
  }

  private attempt(
    method: Method,
    body: Body,
    role: Role,
    outerScopes: readonly Expression[],
    budget: Budget,
    { changing, findsForIn, isFlat }: Caution,
  ): Code {
    budget.spend(method.parameters.length + body.traits.length);
    const runs = runsOf(body, budget, role === 'script');
    const { named, atEntry, names } = splitRegisters(runs, body.pools, budget);
    const code = headOf(method);
    const aliases = new Map<Local, Expression>();
    const prologue: Statement[] = [];
    const given = [
      role === 'method' ? THIS : GLOBAL,
      ...code.parameters,
      ...(code.extra ? [code.extra] : []),
    ];
    given.forEach((value, register) => {
      if (value.kind === 'local') value.name = names.get(register) ?? value.name;
    });
    for (const [register, local] of atEntry) {
      const value = given[register];
      if (value?.kind === 'local') {
        Object.assign(local, { ...value, isPinned: true });
        if (value === code.extra) Object.assign(code, { extra: local });
        else code.parameters[register - 1] = local;
      } else if (value && local.writes === 0) aliases.set(local, value);
      else if (value) prologue.push(assignment(Object.assign(local, { startsEmpty: true }), value));
      else local.startsEmpty = true;
    }

    const scopes = new Map<number, Expression>();
    const setting: Setting = {
      ...{ body, budget, variables: named, aliases, outerScopes },
      scopeOf(index) {
        if (!scopes.has(index))
          scopes.set(index, { kind: 'scope', slots: slotsOf(body, index, prologue), operands: [] });
        return scopes.get(index) as Expression;
      },
      decompile: (inner, around) => this.decompile(inner, 'method', around),
    };
    const graph = lift(runs, setting, changing);
    reduce(graph, budget, findsForIn);
    const nested = nest(graph, budget);
    const steps = structure(nested, isFlat);
    code.body = [...prologue, ...statementsOf(steps, () => (code.flaw = { kind: 'dispatch' }))];
    findFilters(code.body, budget);

    const outer = new Set(
      outerScopes.flatMap((scope) =>
        scope.kind === 'scope' ? [...scope.slots.values()] : [scope],
      ),
    );
    budget.spend(outer.size / 16);
    declare(code, (local) => !outer.has(local));
    return code;
  }
}

export function headOf(method: Method): Code {
  return {
    method,
    parameters: method.parameters.map(({ name, type }) => newLocal('parameter', name, type)),
    extra: method.extra && newLocal('parameter'),
    captures: new Set(),
    body: [],
  };
}

/** The variables of the activation, or the one of a handler, by their numbers and by their names. */
function slotsOf(
  { traits, handlers }: Body,
  index: number,
  prologue: Statement[],
): Map<number | string, Local> {
  const slots = new Map<number | string, Local>();
  const add = (slot: number, local: Local): unknown =>
    slots.set(slot, local).set(local.name ?? '', local);
  if (index >= 0) {
    const { variable, type } = entryOf(handlers, index);
    add(1, newLocal('slot', variable.local, type));
  }
  for (const trait of index < 0 ? traits : []) {
    if (trait.kind !== 'var' && trait.kind !== 'const') continue;
    const local = newLocal('slot', trait.name, trait.type);
    add(trait.slot, local);
    const value = trait.initial?.value;
    if (value !== undefined && !isNamespace(value))
      prologue.push(assignment(local, literal(value)));
  }
  return slots;
}
