/**
 * Prints the syntax that the translator makes, and no other, in Prettier's style. Prettier's own
 * printer knows all of TypeScript, and takes as long as all the rest of an import.
 */
import type { Syntax } from '../../translate/syntax';
import {
  type Doc,
  braced,
  enclosed,
  enclosedIfBroken,
  filled,
  group,
  hardline,
  hugged,
  inRow,
  indent,
  joined,
  line,
  listed,
  shortly,
  textOf,
} from './layout';
import { continues, isAside, isBinary, isEnclosed, isLoose, isOpen } from './precedence';

/** Whoever made a node of some type gave it that type's fields, so any may be asked for. */
type Fields = { readonly [Field in Child]: Node } & { readonly [Field in Children]: Node[] } & {
  readonly [Field in 'name' | 'raw' | 'operator' | 'kind' | 'importKind']: string;
} & { readonly [Field in OptionalChild]?: Node };
type Node = Syntax & Fields;
type Child =
  | ('left' | 'right' | 'object' | 'property' | 'callee' | 'key' | 'expression' | 'declaration')
  | ('block' | 'param' | 'discriminant' | 'source' | 'local' | 'typeName' | 'elementType');
type Children =
  | ('arguments' | 'elements' | 'properties' | 'expressions' | 'params' | 'declarations')
  | ('cases' | 'specifiers' | 'extends');
type OptionalChild =
  | ('id' | 'init' | 'test' | 'update' | 'alternate' | 'argument' | 'label' | 'handler')
  | ('finalizer' | 'typeAnnotation' | 'returnType');

export function withBlankLine(statement: Syntax): Syntax {
  return { ...statement, hasBlankLine: true };
}

export function withComment(statement: Syntax, text: string): Syntax {
  const comment = text
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')
    .replaceAll('*/', '* /')
    .replaceAll('@', '(at)');
  return { ...statement, comment };
}

export function print(body: readonly Syntax[]): string {
  return textOf([linesOf(body as Node[]), hardline]);
}

function linesOf(statements: readonly Node[]): Doc[] {
  const lines: Doc[] = [];
  let before: Node | undefined;
  for (const statement of statements) {
    if (statement.type === 'EmptyStatement') continue;
    if (before) lines.push(before.hasBlankLine ? [hardline, hardline] : hardline);
    if (typeof statement.comment === 'string') lines.push(`/** ${statement.comment} */`, hardline);
    lines.push(bare(statement));
    before = statement;
  }
  return lines;
}

/** With no parentheses round it. */
function bare(node: Node): Doc {
  const printer = PRINTERS[node.type];
  if (!printer) throw new Error(`There is no way to print a ${node.type}`);
  return printer(node);
}

function within(node: Node, hasParentheses: boolean): Doc {
  return hasParentheses ? inRow('(', bare(node), ')') : bare(node);
}

/** As an argument or an element. */
function item(node: Node): Doc {
  return isBinary(node) ? run(node, indent) : within(node, isAside(node));
}

/** A part that may be missing, after its prefix. */
function optional(prefix: string, node: Node | undefined): Doc {
  return node ? inRow(prefix, bare(node)) : '';
}

/** Operands that one operator, or its like, joins. `hang` places the lines after the first. */
function run(node: Node, hang: (rest: Doc) => Doc = (rest) => rest): Doc {
  const operand = (part: Node, operator: string): Doc => {
    const doc = isBinary(part) ? run(part, indent) : bare(part);
    return isEnclosed(part, operator) ? inRow('(', doc, ')') : doc;
  };
  const parts: Doc[] = [operand(node.right, node.operator)];
  let last = node;
  for (; isBinary(last.left) && continues(last.left.operator, last.operator); last = last.left) {
    parts.push(inRow(operand(last.left.right, last.left.operator), ` ${last.operator}`));
  }
  const first = inRow(operand(last.left, last.operator), ` ${last.operator}`);
  parts.reverse();
  return shortly([first, ...parts], ' ') ?? group([first, hang([line, joined(line, parts)])]);
}

/** `target` ends with its `=` or `:`. A value that has no bracket to open goes to the next line. */
function assignment(target: Doc, value: Node): Doc {
  const doc = within(value, isAside(value));
  const start = value.type === 'ConditionalExpression' ? (value.test as Node) : value;
  if (!isBinary(start) && !isAside(value) && typeof doc !== 'string') return [target, ' ', doc];
  return shortly([target, doc], ' ') ?? [target, group(indent([line, doc]))];
}

/** `a = b = c`: on one line, or else a target to a line. */
function chain(node: Node): Doc {
  const targets: Doc[] = [];
  let value = node;
  for (; value.type === 'AssignmentExpression'; value = value.right) {
    targets.push(inRow(bare(value.left), ` ${value.operator}`));
  }
  const [first = '', ...rest] = targets;
  if (rest.length === 0) return assignment(first, value);
  return assignment(group([first, indent([line, joined(line, rest)])]), value);
}

