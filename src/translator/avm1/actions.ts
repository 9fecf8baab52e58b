/** Bytecode's actions in a form without their encoding, and the table of those that carry no data. */
import { Op } from './opcodes';
import type {
  BinaryOperator,
  CommandName,
  FunctionLiteral,
  IntrinsicName,
  Primitive,
  UnaryOperator,
} from '../tree';

export type PlaceKind = 'variable' | 'member' | 'property';

export type Action =
  /** `isLost` marks a constant that is not in the pool. */
  | { op: 'push'; value: Primitive; isLost?: true }
  | { op: 'read' | 'store'; register: number }
  | { op: 'unary'; operator: UnaryOperator }
  | { op: 'binary'; operator: BinaryOperator }
  | { op: 'intrinsic'; name: IntrinsicName; arity: number }
  | { op: 'command'; name: CommandName; arity: number }
  | { op: 'get'; place: PlaceKind }
  /** `keeps` leaves the value on the stack, which bytecode can only do by way of a register. */
  | { op: 'set'; place: PlaceKind; keeps?: boolean }
  | { op: 'delete'; place: 'variable' | 'member' }
  | { op: 'var'; hasValue: boolean }
  | { op: 'enumerate'; byName: boolean }
  | { op: 'function'; name: string; function: FunctionLiteral }
  | { op: 'call' | 'new' | 'callMethod' | 'newMethod' | 'array' | 'object' }
  | { op: 'pop' | 'duplicate' | 'swap' | 'startDrag' | 'implements' };

/** Why a body cannot be decompiled at all. */
export class BytecodeError extends Error {}

export const NOT: Action = { op: 'unary', operator: '!' };

export function isNot(action: Action | undefined): boolean {
  return action?.op === 'unary' && action.operator === '!';
}

export function push(value: Primitive): Action {
  return { op: 'push', value };
}

export function command(name: CommandName, arity = 0): Action {
  return { op: 'command', name, arity };
}

export function intrinsic(name: IntrinsicName, arity = 1): Action {
  return { op: 'intrinsic', name, arity };
}

function binary(operator: BinaryOperator): Action {
  return { op: 'binary', operator };
}

export const PLAIN_ACTIONS: Readonly<Record<number, Action>> = {
  [Op.NextFrame]: command('nextFrame'),
  [Op.PreviousFrame]: command('prevFrame'),
  [Op.Play]: command('play'),
  [Op.Stop]: command('stop'),
  [Op.ToggleQuality]: command('toggleHighQuality'),
  [Op.StopSounds]: command('stopAllSounds'),
  [Op.SetTarget2]: command('setTarget', 1),
  [Op.CloneSprite]: command('duplicateMovieClip', 3),
  [Op.RemoveSprite]: command('removeMovieClip', 1),
  [Op.Trace]: command('trace', 1),
  [Op.EndDrag]: command('stopDrag'),
  [Op.Extends]: command('extends', 2),
  [Op.Call]: command('call', 1),
  [Op.StartDrag]: { op: 'startDrag' },
  [Op.ImplementsOp]: { op: 'implements' },

  [Op.Add]: binary('numberAdd'),
  [Op.Equals]: binary('numberEquals'),
  [Op.Less]: binary('numberLess'),
  [Op.And]: binary('and'),
  [Op.Or]: binary('or'),
  [Op.StringAdd]: binary('add'),
  [Op.StringEquals]: binary('eq'),
  [Op.StringLess]: binary('lt'),
  [Op.StringGreater]: binary('gt'),
  [Op.Add2]: binary('+'),
  [Op.Subtract]: binary('-'),
  [Op.Multiply]: binary('*'),
  [Op.Divide]: binary('/'),
  [Op.Modulo]: binary('%'),
  [Op.BitAnd]: binary('&'),
  [Op.BitOr]: binary('|'),
  [Op.BitXor]: binary('^'),
  [Op.BitLShift]: binary('<<'),
  [Op.BitRShift]: binary('>>'),
  [Op.BitURShift]: binary('>>>'),
  [Op.Equals2]: binary('=='),
  [Op.StrictEquals]: binary('==='),
  [Op.Less2]: binary('<'),
  [Op.Greater]: binary('>'),
  [Op.InstanceOf]: binary('instanceof'),
  [Op.Not]: NOT,
  [Op.TypeOf]: { op: 'unary', operator: 'typeof' },
  [Op.Increment]: { op: 'unary', operator: 'increment' },
  [Op.Decrement]: { op: 'unary', operator: 'decrement' },

  [Op.ToNumber]: intrinsic('Number'),
  [Op.ToString]: intrinsic('String'),
  [Op.ToInteger]: intrinsic('int'),
  [Op.StringLength]: intrinsic('length'),
  [Op.MBStringLength]: intrinsic('mblength'),
  [Op.StringExtract]: intrinsic('substring', 3),
  [Op.MBStringExtract]: intrinsic('mbsubstring', 3),
  [Op.CharToAscii]: intrinsic('ord'),
  [Op.MBCharToAscii]: intrinsic('mbord'),
  [Op.AsciiToChar]: intrinsic('chr'),
  [Op.MBAsciiToChar]: intrinsic('mbchr'),
  [Op.RandomNumber]: intrinsic('random'),
  [Op.GetTime]: intrinsic('getTimer', 0),
  [Op.TargetPath]: intrinsic('targetPath'),
  [Op.CastOp]: intrinsic('cast', 2),

  [Op.GetVariable]: { op: 'get', place: 'variable' },
  [Op.GetMember]: { op: 'get', place: 'member' },
  [Op.GetProperty]: { op: 'get', place: 'property' },
  [Op.SetVariable]: { op: 'set', place: 'variable' },
  [Op.SetMember]: { op: 'set', place: 'member' },
  [Op.SetProperty]: { op: 'set', place: 'property' },
  [Op.Delete]: { op: 'delete', place: 'member' },
  [Op.Delete2]: { op: 'delete', place: 'variable' },
  [Op.DefineLocal]: { op: 'var', hasValue: true },
  [Op.DefineLocal2]: { op: 'var', hasValue: false },
  [Op.Enumerate]: { op: 'enumerate', byName: true },
  [Op.Enumerate2]: { op: 'enumerate', byName: false },

  [Op.CallFunction]: { op: 'call' },
  [Op.NewObject]: { op: 'new' },
  [Op.CallMethod]: { op: 'callMethod' },
  [Op.NewMethod]: { op: 'newMethod' },
  [Op.InitArray]: { op: 'array' },
  [Op.InitObject]: { op: 'object' },
  [Op.Pop]: { op: 'pop' },
  [Op.PushDuplicate]: { op: 'duplicate' },
  [Op.StackSwap]: { op: 'swap' },
};
