/** Writes a static initialiser. What is the same in every movie becomes its field's first value instead. */
import type { ClassInfo, ScriptInfo } from '../avm2/abc';
import { bare } from '../avm2/fold';
import {
  type Code,
  type Expression as Node,
  type Statement as Source,
  assignmentIn,
  contains,
} from '../avm2/tree';
import { type Expression, type Statement, statement } from '../print/syntax';
import { type Planner, hasValue } from './construction';
import { fitted } from './emit/coerce';
import { type FunctionWriter, firstValues } from './emit/functions';
import type { Program } from './model/program';
import { type Member, Shape, isField } from './model/types';

export interface Initializer {
  readonly body: Statement[];
  readonly values: Map<Member, Expression>;
  /** It does more than give its own statics their values. */
  hasEffects: boolean;
}

/** Whether a file has code of its own, besides the statements that only make its classes. */
export function hasCode(program: Program, holder: Shape): boolean {
  const { body, flaw } = program.codeOf(holder, (holder.script as ScriptInfo).initialize);
  // Some compilers name a class's base once more, and drop it.
  const isMention = (one: Source): boolean =>
    one.kind === 'expression' && one.value.kind === 'variable';
  return !!flaw || body.some((one) => !classMadeBy(one) && !isMention(one));
}

function classMadeBy(one: Source): ClassInfo | undefined {
  const value = assignmentIn(one)?.operands[1];
  const made = value && bare(value);
  return made?.kind === 'class' ? made.info : undefined;
}

function nativeNamed(program: Program, node: Node | undefined): Shape | undefined {
  const found = node?.kind === 'variable' ? program.definition(node.name) : undefined;
  return found instanceof Shape && found.isNative ? found : undefined;
}

/** Whether it is made of literals and constants. `isKnown` decides for a static of the class's own. */
function isInert(
  program: Program,
  node: Node,
  isKnown: (node: Node) => boolean | undefined,
): boolean {
  const isPlain = (one: Node): boolean => isInert(program, one, isKnown);
  const native = nativeNamed(program, node.operands[0]);
  const known = isKnown(node);
  if (known !== undefined) return known;
  switch (node.kind) {
    case 'member':
      return !!native && program.finder.member(native, node.name, true)?.kind === 'constant';
    case 'new':
      return node.operands.length === 1 && /^(Array|Object)$/.test(native?.name ?? '');
    case 'object':
      return node.operands.every((one, at) => (at % 2 ? isPlain(one) : one.kind === 'literal'));
    case 'unary':
    case 'binary':
      return (
        !contains(node, ({ kind }) => /^(array|object|new)$/.test(kind)) &&
        node.operands.every(isPlain)
      );
    default:
      return /^(literal|array|coerce)$/.test(node.kind) && node.operands.every(isPlain);
  }
}

/** Whether it needs no running movie, as a cast of an array to a class would. */
function isSelfContained(code: Expression): boolean {
  if (code.type !== 'CallExpression') return true;
  const {
    callee,
    arguments: [first],
  } = code;
  return (
    callee.type === 'Identifier' && /^u?int$/.test(callee.name) && first?.type !== 'ArrayExpression'
  );
}

function isPrimitiveConstant({ kind, gives }: Member): boolean {
  return (
    kind === 'constant' &&
    typeof gives?.type === 'string' &&
    /^(u?int|Number|String|Boolean)$/.test(gives.type)
  );
}

export function writeInitializer(
  writer: FunctionWriter,
  planner: Planner,
  code: Code,
): Initializer {
  const { shape, program } = writer;
  // A namespace is an object, which each movie makes for itself.
  const namespaces = shape
    .own(true)
    .filter((member) => hasValue(member) && typeof member.initial?.value === 'object');
  const made: Initializer = {
    body: firstValues(writer, namespaces),
    values: new Map(),
    hasEffects: false,
  };
  const order = new Map(shape.own(true).map((member, at) => [member, at]));
  const set = new Set<Member>();

  const firstValueOf = (member: Member, value: Node): Expression | undefined => {
    const isKnown = (node: Node): boolean | undefined => {
      const other = planner.memberAt(shape, node, true);
      if (!other) return undefined;
      const isBefore = (order.get(other) ?? Infinity) < (order.get(member) ?? 0);
      return isBefore && isPrimitiveConstant(other) && (made.values.has(other) || hasValue(other));
    };
    const isInTurn = !set.has(member) && (made.body.length === 0 || member.kind === 'constant');
    if (!member.takes || !isInTurn || !isInert(program, value, isKnown)) return undefined;
    const { temporaries } = writer.frame;
    const initial = fitted(writer, writer.value(value), member.takes);
    return temporaries === writer.frame.temporaries && isSelfContained(initial)
      ? initial
      : undefined;
  };

  for (const one of code.body) {
    const [target, value] = assignmentIn(one)?.operands ?? [];
    const found = planner.memberAt(shape, target, true);
    const member = found?.holder === shape && isField(found) ? found : undefined;
    const initial = member && value && firstValueOf(member, value);
    const info = classMadeBy(one);
    const other = info && program.classes.get(info);
    if (member) set.add(member);
    else made.hasEffects = true;
    if (member && initial) made.values.set(member, initial);
    else if (other) made.body.push(statement(writer.helper('initialize', writer.classOf(other))));
    else made.body.push(...writer.statements([one]));
  }
  return made;
}
