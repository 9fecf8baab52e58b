/** Writes a constructor, and its fields' first values, as they have been planned. */
import type { Expression as Node, Statement as Source } from '../avm2/tree';
import {
  type Expression,
  type Statement,
  call,
  declaration,
  identifier,
  member as access,
  statement,
} from '../print/syntax';
import { type Plan, hasValue, liesOnPrototype } from './construction';
import { fitted } from './emit/coerce';
import { type FunctionWriter, firstValues } from './emit/functions';
import type { Member } from './model/types';

const BARE_SUPER: Source = { kind: 'expression', value: { kind: 'superCall', operands: [] } };

/** The plan of a constructor whose code has been left out. */
export function withoutCode(plan: Plan): Plan {
  return { ...plan, initializers: new Map(), before: [], superCall: BARE_SUPER, after: [] };
}

export function constructorBody(writer: FunctionWriter, plan: Plan): Statement[] {
  const { shape } = writer;
  const isSetHere = (member: Member): boolean =>
    plan.isDeclared && hasValue(member) && !liesOnPrototype(plan, member);
  const constants = (): Statement[] => firstValues(writer, shape.own(false).filter(isSetHere));
  const before = (): Statement[] => writer.statements(plan.before);
  const superCall = (): Statement[] => writer.statements(plan.superCall ? [plan.superCall] : []);
  let start: Statement[];
  if (plan.isEarly) {
    const object = writer.helper(
      'allocate',
      writer.classOf(shape),
      access(identifier('new'), 'target'),
    );
    writer.isSelfNamed = true;
    start = [
      declaration('const', 'self', undefined, object),
      ...constants(),
      ...before(),
      ...superCall(),
    ];
    writer.isSelfNamed = false;
  } else if (!shape.base) {
    const standIn = plan.isAllocated ? [statement(call(identifier('super')))] : [];
    start = [...standIn, ...constants(), ...before(), ...superCall()];
  } else if (plan.isMoved) start = [...superCall(), ...constants(), ...before()];
  else start = [...before(), ...superCall(), ...constants()];
  return [...start, ...writer.statements(plan.after)];
}

/** A field's initialiser cannot see the constructor's temporaries, so one that needs any gets a function of its own. */
export function fieldValue(
  writer: FunctionWriter,
  { takes = { type: '*' } }: Member,
  value: Node,
): Expression {
  const { frame } = writer;
  const before = frame.temporaries;
  const argument = fitted(writer, writer.value(value), takes);
  if (frame.temporaries === before) return argument;
  const names = Array.from(
    { length: frame.temporaries - before },
    (_, at) => `temp${before + at + 1}`,
  );
  const body: Statement[] = [
    ...names.map((name) => declaration('let', name, writer.annotation({ type: '*' }))),
    { type: 'ExitStatement', keyword: 'return', argument },
  ];
  frame.temporaries = before;
  return call({ type: 'FunctionExpression', isArrow: true, parameters: [], body });
}
