import type { AnyNode, Function as FunctionNode, Node } from 'acorn';
import { Bytes } from '../../../swf/bytes';
import { Assembler } from './assembler';
import { type CompileError, refusal } from './error';
import type { Enclosure } from './exits';
import { compileEffect, compileExpression } from './expressions';
import { Op } from '../../../translator/avm1/opcodes';
import { MAX_NESTING, TOO_DEEP } from './parse';
import { compileStatement } from './statements';

export interface CompileOptions {
  /** Compiles `random(n)` as a call of this `_global` function, so that dice can be scripted. */
  readonly randomFunction?: string;
}

/** Syntax that can nest without brackets, which the parser has counted already. */
const NESTS = /^(If|For|ForIn|While|DoWhile|With|Labeled)Statement$|^(Unary|Conditional|New)Exp/;

/** One script's compilation: the assembler, and where in the syntax tree it has got to. */
export class Compiler extends Assembler {
  /** The statements round the current one that a `break`, `continue` or `return` must leave. */
  enclosures: Enclosure[] = [];
  private nesting = 0;

  constructor(readonly options: CompileOptions) {
    super();
  }

  /** A script or a function's body. Its functions exist from its first line. */
  body(nodes: readonly AnyNode[]): void {
    for (const node of nodes) if (node.type === 'FunctionDeclaration') this.statement(node);
    for (const node of nodes) if (node.type !== 'FunctionDeclaration') this.statement(node);
  }

  statement(node: AnyNode, labels: readonly string[] = []): this {
    return this.visit(node, () => compileStatement(this, node, labels));
  }

  /** Leaves one value on the stack for each node. */
  value(...nodes: AnyNode[]): this {
    for (const node of nodes) this.visit(node, () => compileExpression(this, node));
    return this;
  }

  /** Evaluates an expression, and leaves nothing on the stack. */
  effect(node: AnyNode): this {
    return this.visit(node, () => compileEffect(this, node));
  }

  /** Defines a function under its name or, if it has none, leaves it on the stack. */
  function({ id, params, body }: FunctionNode): this {
    const head = this.string(id?.name ?? '').append(new Bytes().u16(params.length));
    for (const parameter of params) head.append(this.string(this.nameOf(parameter)));
    const outside = this.enclosures;
    this.enclosures = [];
    this.block(Op.DefineFunction, head, () => this.body('body' in body ? [body.body].flat() : []));
    this.enclosures = outside;
    return this;
  }

  nameOf(node: AnyNode): string {
    if (node.type !== 'Identifier') throw refusal(node, 'a name is needed here');
    return node.name;
  }

  /** A refusal at the innermost node that was being compiled. */
  refusal(reason: string): CompileError {
    return refusal(this.node, reason);
  }

  private visit(node: Node, write: () => void): this {
    const { node: outer, nesting } = this;
    const continuesChain = 'alternate' in outer && outer.alternate === node;
    if (NESTS.test(node.type) && !continuesChain && ++this.nesting > MAX_NESTING) {
      throw refusal(node, TOO_DEEP);
    }
    this.node = node;
    write();
    [this.node, this.nesting] = [outer, nesting];
    return this;
  }
}
