/** Writes statements. */
import { bare } from '../../avm2/fold';
import {
  type Declaration,
  type Expression as Node,
  type Loop,
  type Statement as Source,
  contains,
  isSameRead,
  walkBody,
} from '../../avm2/tree';
import {
  type CallExpression,
  type Expression,
  type Statement,
  type VariableDeclaration,
  declaration,
  literal,
  sequence,
  statement,
  unary,
} from '../../print/syntax';
import { widen } from './access';
import { pathOf } from './assignments';
import { coerce, emptyValue, fitted, isAny, untyped } from './coerce';
import { areComparable } from './operators';
import type { Scope } from './scope';

export function statementsOf(scope: Scope, list: readonly Source[]): Statement[] {
  return list.flatMap((source) => {
    const made = statementOf(scope, source);
    const label =
      'label' in source && !/^(break|continue)$/.test(source.kind) ? source.label : undefined;
    return label === undefined
      ? made
      : made.map((body): Statement => ({ type: 'LabeledStatement', label, body }));
  });
}

export function effectStatement(scope: Scope, node: Node): Statement[] {
  const code = scope.effect(node);
  if (code.type === 'Identifier' || code.type === 'Literal') return [];
  if (code.type === 'ConditionalExpression')
    return [
      {
        type: 'IfStatement',
        test: code.test,
        then: [asStatement(code.consequent)],
        otherwise: [asStatement(code.alternate)],
      },
    ];
  return (code.type === 'CallExpression' ? byFrame(code) : [code]).map(asStatement);
}

/** Flash gives `addFrameScript` all of a timeline's scripts at once. A call for each reads better. */
function byFrame(code: CallExpression): Expression[] {
  const { arguments: all, callee } = code;
  const isList = pathOf(callee) === 'this.addFrameScript' && all.length > 2 && all.length % 2 === 0;
  if (!isList || !all.every((one) => pathOf(one) !== undefined)) return [code];
  return all.flatMap((_, at) => (at % 2 ? [] : { ...code, arguments: all.slice(at, at + 2) }));
}

function asStatement(code: Expression): Statement {
  const isUsual = /^(Assignment|Call|New|Update|Member|Sequence)Expression$/.test(code.type);
  return statement(isUsual ? code : unary('void', code));
}

function variableOf(scope: Scope, { local, value: node }: Declaration): VariableDeclaration {
  const name = local.name ?? '';
  const declared = local.type && scope.program.typeOf(local.type);
  if (declared) scope.types.set(local, declared === 'void' ? '*' : declared);
  else if (local.startsEmpty) widen(scope, local, '*');
  if (!node) {
    const type = scope.types.get(local);
    // Its type is not known until something has been stored in it.
    if (!type) scope.untold.add(local);
    const annotation = scope.annotation({ type: type ?? '*' });
    if (type && type !== '*' && local.startsEmpty)
      return declaration('let', name, annotation, fitted(scope, emptyValue(type), { type }));
    return {
      ...declaration('let', name, annotation),
      isLate: scope.frame.catches || !!scope.frame.code.flaw,
    };
  }
  const value = coerce(scope, scope.value(node), '*');
  const type = declared ? (scope.types.get(local) ?? '*') : widen(scope, local, value.type);
  const code = fitted(scope, value, { type: type === 'null' ? '*' : type });
  const isTelling =
    local.writes === 1 &&
    type === value.type &&
    typeof type === 'object' &&
    type.kind === 'shape' &&
    code.type === 'NewExpression';
  return declaration(
    local.writes === 1 ? 'const' : 'let',
    name,
    isTelling ? undefined : scope.annotation({ type }),
    code,
  );
}

