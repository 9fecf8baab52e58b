import type { Command, Expression, ForIn, If, Loop, Statement, Switch, Try, With } from '../tree';
import { type Binding, setsTarget, variableIn } from './bindings';
import { command, findsItsFrame } from './commands';
import { type Context, helper, typed } from './context';
import { settingOf } from './declarations';
import { ROLLS } from './effects';
import { assignment } from './expressions';
import { expression, region } from './grammar';
import { ANY, NUMBER, STRING, hasNarrowType, isOnly } from './kinds';
import { isCounted } from './loops';
import { condition } from './operators';
import { accessTo, nameSyntax, write } from './places';
import { isPath } from './survey';
import { withBlankLine } from '../print/typescript';
import {
  type Syntax,
  block,
  declaration,
  identifier,
  literal,
  node,
  sequence,
  statement,
  typeNamed,
} from './syntax';

/** A function's or a `with` block's statements, in which bare actions may change the target. */
export function translateRegion(context: Context, body: readonly Statement[]): Syntax[] {
  if (!setsTarget(body)) return statements(context, body);
  const name = context.function.identifiers.take('target');
  const variable = identifier(name);
  const start = declaration(
    'let',
    typed(context, name),
    helper(context, 'tellTarget', context.scope(), literal('')),
  );
  const retarget = { variable, from: context.scope };
  return [
    start,
    ...statements(
      { ...context, scope: () => variable, view: variable, target: variable, retarget },
      body,
    ),
  ];
}

