import { Clip } from '../timeline/clip';
import { Instance } from '../timeline/instance';
import type { Members } from '../timeline/members';
import { BUTTON_HANDLERS } from '../timeline/pointer';
import { toBoolean } from './convert';
import { exposed } from './exposed';
import { inRealm, notify, runScript } from './functions';
import { constructAtOnce } from './instances';
import { remove, setPrototype } from './objects';
import type { Realm } from './realm';
import { objectOf, ownObjectOf } from './stage-objects';
import { type ScriptObject, instanceIn } from './value';

const SWITCHES = ['enabled', 'useHandCursor', 'trackAsMenu'];

/** ActionScript keeps an instance's handlers, settings and variables on its script object. */
export class ScriptMembers implements Members {
  private readonly object: ScriptObject;

  constructor(
    private readonly realm: Realm,
    private readonly instance: Instance,
  ) {
    this.object = ownObjectOf(instance);
  }

  get hasButtonHandler(): boolean {
    if (this.lacksButtonHandlers) return false;
    // One that is set to null or undefined still takes the pointer. Only `delete` ends that.
    return BUTTON_HANDLERS.some((name) => this.has(name));
  }

  get exposed(): object {
    return exposed(this.realm, this.object);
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

  initialize(init: unknown): void {
    const { realm, instance } = this;
    if (instance instanceof Clip) inRealm(realm, () => constructAtOnce(instance as Clip, init));
  }

  reset(): void {
    const { realm, object } = this;
    inRealm(realm, () => {
      for (const name of Object.getOwnPropertyNames(object)) remove(object, name);
      setPrototype(object, realm.prototypes.get('MovieClip'));
    });
  }

  /** A quick first test, for every clip is asked at each look. A name spelt out is found much sooner. */
  private get lacksButtonHandlers(): boolean {
    const { realm, object: own } = this;
    if (!realm.spellsHandlersAsUsual || this.instance.removed) return false;
    return (
      !('onPress' in own) &&
      !('onRelease' in own) &&
      !('onReleaseOutside' in own) &&
      !('onRollOver' in own) &&
      !('onRollOut' in own) &&
      !('onDragOver' in own) &&
      !('onDragOut' in own)
    );
  }

  /** Before SWF 6 nothing that is assigned is a handler. */
  private has(name: string): boolean {
    const { realm, instance, object } = this;
    return (
      !instance.removed &&
      realm.spell(name, true) in object &&
      (instance.library.swfVersion >= 6 || !name.startsWith('on'))
    );
  }
}
