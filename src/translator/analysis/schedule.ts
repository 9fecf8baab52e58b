/** When scripts can start: which frames, clips and other scripts must have come first. */
import type { ClipSymbol } from '../../runtime/symbols/symbol';
import { placementsIn } from '../../runtime/symbols/symbol';
import { addTo } from '../../swf/read/tidy';
import type { Facts } from './control-flow';
import { MOVES_PLAYHEAD } from './effects';
import type { FactGraph, Moment, Source } from './fact-graph';
import type { Inference } from './inference';
import { NUMBER } from './kinds';
import { staysIn } from './lasting';
import { DIGITS, isExact } from './patterns';
import type { Routine, Site } from './routines';
import type { Thing } from './things';

/** These run as a clip arrives, which may be before its parent's script for that frame. */
const EARLY_EVENTS = /^(initialize|construct|load)$/;

export interface ScheduleParts {
  readonly inference: Inference;
  readonly graph: FactGraph;
  /** The facts about the root, `_global` and classes, which hold for every script alike. */
  readonly global: Facts;
  /** The fact that the root has its children. */
  readonly shown: Facts;
  readonly exitOf: (script: Routine) => Source;
}

export class Schedule {
  private readonly graph: FactGraph;
  private readonly root: ClipSymbol;
  /** The start of each frame of the root, from 1, and the end of its scripts. */
  private readonly starts: Moment[] = [];
  private readonly ends: Source[] = [];
  /** A goto whose frame is not known. */
  private readonly anyFrame: Moment;
  private readonly labels = new Map<string, number>();
  private readonly targets = new Set<number>();
  private readonly arrivals = new Map<Thing, { early: Moment; late: Moment }>();
  private goesBack = false;

  constructor(private readonly parts: ScheduleParts) {
    this.graph = parts.graph;
    this.root = parts.inference.stage.stage.root;
    this.anyFrame = this.graph.at('any frame');
    for (let frame = 1; frame <= this.root.frames; frame++)
      this.starts[frame] = this.graph.at(frame);
    const keyframes = this.root.layers
      .flatMap((layer) => layer.keyframes)
      .sort((a, b) => b.frame - a.frame);
    for (const { label, frame } of keyframes)
      if (label !== undefined) this.labels.set(label.toLowerCase(), frame);
  }

  /** When a symbol's first scripts can run, and when its others can. */
  arrivalOf(thing: Thing): { early: Moment; late: Moment } {
    const known = this.arrivals.get(thing) ?? { early: this.graph.at({}), late: this.graph.at({}) };
    this.arrivals.set(thing, known);
    return known;
  }

  /** When the init actions of the root's frames up to this one have all run. */
  initializedBy(frame: number): Moment {
    return this.graph.at(`initialized ${frame}`);
  }

  /** Notes the frames and the symbols that a call or an action may bring on. */
  addSite({ natives, node }: Site, source: Source): void {
    const { graph } = this;
    const { stage, world } = this.parts.inference;
    for (const [name, receiver, [first]] of natives) {
      const isElsewhere = first?.texts.some((text) => text.includes(':'));
      const isOnRoot = receiver === stage.root || receiver === world.anyClip;
      if (name === 'call' && receiver?.api === 'MovieClip') graph.leadsTo(source, graph.at('call'));
      if (name === 'attachMovie') {
        const keys = [...(first?.texts ?? []), ...(first && first.kinds & NUMBER ? [DIGITS] : [])];
        for (const child of new Set(keys.flatMap((key) => stage.exported(key))))
          for (const moment of Object.values(this.arrivalOf(child))) graph.leadsTo(source, moment);
      }
      if (!MOVES_PLAYHEAD.test(name) || !(isOnRoot || isElsewhere)) continue;
      this.goesBack ||= name === 'prevFrame';
      if (!first) continue;
      const [given, offset] =
        node.kind === 'command' ? node.operands : 'args' in node ? node.args : [];
      const isNumber = given?.kind === 'literal' && Number.isInteger(given.value) && !offset;
      const isLabel =
        !isElsewhere &&
        !(first.kinds & NUMBER) &&
        first.texts.every((text) => isExact(text) && !/^[+-]?\d/.test(text));
      if (!isNumber && !isLabel) graph.leadsTo(source, this.anyFrame);
      const frames = isNumber
        ? [Number(given.value)]
        : isLabel
          ? first.texts.flatMap((text) => this.labels.get(text.toLowerCase()) ?? [])
          : [];
      for (const frame of frames.map((one) => Math.min(Math.max(one, 1), this.root.frames))) {
        this.targets.add(frame);
        graph.leadsTo(source, this.starts[frame] as Moment);
      }
    }
  }

