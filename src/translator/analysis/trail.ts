/** Follows one script or function, and notes what it has surely set by each read, call and exit. */
import type { Expression, FunctionLiteral, Node, Statement } from '../tree';
import { walk } from '../walk';
import type { Binding } from './bindings';
import { type Facts, PathFollower, UNREACHABLE, placeSetBy } from './control-flow';
import { CLIP, FUNCTION, STORED, isOnly } from './kinds';
import type { Presence } from './presence';
import type { Routine, Site } from './routines';

/** The lowest bits are each routine's own: what it knows of its `this` and its variables. */
export const OWN_BITS = 48;
const THIS_IS_LIVE = 1n;

export interface Reading {
  readonly node: Node;
  readonly facts: Facts;
  /** The object that it reads from is no removed clip. */
  readonly isLive: boolean;
  /** This routine has set it through a variable of its own. */
  readonly isSet: boolean;
}

export class Trail extends PathFollower {
  readonly readings: Reading[] = [];
  readonly calls: [Site, Facts][] = [];
  /** Each function that it makes, and what holds by the time that anything can call it. */
  readonly functions: [FunctionLiteral, Facts][] = [];
  readonly atExit: Facts;
  /** What holds when other code may first get hold of its `this`. */
  atLeak: Facts = UNREACHABLE;

  private readonly ownBits = new Map<Binding | undefined, Map<string, Facts>>();
  /** For each bit that says a clip is live, the things that it may be. */
  private readonly liveBits: [bit: Facts, things: bigint][] = [];
  private used = 1;
  private waiting: FunctionLiteral[] = [];
  private readonly owners = new Set<Node>();

  constructor(
    private readonly presence: Presence,
    private readonly routine: Routine,
  ) {
    super();
    const { body } = routine.frame;
    walk(body, (node) => {
      if ('object' in node && 'name' in node) this.owners.add(node.object);
      return node === body || node.kind !== 'function';
    });
    this.liveBits.push([THIS_IS_LIVE, presence.effects.maskOf(routine.self.things)]);
    this.atExit = this.follow(body.body, routine.self.kinds & STORED ? 0n : THIS_IS_LIVE);
  }

  protected made(literal: FunctionLiteral): void {
    this.waiting.push(literal);
  }

  protected override between(next: Statement | undefined): void {
    if (next && /^(expression|var|functionDeclaration|command)$/.test(next.kind)) return;
    this.release();
  }

  protected override unsettle(statement: Statement): void {
    this.forget(this.presence.effects.removedIn(statement));
    walk(statement, (node) => {
      const place = placeSetBy(node);
      if (place) this.forgetVariable(this.presence.inference.bindings.of(place));
      return node.kind !== 'function';
    });
  }

  protected after(node: Node): void {
    const { presence, routine } = this;
    const { flow } = presence.inference;
    const place = placeSetBy(node);
    if (node.kind === 'with') this.enterWith(node);
    if (!place && node.kind !== 'var') this.read(node);
    const site = flow.sites.get(node);
    if (site) this.call(site);
    if (place)
      this.set(place, node.kind === 'assign' || node.kind === 'var' ? node.value : undefined);
    if (flow.keyword(node) === 'this' && !this.owners.has(node)) this.atLeak &= this.facts;
    this.facts |= presence.factOfDefinition(node, routine);
  }

  private release(): void {
    for (const literal of this.waiting) this.functions.push([literal, this.facts]);
    this.waiting = [];
  }

  private enterWith(node: Extract<Statement, { kind: 'with' }>): void {
    const { effects, inference } = this.presence;
    const mayGo =
      effects.removedIn(node) & effects.maskOf(inference.flow.cellOf(node.object).things);
    if (this.isLive(node.object) && !mayGo) this.presence.liveWiths.add(node);
  }

  private read(node: Node): void {
    const use = this.presence.inference.flow.uses.get(node);
    if (!use) return;
    const isLive = use.receiver
      ? this.isLive(use.receiver)
      : this.presence.isHomeLive(this.routine);
    const bit =
      use.receiver && this.ownBits.get(this.variableOf(use.receiver))?.get(`.${use.name}`);
    this.readings.push({
      node,
      facts: this.facts,
      isLive,
      isSet: !!bit && (this.facts & bit) !== 0n,
    });
  }

