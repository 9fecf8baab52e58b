/** Writes one class. Its functions come first, and its declaration once those of every class have been written. */
import { Damage } from '../../swf/read/limits';
import type { ClassInfo, Method, ScriptInfo } from '../avm2/abc';
import { Budget } from '../avm2/budget';
import { headOf } from '../avm2/decompile';
import type { Code } from '../avm2/tree';
import type { Identifiers } from '../emit/identifiers';
import {
  type Expression,
  type FunctionParts,
  type Modifier,
  type Statement,
  assign,
  declaration,
  identifier,
  literal,
  member as access,
  statement,
  typeNamed,
  withBlankLine,
} from '../print/syntax';
import { type Plan, type Planner, liesOnPrototype } from './construction';
import { constructorBody, fieldValue, withoutCode } from './constructors';
import { emptyValue, fitted } from './emit/coerce';
import { freeNameIn } from './emit/free-names';
import { FunctionWriter, constantValue, writeSafely } from './emit/functions';
import { Importer } from './emit/scope';
import type { Program } from './model/program';
import {
  type Member,
  type Shape,
  type Signature,
  type Typed,
  isField,
  isShape,
} from './model/types';
import { nameLocals } from './names';
import { type Initializer, hasCode, writeInitializer } from './statics';

export interface Workbench {
  readonly program: Program;
  readonly planner: Planner;
  readonly identifiers: Identifiers;
  budgetFor(method: Method): Budget;
}

const VOID: Typed = { type: 'void' };
const signatureFor = (parameters: Typed[], result: Typed): Signature => ({
  parameters,
  required: parameters.length,
  rest: undefined,
  result,
});

export class ClassFile extends Importer {
  /** Each of its functions, by what the report calls it. */
  readonly codes: [name: string, code: Code][] = [];
  private readonly values = new Map<Member, Expression>();
  private readonly methods = new Map<Member, [kind: 'method' | 'get' | 'set', FunctionParts][]>();
  private construct: FunctionParts | undefined;
  private initializer: FunctionParts | undefined;
  /** Its static initialiser does more than give its own statics their values. */
  private hasEffects = false;
  private plan: Plan | undefined;

  /** `script` is the rest of its source file, if that has code to run first. */
  constructor(
    private readonly bench: Workbench,
    shape: Shape,
    readonly script: Shape | undefined,
  ) {
    super(bench.program, shape);
    if (shape.missingBase) this.use({ kind: 'missing', name: shape.missingBase });
    if (!shape.isInterface) this.writeStatics();
    if (shape.info && !shape.isInterface) this.writeConstructor(shape.info);
    for (const member of [...shape.own(true), ...shape.own(false)]) this.writeMember(member);
  }

  private write(
    name: string,
    method: Method,
    isStatic: boolean,
    signature: Signature,
    bodyOf = (writer: FunctionWriter, code: Code): Statement[] => writer.statements(code.body),
  ): FunctionParts {
    const { program, identifiers } = this.bench;
    const code = this.shape.isInterface ? headOf(method) : program.codeOf(this.shape, method);
    if (!this.shape.isInterface) this.codes.push([name, code]);
    nameLocals(code, identifiers, name.startsWith('set '));
    return writeSafely(code, () => {
      // What stands for lost code must be written even when the file's budget is spent.
      const budget = code.flaw?.reason
        ? new Budget(method.parameters.length)
        : this.bench.budgetFor(method);
      const writer = new FunctionWriter(program, this.shape, isStatic, budget);
      const written = writer.write(code, signature, () => bodyOf(writer, code));
      // An accessor has just the parameters of its kind, whatever its bytecode says.
      const count = { 'get ': 0, 'set ': 1 }[name.slice(0, 'get '.length)];
      const parts = { ...written, parameters: written.parameters.slice(0, count) };
      const { runtime, shapes } = writer.needs;
      const ids = new Set([...shapes.keys()].map(({ id }) => id));
      if (freeNameIn(parts, (one) => runtime.has(one) || ids.has(one)))
        throw new Damage('it uses a variable that it lacks');
      this.needs.take(writer.needs);
      return parts;
    });
  }

