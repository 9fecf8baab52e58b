import { CHANGES } from '../analysis/effects';
import { NUMBER, isOnly, kindOfValue } from '../analysis/kinds';
import {
  type Expression as Syntax,
  arrayOf,
  assign,
  binary,
  call,
  conditional,
  declaration,
  literal,
  member,
  objectOf,
  property,
  sequence,
} from '../print/syntax';
import type { Assignment, Expression, Intrinsic, ObjectLiteral, Postfix, Primitive } from '../tree';
import { compoundOf, textOf } from '../walk';
import { arrayLiteral, functionCall, methodCall } from './calls';
import {
  type Code,
  type Context,
  fromPreamble,
  global,
  helper,
  keep,
  namingHelper,
  typedHelper,
  untyped,
} from './context';
import { functionValue } from './functions';
import { expression, syntaxOf } from './grammar';
import { type Access, write } from './members';
import {
  asNumber,
  asText,
  condition,
  isNumeric,
  logical,
  negation,
  operand,
  operation,
  plainSum,
} from './operators';
import { accessTo, importClass, timelineOf } from './places';
import {
  A_BOOLEAN,
  A_NUMBER,
  A_STRING,
  VALUE,
  accepts,
  arrayType,
  primitiveType,
  union,
} from './static-types';
import { tableFor } from './tables';

/** Flash's compiler works these out, and leaves only their digits. */
const FOLDED = new Map<Primitive, (math: (name: string) => Syntax) => Syntax>([
  [Math.PI, (math) => math('PI')],
  [Math.LN10, (math) => math('LN10')],
  [2 * Math.PI, (math) => binary('*', literal(2), math('PI'))],
  [Math.PI / 2, (math) => binary('/', math('PI'), literal(2))],
  [Math.PI / 180, (math) => binary('/', math('PI'), literal(180))],
  [180 / Math.PI, (math) => binary('/', literal(180), math('PI'))],
]);

/** Whether a number is written with `Math`, which is there only while a movie runs. */
export function isFolded(value: Primitive): boolean {
  return FOLDED.has(value);
}

const COMPOUND_OPERATORS = /^([-*/%&|^]|<<|>>)$/;

export function translateExpression(context: Context, source: Expression, name?: string): Code {
  switch (source.kind) {
    case 'literal':
      return {
        syntax: literalFor(context, source.value, name),
        type: primitiveType(kindOfValue(source.value)),
      };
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
      if (source.operator === '!')
        return { syntax: negation(context, source.operand), type: A_BOOLEAN };
      if (source.operator === 'typeof')
        return {
          syntax: helper(context, 'typeOf', syntaxOf(context, source.operand)),
          type: A_STRING,
        };
      return {
        syntax: stepped(source.operator, asNumber(context, operand(context, source.operand))),
        type: A_NUMBER,
      };
    case 'binary':
      return operation(context, source);
    case 'logical':
      return logical(context, source);
    case 'conditional': {
      const [test, then, otherwise] = [
        condition(context, source.test),
        expression(context, source.then, name),
        expression(context, source.otherwise, name),
      ];
      return {
        syntax: conditional(test, then.syntax, otherwise.syntax),
        type: union(then.type, otherwise.type),
      };
    }
    case 'call':
    case 'new':
      return tableFor(context, source, name) ?? functionCall(context, source);
    case 'callMethod':
    case 'newMethod':
      return methodCall(context, source);
    case 'array': {
      const shape = context.inference.classes.definitions.get(source);
      if (!shape) return tableFor(context, source, name) ?? arrayLiteral(context, source.elements);
      const hidden = context.inference.classes.hiddenStatics.get(shape) ?? [];
      const options = [
        ...(shape.isCompiled ? [] : [property('isEnumerable', literal(true))]),
        ...(hidden.length > 0 ? [property('lacks', arrayOf(hidden.map(literal)))] : []),
      ];
      return untyped(
        helper(
          context,
          'exposeClass',
          importClass(context, shape).syntax,
          literal(shape.path.join('.')),
          ...(options.length > 0 ? [objectOf(options)] : []),
        ),
      );
    }
    case 'object':
      return tableFor(context, source, name) ?? untyped(objectLiteral(context, source));
    case 'delete': {
      const { target } = source;
      const owner = target.kind === 'variable' ? context.scope() : syntaxOf(context, target.object);
      return {
        syntax: namingHelper(
          context,
          target,
          VALUE,
          target.kind === 'variable' ? 'deleteVariable' : 'remove',
          owner,
          syntaxOf(context, target.name),
        ).syntax,
        type: A_BOOLEAN,
      };
    }
    case 'intrinsic':
      return intrinsic(context, source);
    case 'function':
      return untyped(functionValue(context, source, name));
  }
}

