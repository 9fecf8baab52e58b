/** Prints a syntax tree as ActionScript, for people to read. Nothing runs what it prints. */
import {
  type Assignment,
  type BinaryOperator,
  CLIP_PROPERTIES,
  type ClipProperty,
  type Command,
  type Expression,
  type FunctionLiteral,
  type Primitive,
  type Script,
  type Statement,
} from '../tree';
import { compoundOf, textOf } from '../walk';

/** Operators from the loosest to the tightest. */
const LEVELS = [
  ['='],
  ['?'],
  ['||', 'or'],
  ['&&', 'and'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!=', '===', '!==', 'eq', 'ne'],
  ['<', '>', '<=', '>=', 'lt', 'gt', 'le', 'ge', 'instanceof'],
  ['<<', '>>', '>>>'],
  ['+', '-', 'add'],
  ['*', '/', '%'],
];
const UNARY = LEVELS.length;
const PRIMARY = UNARY + 1;

const SPELLINGS: Partial<Record<BinaryOperator, string>> = {
  numberAdd: '+',
  numberEquals: '==',
  numberLess: '<',
};
const NEGATIONS: Readonly<Record<string, string>> = {
  '==': '!=',
  '===': '!==',
  '<': '>=',
  '>': '<=',
  eq: 'ne',
  lt: 'ge',
  gt: 'le',
};
const STEPS = { increment: '+', decrement: '-' };
const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
const PATH = /^[\p{ID_Start}_$/.][\p{ID_Continue}$/.:]*$/u;

export function printActionScript(script: Script): string {
  return new Printer().statements(script.body).join('');
}

type Printed = [text: string, level: number];

function levelOf(operator: string): number {
  return LEVELS.findIndex((operators) => operators.includes(operator));
}

function spell(operator: BinaryOperator): string {
  return SPELLINGS[operator] ?? operator;
}

function printLiteral(value: Primitive): Printed {
  if (typeof value === 'string') return [JSON.stringify(value), PRIMARY];
  const text = Object.is(value, -0) ? '-0' : String(value);
  return [text, typeof value === 'number' ? UNARY : PRIMARY];
}

class Printer {
  private indent = '';

  statements(list: Statement[]): string[] {
    const lines: string[] = [];
    for (let index = 0; index < list.length; index++) {
      let statement = list[index];
      if (!statement) break;
      const next = list[index + 1];
      const isGoto = statement.kind === 'command' && /^goto(Frame|Label)$/.test(statement.name);
      if (statement.kind === 'command' && isGoto) {
        const plays = next?.kind === 'command' && next.name === 'play';
        statement = { ...statement, name: plays ? 'gotoAndPlay' : 'gotoAndStop' };
        if (plays) index++;
      }
      const isJump = statement.kind === 'break' || statement.kind === 'continue';
      const label = !isJump && 'label' in statement ? `${statement.label}: ` : '';
      lines.push(`${this.indent}${label}${this.statement(statement)}\n`);
    }
    return lines;
  }

  private indented(print: () => string[]): string {
    const outer = this.indent;
    this.indent += '  ';
    const text = print().join('');
    this.indent = outer;
    return text;
  }

  private braces(print: () => string[]): string {
    const text = this.indented(print);
    return text === '' ? '{}' : `{\n${text}${this.indent}}`;
  }

  private block(list: Statement[]): string {
    return this.braces(() => this.statements(list));
  }

  private statement(node: Statement): string {
    switch (node.kind) {
      case 'expression':
        return `${this.effect(node.expression)};`;
      case 'command':
        return `${this.command(node)};`;
      case 'var': {
        const name = this.name(node.name);
        return node.value ? `var ${name} = ${this.text(node.value)};` : `var ${name};`;
      }
      case 'functionDeclaration':
        return this.function(
          node.function,
          NAME.test(node.name) ? node.name : JSON.stringify(node.name),
        );
      case 'if': {
        const head = `if (${this.text(node.test)}) ${this.block(node.then)}`;
        const [first, second] = node.otherwise;
        if (!first) return head;
        const isChain = first.kind === 'if' && !second;
        return `${head} else ${isChain ? this.statement(first) : this.block(node.otherwise)}`;
      }
      case 'loop': {
        const test = node.test ? this.text(node.test) : 'true';
        if (node.update.length === 0) return `while (${test}) ${this.block(node.body)}`;
        const init = node.init ? this.statement(node.init) : ';';
        const update = node.update.map((each) => this.effect(each)).join(', ');
        return `for (${init} ${test}; ${update}) ${this.block(node.body)}`;
      }
      case 'doWhile':
        return `do ${this.block(node.body)} while (${this.text(node.test)});`;
      case 'forIn': {
        const key = `${node.declares ? 'var ' : ''}${this.text(node.key)}`;
        return `for (${key} in ${this.text(node.object)}) ${this.block(node.body)}`;
      }
      case 'switch': {
        const cases = (): string[] =>
          node.cases.flatMap(({ test, body }) => [
            `${this.indent}${test ? `case ${this.text(test)}` : 'default'}:\n`,
            this.indented(() => this.statements(body)),
          ]);
        return `switch (${this.text(node.value)}) ${this.braces(cases)}`;
      }
      case 'block':
        return this.block(node.body);
      case 'break':
      case 'continue':
        return node.label ? `${node.kind} ${node.label};` : `${node.kind};`;
      case 'return':
      case 'throw': {
        const value = this.text(node.value);
        return node.kind === 'return' && value === 'undefined'
          ? 'return;'
          : `${node.kind} ${value};`;
      }
      case 'try': {
        const { handler, finalizer } = node;
        const caught =
          handler && ` catch (${this.text(handler.caught)}) ${this.block(handler.body)}`;
        const last = finalizer && ` finally ${this.block(finalizer)}`;
        return `try ${this.block(node.body)}${caught ?? ''}${last ?? ''}`;
      }
      case 'with':
        return `with (${this.text(node.object)}) ${this.block(node.body)}`;
      case 'tellTarget':
        return `tellTarget (${this.text(node.target)}) ${this.block(node.body)}`;
    }
  }

  /** Puts operands as the author wrote them, where the compiler moved or added some. */
  private command({ name, operands }: Command): string {
    const last = operands.at(-1);
    if (name === 'startDrag') {
      return `${name}(${this.list([...operands.slice(-2).reverse(), ...operands.slice(0, -2)])})`;
    }
    const hasNoMethod = /^(getURL|load)/.test(name) && last && textOf(last) === '';
    return `${name}(${this.list(hasNoMethod ? operands.slice(0, -1) : operands)})`;
  }

  private function({ parameters, locals, body }: FunctionLiteral, name = ''): string {
    const names = parameters.map((each) => each.local ?? each.name.replace(/\s/g, '_'));
    const declare = (): string[] =>
      locals.length > 0 ? [`${this.indent}var ${locals.join(', ')};\n`] : [];
    const text = this.braces(() => [...declare(), this.statements(body).join('')]);
    return `function ${name}(${names.join(', ')}) ${text}`;
  }

  /** An expression whose value is not used. */
  private effect(node: Expression): string {
    const operator = node.kind === 'assign' && compoundOf(node)?.operator;
    const isStep = operator === 'increment' || operator === 'decrement';
    if (node.kind !== 'assign' || !isStep) return this.text(node);
    return this.text({ kind: 'postfix', operator, target: node.target });
  }

  private text(node: Expression, least = 0): string {
    const [text, level] = this.expression(node);
    return level < least ? `(${text})` : text;
  }

  private list(nodes: Expression[]): string {
    return nodes.map((node) => this.text(node)).join(', ');
  }

  private name(name: Expression): string {
    const text = textOf(name);
    return text !== undefined && PATH.test(text) ? text : `eval(${this.text(name)})`;
  }

  private member(object: Expression, name: Expression): string {
    const text = textOf(name);
    const access = text !== undefined && NAME.test(text) ? `.${text}` : `[${this.text(name)}]`;
    return this.text(object, PRIMARY) + access;
  }

  private infix(left: Expression, operator: string, right: Expression): Printed {
    const level = levelOf(operator);
    return [`${this.text(left, level)} ${operator} ${this.text(right, level + 1)}`, level];
  }

  private expression(node: Expression): Printed {
    switch (node.kind) {
      case 'literal':
        return printLiteral(node.value);
      case 'local':
      case 'preloaded':
        return [node.name, PRIMARY];
      case 'variable':
        return [this.name(node.name), PRIMARY];
      case 'member':
        return [this.member(node.object, node.name), PRIMARY];
      case 'property':
        return [this.ownProperty(node) ?? `getProperty(${this.propertyOperands(node)})`, PRIMARY];
      case 'assign':
        return this.assignment(node);
      case 'postfix':
        return [this.text(node.target) + STEPS[node.operator].repeat(2), UNARY];
      case 'unary': {
        const { operator, operand } = node;
        if (operator === 'typeof') return [`typeof ${this.text(operand, UNARY)}`, UNARY];
        if (operator !== '!')
          return this.infix(operand, STEPS[operator], { kind: 'literal', value: 1 });
        const negation = operand.kind === 'binary' && NEGATIONS[spell(operand.operator)];
        if (negation) return this.infix(operand.left, negation, operand.right);
        return [`!${this.text(operand, UNARY)}`, UNARY];
      }
      case 'binary':
        return this.infix(node.left, spell(node.operator), node.right);
      case 'logical':
        return this.infix(node.left, node.operator, node.right);
      case 'conditional': {
        const level = levelOf('?');
        const arms = `${this.text(node.then, level)} : ${this.text(node.otherwise, level)}`;
        return [`${this.text(node.test, level + 1)} ? ${arms}`, level];
      }
      case 'call':
      case 'new':
        return this.call(node.kind === 'new', this.name(node.name), node.args);
      case 'callMethod':
      case 'newMethod': {
        const { object, name } = node;
        const isNameless =
          name.kind === 'literal' && (name.value === undefined || name.value === '');
        const callee = isNameless ? this.text(object, PRIMARY) : this.member(object, name);
        return this.call(node.kind === 'newMethod', callee, node.args);
      }
      case 'array':
        return [`[${this.list(node.elements)}]`, PRIMARY];
      case 'object': {
        const entries = node.entries.map(({ name, value }) => {
          const text = textOf(name);
          return `${text !== undefined && NAME.test(text) ? text : this.text(name)}: ${this.text(value)}`;
        });
        return [entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}', PRIMARY];
      }
      case 'delete':
        return [`delete ${this.text(node.target)}`, UNARY];
      case 'intrinsic':
        return this.call(false, node.name, node.operands);
      case 'function':
        return [this.function(node), UNARY];
    }
  }

  private call(isNew: boolean, callee: string, args: Expression[]): Printed {
    return [`${isNew ? 'new ' : ''}${callee}(${this.list(args)})`, PRIMARY];
  }

  private assignment(node: Assignment): Printed {
    const { target, value } = node;
    if (target.kind === 'property' && !this.ownProperty(target)) {
      return [`setProperty(${this.propertyOperands(target)}, ${this.text(value)})`, PRIMARY];
    }
    if (target.kind === 'variable' && !PATH.test(textOf(target.name) ?? '')) {
      return this.call(false, 'set', [target.name, value]);
    }
    const place = this.text(target);
    const compound = compoundOf(node);
    if (compound && !('operand' in compound))
      return [STEPS[compound.operator].repeat(2) + place, UNARY];
    if (compound && /^([-+*/%&|^]|<<|>>>?)$/.test(spell(compound.operator))) {
      return [`${place} ${spell(compound.operator)}= ${this.text(compound.operand)}`, 0];
    }
    return [`${place} = ${this.text(value)}`, 0];
  }

  private ownProperty(node: ClipProperty): string | undefined {
    return textOf(node.target) === '' ? propertyName(node) : undefined;
  }

  private propertyOperands(node: ClipProperty): string {
    return `${this.text(node.target)}, ${propertyName(node) ?? this.text(node.index)}`;
  }
}

function propertyName({ index }: ClipProperty): string | undefined {
  return index.kind === 'literal' ? CLIP_PROPERTIES[Number(index.value)] : undefined;
}
