/** The identifiers of a translation: what is taken, and guesses for the variables whose names a compiler has dropped. */
import type * as runtime from '../../runtime/flash';
import { words } from '../analysis/flash-names';
import { bare } from '../avm2/fold';
import {
  type Code,
  type Expression,
  type Local,
  type Statement,
  assignmentIn,
  bodiesOf,
  expressionsOf,
  walk,
  walkBody,
} from '../avm2/tree';
import { Identifiers, RESERVED_WORDS } from '../emit/identifiers';
import { stemOf } from './model/fields';
import { NATIVE_IDS } from './model/natives';

const HELPERS = [
  ...[
    'add',
    'allocate',
    'asType',
    'attribute',
    'bindMethods',
    'call',
    'callOn',
    'cast',
    'caught',
    'construct',
  ],
  ...[
    'defineClasses',
    'defineInterface',
    'descendantsOf',
    'equals',
    'escapeXmlAttribute',
    'escapeXmlText',
    'filterXml',
    'functionValue',
  ],
  ...[
    'get',
    'globalObject',
    'guard',
    'has',
    'initialize',
    'instanceOf',
    'int',
    'invoke',
    'isType',
    'keyAt',
  ],
  ...[
    'keysOf',
    'newVector',
    'nextIndex',
    'qualified',
    'remove',
    'requiredAttribute',
    'set',
    'setDefaultXmlNamespace',
    'toArray',
  ],
  ...['toClass', 'toFunction', 'toText', 'toTextOrNull', 'typeOf', 'uint', 'undeclared', 'valueAt'],
  ...['valuesOf', 'vectorOf', 'whenFirstUsed', 'within'],
] as const satisfies readonly (keyof typeof runtime)[];

export type Helper = (typeof HELPERS)[number];

const TAKEN = new Set([
  ...HELPERS,
  ...words(`Allocated Array Boolean Class Function Infinity NaN Number Object ScriptFunction ScriptObject String Symbol
    Value any bigint boolean definitions flashMovie never number object string symbol unknown`),
]);
/** The emitter's own variables, and the words of a table of traits. `stemOf` keeps clear of the numbered ones. */
const OWN = /^(self|callee|thrown|T|as|helper|prototype|(temp|given|same)\d*)$/;

class Outermost extends Identifiers {
  override isFree(name: string): boolean {
    return !(TAKEN.has(name) || NATIVE_IDS.has(name) || RESERVED_WORDS.has(name) || OWN.test(name));
  }
}

export function projectIdentifiers(): Identifiers {
  return new Identifiers(new Outermost());
}

const BY_TYPE = new Map(
  Object.entries({
    ...{
      int: 'n',
      uint: 'n',
      Number: 'amount',
      Boolean: 'flag',
      String: 'text',
      Array: 'list',
      Vector: 'list',
    },
    ...{
      Object: 'data',
      Function: 'callback',
      Class: 'type',
      MovieClip: 'clip',
      DisplayObject: 'child',
    },
  }),
);

function variableFor(word: string | undefined): string | undefined {
  const name = word?.replace(
    /^(_+|m_|(get|create|make|find|calc(ulate)?)(?=[A-Z])|I(?=[A-Z][a-z]))/,
    '',
  );
  if (
    !name ||
    !/^[A-Za-z][\w$]*$/.test(name) ||
    /^[A-Z_\d]+$/.test(name) !== (name.length === 1 && name < 'a')
  )
    return undefined;
  return name.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (start) => start.toLowerCase());
}

function byType(name: string | undefined): string | undefined {
  return BY_TYPE.get(name ?? '') ?? (name?.endsWith('Event') ? 'event' : variableFor(name));
}

function wordIn(node: Expression): string | undefined {
  return node.kind === 'member' || node.kind === 'variable' ? node.name.local : undefined;
}

function guessFrom(value: Expression): string | undefined {
  const source = bare(value);
  const type = value.kind === 'coerce' ? value.type.local : undefined;
  if (type && type !== '*' && !BY_TYPE.has(type)) return byType(type);
  if (source.kind === 'new') return byType(wordIn(source.operands[0]) ?? type);
  const callee = source.kind === 'call' ? wordIn(source.operands[0]) : undefined;
  const isTelling =
    /^(get|create|make|find|calc)[A-Z]\w+$/.test(callee ?? '') && !callee?.endsWith('At');
  return variableFor(isTelling ? callee : wordIn(source)) ?? byType(type);
}

/** A variable is named for the member that it is stored in, if there is one. */
function destinationsIn({ body }: Code): Map<Local, string | undefined> {
  const found = new Map<Local, string | undefined>();
  walkBody(body, (node) => {
    const source = node.kind === 'assign' ? bare(node.operands[1]) : undefined;
    if (source?.kind === 'local' && !found.get(source))
      found.set(source, variableFor(wordIn(node.operands[0] as Expression)));
  });
  return found;
}

/** Gives every variable of a function, and of those in it, an identifier that is safe in its scope. */
export function nameLocals(code: Code, outer: Identifiers, isSetter = false): void {
  const destinations = destinationsIn(code);
  const firstValues = new Map<Local, Expression>();
  walkBody(code.body, ({ kind, operands: [target, value] }) => {
    if (kind === 'assign' && target?.kind === 'local' && value && !firstValues.has(target))
      firstValues.set(target, value);
  });
  const name = (local: Local, scope: Identifiers, guess: string | undefined): void => {
    const given = local.name && /^[\w$]+$/.test(local.name) ? local.name : undefined;
    local.name = scope.take(stemOf(given ?? guess ?? 'value'));
  };

  const visit = (list: readonly Statement[], scope: Identifiers): void => {
    for (const statement of list) {
      const inner = bodiesOf(statement).length > 0 ? new Identifiers(scope) : scope;
      if (statement.kind === 'var') {
        const { local, value = firstValues.get(local) } = statement;
        name(
          local,
          scope,
          (value &&
            guessFrom(value)?.replace(
              /^(n|amount|flag|text)$/,
              (plain) => destinations.get(local) ?? plain,
            )) ??
            destinations.get(local),
        );
      }
      if (statement.kind === 'forIn')
        name(statement.item, inner, statement.isEach ? 'item' : 'key');

      if (statement.kind === 'loop') {
        const [init] = statement.init;
        const counter = init?.kind === 'var' ? init.local : assignmentIn(init)?.operands[0];
        if (init?.kind === 'var' && counter?.kind === 'local')
          counter.name ||= [...'ijk'].find((one) => inner.isFree(one)) ?? 'index';
        visit(statement.init, inner);
      }
      for (const root of expressionsOf(statement))
        walk(root, (node) => {
          if (node.kind === 'function') nameLocals(node.code, inner);
          if (node.kind === 'filter') name(node.item, inner, 'node');
        });
      for (const body of bodiesOf(statement))
        if (statement.kind !== 'loop' || body !== statement.init)
          visit(body, statement.kind === 'switch' ? inner : new Identifiers(inner));
    }
  };

  const scope = new Identifiers(outer);
  for (const parameter of code.parameters) {
    if (/^(param|arg)\d+$/.test(parameter.name ?? '')) parameter.name = undefined;
    name(
      parameter,
      scope,
      isSetter ? 'value' : (destinations.get(parameter) ?? byType(parameter.type?.local)),
    );
  }
  if (code.extra?.name === 'arguments') code.extra.name = undefined;
  if (code.extra) name(code.extra, scope, code.method.extra === 'rest' ? 'rest' : 'args');
  visit(code.body, scope);
}
