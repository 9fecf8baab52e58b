/** Turns what inference has found into the project's types: an interface for each symbol, and so on. */
import { addTo } from '../../swf/read/tidy';
import type { Binding } from '../analysis/bindings';
import type { Cell } from '../analysis/cells';
import { INDEX, apiMembers, instanceInterface } from '../analysis/flash-api';
import type { Inference } from '../analysis/inference';
import { FUNCTION, MISSING, PRIMITIVE, REFERENCE, UNDEFINED, isOnly } from '../analysis/kinds';
import { DIGITS } from '../analysis/patterns';
import type { Routine } from '../analysis/routines';
import type { Thing } from '../analysis/things';
import { isIdentifier } from '../print/syntax';
import { type ClassShape, ancestorsOf, builtInBaseOf } from '../simplify/classes';
import { walk } from '../walk';
import type { Layout } from './layout';
import {
  CALLABLE,
  type CallSignature,
  type Declared,
  type Member,
  type ObjectType,
  type Type,
  VALUE,
  VOID,
  accepts,
  apiObject,
  arrayType,
  memberOfApi,
  memberOfArray,
  objectType,
  present,
  primitiveType,
  union,
} from './static-types';

/** The interfaces that `nine-stones/globals` exports. */
export const NAMED_API =
  /^(AnyClip|MovieClip|Button|TextField|TextFormat|TextExtent|Bounds|Color|ColorTerms|Date|Error|Sound|SharedObject|XML|XMLNode|Attributes|LoadVars|Placed|object)$/;
/** A value of more kinds of object than this gets the type that they have in common. */
const WIDEST_UNION = 3;
const DEEPEST_ARRAY = 4;
/** The decompiler's names for variables, which say nothing of their type. */
const VAGUE = /^(r|t|item|result|list|index|init)?[\d_]*$/;

export class ProjectTypes {
  /** Each is written out once all scripts have been. */
  readonly declared: Declared[] = [];

  private readonly byKey = new Map<unknown, Declared>();
  private readonly byCell = new Map<Cell, Type>();
  private readonly signatures = new Map<Routine, CallSignature>();
  /** Object literals that meet in one place have one type. Each leads to the first of its group. */
  private readonly leaders = new Map<Thing, Thing>();
  private readonly groups = new Map<Thing, Thing[]>();
  private readonly families = new Map<ClassShape, Thing[]>();
  private readonly heirs = new Map<ClassShape, ClassShape[]>();

  constructor(
    private readonly inference: Inference,
    private readonly layout: Layout,
  ) {
    const { world, classes } = inference;
    for (const { things } of world.cells) {
      if (things.length < 2 || !things.every(({ sort }) => sort === 'record')) continue;
      const leader = this.leaderOf(things[0] as Thing);
      for (const thing of things)
        if (this.leaderOf(thing) !== leader) this.leaders.set(this.leaderOf(thing), leader);
    }
    for (const thing of world.things) {
      if (thing.sort === 'record') addTo(this.groups, this.leaderOf(thing), thing);
      if (!thing.shape || thing.sort === 'function') continue;
      for (const shape of [thing.shape, ...ancestorsOf(thing.shape)])
        addTo(this.families, shape, thing);
    }
    for (const shape of classes.all)
      for (const base of ancestorsOf(shape)) addTo(this.heirs, base, shape);
  }

  /** `hint` names the type, if that is new and has no name of its own. */
  ofCell(cell: Cell, hint = ''): Type {
    const type = this.byCell.get(cell) ?? this.ofCells([cell], hint);
    this.byCell.set(cell, type);
    return type;
  }

  ofCells(cells: readonly Cell[], hint = '', depth = 0): Type {
    const kinds = cells.reduce((all, cell) => all | cell.kinds, 0);
    if (isOnly(kinds, MISSING) || (kinds & PRIMITIVE && kinds & REFERENCE)) return VALUE;
    const things = [...new Set(cells.flatMap((cell) => cell.things))];
    return union(
      primitiveType(kinds),
      kinds & REFERENCE ? this.ofThings(things, kinds, hint, depth) : primitiveType(0),
    );
  }

  ofThing(thing: Thing): Type {
    return this.ofThings([thing], thing.kind, '', 0);
  }

