/** Short ways to make the nodes that the decompiler makes most. */
import type {
  Command,
  CommandName,
  Expression,
  ExpressionStatement,
  Literal,
  Place,
  Primitive,
  Variable,
} from '../tree';

export function literal(value: Primitive): Literal {
  return { kind: 'literal', value };
}

export function variable(name: Expression): Variable {
  return { kind: 'variable', name };
}

export function assignment(target: Place, value: Expression): ExpressionStatement {
  return { kind: 'expression', expression: { kind: 'assign', target, value } };
}

export function commandOf(name: CommandName, ...operands: Expression[]): Command {
  return { kind: 'command', name, operands };
}

/** An expression as a test, where only its truth matters and `!!a` is `a`. */
export function asTest(value: Expression): Expression {
  const inner = negated(value);
  const core = inner && negated(inner);
  return core ? asTest(core) : value;
}

/** The test that is true when this one is false. */
export function opposite(test: Expression): Expression {
  return asTest({ kind: 'unary', operator: '!', operand: test });
}

function negated(value: Expression): Expression | undefined {
  return value.kind === 'unary' && value.operator === '!' ? value.operand : undefined;
}
