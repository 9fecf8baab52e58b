import type { Art } from './art';
import { Button } from './button';
import { DisplayList } from './display-list';
import { boundsContain, touches } from './hit-test';
import { type Handler, Instance } from './instance';
import { discard, remove, removeEnded, removeUnborn } from './removal';
import { type Score, type Span, TIMELINE_DEPTH_OFFSET, scoreOf } from './score';
import type { ClipEvent, ClipSymbol, Placement } from './symbol';

const MAX_DEPTH = 2130690044;
const CLIP_HANDLERS = { load: 'onLoad', enterFrame: 'onEnterFrame', unload: 'onUnload' } as const;
const PROPERTIES = /^_(x|y|xscale|yscale|rotation|alpha|visible)$|^on[A-Z]/;

/** A frame number from 1, or a label. */
export type FrameTarget = number | string;

/** A movie clip: a playhead over a timeline, and the children that it has placed. */
export class Clip extends Instance {
  /** The clip's ActionScript variables. */
  readonly vars: Record<string, unknown> = {};
  declare onLoad?: Handler;
  declare onEnterFrame?: Handler;
  declare onUnload?: Handler;

  /** @internal */
  readonly list = new DisplayList();
  private readonly score: Score = scoreOf(this.symbol);
  private frame = 0;
  private playing = true;
  private drawing: readonly Art[] = [];

  override get symbol(): ClipSymbol {
    return this.placement.symbol as ClipSymbol;
  }

  override get art(): readonly Art[] {
    return this.drawing;
  }

  get _root(): Clip {
    return this.movie.root;
  }

  get _currentframe(): number {
    return this.frame;
  }

  get _totalframes(): number {
    return this.symbol.frames;
  }

  get isPlaying(): boolean {
    return this.playing;
  }

  /** In the order in which they are drawn: lowest depth first. */
  get children(): readonly Instance[] {
    return this.list.items;
  }

  /** The child of that name at the lowest depth. Before SWF 7, letter case is ignored. */
  child(name: string): Instance | undefined {
    if (name === '') return undefined;
    const children = this.list.byPrecedence;
    if (this.movie.swfVersion >= 7) return children.find((child) => child._name === name);
    const lower = lowerAscii(name);
    return children.find(
      ({ _name }) =>
        _name.length === name.length && (_name === name || lowerAscii(_name) === lower),
    );
  }

  /** As `child`, when the child is a movie clip. */
  clip(name: string): Clip | undefined {
    const child = this.child(name);
    return child instanceof Clip ? child : undefined;
  }

  getInstanceAtDepth(depth: number): Instance | undefined {
    return this.list.at(depth);
  }

  /** Assigns properties, handlers and variables. `clip(name)?.set(…)` is silent on a missing clip. */
  set(values: Readonly<Record<string, unknown>>): void {
    for (const [key, value] of Object.entries(values)) {
      Object.assign(PROPERTIES.test(key) ? this : this.vars, { [key]: value });
    }
  }

  play(): void {
    this.playing = true;
  }

  stop(): void {
    this.playing = false;
  }

  gotoAndPlay(target: FrameTarget): void {
    this.goto(target, true);
  }

  gotoAndStop(target: FrameTarget): void {
    this.goto(target, false);
  }

  nextFrame(): void {
    if (this.frame < this._totalframes) this.goto(this.frame + 1, false);
  }

  prevFrame(): void {
    this.goto(this.frame - 1, false);
  }

  /** Makes an instance of an exported symbol, in place of whatever is at that depth. */
  attachMovie(
    symbolName: string,
    name: string,
    depth: number,
    init: Readonly<Record<string, unknown>> = {},
  ): Clip | undefined {
    const symbol = this.movie.definition.exports?.find((s) => s.name === symbolName);
    return symbol && this.addScripted({ symbol, name }, depth, (clip) => clip.set(init));
  }

  /** Makes a sibling on frame 1, with this clip's pose, drawing and placement handlers. */
  duplicateMovieClip(name: string, depth: number): Clip | undefined {
    return this._parent?.addScripted({ ...this.placement, name }, depth, (copy) => {
      copy.takePose(this.pose);
      copy.drawing = this.drawing;
    });
  }

  /** Removes a clip at depth 0 or above. If that removes the caller's own clip, the caller ends. */
  removeMovieClip(): void {
    if (this.depth >= 0 && !this.removed) remove(this);
    this.movie.queue.haltIfRemoved();
  }

  /** Trades depths with a sibling, or with whatever is at a depth. */
  swapDepths(target: number | Instance | undefined): void {
    if (target === undefined) return;
    const list = this._parent?.list;
    const depth = typeof target === 'number' ? Math.trunc(target) : target.depth;
    if (typeof target !== 'number' && (target._parent !== this._parent || target.removed)) return;
    if (!list || this.removed || !isDepth(depth) || depth === this.depth) return;
    const other = list.at(depth);
    if (other) other.ownedByScript = true;
    this.ownedByScript = true;
    list.swap(this, depth);
  }

