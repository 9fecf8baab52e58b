/** Reads the record at any address of a file. A record that is cut short reads as if zeros followed. */
import { Op, PushType } from './opcodes';
import type { PreloadName, Primitive } from '../tree';
import { type Action, command, intrinsic, NOT, PLAIN_ACTIONS, push } from './actions';

export interface Code {
  readonly bytes: Uint8Array;
  readonly decodeString: (bytes: Uint8Array) => string;
  /** Counts work done, and throws when there is far more than the script's size explains. */
  readonly spend: (work: number) => void;
}

/** The strings that a `Push` can name by number. */
export type Pool = readonly string[];

/** The addresses from `start` up to, but without, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface FunctionHeader {
  readonly name: string;
  /** Register 0 stands for none. */
  readonly parameters: readonly { name: string; register: number }[];
  readonly registerCount: number;
  /** In the order of their registers, from 1. */
  readonly preloads: PreloadName[];
  readonly suppresses: PreloadName[];
  readonly body: Span;
}

type Instruction =
  | { kind: 'actions'; actions: Action[] }
  | { kind: 'pool'; strings: Pool }
  | { kind: 'function'; header: FunctionHeader }
  | { kind: 'jump'; target: number }
  | { kind: 'branch'; actions: Action[]; target: number }
  | { kind: 'end' | 'return' | 'throw' }
  | { kind: 'with'; body: Span }
  | { kind: 'try'; body: Span; caught: string | number; handler?: Span; finalizer?: Span };

export type Decoded = Instruction & { next: number };

const PRELOAD_BITS = { this: 1, arguments: 4, super: 16, _root: 64, _parent: 128, _global: 256 };
const SUPPRESS_BITS = { this: 2, arguments: 8, super: 32 };
const CHARACTERS_PER_WORK = 8;
const METHODS = ['', 'GET', 'POST', ''];

export function decode(code: Code, address: number, pool: Pool): Decoded {
  const record = new ActionRecord(code, address);
  const instruction = instructionOf(record, pool);
  return Object.assign(instruction, { next: record.next });
}

class ActionRecord {
  readonly op: number;
  /** The address after this record, and after any bodies that have been taken from behind it. */
  next: number;
  private position: number;
  private readonly end: number;

  constructor(
    readonly code: Code,
    address: number,
  ) {
    const { bytes } = code;
    this.op = bytes[address] ?? Op.End;
    const hasData = this.op >= 0x80;
    const length = hasData ? (bytes[address + 1] ?? 0) | ((bytes[address + 2] ?? 0) << 8) : 0;
    this.position = address + (hasData ? 3 : 1);
    this.next = this.position + length;
    this.end = Math.min(this.next, bytes.length);
    code.spend(1);
  }

  get hasMore(): boolean {
    return this.position < this.end;
  }

  /** Like Flash, this reads on past a record whose stated length is too short. */
  u8(): number {
    this.code.spend(1);
    return this.code.bytes[this.position++] ?? 0;
  }

  u16(): number {
    return this.u8() | (this.u8() << 8);
  }

  i32(): number {
    return this.u16() | (this.u16() << 16);
  }

  string(): string {
    const start = this.position;
    while (this.u8() !== 0);
    return this.code.decodeString(this.code.bytes.subarray(start, this.position - 1));
  }

  list<Item>(count: number, read: () => Item): Item[] {
    const items: Item[] = [];
    while (items.length < count && this.position < this.code.bytes.length) items.push(read());
    return items;
  }

  body(length: number): Span {
    const start = this.next;
    this.next += length;
    return { start, end: this.next };
  }

  jumpTarget(): number {
    return this.next + ((this.u16() << 16) >> 16);
  }
}

function actions(...list: Action[]): Instruction {
  return { kind: 'actions', actions: list };
}

function instructionOf(record: ActionRecord, pool: Pool): Instruction {
  const plain = PLAIN_ACTIONS[record.op];
  if (plain) return actions(plain);
  switch (record.op) {
    case Op.End:
      return { kind: 'end' };
    case Op.Return:
      return { kind: 'return' };
    case Op.Throw:
      return { kind: 'throw' };
    case Op.Push:
      return { kind: 'actions', actions: pushedValues(record, pool) };
    case Op.StoreRegister:
      return actions({ op: 'store', register: record.u8() });
    case Op.ConstantPool:
      return { kind: 'pool', strings: record.list(record.u16(), () => record.string()) };
    case Op.GotoFrame:
      return actions(push(record.u16() + 1), command('gotoFrame', 1));
    case Op.GoToLabel:
      return actions(push(record.string()), command('gotoLabel', 1));
    case Op.GotoFrame2:
      return computedGoto(record);
    case Op.SetTarget:
      return actions(push(record.string()), command('setTarget', 1));
    case Op.GetURL:
      return actions(push(record.string()), push(record.string()), push(''), command('getURL', 3));
    case Op.GetURL2:
      return computedUrl(record.u8());
    case Op.Jump:
      return { kind: 'jump', target: record.jumpTarget() };
    case Op.If:
      return { kind: 'branch', actions: [], target: record.jumpTarget() };
    case Op.WaitForFrame:
      return skipUnlessLoaded(record, [push(record.u16() + 1)]);
    case Op.WaitForFrame2:
      return skipUnlessLoaded(record, []);
    case Op.With:
      return { kind: 'with', body: record.body(record.u16()) };
    case Op.Try:
      return record.hasMore ? tryInstruction(record) : actions();
    case Op.DefineFunction:
    case Op.DefineFunction2:
      return { kind: 'function', header: functionHeader(record) };
    default:
      // Flash passes over an action that it does not know.
      return actions();
  }
}

