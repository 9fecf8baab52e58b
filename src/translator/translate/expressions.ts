import type { Assignment, Expression, Intrinsic, ObjectLiteral, Postfix, Primitive } from '../tree';
import { compoundOf, textOf } from '../walk';
import { arrayLiteral, functionCall, methodCall } from './calls';
import { type Context, fromPreamble, helper, keep } from './context';
import { CHANGES } from './effects';
import { functionValue } from './functions';
import { expression } from './grammar';
import {
  addsPlainly,
  asNumber,
  asResult,
  asText,
  condition,
  isNumeric,
  logical,
  negation,
  operation,
} from './operators';
import { accessTo, timelineOf, write } from './places';
import {
  type Syntax,
  arrayOf,
  assign,
  binary,
  call,
  conditional,
  declaration,
  identifier,
  literal,
  member,
  node,
  objectOf,
  property,
  sequence,
  typeNamed,
} from './syntax';

const COMPOUND_OPERATORS = ['-', '*', '/', '%', '&', '|', '^', '<<', '>>'];

/** `name` is what the value is about to be called, which suits a function and tells a colour. */
export function translateExpression(context: Context, source: Expression, name?: string): Syntax {
  switch (source.kind) {
    case 'literal':
      return source.value === Math.PI
        ? member(identifier('Math'), 'PI')
        : literalFor(source.value, name);
    case 'variable':
    case 'local':
    case 'preloaded':
    case 'member':
    case 'property':
      return accessTo(context, source).read();
    case 'assign':
      return assignment(context, source);
    case 'postfix':
      return postfix(context, source);
    case 'unary':
      if (source.operator === '!') return negation(context, source.operand);
      if (source.operator === 'typeof')
        return helper(context, 'typeOf', expression(context, source.operand));
      return binary(
        source.operator === 'increment' ? '+' : '-',
        asNumber(context, source.operand),
        literal(1),
      );
    case 'binary':
      return operation(context, source);
    case 'logical':
      return logical(context, source);
    case 'conditional':
      return conditional(
        condition(context, source.test),
        expression(context, source.then),
        expression(context, source.otherwise),
      );
    case 'call':
    case 'new':
      return functionCall(context, source);
    case 'callMethod':
    case 'newMethod':
      return methodCall(context, source);
    case 'array':
      return arrayLiteral(context, source.elements);
    case 'object':
      return objectLiteral(context, source);
    case 'delete': {
      const { target } = source;
      const key = expression(context, target.name);
      if (target.kind === 'variable')
        return helper(context, 'deleteVariable', context.scope(), key);
      return helper(context, 'remove', expression(context, target.object), key);
    }
    case 'intrinsic':
      return intrinsic(context, source);
    case 'function':
      return functionValue(context, source, name);
  }
}

function literalFor(value: Primitive, name = ''): Syntax {
  const isColor =
    /colou?r/i.test(name) &&
    typeof value === 'number' &&
    value > 0xff &&
    value === (value & 0xffffff);
  return isColor
    ? node('Literal', { value, raw: `0x${value.toString(16).padStart(6, '0')}` })
    : literal(value);
}

/** `isValueUsed` is false for a statement, where `x++` is as good as `++x`. */
export function assignment(context: Context, source: Assignment, isValueUsed = true): Syntax {
  const { target, value } = source;
  const access = accessTo(context, target);
  const compound = compoundOf(source);
  // It is the read inside the value that is known to come after an assignment, not the target.
  const read =
    value.kind === 'binary' ? value.left : value.kind === 'unary' ? value.operand : target;
  if (compound && access.target && (!isValueUsed || isPlainTarget(context, target))) {
    if (!('operand' in compound)) {
      if (isNumeric(context, read)) return update(compound.operator, access.target(), isValueUsed);
    } else if (compound.operator === '+') {
      if (addsPlainly(context, read, compound.operand))
        return assign(access.target(), expression(context, compound.operand), '+=');
    } else if (
      COMPOUND_OPERATORS.includes(compound.operator) &&
      isNumeric(context, read) &&
      isNumeric(context, value)
    ) {
      return assign(access.target(), asNumber(context, compound.operand), `${compound.operator}=`);
    }
  }
  const name =
    target.kind === 'member' || target.kind === 'variable' ? textOf(target.name) : undefined;
  return write(access, expression(context, value, name));
}

