/** Prints a class as ActionScript, to be read beside its TypeScript. Coercions are implied there, as in the source. */
import {
  ANY,
  type Constant,
  type Method,
  type Name,
  type ScriptInfo,
  isNamespace,
} from '../avm2/abc';
import { bare } from '../avm2/fold';
import {
  type Code,
  type Expression,
  type Local,
  type Statement,
  contains,
  isSameRead,
  localsOf,
  walkBody,
} from '../avm2/tree';
import { quoted } from '../print/typescript';
import type { Member, Shape } from './model/types';

/** Loosest first. */
const LEVELS = [
  '=',
  '?',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== != === !==',
  '< > <= >= is as in instanceof',
  '<< >> >>>',
  '+ -',
  '* / %',
];
const LEVEL_OF = new Map(LEVELS.flatMap((all, level) => all.split(' ').map((one) => [one, level])));
const UNARY = LEVELS.length;
const PRIMARY = UNARY + 1;
const INDENT = '    ';

/** An obfuscator's names are quoted, so that none can pass for other code. */
const word = (name: string): string =>
  /^[\p{L}\p{N}_$*]+$/u.test(name) ? name : `§${quoted(name)}§`;
const dotted = (name: string): string => name.split('.').map(word).join('.');
const typeText = ({ local = '*', element }: Name): string =>
  word(local) + (element ? `.<${typeText(element)}>` : '');
const typed = (name: Name | undefined): string =>
  name && name !== ANY ? `:${typeText(name)}` : '';
const indented = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => line.split('\n')).map((line) => line && INDENT + line);
const braced = (head: string, lines: readonly string[]): string =>
  [`${head} {`, ...indented(lines), '}'].join('\n');

function constant(value: Constant): string {
  if (isNamespace(value)) return quoted(value.uri);
  return typeof value === 'string' ? quoted(value) : Object.is(value, -0) ? '-0' : String(value);
}

/** `.name`, `.@name`, `.ns::name` or `[key]`. */
function nameText({ local, namespaces, isAttribute }: Name, parts: readonly Expression[]): string {
  const key = local === undefined ? `[${text(parts.at(-1) as Expression)}]` : word(local);
  const qualifier = namespaces ? '' : `${text(parts[0] as Expression, PRIMARY)}::`;
  const whole = (isAttribute ? '@' : '') + qualifier + key;
  return whole.startsWith('[') ? whole : `.${whole}`;
}

function text(node: Expression, least = 0): string {
  const [made, level] = form(node);
  return level < least ? `(${made})` : made;
}

function assignmentForm(target: Expression, given: Expression): [string, number] {
  const value = bare(given);
  const isOwn = !!value.operands[0] && isSameRead(bare(value.operands[0]), target);
  if (isOwn && value.kind === 'unary' && /^(\+\+|--)$/.test(value.operator))
    return [value.operator + text(target), UNARY];
  if (isOwn && value.kind === 'binary' && /^([-+*/%&|^]|<<|>>>?)$/.test(value.operator))
    return [`${text(target)} ${value.operator}= ${text(value.operands[1])}`, 0];
  return [`${text(target)} = ${text(value)}`, 0];
}

