/**
 * The translator chooses operators by what it infers of each variable. It cannot follow a name that is
 * made of text from outside the scripts. It assumes that such a name leaves a variable's kinds as they
 * are, and finds no function that the scripts call only by its own name. This is where that is checked.
 */
import { toText, typeOf } from './convert';
import { invoke } from './functions';
import { get, remove, set } from './objects';
import { splitPath } from './paths';
import { running } from './realm';
import { deleteVariable, getVariable, setVariable } from './scope';
import { type Value, isFunction } from './value';

export const KIND_NAMES = [
  'undefined',
  'null',
  'boolean',
  'integer',
  'fraction',
  'NaN',
  'string',
  'object',
] as const;
/** In place of kinds, for a function that no computed name should find. */
export const UNREACHED = 'unreached';

type Operation = (owner: unknown, name: unknown, ...rest: Value[]) => unknown;

const CHANGES: ReadonlySet<Operation> = new Set([set, setVariable, remove, deleteVariable]);

/** Calls `set`, `get`, `invoke` or their like, unless the name would prove the translator wrong. */
export function checked<Result = Value>(
  operation: Operation,
  owner: unknown,
  written: unknown,
  ...rest: unknown[]
): NoInfer<Result> {
  // An object's `toString` is to run once.
  const key =
    typeof written === 'object' && written && operation !== getVariable ? toText(written) : written;
  const name = typeof key === 'string' ? running.spell(splitPath(key)[1]) : '';
  const kinds = running.swf.assumptions.get(name);
  if (kinds?.includes(UNREACHED)) {
    const find = operation === get || operation === invoke ? get : getVariable;
    if (!CHANGES.has(operation) && isFunction(find(owner, key)))
      refuse(`found the function "${name}", which the scripts otherwise call only by its name`);
  }
  const kind = kindOf(rest[0]);
  if (CHANGES.has(operation) && kinds?.some((one) => one !== UNREACHED) && !kinds.includes(kind))
    refuse(
      `gave the variable "${name}" a value of the kind "${kind}", which no script that names it does`,
    );
  return operation(owner, key, ...rest) as Result;
}

function refuse(deed: string): never {
  throw new TypeError(
    `A computed name ${deed}. Make the scripts that use it ready for that, and take it out of stage/assumptions.ts`,
  );
}

function kindOf(value: unknown): string {
  if (typeof value !== 'number') return typeOf(value).replace(/function|movieclip/, 'object');
  return !Number.isFinite(value) ? 'NaN' : (value | 0) === value ? 'integer' : 'fraction';
}
