/** `Color`, as scripts see it. */
import { Color } from '../../features/color';
import { toInteger, toNumber } from '../convert';
import { get } from '../objects';
import { HIDDEN, PERMANENT, READ_ONLY, defineValue, hasOwn } from '../properties';
import { running } from '../realm';
import { type ScriptObject, isObject } from '../value';
import { type BuiltIn, defineBuiltInClass } from './define';
import { otherInstance } from './movie-clip';

const TERMS = ['ra', 'ga', 'ba', 'aa', 'rb', 'gb', 'bb', 'ab'];

/** A path is followed at every call, from the timeline that makes the call. */
function colorOf(object: ScriptObject): Color | undefined {
  const target: unknown = get(object, 'target');
  const instance =
    target === undefined ? undefined : otherInstance(running.activation.clip, target);
  return instance && new Color(instance);
}

export const colorClass: BuiltIn = (realm) => {
  defineBuiltInClass('Color', {
    construct(target: unknown) {
      defineValue(this, realm.spell('target', true), target, HIDDEN | PERMANENT | READ_ONLY);
    },
    members: {
      setRGB(rgb: unknown) {
        colorOf(this)?.setRGB(toInteger(rgb));
      },
      getRGB() {
        return colorOf(this)?.getRGB();
      },
      setTransform(change: unknown) {
        const given = TERMS.filter((term) => isObject(change) && hasOwn(change, realm.spell(term)));
        const terms = given.map((term) => [term, toNumber(get(change, term))] as const);
        colorOf(this)?.setTransform(Object.fromEntries(terms));
      },
      getTransform() {
        return colorOf(this)?.getTransform();
      },
    },
  });
};