function literalFor(context: Context, value: Primitive, name = ''): Syntax {
  const { version, world } = context.inference;
  const folded = FOLDED.get(value);
  if (folded && version >= 5 && !world.global.written.has(world.spell('Math')))
    return folded((key) => member(global(context, 'Math'), key));
  const isColor =
    typeof value === 'number' &&
    value > 0xff &&
    value === (value & 0xffffff) &&
    (/colou?r|rgb|tint/i.test(name) || context.colors.has(name));
  return isColor ? { type: 'Literal', value, isHexadecimal: true } : literal(value);
}

function stepped(operator: Postfix['operator'], number: Syntax): Syntax {
  return binary(operator === 'increment' ? '+' : '-', number, literal(1));
}

/** `isValueUsed` is false for a statement, where `x++` is as good as `++x`. */
export function assignment(context: Context, source: Assignment, isValueUsed = true): Code {
  const { inference } = context;
  const { target, value } = source;
  const access = accessTo(context, target);
  const name =
    target.kind === 'member' || target.kind === 'variable' ? textOf(target.name) : undefined;
  const isPlainTarget =
    target.kind !== 'member' || inference.flow.keyword(target.object) !== undefined;
  // A stand-in for a missing object forgets what it is given, so only a real place gives the right value.
  const compound =
    !isValueUsed || isPlainTarget
      ? compoundAssignment(context, source, access, isValueUsed)
      : undefined;
  if (compound) return compound;
  const isCleared =
    value.kind === 'literal' &&
    value.value === null &&
    /^on[A-Z]/.test(name ?? '') &&
    !inference.world.names.isRead(name ?? '');
  const takesNull =
    !access.target || accepts(access.target.takes, primitiveType(kindOfValue(null)));
  // Flash's handlers are declared as optional, and nothing here could tell null from undefined.
  if (isCleared && !takesNull && !isValueUsed)
    return write(context, access, {
      syntax: literal(undefined),
      type: primitiveType(kindOfValue(undefined)),
    });
  return write(context, access, expression(context, value, name));
}

function compoundAssignment(
  context: Context,
  source: Assignment,
  { target }: Access,
  isValueUsed: boolean,
): Code | undefined {
  const { inference } = context;
  const { value } = source;
  const compound = compoundOf(source);
  // It is the read inside the value that is known to find something, not the target.
  const read =
    value.kind === 'binary' ? value.left : value.kind === 'unary' ? value.operand : undefined;
  if (!compound || !target || !read || !isSamePlace(context, source.target, read)) return undefined;
  const before = { kinds: inference.foundKindOf(read), type: target.has };
  if (!('operand' in compound))
    return isNumeric(context, before) && !context.narrowed.has(read)
      ? { syntax: update(compound.operator, target.syntax(), isValueUsed), type: A_NUMBER }
      : undefined;
  const isSum = compound.operator === '+' || compound.operator === 'numberAdd';
  const kinds = inference.kindOf(compound.operand);
  const staysNumber =
    isNumeric(context, before) &&
    isOnly(inference.flow.cellOf(value).kinds, NUMBER) &&
    (isSum || COMPOUND_OPERATORS.test(compound.operator));
  const staysText =
    compound.operator === '+' &&
    plainSum(context, before, { kinds, type: VALUE }) &&
    before.kinds === kindOfValue('');
  if (!staysNumber && !staysText) return undefined;
  const given = operand(context, compound.operand);
  const right = staysNumber ? asNumber(context, given) : given.syntax;
  return {
    syntax: assign(target.syntax(), right, `${isSum ? '+' : compound.operator}=`),
    type: target.has,
  };
}

/** A name may be read from `_global`, and yet be set on the clip. */
function isSamePlace({ inference }: Context, target: Expression, read: Expression): boolean {
  const use = inference.flow.uses.get(read);
  return (
    target.kind !== 'variable' ||
    !use?.lookup?.reachesTimeline ||
    !inference.world.global.mayHave(use.name)
  );
}

function update(operator: Postfix['operator'], argument: Syntax, prefix: boolean): Syntax {
  return {
    type: 'UpdateExpression',
    operator: operator === 'increment' ? '++' : '--',
    argument,
    prefix,
  };
}