  getNextHighestDepth(): number {
    return Math.max(0, (this.list.highestDepth ?? -1) + 1);
  }

  /** Whether a stage point is within the clip's bounds or, with `shapeFlag`, on its shapes. */
  hitTest(x: number, y: number, shapeFlag = false): boolean {
    return shapeFlag ? touches(this, [x, y]) : boundsContain(this, [x, y]);
  }

  /** Adds art beneath the children, as the drawing API does. */
  draw(...art: Art[]): void {
    this.drawing = [...this.drawing, ...art];
    this.movie.revision++;
  }

  clear(): void {
    this.drawing = [];
    this.movie.revision++;
  }

  /** Whether a tick could change it. */
  get isAnimated(): boolean {
    return (this.playing && this._totalframes > 1) || this.handles('enterFrame') || this.lingers;
  }

  /** @internal Joins the movie and shows frame 1. */
  begin(): void {
    this.movie.clips.add(this);
    this.queueEvent('load');
    this.show(1);
  }

  /** @internal This clip's share of the first half of a tick. */
  advance(): void {
    if (this.removed) return;
    this.queueEvent('enterFrame');
    if (this.playing && this._totalframes > 1) this.show((this.frame % this._totalframes) + 1);
  }

  private goto(target: FrameTarget, playing: boolean): void {
    const frame = this.frameOf(target);
    if (!Number.isInteger(frame) || frame < 1 || this.removed) return;
    this.playing = playing;
    const destination = Math.min(frame, this._totalframes);
    if (destination !== this.frame) this.show(destination, destination === frame);
    this.movie.queue.haltIfRemoved();
  }

  private frameOf(target: FrameTarget): number {
    if (typeof target !== 'string' || /^\d+$/.test(target)) return Number(target);
    const isTarget = (label: string): boolean => lowerAscii(label) === lowerAscii(target);
    return this.score.frames.findIndex(({ labels }) => labels.some(isTarget)) + 1;
  }

  /** Moves the playhead: the display list changes at once, and scripts are only queued. */
  private show(frame: number, withScripts = true): void {
    const { spans = [], scripts = [] } = this.score.frames[frame - 1] ?? {};
    const rewinding = frame < this.frame;
    const from = rewinding ? 0 : this.frame;
    if (rewinding) removeUnborn(this, spans, frame);
    else removeEnded(this, from, frame);
    this.frame = frame;

    for (const span of spans) if (span.first < frame) this.update(span, from);
    if (withScripts) for (const name of scripts) this.movie.queueScript(this, name, 'frame');
    for (const span of spans) if (span.first === frame) this.update(span, from);
  }

  /** Makes a span's instance if the playhead has just entered its life, or else moves what is there. */
  private update(span: Span, from: number): void {
    const pose = span.poses[this.frame - span.first];
    const occupant = this.list.at(span.depth);
    if (!pose) return;
    if (occupant) {
      const hasMoved = span.first <= from && pose !== span.poses[from - span.first];
      if (from === 0 || hasMoved) occupant.takePose(pose);
      // After a rewind it passes for this span's instance, at the next rewind too.
      if (from === 0 && occupant.span && !occupant.ownedByScript) occupant.span = span;
    } else if (span.first > from) {
      const Kind = { clip: Clip, button: Button, graphic: Instance }[span.placement.symbol.kind];
      const child = new Kind(this.movie, this, span.placement);
      child.span = span;
      child.takePose(pose);
      this.list.add(child, span.depth);
      if (child instanceof Clip) child.begin();
    }
  }

  private addScripted(
    placement: Placement,
    depth: number,
    prepare: (clip: Clip) => void,
  ): Clip | undefined {
    const wholeDepth = Math.trunc(depth);
    if (!isDepth(wholeDepth) || this.removed) return undefined;
    const occupant = this.list.at(wholeDepth);
    const clip = new Clip(this.movie, this, placement);
    this.list.add(clip, wholeDepth);
    if (occupant) discard(occupant);
    prepare(clip);
    clip.begin();
    this.movie.queue.haltIfRemoved();
    return clip;
  }

  /** @internal */
  handles(event: ClipEvent): boolean {
    return (this.placement.onClipEvent?.[event] ?? this[CLIP_HANDLERS[event]]) !== undefined;
  }

  /** @internal */
  queueEvent(event: ClipEvent): void {
    const script = this.placement.onClipEvent?.[event];
    if (script !== undefined) this.movie.queueScript(this, script, event);
    // Looked up when its turn comes: an earlier script in this tick may set or clear it.
    const run = (): void => (this.removed ? undefined : this[CLIP_HANDLERS[event]]?.());
    this.movie.queue.push({
      clip: this,
      frame: this.frame,
      run,
      isUnload: event === 'unload',
      isFunction: true,
    });
  }
}

function isDepth(depth: number): boolean {
  return depth >= TIMELINE_DEPTH_OFFSET && depth <= MAX_DEPTH;
}

function lowerAscii(name: string): string {
  return /[A-Z]/.test(name) ? name.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) : name;
}
