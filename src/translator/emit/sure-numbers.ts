/**
 * Tells the indexes that are numbers by their very spelling, with no help from inference. Any other gets
 * a `+`, since a string could name the page's things.
 */
import { addTo } from '../../swf/read/tidy';
import type { Binding, Bindings } from '../analysis/bindings';
import { placeSetBy } from '../analysis/control-flow';
import type { Expression, Node, Script } from '../tree';
import { walk } from '../walk';

const ARITHMETIC = /^([-*%&|^]|<<|>>>?)$/;

export class SureNumbers {
  /** The variables that are only ever given numbers. They may still be undefined, which is harmless. */
  private readonly variables = new Set<Binding>();

  constructor(
    private readonly bindings: Bindings,
    scripts: Iterable<Script>,
    /** Whether a `with` object may answer for a variable. */
    private readonly isInWith: (node: Node) => boolean,
  ) {
    const values = new Map<Binding, (Expression | undefined)[]>();
    for (const script of scripts) {
      walk(script, (node) => {
        const place = placeSetBy(node);
        const binding = place && bindings.of(place);
        // `i++` gives a number, whatever `i` was.
        if (binding && node.kind !== 'postfix')
          addTo(
            values,
            binding,
            node.kind === 'assign' || node.kind === 'var' ? node.value : undefined,
          );
        return true;
      });
    }
    const readers = new Map<Binding, Binding[]>();
    for (const [binding, given] of values) {
      if (!binding.isParameter && !binding.isExposed) this.variables.add(binding);
      const note = (node: Node): boolean => {
        const read = bindings.of(node);
        if (read) addTo(readers, read, binding);
        return node.kind !== 'function';
      };
      for (const value of given) if (value) walk(value, note);
    }
    const pending = new Set(this.variables);
    for (const binding of pending) {
      pending.delete(binding);
      if (
        values.get(binding)?.every((value) => value && this.has(value)) ||
        !this.variables.delete(binding)
      )
        continue;
      for (const reader of readers.get(binding) ?? [])
        if (this.variables.has(reader)) pending.add(reader);
    }
  }

  has(node: Expression): boolean {
    switch (node.kind) {
      case 'literal':
        return typeof node.value === 'number';
      case 'local':
      case 'variable':
        return this.variables.has(this.bindings.of(node) as Binding) && !this.isInWith(node);
      case 'postfix':
        return this.has(node.target);
      case 'unary':
        return (
          node.operator === 'decrement' || (node.operator === 'increment' && this.has(node.operand))
        );
      case 'binary':
        return (
          ARITHMETIC.test(node.operator) ||
          (/^(\+|numberAdd)$/.test(node.operator) && this.has(node.left) && this.has(node.right))
        );
      case 'intrinsic':
        return node.name === 'int' || node.name === 'random';
      default:
        return false;
    }
  }
}
