import { variableIn } from '../analysis/bindings';
import { ROLLS } from '../analysis/effects';
import { STRING, hasNarrowType } from '../analysis/kinds';
import { isCounted } from '../analysis/loops';
import { isPath } from '../analysis/name-index';
import {
  type Expression as Syntax,
  type Statement as Output,
  type VariableDeclaration,
  declaration,
  identifier,
  literal,
  objectOf,
  property,
  sequence,
  statement,
  withBlankLine,
} from '../print/syntax';
import type { Command, Expression, ForIn, Loop, Statement, Switch, Try } from '../tree';
import { textOf } from '../walk';
import { retargetable, tellTargetBlock, withBlock } from './blocks';
import { command, findsItsFrame } from './commands';
import { type Code, type Context, fitted, helper, unchecked, untyped } from './context';
import { settingOf } from './declarations';
import { assignment, postfix } from './expressions';
import { expression, syntaxOf } from './grammar';
import { write } from './members';
import { condition } from './operators';
import { accessTo, nameSyntax } from './places';
import { A_STRING, NO_VALUE, accepts, areComparable, isJust } from './static-types';

type Simple = Extract<Statement, { kind: 'expression' | 'var' | 'functionDeclaration' }>;

export function translateRegion(context: Context, body: readonly Statement[]): Output[] {
  return retargetable(context, body, statements);
}

function statements(context: Context, body: readonly Statement[]): Output[] {
  const made: Output[] = [];
  for (let index = 0; index < body.length; index++) {
    let source = body[index] as Statement;
    if (context.layout.definitions.has(source)) {
      const first = index;
      while (context.layout.definitions.has(body[index + 1] as Statement)) index++;
      made.push(defineFunctions(context, body.slice(first, index + 1)));
      continue;
    }
    const next = body[index + 1];
    if (
      source.kind === 'command' &&
      next?.kind === 'command' &&
      next.name === 'play' &&
      !context.target &&
      findsItsFrame(context, source)
    ) {
      source = { ...source, name: 'gotoAndPlay' } satisfies Command;
      index++;
    }
    const parts = translate(context, source);
    // A function is set off from what is round it.
    const isSetOff = settingOf(source)?.[1].kind === 'function';
    for (const list of isSetOff ? [made, parts] : []) {
      const last = list.pop();
      if (last) list.push(withBlankLine(last));
    }
    for (const part of parts) made.push(part);
  }
  return made;
}

function defineFunctions(context: Context, sources: readonly Statement[]): Output {
  const { layout, writer } = context;
  const byKey = new Map<string, Syntax>();
  for (const { key, routine } of sources.flatMap(
    (source) => layout.definitions.get(source) ?? [],
  )) {
    const { name = '', module = '' } = layout.functions.get(routine) ?? {};
    byKey.set(key, writer.module.import(name, module));
  }
  const functions = objectOf([...byKey].map(([key, value]) => property(key, value)));
  return statement(helper(context, 'defineFunctions', context.clip().syntax, functions));
}

function translate(context: Context, source: Statement): Output[] {
  switch (source.kind) {
    case 'expression':
    case 'var':
    case 'functionDeclaration':
      return simple(context, source);
    case 'command':
      return lifted(context, command(context, source), statement);
    case 'if':
      return [
        {
          type: 'IfStatement',
          test: condition(context, source.test),
          then: statements(context, source.then),
          otherwise: statements(context, source.otherwise),
        },
      ];
    case 'loop':
      return labelled(source, loop(context, source));
    case 'doWhile':
      return labelled(source, {
        type: 'DoWhileStatement',
        body: guarded(context, source.body),
        test: condition(context, source.test),
      });
    case 'forIn':
      return labelled(source, forIn(context, source));
    case 'switch':
      return labelled(source, switchStatement(context, source));
    case 'block':
      return labelled(source, { type: 'BlockStatement', body: statements(context, source.body) });
    case 'break':
    case 'continue':
      return [{ type: 'JumpStatement', keyword: source.kind, label: source.label }];
    case 'return':
      return returnStatement(context, source.value);
    case 'throw':
      return lifted(context, syntaxOf(context, source.value), (argument) => ({
        type: 'ExitStatement',
        keyword: 'throw',
        argument,
      }));
    case 'try':
      return [tryStatement(context, source)];
    case 'with':
      return withBlock(context, source);
    case 'tellTarget':
      return tellTargetBlock(context, source, statements);
  }
}

