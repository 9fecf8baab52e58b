/** What running something may do: change values, roll the dice, throw, or take clips off the stage. */
import { addTo } from '../../swf/read/tidy';
import type { Node } from '../tree';
import { childrenOf, textOf, walk } from '../walk';
import { placeSetBy } from './control-flow';
import { API_MEMBER_NAMES } from './flash-api';
import { QUIET_FUNCTIONS } from './flash-names';
import type { Inference } from './inference';
import { ANY, CLIP, NUMBER, UNSET, isOnly } from './kinds';
import { isPath, nameIn } from './name-index';
import type { Routine, Site } from './routines';
import type { Thing } from './things';

/** It has the same value whatever is called meanwhile. */
export const CONSTANT = 0;
export const READS = 1;
/** It changes nothing but what the dice give next. */
export const ROLLS = 2;
export const CHANGES = 3;

const MAKES_CLIP = /^(attachMovie|duplicateMovieClip|createEmptyMovieClip|createTextField)$/;
export const MOVES_PLAYHEAD = /^(gotoAnd(Play|Stop)|nextFrame|prevFrame)$/;

/** The names that something may read and write, each hashed to a bit. */
export interface Footprint {
  reads: bigint;
  writes: bigint;
}

export const NO_FOOTPRINT: Footprint = { reads: 0n, writes: 0n };
/** All that Flash's own objects hold, elements and children included. */
const BUILT_IN_STATE = 1n;
const DICE = 2n;
const NAME_BITS = 509;

export function merged(a: Footprint, b: Footprint): Footprint {
  return { reads: a.reads | b.reads, writes: a.writes | b.writes };
}

/** Whether it matters which runs first. */
export function conflict(a: Footprint, b: Footprint): boolean {
  return ((a.writes & (b.reads | b.writes)) | (b.writes & a.reads)) !== 0n;
}

/** The effects of a call, or of a function with all that it calls. */
export interface Summary extends Footprint {
  level: number;
  throws: boolean;
  usesClips: boolean;
  /** The clips, buttons and text fields that it may remove, one to a bit. */
  removes: bigint;
}

export class Effects {
  private readonly summaries = new Map<Routine | 'lost', Summary>();
  private readonly ofSites = new Map<Site, Summary>();
  private readonly footprints = new Map<Node, Footprint>();
  private readonly nameBits = new Map<string, bigint>();
  private readonly levels = new Map<Node, number>();
  private readonly bits = new Map<Thing, bigint>();
  private readonly subtrees = new Map<Thing, bigint>();
  private readonly children = new Map<string, Map<Thing, bigint>>();

  constructor(private readonly inference: Inference) {
    const callers = new Map<Routine | 'lost', (Routine | 'lost')[]>();
    this.summaries.set('lost', { ...nothing(), level: CHANGES });
    for (const { routine } of inference.world.lostFunctions)
      if (routine) addTo(callers, routine, 'lost');
    for (const routine of inference.flow.routines.values()) {
      this.summaries.set(routine, this.ownSummary(routine));
      for (const site of routine.sites)
        for (const callee of calleesOf(site)) addTo(callers, callee, routine);
    }
    const pending = new Set(this.summaries.keys());
    for (const callee of pending) {
      pending.delete(callee);
      for (const caller of callers.get(callee) ?? [])
        if (absorb(this.ofRoutine(caller), this.ofRoutine(callee))) pending.add(caller);
    }
  }

  /** Whether it matters when an expression is evaluated, or whether it is at all. */
  of(node: Node): number {
    const known = this.levels.get(node);
    if (known !== undefined) return known;
    const site = this.inference.flow.sites.get(node);
    const own = Math.max(this.ownLevel(node), site ? this.ofSite(site).level : CONSTANT);
    const level =
      node.kind === 'function'
        ? CONSTANT
        : childrenOf(node).reduce((most, child) => Math.max(most, this.of(child)), own);
    this.levels.set(node, level);
    return level;
  }

  footprintOf(root: Node): Footprint {
    const known = this.footprints.get(root);
    if (known) return known;
    const site = this.inference.flow.sites.get(root);
    const own = merged(this.ownFootprint(root), site ? this.ofSite(site) : NO_FOOTPRINT);
    const all =
      root.kind === 'function'
        ? own
        : childrenOf(root).reduce((sum, child) => merged(sum, this.footprintOf(child)), own);
    this.footprints.set(root, all);
    return all;
  }

  /** That of finding what a call calls. */
  footprintOfCallee(call: Node): Footprint {
    const own = { reads: this.bitsOf(call), writes: 0n };
    return 'object' in call && 'name' in call
      ? merged(own, merged(this.footprintOf(call.object), this.footprintOf(call.name)))
      : own;
  }

