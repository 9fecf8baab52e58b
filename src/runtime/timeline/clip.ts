import type { Art, Point } from '../symbols/art';
import { attachmentOf } from '../symbols/placement';
import { DisplayList } from './display-list';
import { type Handler, Instance } from './instance';
import type { Library } from './library';
import { handlerName, stateAfter } from './pointer';
import { discard, remove, removeEnded, removeUnborn } from './removal';
import {
  type Score,
  type ScoreFrame,
  type Span,
  TIMELINE_DEPTH_OFFSET,
  lowerAscii,
  scoreOf,
} from '../symbols/score';
import type { ButtonEvent, ClipEvent, ClipSymbol, Placement } from '../symbols/symbol';

const MAX_DEPTH = 2130690044;
const PROPERTIES =
  /^_(x|y|xscale|yscale|rotation|alpha|visible|name|width|height)$|^on[A-Z]|^(enabled|useHandCursor|trackAsMenu|hitArea)$/;
const READ_ONLY = /^_(currentframe|totalframes|root)$/;
const BLANK = { art: [] };
const EMPTY_CLIP: ClipSymbol = { kind: 'clip', name: 'empty', frames: 1, layers: [] };

/** A frame number from 1, or a label. */
export type FrameTarget = number | string;

export type Variables = Record<string, unknown>;

/** A movie clip: a playhead over a timeline, and the children that it has placed. */
export class Clip<Vars extends object = Variables> extends Instance {
  declare onLoad?: Handler;
  declare onEnterFrame?: Handler;
  declare onUnload?: Handler;
  /** These three need the `mouse` feature. */
  declare onMouseDown?: Handler;
  declare onMouseUp?: Handler;
  declare onMouseMove?: Handler;
  /** Another clip, hidden or not, whose shape takes the pointer in this one's place. */
  declare hitArea?: Instance;

  /** @internal */
  override readonly list: DisplayList = new DisplayList(this);
  /** @internal */
  drawing: { readonly art: readonly Art[] } = BLANK;
  private readonly variables: object = {};
  /** @internal */
  protected score: Score = scoreOf(this.symbol);
  /** @internal 0 until it has begun. */
  protected frame = 0;
  /** @internal A clip that a script made empty is on no frame until a goto, although a copy of it is. */
  isFrameless = false;
  private playing = true;

  /** The clip's ActionScript variables. A script that takes a `Clip<{ score: number }>` types them. */
  get vars(): { [Name in keyof Vars]: Vars[Name] } {
    this.movie.queue.stayHalted();
    return (this.members.exposed ?? this.variables) as Vars;
  }

  override get symbol(): ClipSymbol {
    return this.placement.symbol as ClipSymbol;
  }

  override get isScriptable(): boolean {
    return true;
  }

  /** @internal */
  override get timeline(): Clip {
    return this;
  }

  override get art(): readonly Art[] {
    return this.drawing.art;
  }

  get _root(): Clip {
    return this.movie.root;
  }

  get _currentframe(): number {
    return this.isFrameless ? 0 : this.frame;
  }

  get _totalframes(): number {
    return this.symbol.frames;
  }

  get isPlaying(): boolean {
    return this.playing;
  }

  /** The child of that name at the lowest depth. Before SWF 7, letter case is ignored. */
  child(name: string): Instance | undefined {
    return name === '' ? undefined : this.list.named(name);
  }

  /** As `child`, when the child is a movie clip. */
  clip<Own extends object = Variables>(name: string): Clip<Own> | undefined {
    const child = this.child(name);
    return child instanceof Clip ? (child as Clip<Own>) : undefined;
  }

  getInstanceAtDepth(depth: number): Instance | undefined {
    return this.list.at(depth);
  }

  /** Assigns properties, handlers and variables. `clip(name)?.set(…)` is silent on a missing clip. */
  set(values: Readonly<Variables>): void {
    const { vars } = this;
    for (const [key, value] of Object.entries(values)) {
      if (!READ_ONLY.test(key)) Object.assign(PROPERTIES.test(key) ? this : vars, { [key]: value });
    }
  }

  play(): void {
    this.setPlaying(true);
  }

  stop(): void {
    this.setPlaying(false);
  }

  gotoAndPlay(target: FrameTarget): void {
    this.goto(target, true);
  }

  gotoAndStop(target: FrameTarget): void {
    this.goto(target, false);
  }

  nextFrame(): void {
    const next = this._currentframe + 1;
    if (next <= this._totalframes) this.goto(next, false);
  }

  prevFrame(): void {
    this.goto(this.frame - 1, false);
  }

  /** Makes an instance of an exported symbol, in place of whatever is at that depth. Returns a clip. */
  attachMovie<Own extends object = Variables>(
    symbolName: string,
    name: string,
    depth: number,
    init: Readonly<Variables> = {},
  ): Clip<Own> | undefined {
    const symbol = this.library.exports.find((s) => s.name === symbolName);
    const made = symbol && this.addScripted(attachmentOf(symbol, name), depth, init);
    return made instanceof Clip ? (made as Clip<Own>) : undefined;
  }

