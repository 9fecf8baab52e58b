/** Reads a port as NineStonesProbe.as reads its original. It makes no display object, and runs no script. */
import { isField } from '../../../../runtime/features/text/focus';
import { MovieClip } from '../../../../runtime/flash/display/movie-clip';
import type { Engine } from '../../../../runtime/flash/engine/engine';
import { peerAt } from '../../../../runtime/flash/engine/peer';
import { StateButton } from '../../../../runtime/flash/engine/state-button';
import { type Member, type Traits, storeOf, traitsOf } from '../../../../runtime/flash/language';
import { traitsOfValue } from '../../../../runtime/flash/language/traits';
import type { Instance } from '../../../../runtime/timeline/instance';
import { STATE_LIMITS } from '../../../plays/state';
import type { As3Reading, Shown } from './reading';

/** It reads the fields that the probe could, and as deep. */
export function readPort(engine: Engine, { fields, depth }: As3Reading): As3Reading {
  const objects: object[] = [];
  const numbers = new Map<object, number>();
  const numberOf = (object: object): number => {
    if (!numbers.has(object)) numbers.set(object, objects.push(object) - 1);
    return numbers.get(object) as number;
  };

  const shown: Shown[] = [];
  const unfinished: number[] = [];
  const visit = (instance: Instance, parent: number): void => {
    const { known } = peerAt(instance);
    const number = numberOf(known ?? {});
    const traits = known ? traitsOfValue(known) : traitsOf(engine.classFor(instance));
    const { a, b, c, d } = instance.matrix;
    const frame =
      known instanceof MovieClip ? Reflect.get(MovieClip.prototype, 'currentFrame', known) : null;
    shown.push([
      ...([
        parent,
        instance._name,
        traits.localName,
        [a, b, c, d, instance._x, instance._y],
      ] as const),
      ...([instance.colorTransform.multiply[3], instance._visible] as const),
      isField(instance) ? instance.text : frame,
    ]);
    for (const child of instance instanceof StateButton ? [] : instance.children) {
      if (peerAt(child).isBuilt) visit(child, number);
      else unfinished.push(number);
    }
  };
  visit(engine.stage, -1);

  const readable = new Set(fields);
  const fieldsByClass = new Map<Traits, Member[]>();
  const membersOf = (object: object): unknown[] => {
    const traits = traitsOfValue(object);
    const own = fieldsByClass.get(traits) ?? fieldsOf(traits, readable);
    fieldsByClass.set(traits, own);
    const items = Array.isArray(object)
      ? Array.prototype.slice.call(object, 0, STATE_LIMITS.members)
      : [];
    const dynamic =
      object instanceof MovieClip || traits.name === 'Object' ? storeOf(object) : undefined;
    const entries: [string, unknown][] = [
      ...Object.entries(items),
      ...own.map(({ name, field }): [string, unknown] => [name, Reflect.get(object, field)]),
      ...Object.entries(dynamic ?? {}),
    ];
    return entries.flatMap(([name, value]) => {
      if (value === undefined || typeof value === 'function') return [];
      return [name, typeof value === 'object' && value !== null ? [numberOf(value)] : value];
    });
  };
  const members: unknown[][] = [];
  for (let level = 0; level <= depth; level++)
    for (const object of objects.slice(members.length)) members.push(membersOf(object));
  return {
    ...{ shown, unfinished, depth, fields, fileSize: engine.movie.definition.fileSize ?? NaN },
    objects: objects.map((one, at) => [Array.isArray(one) ? one.length : -1, members[at] ?? []]),
  };
}

function fieldsOf({ members, localName }: Traits, readable: ReadonlySet<string>): Member[] {
  return [...members.open.values(), ...[...members.others.values()].flat()].filter(
    ({ kind, name, holder }) =>
      readable.has(`${localName} ${name}`) &&
      (holder.neighbours
        ? kind === 'variable' || kind === 'constant'
        : holder.packageName === 'flash.geom'),
  );
}