  ofRoutine(routine: Routine | 'lost'): Summary {
    return this.summaries.get(routine) as Summary;
  }

  ofSite(site: Site): Summary {
    const known = this.ofSites.get(site);
    if (known) return known;
    const summary = this.ofNatives(site);
    for (const callee of calleesOf(site)) absorb(summary, this.ofRoutine(callee));
    this.ofSites.set(site, summary);
    return summary;
  }

  /** What may be removed while a statement runs. */
  removedIn(statement: Node): bigint {
    let removes = 0n;
    walk(statement, (node) => {
      const site = this.inference.flow.sites.get(node);
      if (site) removes |= this.ofSite(site).removes;
      return node.kind !== 'function';
    });
    return removes;
  }

  /** The bits of those things, as `Summary.removes` has them. */
  maskOf(things: readonly Thing[]): bigint {
    return things.reduce((mask, thing) => mask | this.bitOf(thing), 0n);
  }

  private bitOf(thing: Thing): bigint {
    if (thing.sort === 'wild') return -1n;
    if (
      (thing.sort !== 'clip' && thing.sort !== 'placed') ||
      (thing === this.inference.stage.root && !this.inference.stage.isLoaded)
    )
      return 0n;
    const bit = this.bits.get(thing) ?? 1n << BigInt(this.bits.size);
    this.bits.set(thing, bit);
    return bit;
  }

  private ownFootprint(node: Node): Footprint {
    const place = placeSetBy(node) ?? (node.kind === 'delete' ? node.target : undefined);
    if (place) return { reads: 0n, writes: this.bitsOf(place) };
    if (node.kind === 'command') return { reads: 0n, writes: BUILT_IN_STATE };
    if (node.kind === 'intrinsic')
      return { reads: 0n, writes: node.name === 'random' || node.name === 'pop' ? DICE : 0n };
    return { reads: this.bitsOf(node), writes: 0n };
  }

  private bitsOf(node: Node): bigint {
    const { flow, world } = this.inference;
    if (node.kind === 'property') return BUILT_IN_STATE;
    const written = node.kind === 'functionDeclaration' ? undefined : nameIn(node);
    const name =
      node.kind === 'local' || node.kind === 'functionDeclaration'
        ? node.name
        : written && textOf(written);
    if (name === undefined)
      return !written || (written.kind === 'literal' && !written.value && 'args' in node)
        ? 0n
        : isOnly(flow.cellOf(written)?.kinds ?? ANY, NUMBER | UNSET)
          ? BUILT_IN_STATE
          : -1n;
    if (isPath(name)) return -1n;
    const bit = this.nameBits.get(name) ?? 4n << BigInt(this.nameBits.size % NAME_BITS);
    this.nameBits.set(name, bit);
    const isBuiltIn =
      !('args' in node) &&
      !this.inference.bindings.of(node) &&
      (API_MEMBER_NAMES.has(name) || world.names.isInstance(name));
    return isBuiltIn ? bit | BUILT_IN_STATE : bit;
  }

  private ownLevel(node: Node): number {
    const { bindings, flow } = this.inference;
    switch (node.kind) {
      case 'assign':
      case 'postfix':
      case 'delete':
      case 'command':
      case 'throw':
        return CHANGES;
      case 'variable': {
        const binding = bindings.of(node);
        const isFixed = binding
          ? !binding.isCaptured
          : (flow.keyword(node) ??
            this.inference.builtIn(node) ??
            this.inference.classes.namedBy(node));
        return isFixed ? CONSTANT : READS;
      }
      case 'member':
        return this.inference.classes.namedBy(node) ? CONSTANT : READS;
      case 'property':
        return READS;
      case 'intrinsic':
        return node.name === 'pop' ? CHANGES : node.name === 'random' ? ROLLS : CONSTANT;
      default:
        return CONSTANT;
    }
  }

  /** What a function does to its own variables, or a constructor to its `this`, is nothing to its caller. */
  private ownSummary(routine: Routine): Summary {
    const { bindings, flow, classes } = this.inference;
    const { body } = routine.frame;
    const summary = { ...nothing(), level: READS };
    const isConstructor = classes.ownerOf(body)?.constructor === body;
    walk(body, (node) => {
      const set = placeSetBy(node);
      const isOwn =
        set &&
        (bindings.of(set)?.frame === routine.frame ||
          (isConstructor && set.kind === 'member' && flow.keyword(set.object) === 'this'));
      if (set ? !isOwn : this.ownLevel(node) >= ROLLS)
        summary.level = Math.max(summary.level, set ? CHANGES : this.ownLevel(node));
      summary.throws ||= node.kind === 'throw';
      if (!isOwn && bindings.of(node)?.frame !== routine.frame)
        Object.assign(summary, merged(summary, this.ownFootprint(node)));
      const use = flow.uses.get(node);
      summary.usesClips ||= !!use?.receiver && (flow.cellOf(use.receiver).kinds & CLIP) !== 0;
      return node === body || node.kind !== 'function';
    });
    for (const site of routine.sites) absorb(summary, this.ofNatives(site));
    return summary;
  }

