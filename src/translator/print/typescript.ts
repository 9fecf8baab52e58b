/**
 * Prints our syntax tree in Prettier's style. Prettier's own printer knows all of TypeScript, and takes
 * as long as all the rest of an import.
 */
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
import {
  type AssignmentExpression,
  type BinaryExpression,
  type ConditionalExpression,
  type Expression,
  type FunctionParts,
  type Property,
  type Signature,
  type Statement,
  type TypeNode,
  type VariableDeclaration,
  isIdentifier,
} from './syntax';

export function print(body: readonly Statement[]): string {
  return textOf([linesOf(body), hardline]);
}

/** Any text as a string literal. What cannot be seen is spelt out, so that it cannot hide or reorder anything. */
export function quoted(text: string): string {
  const quote = text.split("'").length > text.split('"').length ? '"' : "'";
  const escape = (character: string): string => {
    if (character === "'" || character === '"')
      return character === quote ? `\\${quote}` : character;
    return /[\\\n\r\t]/.test(character)
      ? JSON.stringify(character).slice(1, -1)
      : `\\u{${character.codePointAt(0)?.toString(16)}}`;
  };
  return quote + text.replace(/['"\\\p{C}\p{Zl}\p{Zp}]/gu, escape) + quote;
}

/** Names come from a SWF, and this is the one way by which they become code. */
function named(name: string): string {
  if (!isIdentifier(name)) throw new Error(`${JSON.stringify(name)} is no identifier`);
  return name;
}

function keyOf(name: string): string {
  return isIdentifier(name) ? name : quoted(name);
}

function linesOf(statements: readonly Statement[]): Doc[] {
  return statements.flatMap((node, index): Doc[] => {
    const before = statements[index - 1];
    const comment = node.comment
      ?.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')
      .replaceAll('*/', '* /')
      .replaceAll('@', '(at)');
    return [
      ...(before ? (before.hasBlankLine ? [hardline, hardline] : [hardline]) : []),
      ...(comment ? [`/** ${comment} */`, hardline] : []),
      node.isExported ? ['export ', statement(node)] : statement(node),
    ];
  });
}

function block(body: readonly Statement[]): Doc {
  return braced(linesOf(body));
}

function within(node: Expression, hasParentheses: boolean): Doc {
  return hasParentheses ? inRow('(', bare(node), ')') : bare(node);
}

/** As an argument or an element. */
function item(node: Expression): Doc {
  return isBinary(node) ? run(node, indent) : within(node, isAside(node));
}

/** Operands that one operator, or its like, joins. `hang` places the lines after the first. */
function run(node: BinaryExpression, hang: (rest: Doc) => Doc = (rest) => rest): Doc {
  const operand = (part: Expression, operator: string): Doc => {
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
function assignment(target: Doc, value: Expression): Doc {
  const doc = within(value, isAside(value));
  const start = value.type === 'ConditionalExpression' ? value.test : value;
  if (!isBinary(start) && !isAside(value) && typeof doc !== 'string') return [target, ' ', doc];
  return shortly([target, doc], ' ') ?? [target, group(indent([line, doc]))];
}

/** `a = b = c`: on one line, or else a target to a line. */
function chain(node: AssignmentExpression): Doc {
  const targets: Doc[] = [];
  let value: Expression = node;
  for (; value.type === 'AssignmentExpression'; value = value.right)
    targets.push(inRow(bare(value.left), ` ${value.operator}`));
  const [first = '', ...rest] = targets;
  if (rest.length === 0) return assignment(first, value);
  return assignment(group([first, indent([line, joined(line, rest)])]), value);
}

function conditional({ test, consequent, alternate }: ConditionalExpression): Doc {
  const indented = (doc: Doc): Doc => (typeof doc === 'string' ? doc : indent(doc));
  const parts = [
    within(test, isLoose(test)),
    inRow('? ', indented(within(consequent, isLoose(consequent)))),
    inRow(': ', indented(within(alternate, isAside(alternate)))),
  ];
  return (
    shortly(parts, ' ') ?? group([parts[0] ?? '', indent([line, joined(line, parts.slice(1))])])
  );
}

/** What a member is taken from, or what is called. */
function base(node: Expression): Doc {
  return isOpen(node) ? enclosed('(', bare(node), ')') : bare(node);
}

function argumentsOf(nodes: readonly Expression[]): Doc {
  const items = nodes.map(item);
  const opensBlock = /^(Function|Object|Array)Expression$/.test(nodes.at(-1)?.type ?? '');
  return opensBlock ? hugged(items) : listed('(', items, ')');
}

function propertyOf(node: Property | Expression): Doc {
  if (node.type !== 'Property') return bare(node);
  const { name, value } = node;
  // Written plainly, this one would set the literal's prototype.
  if (name === '__proto__') return assignment(`['__proto__']:`, value);
  return value.type === 'Identifier' && value.name === name
    ? named(name)
    : assignment(`${keyOf(name)}:`, value);
}

function typeOf(node: TypeNode): Doc {
  const operand = (part: TypeNode, isLooser: boolean): Doc =>
    isLooser || part.type === 'FunctionType' ? inRow('(', typeOf(part), ')') : typeOf(part);
  switch (node.type) {
    case 'TypeName':
      return inRow(
        (node.isTypeOf ? 'typeof ' : '') + named(node.name),
        node.argument ? inRow('<', typeOf(node.argument), '>') : '',
      );
    case 'TupleType':
      return '[]';
    case 'LazyType':
      return typeOf(node.resolve());
    case 'ArrayType':
      return inRow(
        operand(
          node.element,
          node.element.type === 'UnionType' ||
            (node.element.type === 'TypeName' && !!node.element.isTypeOf),
        ),
        '[]',
      );
    case 'UnionType':
      return inRow(
        ...joined(
          ' | ',
          node.types.map((part) => operand(part, false)),
        ),
      );
    case 'FunctionType':
      return signature(node, ' => ');
    case 'TypeLiteral': {
      const members = node.members.map(({ name, annotation }) =>
        inRow(keyOf(name), annotated(annotation)),
      );
      return group(['{', indent([line, joined([';', line], members)]), line, '}']);
    }
  }
}

function annotated(annotation: TypeNode | undefined, before = ': '): Doc {
  return annotation ? inRow(before, typeOf(annotation)) : '';
}

function signature({ parameters, result }: Signature, beforeResult = ': '): Doc {
  const items = parameters.map(({ name, annotation, isOptional, isRest, fallback }) =>
    inRow(
      isRest ? '...' : '',
      named(name),
      isOptional ? '?' : '',
      annotated(annotation),
      fallback ? inRow(' = ', item(fallback)) : '',
    ),
  );
  const head = inRow(
    listed('(', items, ')', !parameters.at(-1)?.isRest),
    annotated(result, beforeResult),
  );
  return typeof head === 'string' ? head : group(head);
}

function functionOf(start: string, parts: FunctionParts): Doc {
  return [start, signature(parts), ' ', block(parts.body)];
}

/** With no parentheses round it. */
function bare(node: Expression): Doc {
  switch (node.type) {
    case 'Identifier':
      return named(node.name);
    case 'Literal':
      if (node.isHexadecimal) return `0x${Number(node.value).toString(16).padStart(6, '0')}`;
      return typeof node.value === 'string'
        ? quoted(node.value)
        : String(node.value).replace('e+', 'e');
    case 'MemberExpression': {
      const key = item(node.property);
      return inRow(
        base(node.object),
        node.optional ? '?.' : node.computed ? '' : '.',
        node.computed ? enclosed('[', key, ']') : key,
      );
    }
    case 'CallExpression':
    case 'NewExpression': {
      const typeArgument = node.typeArgument ? inRow('<', typeOf(node.typeArgument), '>') : '';
      return inRow(
        node.type === 'NewExpression' ? 'new ' : '',
        base(node.callee),
        node.optional ? '?.' : '',
        typeArgument,
        argumentsOf(node.arguments),
      );
    }
    case 'UnaryExpression': {
      const { operator, argument } = node;
      if (isLoose(argument) || isBinary(argument))
        return enclosed(`${operator}(`, bare(argument), ')');
      const wouldMerge =
        /[+-]/.test(operator) &&
        'prefix' in argument &&
        argument.prefix &&
        argument.operator.startsWith(operator);
      return inRow(/\w/.test(operator) ? `${operator} ` : operator, within(argument, wouldMerge));
    }
    case 'UpdateExpression':
      return node.prefix
        ? inRow(node.operator, bare(node.argument))
        : inRow(bare(node.argument), node.operator);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return run(node);
    case 'ConditionalExpression':
      return conditional(node);
    case 'AssignmentExpression':
      return chain(node);
    case 'SequenceExpression': {
      const items = node.expressions.map(item);
      return shortly(items, ', ') ?? group(joined([',', line], items));
    }
    case 'ArrayExpression': {
      const items = node.elements.map(item);
      const areNumbers = items.every((each) => typeof each === 'string' && /^-?[\d.]+$/.test(each));
      return areNumbers && items.length > 1 ? filled(items) : listed('[', items, ']');
    }
    case 'SpreadElement':
      return inRow('...', item(node.argument));
    case 'ObjectExpression':
      return listed('{', node.properties.map(propertyOf), '}');
    case 'NonNullExpression':
      return inRow(base(node.expression), '!');
    case 'FunctionExpression':
      if (node.isArrow) return [signature(node), ' => ', block(node.body)];
      return functionOf(`function ${node.name === undefined ? '' : named(node.name)}`, node);
    case 'AsExpression':
      return inRow(
        within(node.expression, isLoose(node.expression) || isBinary(node.expression)),
        annotated(node.annotation, ' as '),
      );
  }
}

function variable({ kind, name, annotation, init, isLate }: VariableDeclaration): Doc {
  const head = inRow(`${kind} ${named(name)}`, annotated(annotation, isLate ? '!: ' : ': '));
  return init ? assignment(inRow(head, ' ='), init) : head;
}

/** In a `for` loop's head, assignments and commas need no parentheses. */
function clause(node: Expression | VariableDeclaration | undefined): Doc {
  if (node?.type === 'VariableDeclaration') return variable(node);
  if (node?.type === 'SequenceExpression') return joined(', ', node.expressions.map(clause));
  return node ? bare(node) : '';
}

function tested(keyword: string, test: Expression): Doc {
  return enclosed(`${keyword} (`, within(test, isAside(test)), ')');
}

function statement(node: Statement): Doc {
  switch (node.type) {
    case 'ExpressionStatement':
      return inRow(within(node.expression, node.expression.type === 'SequenceExpression'), ';');
    case 'VariableDeclaration':
      return inRow(variable(node), ';');
    case 'BlockStatement':
      return block(node.body);
    case 'StaticBlock':
      return ['static ', block(node.body)];
    case 'ExportDeclaration':
      return `export * from ${quoted(node.source)};`;
    case 'IfStatement': {
      const { test, then, otherwise = [] } = node;
      const isChain = otherwise.length === 1 && otherwise[0]?.type === 'IfStatement';
      const rest =
        otherwise.length === 0 ? '' : [' else ', isChain ? linesOf(otherwise) : block(otherwise)];
      return [tested('if', test), ' ', block(then), rest];
    }
    case 'WhileStatement':
      return [tested('while', node.test), ' ', block(node.body)];
    case 'DoWhileStatement':
      return ['do ', block(node.body), ' ', tested('while', node.test), ';'];
    case 'ForStatement': {
      const head = joined(
        [';', line],
        [clause(node.init), node.test ? item(node.test) : '', clause(node.update)],
      );
      return [enclosed('for (', head, ')'), ' ', block(node.body)];
    }
    case 'ForOfStatement':
      return ['for (', variable(node.left), ' of ', item(node.right), ') ', block(node.body)];
    case 'LabeledStatement':
      return [named(node.label), ': ', statement(node.body)];
    case 'JumpStatement':
      return `${node.keyword}${node.label === undefined ? '' : ` ${named(node.label)}`};`;
    case 'ExitStatement': {
      const { keyword, argument } = node;
      if (!argument) return `${keyword};`;
      const doc = within(argument, isAside(argument));
      // Broken after an operator, the value gets parentheses.
      return inRow(
        `${keyword} `,
        isBinary(argument) && typeof doc !== 'string' ? enclosedIfBroken(doc) : doc,
        ';',
      );
    }
    case 'SwitchStatement': {
      const cases = node.cases.map(({ test, body }): Doc => {
        const label = test ? ['case ', item(test), ':'] : 'default:';
        if (body.length === 1 && body[0]?.type === 'BlockStatement')
          return [label, ' ', linesOf(body)];
        return body.length > 0 ? [label, indent([hardline, linesOf(body)])] : label;
      });
      return [tested('switch', node.discriminant), ' ', braced(joined(hardline, cases))];
    }
    case 'TryStatement': {
      const { body, handler, finalizer } = node;
      const caught = handler ? [` catch (${named(handler.name)}) `, block(handler.body)] : '';
      return ['try ', block(body), caught, finalizer ? [' finally ', block(finalizer)] : ''];
    }
    case 'FunctionDeclaration':
      return functionOf(`function ${named(node.name)}`, node);
    case 'ClassDeclaration':
    case 'InterfaceDeclaration': {
      const keyword = node.type === 'ClassDeclaration' ? 'class' : 'interface';
      return [
        `${keyword} ${named(node.name)} `,
        node.base === undefined ? '' : `extends ${named(node.base)} `,
        node.interfaces?.length
          ? `${keyword === 'class' ? 'implements' : 'extends'} ${node.interfaces.map(named).join(', ')} `
          : '',
        block(node.body),
      ];
    }
    case 'Field': {
      const head = inRow(
        [node.modifier ?? []]
          .flat()
          .map((word) => `${word} `)
          .join(''),
        keyOf(node.name),
        annotated(node.annotation),
      );
      return inRow(node.init ? assignment(inRow(head, ' ='), node.init) : head, ';');
    }
    case 'Method': {
      const { modifiers = [], isStatic, kind, name } = node;
      const head = [...modifiers, isStatic && 'static', kind !== 'method' && kind, named(name)]
        .filter(Boolean)
        .join(' ');
      return node.isSignature ? [head, signature(node), ';'] : functionOf(head, node);
    }
    case 'ModuleDeclaration':
      return [`declare module ${quoted(node.name)} `, block(node.body)];
    case 'ImportDeclaration': {
      const { names, whole, isNamespace, source } = node;
      const areTypes = whole === undefined && names.every(({ isType }) => isType);
      const items = names.map(
        ({ name, isType }) => (isType && !areTypes ? 'type ' : '') + named(name),
      );
      const imported =
        whole === undefined ? listed('{', items, '}') : (isNamespace ? '* as ' : '') + named(whole);
      return group([areTypes ? 'import type ' : 'import ', imported, ` from ${quoted(source)};`]);
    }
  }
}
