/** Writes an expression, and finds its type. */
import type { Namespace } from '../../avm2/abc';
import type { Code, Expression as Node, Intrinsic, Local } from '../../avm2/tree';
import {
  type Expression,
  arrayOf,
  assign,
  binary,
  call,
  conditional,
  identifier,
  literal,
  member,
  objectOf,
  property,
  sequence,
} from '../../print/syntax';
import { isClassType, isLoose } from '../model/types';
import { chosen, codesOf, read, widen } from './access';
import { assignment, deletion, postfix } from './assignments';
import { applicationOf, callOf, constructionOf, superCall } from './calls';
import { coerce, constantOf, toText, untyped } from './coerce';
import { binaryOperation, looksConstant, truthOf, unaryOperation } from './operators';
import { classValue, keyOf, referenceTo } from './references';
import { filterOf, isXml, xmlQuery } from './xml';
import type { Importer, Scope, Value } from './scope';

export function namespaceValue(scope: Importer, { uri }: Namespace): Value {
  const shape = scope.program.natives.shape('Namespace');
  return {
    code: { type: 'NewExpression', callee: scope.classOf(shape), arguments: [literal(uri)] },
    type: shape,
  };
}

export function valueOf(scope: Scope, node: Node, closureOf: (code: Code) => Expression): Value {
  const { program } = scope;
  const values = (): Value[] => node.operands.map((operand) => scope.value(operand));
  switch (node.kind) {
    case 'literal':
      return constantOf(node.value);
    case 'member':
    case 'local':
    case 'variable':
    case 'slot':
      return calleeIn(scope, node) ?? read(scope, referenceTo(scope, node));
    case 'this':
    case 'super':
      if (!scope.frame.isClosure) return scope.self();
      // JavaScript calls a function on undefined where Flash calls it on the global object.
      return { code: binary('??', identifier('this'), scope.helper('globalObject')), type: '*' };
    case 'global':
    case 'scope':
    case 'holder':
      return { code: scope.helper('globalObject'), type: '*' };
    case 'namespace':
      return namespaceValue(scope, node.namespace);
    case 'assign':
      return assignment(scope, node, true);
    case 'postfix':
      return postfix(scope, node);
    case 'delete':
      return deletion(scope, node);
    case 'unary':
      return unaryOperation(scope, node);
    case 'binary':
      return binaryOperation(scope, node);
    case 'logical': {
      const [left, right] = values() as [Value, Value];
      // TypeScript refuses `'a' || b`, and `f && b` where it takes `f` for a function.
      const hidden: Value =
        left.type === 'Function' ? { code: untyped(scope, left.code), type: '*' } : left;
      const first: Value = looksConstant(left.code)
        ? { code: member(arrayOf([untyped(scope, left.code)]), literal(0)), type: '*' }
        : hidden;
      return {
        ...chosen(scope, (a, b) => binary(node.operator, a, b), first, right),
        isExact: false,
      };
    }
    case 'conditional': {
      const [test, then, otherwise] = node.operands;
      const code = scope.test(test);
      return chosen(
        scope,
        (a, b) => conditional(code, a, b),
        scope.value(then),
        scope.value(otherwise),
      );
    }
    case 'coerce': {
      const [value, type] = [scope.value(node.operands[0]), program.typeOf(node.type)];
      return node.isChecked && !isLoose(type)
        ? { code: value.code, type }
        : coerce(scope, value, type);
    }
    case 'type': {
      const shape = program.shapeOf(program.typeOf(node.type));
      if (shape) return classValue(scope, shape);
      scope.noteMissing(node.type);
      return { code: scope.helper('defineInterface'), type: 'Class' };
    }
    case 'vector': {
      const [base, element] = values() as [Value, Value];
      const shape = isClassType(element.type) ? element.type.of : undefined;
      const isKnown =
        isClassType(base.type) &&
        base.type.of.id === 'Vector' &&
        (shape ?? element.type === 'null');
      if (isKnown)
        return classValue(scope, program.natives.vectorOf(shape?.standsFor ?? shape ?? '*'));
      return {
        code: scope.helper('vectorOf', scope.helper('toClass', element.code)),
        type: 'Class',
      };
    }
    case 'class': {
      const shape = program.classes.get(node.info);
      return shape ? classValue(scope, shape) : constantOf(null);
    }
    case 'call':
      return callOf(scope, node.operands);
    case 'apply':
      return applicationOf(scope, node.operands);
    case 'new':
      return constructionOf(scope, node.operands);
    case 'superCall':
      return { code: superCall(scope, node.operands), type: 'void' };
    case 'descendants': {
      const [object, ...parts] = node.operands;
      const value = scope.value(object);
      const key = keyOf(scope, node.name, parts, value.type);
      if (isXml(value.type)) return xmlQuery(scope, value, 'descendants', key);
      return { code: scope.helper('descendantsOf', value.code, key), type: '*' };
    }
    case 'filter':
      return filterOf(scope, node);
    case 'array':
      return { code: arrayOf(codesOf(values())), type: 'Array' };
    case 'object':
      return objectLiteral(scope, values());
    case 'function':
      return { code: closureOf(node.code), type: 'Function' };
    case 'intrinsic':
      return intrinsic(scope, node.name, node.operands);
  }
}