/** A stand-in for a missing object forgets what it is given, so only a real place gives the right value. */
function isPlainTarget(context: Context, target: Expression): boolean {
  return target.kind !== 'member' || context.knowledge.keyword(target.object) !== undefined;
}

function update(operator: Postfix['operator'], argument: Syntax, prefix: boolean): Syntax {
  return node('UpdateExpression', {
    operator: operator === 'increment' ? '++' : '--',
    argument,
    prefix,
  });
}

function postfix(context: Context, { operator, target }: Postfix): Syntax {
  const access = accessTo(context, target);
  if (access.target && isNumeric(context, target)) return update(operator, access.target(), false);
  const [kept, before] = keep(context, access.read(), 'before');
  const after = binary(
    operator === 'increment' ? '+' : '-',
    helper(context, 'toNumber', before),
    literal(1),
  );
  return sequence([kept, write(access, after), before]);
}

function objectLiteral(context: Context, { entries }: ObjectLiteral): Syntax {
  const names = entries.map(({ name }) => context.knowledge.survey.nameOf(name));
  const isPlain = (name: string | undefined, index: number): boolean =>
    name !== undefined && !/^(\d|$)/.test(name) && names.indexOf(name) === index;
  if (names.every(isPlain)) {
    const members = entries.map(({ value }, index) =>
      property(names[index] ?? '', expression(context, value, names[index])),
    );
    return members.length > 0
      ? helper(context, 'object', objectOf(members))
      : helper(context, 'object');
  }
  // Numbers, computed names and names that come twice are set one at a time, last first.
  const steps: Syntax[] = [];
  const settled = (part: Expression): Syntax => {
    if (
      !entries.some(
        ({ name, value }) =>
          Math.max(context.effects.of(name), context.effects.of(value)) === CHANGES,
      )
    ) {
      return expression(context, part);
    }
    const [kept, variable] = keep(context, expression(context, part));
    steps.push(kept);
    return variable;
  };
  const pairs = entries.map(({ name, value }) => [settled(name), settled(value)]);
  const [kept, made] = keep(context, helper(context, 'object'), 'made');
  return sequence([
    ...steps,
    kept,
    ...pairs.reverse().map((pair) => helper(context, 'set', made, ...pair)),
    made,
  ]);
}

/** The list on which hand-written bytecode keeps values. */
export function stackOf(context: Context): Syntax {
  return fromPreamble(context, 'stack', (name) => {
    context.script.imports.add('Value');
    const type = node('TSTypeAnnotation', {
      typeAnnotation: node('TSArrayType', { elementType: typeNamed('Value') }),
    });
    return declaration('const', { ...identifier(name), typeAnnotation: type }, arrayOf([]));
  });
}

function intrinsic(context: Context, { name, operands }: Intrinsic): Syntax {
  const [first = { kind: 'literal', value: undefined }] = operands;
  const args = (): Syntax[] => operands.map((operand) => expression(context, operand));
  switch (name) {
    case 'Number':
      return asResult(context, first, 'toNumber');
    case 'String':
      return helper(context, 'toText', ...args());
    case 'int':
      return helper(context, 'toInteger', ...args());
    case 'length':
    case 'mblength':
      return member(asText(context, first), 'length');
    case 'mbsubstring':
      return helper(context, 'substring', ...args());
    case 'mbord':
      return helper(context, 'ord', ...args());
    case 'mbchr':
      return helper(context, 'chr', ...args());
    case 'frameLoaded':
      return call(member(timelineOf(context), 'isFrameLoaded'), args());
    case 'pop':
      return call(member(stackOf(context), 'pop'));
    default:
      return helper(context, name, ...args());
  }
}