  ofBinding(binding: Binding): Type {
    const routine = binding.isParameter
      ? this.inference.flow.routines.get(binding.frame.body)
      : undefined;
    return routine && this.overridesFlash(routine)
      ? VALUE
      : this.ofCell(this.inference.scopes.cellOf(binding), binding.name);
  }

  ofClass(shape: ClassShape, isStatic = false): Declared {
    const { statics } = this.inference.classModel.of(shape);
    return this.declare(isStatic ? statics : shape, () => ({
      ...this.layout.homeOfClass(shape),
      things: isStatic ? [statics] : (this.families.get(shape) ?? []),
      api: instanceInterface(builtInBaseOf(shape)),
      shape,
      isStatic,
    }));
  }

  /** The type of `this` in a function. */
  selfOf(routine: Routine): Type {
    const { body } = routine.frame;
    const shape = this.inference.classes.ownerOf(body);
    if (shape)
      return objectType(
        this.ofClass(
          shape,
          shape.members.some(({ source, isStatic }) => source === body && isStatic),
        ),
      );
    return present(this.ofCell(routine.self));
  }

  signatureOf(routine: Routine): CallSignature {
    const known = this.signatures.get(routine);
    if (known) return known;
    const isLoose = this.overridesFlash(routine);
    const parameters = routine.frame.parameters.map((binding) =>
      binding ? this.ofBinding(binding) : VALUE,
    );
    const required = isLoose
      ? 0
      : routine.parameters.findLastIndex(({ kinds }) => !(kinds & UNDEFINED)) + 1;
    const isOwned = this.inference.classes.ownerOf(routine.frame.body);
    const self = !isOwned && this.usesThis(routine) ? this.selfOf(routine) : undefined;
    const signature = {
      parameters,
      required,
      rest: routine.arguments && VALUE,
      result: isLoose ? VALUE : this.resultOf(routine),
      self,
    };
    this.signatures.set(routine, signature);
    return signature;
  }

  /** Undefined if TypeScript would not find it on every type of the union. */
  memberOf(type: Type, name: string): Member | undefined {
    if (type.isAny) return { read: VALUE, write: VALUE };
    if (present(type).primitives || type.objects.length === 0) return undefined;
    const members = type.objects.map((object) => this.memberOfObject(object, name));
    if (!members.every((member) => member !== undefined)) return undefined;
    const writes = members.map(({ write }) => write);
    const write =
      writes.find(
        (one) => one && !one.isAny && writes.every((other) => other && accepts(other, one)),
      ) ?? (writes.every((one) => one?.isAny) ? VALUE : undefined);
    return { read: union(...members.map(({ read }) => read)), write };
  }

  /** Gives a type every child and variable that its things have, used or not. */
  complete(declared: Declared): void {
    const type = objectType(declared);
    for (const thing of declared.things) {
      if (declared.shape && thing.shape !== declared.shape) continue;
      for (const name of thing.written)
        if (isIdentifier(name) && !/^(constructor|prototype|__\w+__)$/.test(name))
          this.memberOf(type, name);
    }
  }

  private leaderOf(thing: Thing): Thing {
    let leader = thing;
    for (let next = this.leaders.get(leader); next; next = this.leaders.get(leader)) leader = next;
    if (leader !== thing) this.leaders.set(thing, leader);
    return leader;
  }

  private resultOf(routine: Routine): Type {
    if (!isOnly(routine.result.kinds, MISSING)) return this.ofCell(routine.result, 'result');
    let givesValue = false;
    walk(routine.frame.body, (node) => {
      givesValue ||=
        node.kind === 'return' &&
        !(node.value.kind === 'literal' && node.value.value === undefined);
      return node === routine.frame.body || node.kind !== 'function';
    });
    return givesValue ? VALUE : VOID;
  }

  private usesThis({ frame: { body }, self }: Routine): boolean {
    const { flow } = this.inference;
    let found = false;
    walk(body, (node) => {
      const keyword = flow.keyword(node);
      found ||= keyword === 'super' || (keyword === 'this' && (flow.cellOf(node) ?? self) === self);
      return !found && (node === body || node.kind !== 'function');
    });
    return found;
  }