function form(node: Expression): [text: string, level: number] {
  const [first, ...rest] = node.operands as [Expression, ...Expression[]];
  const list = (nodes: readonly Expression[]): string => nodes.map((one) => text(one)).join(', ');
  const primary = (made: string): [string, number] => [made, PRIMARY];
  switch (node.kind) {
    case 'literal':
      return [constant(node.value), typeof node.value === 'number' ? UNARY : PRIMARY];
    case 'namespace':
      return primary(`new Namespace(${constant(node.namespace)})`);
    case 'local':
      return primary(node.name ?? '');
    case 'variable':
      return primary(nameText(node.name, node.operands).replace(/^\./, ''));
    case 'member':
      return primary(text(first, PRIMARY) + nameText(node.name, rest));
    case 'descendants':
      return primary(`${text(first, PRIMARY)}.${nameText(node.name, rest)}`);
    case 'filter':
      return primary(`${text(first, PRIMARY)}.(${list(rest)})`);
    case 'slot':
      return primary(`${text(first, PRIMARY)}.§slot${node.slot}§`);
    case 'assign':
      return assignmentForm(...node.operands);
    case 'postfix':
      return primary(text(first, PRIMARY) + node.operator);
    case 'delete':
      return [`delete ${text(first, UNARY)}`, UNARY];
    case 'unary':
      if (node.operator === '++' || node.operator === '--')
        return form({
          kind: 'binary',
          operator: node.operator.charAt(0),
          operands: [first, { kind: 'literal', value: 1, operands: [] }],
        });
      return [
        node.operator.replace(/\w$/, '$& ') + text(first, node.operator === '-' ? PRIMARY : UNARY),
        UNARY,
      ];
    case 'binary':
    case 'logical': {
      const level = LEVEL_OF.get(node.operator) ?? 0;
      return [`${text(first, level)} ${node.operator} ${text(node.operands[1], level + 1)}`, level];
    }
    case 'conditional':
      return [`${text(first, 2)} ? ${text(node.operands[1], 1)} : ${text(node.operands[2], 1)}`, 1];
    case 'coerce':
      return form(first);
    case 'type':
      return primary(typeText(node.type));
    case 'vector':
      return primary(`${text(first)}.<${rest[0]?.kind === 'literal' ? '*' : list(rest)}>`);
    case 'call':
    case 'apply':
    case 'new':
      return primary(
        `${node.kind === 'new' ? 'new ' : ''}${text(first, PRIMARY)}(${list(node.kind === 'apply' ? rest.slice(1) : rest)})`,
      );
    case 'superCall':
    case 'intrinsic':
      return primary(`${node.kind === 'intrinsic' ? node.name : 'super'}(${list(node.operands)})`);
    case 'array':
      return primary(`[${list(node.operands)}]`);
    case 'object':
      return primary(
        `{${node.operands.map((one, at) => (at % 2 ? `: ${text(one)}` : `${at ? ', ' : ''}${text(one)}`)).join('')}}`,
      );
    case 'function':
      return [functionText('function ', node.code), 0];
    case 'class':
      return primary(word(node.info.name));
    default:
      return primary(node.kind === 'this' || node.kind === 'super' ? node.kind : 'global');
  }
}

function declared(local: Local, value?: Expression): string {
  return `var ${local.name}${typed(local.type ?? (value?.kind === 'coerce' ? value.type : undefined))}`;
}

function lines(list: readonly Statement[]): string[] {
  const start = list.findIndex(
    (one) => one.kind === 'var' && one.local.role === 'with' && one.value,
  );
  const opening = list[start];
  if (opening?.kind !== 'var' || !opening.value) return list.map(statementText);
  // A `with` lasts for as long as anything looks in its object.
  const end = list.findLastIndex((one, at) => {
    let isInside = at === start;
    walkBody(
      at > start ? [one] : [],
      (node) => (isInside ||= [...localsOf(node)].includes(opening.local)),
    );
    return isInside;
  });
  const inside = list.slice(start + 1, end + 1).map(statementText);
  return [
    ...list.slice(0, start).map(statementText),
    braced(`with (${text(opening.value)})`, inside),
    ...list.slice(end + 1).map(statementText),
  ];
}

function statementText(node: Statement): string {
  const label = 'label' in node && node.label ? `${node.label}: ` : '';
  switch (node.kind) {
    case 'expression':
      return `${text(node.value).replace(/^(\+\+|--)([\w$.]+)$/, '$2$1')};`;
    case 'var':
      return `${declared(node.local, node.value)}${node.value ? ` = ${text(node.value)}` : ''};`;
    case 'return':
    case 'throw':
      return `${node.kind}${node.value ? ` ${text(node.value)}` : ''};`;
    case 'break':
    case 'continue':
      return `${node.kind}${node.label ? ` ${node.label}` : ''};`;
    case 'if': {
      const { value, then, otherwise } = node;
      const isChain = otherwise.length === 1 && otherwise[0]?.kind === 'if';
      const rest =
        otherwise.length === 0
          ? ''
          : isChain
            ? ` else ${lines(otherwise).join('')}`
            : braced(' else', lines(otherwise));
      return braced(`if (${text(value)})`, lines(then)) + rest;
    }
    case 'loop': {
      const { init, test, update, body } = node;
      const steps = update
        .map((value) => statementText({ kind: 'expression', value }).slice(0, -1))
        .join(', ');
      const condition = test ? text(test) : 'true';
      return braced(
        label +
          (steps
            ? `for (${lines(init).join('') || ';'} ${condition}; ${steps})`
            : `while (${condition})`),
        lines(body),
      );
    }
    case 'doWhile':
      return `${braced(`${label}do`, lines(node.body))} while (${text(node.value)});`;
    case 'forIn':
      return braced(
        `${label}for ${node.isEach ? 'each ' : ''}(${declared(node.item)} in ${text(node.value)})`,
        lines(node.body),
      );
    case 'block':
      return braced(label.trim(), lines(node.body)).trimStart();
    case 'switch':
      return braced(
        `${label}switch (${text(node.value)})`,
        node.cases.flatMap(({ test, body }) => [
          test ? `case ${text(test)}:` : 'default:',
          ...indented(lines(body)),
        ]),
      );
    case 'try': {
      const [first, ...rest] = node.handler;
      const [name, handler] =
        first?.kind === 'var' ? [first.local.name, rest] : ['thrown', node.handler];
      return braced('try', lines(node.body)) + braced(` catch (${name})`, lines(handler));
    }
  }
}