/** `isValueUsed` is false for a statement. */
export function postfix(context: Context, { operator, target }: Postfix, isValueUsed = true): Code {
  const { inference } = context;
  const access = accessTo(context, target);
  const kinds = isValueUsed ? inference.kindOf(target) : inference.foundKindOf(target);
  if (
    access.target &&
    isNumeric(context, { kinds, type: access.target.has }) &&
    !(isValueUsed && kinds & ~NUMBER)
  )
    return { syntax: update(operator, access.target.syntax(), false), type: A_NUMBER };
  const after = ({ syntax }: Code): Code => ({
    syntax: stepped(operator, helper(context, 'toNumber', syntax)),
    type: A_NUMBER,
  });
  if (!isValueUsed) return write(context, access, after(access.read()));
  const [kept, before] = keep(context, access.read(), 'before');
  return {
    syntax: sequence([kept, write(context, access, after(before)).syntax, before.syntax]),
    type: before.type,
  };
}

function objectLiteral(context: Context, { entries }: ObjectLiteral): Syntax {
  const names = entries.map(({ name }) => textOf(name));
  const isPlain = (name: string | undefined): name is string =>
    name !== undefined && !/^(\d|$)/.test(name);
  if (names.every(isPlain) && new Set(names).size === names.length) {
    const members = entries.map(({ value }, index) =>
      property(names[index] ?? '', expression(context, value, names[index]).syntax),
    );
    return members.length > 0
      ? helper(context, 'object', objectOf(members))
      : helper(context, 'object');
  }
  // Numbers, computed names and names that come twice are set one at a time, last first.
  const { effects } = context.inference;
  const mayChange = entries.some(
    ({ name, value }) => Math.max(effects.of(name), effects.of(value)) === CHANGES,
  );
  const steps: Syntax[] = [];
  const settled = (part: Expression): Syntax => {
    if (!mayChange) return syntaxOf(context, part);
    const [kept, variable] = keep(context, expression(context, part));
    steps.push(kept);
    return variable.syntax;
  };
  const pairs = entries.map(({ name, value }) => [settled(name), settled(value)]);
  const [kept, made] = keep(context, untyped(helper(context, 'object')), 'made');
  return sequence([
    ...steps,
    kept,
    ...pairs.reverse().map((pair) => helper(context, 'set', made.syntax, ...pair)),
    made.syntax,
  ]);
}

/** The list on which hand-written bytecode keeps values. */
export function stackOf(context: Context): Syntax {
  return fromPreamble(context.function, 'stack', (name) =>
    declaration('const', name, context.writer.node(arrayType(VALUE)), arrayOf([])),
  );
}

function intrinsic(context: Context, source: Intrinsic): Code {
  const { name, operands } = source;
  const args = (): Syntax[] => operands.map((one) => syntaxOf(context, one));
  const first = (): ReturnType<typeof operand> => operand(context, operands[0] as Expression);
  const number = (syntax: Syntax): Code => ({ syntax, type: A_NUMBER });
  const text = (syntax: Syntax): Code => ({ syntax, type: A_STRING });
  switch (name) {
    case 'Number': {
      const given = first();
      const isNumber =
        isOnly(given.kinds, NUMBER) && isNumeric(context, given) && given.node.kind !== 'literal';
      return isNumber ? given : number(helper(context, 'toNumber', given.syntax));
    }
    case 'String':
      return text(helper(context, 'toText', ...args()));
    case 'int':
      return number(helper(context, 'toInteger', ...args()));
    case 'length':
    case 'mblength':
      return number(member(asText(context, first()), 'length'));
    case 'substring':
    case 'mbsubstring':
      return text(helper(context, 'substring', ...args()));
    case 'ord':
    case 'mbord':
      return number(helper(context, 'ord', ...args()));
    case 'chr':
    case 'mbchr':
      return text(helper(context, 'chr', ...args()));
    case 'random':
    case 'getTimer':
      return number(helper(context, name, ...args()));
    case 'frameLoaded':
      return {
        syntax: call(member(timelineOf(context), 'isFrameLoaded'), args()),
        type: A_BOOLEAN,
      };
    case 'pop':
      return untyped(call(member(stackOf(context), 'pop')));
    case 'cast':
      return typedHelper(
        context,
        context.types.ofCell(context.inference.flow.cellOf(source)),
        name,
        ...args(),
      );
    case 'targetPath':
      return untyped(helper(context, name, ...args()));
  }
}
