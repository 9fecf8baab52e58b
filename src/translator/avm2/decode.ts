/** Reads one instruction. */
import { Cursor } from '../../swf/read/cursor';
import { Damage } from '../../swf/read/limits';

/** From each code on, a run of names. After a colon come its operands: `u` an index, `b` a byte, `j` a jump. */
const RUNS: Readonly<Record<number, string>> = {
  0x01: `nop nop throw getsuper:u setsuper:u dxns:u dxnslate kill:u nop`,
  0x0c: `ifnlt:j ifnle:j ifngt:j ifnge:j jump:j iftrue:j iffalse:j ifeq:j ifne:j iflt:j ifle:j ifgt:j
    ifge:j ifstricteq:j ifstrictne:j lookupswitch pushwith popscope nextname hasnext pushnull
    pushundefined`,
  0x23: `nextvalue pushbyte:b pushshort:u pushtrue pushfalse pushnan pop dup swap pushstring:u
    pushint:u pushuint:u pushdouble:u pushscope pushnamespace:u hasnext2:uu`,
  0x35: `memory memory memory memory memory memory memory memory memory memory`,
  0x40: `newfunction:u call:u construct:u callmethod:uu callstatic:uu callsuper:uu callproperty:uu
    returnvoid returnvalue constructsuper:u constructprop:uu`,
  0x4c: `callproplex:uu`,
  0x4e: `callsupervoid:uu callpropvoid:uu sxi1 sxi8 sxi16 applytype:u`,
  0x55: `newobject:u newarray:u newactivation newclass:u getdescendants:u newcatch:u`,
  0x5d: `findpropstrict:u findproperty:u finddef:u getlex:u setproperty:u getlocal:u setlocal:u
    getglobalscope getscopeobject:b getproperty:u getouterscope:u initproperty:u`,
  0x6a: `deleteproperty:u`,
  0x6c: `getslot:u setslot:u getglobalslot:u setglobalslot:u convert_s esc_xelem esc_xattr convert_i
    convert_u convert_d convert_b nop nop`,
  0x80: `coerce:u convert_b coerce_a convert_i convert_d coerce_s astype:u astypelate convert_u coerce_o`,
  0x90: `negate increment inclocal:u decrement declocal:u typeof not bitnot`,
  0xa0: `add subtract multiply divide modulo lshift rshift urshift bitand bitor bitxor equals
    strictequals lessthan lessequals greaterthan greaterequals instanceof istype:u istypelate in`,
  0xc0: `increment_i decrement_i inclocal_i:u declocal_i:u negate_i add_i subtract_i multiply_i`,
  0xef: `debug:bubu nop:u nop:u nop:u nop`,
};

const FORMS = new Map(
  Object.entries(RUNS).flatMap(([first, run]) =>
    run.split(/\s+/).map((form, index) => [Number(first) + index, form.split(':')] as const),
  ),
);

export interface Instruction {
  readonly op: string;
  readonly operands: readonly number[];
  readonly address: number;
  readonly next: number;
  /** Where it may jump. A `lookupswitch`'s default comes first. */
  readonly targets: readonly number[];
}

/** The method uses the opcodes that Alchemy's compiler has for memory. */
export class UsesMemory extends Damage {}

export function decode(code: Uint8Array, address: number): Instruction {
  if (address < 0) throw new Damage('it jumps out of its code');
  const input = new Cursor(code, address);
  const byte = input.u8();
  const operands: number[] = [];
  const targets: number[] = [];
  const made = (op: string): Instruction => ({
    op,
    operands,
    address,
    next: input.offset,
    targets,
  });
  const offset = (): number => ((input.u16() | (input.u8() << 16)) << 8) >> 8;

  if (byte >= 0xd0 && byte <= 0xd7) {
    operands.push(byte & 3);
    return made(byte < 0xd4 ? 'getlocal' : 'setlocal');
  }
  const [op, form = ''] = FORMS.get(byte) ?? [];
  if (op === undefined) throw new Damage(`it has the unknown opcode ${byte}`);
  if (op === 'memory') throw new UsesMemory("it uses Alchemy's memory");
  for (const kind of form) {
    if (kind === 'j') targets.push(offset() + input.offset);
    else operands.push(kind === 'b' ? input.u8() : input.varint());
  }
  if (op === 'lookupswitch') {
    targets.push(address + offset());
    for (let left = input.varint(); left >= 0; left--) targets.push(address + offset());
  }
  return made(op);
}

export function fallsOn({ op }: Instruction): boolean {
  return !/^(jump|lookupswitch|throw|returnvoid|returnvalue)$/.test(op);
}