/** Makes statements of the values that an expression keeps ahead of its own work. */
function lifted(context: Context, value: Syntax, finish: (value: Syntax) => Output): Output[] {
  const isSimple = (target: Syntax): boolean =>
    (target.type === 'MemberExpression' && !target.computed ? target.object : target).type ===
    'Identifier';
  if (value.type === 'AssignmentExpression' && value.operator === '=' && isSimple(value.left))
    return lifted(context, value.right, (right) => finish({ ...value, right }));
  if (value.type !== 'SequenceExpression') return [finish(value)];
  const { temporaries } = context.function;
  const ahead = value.expressions.slice(0, -1).flatMap((step) => {
    const name =
      step.type === 'AssignmentExpression' && step.left.type === 'Identifier' ? step.left.name : '';
    const type = temporaries.get(name);
    if (step.type !== 'AssignmentExpression' || !type) return [statement(step)];
    temporaries.delete(name);
    return lifted(context, step.right, (init) =>
      declaration('const', name, context.writer.node(type), init),
    );
  });
  return [...ahead, ...lifted(context, value.expressions.at(-1) ?? value, finish)];
}

function simple(context: Context, source: Simple): Output[] {
  const declared = declarationOf(context, source);
  if (declared) return lifted(context, declared.init as Syntax, (init) => ({ ...declared, init }));
  const effect = effectOf(context, source);
  return effect ? lifted(context, effect, statement) : [];
}

function declarationOf(context: Context, source: Statement): VariableDeclaration | undefined {
  const [place, value] = [
    context.function.declarations.inPlace.get(source),
    settingOf(source)?.[1] as Expression | undefined,
  ];
  if (!place || !value) return undefined;
  const [name = '', type] = [
    context.variableNames.get(place.binding),
    context.types.ofBinding(place.binding),
  ];
  const code = expression(
    context,
    value,
    value.kind === 'function' ? undefined : place.binding.name,
  );
  const isSpelt =
    (place.isSetAgain && value.kind === 'literal') || code.syntax.type === 'NewExpression';
  const isEvident = isSpelt && !type.isAny && accepts(code.type, type);
  return declaration(
    place.isSetAgain ? 'let' : 'const',
    name,
    isEvident ? undefined : context.writer.node(type),
    fitted(context, code, type),
  );
}

/** What a simple statement does, as an expression. */
function effectOf(context: Context, source: Simple): Syntax | undefined {
  if (source.kind === 'expression') return unused(context, source.expression);
  const value = source.kind === 'var' ? source.value : source.function;
  const name = textOf(variableIn(source) as Expression);
  return declare(context, source, value && (() => expression(context, value, name)));
}

/** `var`, which never sets what is further out. */
function declare(
  context: Context,
  place: Simple | ForIn['key'],
  value: (() => Code) | undefined,
): Syntax | undefined {
  const { bindings, flow, presence } = context.inference;
  const binding = bindings.of(place);
  if (binding && !binding.isExposed && !value) return undefined;
  const lookup = flow.uses.get(place)?.lookup;
  const isPlain = lookup && presence.hidersOf(lookup).length === 0 && !isPath(lookup.name);
  const isDirect = binding
    ? !lookup || isPlain
    : isPlain && !lookup.scope.isRetargeted && !lookup.isOpen && !flow.keyword(place);
  if (value && isDirect && !(binding && lookup?.reachesTimeline))
    return write(context, accessTo(context, place), value()).syntax;
  return helper(
    context,
    'declareVariable',
    context.scope(),
    nameSyntax(context, place),
    ...(value ? [value().syntax] : []),
  );
}

/** An expression whose value nothing uses. */
function unused(context: Context, source: Expression): Syntax {
  if (source.kind === 'assign') return assignment(context, source, false).syntax;
  return source.kind === 'postfix'
    ? postfix(context, source, false).syntax
    : syntaxOf(context, source);
}

