import { type Span, lowerAscii } from '../../symbols/score';
import { Clip, type FrameTarget } from '../../timeline/clip';
import type { Instance } from '../../timeline/instance';
import { running } from '../language';
import { ChildList } from './child-list';
import type { Engine } from './engine';
import { detach } from './family';
import { peerAt } from './peer';

/** From this version on, a goto builds its frame and runs the scripts before it returns. */
const FIRST_EAGER_VERSION = 10;

/**
 * A clip by ActionScript 3's rules. A playhead only places children: the engine then has them
 * constructed, and then runs the frame scripts. The facts are Ruffle's, and traces from Flash.
 */
export class Timeline extends Clip {
  override readonly list: ChildList = new ChildList(this);
  /** A clip that a script has made stays on its frame at the next tick, with all that is in it. */
  sitsOut = false;
  /** Until its constructor has come to them, nothing else may construct the children of frame 1. */
  isAwaitingChildren = true;
  /** `isPlaying` is false to scripts until one of them has said to play. */
  wasToldToPlay = false;

  private scripts: Map<number, () => void> | undefined;
  private hasRunScript = false;
  /** A script runs only once its frame has been built. */
  private isScriptDue = false;
  private isFrameNew = false;
  /** In which building of the stage it last ran a script. */
  private lastScriptRound = -1;
  private isInScript = false;
  private deferredFrame: number | undefined;

  get engine(): Engine {
    return peerAt(this).engine;
  }

  override get path(): string {
    return this === this.movie.root ? '_root' : this.holder ? super.path : this._name;
  }

  get hasOwnWork(): boolean {
    return this.isFrameNew || this.isScriptDue;
  }

  override get isAnimated(): boolean {
    return this.isPlaying && this._totalframes > 1;
  }

  override begin(): void {
    this.stepTo(1);
  }

  /** The engine moves the playheads, in its own order. */
  override advance(): void {}

  playOn(): void {
    if (this.isAnimated) this.stepTo(this.frame < this._totalframes ? this.frame + 1 : 1);
  }

  override play(): void {
    super.play();
    this.engine.wake(this, false);
  }

  /** The engine sends the pointer's events itself. */
  override takes(): boolean {
    return false;
  }

  /** Clip events are ActionScript 2's. */
  override queueEvent(): void {}

  /** The frame of a label, or 0. One at or after `from` comes first. Letter case counts. */
  frameOfLabel(label: string, from = 1): number {
    const { labels, frames } = this.score;
    const first = labels.get(lowerAscii(label)) ?? 0;
    if (first === 0 || (first >= from && this.labelsAt(first).includes(label))) return first;
    const later = frames.findIndex((frame, at) => at + 1 >= from && frame.labels.includes(label));
    return later + 1 || (from > 1 ? this.frameOfLabel(label) : 0);
  }

  labelsAt(frame: number): readonly string[] {
    return this.score.frames[frame - 1]?.labels ?? [];
  }

  setScript(frame: number, script: (() => void) | undefined): void {
    if (script) (this.scripts ??= new Map()).set(frame, script);
    else this.scripts?.delete(frame);
    if (!script || frame !== this.frame) return;
    if (this.engine.isRunningScripts) this.engine.latecomers.push(this);
    else [this.isScriptDue, this.hasRunScript] = [true, false];
    this.isFrameNew = true;
    this.engine.wake(this, true);
  }

  /** A goto in one of its own frame scripts waits until that script is over. */
  goTo(target: number, playing: boolean): void {
    const frame = Math.max(1, target);
    if (playing) this.play();
    else this.stop();
    if (!this.isInScript || (!this.isEager && frame === this.frame)) return this.jumpTo(frame);
    this.deferredFrame = frame;
    if (this.scripts?.has(frame)) this.engine.latecomers.push(this);
  }

  /** Its frame has been built. */
  readyScript(): void {
    this.isFrameNew = false;
    this.isScriptDue = !this.hasRunScript && (this.scripts?.has(this.frame) ?? false);
  }