function conditional(node: Node): Doc {
  const [test, then, otherwise] = [node.test, node.consequent, node.alternate] as [
    Node,
    Node,
    Node,
  ];
  const parts = [
    within(test, isLoose(test)),
    inRow('? ', indented(within(then, isLoose(then)))),
    inRow(': ', indented(within(otherwise, isAside(otherwise)))),
  ];
  return (
    shortly(parts, ' ') ?? group([parts[0] ?? '', indent([line, joined(line, parts.slice(1))])])
  );
}

function indented(doc: Doc): Doc {
  return typeof doc === 'string' ? doc : indent(doc);
}

/** What a member is taken from, or what is called. */
function base(node: Node): Doc {
  return isOpen(node) ? enclosed('(', bare(node), ')') : bare(node);
}

function argumentsOf(nodes: readonly Node[]): Doc {
  const items = nodes.map(item);
  const opensBlock = /^(Function|Class|Object|Array)Expression$/.test(nodes.at(-1)?.type ?? '');
  return opensBlock ? hugged(items) : listed('(', items, ')');
}

function signature({ params, returnType, body }: Node): Doc {
  const head = inRow(listed('(', params.map(bare), ')'), optional('', returnType));
  return [typeof head === 'string' ? head : group(head), ' ', bare(body as Node)];
}

function functionOf(node: Node): Doc {
  return ['function ', optional('', node.id), signature(node)];
}

function variable({ kind, declarations }: Node): Doc {
  const [{ id, init }] = declarations as [Node];
  const name = optional(`${kind} `, id);
  return init ? assignment(inRow(name, ' ='), init) : name;
}

/** In a `for` loop's head, assignments and commas need no parentheses. */
function clause(node: Node | undefined): Doc {
  if (node?.type === 'VariableDeclaration') return variable(node);
  if (node?.type === 'SequenceExpression') return joined(', ', node.expressions.map(clause));
  return optional('', node);
}

function tested(keyword: string, test: Node | undefined): Doc {
  return enclosed(`${keyword} (`, test ? within(test, isAside(test)) : '', ')');
}

function exit(keyword: string, { argument }: Node): Doc {
  if (!argument) return `${keyword};`;
  const doc = within(argument, isAside(argument));
  // Broken after an operator, the value gets parentheses.
  const value = isBinary(argument) && typeof doc !== 'string' ? enclosedIfBroken(doc) : doc;
  return inRow(`${keyword} `, value, ';');
}

/** In single quotes, unless that takes more backslashes. */
function quoted(json: string): string {
  const count = (quote: string): number => json.split(quote).length;
  if (json.includes("'") && count("'") > count('"') - 2) return json;
  const swap = (found: string): string => (found === '\\"' ? '"' : found === "'" ? "\\'" : found);
  return `'${json.slice(1, -1).replace(/\\.|'/g, swap)}'`;
}

const block = ({ body }: Node): Doc => braced(linesOf(body as Node[]));
const bodyOf = ({ body }: Node): Doc => [' ', bare(body as Node)];
const objectOf = (node: Node): Doc =>
  inRow(listed('{', node.properties.map(bare), '}'), optional('', node.typeAnnotation));

