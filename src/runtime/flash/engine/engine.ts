import { focus } from '../../features/text/focus';
import type { Span } from '../../symbols/score';
import { type LibrarySymbol, type Placement, type Pose, stillClip } from '../../symbols/symbol';
import type { Feature, Plugin } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import type { Library, MovieDefinition } from '../../timeline/library';
import type { Movie } from '../../timeline/movie';
import { RunawayError } from '../../timeline/queue';
import { familyOf } from '../../timeline/removal';
import type { DisplayObject } from '../display/display-object';
import { Event } from '../events/event';
import { type Class, type Realm, construct, running } from '../language';
import { Audience } from './audience';
import { fillField, tell } from './family';
import { type Linkage, linkage } from './linkage';
import { Peer, peerAt } from './peer';
import { targetIn } from './picking';
import { StateButton } from './state-button';
import { Timeline } from './timeline';

/** The name of the feature that `flashMovie` adds. Without it, symbols play by the timeline's own rules. */
export const FLASH_MOVIE = 'flashMovie';
export const BLANK = stillClip('empty', {});

/**
 * Flash plays a clip that is on no display list until it collects it, at a time of its own choosing.
 * So that a movie plays the same every time, the latest so many play, and the rest wait to be added.
 */
const MOST_ORPHANS = 256;
const MOST_LATECOMERS = 100_000;
const BROADCASTS = [Event.ENTER_FRAME, Event.FRAME_CONSTRUCTED, Event.EXIT_FRAME, Event.RENDER];

/** The class of each kind of symbol that is linked to none, and of the stage. */
export type PlainClasses = Partial<Record<LibrarySymbol['kind'] | 'stage', Class>>;

/** Flash's own ways, in the places where `verify` gives a port Ruffle's. */
export interface Manners {
  /** Whether the main timeline hears a last `progress` before its `complete`. */
  tellsOfProgress: boolean;
  changesFrameRate: boolean;
  /** Whether a drag off or onto the pressed object is told twice, and a release elsewhere is a `mouseOver`. */
  repeatsCrossings: boolean;
  /** By an error's number, the text of a failed load, where it is not Flash's. */
  failureTexts: Readonly<Record<number, string>>;
}

class StageTimeline extends Timeline {
  private last: { key: string; target: Instance | undefined } | undefined;

  override get path(): string {
    return 'stage';
  }

  /** The pointer asks several times after each change. */
  override targetAt(x: number, y: number): Instance | undefined {
    const key = `${this.movie.revision} ${x} ${y}`;
    if (this.last?.key !== key) this.last = { key, target: targetIn(this, [x, y]) };
    return this.last.target;
  }
}

class MainTimeline extends Timeline {
  override begin(): void {
    this.movie.use(engine).open(this, () => super.begin());
  }
}

/** Plays a movie by ActionScript 3's order of a frame, which Ruffle's authors worked out. */
export class Engine implements Plugin {
  readonly rootKind = MainTimeline;
  readonly linkage: Linkage;
  readonly plainClasses: PlainClasses = {};
  declare realm: Realm;
  declare stage: Timeline;
  /** Called with the main timeline, before anything is constructed. */
  declare onOpen: (root: Peer) => void;

  /** Off the stage, and playing. */
  readonly orphans = new Set<Instance>();
  /** Clips whose scripts came too late for their turn, and run when all have had one. */
  readonly latecomers: Timeline[] = [];
  /** Each is called once, when a frame or a goto is next over, and no constructor is under way. */
  readonly afterFrame: (() => void)[] = [];
  /** It rises each time that the stage is built. */
  round = 0;
  isRunningScripts = false;
  wantsRender = false;
  /** A frame is over, or the pointer has done something. Flash then renders, if it has been asked to. */
  mayRender = false;
  showsFocus = true;
  readonly manners: Manners = {
    tellsOfProgress: true,
    changesFrameRate: true,
    repeatsCrossings: false,
    failureTexts: {},
  };

  private readonly audiences = new Map(BROADCASTS.map((type) => [type, new Audience(type)]));
  private readonly orphansWithWork = new Set<Instance>();
  /** Taken away by a timeline. They run a last script, and then no more. */
  private readonly dropped: Peer[] = [];
  private awaited: { peer: Peer; type: Class } | undefined;
  private constructorsRunning = 0;
  private isBuilding = false;

  constructor(readonly movie: Movie) {
    this.linkage = movie.use(linkage);
  }

  get isBusy(): boolean {
    return true;
  }

  /** The way in from the player. What a script throws is told to the movie's listeners. */
  run(work: () => unknown): void {
    this.movie.queue.runNow(this.movie.functionEntry(() => void this.realm.run(work)));
  }

  report(thrown: unknown): void {
    const fail = (): never => {
      throw thrown;
    };
    this.movie.queue.runNow(this.movie.functionEntry(fail));
  }