  createEmptyMovieClip<Own extends object = Variables>(
    name: string,
    depth: number,
  ): Clip<Own> | undefined {
    return this.addScripted<Clip<Own>>({ symbol: EMPTY_CLIP, name }, depth, {}, (made) => {
      made.isFrameless = true;
    });
  }

  /** Makes a sibling on frame 1, with this clip's pose, drawing and placement handlers. */
  duplicateMovieClip(
    name: string,
    depth: number,
    init: Readonly<Variables> = {},
  ): Clip<Vars> | undefined {
    const parent = this.holder === this._parent ? this._parent : undefined;
    // What was loaded into it is not copied.
    const symbol = this.library === parent?.library ? this.symbol : EMPTY_CLIP;
    return parent?.addScripted<Clip<Vars>>(
      { ...this.placement, symbol, name },
      depth,
      init,
      (copy) => {
        copy.takePose(this.pose);
        copy.drawing = { art: this.drawing.art };
      },
    );
  }

  /** Removes a clip at depth 0 or above. If that removes the caller's own clip, the caller ends. */
  removeMovieClip(): void {
    this.movie.queue.stayHalted();
    if (this.depth >= 0 && !this.removed) remove(this);
    this.movie.queue.haltIfRemoved();
  }

  /** Trades depths with a sibling, or with whatever is at a depth. */
  swapDepths(target: number | Instance | undefined): void {
    if (target === undefined) return;
    const list = this._parent === this.holder ? this._parent?.list : undefined;
    const depth = typeof target === 'number' ? Math.trunc(target) : target.depth;
    if (typeof target !== 'number' && (target.holder !== this.holder || target.removed)) return;
    if (!list || this.removed || !isDepth(depth) || depth === this.depth) return;
    this.movie.willChange(this);
    const other = list.at(depth);
    if (other) other.ownedByScript = true;
    this.ownedByScript = true;
    list.swap(this, depth);
    if (other) for (const plugin of this.movie.plugins) plugin.swapped?.(this, other);
  }

  getNextHighestDepth(): number {
    return Math.max(0, this.list.highestDepth + 1);
  }

  /** Adds art beneath the children. */
  draw(...art: Art[]): void {
    this.movie.willChange(this);
    this.drawing = { art: [...this.drawing.art, ...art] };
  }

  clear(): void {
    this.movie.willChange(this);
    this.drawing = BLANK;
  }

  /** @internal Whether a tick could change it. */
  get isAnimated(): boolean {
    const moves = this.frame === 0 || (this.playing && this._totalframes > 1);
    return moves || this.handles('enterFrame') || this.lingers;
  }

  /** @internal Joins the movie and shows frame 1. */
  override begin(): void {
    this.movie.clips.add(this.timeline);
    // Only `_root` hears of its load after frame 1, in time for a handler that was set there.
    if (this.holder) this.queueEvent('load');
    this.step();
    if (!this.holder) this.queueEvent('load');
  }

  /** @internal This clip's share of the first half of a tick. */
  advance(): void {
    if (this.removed) return;
    if (this.frame === 0) return this.begin();
    this.queueEvent('enterFrame');
    if (!this.playing || this._totalframes === 1) return;
    if (this.frame < this._totalframes) this.step();
    else this.jump(1);
  }

  /** @internal From the next tick it plays the main timeline of a library, or else nothing. */
  restartWith(library?: Library): void {
    this.library = library ?? (this.holder ?? this.movie).library;
    this.placement = { ...this.placement, symbol: library?.definition.root ?? EMPTY_CLIP };
    this.score = scoreOf(this.symbol);
    this.frame = 0;
    this.isFrameless = !library;
    this.playing = true;
  }

  /** @internal A clip that acts as a button shows its frames `_up`, `_over` and `_down`. */
  override takes(event: ButtonEvent): boolean {
    if (!super.takes(event)) return false;
    if (this.member('enabled')) this.goto(`_${stateAfter(event)}`, false);
    return true;
  }

  /** @internal */
  override passesFor(): boolean {
    return true;
  }

  /** @internal */
  override get hasUnloadHandler(): boolean {
    return this.handles('unload');
  }

  /** @internal */
  override unload(): void {
    this.queueEvent('unload');
  }

  /** @internal */
  handles(event: ClipEvent): boolean {
    return (this.placement.onClipEvent?.[event] ?? this.member(handlerName(event))) !== undefined;
  }

  /** @internal */
  queueEvent(event: ClipEvent): void {
    const script = this.placement.onClipEvent?.[event];
    if (script !== undefined) this.movie.queueScript(this.timeline, script, event);
    this.movie.queueHandler(this, handlerName(event));
  }

  /** @internal The frame that a label or a number names, or 0. */
  frameOf(target: FrameTarget): number {
    const isLabel = typeof target === 'string' && !/^\d+$/.test(target);
    return isLabel ? this.labelledFrame(target) : Number(target);
  }

  /** @internal */
  labelledFrame(label: string): number {
    return this.score.labels.get(lowerAscii(label)) ?? 0;
  }