const PRINTERS: Readonly<Record<string, (node: Node) => Doc>> = {
  Identifier: ({ name, typeAnnotation }) =>
    typeAnnotation ? inRow(name, bare(typeAnnotation)) : name,
  Literal: ({ value, raw }) => (typeof value === 'string' ? quoted(raw) : raw.replace('e+', 'e')),
  ThisExpression: () => 'this',
  MemberExpression: (node) => {
    const key = item(node.property);
    const lookUp = node.computed ? enclosed('[', key, ']') : key;
    return inRow(base(node.object), node.optional ? '?.' : node.computed ? '' : '.', lookUp);
  },
  CallExpression: (node) =>
    inRow(base(node.callee), node.optional ? '?.' : '', argumentsOf(node.arguments)),
  UnaryExpression: ({ operator, argument }) => {
    const operand = argument as Node;
    if (isLoose(operand) || isBinary(operand)) return enclosed(`${operator}(`, bare(operand), ')');
    const wouldMerge = /[+-]/.test(operator) && 'argument' in operand && operand.prefix === true;
    const prefix = /\w/.test(operator) ? `${operator} ` : operator;
    return inRow(prefix, within(operand, wouldMerge && operand.operator.startsWith(operator)));
  },
  UpdateExpression: ({ operator, argument, prefix }) =>
    prefix ? optional(operator, argument) : inRow(optional('', argument), operator),
  BinaryExpression: (node) => run(node),
  LogicalExpression: (node) => run(node),
  ConditionalExpression: conditional,
  AssignmentExpression: chain,
  SequenceExpression: ({ expressions }) => {
    const items = expressions.map(item);
    return shortly(items, ', ') ?? group(joined([',', line], items));
  },
  ArrayExpression: ({ elements }) => {
    const items = elements.map(item);
    const areNumbers = items.every((each) => typeof each === 'string' && /^-?[\d.]+$/.test(each));
    return areNumbers && items.length > 1 ? filled(items) : listed('[', items, ']');
  },
  SpreadElement: ({ argument }) => inRow('...', item(argument as Node)),
  ObjectExpression: objectOf,
  ObjectPattern: objectOf,
  Property: ({ key, value, computed, shorthand }) => {
    if (shorthand) return bare(key);
    const name = computed ? inRow('[', bare(key), ']:') : inRow(bare(key), ':');
    return assignment(name, value as Node);
  },
  FunctionExpression: functionOf,
  FunctionDeclaration: functionOf,
  ClassExpression: (node) => ['class', bodyOf(node)],
  ClassBody: block,
  MethodDefinition: ({ key, kind, static: isStatic, value }) => [
    isStatic ? 'static ' : '',
    kind === 'method' ? '' : `${kind} `,
    bare(key),
    signature(value as Node),
  ],

  BlockStatement: block,
  ExpressionStatement: ({ expression }) =>
    inRow(within(expression, expression.type === 'SequenceExpression'), ';'),
  VariableDeclaration: (node) => inRow(variable(node), ';'),
  IfStatement: ({ test, consequent, alternate }) => {
    const then = bare(consequent as Node);
    return [tested('if', test), ' ', then, optional(' else ', alternate)];
  },
  WhileStatement: (node) => [tested('while', node.test), bodyOf(node)],
  DoWhileStatement: (node) => ['do', bodyOf(node), ' ', tested('while', node.test), ';'],
  ForStatement: (node) => {
    const test = node.test ? item(node.test) : '';
    const head = joined([';', line], [clause(node.init), test, clause(node.update)]);
    return [enclosed('for (', head, ')'), bodyOf(node)];
  },
  ForOfStatement: (node) => [
    'for (',
    clause(node.left),
    ' of ',
    item(node.right),
    ')',
    bodyOf(node),
  ],
  LabeledStatement: (node) => [optional('', node.label), ':', bodyOf(node)],
  BreakStatement: ({ label }) => inRow('break', optional(' ', label), ';'),
  ContinueStatement: ({ label }) => inRow('continue', optional(' ', label), ';'),
  ReturnStatement: (node) => exit('return', node),
  ThrowStatement: (node) => exit('throw', node),
  SwitchStatement: ({ discriminant, cases }) => [
    tested('switch', discriminant),
    ' ',
    braced(linesOf(cases)),
  ],
  SwitchCase: ({ test, consequent }) => {
    const label = test ? ['case ', item(test), ':'] : 'default:';
    const body = consequent as Node[];
    const lines = linesOf(body);
    if (body.length === 1 && body[0]?.type === 'BlockStatement') return [label, ' ', lines];
    return lines.length > 0 ? [label, indent([hardline, lines])] : label;
  },
  TryStatement: (node) => [
    optional('try ', node.block),
    optional(' ', node.handler),
    optional(' finally ', node.finalizer),
  ],
  CatchClause: (node) => ['catch (', bare(node.param), ')', bodyOf(node)],

  ImportDeclaration: ({ importKind, specifiers, source }) => [
    importKind === 'type' ? 'import type ' : 'import ',
    listed('{', specifiers.map(bare), '}'),
    optional(' from ', source),
    ';',
  ],
  ImportSpecifier: ({ importKind, local }) => optional(importKind === 'type' ? 'type ' : '', local),
  ExportNamedDeclaration: ({ declaration }) => optional('export ', declaration),

  TSInterfaceDeclaration: (node) => [
    optional('interface ', node.id),
    optional(' extends ', node.extends[0]?.expression),
    bodyOf(node),
  ],
  TSInterfaceBody: block,
  TSPropertySignature: ({ key, typeAnnotation }) =>
    inRow(bare(key), optional('', typeAnnotation), ';'),
  TSTypeAnnotation: ({ typeAnnotation }) => optional(': ', typeAnnotation),
  TSTypeReference: ({ typeName }) => bare(typeName),
  TSArrayType: ({ elementType }) => inRow(bare(elementType), '[]'),
  TSAsExpression: ({ expression, typeAnnotation }) =>
    inRow(
      within(expression, isLoose(expression) || isBinary(expression)),
      optional(' as ', typeAnnotation),
    ),
};