  /** Flash's declaration says little of what a movie may pass or give back there. */
  private overridesFlash({ frame: { body } }: Routine): boolean {
    const shape = this.inference.classes.ownerOf(body);
    const member = shape?.members.find(({ source }) => source === body);
    const inherited =
      shape && member && !member.isStatic
        ? apiMembers(instanceInterface(builtInBaseOf(shape)) ?? '').get(member.name)
        : undefined;
    return inherited !== undefined && !(inherited.isOptional && inherited.parameters);
  }

  private ofThings(things: readonly Thing[], kinds: number, hint: string, depth: number): Type {
    const { world } = this.inference;
    const [first, second] = things;
    if (isOnly(kinds, FUNCTION | MISSING)) {
      if (first?.shape && !second) return objectType(this.ofClass(first.shape, true));
      if (
        things.some(
          (thing) =>
            thing.sort === 'builtIn' ||
            thing.shape ||
            thing.written.size > 0 ||
            thing.slots.has('prototype'),
        )
      )
        return VALUE;
      return first?.routine && !second
        ? objectType({ sort: 'function', routine: first.routine })
        : CALLABLE;
    }
    if (!first || things.includes(world.anyObject)) return VALUE;
    if (things.every(({ sort }) => sort === 'array')) {
      const elements = things.flatMap((thing) => [
        thing.reader(DIGITS),
        ...thing.computed.values(),
      ]);
      return arrayType(
        depth < DEEPEST_ARRAY ? this.ofCells(elements, singular(hint), depth + 1) : VALUE,
      );
    }
    const objects = [...new Set(things.map((thing) => this.objectFor(thing, hint)))];
    if (!objects.every((object) => object !== undefined)) return VALUE;
    const shapes = objects.map((object) => (object.sort === 'declared' ? object.shape : undefined));
    const common =
      shapes[0] &&
      [shapes[0], ...ancestorsOf(shapes[0])].find((base) =>
        shapes.every((one) => one && (one === base || ancestorsOf(one).includes(base))),
      );
    const isNarrow = objects.length <= WIDEST_UNION && !things.includes(world.anyClip);
    if (common && (!isNarrow || shapes.includes(common))) return objectType(this.ofClass(common));
    if (isNarrow) return objectType(...objects);
    const anyClip = objectType(apiObject('AnyClip'));
    return accepts(anyClip, objectType(...objects)) ? anyClip : VALUE;
  }

  private objectFor(thing: Thing, hint: string): ObjectType | undefined {
    const { world, stage } = this.inference;
    const { layout } = this;
    if (thing === world.anyClip) return apiObject('AnyClip');
    if (thing.shape && thing.sort !== 'function') return this.ofClass(thing.shape);
    if (thing === world.global)
      return this.declare(thing, () => ({ ...layout.homeOfType('Global'), things: [thing] }));
    if (thing.sort === 'record') {
      const things = this.groups.get(this.leaderOf(thing)) ?? [thing];
      if (
        things.every(({ named, written }) => named.size === 0 && ![...written].some(isIdentifier))
      )
        return apiObject('object');
      return this.declare(things, () => ({
        ...layout.homeOfType(VAGUE.test(hint) ? nameOfRecord(thing) : hint),
        things,
      }));
    }
    if (thing.sort === 'instance')
      return this.declare(thing, () => ({
        ...layout.homeOfType(thing.name || hint || 'instance'),
        things: [thing],
      }));
    const api = thing.api ?? '';
    if (thing.sort === 'builtIn') return NAMED_API.test(api) ? apiObject(api) : undefined;
    if (thing.sort !== 'clip' && thing.sort !== 'placed') return undefined;
    const isCustom =
      thing === stage.root ||
      [...thing.written, ...thing.named].some(
        (name) => name === '_parent' || (isIdentifier(name) && !apiMembers(api).has(name)),
      );
    return isCustom
      ? this.declare(thing, () => ({
          ...layout.homeOfType(thing.name || hint || api, thing),
          things: [thing],
          api,
        }))
      : apiObject(api);
  }

  private declare(key: unknown, describe: () => Omit<Declared, 'sort' | 'fields'>): Declared {
    const known = this.byKey.get(key);
    if (known) return known;
    const declared: Declared = { sort: 'declared', fields: new Map(), ...describe() };
    this.byKey.set(key, declared);
    this.declared.push(declared);
    return declared;
  }

