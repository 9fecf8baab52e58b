/** Plugs a movie's translated scripts into the timeline. */
import { repainting } from '../features/repainting/repainting';
import { Clip } from '../timeline/clip';
import type { Feature, Plugin } from '../timeline/feature';
import type { Instance } from '../timeline/instance';
import type { Movie } from '../timeline/movie';
import type { FrameScript, MovieDefinition } from '../timeline/library';
import { arrayExtras } from './array-extras';
import { BUILT_INS } from './built-ins';
import { type BuiltIn, prototypeNamed } from './built-ins/define';
import { warnOfUnlisted } from './built-ins/unlisted';
import { fn, runScript } from './functions';
import { queueConstruction } from './instances';
import { ScriptMembers, inRealm } from './members';
import { type ModuleClass, adoptClass, isClass } from './module-classes';
import { HIDDEN, defineValue } from './properties';
import { FIXED_NAMES, Realm } from './realm';
import { RELATIVES, forget, objectOf, ownObjectOf, refreshName } from './stage-objects';
import { STAGE_PROPERTIES } from './stage-properties';
import type { Globals, Script } from './types';
import { type ScriptFunction, bareObject } from './value';

export interface ActionScriptMovie extends Omit<MovieDefinition, 'scripts'> {
  readonly scripts?: Readonly<Record<string, Script>>;
  /** The built-ins that its scripts need beyond those that every movie has, such as `xmlClasses`. */
  readonly builtIns?: readonly BuiltIn[];
  /** Before SWF 7: the one spelling of each name in the scripts, for names that are computed. */
  readonly names?: readonly string[];
  /** The classes that its scripts import. */
  readonly classes?: readonly ModuleClass[];
  /** For `checked`: kinds of value, between spaces, and the variables that may have only those. */
  readonly assumptions?: Readonly<Record<string, readonly string[]>>;
  /** Variables that every clip has as 0, until a script sets them. */
  readonly zeros?: readonly string[];
  /** The size of the SWF in bytes, which a preloader asks for. */
  readonly fileSize?: number;
  /** Its `SharedObject`s are kept under this name, so another name finds none of them. */
  readonly savesAs?: string;
}

/** A definition for `Movie` or `Player`, whose scripts run among ActionScript's built-in objects. */
export function actionScriptMovie(definition: ActionScriptMovie): MovieDefinition {
  const feature: Feature<Scripts> = { start: (movie) => new Scripts(movie, definition) };
  const { scripts = {}, features = [] } = definition;
  const stage: ActionScriptMovie = { ...definition };
  for (const own of ['builtIns', 'names', 'fileSize', 'savesAs', 'classes', 'assumptions', 'zeros'])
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
    const runNamed = (name: string, clip: Instance): void =>
      this.realm.enter(name, clip, ownObjectOf(clip), () => this.call(name, clip));
    const ownFunction = (given: ScriptFunction): unknown =>
      isClass(given) ? (adoptClass(given as never), given) : fn(given);
    this.realm = new Realm(movie, runNamed, ownFunction, () =>
      this.realm.classes.forEach(adoptClass),
    );
    for (const made of definition.classes ?? []) this.realm.classes.add(made);
    for (const [kinds, names] of Object.entries(definition.assumptions ?? {}))
      for (const name of names) this.realm.assumptions.set(name, kinds.split(' '));
    this.realm.fileSize = definition.fileSize ?? 1;
    this.realm.savesAs = definition.savesAs ?? '';
  }

  run(name: string, clip: Clip): void {
    const { realm } = this;
    const self = inRealm(realm, () => ownObjectOf(clip));
    runScript(realm, name, () => this.call(name, clip), clip, self);
  }

  created(instance: Instance): void {
    if (!instance.isScriptable && instance._name === '') return;
    inRealm(this.realm, () => {
      if (!instance.holder) this.open();
      if (instance.isScriptable) instance.members = new ScriptMembers(this.realm, instance);
      refreshName(instance.holder, instance._name);
      if (instance instanceof Clip && !isMadeByScript(instance))
        queueConstruction(instance as Clip);
    });
  }

  renamed(instance: Instance, before: string): void {
    inRealm(this.realm, () =>
      [before, instance._name].forEach((name) => refreshName(instance.holder, name)),
    );
  }

  removed(instance: Instance): void {
    if (instance.isScriptable || instance._name !== '') inRealm(this.realm, () => forget(instance));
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
    for (const builtIn of [...BUILT_INS, arrayExtras, ...(this.definition.builtIns ?? [])])
      builtIn(realm);
    warnOfUnlisted(realm);
    for (const name of this.definition.zeros ?? [])
      defineValue(prototypeNamed('MovieClip'), name, 0, HIDDEN);
    realm.open();
    realm.limitSpellings();
    Object.assign(this.globals, { _root: objectOf(movie.root), _global: global });
    // Scripts take Flash's own globals by Flash's spelling, whatever theirs is.
    const respelt = new Proxy(global, { get: (_, name) => global[realm.spell(String(name))] });
    Object.setPrototypeOf(this.globals, realm.version < 7 ? respelt : global);
  }

  private call(name: string, clip: Instance): void {
    this.definition.scripts?.[name]?.(ownObjectOf(clip), this.globals);
  }
}

/** The timeline gives each of its instances a span. A button's children and the root have none. */
function isMadeByScript({ span, holder }: Instance): boolean {
  return !span && holder instanceof Clip;
}