  private ofNatives({ natives }: Site): Summary {
    const summary = nothing();
    for (const [name, receiver, [first]] of natives) {
      const isPure = receiver?.api === 'MathObject';
      const level =
        name === 'random'
          ? ROLLS
          : isPure
            ? CONSTANT
            : QUIET_FUNCTIONS.test(name)
              ? READS
              : CHANGES;
      summary.level = Math.max(summary.level, level);
      summary.reads |= level === CONSTANT ? 0n : BUILT_IN_STATE;
      summary.writes |= level === CHANGES ? BUILT_IN_STATE : level === ROLLS ? DICE : 0n;
      if (MAKES_CLIP.test(name) || /^(localToGlobal|globalToLocal|unknown)$/.test(name))
        summary.writes = -1n;
      if (name === 'unknown' && this.inference.world.hasOthers) summary.removes = -1n;
      if (!receiver) continue;
      const isElsewhere =
        MOVES_PLAYHEAD.test(name) && first?.texts.some((text) => text.includes(':'));
      summary.removes |=
        isElsewhere || (name === 'call' && receiver.kind === CLIP)
          ? -1n
          : this.removedBy(name, receiver);
      if (/^(remove|unload)/.test(name) && summary.removes) summary.writes = -1n;
    }
    return summary;
  }

  private removedBy(name: string, receiver: Thing): bigint {
    if (/^(remove(MovieClip|TextField)|(un)?loadMovie)$/.test(name))
      return this.subtreeOf(receiver);
    if (MOVES_PLAYHEAD.test(name)) return this.childrenOf(receiver, 'placed');
    if (!MAKES_CLIP.test(name)) return 0n;
    const parents = name === 'duplicateMovieClip' ? receiver.reader('_parent').things : [receiver];
    return parents.reduce((all, parent) => all | this.childrenOf(parent, 'attached'), 0n);
  }

  /** A new clip can take the depth only of one that a script has made or moved. */
  private childrenOf(parent: Thing, way: 'placed' | 'attached'): bigint {
    const { stage, world } = this.inference;
    if (parent.sort === 'wild') return -1n;
    const known = this.children.get(way) ?? new Map<Thing, bigint>();
    this.children.set(way, known);
    if (known.has(parent)) return known.get(parent) ?? 0n;
    const placed = [...(stage.placed.get(parent) ?? [])].filter(
      (child) => way === 'placed' || stage.mayBe(child, 'swapped'),
    );
    const attached =
      way === 'placed'
        ? []
        : [parent, world.anyClip].flatMap((one) => [...(stage.attached.get(one) ?? [])]);
    const mask = [...placed, ...attached].reduce((all, child) => all | this.subtreeOf(child), 0n);
    known.set(parent, mask);
    return mask;
  }

  private subtreeOf(top: Thing): bigint {
    const known = this.subtrees.get(top);
    if (known !== undefined) return known;
    const { stage, world } = this.inference;
    const found = new Set([top, ...(stage.attached.get(world.anyClip) ?? [])]);
    for (const thing of found)
      for (const children of [stage.placed, stage.attached])
        for (const child of children.get(thing) ?? []) found.add(child);
    const mask = this.maskOf([...found]);
    this.subtrees.set(top, mask);
    return mask;
  }
}

function calleesOf({ callees, isWild }: Site): (Routine | 'lost')[] {
  return isWild ? [...callees, 'lost'] : [...callees];
}

function nothing(): Summary {
  return { ...NO_FOOTPRINT, level: CONSTANT, throws: false, usesClips: false, removes: 0n };
}

/** Returns whether that added anything. */
function absorb(summary: Summary, other: Summary): boolean {
  const { level, throws, usesClips, removes, reads, writes } = summary;
  Object.assign(summary, merged(summary, other));
  summary.level = Math.max(level, other.level);
  summary.throws ||= other.throws;
  summary.usesClips ||= other.usesClips;
  summary.removes |= other.removes;
  return (
    summary.level !== level ||
    summary.throws !== throws ||
    summary.usesClips !== usesClips ||
    summary.removes !== removes ||
    summary.reads !== reads ||
    summary.writes !== writes
  );
}
