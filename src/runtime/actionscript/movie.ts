/** Plugs a movie's translated scripts into the timeline. */
import { repainting } from '../features/repainting/repainting';
import { Clip } from '../timeline/clip';
import type { Feature, Plugin } from '../timeline/feature';
import { Instance, type Members } from '../timeline/instance';
import type { Movie } from '../timeline/movie';
import type { FrameScript, MovieDefinition } from '../symbols/symbol';
import { BUILT_INS } from './built-ins';
import type { BuiltIn } from './built-ins/define';
import { warnOfUnlisted } from './built-ins/unlisted';
import { toBoolean } from './convert';
import { notify, runScript } from './functions';
import { constructAtOnce, queueConstruction } from './instances';
import { FIXED_NAMES, Realm, running } from './realm';
import { RELATIVES, forget, objectOf, ownObjectOf, refreshName } from './stage-objects';
import { STAGE_PROPERTIES } from './stage-properties';
import type { Globals, Script } from './types';
import { type ScriptObject, bareObject, instanceIn } from './value';

export interface ActionScriptMovie extends Omit<MovieDefinition, 'scripts'> {
  readonly scripts?: Readonly<Record<string, Script>>;
  /** The built-ins that its scripts need beyond those that every movie has, such as `xmlClasses`. */
  readonly builtIns?: readonly BuiltIn[];
  /** Before SWF 7: the one spelling of each name in the scripts, for names that are computed. */
  readonly names?: readonly string[];
  /** The size of the SWF in bytes, which a preloader asks for. */
  readonly fileSize?: number;
  /** Its `SharedObject`s are kept under this name, so another name finds none of them. */
  readonly savesAs?: string;
}

const SWITCHES = ['enabled', 'useHandCursor', 'trackAsMenu'];

/** A definition for `Movie` or `Player`, whose scripts run among ActionScript's built-in objects. */
export function actionScriptMovie(definition: ActionScriptMovie): MovieDefinition {
  const feature: Feature<Scripts> = { start: (movie) => new Scripts(movie, definition) };
  const { scripts = {}, features = [] } = definition;
  const stage: ActionScriptMovie = { ...definition };
  for (const own of ['builtIns', 'names', 'fileSize', 'savesAs'])
    Reflect.deleteProperty(stage, own);
  const bound = Object.keys(scripts).map((name): [string, FrameScript] => [
    name,
    (clip) => clip.movie.use(feature).run(name, clip),
  ]);
  return {
    ...stage,
    scripts: Object.fromEntries(bound),
    features: [feature, repainting, ...features],
  };
}

/** The realm of a movie that has scripts, for a feature that must reach their variables. */
export function realmOf(movie: Movie): Realm | undefined {
  return movie.plugins.find((plugin) => plugin instanceof Scripts)?.realm;
}

class Scripts implements Plugin {
  readonly realm: Realm;
  private readonly globals = bareObject() as unknown as Globals;

  constructor(
    movie: Movie,
    private readonly definition: ActionScriptMovie,
  ) {
    this.realm = new Realm(movie, (name, clip) =>
      this.realm.enter(name, clip, ownObjectOf(clip), () => this.call(name, clip)),
    );
    this.realm.fileSize = definition.fileSize ?? 1;
    this.realm.savesAs = definition.savesAs ?? '';
  }

  run(name: string, clip: Clip): void {
    const { realm } = this;
    const self = this.inRealm(() => ownObjectOf(clip));
    const run = (): void => runScript(realm, name, () => this.call(name, clip), clip, self);
    // As a function, since these scripts see to it themselves that they end with their clip.
    realm.movie.queue.runNow({ clip, frame: clip._currentframe, run, isFunction: true });
  }

  created(instance: Instance): void {
    if (!instance.isScriptable && instance._name === '') return;
    this.inRealm(() => {
      if (!instance.holder) this.open();
      if (instance.isScriptable) instance.members = new ScriptMembers(this.realm, instance);
      refreshName(instance.holder, instance._name);
      if (instance instanceof Clip && !isMadeByScript(instance))
        queueConstruction(instance as Clip);
    });
  }

  begun(instance: Instance, made?: { init?: unknown }): void {
    if (made && instance instanceof Clip)
      this.inRealm(() => constructAtOnce(instance as Clip, made.init));
  }

  renamed(instance: Instance, before: string): void {
    this.inRealm(() =>
      [before, instance._name].forEach((name) => refreshName(instance.holder, name)),
    );
  }

  removed(instance: Instance): void {
    if (instance.isScriptable || instance._name !== '') this.inRealm(() => forget(instance));
  }

  private open(): void {
    const { realm } = this;
    const { global, movie } = realm;
    Object.assign(realm.relatives, RELATIVES);
    const stageNames = Object.keys(STAGE_PROPERTIES);
    for (const name of stageNames) realm.stageProperties.add(name);
    // The built-ins come last, and take the spellings that the scripts use.
    for (const name of [...stageNames, ...FIXED_NAMES, ...(this.definition.names ?? [])]) {
      realm.spell(name, true);
    }
    for (const builtIn of [...BUILT_INS, ...(this.definition.builtIns ?? [])]) builtIn(realm);
    warnOfUnlisted(realm);
    realm.limitSpellings();
    Object.assign(this.globals, { _root: objectOf(movie.root), _global: global });
    // Scripts take Flash's own globals by Flash's spelling, whatever theirs is.
    const respelt = new Proxy(global, { get: (_, name) => global[realm.spell(String(name))] });
    Object.setPrototypeOf(this.globals, realm.version < 7 ? respelt : global);
  }

  private call(name: string, clip: Instance): void {
    this.definition.scripts?.[name]?.(ownObjectOf(clip), this.globals);
  }

  private inRealm<Result>(work: () => Result): Result | undefined {
    const { realm } = this;
    return running === realm && realm.isRunning ? work() : runScript(realm, 'of a property', work);
  }
}

/** The timeline gives each of its instances a span. A button's children and the root have none. */
function isMadeByScript({ span, holder }: Instance): boolean {
  return !span && holder instanceof Clip;
}

/** Has the timeline look for an instance's handlers and button settings on its script object. */
class ScriptMembers implements Members {
  private readonly object: ScriptObject;

  constructor(
    private readonly realm: Realm,
    private readonly instance: Instance,
  ) {
    this.object = ownObjectOf(instance);
  }

  get(name: string): unknown {
    const value = this.has(name) ? this.object[this.realm.spell(name)] : undefined;
    if (name === 'hitArea') return instanceIn(value);
    return SWITCHES.includes(name) ? toBoolean(value) : value;
  }

  call(name: string, args: readonly unknown[]): void {
    const { realm, instance, object } = this;
    if (!this.has(name)) return;
    const seen = (arg: unknown): unknown =>
      arg instanceof Instance ? objectOf(arg) : (arg ?? null);
    runScript(realm, `${name} of ${instance._name || '_root'}`, () =>
      notify(object, name, args.map(seen)),
    );
  }

  /** Before SWF 6 nothing that is assigned is a handler. */
  private has(name: string): boolean {
    const { realm, instance, object } = this;
    return (
      !instance.removed &&
      realm.spell(name, true) in object &&
      (realm.version >= 6 || !name.startsWith('on'))
    );
  }
}