function headText(start: string, { method, parameters, extra }: Code): string {
  const all = method.parameters.map(
    ({ type, fallback }, at) =>
      `${parameters[at]?.name ?? `param${at + 1}`}${typed(type)}${fallback ? ` = ${constant(fallback.value)}` : ''}`,
  );
  if (method.extra === 'rest') all.push(`...${extra?.name ?? 'rest'}`);
  return `${start}(${all.join(', ')})${typed(method.result)}`;
}

function bodyLines({ flaw, body, method, extra }: Code): string[] {
  if (flaw?.reason) return [`// Left out, because ${flaw.reason}.`];
  return [
    ...(method.extra === 'arguments' ? [`var ${extra?.name}:Array = arguments;`] : []),
    ...lines(body),
  ];
}

function functionText(start: string, code: Code): string {
  return braced(headText(start, code), bodyLines(code));
}

export function listingOf(shape: Shape, codeOf: (method: Method) => Code): string {
  const { info, isInterface } = shape;
  const traits = info ? [...info.statics, ...info.traits] : (shape.script as ScriptInfo).traits;
  const types = new Map(
    traits.flatMap((trait) => ('type' in trait ? [[trait.name, trait.type] as const] : [])),
  );
  const start = ({ access, namespace, isStatic, overrides }: Member): string => {
    const modifier =
      access === 'namespace' ? word(namespace.uri.split('/').slice(-2).join('_')) : access;
    return isInterface
      ? ''
      : `${overrides ? 'override ' : ''}${modifier} ${isStatic && info ? 'static ' : ''}`;
  };
  const members = [...shape.own(true), ...shape.own(false)];
  const fields = members.flatMap((member) => {
    if (member.kind !== 'variable' && member.kind !== 'constant') return [];
    const value = member.initial ? ` = ${constant(member.initial.value)}` : '';
    return `${start(member)}${member.kind === 'variable' ? 'var' : 'const'} ${word(member.name)}${typed(types.get(member.name))}${value};`;
  });
  const methods = members.flatMap((member) =>
    Object.entries(member.code).map(([kind, method]) => {
      const head = `${start(member)}function ${kind === 'method' ? '' : `${kind} `}${word(member.name)}`;
      return isInterface
        ? `${headText(head, codeOf(method))};`
        : functionText(head, codeOf(method));
    }),
  );
  const initializer = isInterface
    ? undefined
    : codeOf(info?.initialize ?? (shape.script as ScriptInfo).initialize);
  const body = initializer?.body.filter(
    (one) => one.kind !== 'expression' || !contains(one.value, ({ kind }) => kind === 'class'),
  );
  const statics = initializer && body ? bodyLines({ ...initializer, body }) : [];
  const construct =
    info && !isInterface
      ? functionText(`public function ${word(shape.localName)}`, codeOf(info.construct))
      : '';
  const parts = [fields.join('\n'), statics.join('\n'), construct, ...methods]
    .filter(Boolean)
    .join('\n\n');
  const names = (list: readonly Name[]): string => list.map(typeText).join(', ');
  const head =
    info &&
    [
      `public ${info.isDynamic ? 'dynamic ' : ''}${info.isFinal ? 'final ' : ''}${isInterface ? 'interface' : 'class'} ${word(shape.localName)}`,
      /^(\*|Object)$/.test(info.base.local ?? '') ? '' : ` extends ${typeText(info.base)}`,
      info.interfaces.length > 0
        ? ` ${isInterface ? 'extends' : 'implements'} ${names(info.interfaces)}`
        : '',
    ].join('');
  return `${braced(`package${shape.packageName && ` ${dotted(shape.packageName)}`}`, [head ? braced(head, [parts]) : parts])}\n`;
}