const scratch = new DataView(new ArrayBuffer(8));

function pushedValues(record: ActionRecord, pool: Pool): Action[] {
  const values: Action[] = [];
  while (record.hasMore) {
    const value = pushedValue(record, pool);
    if (value) values.push(value);
  }
  return values;
}

function pushedValue(record: ActionRecord, pool: Pool): Action | undefined {
  switch (record.u8()) {
    case PushType.string:
      return push(record.string());
    case PushType.float:
      scratch.setInt32(0, record.i32());
      return push(scratch.getFloat32(0));
    case PushType.null:
      return push(null);
    case PushType.undefined:
      return push(undefined);
    case PushType.register:
      return { op: 'read', register: record.u8() };
    case PushType.boolean:
      return push(record.u8() !== 0);
    case PushType.double:
      // The high word comes first.
      scratch.setInt32(0, record.i32());
      scratch.setInt32(4, record.i32());
      return push(scratch.getFloat64(0));
    case PushType.int:
      return push(record.i32());
    case PushType.constant8:
      return pushConstant(record, pool[record.u8()]);
    case PushType.constant16:
      return pushConstant(record, pool[record.u16()]);
    default:
      return undefined;
  }
}

function pushConstant(record: ActionRecord, text: string | undefined): Action {
  record.code.spend(textWork(text));
  return text === undefined ? { op: 'push', value: undefined, isLost: true } : push(text);
}

/** A byte or two can stand for 64 kB of text, which will be written out each time. */
export function textWork(value: Primitive): number {
  return typeof value === 'string' ? Math.floor(value.length / CHARACTERS_PER_WORK) : 0;
}

function computedGoto(record: ActionRecord): Instruction {
  const flags = record.u8();
  const name = flags & 1 ? 'gotoAndPlay' : 'gotoAndStop';
  const sceneOffset = flags & 2 ? record.u16() : 0;
  return sceneOffset ? actions(push(sceneOffset), command(name, 2)) : actions(command(name, 1));
}

function computedUrl(flags: number): Instruction {
  const load = flags & 0x80 ? 'loadVariables' : 'loadMovie';
  return actions(push(METHODS[flags & 3]), command(flags & 0xc0 ? load : 'getURL', 3));
}

/** `ifFrameLoaded` counts what it skips in records, not in bytes. */
function skipUnlessLoaded(record: ActionRecord, frame: Action[]): Instruction {
  let target = record.next;
  for (let count = record.u8(); count > 0; count--) {
    const skipped = new ActionRecord(record.code, target);
    const isWait = skipped.op === Op.WaitForFrame || skipped.op === Op.WaitForFrame2;
    if (!isWait) instructionOf(skipped, []);
    target = skipped.next;
  }
  return { kind: 'branch', actions: [...frame, intrinsic('frameLoaded'), NOT], target };
}

function tryInstruction(record: ActionRecord): Instruction {
  const flags = record.u8();
  const body = record.body(record.u16());
  const handler = record.body(record.u16());
  const finalizer = record.body(record.u16());
  return {
    kind: 'try',
    body,
    caught: flags & 4 ? record.u8() : record.string(),
    handler: flags & 1 ? handler : undefined,
    finalizer: flags & 2 ? finalizer : undefined,
  };
}

function functionHeader(record: ActionRecord): FunctionHeader {
  const hasRegisters = record.op === Op.DefineFunction2;
  const name = record.string();
  const parameterCount = record.u16();
  const registerCount = hasRegisters ? record.u8() : 0;
  const flags = hasRegisters ? record.u16() : 0;
  const flagged = (bits: Partial<Record<PreloadName, number>>): PreloadName[] =>
    Object.entries(bits).flatMap(([key, bit]) => (flags & bit ? [key as PreloadName] : []));
  return {
    name,
    registerCount,
    preloads: flagged(PRELOAD_BITS),
    suppresses: flagged(SUPPRESS_BITS),
    parameters: record.list(parameterCount, () => ({
      register: hasRegisters ? record.u8() : 0,
      name: record.string(),
    })),
    body: record.body(record.u16()),
  };
}
