/** The things of the classes that become modules. */
import { type ClassMember, type ClassShape, ancestorsOf, builtInBaseOf } from '../simplify/classes';
import type { FunctionLiteral } from '../tree';
import type { Cell } from './cells';
import { instanceInterface } from './flash-api';
import { UNDEFINED } from './kinds';
import type { Natives } from './natives';
import type { Operations } from './operations';
import type { Routine } from './routines';
import type { Thing } from './things';

export interface ClassThings {
  readonly statics: Thing;
  readonly prototype: Thing;
  readonly instance: Thing;
}

export class ClassModel {
  private readonly things = new Map<ClassShape, ClassThings>();
  private readonly packages = new Map<string, Thing>();

  constructor(
    private readonly operations: Operations,
    private readonly natives: Natives,
    private readonly root: Thing,
  ) {}

  of(shape: ClassShape): ClassThings {
    const known = this.things.get(shape);
    if (known) return known;
    const { world } = this.operations;
    const api = instanceInterface(builtInBaseOf(shape));
    const [statics, prototype] = [
      world.make('function', 'FlashFunction', shape.name),
      world.make('prototype', api),
    ];
    statics.shape = prototype.shape = shape;
    if (typeof shape.base !== 'string')
      prototype.inherit((prototype.sureBase = this.of(shape.base).prototype));
    statics.store('prototype').addThing(prototype);
    statics.definite.add('prototype');
    prototype.store('constructor').addThing(statics);
    const instance = this.operations.instanceOf(statics);
    Object.assign(instance, { api, shape, sureBase: prototype });
    instance.inherit(world.prototypeOf(api ?? ''));
    for (const name of shape.defaults) prototype.definite.add(name);
    const things = { statics, prototype, instance };
    this.things.set(shape, things);
    return things;
  }

  /** Gives each class its members, once their routines are there. */
  furnish(shapes: readonly ClassShape[], routineOf: (literal: FunctionLiteral) => Routine): void {
    for (const shape of shapes) {
      const { statics, prototype, instance } = this.of(shape);
      statics.routine = instance.routine = routineOf(shape.constructor);
      statics.routine.self.addThing(instance);
      this.ownerOf(shape).own(shape.name).addThing(statics);
      for (const member of shape.members) {
        const routine = routineOf(member.source);
        routine.self.addThing(member.isStatic ? statics : instance);
        this.addMember(
          shape,
          member.isStatic ? statics : prototype,
          member,
          routine.thing as Thing,
        );
        const overridden = overriddenBy(shape, member);
        if (overridden) share(routine, routineOf(overridden.source));
      }
    }
  }

  private addMember(
    shape: ClassShape,
    owner: Thing,
    { name, kind }: ClassMember,
    method: Thing,
  ): void {
    const key = kind === 'method' ? name : this.operations.world.spell(`__${kind}__${name}`);
    const slot = shape.isCompiled ? owner.store(key) : owner.own(key);
    slot.addThing(method);
    method.isMethod = true;
    owner.family.flowTo(method.routine?.self as Cell);
    owner.definite.add(key);
    if (kind === 'get') owner.definite.add(name);
    if (kind !== 'method')
      this.natives.addAccessor(
        owner,
        name,
        kind === 'get' ? slot : undefined,
        kind === 'set' ? slot : undefined,
      );
  }

  private ownerOf({ path }: ClassShape): Thing {
    const { world } = this.operations;
    let owner = path[0] === '_root' ? this.root : world.global;
    for (let length = 2; length < path.length; length++) {
      const key = path.slice(0, length).join('.');
      const inner = this.packages.get(key) ?? world.make('builtIn');
      this.packages.set(key, inner);
      owner.own(path[length - 1] ?? '').addThing(inner);
      owner = inner;
    }
    return owner;
  }
}

export function overriddenBy(
  shape: ClassShape,
  { name, kind, isStatic }: ClassMember,
): ClassMember | undefined {
  return ancestorsOf(shape)
    .flatMap(({ members }) => members)
    .find((one) => one.name === name && one.kind === kind && one.isStatic === isStatic);
}

/** A method and the one that it overrides get one signature, as TypeScript wants. */
function share(method: Routine, overridden: Routine): void {
  method.parameters.forEach((parameter, index) => {
    const other = overridden.parameters[index];
    if (!other) return void parameter.add(UNDEFINED);
    parameter.flowTo(other);
    other.flowTo(parameter);
  });
  method.result.flowTo(overridden.result);
  overridden.result.flowTo(method.result);
}
