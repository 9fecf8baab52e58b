/** Writes a function. It is written again for as long as the types of its variables widen. */
import { Damage } from '../../../swf/read/limits';
import { type Constant, isNamespace } from '../../avm2/abc';
import type { Budget } from '../../avm2/budget';
import {
  type Code,
  type Expression as Node,
  type Statement as Source,
  walkBody,
  walkStatements,
} from '../../avm2/tree';
import {
  type Expression,
  type FunctionParts,
  type Parameter,
  type Statement,
  arrayOf,
  assign,
  declaration,
  identifier,
  literal,
  member as access,
  spread,
  statement,
} from '../../print/syntax';
import { signatureOf } from '../model/members';
import type { Program } from '../model/program';
import type { Member, Shape, Signature, Typed } from '../model/types';
import { widen } from './access';
import { coerce, constantOf, emptyValue, fitted } from './coerce';
import { effectOf, namespaceValue, testOf, valueOf } from './expressions';
import { hideNarrowing } from './narrowing';
import { type Importer, Needs, Scope, type Value } from './scope';
import { statementsOf } from './statements';

export function constantValue(scope: Importer, value: Constant): Value {
  return isNamespace(value) ? namespaceValue(scope, value) : constantOf(value);
}

/** Sets variables to the constants that they are declared with. */
export function firstValues(scope: Scope, members: readonly Member[]): Statement[] {
  return members.map(({ family, initial, takes = { type: '*' } }) => {
    family.isWritten = true;
    const value = fitted(scope, constantValue(scope, initial?.value), takes);
    return statement(assign(access(scope.self().code, family.field), value));
  });
}

export class FunctionWriter extends Scope {
  constructor(
    program: Program,
    shape: Shape,
    isStatic: boolean,
    private readonly budget: Budget,
  ) {
    super(program, shape, isStatic);
  }

  value(node: Node): Value {
    this.spend();
    return valueOf(this, node, (code) => this.closure(code));
  }

  test(node: Node): Expression {
    return testOf(this, node);
  }

  effect(node: Node): Expression {
    return effectOf(this, node);
  }

  spend(): void {
    this.budget.spend();
  }

  statements(list: readonly Source[]): Statement[] {
    return statementsOf(this, list);
  }

  /** `signature` is what its callers go by. `bodyOf` may write its statements in a way of its own. */
  write(
    code: Code,
    signature: Signature,
    bodyOf = (): Statement[] => this.statements(code.body),
  ): FunctionParts {
    for (;;) {
      this.needs = new Needs();
      this.hasWidened = this.usesSelf = this.isSelfNamed = false;
      this.untold.clear();
      const parts = this.parts(code, signature, false, bodyOf);
      for (const local of this.untold) if (!this.types.has(local)) this.types.set(local, '*');
      if (this.hasWidened || this.untold.size > 0) continue;
      hideNarrowing(this, parts.body);
      const isDeclared = parts.body.some(
        (one) => one.type === 'VariableDeclaration' && one.name === 'self',
      );
      if (!this.usesSelf || isDeclared) return parts;
      const after = parts.body.findIndex(isSuperCall) + 1;
      return {
        ...parts,
        body: parts.body.toSpliced(
          after,
          0,
          declaration('const', 'self', undefined, identifier('this')),
        ),
      };
    }
  }

  /** What stands for code that could not be read. */
  refusal({ flaw }: Code): Statement[] {
    if (!flaw || flaw.kind === 'dispatch') return [];
    const message = literal(`This function was left out, because ${flaw.reason}.`);
    const error: Expression = {
      type: 'NewExpression',
      callee: this.runtime('VerifyError'),
      arguments: [message],
    };
    return [{ type: 'ExitStatement', keyword: 'throw', argument: error }];
  }

  private closure(code: Code): Expression {
    let hasOwnThis = code.method.extra === 'arguments';
    walkBody(code.body, ({ kind }) => (hasOwnThis ||= kind === 'this'));
    const [outer, wasNamed] = [this.frame, this.isSelfNamed];
    this.isSelfNamed ||= hasOwnThis;
    const parts = this.parts(code, signatureOf(this.program, code.method), true, () =>
      this.statements(code.body),
    );
    const name = this.frame.usesCallee ? 'callee' : undefined;
    [this.frame, this.isSelfNamed] = [outer, wasNamed];
    const self = hasOwnThis ? [{ name: 'this', annotation: this.annotation({ type: '*' }) }] : [];
    return {
      type: 'FunctionExpression',
      ...parts,
      parameters: [...self, ...parts.parameters],
      name,
      isArrow: !hasOwnThis,
    };
  }