/** Whether it counts up to a limit that it does not change, or down to 0, and so must end. */
function mustEnd(scope: Scope, { test, update, body }: Loop): boolean {
  const [step] = update;
  const condition = test && bare(test);
  if (
    step?.kind !== 'assign' ||
    condition?.kind !== 'binary' ||
    !/^[<>]=?$/.test(condition.operator)
  )
    return false;
  const [counter, next] = [step.operands[0], bare(step.operands[1])];
  const direction = condition.operator.startsWith('<') ? '++' : '--';
  const [, by] = next.operands;
  const isStep =
    next.kind === 'unary'
      ? next.operator === direction
      : next.kind === 'binary' &&
        direction === next.operator.repeat(2) &&
        by?.kind === 'literal' &&
        Number(by.value) >= 1;
  if (
    !isStep ||
    bare(next.operands[0] as Node) !== counter ||
    !isSameRead(bare(condition.operands[0]), counter)
  )
    return false;
  if (counter.kind !== 'local' || (direction === '--' && scope.types.get(counter) === 'uint'))
    return false;
  const limit = condition.operands[1];
  let isSteady = !contains(limit, (node) => node === counter) && counter.writes <= 2;
  walkBody(body, ({ kind, operands: [target] }) => {
    if (target && (kind === 'assign' || kind === 'postfix'))
      isSteady &&= target !== counter && !contains(limit, (node) => isSameRead(node, target));
  });
  return isSteady;
}

function loopOf(scope: Scope, loop: Loop): Statement {
  const [first] = loop.init;
  const init =
    first?.kind === 'var'
      ? variableOf(scope, first)
      : first?.kind === 'expression'
        ? scope.effect(first.value)
        : undefined;
  const test = loop.test && scope.test(loop.test);
  const body = statementsOf(scope, loop.body);
  const update =
    loop.update.length > 0 ? sequence(loop.update.map((node) => scope.effect(node))) : undefined;
  if (!mustEnd(scope, loop)) body.unshift(statement(scope.helper('guard')));
  if (!init && !update) return { type: 'WhileStatement', test: test ?? literal(true), body };
  return { type: 'ForStatement', init, test, update, body };
}

function returnOf(scope: Scope, node: Node | undefined): Statement[] {
  const { declared, result } = scope.frame;
  const exit = (argument?: Expression): Statement => ({
    type: 'ExitStatement',
    keyword: 'return',
    argument,
  });
  if (result.type === 'void') return [...(node ? effectStatement(scope, node) : []), exit()];
  if (!node && result.type === '*' && (declared === '*' || declared === 'void')) return [exit()];
  return [
    exit(
      fitted(scope, coerce(scope, node ? scope.value(node) : emptyValue('*'), declared), result),
    ),
  ];
}

function statementOf(scope: Scope, source: Source): Statement[] {
  const list = (body: readonly Source[]): Statement[] => statementsOf(scope, body);
  switch (source.kind) {
    case 'expression':
      return effectStatement(scope, source.value);
    case 'var':
      return [variableOf(scope, source)];
    case 'return':
      return returnOf(scope, source.value);
    case 'throw':
      return [
        { type: 'ExitStatement', keyword: 'throw', argument: scope.value(source.value).code },
      ];
    case 'if':
      return [
        {
          type: 'IfStatement',
          test: scope.test(source.value),
          then: list(source.then),
          otherwise: list(source.otherwise),
        },
      ];
    case 'loop':
      return [loopOf(scope, source)];
    case 'doWhile': {
      const body = [statement(scope.helper('guard')), ...list(source.body)];
      return [{ type: 'DoWhileStatement', body, test: scope.test(source.value) }];
    }
    case 'forIn': {
      const right = scope.helper(
        source.isEach ? 'valuesOf' : 'keysOf',
        scope.value(source.value).code,
      );
      scope.types.set(source.item, '*');
      return [
        {
          type: 'ForOfStatement',
          left: declaration('const', source.item.name ?? ''),
          right,
          body: list(source.body),
        },
      ];
    }
    case 'block':
      return [{ type: 'BlockStatement', body: list(source.body) }];
    case 'break':
    case 'continue':
      return [{ type: 'JumpStatement', keyword: source.kind, label: source.label }];
    case 'switch': {
      const value = coerce(scope, scope.value(source.value), '*');
      const tests = source.cases.map(({ test }) => test && coerce(scope, scope.value(test), '*'));
      const isPlain = isAny(value) || tests.every((test) => !test || areComparable(value, test));
      const cases = source.cases.map(({ body }, at) => ({
        test: tests[at]?.code,
        body: list(body),
      }));
      return [
        {
          type: 'SwitchStatement',
          discriminant: isPlain ? value.code : untyped(scope, value.code),
          cases,
        },
      ];
    }
    case 'try':
      return [
        {
          type: 'TryStatement',
          body: list(source.body),
          handler: { name: 'thrown', body: list(source.handler) },
        },
      ];
  }
}