  private set(place: Node, value: Expression | undefined): void {
    const { presence } = this;
    const { flow, bindings } = presence.inference;
    const [binding, receiver] = [bindings.of(place), flow.uses.get(place)?.receiver];
    if (binding) {
      const things =
        value && this.variableOf(place) && this.isLive(value)
          ? presence.effects.maskOf(flow.cellOf(value).things)
          : 0n;
      this.forgetVariable(binding);
      const bit = things === 0n ? 0n : this.ownBit(binding, 'live');
      if (bit) this.liveBits.push([bit, things]);
      this.facts |= bit;
    }
    const holder = receiver && this.variableOf(receiver);
    this.facts |= holder
      ? this.ownBit(holder, `.${flow.uses.get(place)?.name}`)
      : presence.factOfWrite(place, this.routine);
  }

  private call(site: Site): void {
    const { presence, routine } = this;
    const summary = presence.effects.ofSite(site);
    if (site.callees.size > 0 || site.isWild || site.callbacks.size > 0) this.release();
    this.calls.push([site, this.facts]);
    if (summary.throws) this.mayExit();
    const kept = (callee: Routine): Facts => presence.keptAcross(site, routine, callee);
    const callees = [...site.callees];
    const trails = callees.map((callee) => presence.trailOf(callee));
    if (presence.isOnThis(site, routine)) {
      for (const trail of trails)
        this.atLeak &=
          this.facts |
          (trail ? trail.atLeak & presence.domains.self : 0n) |
          (trail?.atLeak === UNREACHABLE ? UNREACHABLE : 0n);
    } else if (summary.usesClips && routine.self.kinds & CLIP) this.atLeak &= this.facts;
    this.forget(summary.removes);
    const found = presence.inference.flow.uses.get(site.node)?.found;
    const isSure = found
      ? presence.isSure(site.node) && isOnly(found.kinds, FUNCTION)
      : presence.isOnThis(site, routine);
    if (
      !isSure ||
      site.isWild ||
      site.natives.length > 0 ||
      callees.length === 0 ||
      !('args' in site.node)
    )
      return;
    this.facts |= callees.reduce(
      (all, callee, index) =>
        all & (presence.mayHalt(callee) ? 0n : (trails[index]?.atExit ?? 0n) & kept(callee)),
      UNREACHABLE,
    );
  }

  private isLive(object: Expression): boolean {
    const { presence, routine } = this;
    const { flow } = presence.inference;
    const { things, kinds } = flow.cellOf(object);
    if (things.every((thing) => presence.isPermanent(thing))) return true;
    if (presence.isHome(object, routine)) return presence.isHomeLive(routine);
    if (/^(this|super)$/.test(flow.keyword(object) ?? ''))
      return (this.facts & THIS_IS_LIVE) !== 0n;
    const bit = this.ownBits.get(this.variableOf(object))?.get('live');
    return bit ? (this.facts & bit) !== 0n : !(kinds & STORED);
  }

  /** The variable that a node reads or sets, if only this routine can change it. */
  private variableOf(node: Node): Binding | undefined {
    const { bindings, flow } = this.presence.inference;
    const binding = bindings.of(node);
    const isPlain =
      binding &&
      !binding.isCaptured &&
      !binding.isExposed &&
      !flow.uses.get(node)?.lookup?.withs.length;
    return isPlain ? binding : undefined;
  }

  private ownBit(binding: Binding, key: string): Facts {
    const bits = this.ownBits.get(binding) ?? new Map<string, Facts>();
    this.ownBits.set(binding, bits);
    if (!bits.has(key) && this.used < OWN_BITS) bits.set(key, 1n << BigInt(this.used++));
    return bits.get(key) ?? 0n;
  }

  private forgetVariable(binding: Binding | undefined): void {
    for (const bit of (binding && this.ownBits.get(binding)?.values()) ?? []) this.facts &= ~bit;
  }

  private forget(removed: bigint): void {
    if (removed === 0n) return;
    for (const [bit, things] of this.liveBits) if (removed & things) this.facts &= ~bit;
  }
}
