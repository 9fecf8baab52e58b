/** Writes one class. Its functions come first, and its declaration once those of every class have been written. */
import type { ClassInfo, Method, ScriptInfo } from '../avm2/abc';
import type { Budget } from '../avm2/budget';
import { headOf } from '../avm2/decompile';
import { bare } from '../avm2/fold';
import {
  type Code,
  type Expression as Node,
  type Statement as Source,
  assignmentIn,
  contains,
} from '../avm2/tree';
import type { Identifiers } from '../emit/identifiers';
import {
  type Expression,
  type FunctionParts,
  type Modifier,
  type Statement,
  assign,
  call,
  declaration,
  identifier,
  literal,
  member as access,
  statement,
  typeNamed,
  withBlankLine,
} from '../print/syntax';
import { type Plan, type Planner, hasValue } from './construction';
import { emptyValue, fitted } from './emit/coerce';
import { FunctionWriter, constantValue, writeSafely } from './emit/functions';
import { Importer } from './emit/scope';
import type { Program } from './model/program';
import { type Member, Shape, type Signature, type Typed, isShape } from './model/types';
import { nameLocals } from './names';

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
const isField = ({ kind }: Member): boolean => kind === 'variable' || kind === 'constant';

/** A file's own code, less the statements that only make its classes. */
export function scriptCode(program: Program, holder: Shape): Source[] {
  const { body } = program.codeOf(holder, (holder.script as ScriptInfo).initialize);
  // Some compilers name a class's base once more, and drop it.
  const isMention = (one: Source): boolean =>
    one.kind === 'expression' && one.value.kind === 'variable';
  return body.filter((one) => !classMadeBy(one) && !isMention(one));
}