export function statements(context: Context, body: readonly Statement[]): Syntax[] {
  const made: Syntax[] = [];
  for (let index = 0; index < body.length; index++) {
    let source = body[index] as Statement;
    if (context.classes.absorbed.has(source)) continue;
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

function translate(context: Context, source: Statement): Syntax[] {
  switch (source.kind) {
    case 'expression':
    case 'var':
    case 'functionDeclaration':
      return simple(context, source);
    case 'command':
      return lifted(context, command(context, source), statement);
    case 'if':
      return [ifStatement(context, source)];
    case 'loop':
      return [labelled(source, loop(context, source))];
    case 'doWhile':
      return [
        labelled(
          source,
          node('DoWhileStatement', {
            body: guarded(context, source.body),
            test: condition(context, source.test),
          }),
        ),
      ];
    case 'forIn':
      return [labelled(source, forIn(context, source))];
    case 'switch':
      return [labelled(source, switchStatement(context, source))];
    case 'block':
      return [labelled(source, block(statements(context, source.body)))];
    case 'break':
    case 'continue': {
      const label = source.label === undefined ? undefined : identifier(source.label);
      return [node(source.kind === 'break' ? 'BreakStatement' : 'ContinueStatement', { label })];
    }
    case 'return':
      return returnStatement(context, source.value);
    case 'throw':
      return lifted(context, expression(context, source.value), (argument) =>
        node('ThrowStatement', { argument }),
      );
    case 'try':
      return [tryStatement(context, source)];
    case 'with':
      return withStatement(context, source);
    case 'tellTarget': {
      const scope = helper(
        context,
        'tellTarget',
        context.scope(),
        expression(context, source.target),
      );
      const name = context.function.identifiers.take('target');
      const variable = identifier(name);
      const inner = { ...context, scope: () => variable, view: variable, target: variable };
      return [declaration('const', typed(context, name), scope), ...statements(inner, source.body)];
    }
  }
}

/** Makes statements of the values that an expression keeps ahead of its own work. */
function lifted(context: Context, value: Syntax, finish: (value: Syntax) => Syntax): Syntax[] {
  const left = value.left as Syntax | undefined;
  const isSimple = (target: Syntax): boolean =>
    /^(Identifier|ThisExpression)$/.test(
      ((target.computed === false ? target.object : target) as Syntax).type,
    );
  if (value.type === 'AssignmentExpression' && value.operator === '=' && left && isSimple(left)) {
    return lifted(context, value.right as Syntax, (right) => finish({ ...value, right }));
  }
  if (value.type !== 'SequenceExpression') return [finish(value)];
  const steps = [...(value.expressions as Syntax[])];
  const last = steps.pop() ?? value;
  const ahead = steps.flatMap((step) => {
    const name = String((step.left as Syntax | undefined)?.name);
    if (step.type !== 'AssignmentExpression' || !context.function.temporaries.delete(name))
      return [statement(step)];
    return lifted(context, step.right as Syntax, (init) =>
      declaration('const', typed(context, name), init),
    );
  });
  return [...ahead, ...lifted(context, last, finish)];
}

function simple(
  context: Context,
  source: Extract<Statement, { kind: 'expression' | 'var' | 'functionDeclaration' }>,
): Syntax[] {
  const declared = declarationOf(context, source);
  if (declared) return lifted(context, declared.value, declared.declare);
  const effect = effectOf(context, source);
  return effect ? lifted(context, effect, statement) : [];
}

function declarationOf(
  context: Context,
  source: Statement,
): { value: Syntax; declare: (init: Syntax) => Syntax } | undefined {
  const [place, value] = [
    context.function.declarations.inPlace.get(source),
    settingOf(source)?.[1],
  ];
  if (!place || !value) return undefined;
  const [name = '', type] = [
    context.script.variableNames.get(place.binding),
    typeOfVariable(context, place.binding),
  ];
  const isEvident = place.isSetAgain && value.kind === 'literal' && typeof value.value === type;
  const id = isEvident ? identifier(name) : typed(context, name, type);
  return {
    value: expression(context, value as Expression, value.kind === 'literal' ? name : undefined),
    declare: (init) => declaration(place.isSetAgain ? 'let' : 'const', id, init),
  };
}

function typeOfVariable({ knowledge }: Context, binding: Binding): string {
  const kind = knowledge.assignedKind(binding);
  const type = !(kind & ANY)
    ? 'Value'
    : isOnly(kind, NUMBER)
      ? 'number'
      : isOnly(kind, STRING)
        ? 'string'
        : 'Value';
  return knowledge.isNarrowed(binding) ? 'Value' : type;
}

/** What a simple statement does, as an expression. */
function effectOf(
  context: Context,
  source: Extract<Statement, { kind: 'expression' | 'var' | 'functionDeclaration' }>,
): Syntax | undefined {
  if (source.kind === 'expression') return unused(context, source.expression);
  const { bindings, survey } = context.knowledge;
  const written = variableIn(source);
  const name = written && survey.nameOf(written);
  const value = source.kind === 'var' ? source.value : source.function;
  const binding = bindings.of(source);
  if (binding && !binding.isExposed && !value) return undefined;
  const isDirect = binding
    ? !bindings.hidable.has(source)
    : !bindings.indirect.has(source) &&
      name !== undefined &&
      !isPath(name) &&
      !context.knowledge.keyword(source);
  if (value && isDirect) return write(accessTo(context, source), expression(context, value, name));
  return helper(
    context,
    'declareVariable',
    context.scope(),
    nameSyntax(context, written),
    ...(value ? [expression(context, value, name)] : []),
  );
}

/** An expression whose value nothing uses. */
function unused(context: Context, source: Expression): Syntax {
  if (source.kind === 'assign') return assignment(context, source, false);
  if (source.kind !== 'postfix') return expression(context, source);
  const { operator, target } = source;
  return assignment(
    context,
    { kind: 'assign', target, value: { kind: 'unary', operator, operand: target } },
    false,
  );
}

function returnStatement(context: Context, value: Expression): Syntax[] {
  const bare = node('ReturnStatement');
  if (value.kind === 'literal' && value.value === undefined) return [bare];
  if (context.function.frame.body.kind === 'function') {
    return lifted(context, expression(context, value), (argument) =>
      node('ReturnStatement', { argument }),
    );
  }
  return context.effects.of(value) >= ROLLS
    ? [...lifted(context, unused(context, value), statement), bare]
    : [bare];
}

function ifStatement(context: Context, { test, then, otherwise }: If): Syntax {
  const fields = { test: condition(context, test), consequent: block(statements(context, then)) };
  const rest = statements(context, otherwise);
  const isChain = rest.length === 1 && rest[0]?.type === 'IfStatement';
  return node('IfStatement', {
    ...fields,
    alternate: isChain ? rest[0] : rest.length > 0 ? block(rest) : undefined,
  });
}

function labelled({ label }: { label?: string }, body: Syntax): Syntax {
  return label === undefined ? body : node('LabeledStatement', { label: identifier(label), body });
}

function guarded(context: Context, body: readonly Statement[]): Syntax {
  return block([statement(helper(context, 'guard')), ...statements(context, body)]);
}

function loop(context: Context, source: Loop): Syntax {
  const declared = source.init && declarationOf(context, source.init);
  const init = declared
    ? declared.declare(declared.value)
    : source.init && effectOf(context, source.init);
  const test = source.test && condition(context, source.test);
  const body = isCounted(context.knowledge, source)
    ? block(statements(context, source.body))
    : guarded(context, source.body);
  if (!init && source.update.length === 0)
    return node('WhileStatement', { test: test ?? literal(true), body });
  const steps = source.update.map((step) => unused(context, step));
  return node('ForStatement', {
    init,
    test,
    update: steps.length > 0 ? sequence(steps) : undefined,
    body,
  });
}

function forIn(context: Context, source: ForIn): Syntax {
  const right = helper(context, 'keysOf', expression(context, source.object));
  const make = (left: Syntax, first: Syntax[] = []): Syntax =>
    node('ForOfStatement', {
      left,
      right,
      body: block([...first, ...statements(context, source.body)]),
    });
  const place = context.function.declarations.inPlace.get(source);
  if (place && typeOfVariable(context, place.binding) === 'string') {
    return make(
      declaration(
        place.isSetAgain ? 'let' : 'const',
        identifier(context.script.variableNames.get(place.binding) ?? ''),
      ),
    );
  }
  const key = identifier(context.function.identifiers.take('key'));
  const name = place && context.script.variableNames.get(place.binding);
  if (name !== undefined)
    return make(declaration('const', key), [declaration('let', typed(context, name), key)]);
  const isDeclared =
    source.declares &&
    source.key.kind === 'variable' &&
    (context.view ?? context.knowledge.flow.early.has(source.key));
  const setting =
    isDeclared && context.knowledge.bindings.of(source.key)?.isExposed !== false
      ? helper(
          context,
          'declareVariable',
          context.scope(),
          nameSyntax(context, variableIn(source.key)),
          key,
        )
      : write(accessTo(context, source.key), key);
  return make(declaration('const', key), [statement(setting)]);
}

function switchStatement(context: Context, { value, cases }: Switch): Syntax {
  const { knowledge } = context;
  let discriminant = expression(context, value);
  const isOdd = cases.some(
    ({ test }) => test && !(knowledge.kindOf(test) & knowledge.kindOf(value) & ANY),
  );
  if (isOdd || hasNarrowType(value)) {
    context.script.imports.add('Value');
    discriminant = node('TSAsExpression', {
      expression: discriminant,
      typeAnnotation: typeNamed('Value'),
    });
  }
  const made = cases.map(({ test, body }) => {
    const label = test && expression(context, test);
    const inner = statements(context, body);
    const declares = inner.some(({ type }) => type === 'VariableDeclaration');
    return node('SwitchCase', { test: label, consequent: declares ? [block(inner)] : inner });
  });
  return node('SwitchStatement', { discriminant, cases: made });
}

function tryStatement(context: Context, { body, handler, finalizer }: Try): Syntax {
  const tried = block(statements(context, body));
  let clause: Syntax | undefined;
  if (handler) {
    const param = identifier(context.function.identifiers.take('error'));
    const setting = write(accessTo(context, handler.caught), helper(context, 'caught', param));
    clause = node('CatchClause', {
      param,
      body: block([statement(setting), ...statements(context, handler.body)]),
    });
  }
  if (!clause && !finalizer) return tried;
  return node('TryStatement', {
    block: tried,
    handler: clause,
    finalizer: finalizer && block(statements(context, finalizer)),
  });
}

function withStatement(context: Context, { object, body }: With): Syntax[] {
  const scope = helper(context, 'withScope', context.scope(), expression(context, object));
  const name = context.function.identifiers.take('scope');
  const variable = identifier(name);
  const inner = region(
    { ...context, scope: () => variable, view: variable, retarget: undefined },
    body,
  );
  return [
    declaration('const', typed(context, name), scope),
    node('IfStatement', { test: variable, consequent: block(inner) }),
  ];
}