  private writeMember(member: Member): void {
    const { name, code, isStatic, signature, gives, takes, overrides } = member;
    const made: [kind: 'method' | 'get' | 'set', FunctionParts][] = [];
    this.methods.set(member, made);
    if (code.method && signature) {
      const parts = this.write(name, code.method, isStatic, signature);
      made.push([
        'method',
        isGeneric(member) ? { ...parts, result: this.annotation({ type: '*' }) } : parts,
      ]);
    }
    if (member.kind !== 'accessor') return;
    // JavaScript hides both halves of an accessor if one is overridden.
    const inherited = access(identifier('super'), member.family.field);
    if (code.get && gives)
      made.push(['get', this.write(`get ${name}`, code.get, isStatic, signatureFor([], gives))]);
    else if (overrides?.gives && gives)
      made.push([
        'get',
        {
          parameters: [],
          result: this.annotation(gives),
          body: [{ type: 'ExitStatement', keyword: 'return', argument: inherited }],
        },
      ]);
    if (code.set && takes) {
      const { parameters, body } = this.write(
        `set ${name}`,
        code.set,
        isStatic,
        signatureFor([takes], VOID),
      );
      made.push([
        'set',
        {
          parameters: parameters.map(({ name: own }) => ({
            name: own,
            annotation: this.annotation(takes),
          })),
          body,
        },
      ]);
    } else if (overrides?.takes && takes)
      made.push([
        'set',
        {
          parameters: [{ name: 'value', annotation: this.annotation(takes) }],
          body: [statement(assign(inherited, identifier('value')))],
        },
      ]);
  }

  private writeStatics(): void {
    const { shape, program, bench } = this;
    const method = shape.info?.initialize ?? (shape.script as ScriptInfo).initialize;
    let made: Initializer | undefined;
    const bodyOf = (writer: FunctionWriter, code: Code): Statement[] =>
      (made = writeInitializer(writer, bench.planner, code)).body;
    const parts = this.write(
      'the static initialiser',
      method,
      true,
      signatureFor([], VOID),
      bodyOf,
    );
    for (const [member, value] of made?.values ?? []) this.values.set(member, value);
    this.hasEffects = !!made?.hasEffects;
    const isIdle = !shape.info && !hasCode(program, shape) && shape.statics.size === 0;
    if (parts.body.length > 0 && !isIdle) this.initializer = parts;
  }

  private writeConstructor({ construct }: ClassInfo): void {
    const { shape } = this;
    const whole = (this.plan = this.bench.planner.hoist(shape));
    for (const { family } of this.prototypeMembers) family.isWritten = true;
    const bodyOf = (writer: FunctionWriter, code: Code): Statement[] => {
      const plan = code.body.length > 0 ? whole : withoutCode(whole);
      for (const [member, value] of plan.initializers)
        this.values.set(member, fieldValue(writer, member, value));
      const first =
        this.hasEffects || this.script
          ? [statement(writer.helper('initialize', writer.classOf(shape)))]
          : [];
      return [...first, ...constructorBody(writer, plan)];
    };
    const { parameters, body } = this.write(
      'the constructor',
      construct,
      false,
      { ...shape.signature, result: VOID },
      bodyOf,
    );
    const takesNothing = (signature: Signature): boolean =>
      signature.parameters.length === 0 && !signature.rest;
    const isImplied =
      takesNothing(shape.signature) &&
      body.length === (shape.base || whole.isAllocated ? 1 : 0) &&
      (!shape.base || takesNothing(shape.base.signature));
    if (!isImplied) this.construct = { parameters, body };
  }

  private modifiersOf({ access: modifier, family, isStatic }: Member): Modifier[] {
    const isHidden =
      (modifier === 'private' || modifier === 'protected') &&
      !family.isExposed &&
      !!this.shape.info;
    return [...(isHidden ? [modifier] : []), ...(isStatic ? (['static'] as const) : [])];
  }

  private field(member: Member): Statement {
    const { family, kind, isStatic, initial, takes = VOID } = member;
    const own = this.values.get(member);
    const isDeclared =
      !isStatic &&
      !own &&
      (this.plan?.isDeclared || this.bench.planner.mayBeChild(this.shape, member));
    const constant =
      initial && !(isStatic && typeof initial.value === 'object')
        ? constantValue(this, initial.value)
        : emptyValue(takes.type);
    const init =
      isDeclared || (!own && takes.type === '*' && !initial && !isStatic)
        ? undefined
        : (own ?? fitted(this, constant, takes));
    const modifier: Modifier[] = [
      ...(isDeclared ? (['declare'] as const) : []),
      ...this.modifiersOf(member),
      ...(kind === 'constant' && !family.isWritten ? (['readonly'] as const) : []),
    ];
    return {
      type: 'Field',
      name: family.field,
      modifier,
      annotation: this.annotation(takes),
      init,
    };
  }