function returnStatement(context: Context, value: Expression): Output[] {
  const { routine } = context.function;
  const exit = (argument?: Syntax): Output => ({
    type: 'ExitStatement',
    keyword: 'return',
    argument,
  });
  const isBare = value.kind === 'literal' && value.value === undefined;
  if (routine.frame.body.kind === 'script')
    return !isBare && context.inference.effects.of(value) >= ROLLS
      ? [...lifted(context, unused(context, value), statement), exit()]
      : [exit()];
  const { result } = context.types.signatureOf(routine);
  if (isBare && (result.isVoid || accepts(result, NO_VALUE))) return [exit()];
  return lifted(context, fitted(context, expression(context, value), result), exit);
}

function labelled({ label }: { label?: string }, body: Output): Output[] {
  return [label === undefined ? body : { type: 'LabeledStatement', label, body }];
}

function guarded(context: Context, body: readonly Statement[]): Output[] {
  return [statement(helper(context, 'guard')), ...statements(context, body)];
}

function loop(context: Context, source: Loop): Output {
  const init =
    source.init && (declarationOf(context, source.init) ?? effectOf(context, source.init));
  const test = source.test && condition(context, source.test);
  const body = isCounted(context.inference, source)
    ? statements(context, source.body)
    : guarded(context, source.body);
  if (!init && source.update.length === 0)
    return { type: 'WhileStatement', test: test ?? literal(true), body };
  const steps = source.update.map((step) => unused(context, step));
  return {
    type: 'ForStatement',
    init,
    test,
    update: steps.length > 0 ? sequence(steps) : undefined,
    body,
  };
}

function forIn(context: Context, source: ForIn): Output {
  const right = helper(context, 'keysOf', syntaxOf(context, source.object));
  const make = (left: VariableDeclaration, ...first: Output[]): Output => ({
    type: 'ForOfStatement',
    left,
    right,
    body: [...first, ...statements(context, source.body)],
  });
  const place = context.function.declarations.inPlace.get(source);
  const [name, type] = [
    place && context.variableNames.get(place.binding),
    place && context.types.ofBinding(place.binding),
  ];
  if (place && name && type && !type.isAny && isJust(type, STRING))
    return make(declaration(place.isSetAgain ? 'let' : 'const', name));
  const key = context.function.identifiers.take('key');
  if (name && type)
    return make(
      declaration('const', key),
      declaration('let', name, context.writer.node(type), identifier(key)),
    );
  const value = { syntax: identifier(key), type: A_STRING };
  const setting =
    source.declares && source.key.kind === 'variable'
      ? declare(context, source.key, () => value)
      : write(context, accessTo(context, source.key), value).syntax;
  return make(declaration('const', key), statement(setting as Syntax));
}

function switchStatement(context: Context, { value, cases }: Switch): Output {
  const subject = expression(context, value);
  let isOdd = !subject.type.isAny && (hasNarrowType(value) || context.narrowed.has(value));
  const made = cases.map(({ test, body }) => {
    const label = test && expression(context, test);
    isOdd ||= !!label && !areComparable(subject.type, label.type);
    const inner = statements(context, body);
    const declares = inner.some(({ type }) => type === 'VariableDeclaration');
    return {
      test: label?.syntax,
      body: declares ? [{ type: 'BlockStatement' as const, body: inner }] : inner,
    };
  });
  return {
    type: 'SwitchStatement',
    discriminant: isOdd ? unchecked(context, subject.syntax) : subject.syntax,
    cases: made,
  };
}

function tryStatement(context: Context, { body, handler, finalizer }: Try): Output {
  const tried = statements(context, body);
  if (!handler && !finalizer) return { type: 'BlockStatement', body: tried };
  const name = handler && context.function.identifiers.take('error');
  const setting =
    name &&
    write(
      context,
      accessTo(context, handler.caught),
      untyped(helper(context, 'caught', identifier(name))),
    );
  return {
    type: 'TryStatement',
    body: tried,
    handler: setting
      ? { name, body: [statement(setting.syntax), ...statements(context, handler.body)] }
      : undefined,
    finalizer: finalizer && statements(context, finalizer),
  };
}
