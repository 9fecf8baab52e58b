// Runs inside the port's frame.
import { realmOf } from '../../runtime/actionscript/movie';
import { awaitingFile } from '../../runtime/actionscript/transfers';
import { numberOfLevel } from '../../runtime/features/loading/levels';
import { Mixer } from '../../runtime/features/sound/mixer';
import type { SoundSymbol } from '../../runtime/features/sound/symbols';
import { engine } from '../../runtime/flash/engine/engine';
import type { Rectangle } from '../../runtime/player/rectangle';
import type { Bounds } from '../../runtime/symbols/geometry';
import { Clip } from '../../runtime/timeline/clip';
import type { Feature, Plugin } from '../../runtime/timeline/feature';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { type Change, changesBetween } from '../plays/changes';
import { type Fact, REMOVED, addProperties } from '../plays/state';
import { globalsOf, instanceBehind, memberOf, variablesOf } from '../plays/variables';
import { changesIn } from './probe/as3/changes';
import { type AnyReading, partOfPath, stateIn, withVariables } from './probe/reading';
import { POSE_TOLERANCE, isSameValue } from './probe/tolerance';

export interface StartedSound extends Pick<SoundSymbol, 'name' | 'duration'> {
  readonly isOnKeyframe: boolean;
}

export interface Testimony {
  readonly changes: readonly Change[];
  /** How many values were compared. */
  readonly facts: number;
  /** Those that have started since the last testimony. */
  readonly sounds: readonly StartedSound[];
}

/** What the port draws at a place. */
export interface Drawn {
  readonly symbol: string;
  readonly path: string;
  /** That symbol, any other that covers much of the place, and all that hold them. */
  readonly symbols: readonly string[];
}

const IS_POSE = /\._(x|y|xscale|yscale|rotation|alpha)$/;
/** Differences that no script has made, by their paths, and by what each side has there. */
const NO_MATTER: readonly { path: RegExp; portLacks?: true; theirs?: Fact }[] = [
  // Ruffle's own objects have these members, or lack them.
  {
    path: /^_global\.o$|^_root\.(enabled|useHandCursor)$|\.(onSelect|_css|_styles)$/i,
    portLacks: true,
  },
  { path: /\.builtInItems\.save$|\.\$version$/ },
  // A protector steers its maze of jumps by a variable so named. The import takes both out.
  { path: /\["(\\u00[01].)+"\]$/, portLacks: true },
  // The import clears a handler with `undefined`, where nothing reads it.
  { path: /\.on\w+$/, portLacks: true, theirs: 'null' },
];
/** A place is a box of whole cells, so it reaches this far past what differs. */
const PLACE_MARGIN = 8;
/** What covers this share of a place may be what differs there, although something smaller lies over it. */
const SUSPECT_SHARE = 0.5;

/** Tells a comparison what a port holds, plays and draws. It changes nothing that the movie does. */
class Witness implements Plugin {
  private readonly sounds: StartedSound[] = [];

  constructor(private readonly movie: Movie) {
    const listenTo = (plugin: Plugin): void => {
      if (!(plugin instanceof Mixer)) return;
      const play = plugin.play.bind(plugin);
      plugin.play = (cue, owner, onComplete) => {
        // Only a script waits for a sound's end.
        if (onComplete) this.hear(cue.sound, false);
        return play(cue, owner, onComplete);
      };
    };
    movie.plugins.forEach(listenTo);
    movie.listen({ feature: listenTo });
  }

  /** The probe tells of these by a last script in their frame, which a removed clip does not run. */
  readonly enteredFrame: Plugin['enteredFrame'] = (clip, keyframes) => {
    if (clip.library !== this.movie.library) return;
    for (const { sound: cue } of keyframes) {
      if (!cue || cue.sync === 'stop' || cue.sync === 'stream') continue;
      const run = (): void => this.hear(cue.sound, true);
      this.movie.queue.push({ clip, frame: clip._currentframe, run });
    }
  };

  testify(reading: AnyReading): Testimony {
    const { movie } = this;
    if ('shown' in reading) {
      this.sounds.length = 0;
      return { ...changesIn(movie.use(engine), reading), sounds: [] };
    }
    const realm = realmOf(movie);
    const theirs = stateIn(reading, (name) => realm?.spell(name) ?? name);
    // Ruffle empties level 0 as soon as a file is asked for, so until that comes there is nothing to compare.
    if (awaitingFile.has(movie.root) && theirs.get('_root._currentframe') === 0)
      return { changes: [], facts: 0, sounds: this.sounds.splice(0) };
    const [paths, ofInstances] = [
      this.paths(reading[0][0]?.[3] !== undefined),
      new Map<string, Fact>(),
    ];
    const holders = globalsOf(movie);
    for (const [instance, path] of paths) {
      addProperties(ofInstances, path, instance);
      holders.push([path, variablesOf(instance) ?? {}]);
    }
    const byNames = new Map([...paths].map(([instance, path]) => [instance.path, path]));
    const pathBehind = (value: object): string | undefined => {
      const instance = instanceBehind(value);
      return instance && (paths.get(instance) ?? byNames.get(instance.path) ?? REMOVED);
    };
    const ours = withVariables(ofInstances, holders, pathBehind, reading[3]);
    const changes = changesBetween(
      theirs,
      ours,
      movie.swfVersion < 5 ? isSameInFlash4 : isSame,
    ).filter(matters);
    // A variable is more often the cause, and what a clip or a field shows its effect.
    const isShown = ({ path }: Change): number => Number(ofInstances.has(path));
    changes.sort((a, b) => isShown(a) - isShown(b));
    return { changes, facts: theirs.size, sounds: this.sounds.splice(0) };
  }

