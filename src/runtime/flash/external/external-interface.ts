import { type Page, page } from '../../features/page';
import * as api from '../api';
import { runningEngine } from '../engine/engine';
import {
  type Value,
  type ScriptFunction,
  defineClass,
  numbered,
  running,
  NULL,
  callOn,
  Error as ScriptError,
  isPlain,
} from '../language';

const OWN = { writable: true, enumerable: true, configurable: true };

/** @gap reaches only the functions that the page gives to `mount` */
export class ExternalInterface {
  static {
    defineClass(this, api.ExternalInterface);
  }

  static readonly objectID: string = NULL;

  static get available(): boolean {
    return running.movie.use(page).isAvailable;
  }

  static call(functionName: string, ...args: Value[]): Value {
    return copyOf(
      bridge().call(
        functionName,
        args.map((arg) => copyOf(arg)),
      ),
    );
  }

  static addCallback(functionName: string, closure: ScriptFunction | null): void {
    const [engine, { callbacks }] = [runningEngine(), bridge()];
    if (!closure) return void callbacks.delete(functionName);
    callbacks.set(functionName, (...args) => {
      let result: unknown;
      const call = (): void =>
        void (result = copyOf(
          callOn(
            closure,
            null,
            args.map((arg) => copyOf(arg)),
          ),
        ));
      engine.movie.run(() => engine.run(call));
      return result;
    });
  }
}

function bridge(): Page {
  const found = running.movie.use(page);
  if (found.isAvailable) return found;
  throw numbered(ScriptError, 2067, 'The ExternalInterface is not available in this container.');
}

/** Only Flash's primitives, arrays and plain objects cross, either way. All else arrives as null. */
function copyOf(value: unknown, copies = new Map<object, object>()): unknown {
  if (typeof value !== 'object' || value === null)
    return /^(function|symbol|bigint)$/.test(typeof value) ? null : value;
  if (!Array.isArray(value) && !isPlain(value)) return null;
  const known = copies.get(value);
  if (known) return known;
  const copy: object = Array.isArray(value) ? Array<unknown>(value.length) : {};
  copies.set(value, copy);
  for (const [name, member] of Object.entries(value))
    Reflect.defineProperty(copy, name, { ...OWN, value: copyOf(member, copies) });
  return copy;
}