  private memberOfObject(object: ObjectType, name: string): Member | undefined {
    if (object.sort === 'array') return memberOfArray(object.element, name);
    if (object.sort === 'function') return undefined;
    const api = apiMembers(
      (object.sort === 'api' ? object.name : !object.isStatic && object.api) || '',
    );
    const builtIn = api.get(name);
    if (object.sort === 'api')
      return builtIn || api.has(INDEX)
        ? memberOfApi(builtIn ?? (api.get(INDEX) as never))
        : undefined;
    if (object.shape) {
      const own = this.memberOfClass(object.shape, name, object.isStatic ?? false);
      if (own) return own;
    }
    if (builtIn && name !== '_parent' && name !== '_root') return memberOfApi(builtIn);
    const owner = this.ownerOfField(object, name);
    if (!owner) return undefined;
    const type = owner.fields.get(name) ?? this.typeOfField(owner, name);
    if (builtIn && (type.isAny || !accepts(memberOfApi(builtIn).read, type)))
      return memberOfApi(builtIn);
    owner.fields.set(name, type);
    return { read: type, write: builtIn ? undefined : type };
  }

  private typeOfField({ things, shape, isStatic }: Declared, name: string): Type {
    const { classModel } = this.inference;
    const kin = shape && isStatic ? [...ancestorsOf(shape), ...(this.heirs.get(shape) ?? [])] : [];
    // TypeScript wants a subclass's statics to fit its base's, and Flash does not even inherit them.
    if (kin.some((one) => classModel.of(one).statics.slots.has(name))) return VALUE;
    return this.ofCells(
      things.flatMap(({ slots }) => slots.get(name) ?? []),
      name,
    );
  }

  /** A class's field is declared by the first ancestor that uses it. */
  private ownerOfField(declared: Declared, name: string): Declared | undefined {
    const { shape, isStatic } = declared;
    if (!shape) return declared;
    if (isStatic)
      return ancestorsOf(shape).some(({ members }) =>
        members.some((one) => one.isStatic && one.name === name),
      )
        ? undefined
        : declared;
    const uses = (one: ClassShape): boolean => {
      const { instance, prototype } = this.inference.classModel.of(one);
      return instance.named.has(name) || instance.written.has(name) || prototype.written.has(name);
    };
    const owner = (name === '_parent' ? undefined : ancestorsOf(shape).findLast(uses)) ?? shape;
    const isMethodBelow = this.heirs
      .get(owner)
      ?.some(({ members }) => members.some((one) => !one.isStatic && one.name === name));
    return isMethodBelow ? undefined : this.ofClass(owner);
  }

  private memberOfClass(shape: ClassShape, name: string, isStatic: boolean): Member | undefined {
    if (isStatic && name === 'prototype') return { read: objectType(this.ofClass(shape)) };
    for (const { members } of isStatic ? [shape] : [shape, ...ancestorsOf(shape)]) {
      const found = members.filter((one) => one.name === name && one.isStatic === isStatic);
      const routineOf = (kind: string): Routine | undefined =>
        this.inference.flow.routines.get(found.find((one) => one.kind === kind)?.source as never);
      const [method, getter, setter] = ['method', 'get', 'set'].map(routineOf);
      if (method)
        return {
          read: objectType({ sort: 'function', routine: method }),
          write: objectType({ sort: 'function', routine: method }),
        };
      const write = setter && this.signatureOf(setter).parameters[0];
      if (found.length > 0)
        return { read: getter ? this.signatureOf(getter).result : (write ?? VALUE), write };
    }
    return undefined;
  }
}

function nameOfRecord({ written }: Thing): string {
  const names = [...written].filter(isIdentifier);
  return names.length > 0 && names.every((name) => /^_?[xy]$/.test(name))
    ? 'point'
    : `${names.slice(0, 2).join(' ')} data`;
}

function singular(name: string): string {
  const bare = name.replace(/^_*arr(?=[A-Z])|_?(array|list|arr)$/i, '');
  return bare.replace(/ies$/, 'y').replace(/(?<!s)s$/, '') || 'item';
}
