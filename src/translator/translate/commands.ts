/** The actions that give no value: those of the timeline, `trace`, `extends` and the like. */
import type { Command, Expression } from '../tree';
import { textOf } from '../walk';
import { type Context, helper } from './context';
import { stackOf } from './expressions';
import { expression } from './grammar';
import { NUMBER, isOnly } from './kinds';
import { timelineOf } from './places';
import { isOwnClipMethod } from './presence';
import { type Syntax, assign, binary, call, literal, member, spread } from './syntax';

/** Compilers add this to the depth that `duplicateMovieClip` is given. */
const DEPTH_BIAS = 16384;

/** On the clip itself, where its method of that name is sure to do the same. */
function action(context: Context, name: string, args: Syntax[], isLikeMethod = false): Syntax {
  const isPlain = isLikeMethod && !context.target && isOwnClipMethod(context, name);
  return call(member(isPlain ? context.clip() : timelineOf(context), name), args);
}

function isPlainLabel(frame: Expression | undefined): boolean {
  const label = frame && textOf(frame);
  return label === undefined || !/[:.]|^[+-]?\d/.test(label);
}

/** Whether a goto that `play` follows is sure to find its frame, so that the two are one `gotoAndPlay`. */
export function findsItsFrame(context: Context, { name, operands: [frame] }: Command): boolean {
  if (name === 'gotoFrame') return true;
  const label =
    name === 'gotoLabel' && frame && isPlainLabel(frame) ? textOf(frame)?.toLowerCase() : undefined;
  const { timelines } = context.script;
  if (label === undefined || context.target || timelines.length === 0) return false;
  return timelines.every(({ layers }) =>
    layers.some(({ keyframes }) =>
      keyframes.some((keyframe) => keyframe.label?.toLowerCase() === label),
    ),
  );
}

export function command(context: Context, { name, operands }: Command): Syntax {
  const args = (): Syntax[] => operands.map((operand) => expression(context, operand));
  switch (name) {
    case 'trace':
      return helper(context, 'trace', ...args());
    case 'play':
    case 'stop':
    case 'nextFrame':
    case 'prevFrame':
      return action(context, name, [], true);
    case 'gotoAndPlay':
    case 'gotoAndStop': {
      // A goto on another timeline may remove this clip. The method would then end the script.
      const isOwn = operands.length === 1 && !context.view && isPlainLabel(operands[0]);
      return action(context, name, args(), isOwn);
    }
    case 'gotoFrame':
    case 'gotoLabel':
      // Where `tellTarget` has found no clip these do nothing, while `gotoAndStop` turns to the root.
      if (context.target || !isPlainLabel(operands[0])) return action(context, 'goto', args());
      return action(context, 'gotoAndStop', args(), true);
    case 'setTarget': {
      const { retarget } = context;
      const scope = helper(context, 'tellTarget', (retarget?.from ?? context.scope)(), ...args());
      return retarget ? assign(retarget.variable, scope) : scope;
    }
    case 'duplicateMovieClip': {
      const [source, copy, depth] = operands as [Expression, Expression, Expression];
      return action(context, name, [
        expression(context, source),
        expression(context, copy),
        unbiased(context, depth),
      ]);
    }
    case 'startDrag': {
      const all = args();
      return action(context, name, [...all.slice(-2).reverse(), ...all.slice(0, -2)]);
    }
    case 'getURL':
    case 'loadMovie':
    case 'loadVariables':
      return action(
        context,
        name,
        args().slice(0, operands[2] && textOf(operands[2]) === '' ? 2 : 3),
      );
    case 'extends':
      return helper(context, 'extend', ...args());
    case 'implements': {
      const all = args();
      return helper(context, 'implement', ...all.slice(-1), ...all.slice(0, -1));
    }
    case 'push':
      return call(member(stackOf(context), 'push'), args());
    case 'pushKeys': {
      const keys = call(member(helper(context, 'keysOf', ...args()), 'reverse'));
      return call(member(stackOf(context), 'push'), [literal(null), spread(keys)]);
    }
    default:
      return action(context, name, args());
  }
}

/** The depth as its author wrote it. */
function unbiased(context: Context, depth: Expression): Syntax {
  if (depth.kind === 'literal' && Number.isInteger(depth.value))
    return literal(Number(depth.value) - DEPTH_BIAS);
  if (depth.kind === 'binary' && (depth.operator === '+' || depth.operator === 'numberAdd')) {
    const isBias = (side: Expression): boolean =>
      side.kind === 'literal' && side.value === DEPTH_BIAS;
    const written = isBias(depth.left) ? depth.right : isBias(depth.right) ? depth.left : undefined;
    if (written && isOnly(context.knowledge.kindOf(depth), NUMBER))
      return expression(context, written);
  }
  return binary('-', helper(context, 'toInteger', expression(context, depth)), literal(DEPTH_BIAS));
}
