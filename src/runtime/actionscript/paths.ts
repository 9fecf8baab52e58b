/** Paths, in which Flash takes slashes, dots and colons in any mixture. */
import { levelAt } from '../features/loading/levels';
import type { Instance } from '../timeline/instance';
import { toText } from './convert';
import { get } from './objects';
import { running } from './realm';
import { childOf, objectOf, rootOf } from './stage-objects';
import { type ScriptObject, instanceIn, isObject, linkOf } from './value';

/** Splits `/hero:speed` or `hero.speed` before its last name. A lone name has no path. */
export function splitPath(text: string): [path: string | undefined, name: string] {
  const at = Math.max(text.lastIndexOf(':'), running.version < 5 ? -1 : text.lastIndexOf('.'));
  return at < 0 ? [undefined, text] : [text.slice(0, at), text.slice(at + 1)];
}

/** The object that a path leads to. Here a child comes before a variable of the same name. */
export function follow(
  start: ScriptObject,
  path: string,
  knowsThis = false,
): ScriptObject | undefined {
  const isSwf4 = running.version < 5;
  let hasSlash = path.startsWith('/');
  let rest = hasSlash ? path.slice(1) : path;
  let here: unknown = hasSlash ? objectOf(rootOf(running.activation.clip)) : start;
  for (let isFirst = !hasSlash; rest !== '' && isObject(here); isFirst = false) {
    // Once there has been a slash, a dot is part of a name.
    const step = isSwf4 ? SWF4_STEP : hasSlash ? SLASH_STEP : DOT_STEP;
    const [all = rest, name = '', end] = step.exec(rest) ?? [];
    rest = rest.slice(all.length);
    hasSlash ||= end === '/';
    if (name === 'this' && knowsThis && !isSwf4) here = running.activation.self;
    else here = (isFirst && topNamed(name)) || inside(here, name);
  }
  return isObject(here) ? here : undefined;
}

const DOT_STEP = /^:*(\.\.(?=[/:]|$)|[^/:.]*)(.?)/s;
const SLASH_STEP = /^:*([^/:]*)(.?)/s;
const SWF4_STEP = /^([^/]*)(.?)/s;

/** `_root`, or a level by its name. */
export function topNamed(name: string): ScriptObject | undefined {
  const { version, activation, movie } = running;
  if (name === '_root' && version >= 5) return objectOf(rootOf(activation.clip));
  // Flash ignores whatever follows the digits.
  const [, digits] = /^_(?:level|flash)(\d*)/.exec(version < 7 ? name.toLowerCase() : name) ?? [];
  const level = digits === undefined ? undefined : levelAt(movie, Number(digits));
  return level && objectOf(level);
}

/** The number of the level that is the whole of a target, such as `_level2`. */
export function levelNamed(target: string): number | undefined {
  const [, digits] = /^_level(\d+)$/i.exec(target) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

function inside(object: ScriptObject, name: string): unknown {
  const instance = instanceIn(object);
  const next = instance && (name === '..' ? instance.holder : childOf(instance, name));
  if (next) return objectOf(next);
  return name === '..' ? undefined : get(object, name);
}

/** The instance that a script means by a reference or a path. An empty path means `start`. */
export function instanceAt(start: Instance, target: unknown): Instance | undefined {
  return instanceIn(linkOf(target) ? target : follow(objectOf(start), toText(target)));
}
