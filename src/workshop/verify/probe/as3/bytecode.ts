/** The two pieces of bytecode that the probe needs, and that no compiler can make beforehand. */
import { Bytes } from '../../../../swf/bytes';
import { Cursor } from '../../../../swf/read/cursor';

export const HEIRS_PACKAGE = 'nineStones';

const Kind = { private: 0x05, named: 0x08, package: 0x16, internal: 0x17, protected: 0x18 };
const QUALIFIED_NAME = 0x07;
const CLASS_TRAIT = 0x04;
const Op = {
  ...{ pushScope: 0x30, returnVoid: 0x47, constructSuper: 0x49, callVoid: 0x4f, newClass: 0x58 },
  ...{ getLex: 0x60, getScope: 0x65, initProperty: 0x68, getThis: 0xd0 },
};

/**
 * Gives each private, internal and protected namespace a name, by which the probe can open it. Those that
 * were one stay one, and those that were apart stay apart. `block` tells one block's from another's.
 */
export function withOpenMembers(abc: Uint8Array, block: number): Uint8Array {
  const input = new Cursor(abc, 4);
  const place = (): number => abc.length - input.remaining;
  const pool = <Entry>(read: () => Entry): Entry[] => {
    const entries: Entry[] = [];
    for (let left = input.varint() - 1; left > 0; left--) entries.push(read());
    return entries;
  };
  for (const read of [() => input.varint(), () => input.varint(), () => input.take(8)])
    pool<unknown>(read);
  const out = new Bytes().append(abc.subarray(0, place()));
  const strings = pool(() => input.take(input.varint()));
  const namespaces = pool(() => [input.u8(), input.varint()] as const).map(([kind, uri], at) => {
    const mark = { [Kind.private]: `-${block} ${at}`, [Kind.internal]: '~', [Kind.protected]: '#' }[
      kind
    ];
    if (mark === undefined) return [kind, uri];
    const name = new Bytes().append(new TextEncoder().encode(`\u0001${mark} `));
    return [Kind.named, strings.push(name.append(strings[uri - 1] ?? new Bytes()).toArray())];
  });
  return out
    .append(stringPool(strings))
    .append(numbers(namespaces.length + 1))
    .append(namespaces.reduce((all, entry) => all.append(numbers(...entry)), new Bytes()))
    .append(input.rest())
    .toArray();
}

/**
 * A class of the same name in our package, whose constructor hands the probe its object first. Only
 * something on the stage can find the stage.
 */
export function heirOf(packageName: string, name: string, isDynamic: boolean): Uint8Array {
  const strings = [HEIRS_PACKAGE, packageName, '', name, 'NineStonesProbe', 'watch'];
  const namespaces = [1, 2, 3].map((uri) => [Kind.package, uri]);
  const names = [
    [1, 4],
    [2, 4],
    [3, 5],
    [3, 6],
  ].map((parts) => [QUALIFIED_NAME, ...parts]);
  const [heir, base, probe, watch] = [1, 2, 3, 4];
  const methods = [
    [
      Op.getThis,
      Op.pushScope,
      Op.getScope,
      0,
      Op.getLex,
      base,
      Op.newClass,
      0,
      Op.initProperty,
      heir,
    ],
    [],
    [Op.getLex, probe, Op.getThis, Op.callVoid, watch, 1, Op.getThis, Op.constructSuper, 0],
  ];
  const [script, initialiser, constructor] = [0, 1, 2];
  const out = new Bytes()
    .u16(16)
    .u16(46)
    .append(numbers(0, 0, 0));
  out.append(stringPool(strings.map((text) => new TextEncoder().encode(text))));
  out.append(numbers(namespaces.length + 1, ...namespaces.flat(), 0));
  out.append(numbers(names.length + 1, ...names.flat()));
  out.append(numbers(methods.length, ...methods.flatMap(() => [0, 0, 0, 0]), 0));
  out.append(numbers(1, heir, base, Number(!isDynamic), 0, constructor, 0, initialiser, 0));
  out.append(numbers(1, script, 1, heir, CLASS_TRAIT, 1, 0, methods.length));
  for (const [at, code] of methods.entries()) {
    const [stack, registers, scopes] = [2, 1, 1];
    out.append(numbers(at, stack, registers, 0, scopes, code.length + 1));
    out.append(Uint8Array.of(...code, Op.returnVoid)).append(numbers(0, 0));
  }
  return out.toArray();
}

function stringPool(strings: readonly Uint8Array[]): Bytes {
  const out = numbers(strings.length + 1);
  for (const text of strings) out.append(numbers(text.length)).append(text);
  return out;
}

/** Seven bits to a byte, the lowest first. */
function numbers(...values: number[]): Bytes {
  const out = new Bytes();
  for (let value of values) {
    for (; value > 0x7f; value >>>= 7) out.u8((value & 0x7f) | 0x80);
    out.u8(value);
  }
  return out;
}
