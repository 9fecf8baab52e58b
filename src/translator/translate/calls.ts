/** Calls and `new`. Flash evaluates arguments from last to first, and even when there is nothing to call. */
import type { Call, Expression, MethodCall } from '../tree';
import { type Context, helper, keep } from './context';
import { CHANGES, CONSTANT, ROLLS } from './effects';
import { expression } from './grammar';
import { CORE_GLOBALS } from './flash-names';
import { FUNCTION, MISSING, NUMBER, isOnly } from './kinds';
import { isNameless } from './knowledge';
import { accessTo } from './places';
import { isSureFunction, isSureMethod } from './presence';
import { type Syntax, arrayOf, call, sequence } from './syntax';

/** Which argument of a method is a colour. */
const COLOR_ARGUMENTS = new Map(Object.entries({ lineStyle: 1, beginFill: 0, setRGB: 0 }));

/**
 * Makes something of a list that Flash evaluates from last to first. Where JavaScript's order, or
 * its skipping the arguments of a missing function, could show, those concerned are evaluated ahead.
 */
export function withArguments(
  context: Context,
  list: readonly Expression[],
  maySkip: boolean,
  make: (args: Syntax[]) => Syntax,
  calleeName = '',
): Syntax {
  const effects = list.map((arg) => context.effects.of(arg));
  const setsVariables = list.some((arg) => arg.kind === 'assign' || arg.kind === 'postfix');
  const counts = list.map((arg, index) => {
    const effect = effects[index] ?? CONSTANT;
    if (effect >= ROLLS) return true;
    return setsVariables ? arg.kind !== 'literal' : effect > CONSTANT && effects.includes(CHANGES);
  });
  const first = effects.findIndex((effect) => effect >= ROLLS);
  const args = list.map((arg, index) =>
    expression(context, arg, COLOR_ARGUMENTS.get(calleeName) === index ? 'color' : undefined),
  );
  if (first < 0 || (!maySkip && counts.filter(Boolean).length === 1)) return make(args);

  const ahead: Syntax[] = [];
  // The one that Flash evaluates last can stay, if nothing to its left would then come before it.
  const stays = !maySkip && counts.indexOf(true) === first ? first : -1;
  for (let index = list.length - 1; index >= first; index--) {
    const arg = args[index];
    if (!arg || !counts[index] || index === stays) continue;
    const [assignment, variable] = keep(context, arg, 'arg');
    ahead.push(assignment);
    args[index] = variable;
  }
  return sequence([...ahead, make(args)]);
}

export function arrayLiteral(context: Context, elements: readonly Expression[]): Syntax {
  return withArguments(context, elements, false, (args) =>
    args.length > 0 ? helper(context, 'array', arrayOf(args)) : helper(context, 'array'),
  );
}

export function functionCall(context: Context, node: Call): Syntax {
  const { knowledge } = context;
  const access = accessTo(context, node);
  const name = knowledge.survey.nameOf(node.name);
  const builtIn = knowledge.builtIn(node);
  const binding = knowledge.bindings.of(node);
  const using = (maySkip: boolean, make: (args: Syntax[]) => Syntax): Syntax =>
    withArguments(context, node.args, maySkip, make, knowledge.survey.nameOf(node.name));

  if (node.kind === 'new') {
    const [only] = node.args;
    const isSize = node.args.length === 1 && only && knowledge.kindOf(only) & NUMBER;
    if (builtIn === 'Array' && !isSize) return arrayLiteral(context, node.args);
    if (builtIn === 'Object' && !only) return helper(context, 'object');
    return using(false, (args) => helper(context, 'create', access.read(), ...args));
  }
  if (binding && !binding.isExposed) {
    const isCallable =
      !binding.isParameter && isOnly(knowledge.assignedKind(binding), FUNCTION | MISSING);
    if (knowledge.mathMember(node)) return using(false, (args) => call(access.read(), args));
    if (isCallable) return using(true, (args) => call(access.read(), args, true));
    return using(false, (args) => helper(context, 'call', access.read(), ...args));
  }
  const isSuper =
    knowledge.keyword(node) === 'super' && context.function.frame.body.kind === 'function';
  if (
    isSuper ||
    (CORE_GLOBALS.has(builtIn ?? '') && !/^(Math|Key|Mouse|Stage)$/.test(builtIn ?? ''))
  ) {
    return using(false, (args) => call(access.read(), args));
  }
  if (
    access.isMethod &&
    name !== undefined &&
    knowledge.isCallable(name) &&
    !/^[A-Z]|^flash$/.test(builtIn ?? '')
  ) {
    const isSure = isSureFunction(context, node);
    return using(!isSure, (args) => call(access.read(), args, !isSure));
  }
  return using(false, (args) =>
    helper(context, 'callFunction', context.scope(), expression(context, node.name), ...args),
  );
}

export function methodCall(context: Context, node: MethodCall): Syntax {
  const { knowledge } = context;
  const { object, name: key } = node;
  const using = (maySkip: boolean, make: (args: Syntax[]) => Syntax): Syntax =>
    withArguments(context, node.args, maySkip, make, knowledge.survey.nameOf(node.name));
  const access = accessTo(context, { kind: 'member', object, name: key });

  if (node.kind === 'newMethod') {
    return using(false, (args) =>
      helper(
        context,
        'create',
        isNameless(node) ? expression(context, object) : access.read(),
        ...args,
      ),
    );
  }
  if (isNameless(node)) {
    const isSuper =
      knowledge.keyword(object) === 'super' && context.function.frame.body.kind === 'function';
    return using(false, (args) =>
      isSuper || knowledge.mathMember(node)
        ? call(expression(context, object), args)
        : helper(context, 'call', expression(context, object), ...args),
    );
  }
  const name = knowledge.survey.nameOf(key);
  const isSure =
    knowledge.mathMember(node) !== undefined ||
    (name !== undefined && isSureMethod(context, object, name));
  if (isSure || (access.isMethod && name !== undefined && knowledge.isCallable(name))) {
    return using(!isSure, (args) => call(access.read(), args, !isSure));
  }
  return using(false, (args) =>
    helper(context, 'invoke', expression(context, object), expression(context, key), ...args),
  );
}
