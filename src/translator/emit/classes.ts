/** A class as TypeScript's own. Its fields are known only once every script has been written. */
import type { Routine } from '../analysis/routines';
import {
  type Field,
  type Method,
  type Statement as Output,
  call,
  identifier,
  statement,
  withBlankLine,
} from '../print/syntax';
import { type ClassMember, type ClassShape, superCallIn } from '../simplify/classes';
import type { Script } from '../tree';
import { textOf } from '../walk';
import { type Whole, global } from './context';
import { isFolded } from './expressions';
import { functionParts, topContext } from './functions';
import { expression } from './grammar';
import { importClass } from './places';
import { accepts } from './static-types';
import type { TypeWriter } from './type-nodes';

/** Takes the statics that start as a plain constant out of the script, to be written in the class. */
export function takeConstants(
  { inference }: Whole,
  shape: ClassShape,
  tree: Script,
): Map<string, Script['body'][number]> {
  const constants = new Map<string, Script['body'][number]>();
  const touched = new Set<string | undefined>();
  if (!shape.isCompiled) return constants;
  tree.body = tree.body.filter((one) => {
    const setting =
      one.kind === 'expression' && one.expression.kind === 'assign' ? one.expression : undefined;
    const target =
      setting?.target.kind === 'member' &&
      inference.classes.namedBy(setting.target.object) === shape
        ? setting.target
        : undefined;
    const name = target && textOf(target.name);
    const isConstant =
      name !== undefined &&
      setting?.value.kind === 'literal' &&
      !isFolded(setting.value.value) &&
      !touched.has(name) &&
      /^(?!__|prototype$|constructor$)./.test(name);
    touched.add(name);
    if (!isConstant || shape.members.some((member) => member.isStatic && member.name === name))
      return true;
    constants.set(name, one);
    return false;
  });
  return constants;
}

/** Writes the methods now, and gives the way to finish the class. */
export function classOf(
  whole: Whole,
  writer: TypeWriter,
  shape: ClassShape,
  constants: ReturnType<typeof takeConstants>,
): () => Output {
  const { inference, types, layout } = whole;
  const contextFor = ({ source }: Pick<ClassMember, 'source'>): ReturnType<typeof topContext> =>
    topContext(whole, writer, inference.flow.routines.get(source) as Routine);
  const context = contextFor({ source: shape.constructor });
  const base =
    typeof shape.base === 'string'
      ? global(context, shape.base)
      : importClass(context, shape.base).syntax;

  const { parameters, body } = functionParts(context);
  const callsSuper = shape.constructor.body.some(
    (one) => one.kind === 'expression' && superCallIn(one.expression),
  );
  const statements = callsSuper ? body : [statement(call(identifier('super'))), ...body];
  const isImplied =
    parameters.length === 0 &&
    statements.length === 1 &&
    typeof shape.base === 'string' &&
    /^(Object|MovieClip)$/.test(shape.base);
  const constructor: Method = {
    type: 'Method',
    name: 'constructor',
    kind: 'method',
    isStatic: false,
    parameters,
    body: statements,
  };
  const methods = shape.members.map((member): Method => {
    const parts = functionParts(contextFor(member));
    const given =
      member.kind === 'method'
        ? parts.parameters
        : parts.parameters.filter(({ isRest }) => !isRest);
    const [value] = types.signatureOf(
      inference.flow.routines.get(member.source) as Routine,
    ).parameters;
    const own =
      member.kind === 'set' && value
        ? {
            parameters: given.map(({ name }) => ({ name, annotation: writer.node(value) })),
            result: undefined,
          }
        : { parameters: given };
    return {
      type: 'Method',
      name: member.name,
      kind: member.kind,
      isStatic: member.isStatic,
      ...parts,
      ...own,
    };
  });
  const [instance, statics] = [types.ofClass(shape), types.ofClass(shape, true)];

  const staticField = (field: Field): Field => {
    const setting = constants.get(field.name);
    const value =
      setting?.kind === 'expression' && setting.expression.kind === 'assign'
        ? setting.expression.value
        : undefined;
    const [code, type] = [
      value && expression(context, value, field.name),
      statics.fields.get(field.name),
    ];
    const isEvident = code && type && !type.isAny && accepts(code.type, type);
    return {
      ...field,
      modifier: 'static',
      init: code?.syntax,
      annotation: isEvident ? undefined : field.annotation,
    };
  };
  return () => {
    const order = [...constants.keys()];
    const rank = ({ name }: Field): number =>
      constants.has(name) ? order.indexOf(name) : order.length;
    const groups = [
      writer
        .fields(statics)
        .sort((a, b) => rank(a) - rank(b))
        .map(staticField),
      writer.fields(instance).map((field): Field => ({ ...field, modifier: 'declare' })),
    ];
    const fields = groups.flatMap((group) =>
      group.map((field, index) => (index === group.length - 1 ? withBlankLine(field) : field)),
    );
    const members = [...(isImplied ? [] : [constructor]), ...methods].map(withBlankLine);
    const name = base.type === 'Identifier' ? base.name : undefined;
    return {
      type: 'ClassDeclaration',
      name: layout.homeOfClass(shape).name,
      base: name,
      body: [...fields, ...members],
      isExported: true,
    };
  };
}
