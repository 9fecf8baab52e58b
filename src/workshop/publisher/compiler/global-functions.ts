import type { AnyNode } from 'acorn';
import { Bytes } from '../../../swf/bytes';
import type { Compiler } from './compiler';
import { BLOCK_STATEMENTS } from './dialects';
import { refusal } from './error';
import { Op } from '../../../translator/avm1/opcodes';

/** These look like calls, but the player has no such functions: each is an action of its own. */
interface GlobalFunction {
  /** The argument counts that it takes. */
  readonly takes: readonly number[];
  readonly gives: 'value' | 'nothing';
  readonly write: (out: Compiler, ...args: AnyNode[]) => unknown;
}

/** The depth that scripts call 0. */
const DEPTH_BIAS = 16384;
const MAX_FRAME = 16000;

/** In the order of the numbers that `getProperty` and `setProperty` compile to. */
const PROPERTIES = `_x _y _xscale _yscale _currentframe _totalframes _alpha _visible _width _height
  _rotation _target _framesloaded _name _droptarget _url _highquality _focusrect _soundbuftime
  _quality _xmouse _ymouse`.split(/\s+/);

const REFUSED: readonly (readonly [names: RegExp, reason: string])[] = [
  [
    /^(getURL|fscommand|print(AsBitmap)?(Num)?)$/i,
    'reaches outside the movie, and is not supported',
  ],
  ...BLOCK_STATEMENTS,
  [/^(nextScene|prevScene)$/i, 'is not supported: a movie has one scene'],
  [
    /^(call|toggleHighQuality|mb(chr|ord|length|substring)|not|and|or)$/i,
    'is Flash 4 syntax, and is not supported',
  ],
];

function action(count: number, gives: GlobalFunction['gives'], code: number): GlobalFunction {
  return { takes: [count], gives, write: (out, ...args) => out.value(...args).op(code) };
}

/** The flags of the action that loads. */
const [TO_LEVEL, TO_CLIP, VARIABLES] = [0, 0x40, 0x80];
/** In the order of their numbers among those flags. */
const METHODS = ['', 'GET', 'POST'];

function loading(flags: number): GlobalFunction {
  const write = (out: Compiler, url: AnyNode, target: AnyNode, method?: AnyNode): void => {
    const written = method?.type === 'Literal' ? String(method.value).toUpperCase() : undefined;
    if (method && !METHODS.includes(written ?? '?'))
      throw refusal(method, '"GET" or "POST" is needed here');
    loadInto(out.value(url), target, flags | METHODS.indexOf(written ?? ''));
  };
  return { takes: [2, 3], gives: 'nothing', write };
}

/** To unload is to load nothing. */
function unloading(flags: number): GlobalFunction {
  return { takes: [1], gives: 'nothing', write: (out, at) => loadInto(out.push(''), at, flags) };
}

function loadInto(out: Compiler, target: AnyNode, flags: number): void {
  if (flags & TO_CLIP) out.value(target);
  else out.push('_level').value(target).op(Op.StringAdd);
  out.record(Op.GetURL2, new Bytes().u8(flags));
}