  private get prototypeMembers(): Member[] {
    const { plan, shape } = this;
    return plan ? shape.own(false).filter((member) => liesOnPrototype(plan, member)) : [];
  }

  private staticBlock(): Statement[] {
    const { shape, initializer } = this;
    const bound = [...shape.own(true), ...shape.own(false)].filter(
      ({ family, kind }) => family.isBound && kind === 'method',
    );
    const fields = [...new Set(bound.map(({ family }) => family.field))].map(literal);
    const self = identifier('this');
    const constants = this.prototypeMembers.map(({ family, initial, takes = VOID }) =>
      assign(
        access(access(self, 'prototype'), family.field),
        fitted(this, constantValue(this, initial?.value), takes),
      ),
    );
    const body = [
      ...constants,
      ...(fields.length > 0 ? [this.helper('bindMethods', self, ...fields)] : []),
      ...(initializer
        ? [
            this.helper('whenFirstUsed', self, {
              type: 'FunctionExpression',
              isArrow: true,
              parameters: [],
              body: initializer.body,
            }),
          ]
        : []),
    ];
    return body.length > 0 ? [{ type: 'StaticBlock', body: body.map(statement) }] : [];
  }

  declarations(): Statement[] {
    const { shape } = this;
    const { id, base, isInterface } = shape;
    const methods = [...this.methods].flatMap(([member, made]) =>
      made.map(([kind, parts]): Statement => {
        const modifiers = [
          ...this.modifiersOf(member),
          ...(member.overrides ? (['override'] as const) : []),
        ];
        const parameters = !isInterface
          ? parts.parameters
          : parts.parameters.map(({ fallback, ...rest }) => ({
              ...rest,
              isOptional: rest.isOptional || !!fallback,
            }));
        return {
          type: 'Method',
          name: member.family.field,
          kind,
          isStatic: false,
          modifiers,
          ...parts,
          parameters,
          isSignature: isInterface,
        };
      }),
    );
    const kept = shape.interfaces.filter((one) => !shape.misfits.has(one));
    for (const type of kept) this.annotation({ type });
    const interfaces = kept.map((one) => one.id);
    if (isInterface) {
      const value = {
        ...this.helper('defineInterface'),
        typeArgument: typeNamed(id),
      } as Expression;
      return [
        { type: 'InterfaceDeclaration', name: id, interfaces, body: methods, isExported: true },
        { ...declaration('const', id, undefined, value), isExported: true },
      ];
    }
    if (base && !base.standsFor) this.classOf(base);
    const standIn = this.plan?.isAllocated ? 'Allocated' : undefined;
    if (standIn) this.runtime(standIn);
    const fields = (isStatic: boolean): Statement[] =>
      shape
        .own(isStatic)
        .filter(isField)
        .map((member) => this.field(member));
    const construct: Statement[] = this.construct
      ? [
          {
            type: 'Method',
            name: 'constructor',
            kind: 'method',
            isStatic: false,
            ...this.construct,
          },
        ]
      : [];
    const groups = [
      fields(true),
      this.staticBlock(),
      fields(false),
      ...[...construct, ...methods].map((one) => [one]),
    ];
    const body = groups.flatMap((group) =>
      group.map((one, at) => (at === group.length - 1 ? withBlankLine(one) : one)),
    );
    return [
      {
        type: 'ClassDeclaration',
        name: id,
        base: base?.standsFor ?? base?.id ?? standIn,
        interfaces,
        body,
        isExported: true,
      },
    ];
  }
}

/** Flash's `addChild` and its like give back just the type that they are given, which only `any` can promise. */
function isGeneric({ overrides, holder, signature }: Member): boolean {
  if (overrides) return isGeneric(overrides);
  return (
    holder.isNative &&
    isShape(signature?.result.type) &&
    signature.result.type === signature.parameters[0]?.type
  );
}
