/** `ASnative`, by which movies reach built-in functions through their undocumented numbers. */
import { toInteger, toNumber } from '../convert';
import { get } from '../objects';
import { HIDDEN } from '../properties';
import { type BuiltIn, define, native } from './define';

const MATH = 200;

/** For each group's number, the path to its owner and its functions in order. */
const GROUPS: Readonly<Record<number, readonly [owner: string, names: string]>> = {
  1: ['', 'ASSetPropFlags'],
  5: ['Mouse', 'show hide'],
  100: ['', 'escape unescape parseInt parseFloat trace'],
  101: [
    'Object.prototype',
    'watch unwatch addProperty valueOf toString hasOwnProperty isPrototypeOf isPropertyEnumerable',
  ],
  [MATH]: [
    'Math',
    'abs min max sin cos atan2 tan exp log sqrt round random floor ceil atan asin acos pow',
  ],
  250: ['', 'setInterval clearInterval setTimeout'],
  252: [
    'Array.prototype',
    'constructor push pop concat shift unshift slice join splice toString sort reverse sortOn',
  ],
  800: ['Key', 'getAscii getCode isDown isToggled'],
};

/** It comes last, and takes the functions before any script can replace them. */
export const nativeTable: BuiltIn = (realm) => {
  const table = new Map<string, unknown>();
  for (const [group, [path, names]] of Object.entries(GROUPS)) {
    const owner = path.split('.').filter(Boolean).reduce<unknown>(get, realm.global);
    names.split(' ').forEach((name, index) => table.set(`${group} ${index}`, get(owner, name)));
  }
  const unknownMath = (...args: unknown[]): number => {
    args.slice(0, 2).forEach(toNumber);
    return NaN;
  };
  const ASnative = (...args: unknown[]): unknown => {
    const [group, index] = args.map(toInteger);
    if (args.length !== 2) return undefined;
    return table.get(`${group} ${index}`) ?? native(group === MATH ? unknownMath : () => undefined);
  };
  define(realm.global, { ASnative }, HIDDEN);
};
