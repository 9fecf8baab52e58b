/** Tells what is sure to be there, so that it needs neither `?.` nor `toObject`. */
import type { ClipSymbol } from '../../runtime/symbols/symbol';
import type { Expression, Node } from '../tree';
import { variableIn } from './bindings';
import type { Context } from './context';
import { CLIP_METHODS, CORE_GLOBALS } from './flash-names';
import { FUNCTION, type Kind, OBJECT, isOnly, isSurely } from './kinds';

const METHODS_OF_GLOBALS =
  /^(Key\.(isDown|getCode|getAscii)|(Key|Mouse|Stage)\.(add|remove)Listener|Mouse\.(hide|show)|Object\.registerClass|String\.fromCharCode)$/;

/** Whether an expression is always an object. */
export function isSureObject(context: Context, object: Expression): boolean {
  const { knowledge, function: own, script } = context;
  const keyword = knowledge.keyword(object);
  const { body } = own.frame;
  if (keyword === 'this') return !own.setsThis;
  if (keyword === 'super') return body.kind === 'function';
  if (keyword === '_global') return body.kind === 'script' || !body.preloads.includes('_parent');
  if (keyword === '_root' || isSurely(knowledge.kindOf(object), OBJECT | FUNCTION)) return true;
  if (object.kind === 'member') {
    const isOnRoot = knowledge.keyword(object.object) === '_root' && script.root !== undefined;
    return isOnRoot && isLastingChild(context, [script.root], knowledge.survey.nameOf(object.name));
  }
  if (object.kind !== 'variable') return false;
  if (CORE_GLOBALS.has(knowledge.builtIn(object) ?? '')) return true;
  return (
    holds(context, object, OBJECT | FUNCTION) ||
    isLastingChild(context, script.timelines, ownVariable(context, object))
  );
}

/** Whether `name(…)` always has a function to call. */
export function isSureFunction(context: Context, call: Node): boolean {
  const name = variableIn(call) && context.knowledge.survey.nameOf(variableIn(call) as Expression);
  const isMethod =
    name !== undefined &&
    !context.knowledge.bindings.indirect.has(call) &&
    isOwnClipMethod(context, name);
  return isMethod || holds(context, call, FUNCTION);
}

/** Whether `object.name(…)` always calls a method of Flash's own. */
export function isSureMethod(context: Context, object: Expression, name: string): boolean {
  const { knowledge } = context;
  const path = `${knowledge.builtIn(object)}.${name}`;
  if (object.kind === 'variable' && METHODS_OF_GLOBALS.test(path))
    return !knowledge.survey.patched.has(path);
  const keyword = knowledge.keyword(object);
  if (keyword === '_root') return isUntouched(context, name);
  const isClip =
    keyword === 'this' &&
    context.function.frame.body.kind === 'script' &&
    !context.function.setsThis;
  return isClip && isUntouched(context, name);
}

/** Whether the script's clip has Flash's own method of this name. A function may outlive its clip. */
export function isOwnClipMethod(context: Context, name: string): boolean {
  return (
    (context.function.frame.body.kind === 'script' || isOnLiveClip(context)) &&
    isUntouched(context, name)
  );
}

function isUntouched({ knowledge: { survey, assignments } }: Context, name: string): boolean {
  return (
    CLIP_METHODS.has(name) &&
    !survey.reclassesClips &&
    !assignments.has(name) &&
    !survey.instances.has(name)
  );
}

function isOnLiveClip({ knowledge, script, function: own }: Context): boolean {
  const isRoot =
    script.timelines.length > 0 && script.timelines.every((symbol) => symbol === script.root);
  return own.frame.body.kind === 'script'
    ? isRoot || !script.mayOutliveClip
    : isRoot && knowledge.version >= 6;
}

/** The name of the variable that a node uses, if that is the live clip's own. */
function ownVariable(context: Context, node: Node): string | undefined {
  const { bindings, survey } = context.knowledge;
  const written = bindings.of(node) || bindings.indirect.has(node) ? undefined : variableIn(node);
  return written && isOnLiveClip(context) ? survey.nameOf(written) : undefined;
}

/** Whether a variable of the clip has been set, and is only ever given such values. */
function holds(context: Context, node: Node, allowed: Kind): boolean {
  const { knowledge } = context;
  const name = ownVariable(context, node);
  if (name === undefined || !knowledge.flow.afterAssignment.has(node)) return false;
  return isOnly(knowledge.assignedKind(name), allowed) && !knowledge.survey.mayBeComputed(name);
}

/** Whether each timeline has a child of this name on every frame, which no script can take away. */
function isLastingChild(
  { knowledge, script }: Context,
  timelines: readonly (ClipSymbol | undefined)[],
  name: string | undefined,
): boolean {
  const { survey, assignments } = knowledge;
  if (name === undefined || timelines.length === 0 || !script.root || survey.displacesClips)
    return false;
  if (assignments.has(name) || survey.mayBeComputed(name)) return false;
  return timelines.every((symbol) =>
    symbol?.layers.some(
      ({ keyframes }) =>
        keyframes[0]?.frame === 1 &&
        keyframes.every(({ place }) =>
          place?.some((placed) => placed.name !== undefined && survey.spell(placed.name) === name),
        ),
    ),
  );
}
