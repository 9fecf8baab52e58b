/** Plugs a movie's translated scripts into the timeline. */
import { page } from '../features/page';
import { repainting } from '../features/repainting/repainting';
import { Clip } from '../timeline/clip';
import type { Feature, Plugin } from '../timeline/feature';
import type { Instance } from '../timeline/instance';
import type { Movie } from '../timeline/movie';
import type { FrameScript, MovieDefinition } from '../timeline/library';
import { BUTTON_HANDLERS } from '../timeline/pointer';
import { arrayExtras } from './array-extras';
import { BUILT_INS } from './built-ins';
import { type BuiltIn, prototypeNamed } from './built-ins/define';
import { warnOfUnlisted } from './built-ins/unlisted';
import { checked } from './checked';
import { fn, inRealm, runScript } from './functions';
import { queueConstruction } from './instances';
import { ScriptMembers } from './members';
import { type ModuleClass, adoptClass, isClass } from './module-classes';
import { set } from './objects';
import { HIDDEN, defineValue } from './properties';
import { FIXED_NAMES, Realm, Swf } from './realm';
import {
  RELATIVES,
  exposeLevel,
  forget,
  objectOf,
  ownObjectOf,
  refreshName,
} from './stage-objects';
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
  /** That of the text files that it loads, where they are not UTF-8. The default is `windows-1252`. */
  readonly codePage?: string;
}

/** A definition for `Movie` or `Player`, whose scripts run among ActionScript's built-in objects. */
export function actionScriptMovie(definition: ActionScriptMovie): MovieDefinition {
  const feature: Feature = {
    name: 'actionScriptMovie',
    start(movie) {
      const running = scriptsOf(movie);
      running?.admit(definition);
      return running ? {} : new Scripts(movie, definition);
    },
  };
  const { scripts = {}, features = [] } = definition;
  const stage: ActionScriptMovie = { ...definition };
  for (const own of [
    'builtIns',
    'names',
    'fileSize',
    'savesAs',
    'codePage',
    'classes',
    'assumptions',
    'zeros',
  ])
    Reflect.deleteProperty(stage, own);
  const bound = Object.keys(scripts).map((name): [string, FrameScript] => [
    name,
    (clip) => scriptsOf(clip.movie)?.run(definition, name, clip),
  ]);
  return {
    ...stage,
    scripts: Object.fromEntries(bound),
    features: [feature, repainting, ...features],
  };
}

/** The realm of a movie that has scripts, for a feature that must reach their variables. */
export function realmOf(movie: Movie): Realm | undefined {
  return scriptsOf(movie)?.realm;
}

function scriptsOf(movie: Movie): Scripts | undefined {
  return movie.plugins.find((plugin) => plugin instanceof Scripts);
}

function swfOf(definition: ActionScriptMovie, version = definition.swfVersion ?? 6): Swf {
  const swf = new Swf(version, definition.scriptLimits, definition.fileSize);
  for (const [kinds, names] of Object.entries(definition.assumptions ?? {}))
    for (const name of names) swf.assumptions.set(name, kinds.split(' '));
  return swf;
}

/** The scripts of a movie, and of every SWF that it loads. */
class Scripts implements Plugin {
  readonly realm: Realm;
  private readonly globals = bareObject() as unknown as Globals;
  private readonly definitions = new Map<Swf, ActionScriptMovie>();
  private readonly builtIns = new Set<BuiltIn>();

  constructor(
    movie: Movie,
    private readonly definition: ActionScriptMovie,
  ) {
    const runNamed = (name: string, clip: Instance): void =>
      this.realm.enter(name, clip, ownObjectOf(clip), () => this.call(name, clip));
    const ownFunction = (given: ScriptFunction): unknown =>
      isClass(given) ? (adoptClass(given as never), given) : fn(given);
    const swf = swfOf(definition, movie.swfVersion);
    this.realm = new Realm(movie, swf, runNamed, ownFunction, () =>
      this.realm.classes.forEach(adoptClass),
    );
    this.realm.codePage = definition.codePage ?? this.realm.codePage;
    this.register(definition, swf);
  }