  /** @internal Makes a child for a script, in place of whatever is at that depth. */
  addScripted<Made extends Instance>(
    placement: Placement,
    depth: number,
    init?: unknown,
    prepare?: (child: Made) => void,
  ): Made | undefined {
    const wholeDepth = Math.trunc(depth);
    // Flash checks no depth for an empty clip.
    const isAllowed = placement.symbol === EMPTY_CLIP ? isFinite : isDepth;
    if (!isAllowed(wholeDepth) || this.removed) return undefined;
    this.movie.willChange(this);
    const occupant = this.list.at(wholeDepth);
    const child = this.movie.instantiate(this, placement) as Made;
    this.list.add(child, wholeDepth);
    if (occupant) discard(occupant);
    prepare?.(child);
    this.movie.introduce(child);
    // After frame 1 is in place, so that `_width` has something to measure.
    child.members.initialize(init);
    this.movie.queue.haltIfRemoved();
    return child;
  }

  /** @internal Whether it has a button's handlers, and so takes the pointer from its children. */
  get actsAsButton(): boolean {
    if (!this.holder) return false;
    const { on } = this.placement;
    return (on !== undefined && Object.keys(on).length > 0) || this.members.hasButtonHandler;
  }

  protected override pick(x: number, y: number): Instance | undefined {
    return this.actsAsButton && this.isHitAt([x, y]) ? this : super.pick(x, y);
  }

  private isHitAt(point: Point): boolean {
    const area = this.member('hitArea');
    if (!(area instanceof Instance) || area.removed) return this.covers(point);
    return area.covers(area.globalToLocal(this.localToGlobal(point)));
  }

  private setPlaying(playing: boolean): void {
    this.movie.queue.stayHalted();
    this.playing = playing;
  }

  /** @internal */
  protected goto(target: FrameTarget, playing: boolean): void {
    const frame = this.frameOf(target);
    if (!Number.isInteger(frame) || frame < 1 || this.removed) return;
    this.setPlaying(playing);
    this.isFrameless = false;
    const destination = Math.min(frame, this._totalframes);
    if (destination !== this.frame) this.jump(destination, destination === frame);
    this.movie.queue.haltIfRemoved();
  }

  /** Moves the playhead on by one. The display list changes at once, and scripts are only queued. */
  private step(): void {
    const before = this.frame;
    const { spans = [], steps = [] } = this.approach(before + 1) ?? {};
    this.frame++;
    for (const span of spans) if (span.first <= before) this.update(span, before);
    for (const step of steps) {
      if (step.kind === 'script') this.movie.queueScript(this, step.name, 'frame');
      else if (step.kind === 'remove') removeEnded(this.timeline, step.span);
      else this.update(step.span, before);
    }
    this.arrive(before);
  }

  /** As `step`, to any frame. What the frames between would place and remove is netted. */
  private jump(frame: number, withScripts = true): void {
    const { score, timeline, frame: before } = this;
    const { spans = [], scripts = [] } = this.approach(frame) ?? {};
    const from = frame < before ? 0 : before;
    if (frame < before) removeUnborn(timeline, spans, frame);
    for (const { steps } of score.frames.slice(before, frame)) {
      for (const step of steps) if (step.kind === 'remove') removeEnded(timeline, step.span);
    }
    this.frame = frame;
    for (const span of spans) if (span.first < frame) this.update(span, from);
    if (withScripts) for (const name of scripts) this.movie.queueScript(this, name, 'frame');
    for (const span of spans) if (span.first === frame) this.update(span, from);
    this.arrive(before);
  }

  /** Runs the init scripts that are due by a frame, and gives that frame. */
  private approach(frame: number): ScoreFrame | undefined {
    for (const { due, name } of this.score.initScripts) {
      if (due <= frame) this.movie.runInitScript(this.timeline, name);
    }
    return this.score.frames[frame - 1];
  }

  /** @internal */
  protected arrive(from: number): void {
    const { keyframes = [] } = this.score.frames[this.frame - 1] ?? {};
    for (const plugin of this.movie.plugins) plugin.enteredFrame?.(this.timeline, keyframes, from);
  }

  /** Makes a span's instance if the playhead has just entered its life, or else moves what is there. */
  private update(span: Span, from: number): void {
    const pose = span.poses[this.frame - span.first];
    if (!pose) return;
    const isOld = span.first <= from;
    if (isOld && pose === span.poses[from - span.first]) return;
    const occupant = this.list.at(span.depth);
    if (occupant) {
      if (from === 0 || isOld) occupant.takePose(pose);
      // After a rewind it passes for this span's instance, at the next rewind too.
      if (from === 0 && occupant.span && occupant.span !== span && !occupant.ownedByScript) {
        occupant.span = span;
        this.movie.noteChange(occupant);
      }
    } else if (!isOld) {
      const child = this.movie.instantiate(this, span.placement);
      child.span = span;
      child.takePose(pose);
      this.list.add(child, span.depth);
      this.movie.introduce(child);
    }
  }
}

function isDepth(depth: number): boolean {
  return depth >= TIMELINE_DEPTH_OFFSET && depth <= MAX_DEPTH;
}