  /** To be called once every site has been added. */
  addScripts(scripts: readonly Routine[]): void {
    const { stage } = this.parts.inference;
    const ofRoot = new Map<number, Routine[]>();
    const inits = new Map<number, Routine[]>();
    const firsts = new Map<unknown, Routine[]>();
    const byName = new Map(scripts.map((routine) => [routine.script.name, routine]));
    for (const { initScripts = [], frame } of this.root.layers.flatMap(
      ({ keyframes }) => keyframes,
    ))
      for (const name of initScripts)
        if (byName.has(name)) addTo(inits, frame, byName.get(name) as Routine);
    for (const routine of scripts) {
      const { origin } = routine.script;
      if (origin.kind === 'frame' && origin.symbol === this.root)
        addTo(ofRoot, origin.frame, routine);
      else if (origin.kind === 'frame' && origin.frame === 1)
        addTo(firsts, stage.thingOf(origin.symbol), routine);
      else if (
        origin.kind === 'instance' &&
        origin.events.length === 1 &&
        origin.events[0] === 'load'
      )
        addTo(firsts, origin.placement, routine);
      else if (origin.kind === 'init' && origin.symbol !== this.root)
        this.graph.leadsTo({ from: undefined }, this.graph.at(routine));
    }
    // Another SWF may send the root to any frame.
    if (this.parts.inference.world.hasOthers)
      this.graph.leadsTo({ from: undefined }, this.anyFrame);
    this.addRoot(ofRoot, inits);
    this.addSymbols();
    for (const routine of scripts) this.addOtherScript(routine, firsts);
  }

  private addRoot(
    scripts: ReadonlyMap<number, Routine[]>,
    inits: ReadonlyMap<number, Routine[]>,
  ): void {
    const { graph, starts, ends } = this;
    const { exitOf, shown, global } = this.parts;
    let initialized: Source = { from: undefined };
    for (let frame = 1; frame <= this.root.frames; frame++) {
      const start = starts[frame] as Moment;
      // However a frame is reached, the init actions of all the frames up to it have run.
      for (const init of inits.get(frame) ?? []) {
        graph.leadsTo({ ...initialized, kept: global }, graph.at(init));
        initialized = exitOf(init);
      }
      if (inits.has(frame)) graph.leadsTo(initialized, this.initializedBy(frame));
      graph.precedes({ ...initialized, kept: global, granted: shown }, start);
      graph.leadsTo(ends[frame - 1] ?? { from: undefined }, start);
      graph.leadsTo({ from: this.anyFrame }, start);
      if (this.goesBack && frame > 1) graph.leadsTo({ from: start }, starts[frame - 1] as Moment);
      let end: Source = { from: start };
      for (const script of scripts.get(frame) ?? []) {
        graph.leadsTo(end, graph.at(script));
        end = exitOf(script);
      }
      ends[frame] = { ...end, kept: global };
    }
  }

  private addSymbols(): void {
    const { graph } = this;
    const { stage } = this.parts.inference;
    const seen = new Set<string>();
    const ids = new Map<Thing, number>();
    for (const { placement, first, last } of staysIn(this.root)) {
      const child = stage.thingOf(placement.symbol);
      if (!child) continue;
      const { early, late } = this.arrivalOf(child);
      if (!ids.has(child)) ids.set(child, ids.size);
      for (let frame = first; frame <= last; frame++) {
        const isWayIn =
          frame === first ||
          frame === first + 1 ||
          this.targets.has(frame) ||
          (this.goesBack && frame === last);
        if (!isWayIn || seen.has(`${ids.get(child)} ${frame}`)) continue;
        seen.add(`${ids.get(child)} ${frame}`);
        graph.leadsTo({ from: this.starts[frame] }, early);
        graph.leadsTo(this.ends[frame] as Source, late);
      }
    }
    for (const symbol of stage.library) {
      const parent = symbol === this.root ? undefined : stage.thingOf(symbol);
      const atOnce = new Set(
        symbol.kind === 'clip'
          ? staysIn(symbol)
              .filter(({ first }) => first === 1)
              .map(({ placement }) => placement)
          : placementsIn(symbol),
      );
      const firstThings = new Set([...atOnce].map((placement) => stage.thingOf(placement.symbol)));
      for (const child of (parent && stage.placed.get(parent)) ?? []) {
        const [outer, inner] = [this.arrivalOf(parent as Thing), this.arrivalOf(child)];
        graph.leadsTo({ from: firstThings.has(child) ? outer.early : outer.late }, inner.early);
        graph.leadsTo({ from: outer.late }, inner.late);
      }
    }
  }

  private addOtherScript(routine: Routine, firsts: ReadonlyMap<unknown, Routine[]>): void {
    const { graph } = this;
    const { inference, exitOf, global } = this.parts;
    const { origin } = routine.script;
    const moment = graph.at(routine);
    if (origin.kind === 'frame') graph.leadsTo({ from: graph.at('call') }, moment);
    if (origin.kind === 'init' || (origin.kind === 'frame' && origin.symbol === this.root)) return;
    const thing = inference.stage.thingOf(
      origin.kind === 'instance' ? origin.placement.symbol : origin.symbol,
    );
    const isEarly =
      origin.kind === 'frame'
        ? origin.frame === 1
        : origin.events.some((event) => EARLY_EVENTS.test(event));
    const from = thing && this.arrivalOf(thing)[isEarly ? 'early' : 'late'];
    const [home, other] = routine.home.things;
    const before =
      isEarly || other
        ? []
        : [
            ...(firsts.get(home) ?? []),
            ...((origin.kind === 'instance' && firsts.get(origin.placement)) || []),
          ];
    // Those have run on this clip, so what they set on it holds too.
    const arrived = graph.at({});
    graph.leadsTo({ from, kept: global }, arrived);
    for (const script of before)
      graph.precedes(
        {
          ...exitOf(script),
          ...(inference.effects.ofRoutine(script).removes && { from: undefined, kept: ~global }),
        },
        arrived,
      );
    graph.leadsTo({ from: arrived }, moment);
  }
}