  /** A SWF has been loaded for the first time. */
  admit(definition: ActionScriptMovie): void {
    const { realm } = this;
    this.register(definition, swfOf(definition));
    inRealm(realm, () => this.furnish(definition, []));
  }

  run(definition: ActionScriptMovie, name: string, clip: Clip): void {
    const { realm } = this;
    // The handlers of a clip's placement are its holder's, whatever has been loaded into it.
    const swf = realm.swfs.get(definition.root) ?? realm.firstSwf;
    const self = inRealm(realm, () => ownObjectOf(clip));
    runScript(realm, name, () => realm.within(swf, () => this.call(name, clip)), clip, self);
  }

  created(instance: Instance): void {
    if (!instance.isScriptable && instance._name === '') return;
    this.beside(instance, () => {
      if (instance === instance.movie.root) this.open();
      else if (!instance.holder) exposeLevel(instance);
      if (instance.isScriptable) instance.members = new ScriptMembers(this.realm, instance);
      refreshName(instance.holder, instance._name);
      if (instance instanceof Clip && !isMadeByScript(instance))
        queueConstruction(instance as Clip);
    });
  }

  renamed(instance: Instance, before: string): void {
    this.beside(instance, () =>
      [before, instance._name].forEach((name) => refreshName(instance.holder, name)),
    );
  }

  removed(instance: Instance): void {
    if (instance.isScriptable || instance._name !== '')
      this.beside(instance, () => forget(instance));
  }

  /** An instance's name follows the rules of its holder's SWF. */
  private beside(instance: Instance, work: () => void): void {
    const { realm } = this;
    inRealm(realm, () => realm.within(realm.swfOf(instance.holder ?? instance), work));
  }

  private register(definition: ActionScriptMovie, swf: Swf): void {
    const { realm } = this;
    realm.swfs.set(definition.root, swf);
    this.definitions.set(swf, definition);
    for (const made of definition.classes ?? []) realm.classes.add(made);
    realm.savesAs ||= definition.savesAs ?? '';
  }

  /** Gives the realm what a SWF's scripts need, and it has not got yet. */
  private furnish(definition: ActionScriptMovie, basics: readonly BuiltIn[]): void {
    const { realm, builtIns } = this;
    const names = [...realm.stageProperties, ...FIXED_NAMES, ...(definition.names ?? [])];
    const wanted = [...basics, ...(definition.builtIns ?? [])];
    realm.within(realm.firstSwf, () => {
      realm.learnSpellings(() => {
        // The built-ins come last, and take the spellings that the scripts use.
        for (const name of names) realm.spell(name, true);
        for (const builtIn of wanted) {
          if (!builtIns.has(builtIn)) builtIn(realm);
          builtIns.add(builtIn);
        }
        for (const name of definition.zeros ?? [])
          defineValue(prototypeNamed('MovieClip'), name, 0, HIDDEN);
        realm.open();
      });
    });
  }

  private open(): void {
    const { realm } = this;
    const { global, movie } = realm;
    Object.assign(realm.relatives, RELATIVES);
    for (const name of Object.keys(STAGE_PROPERTIES)) realm.stageProperties.add(name);
    this.furnish(this.definition, [...BUILT_INS, arrayExtras]);
    realm.spellsHandlersAsUsual = BUTTON_HANDLERS.every((name) => realm.spell(name, true) === name);
    warnOfUnlisted(realm);
    Object.assign(this.globals, { _root: objectOf(movie.root), _global: global });
    // Scripts take Flash's own globals by Flash's spelling, whatever theirs is.
    const respelt = new Proxy(global, { get: (_, name) => global[realm.spell(String(name))] });
    Object.setPrototypeOf(this.globals, realm.version < 7 ? respelt : global);
    for (const [name, text] of movie.use(page).flashVars)
      checked(set, objectOf(movie.root), name, text);
  }

  private call(name: string, clip: Instance): void {
    this.definitions.get(this.realm.swf)?.scripts?.[name]?.(ownObjectOf(clip), this.globals);
  }
}

/** The timeline gives each of its instances a span. A button's children and the root have none. */
function isMadeByScript({ span, holder }: Instance): boolean {
  return !span && holder instanceof Clip;
}
