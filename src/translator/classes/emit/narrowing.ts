/**
 * TypeScript believes that a class's instance is never null, and that a call changes nothing that has been
 * tested. Where it would therefore refuse a later line, the test is hidden from it.
 */
import type { Expression, Statement } from '../../print/syntax';
import { isLoose, isNumeric } from '../model/types';
import { pathOf } from './assignments';
import { untyped } from './coerce';
import type { Scope } from './scope';

interface Belief {
  /** It is thought to have no value at all, or else one of a few. */
  readonly isNever: boolean;
  readonly tests: readonly Expression[];
}

/** By path. Where no code can run there are none at all. */
type Beliefs = ReadonlyMap<string, Belief> | undefined;

const MOST_BELIEFS = 64;

function meet(a: Beliefs, b: Beliefs): Beliefs {
  if (!a || !b || a === b) return a ?? b;
  const both = [...a].flatMap(([path, one]): [string, Belief][] => {
    const other = b.get(path);
    if (!other) return [];
    return [
      [
        path,
        {
          isNever: one.isNever && other.isNever,
          tests: [...new Set([...one.tests, ...other.tests])],
        },
      ],
    ];
  });
  return new Map(both);
}

export function hideNarrowing(scope: Scope, body: readonly Statement[]): void {
  const hidden = new Set<Expression>();
  /** What is believed at the jumps out of each open statement. */
  const exits: { label?: string; isBreakable: boolean; beliefs: Beliefs }[] = [];

  const believe = (beliefs: Beliefs, code: Expression, isNever: boolean): Beliefs => {
    const [path, type] = [pathOf(code), scope.references.get(code)];
    if (!beliefs || path === undefined || !type || isLoose(type)) return beliefs;
    if (beliefs.size < MOST_BELIEFS) return new Map(beliefs).set(path, { isNever, tests: [code] });
    hidden.add(code);
    return beliefs;
  };
  const use = (beliefs: Beliefs, code: Expression, isCompared: boolean): void => {
    const belief = beliefs?.size ? beliefs.get(pathOf(code) ?? '') : undefined;
    if (belief?.isNever) for (const test of belief.tests) hidden.add(test);
    else if (belief && isCompared) hidden.add(code);
  };

  /** Gives what is believed if it holds, and if not. */
  function test(code: Expression, before: Beliefs): [Beliefs, Beliefs] {
    if (code.type === 'UnaryExpression' && code.operator === '!')
      return test(code.argument, before).reverse() as [Beliefs, Beliefs];
    if (code.type === 'LogicalExpression' && code.operator !== '??') {
      const [yes, no] = test(code.left, before);
      const [both, neither] = test(code.right, code.operator === '&&' ? yes : no);
      return code.operator === '&&' ? [both, meet(no, neither)] : [meet(yes, both), neither];
    }
    const after = visit(code, before);
    if (code.type === 'BinaryExpression' && /^[=!]==?$/.test(code.operator)) {
      const isAbsent = (side: Expression): boolean => /^(null|undefined)$/.test(pathOf(side) ?? '');
      const [one, other] = isAbsent(code.left) ? [code.right, code.left] : [code.left, code.right];
      const isNever = isAbsent(other);
      const isNarrowed = (side: Expression): boolean =>
        isNever || /^(int|uint|Number|String|Boolean)$/.test(scope.references.get(side) as string);
      let [equal, unequal] = [after, after];
      for (const side of [one, other].filter((each) =>
        typeof scope.references.get(each) === 'string' ? isNarrowed(each) : isNever,
      )) {
        if (!isNever) use(after, side, true);
        equal = believe(equal, side, isNever);
        if (!isNever && scope.references.get(side) === 'Boolean')
          unequal = believe(unequal, side, false);
      }
      return code.operator.startsWith('=') ? [equal, unequal] : [unequal, equal];
    }
    if (code.type === 'BinaryExpression' && code.operator === 'instanceof')
      return [believe(after, code.left, false), after];
    const type = scope.references.get(code);
    if (type === 'Boolean') return [believe(after, code, false), believe(after, code, false)];
    return [
      after,
      !type || isNumeric(type) || type === 'String' ? after : believe(after, code, true),
    ];
  }

  function visit(code: Expression, before: Beliefs): Beliefs {
    const inTurn = (parts: readonly Expression[]): Beliefs =>
      parts.reduce((beliefs, part) => visit(part, beliefs), before);
    switch (code.type) {
      case 'MemberExpression':
        use(before, code.object, false);
        return inTurn(code.computed ? [code.object, code.property] : [code.object]);
      case 'CallExpression':
      case 'NewExpression':
        use(before, code.callee, false);
        return inTurn([code.callee, ...code.arguments]);
      case 'AssignmentExpression': {
        const after = inTurn([code.left, code.right]);
        const path = pathOf(code.left);
        if (!after || path === undefined) return after;
        const kept = new Map(
          [...after].filter(([known]) => known !== path && !known.startsWith(`${path}.`)),
        );
        return code.right.type === 'Literal' && typeof code.right.value === 'boolean'
          ? kept.set(path, { isNever: false, tests: [] })
          : kept;
      }
      case 'LogicalExpression':
        return code.operator === '??'
          ? inTurn([code.left, code.right])
          : meet(...test(code, before));
      case 'BinaryExpression':
        if (/^[=!]==?$/.test(code.operator))
          for (const side of [code.left, code.right])
            use(
              before,
              side,
              !/^(null|undefined)$/.test(pathOf(side === code.left ? code.right : code.left) ?? ''),
            );
        return inTurn([code.left, code.right]);
      case 'ConditionalExpression': {
        const [yes, no] = test(code.test, before);
        return meet(visit(code.consequent, yes), visit(code.alternate, no));
      }
      case 'FunctionExpression':
        statements(code.body, before);
        return before;
      case 'ObjectExpression':
        return inTurn(code.properties.map((one) => (one.type === 'Property' ? one.value : one)));
      case 'ArrayExpression':
        return inTurn(code.elements);
      case 'SequenceExpression':
        return inTurn(code.expressions);
      default:
        return 'argument' in code
          ? visit(code.argument, before)
          : 'expression' in code
            ? visit(code.expression, before)
            : before;
    }
  }

  function leaving(label: string | undefined, isBreakable: boolean, run: () => Beliefs): Beliefs {
    exits.push({ label, isBreakable, beliefs: undefined });
    const end = run();
    return meet(end, exits.pop()?.beliefs);
  }

  function statements(list: readonly Statement[], before: Beliefs): Beliefs {
    return list.reduce((beliefs, one) => statement(one, beliefs ?? new Map()), before);
  }

  function statement(node: Statement, before: Beliefs): Beliefs {
    switch (node.type) {
      case 'ExpressionStatement':
        return visit(node.expression, before);
      case 'VariableDeclaration':
        return node.init
          ? visit(
              {
                type: 'AssignmentExpression',
                operator: '=',
                left: { type: 'Identifier', name: node.name },
                right: node.init,
              },
              before,
            )
          : before;
      case 'IfStatement': {
        const [yes, no] = test(node.test, before);
        return meet(statements(node.then, yes), statements(node.otherwise ?? [], no));
      }
      case 'WhileStatement':
      case 'ForStatement':
        return leaving(undefined, true, () => {
          const init = node.type === 'ForStatement' ? node.init : undefined;
          const start = !init
            ? before
            : init.type === 'VariableDeclaration'
              ? statement(init, before)
              : visit(init, before);
          const [yes, no] = node.test ? test(node.test, start) : [start, undefined];
          const end = statements(node.body, yes);
          if (node.type === 'ForStatement' && node.update) visit(node.update, end);
          return no;
        });
      case 'DoWhileStatement':
        return leaving(undefined, true, () => test(node.test, statements(node.body, before))[1]);
      case 'ForOfStatement':
        return leaving(undefined, true, () =>
          meet(before, statements(node.body, visit(node.right, before))),
        );
      case 'SwitchStatement':
        return leaving(undefined, true, () => {
          const start = visit(node.discriminant, before);
          use(start, node.discriminant, true);
          const inCase = believe(start, node.discriminant, false);
          const end = node.cases.reduce<Beliefs>(
            (above, one) => statements(one.body, meet(above, one.test ? inCase : start)),
            undefined,
          );
          return node.cases.every((one) => one.test) ? meet(end, start) : end;
        });
      case 'LabeledStatement':
        return leaving(node.label, false, () => statement(node.body, before));
      case 'BlockStatement':
        return statements(node.body, before);
      case 'TryStatement':
        return meet(statements(node.body, before), statements(node.handler?.body ?? [], before));
      case 'JumpStatement': {
        const exit = exits.findLast(({ label, isBreakable }) =>
          node.label ? label === node.label : isBreakable,
        );
        if (exit && node.keyword === 'break') exit.beliefs = meet(exit.beliefs, before);
        return undefined;
      }
      case 'ExitStatement':
        return void (node.argument && visit(node.argument, before));
      default:
        return before;
    }
  }

  statements(body, new Map());
  for (const code of hidden) Object.assign(code, untyped(scope, { ...code }));
}
