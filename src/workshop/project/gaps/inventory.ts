/** Starts an empty movie, and asks the runtime itself about each built-in that Flash documents. */
import { bitmapDataClass } from '../../../runtime/actionscript/built-ins/bitmap-data';
import { flashPackage } from '../../../runtime/actionscript/built-ins/flash-package';
import { type Gap, gapOf } from '../../../runtime/actionscript/built-ins/gaps';
import type { OptionalBuiltIn } from '../../../runtime/actionscript/built-ins/optional';
import { sharedObjectClass } from '../../../runtime/actionscript/built-ins/shared-object';
import { soundClass } from '../../../runtime/actionscript/built-ins/sound';
import { systemObjects } from '../../../runtime/actionscript/built-ins/system';
import { xmlClasses } from '../../../runtime/actionscript/built-ins/xml';
import type { BuiltIn } from '../../../runtime/actionscript/built-ins/define';
import { create, invoke, runScript } from '../../../runtime/actionscript/functions';
import { actionScriptMovie, realmOf } from '../../../runtime/actionscript/movie';
import { get } from '../../../runtime/actionscript/objects';
import { type Realm, running } from '../../../runtime/actionscript/realm';
import { layerOver } from '../../../runtime/actionscript/stage-layer';
import { objectOf } from '../../../runtime/actionscript/stage-objects';
import { STAGE_PROPERTIES } from '../../../runtime/actionscript/stage-properties';
import { type ScriptObject, isObject } from '../../../runtime/actionscript/value';
import { stillClip } from '../../../runtime/symbols/symbol';
import { Movie } from '../../../runtime/timeline/movie';
import { BUTTON, CLIP, FIELD, GLOBAL, IN_EVERY_VERSION, SINCE_SWF_8 } from './documented';

/** A documented built-in that is missing, or that does less than Flash's. */
export interface Shortfall {
  /** Such as `_global`, `Stage` or `XML.prototype`. */
  readonly owner: string;
  readonly name: string;
  readonly gap: Gap | 'missing';
}

const OPTIONAL: Record<OptionalBuiltIn, BuiltIn> = {
  flashPackage,
  bitmapDataClass,
  sharedObjectClass,
  soundClass,
  systemObjects,
  xmlClasses,
};

export function shortfallsIn(swfVersion: number): Shortfall[] {
  const stage = { width: 1, height: 1, frameRate: 1, background: '#ffffff' } as const;
  const [root, builtIns] = [stillClip('main', {}), Object.values(OPTIONAL)];
  const movie = new Movie(actionScriptMovie({ ...stage, root, builtIns, swfVersion: 8 }));
  const documented = [IN_EVERY_VERSION, ...(swfVersion >= 8 ? [SINCE_SWF_8] : [])];
  const ask = (): Shortfall[] =>
    documented.flatMap(Object.entries<string>).flatMap(([owner, names]) => {
      const [holder, sample] = [objectAt(owner), sampleOf(owner)];
      return names.split(/\s+/).flatMap((name): Shortfall[] => {
        if (!holder || !sample || !(name in sample)) return [{ owner, name, gap: 'missing' }];
        const gap = gapOf(holder, name) ?? STAGE_PROPERTIES[name]?.gap;
        return gap ? [{ owner, name, gap }] : [];
      });
    });
  return runScript(realmOf(movie) as Realm, 'inventory', ask) as Shortfall[];
}

function objectAt(path: string): ScriptObject | undefined {
  const found = (path === GLOBAL ? [] : path.split('.')).reduce<unknown>(get, running.global);
  return isObject(found) ? found : undefined;
}

/** An object of the owner's class, since some members come only with construction. */
function sampleOf(owner: string): ScriptObject | undefined {
  const holder = objectAt(owner);
  if (!holder || !owner.endsWith('.prototype')) return holder;
  if (owner === CLIP || owner === BUTTON) return layerOver(holder);
  const made: unknown =
    owner === FIELD
      ? invoke(objectOf(running.movie.root), 'createTextField', 'field', 1)
      : create(holder.constructor);
  return made as ScriptObject;
}