const FUNCTIONS: Readonly<Record<string, GlobalFunction>> = {
  play: action(0, 'nothing', Op.Play),
  stop: action(0, 'nothing', Op.Stop),
  nextFrame: action(0, 'nothing', Op.NextFrame),
  prevFrame: action(0, 'nothing', Op.PreviousFrame),
  gotoAndPlay: { takes: [1], gives: 'nothing', write: (out, frame) => goto(out, frame, true) },
  gotoAndStop: { takes: [1], gives: 'nothing', write: (out, frame) => goto(out, frame, false) },
  stopAllSounds: action(0, 'nothing', Op.StopSounds),
  removeMovieClip: action(1, 'nothing', Op.RemoveSprite),
  duplicateMovieClip: {
    takes: [3],
    gives: 'nothing',
    write: (out, ...args) =>
      out
        .value(...args)
        .op(Op.ToNumber)
        .push(DEPTH_BIAS)
        .op(Op.Add2, Op.CloneSprite),
  },
  getProperty: {
    takes: [2],
    gives: 'value',
    write: (out, clip, name) => out.value(clip).push(propertyNumber(name)).op(Op.GetProperty),
  },
  setProperty: {
    takes: [3],
    gives: 'nothing',
    write: (out, clip, name, value) =>
      out.value(clip).push(propertyNumber(name)).value(value).op(Op.SetProperty),
  },
  startDrag: { takes: [1, 2, 6], gives: 'nothing', write: startDrag },
  stopDrag: action(0, 'nothing', Op.EndDrag),
  loadMovie: loading(TO_CLIP),
  loadMovieNum: loading(TO_LEVEL),
  loadVariables: loading(TO_CLIP | VARIABLES),
  loadVariablesNum: loading(TO_LEVEL | VARIABLES),
  unloadMovie: unloading(TO_CLIP),
  unloadMovieNum: unloading(TO_LEVEL),
  targetPath: action(1, 'value', Op.TargetPath),
  trace: action(1, 'nothing', Op.Trace),
  eval: action(1, 'value', Op.GetVariable),
  set: action(2, 'nothing', Op.SetVariable),
  random: { takes: [1], gives: 'value', write: random },
  getTimer: action(0, 'value', Op.GetTime),
  getVersion: {
    takes: [0],
    gives: 'value',
    write: (out) => out.push('/:$version').op(Op.GetVariable),
  },
  int: action(1, 'value', Op.ToInteger),
  chr: action(1, 'value', Op.AsciiToChar),
  ord: action(1, 'value', Op.CharToAscii),
  length: action(1, 'value', Op.StringLength),
  substring: action(3, 'value', Op.StringExtract),
};

/** Flash's compiler knows these names in any letter case. */
const BY_LOWER_CASE = new Map(Object.entries(FUNCTIONS).map(([k, f]) => [k.toLowerCase(), f]));

/** Returns what the call left on the stack, or undefined if it is an ordinary function's. */
export function compileGlobalCall(
  out: Compiler,
  name: string,
  args: readonly AnyNode[],
): GlobalFunction['gives'] | undefined {
  const [, reason] = REFUSED.find(([names]) => names.test(name)) ?? [];
  if (reason) throw out.refusal(`${name}() ${reason}`);
  const known = BY_LOWER_CASE.get(name.toLowerCase());
  if (known && !known.takes.includes(args.length)) {
    const counts = known.takes.join(' or ');
    const noun = counts === '1' ? 'argument' : 'arguments';
    throw out.refusal(`${name}() takes ${counts} ${noun}, not ${args.length}`);
  }
  known?.write(out, ...args);
  return known?.gives;
}

/** As in Flash, a literal frame or label is a goto that stops, and then perhaps a separate play. */
function goto(out: Compiler, frame: AnyNode, plays: boolean): void {
  const literal = frame.type === 'Literal' ? frame.value : undefined;
  const isFrame = Number.isInteger(literal) && Number(literal) >= 1 && Number(literal) <= MAX_FRAME;
  if (isFrame) out.record(Op.GotoFrame, new Bytes().u16(Number(literal) - 1));
  else if (typeof literal === 'string' && !/^\d+$|[:/]/.test(literal)) {
    out.record(Op.GoToLabel, out.string(literal));
  } else {
    out.value(frame).record(Op.GotoFrame2, new Bytes().u8(Number(plays)));
    return;
  }
  if (plays) out.op(Op.Play);
}

function random(out: Compiler, limit: AnyNode): void {
  const { randomFunction } = out.options;
  out.value(limit);
  if (randomFunction === undefined) out.op(Op.RandomNumber);
  else out.push(1, '_global').op(Op.GetVariable).push(randomFunction).op(Op.CallMethod);
}

function startDrag(out: Compiler, clip: AnyNode, ...[lock, ...box]: AnyNode[]): void {
  out.value(...box).push(box.length > 0 ? 1 : 0);
  if (lock) out.value(lock);
  else out.push(0);
  out.value(clip).op(Op.StartDrag);
}

function propertyNumber(node: AnyNode): number {
  const index = node.type === 'Identifier' ? PROPERTIES.indexOf(node.name.toLowerCase()) : -1;
  if (index < 0) throw refusal(node, 'a property such as _x or _visible is needed here');
  return index;
}
