/** A script's data apart from its movie, as a `SharedObject` keeps it and a `LocalConnection` sends it. */
import { toNumber } from '../convert';
import { create, invoke } from '../functions';
import { keysOf } from '../keys';
import { array, get, object, set } from '../objects';
import { hasOwn } from '../properties';
import { running } from '../realm';
import { isFunction, isObject, linkOf, prototypeOf } from '../value';
import { prototypeNamed } from './define';

export type Stored =
  | string
  | boolean
  | number
  | null
  | { number: string }
  | { undefined: true }
  | { date: string }
  | { same: number }
  | { object: [string, Stored][] }
  | { array: [string, Stored][]; length: number };

/** Functions and clips are left out, as in Flash. An object met again is stored as its number. */
export function store(value: unknown, seen = new Map<object, number>()): Stored {
  if (value === undefined) return { undefined: true };
  if (typeof value === 'number' && !Number.isFinite(value)) return { number: String(value) };
  if (!isObject(value)) return value as Stored;
  if (prototypeOf(value) === prototypeNamed('Date'))
    return { date: String(invoke(value, 'getTime')) };
  const same = seen.get(value);
  if (same !== undefined) return { same };
  seen.set(value, seen.size);
  const members = keysOf(value)
    .reverse()
    .filter((name) => hasOwn(value, name))
    .map((name) => [name, get(value, name) as unknown] as const)
    .filter(([, member]) => !isFunction(member) && !linkOf(member))
    .map(([name, member]): [string, Stored] => [name, store(member, seen)]);
  return Array.isArray(value) ? { array: members, length: value.length } : { object: members };
}

export function restore(stored: Stored, seen: unknown[] = []): unknown {
  if (typeof stored !== 'object' || stored === null) return stored;
  if ('undefined' in stored) return undefined;
  if ('number' in stored) return Number(stored.number);
  if ('date' in stored) return create(get(running.global, 'Date'), Number(stored.date));
  if ('same' in stored) return seen[toNumber(stored.same)];
  const made: unknown = 'array' in stored ? array(Array(stored.length)) : object();
  seen.push(made);
  for (const [name, member] of 'array' in stored ? stored.array : stored.object) {
    set(made, name, restore(member, seen));
  }
  return made;
}
