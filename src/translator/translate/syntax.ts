/** Builds TypeScript's syntax tree, in ESTree's form. Nothing here takes code as text. */
import type { Primitive } from '../tree';

export interface Syntax {
  readonly type: string;
  readonly [field: string]: unknown;
}

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(name);
}

export function node(type: string, fields: object = {}): Syntax {
  return { type, ...fields };
}

export function identifier(name: string, type?: string): Syntax {
  if (!isIdentifier(name)) throw new Error(`${JSON.stringify(name)} is no identifier`);
  return node('Identifier', { name, typeAnnotation: type && annotation(type) });
}

export function typeNamed(name: string): Syntax {
  return node('TSTypeReference', { typeName: identifier(name) });
}

export function annotation(type: string): Syntax {
  return node('TSTypeAnnotation', { typeAnnotation: typeNamed(type) });
}

export function literal(value: Primitive): Syntax {
  if (typeof value === 'number' && (value < 0 || Object.is(value, -0)))
    return unary('-', literal(-value));
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value))) {
    return identifier(String(value));
  }
  // What cannot be seen is spelt out, so that it cannot hide or reorder anything for a reader.
  const raw = JSON.stringify(value).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
  return node('Literal', { value, raw });
}

/** `object.name`, `object['a name']` or `object[expression]`. */
export function member(object: Syntax, key: string | Syntax, optional = false): Syntax {
  const computed = typeof key !== 'string' || !isIdentifier(key);
  const property = typeof key !== 'string' ? key : computed ? literal(key) : identifier(key);
  return node('MemberExpression', { object, property, computed, optional });
}

export function call(callee: Syntax, args: readonly Syntax[] = [], optional = false): Syntax {
  return node('CallExpression', { callee, arguments: args, optional });
}

export function unary(operator: string, argument: Syntax): Syntax {
  return node('UnaryExpression', { operator, argument, prefix: true });
}

export function binary(operator: string, left: Syntax, right: Syntax): Syntax {
  const isLogical = ['&&', '||', '??'].includes(operator);
  return node(isLogical ? 'LogicalExpression' : 'BinaryExpression', { operator, left, right });
}

export function conditional(test: Syntax, consequent: Syntax, alternate: Syntax): Syntax {
  return node('ConditionalExpression', { test, consequent, alternate });
}

export function assign(left: Syntax, right: Syntax, operator = '='): Syntax {
  return node('AssignmentExpression', { operator, left, right });
}

/** Expressions in turn, with the value of the last. */
export function sequence(expressions: readonly Syntax[]): Syntax {
  const [only] = expressions;
  return only && expressions.length === 1 ? only : node('SequenceExpression', { expressions });
}

export function arrayOf(elements: readonly Syntax[]): Syntax {
  return node('ArrayExpression', { elements });
}

export function spread(argument: Syntax): Syntax {
  return node('SpreadElement', { argument });
}

export function property(name: string, value: Syntax): Syntax {
  // Written plainly, this one would set the literal's prototype.
  const computed = name === '__proto__';
  const key = isIdentifier(name) && !computed ? identifier(name) : literal(name);
  const shorthand = !computed && value.type === 'Identifier' && value.name === name;
  return node('Property', { key, value, computed, shorthand, kind: 'init' });
}

export function objectOf(properties: readonly Syntax[]): Syntax {
  return node('ObjectExpression', { properties });
}

export function statement(expression: Syntax): Syntax {
  return node('ExpressionStatement', { expression });
}

export function block(body: readonly Syntax[]): Syntax {
  return node('BlockStatement', { body, directives: [] });
}

export function declaration(kind: 'const' | 'let', id: Syntax, init?: Syntax): Syntax {
  return node('VariableDeclaration', {
    kind,
    declarations: [node('VariableDeclarator', { id, init })],
  });
}
