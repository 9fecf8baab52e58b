/** Finds where a function's own variables have surely been declared, and surely been set. */
import type { FunctionLiteral, Node, Script } from '../tree';
import type { Binding, Bindings } from './bindings';
import { type Facts, PathFollower, placeSetBy } from './control-flow';

export class Locals extends PathFollower {
  /** Reads that come after an assignment on every path. */
  readonly afterAssignment = new Set<Node>();
  /** Uses that may come before the `var`, when the name still means what is further out. */
  readonly beforeDeclaration = new Set<Node>();
  /** What is set before its `var` lands on the timeline. */
  readonly setUndeclared = new Set<Binding>();

  /** Each variable's bit for being set. The next one up is for being declared. */
  private readonly bits = new Map<Binding, Facts>();
  private used = 0;

  constructor(
    private readonly bindings: Bindings,
    scripts: readonly Script[],
  ) {
    super();
    for (const script of scripts) this.enter(script, 0n);
  }

  protected made(literal: FunctionLiteral): void {
    // By the time that it is called, the variables round it have been declared.
    const all = (1n << BigInt(this.used)) - 1n;
    this.enter(literal, (this.facts & all) | ((all / 3n) << 1n));
  }

  protected after(node: Node): void {
    const set = placeSetBy(node);
    const declared = node.kind === 'forIn' && node.declares ? node.key : node;
    const isDeclaration =
      declared !== node || node.kind === 'var' || node.kind === 'functionDeclaration';
    const place = set ?? node;
    const binding = this.bindings.of(place);
    const bit = binding && this.bits.get(binding);
    if (!binding || bit === undefined) return;
    if (isDeclaration) this.facts |= bit << 1n;
    if (!binding.isRegister && !(this.facts & (bit << 1n))) {
      this.beforeDeclaration.add(place);
      if (set) this.setUndeclared.add(binding);
    }
    if (set) this.facts |= bit;
    else if (this.facts & bit) this.afterAssignment.add(place);
  }

  private enter(body: Script | FunctionLiteral, outer: Facts): void {
    const { used } = this;
    const { variables, registers } = this.bindings.frameOf(body);
    let entry = outer;
    for (const binding of [...variables.values(), ...registers.values()]) {
      const bit = 1n << BigInt(this.used);
      this.used += 2;
      this.bits.set(binding, bit);
      if (binding.isParameter) entry |= bit | (bit << 1n);
    }
    this.follow(body.body, entry);
    this.used = used;
  }
}
