/**
 * Finds the reads that TypeScript may take for one literal, or for nothing at all, because of an earlier
 * test or assignment. It then refuses to compare them, or to look at their members, although a call in
 * between may have changed them.
 */
import { type Facts, PathFollower, placeSetBy } from '../analysis/control-flow';
import type { Inference } from '../analysis/inference';
import {
  BOOLEAN,
  MISSING,
  NULL,
  NUMBER,
  STRING,
  UNDEFINED,
  hasNarrowType,
  isOnly,
} from '../analysis/kinds';
import { variableName } from '../analysis/name-index';
import type { Expression, FunctionLiteral, Node, Script } from '../tree';
import { textOf } from '../walk';

/** With more references than this in one script, some share a bit. */
const MOST_BITS = 512;

export class Narrowing extends PathFollower {
  readonly narrowed = new Set<Node>();
  private readonly bits = new Map<string, Facts>();
  /** Only variables stay narrowed inside a function. */
  private variables: Facts = 0n;

  constructor(
    private readonly inference: Inference,
    scripts: Iterable<Script>,
  ) {
    super();
    for (const script of scripts) {
      this.bits.clear();
      this.variables = 0n;
      this.follow(script.body, 0n);
    }
  }

  protected made(literal: FunctionLiteral): void {
    this.follow(literal.body, this.facts & this.variables);
  }

  protected after(node: Node): void {
    const place = placeSetBy(node);
    const key = this.keyOf(place ?? node);
    if (key === undefined) return;
    if (!place || node.kind === 'postfix')
      return void (this.facts & (this.bits.get(key) ?? 0n) && this.narrowed.add(place ?? node));
    const value = node.kind === 'assign' || node.kind === 'var' ? node.value : undefined;
    const kinds = value ? this.inference.kindOf(value) : STRING;
    const isNarrow =
      value &&
      (isOnly(kinds, MISSING) ||
        this.narrowed.has(value) ||
        (kinds & BOOLEAN && (hasNarrowType(value) || value.kind === 'unary')));
    if (isNarrow) this.mark(place);
    else if (this.bits.size < MOST_BITS) this.facts &= ~(this.bits.get(key) ?? 0n);
  }

  protected override assume(test: Expression, isTrue: boolean): void {
    const { inference } = this;
    const subject = (side: Expression): Expression => (side.kind === 'assign' ? side.target : side);
    if (test.kind !== 'binary') {
      if (!isTrue || inference.kindOf(test) & BOOLEAN)
        this.mark(
          subject(test),
          isOnly(inference.kindOf(test), NUMBER | STRING | MISSING) &&
            !(inference.kindOf(test) & (NULL | UNDEFINED)),
        );
      return;
    }
    if (!/^(===?|eq|numberEquals)$/.test(test.operator)) return;
    for (const [side, other] of [
      [test.left, test.right],
      [test.right, test.left],
    ] as const) {
      const isNarrow = hasNarrowType(other) || this.narrowed.has(other);
      if (
        isNarrow &&
        (isTrue || (inference.kindOf(side) & inference.kindOf(other) & BOOLEAN) !== 0)
      )
        this.mark(subject(side));
    }
  }

  private mark(node: Node, isHarmless = false): void {
    const key = isHarmless ? undefined : this.keyOf(node);
    if (key === undefined) return;
    const bit = this.bits.get(key) ?? 1n << BigInt(this.bits.size % MOST_BITS);
    this.bits.set(key, bit);
    if (this.inference.bindings.of(node)) this.variables |= bit;
    this.facts |= bit;
  }

  /** `x`, `this.x` and `_root.x` may all be written alike. */
  private keyOf(node: Node): string | undefined {
    switch (node.kind) {
      case 'local':
      case 'preloaded':
        return node.name;
      case 'variable':
      case 'var':
        return textOf(node.name);
      case 'property':
        return 'property';
      case 'member': {
        const owner = /^(this|_root|_global)$/.test(variableName(node.object) ?? '')
          ? ''
          : this.keyOf(node.object);
        return owner === undefined
          ? undefined
          : `${owner && `${owner}.`}${textOf(node.name) ?? '[]'}`;
      }
      default:
        return undefined;
    }
  }
}