  private parts(
    code: Code,
    signature: Signature,
    isClosure: boolean,
    bodyOf: () => Statement[],
  ): FunctionParts {
    const own = signatureOf(this.program, code.method);
    let catches = false;
    walkStatements(code.body, ({ kind }) => (catches ||= kind === 'try'));
    const { result } = signature;
    const frame = {
      code,
      declared: own.result.type,
      result,
      isClosure,
      catches,
      temporaries: 0,
      usesCallee: false,
    };
    this.frame = frame;
    const prologue: Statement[] = [];
    const parameters = this.parameters(code, own, signature, isClosure, prologue);
    const body = [...bodyOf(), ...this.refusal(code)];
    const mustReturn =
      result.type !== 'void' &&
      (result.type !== '*' || !code.body.some(({ kind }) => kind === 'return'));
    if (mustReturn && mayRunOff(body) && (result.type !== '*' || frame.declared !== '*'))
      body.push(...this.statements([{ kind: 'return' }]));
    const temporaries = Array.from({ length: frame.temporaries }, (_, at) =>
      declaration('let', `temp${at + 1}`, this.annotation({ type: '*' })),
    );
    return {
      parameters,
      result: this.annotation(result),
      body: [...temporaries, ...prologue, ...body],
    };
  }

  /** Anything may call a closure with anything, so it coerces its own arguments. */
  private parameters(
    code: Code,
    own: Signature,
    signature: Signature,
    isClosure: boolean,
    prologue: Statement[],
  ): Parameter[] {
    const isRest = code.method.extra === 'rest';
    const count = isRest ? code.parameters.length : signature.parameters.length;
    const parameters = Array.from({ length: count }, (_, at): Parameter => {
      const local = code.parameters[at];
      const given: Typed = signature.parameters[at] ?? { type: '*' };
      const constant = code.method.parameters[at]?.fallback;
      const value = constant
        ? constantValue(this, constant.value)
        : at >= signature.required
          ? emptyValue(given.type)
          : undefined;
      const isOptional =
        given.type === '*' && !!value?.constant && value.constant.value === undefined;
      const head = {
        annotation: this.annotation(given),
        isOptional,
        fallback: value && !isOptional ? fitted(this, value, given) : undefined,
      };
      if (!local) return { ...head, name: `given${at + 1}` };

      const name = local.name ?? '';
      const declared = own.parameters[at]?.type ?? '*';
      const type = widen(this, local, declared);
      const isDirect = type === given.type && declared === type && !given.isNullable;
      const source: Typed = isClosure ? { type: '*' } : given;
      const made = coerce(
        this,
        { ...source, code: identifier(isDirect ? name : `given${at + 1}`) },
        declared,
      );
      if (!isDirect)
        prologue.push(
          declaration('let', name, this.annotation({ type }), fitted(this, made, { type })),
        );
      else if (made.code.type !== 'Identifier' && (local.reads > 0 || local.isCaptured))
        prologue.push(statement(assign(identifier(name), made.code)));
      return { ...head, name: isDirect ? name : `given${at + 1}` };
    });

    const { extra } = code;
    const list = this.annotation({ type: 'Array' });
    const type =
      extra &&
      (extra.role === 'slot'
        ? (this.types.set(extra, 'Array'), 'Array')
        : widen(this, extra, 'Array'));
    if (extra && isRest && type === 'Array')
      return [...parameters, { name: extra.name ?? '', annotation: list, isRest: true }];
    if (extra && type) {
      const source = arrayOf([spread(identifier(isRest ? 'given' : 'arguments'))]);
      prologue.unshift(declaration('let', extra.name ?? '', this.annotation({ type }), source));
    }
    return signature.rest || extra
      ? [...parameters, { name: 'given', annotation: list, isRest: true }]
      : parameters;
  }
}

export function isSuperCall(one: Statement): boolean {
  const code = one.type === 'ExpressionStatement' ? one.expression : undefined;
  return (
    code?.type === 'CallExpression' &&
    code.callee.type === 'Identifier' &&
    code.callee.name === 'super'
  );
}

/** It may err towards yes. */
function mayRunOff(body: readonly Statement[]): boolean {
  const last = body.at(-1);
  if (last?.type === 'IfStatement') return mayRunOff(last.then) || mayRunOff(last.otherwise ?? []);
  if (last?.type === 'TryStatement')
    return mayRunOff(last.body) || mayRunOff(last.handler?.body ?? []);
  return last?.type !== 'ExitStatement';
}

/** Gives the function, or one that throws if writing it takes too much work. */
export function writeSafely(code: Code, write: () => FunctionParts): FunctionParts {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    Object.assign(code, { body: [], flaw: { kind: 'unreadable', reason: error.message } });
    return write();
  }
}