  open(root: Timeline, showFirstFrame: () => void): void {
    const { movie } = this;
    movie.top = this.stage = new StageTimeline(movie, undefined, { symbol: BLANK });
    const [stagePeer, rootPeer] = [new Peer(this, this.stage), new Peer(this, root)];
    root._name = 'root1';
    root.moveInto(this.stage);
    this.stage.list.insert(root, 0);
    this.stage.isAwaitingChildren = false;
    movie.clips.add(this.stage).add(root);
    showFirstFrame();
    this.wake(root, true);
    const start = (): void => {
      this.construct(stagePeer);
      this.onOpen(rootPeer);
      this.catchUp(true);
    };
    movie.queue.push(movie.functionEntry(() => this.realm.run(start)));
  }

  advanced(): void {
    this.run(() => {
      for (const orphan of [...this.orphans]) {
        if (!orphan.holder && !advance(orphan, false)) this.orphans.delete(orphan);
      }
      advance(this.stage, false);
      this.broadcast(Event.ENTER_FRAME);
      this.catchUp(true);
      for (const orphan of this.orphans) {
        if (this.orphans.size <= MOST_ORPHANS) break;
        this.orphans.delete(orphan);
      }
    });
  }

  ticked(): void {
    this.mayRender = true;
  }

  settled(): void {
    const isDue = this.mayRender && this.wantsRender;
    this.mayRender = false;
    if (!isDue) return;
    this.wantsRender = false;
    this.run(() => this.broadcast(Event.RENDER));
  }

  /** The rest of a frame, once playheads have moved. A goto does it for the whole stage too. */
  catchUp(isTick = false): void {
    const { isRunningScripts, isBuilding, latecomers, stage } = this;
    if (!isTick) latecomers.length = 0;
    this.round++;
    [this.isBuilding, this.isRunningScripts] = [true, false];
    for (const orphan of [...this.orphansWithWork]) if (!orphan.holder) this.build(orphan);
    this.build(stage);
    this.broadcast(Event.FRAME_CONSTRUCTED);

    [this.isBuilding, this.isRunningScripts] = [false, true];
    if (!isTick) runScripts(stage);
    for (const orphan of [...this.orphansWithWork]) {
      if (!orphan.holder) runScripts(orphan);
      if (orphan.holder || !peerAt(orphan).hasWork) this.orphansWithWork.delete(orphan);
    }
    if (isTick) this.runStageScripts();

    this.isRunningScripts = false;
    this.broadcast(Event.EXIT_FRAME);
    if (this.constructorsRunning === 0) for (const work of this.afterFrame.splice(0)) work();
    for (const peer of this.dropped.splice(0)) this.retire(peer);
    [this.isBuilding, this.isRunningScripts] = [isBuilding, isRunningScripts];
  }

  /** Constructs whatever timelines have placed, in an instance or as it. */
  build(instance: Instance): void {
    const peer = peerAt(instance);
    if (!peer.hasWork) return;
    const clip = instance instanceof Timeline ? instance : undefined;
    if (!peer.isBuilt) this.buildPlaced(peer);
    else {
      for (const child of instance.dependants)
        if (peerAt(child).isBuilt || !clip?.isAwaitingChildren) this.build(child);
    }
    if (this.isBuilding) clip?.readyScript();
  }

  /** Makes the display object of an instance. Its constructor takes the peer from `claim`. */
  construct(peer: Peer, plain = this.plainClassOf(peer.instance)): DisplayObject {
    peer.isBuilt = true;
    for (const type of [this.linkage.classOf(peer.instance) ?? plain, plain]) {
      const outer = this.awaited;
      this.awaited = { peer, type };
      this.constructorsRunning++;
      this.realm.run(() => void construct(type));
      this.constructorsRunning--;
      this.awaited = outer;
      if (peer.known) return peer.known;
    }
    throw new Error(`Symbol "${peer.instance.symbol.name}" could not be constructed`);
  }

  classFor(instance: Instance): Class {
    return this.linkage.classOf(instance) ?? this.plainClassOf(instance);
  }

  /** The peer for which a class is being constructed, unless it is a script that says `new`. */
  claim(type: unknown): Peer | undefined {
    const { awaited } = this;
    if (!awaited || awaited.type !== type) return undefined;
    this.awaited = undefined;
    return awaited.peer;
  }

  /** Makes an instance with all of its first frame. None of it is constructed yet. */
  instantiate(holder: Instance, placement: Placement, library = holder.library): Instance {
    const { movie } = this;
    const { kind } = placement.symbol;
    const Kind = kind === 'clip' ? Timeline : kind === 'button' ? StateButton : undefined;
    const instance = Kind
      ? new Kind(movie, holder, placement)
      : movie.instantiate(holder, placement);
    instance.library = library;
    if (!instance._name) instance._name = movie.nextInstanceName();
    new Peer(this, instance).hasWork = true;
    return movie.introduce(instance);
  }

  /** Makes an instance for a script, on no display list. */
  create(symbol: LibrarySymbol, library?: Library): Peer {
    const instance = this.instantiate(this.stage, { symbol }, library);
    const peer = peerAt(instance);
    instance.moveInto(undefined);
    peer.isBuilt = peer.isScripted = true;
    if (instance instanceof Timeline) instance.sitsOut = true;
    if (instance.list) this.wake(instance, true);
    return peer;
  }