  runScript(isForced = false): void {
    if (this.isInScript) return;
    const isDue = isForced || (this.isScriptDue && !this.hasRunScript);
    const script = isDue ? this.scripts?.get(this.frame) : undefined;
    this.isScriptDue = false;
    if (!script) return;
    this.hasRunScript = this.isInScript = true;
    this.lastScriptRound = this.engine.round;
    running.run(script);
    this.isInScript = false;
    const frame = this.deferredFrame;
    this.deferredFrame = undefined;
    if (frame === undefined) return;
    this.jumpTo(frame);
    if (!this.isEager) this.engine.build(this);
  }

  /** The way in for tools, and for whoever has the instance and not its display object. */
  protected override goto(target: FrameTarget, playing: boolean): void {
    const frame = this.frameOf(target);
    if (frame >= 1) this.engine.run(() => this.goTo(Math.trunc(frame), playing));
  }

  get isEager(): boolean {
    return this.library.swfVersion >= FIRST_EAGER_VERSION;
  }

  private jumpTo(frame: number): void {
    this.deferredFrame = undefined;
    if (frame !== this.frame) {
      const { frame: before, _totalframes: last } = this;
      // In SWF 9, a clip that leaves a script's frame may run its next script with no building between.
      const isAwake = this.scripts?.has(before) && this.lastScriptRound !== this.engine.round;
      this.sitsOut = false;
      if (Math.min(frame, last) !== before) this.stepTo(Math.min(frame, last));
      // A goto past the end shows the last frame, and leaves its script be.
      if (frame > last && before !== last) this.hasRunScript = true;
      if (!this.isEager && isAwake && this.isFrameNew) this.isScriptDue = true;
    }
    if (this.isEager) this.engine.catchUp();
    else this.sitsOut = true;
  }

  /** Moves the playhead to any frame. What the frames between would place and remove is netted. */
  private stepTo(frame: number): void {
    const { frame: before, score, list } = this;
    const { spans = [], steps = [] } = score.frames[frame - 1] ?? {};
    const isRewind = frame < before;
    if (isRewind) this.rewindTo(frame, spans);
    else if (frame === before + 1) {
      for (const step of steps) if (step.kind === 'remove') this.end(list.at(step.span.depth));
    } else {
      const ended = [...list.byDepth.values()].filter(({ span }) => (span?.last ?? 0) < frame);
      ended.sort((a, b) => (a.span?.last ?? 0) - (b.span?.last ?? 0) || a.depth - b.depth);
      for (const child of ended) this.end(child);
    }
    // A listener for a removal may have sent it elsewhere.
    if (this.frame !== (isRewind ? frame : before)) return;
    this.frame = frame;
    this.hasRunScript = false;
    for (const span of spans) this.show(span, isRewind ? 0 : before);
    if (this.scripts?.has(frame)) {
      this.isFrameNew = true;
      this.engine.wake(this, true);
    }
    this.arrive(before);
  }

  private rewindTo(frame: number, spans: readonly Span[]): void {
    this.frame = frame;
    for (const child of this.children) {
      const { span } = child;
      if (!span || span.first <= frame || this.list.at(span.depth) !== child) continue;
      // A text field passes for its like on the earlier frame, and keeps its text.
      const isLike = ({ depth, placement }: Span): boolean =>
        depth === span.depth &&
        placement.symbol === child.symbol &&
        placement.name === span.placement.name;
      const earlier = child.symbol.kind === 'textField' ? spans.find(isLike) : undefined;
      if (earlier) child.span = earlier;
      else this.end(child);
    }
  }

  private end(child: Instance | undefined): void {
    if (child?.holder !== this) return;
    if (peerAt(child).isScripted) this.list.disown(child);
    else detach(child);
  }

  private show(span: Span, from: number): void {
    const pose = span.poses[this.frame - span.first];
    const occupant = this.list.at(span.depth);
    if (!pose) return;
    if (occupant) occupant.takePose(pose);
    else if (span.first > from) this.engine.place(this, span, pose);
  }
}