  /** The smallest thing on show that fills a place, or else the one that covers most of it. */
  drawnAt({ x, y, width, height }: Rectangle): Drawn {
    const place = { left: x, top: y, right: x + width, bottom: y + height };
    let best = { instance: this.movie.root as Instance, fit: 0 };
    const suspects: Instance[] = [];
    const visit = (instance: Instance): void => {
      if (!instance._visible) return;
      if (instance.children.length === 0 || instance.art.length > 0) {
        const box = instance.stageBounds;
        const share = shareOf(place, box);
        // The box's size counts a little against it.
        const fit = share / (1 + areaOf(box)) ** 0.1;
        if (share >= SUSPECT_SHARE) suspects.push(instance);
        if (fit > 0 && fit >= best.fit) best = { instance, fit };
      }
      instance.children.forEach(visit);
    };
    visit(this.movie.top);
    const { symbol, path } =
      withHolders(best.instance).find(({ isScriptable }) => isScriptable) ?? best.instance;
    const names = [best.instance, ...suspects].flatMap(withHolders).map((one) => one.symbol.name);
    return { symbol: symbol.name, path, symbols: [...new Set(names)] };
  }

  private hear({ name, duration }: SoundSymbol, isOnKeyframe: boolean): void {
    this.sounds.push({ name, duration, isOnKeyframe });
  }

  /** Of the instances that a script can reach by their names, as the probe must. */
  private paths(knowsDepths: boolean): Map<Instance, string> {
    const { root, top, swfVersion } = this.movie;
    const paths = new Map<Instance, string>();
    const visit = (instance: Instance, path: string): void => {
      paths.set(instance, path);
      const variables = variablesOf(instance) ?? {};
      for (const child of instance instanceof Clip ? instance.children : []) {
        const { _name, depth } = child;
        const isSeen = swfVersion < 6 ? child instanceof Clip : child.isScriptable;
        if (!isSeen || instance.list?.named(_name) !== child) continue;
        const name = realmOf(this.movie)?.spell(_name) ?? _name;
        const own = Object.getOwnPropertyDescriptor(variables, name);
        const isHidden =
          own && !own.get && instanceBehind(Object(memberOf(variables, name)) as object) !== child;
        const part = isHidden ? undefined : partOfPath(_name, knowsDepths ? depth : undefined);
        if (part) visit(child, `${path}.${part}`);
      }
    };
    visit(root, '_root');
    for (const level of top === root ? [] : top.children)
      if (level !== root && (level as Clip)._currentframe > 0)
        visit(level, `_level${numberOfLevel(level)}`);
    return paths;
  }
}

export const witness: Feature<Witness> = { start: (movie) => new Witness(movie) };

function matters({ path, now, before }: Change): boolean {
  return !NO_MATTER.some(
    ({ portLacks, theirs = before, ...rule }) =>
      rule.path.test(path) && theirs === before && (!portLacks || now === undefined),
  );
}

function isSame(theirs: Fact, ours: Fact, path: string): boolean {
  if (isSameValue(theirs, ours)) return true;
  if (typeof theirs !== 'number' || typeof ours !== 'number') return false;
  const gap = Math.abs(theirs - ours);
  // 180 degrees and -180 are one.
  const turned = path.endsWith('._rotation') ? Math.abs(360 - gap) : gap;
  return IS_POSE.test(path) && Math.min(gap, turned) <= POSE_TOLERANCE;
}

/** Flash 4 has one type, and its files hold numbers as text. */
function isSameInFlash4(theirs: Fact, ours: Fact, path: string): boolean {
  const plain = (fact: Fact): Fact =>
    typeof fact === 'boolean'
      ? Number(fact)
      : Number(/^"(-?[\d.]+)"$/.exec(`${fact}`)?.[1] ?? fact);
  return isSame(theirs, ours, path) || isSame(plain(theirs), plain(ours), path);
}

/** Innermost first, and without the main timeline. */
function withHolders(instance: Instance): Instance[] {
  return instance.holder?.holder ? [instance, ...withHolders(instance.holder)] : [instance];
}

function areaOf({ left, top, right, bottom }: Bounds): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

/** The share of a place that a box covers. */
function shareOf(place: Bounds, box: Bounds): number {
  const shared = areaOf({
    left: Math.max(place.left, box.left - PLACE_MARGIN),
    top: Math.max(place.top, box.top - PLACE_MARGIN),
    right: Math.min(place.right, box.right + PLACE_MARGIN),
    bottom: Math.min(place.bottom, box.bottom + PLACE_MARGIN),
  });
  return shared / areaOf(place);
}
