/** The actions that give no value: those of the timeline, `trace`, `extends` and the like. */
import { NUMBER, STRING, isOnly } from '../analysis/kinds';
import {
  type Expression as Syntax,
  assign,
  binary,
  call,
  literal,
  member,
  spread,
} from '../print/syntax';
import { isPlainLabel } from '../simplify/tell-target';
import type { Command, Expression } from '../tree';
import { textOf } from '../walk';
import { type Context, helper } from './context';
import { stackOf } from './expressions';
import { expression, syntaxOf } from './grammar';
import { timelineOf } from './places';
import { accepts, primitiveType } from './static-types';

/** Compilers add this to the depth that `duplicateMovieClip` is given. */
const DEPTH_BIAS = 16384;

/** Whether the clip's method of this name is sure to be Flash's own, and to act on the script's clip. */
function isOwnMethod({ inference, function: own, target }: Context, name: string): boolean {
  const { world, presence } = inference;
  const isUntouched = own.routine.home.things.every(
    (thing) => inference.keepsApi(thing) && !inference.replaces(thing, world.spell(name)),
  );
  return !target && isUntouched && presence.isHomeLive(own.routine);
}

function action(context: Context, name: string, args: Syntax[], isLikeMethod = false): Syntax {
  return call(
    member(
      isLikeMethod && isOwnMethod(context, name) ? context.clip().syntax : timelineOf(context),
      name,
    ),
    args,
  );
}

/** Whether a goto that `play` follows is sure to find its frame, so that the two are one `gotoAndPlay`. */
export function findsItsFrame(context: Context, { name, operands: [frame] }: Command): boolean {
  if (name === 'gotoFrame') return true;
  const label =
    name === 'gotoLabel' && frame && isPlainLabel(frame) ? textOf(frame)?.toLowerCase() : undefined;
  const { things } = context.function.routine.home;
  if (label === undefined || things.length === 0) return false;
  return things.every(
    ({ symbol }) =>
      symbol?.kind === 'clip' &&
      symbol.layers.some(({ keyframes }) =>
        keyframes.some((keyframe) => keyframe.label?.toLowerCase() === label),
      ),
  );
}

export function command(context: Context, { name, operands }: Command): Syntax {
  const args = (): Syntax[] => operands.map((operand) => syntaxOf(context, operand));
  switch (name) {
    case 'trace':
      return helper(context, 'trace', ...args());
    case 'stopAllSounds':
      return helper(context, name);
    case 'play':
    case 'stop':
    case 'nextFrame':
    case 'prevFrame':
      return action(context, name, [], true);
    case 'gotoAndPlay':
    case 'gotoAndStop': {
      const given = operands.map((operand) => expression(context, operand));
      // A goto on another timeline may remove this clip. The method would then end the script.
      const isOwn =
        given.length === 1 &&
        context.objects.size === 0 &&
        isPlainLabel(operands[0]) &&
        given.every(({ type }) => accepts(primitiveType(NUMBER | STRING), type));
      return action(
        context,
        name,
        given.map(({ syntax }) => syntax),
        isOwn,
      );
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
        syntaxOf(context, source),
        syntaxOf(context, copy),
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
    if (written && isOnly(context.inference.kindOf(depth), NUMBER))
      return syntaxOf(context, written);
  }
  return binary('-', helper(context, 'toInteger', syntaxOf(context, depth)), literal(DEPTH_BIAS));
}
