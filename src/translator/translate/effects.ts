/** Whether it matters when an expression is evaluated, or whether it is at all. */
import type { FunctionLiteral, Node } from '../tree';
import { childrenOf } from '../walk';
import { QUIET_FUNCTIONS } from './flash-names';
import type { Knowledge } from './knowledge';

/** It has the same value whatever is called meanwhile. */
export const CONSTANT = 0;
export const READS = 1;
/** It changes nothing but what the dice give next. */
export const ROLLS = 2;
export const CHANGES = 3;

export class Effects {
  private readonly known = new Map<Node, number>();
  private readonly ofNames = new Map<string, number>();

  constructor(private readonly knowledge: Knowledge) {}

  of(node: Node): number {
    const effect =
      this.known.get(node) ??
      (node.kind === 'function' ? CONSTANT : this.ofAll(node, (child) => this.of(child)));
    this.known.set(node, effect);
    return effect;
  }

  private ofAll(node: Node, ofChild: (child: Node) => number): number {
    return childrenOf(node).reduce(
      (most, child) => Math.max(most, ofChild(child)),
      this.ownEffect(node),
    );
  }

  private ownEffect(node: Node): number {
    const { knowledge } = this;
    switch (node.kind) {
      case 'assign':
      case 'postfix':
      case 'delete':
      case 'command':
      case 'throw':
        return CHANGES;
      case 'variable': {
        const binding = knowledge.bindings.of(node);
        const isFixed = binding
          ? !binding.isCaptured
          : (knowledge.builtIn(node) ?? knowledge.keyword(node));
        return isFixed ? CONSTANT : READS;
      }
      case 'member':
      case 'property':
        return READS;
      case 'intrinsic':
        return node.name === 'pop' ? CHANGES : node.name === 'random' ? ROLLS : CONSTANT;
      case 'call':
      case 'new':
      case 'callMethod':
      case 'newMethod': {
        const math = knowledge.mathMember(node);
        if (math !== undefined) return math === 'random' ? ROLLS : CONSTANT;
        const name = knowledge.bindings.of(node) ? undefined : knowledge.survey.nameOf(node.name);
        return name === undefined ? CHANGES : this.ofCalling(knowledge.builtIn(node) ?? name);
      }
      default:
        return CONSTANT;
    }
  }

  /** The most that any function of this name does. */
  private ofCalling(name: string): number {
    const known = this.ofNames.get(name);
    if (known !== undefined) return known;
    // A function that is met again on the way calls itself, and is given up on.
    this.ofNames.set(name, CHANGES);
    const values = this.knowledge.assignments.get(name) ?? [];
    const isKnown =
      QUIET_FUNCTIONS.has(name) ||
      (values.length > 0 && !this.knowledge.survey.mayBeComputed(name));
    const effects = values.map((value) =>
      value?.kind === 'function' ? this.ofBody(value) : CHANGES,
    );
    const effect = effects.reduce((most, one) => Math.max(most, one), isKnown ? READS : CHANGES);
    this.ofNames.set(name, effect);
    return effect;
  }

  /** What a function does to its own variables is nothing to its caller. */
  private ofBody(body: FunctionLiteral): number {
    const visit = (node: Node): number => {
      if (node.kind === 'function') return CONSTANT;
      const isSet = node.kind === 'assign' || node.kind === 'postfix';
      if (!isSet || this.knowledge.bindings.of(node.target)?.frame.body !== body)
        return this.ofAll(node, visit);
      return node.kind === 'assign' ? visit(node.value) : CONSTANT;
    };
    return body.body.reduce((most, statement) => Math.max(most, visit(statement)), READS);
  }
}