/** `arguments.callee`. */
function calleeIn(scope: Scope, node: Node): Value | undefined {
  const { frame } = scope;
  if (
    node.kind !== 'member' ||
    node.name.local !== 'callee' ||
    node.operands[0] !== frame.code.extra
  )
    return undefined;
  const method = scope.shape
    .own(scope.isStatic)
    .find(({ code }) => code.method === frame.code.method);
  if (method) {
    method.family.isBound = true;
    return { code: member(scope.self().code, method.family.field), type: 'Function' };
  }
  frame.usesCallee = true;
  return frame.isClosure ? { code: identifier('callee'), type: 'Function' } : undefined;
}

/** Flash sets a literal's members from last to first, so the first of a name stands. */
function objectLiteral(scope: Scope, parts: readonly Value[]): Value {
  const pairs = parts.flatMap((key, at) =>
    at % 2 === 0 ? [[key, parts[at + 1] as Value] as const] : [],
  );
  const names = pairs.map(([{ constant }]) => constant && String(constant.value));
  if (!names.includes(undefined) && new Set(names).size === names.length)
    return {
      code: objectOf(pairs.map(([, { code }], at) => property(names[at] ?? '', code))),
      type: 'Object',
    };
  const made = scope.temporary();
  const steps = pairs
    .toReversed()
    .map(([key, value]) => scope.helper('set', made, key.code, value.code));
  return { code: sequence([assign(made, objectOf([])), ...steps, made]), type: 'Object' };
}

function intrinsic(scope: Scope, name: Intrinsic, operands: readonly Node[]): Value {
  const values = operands.map((operand) => scope.value(operand));
  const codes = codesOf(values);
  switch (name) {
    case 'String':
      return { code: toText(scope, values[0] as Value), type: 'String' };
    case 'caught':
      return { code: scope.helper(name, identifier('thrown')), type: '*' };
    case 'multiplyInts':
      return {
        code: call(
          member(member(identifier('globalThis'), 'Math'), 'imul'),
          values.map((one) => coerce(scope, one, 'int').code),
        ),
        type: 'int',
      };
    case 'hasNext': {
      widen(scope, operands[1] as Local, 'int');
      return {
        code: binary(
          '!==',
          assign(codes[1] as Expression, scope.helper('nextIndex', ...codes)),
          literal(0),
        ),
        type: 'Boolean',
      };
    }
    default:
      return {
        code: scope.helper(name, ...codes),
        type: name.startsWith('escape')
          ? 'String'
          : name === 'nextIndex'
            ? 'int'
            : name.endsWith('At')
              ? '*'
              : 'void',
      };
  }
}

export function testOf(scope: Scope, node: Node): Expression {
  if (node.kind === 'coerce' && /^(Boolean|\*|Object)$/.test(node.type.local ?? ''))
    return scope.test(node.operands[0]);
  if (node.kind === 'logical')
    return binary(node.operator, scope.test(node.operands[0]), scope.test(node.operands[1]));
  return truthOf(scope, scope.value(node));
}

export function effectOf(scope: Scope, node: Node): Expression {
  if (node.kind === 'assign') return assignment(scope, node, false).code;
  if (node.kind === 'coerce' && node.type.local === '*') return scope.effect(node.operands[0]);
  if (node.kind === 'logical')
    return binary(node.operator, scope.test(node.operands[0]), scope.effect(node.operands[1]));
  if (node.kind !== 'conditional') return scope.value(node).code;
  const [test, then, otherwise] = node.operands;
  return conditional(scope.test(test), scope.effect(then), scope.effect(otherwise));
}