  place(holder: Timeline, span: Span, pose: Pose): void {
    const child = this.instantiate(holder, span.placement);
    child.span = span;
    child.takePose(pose);
    holder.list.add(child, span.depth);
    this.enlist(child);
    this.wake(child, true);
  }

  /** Something has begun to play, or has work to do. If it is off the stage, it must not be forgotten. */
  wake(instance: Instance, hasWork: boolean): void {
    let top = instance;
    for (let next: Instance | undefined = top; next; next = next.holder) {
      top = next;
      if (hasWork) peerAt(next).hasWork = true;
    }
    if (top === this.stage) return;
    if (hasWork) this.orphansWithWork.add(top);
    if (!top.removed) this.orphans.add(top);
  }

  /** Keeps `movie.clips` to those that are on the stage, for tools. */
  enlist(instance: Instance): void {
    if (!(instance instanceof Timeline)) return;
    const { clips } = this.movie;
    const isOn = instance.holder instanceof Timeline && clips.has(instance.holder);
    if (isOn === clips.has(instance)) return;
    if (isOn) clips.add(instance);
    else clips.delete(instance);
    for (const child of instance.children) this.enlist(child);
  }

  /** It has been taken off its display list. */
  left(peer: Peer): void {
    this.enlist(peer.instance);
    const tracker = this.movie.use(focus);
    if (tracker.target && peerAt(tracker.target).isWithin(peer)) tracker.move(undefined);
    // What leaves before it is constructed never will be.
    if (!peer.instance.list || !peer.isBuilt) return;
    this.wake(peer.instance, peer.hasWork);
    if (!peer.isScripted) this.dropped.push(peer);
  }

  subscribe(object: DisplayObject, type: string): void {
    this.audiences.get(type)?.add(object);
  }

  private broadcast(type: string): void {
    this.audiences.get(type)?.broadcast();
  }

  private runStageScripts(): void {
    runScripts(this.stage);
    for (let count = 0, clip; (clip = this.latecomers.shift()); count++) {
      if (count < MOST_LATECOMERS) clip.runScript(true);
      else throw new RunawayError(`Frame scripts keep queueing each other in ${clip.path}`);
    }
  }

  private buildPlaced(peer: Peer): void {
    const { instance } = peer;
    peer.isBuilt = true;
    if (instance.isScriptable || this.linkage.classOf(instance)) this.construct(peer);
    if (instance instanceof Timeline) instance.isAwaitingChildren = false;
    if (peer.isScripted) return;
    if (!(instance.holder instanceof StateButton)) tell(instance, Event.ADDED, true);
    if (peer.isOnStage && !(instance.holder instanceof StateButton))
      tell(instance, Event.ADDED_TO_STAGE);
    fillField(instance);
  }

  private plainClassOf(instance: Instance): Class {
    const { kind } = instance.symbol;
    const plain = this.plainClasses[instance === this.stage ? 'stage' : kind];
    if (plain) return plain;
    throw new Error(`A symbol of the kind "${kind}" needs its feature from "nine-stones/flash"`);
  }

  private retire({ instance, isScripted }: Peer): void {
    if (isScripted || instance.holder) return;
    this.orphans.delete(instance);
    for (const member of familyOf(instance)) member.removed = true;
  }
}

/** Moves every playhead in an instance, the topmost and innermost first. Returns whether any plays on. */
function advance(instance: Instance, sitsOut: boolean): boolean {
  const clip = instance instanceof Timeline ? instance : undefined;
  const staysPut = clip !== undefined && (sitsOut || clip.sitsOut);
  const { dependants } = instance;
  let isLively = false;
  for (let index = dependants.length - 1; index >= 0; index--) {
    const child = dependants[index] as Instance;
    if (child.list && advance(child, staysPut)) isLively = true;
  }
  if (!clip) return isLively;
  if (staysPut) clip.sitsOut = false;
  else clip.playOn();
  return isLively || clip.isAnimated;
}

/** A clip's script runs before those of its children. */
function runScripts(instance: Instance): void {
  const peer = peerAt(instance);
  if (!peer.hasWork || !peer.isBuilt) return;
  const clip = instance instanceof Timeline ? instance : undefined;
  clip?.runScript();
  for (const child of instance.dependants) runScripts(child);
  peer.hasWork = clip?.hasOwnWork || instance.dependants.some((child) => peerAt(child).hasWork);
}

export function isFlashMovie({ features = [] }: MovieDefinition): boolean {
  return features.some(({ name }) => name === FLASH_MOVIE);
}

export const engine: Feature<Engine> = { start: (movie) => new Engine(movie) };

export function engineOf(movie: Movie): Engine | undefined {
  return movie.plugins.find((plugin) => plugin instanceof Engine);
}

/** That of the movie whose script is running. */
export function runningEngine(): Engine {
  return running.movie.use(engine);
}