function classMadeBy(one: Source): ClassInfo | undefined {
  const value = assignmentIn(one)?.operands[1];
  const made = value && bare(value);
  return made?.kind === 'class' ? made.info : undefined;
}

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
    bodyOf?: (writer: FunctionWriter, code: Code) => Source[] | { made: Statement[] },
  ): FunctionParts {
    const { program, identifiers } = this.bench;
    const code = this.shape.isInterface ? headOf(method) : program.codeOf(this.shape, method);
    if (!this.shape.isInterface) this.codes.push([name, code]);
    nameLocals(code, identifiers, name.startsWith('set '));
    return writeSafely(code, () => {
      const writer = new FunctionWriter(
        program,
        this.shape,
        isStatic,
        this.bench.budgetFor(method),
      );
      const parts = writer.write(code, signature, () => {
        const body = bodyOf?.(writer, code) ?? code.body;
        return 'made' in body ? body.made : writer.statements(body);
      });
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
      made.push([
        'get',
        {
          ...this.write(`get ${name}`, code.get, isStatic, signatureFor([], gives)),
          parameters: [],
        },
      ]);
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
          parameters: parameters
            .slice(0, 1)
            .map(({ name: own }) => ({ name: own, annotation: this.annotation(takes) })),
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

  /** Whether it has the same value in every movie, and needs no class of the movie's. */
  private isInert(value: Node, known: ReadonlySet<Member>): boolean {
    const { planner, program } = this.bench;
    const isFlashConstant = (node: Node): boolean => {
      const [owner] = node.operands;
      const found =
        node.kind === 'member' && owner?.kind === 'variable'
          ? program.definition(owner.name)
          : undefined;
      return (
        node.kind === 'member' &&
        found instanceof Shape &&
        found.isNative &&
        program.finder.member(found, node.name, true)?.kind === 'constant'
      );
    };
    const isPlain = (node: Node): boolean => {
      const own = planner.memberAt(this.shape, node, true);
      if (own) return known.has(own);
      if (node.kind === 'new')
        return (
          node.operands.length === 1 &&
          node.operands[0].kind === 'variable' &&
          /^(Array|Object)$/.test(node.operands[0].name.local ?? '') &&
          (program.definition(node.operands[0].name) as Shape | undefined)?.isNative === true
        );
      if (node.kind === 'object')
        return node.operands.every((one, at) => (at % 2 ? isPlain(one) : one.kind === 'literal'));
      const isArithmetic = node.kind === 'unary' || node.kind === 'binary';
      if (isArithmetic && contains(node, ({ kind }) => /^(array|object|new)$/.test(kind)))
        return false;
      return (
        isFlashConstant(node) ||
        ((isArithmetic || /^(literal|array|coerce)$/.test(node.kind)) &&
          node.operands.every(isPlain))
      );
    };
    return isPlain(value);
  }

  private writeStatics(): void {
    const { shape, bench } = this;
    const method = shape.info?.initialize ?? (shape.script as ScriptInfo).initialize;
    const ownTarget = (one: Source): Member | undefined => {
      const member = bench.planner.memberAt(shape, assignmentIn(one)?.operands[0], true);
      return member?.holder === shape && isField(member) ? member : undefined;
    };
    const order = new Map(shape.own(true).map((member, at) => [member, at]));
    const parts = this.write(
      'the static initialiser',
      method,
      true,
      signatureFor([], VOID),
      (writer, code) => {
        const made = this.namespacesIn(writer);
        const set = new Set<Member>();
        this.values.clear();
        this.hasEffects = false;
        for (const one of code.body) {
          const [member, value] = [ownTarget(one), assignmentIn(one)?.operands[1]];
          const isBefore = (other: Member): boolean =>
            !!member && (order.get(other) ?? 0) < (order.get(member) ?? 0);
          const known = {
            has: (other: Member) =>
              other.kind === 'constant' &&
              isBefore(other) &&
              isPrimitive(other) &&
              (this.values.has(other) || hasValue(other)),
          } as Set<Member>;
          if (
            member?.takes &&
            value &&
            !set.has(member) &&
            (made.length === 0 || member.kind === 'constant') &&
            this.isInert(value, known)
          ) {
            const { temporaries } = writer.frame;
            const initial = fitted(writer, writer.value(value), member.takes);
            if (temporaries === writer.frame.temporaries && isSelfContained(initial)) {
              this.values.set(member, initial);
              set.add(member);
              continue;
            }
          }
          if (member) set.add(member);
          const other =
            classMadeBy(one) && bench.program.classes.get(classMadeBy(one) as ClassInfo);
          this.hasEffects ||= !member;
          if (other) made.push(statement(writer.helper('initialize', writer.classOf(other))));
          else made.push(...writer.statements([one]));
        }
        return { made };
      },
    );
    const isIdle =
      !shape.info && scriptCode(bench.program, shape).length === 0 && shape.own(true).length === 0;
    if (parts.body.length > 0 && !isIdle) this.initializer = parts;
  }

  /** A namespace is an object, which each movie makes for itself. */
  private namespacesIn(writer: FunctionWriter): Statement[] {
    return this.shape.own(true).flatMap((member) => {
      const value = member.initial?.value;
      if (typeof value !== 'object' || value === null || !member.takes) return [];
      member.family.isWritten = true;
      return statement(
        assign(
          access(writer.classOf(this.shape), member.family.field),
          fitted(writer, constantValue(writer, value), member.takes),
        ),
      );
    });
  }

  private writeConstructor({ construct }: ClassInfo): void {
    const { shape } = this;
    const plan = (this.plan = this.bench.planner.hoist(shape));
    const parts = this.write(
      'the constructor',
      construct,
      false,
      { ...shape.signature, result: VOID },
      (writer, code) => {
        const isLost = code.body.length === 0;
        const made: Statement[] =
          this.hasEffects || this.script
            ? [statement(writer.helper('initialize', writer.classOf(shape)))]
            : [];
        const list = (body: readonly Source[]): Statement[] =>
          isLost ? [] : writer.statements(body);
        const constants = (): Statement[] =>
          shape.own(false).flatMap((member) => {
            if (!plan.isDeclared || !hasValue(member) || !member.takes) return [];
            member.family.isWritten = true;
            return statement(
              assign(
                access(writer.self().code, member.family.field),
                fitted(writer, constantValue(writer, member.initial?.value), member.takes),
              ),
            );
          });
        const superCall = (): Statement[] =>
          writer.statements(
            isLost
              ? [{ kind: 'expression', value: { kind: 'superCall', operands: [] } }]
              : plan.superCall
                ? [plan.superCall]
                : [],
          );
        for (const [member, value] of isLost ? [] : plan.initializers) {
          const { temporaries } = writer.frame;
          const initial = fitted(writer, writer.value(value), member.takes ?? VOID);
          this.values.set(
            member,
            temporaries === writer.frame.temporaries
              ? initial
              : withTemporaries(writer, initial, temporaries),
          );
        }
        if (plan.isEarly) {
          writer.isSelfNamed = true;
          made.push(
            declaration(
              'const',
              'self',
              undefined,
              writer.helper('allocate', writer.classOf(shape), access(identifier('new'), 'target')),
            ),
          );
          made.push(...constants(), ...list(plan.before), ...superCall());
          writer.isSelfNamed = false;
        } else if (plan.isMoved || !shape.base)
          made.push(
            ...(shape.base ? superCall() : []),
            ...(plan.isAllocated ? [statement(call(identifier('super'), []))] : []),
            ...constants(),
            ...list(plan.before),
            ...(shape.base ? [] : superCall()),
          );
        else made.push(...list(plan.before), ...superCall(), ...constants());
        return { made: [...made, ...list(plan.after)] };
      },
    );
    const takesNothing = ({ parameters, rest }: Signature): boolean =>
      parameters.length === 0 && !rest;
    const isImplied =
      takesNothing(shape.signature) &&
      parts.body.length === (shape.base || plan.isAllocated ? 1 : 0) &&
      (!shape.base || takesNothing(shape.base.signature));
    if (!isImplied) this.construct = { parameters: parts.parameters, body: parts.body };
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

  private staticBlock(): Statement[] {
    const { shape, initializer } = this;
    const bound = [...shape.own(true), ...shape.own(false)].filter(
      ({ family, kind }) => family.isBound && kind === 'method',
    );
    const fields = [...new Set(bound.map(({ family }) => family.field))].map(literal);
    const self = identifier('this');
    const body = [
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

function isPrimitive({ gives }: Member): boolean {
  return typeof gives?.type === 'string' && /^(int|uint|Number|String|Boolean)$/.test(gives.type);
}

/** Whether it needs no running movie, as a cast of an array to a class would. */
function isSelfContained(code: Expression): boolean {
  return (
    code.type !== 'CallExpression' ||
    (code.callee.type === 'Identifier' &&
      /^(int|uint)$/.test(code.callee.name) &&
      code.arguments[0]?.type !== 'ArrayExpression')
  );
}

/** A field's initialiser cannot see the constructor's temporaries, so it gets a function of its own. */
function withTemporaries(writer: FunctionWriter, argument: Expression, before: number): Expression {
  const names = Array.from(
    { length: writer.frame.temporaries - before },
    (_, at) => `temp${before + at + 1}`,
  );
  const body: Statement[] = [
    ...names.map((name) => declaration('let', name, writer.annotation({ type: '*' }))),
    { type: 'ExitStatement', keyword: 'return', argument },
  ];
  writer.frame.temporaries = before;
  return {
    type: 'CallExpression',
    callee: { type: 'FunctionExpression', isArrow: true, parameters: [], body },
    arguments: [],
  };
}
