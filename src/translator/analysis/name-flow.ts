/** Connects the cells of whatever reads, sets, deletes or calls something by its name. */
import { addTo } from '../../swf/read/tidy';
import { type Call as FunctionCall, type Expression, type MethodCall, type Node } from '../tree';
import { textOf } from '../walk';
import { type Binding, variableIn } from './bindings';
import type { Cell } from './cells';
import { CLIP, UNDEFINED, UNSET } from './kinds';
import { isPath, lastName } from './name-index';
import { ANY_TEXT, DIGITS, EVERY_NAME, type Pattern } from './patterns';
import type { Call, Routine, Site } from './routines';
import type { Lookup, Scope } from './scopes';
import { Flow, isNameless, propertyName } from './flow';

export abstract class NameFlow extends Flow {
  protected scope!: Scope;

  protected abstract value(node: Expression): Cell;

  protected onName(name: Expression, react: (key: Pattern) => void): void {
    const [cell, text] = [this.value(name), textOf(name)];
    if (text === undefined) this.world.onKey(cell, react);
    else react(/^\d+$/.test(text) ? DIGITS : text);
  }

  /** The look-up of a variable whose name is spelt out, and is no path. */
  private lookupFor(node: Node): Lookup | undefined {
    const written = variableIn(node);
    const name = node.kind === 'preloaded' ? node.name : written && textOf(written);
    if (name === undefined || isPath(name)) return undefined;
    const scope =
      node.kind === 'preloaded'
        ? { ...this.scope, chain: [], timeline: this.scope.routine.home }
        : this.scope;
    const { names } = this.world;
    const { locals, bindings, isFree } = this.parts;
    const isShared = locals.setUndeclared.has(bindings.of(node) as Binding);
    const isEarly =
      locals.beforeDeclaration.has(node) &&
      (isShared || names.isInstance(name) || isFree(name, scope.routine));
    return this.parts.scopes.lookUp(scope, name, isEarly);
  }

  private onVariable(
    node: Node,
    onName: (lookup: Lookup) => void,
    onMember: (owners: Cell, key: Pattern) => void,
  ): void {
    const { scope } = this;
    const written = variableIn(node) as Expression;
    const resolve = (path: Pattern): void => {
      if (lastName(path) === ANY_TEXT) this.blindReads.add(node);
      this.parts.scopes.resolve(scope, path, onName, onMember);
    };
    const [cell, text] = [this.value(written), textOf(written)];
    if (text === undefined) this.world.onKey(cell, resolve);
    else resolve(text);
  }

  protected load(
    node: Extract<Expression, { kind: 'local' | 'variable' | 'preloaded' | 'member' | 'property' }>,
  ): Cell {
    const { world, parts, scope } = this;
    const { operations, scopes } = parts;
    const keyword = this.ofKeyword(node);
    if (keyword) return keyword;
    const binding = parts.bindings.of(node);
    const found = world.cell();
    if (binding && !parts.locals.afterAssignment.has(node)) found.add(UNSET);
    if (node.kind === 'local')
      return binding ? (scopes.cellOf(binding).flowTo(found), found) : found;
    if (node.kind === 'property') {
      const [name, targets] = [propertyName(node.index), this.value(node.target)];
      this.value(node.index);
      if (name === undefined) return world.outside;
      operations.read(scopes.targetsOf(scope, targets), name, found);
      addTo(this.ownProperties, scope.routine, found);
      return found.add(textOf(node.target) === '' && !scope.isRetargeted ? 0 : UNSET);
    }
    let result = found;
    if (node.kind === 'member') {
      const receiver = this.value(node.object);
      this.onName(node.name, (key) => operations.read(receiver, key, found));
      result = this.noteMember(node, found);
    } else {
      const lookup = this.lookupFor(node);
      if (lookup) this.uses.set(node, { name: lookup.name, found, lookup });
      if (lookup) scopes.read(lookup, found);
      else this.loadComputed(node, found.add(UNSET));
    }
    const shape = parts.classes.namedBy(node);
    return shape && !binding ? world.cell().addThing(parts.classModel.of(shape).statics) : result;
  }

  /** `eval` gives the clip for a clip or a path with slashes. */
  private loadComputed(node: Node, found: Cell): void {
    const { scope, parts } = this;
    this.onVariable(
      node,
      (lookup) => parts.scopes.read(lookup, found),
      (owners, key) => parts.operations.read(owners, key, found),
    );
    const name = this.value(variableIn(node) as Expression);
    name.onThing(
      (thing) => (thing.kind === CLIP || thing.sort === 'placed') && found.addThing(thing),
    );
    this.world.onKey(name, (path) => this.clipKeys.add(lastName(path)));
    name.onText((path) => {
      const isToClip =
        path === 'this' || path === ANY_TEXT || (path.includes('/') && !path.includes(':'));
      if (isToClip) parts.scopes.follow(scope, path).flowTo(found);
    });
  }

  /** Gives the cell for the whole expression, which is undefined where the object is. */
  private noteMember(
    node: Extract<Expression, { object: Expression; name: Expression }>,
    found: Cell,
    given = found,
  ): Cell {
    const [name, result] = [textOf(node.name), this.world.cell()];
    this.uses.set(node, { name: name ?? '', found, receiver: node.object });
    const noteKey = (key: Pattern): void =>
      this.value(node.object).onThing((thing) => {
        if (thing.kind === CLIP) this.clipKeys.add(key);
        if (key === ANY_TEXT && !thing.isPlain) this.blindReads.add(node);
      });
    if (name === undefined) {
      found.add(UNSET);
      this.onName(node.name, noteKey);
    }
    given.flowTo(result);
    this.parts.operations.skipIfMissing(this.value(node.object), result);
    return result;
  }

  private ofKeyword(node: Node): Cell | undefined {
    const { world } = this;
    const { routine } = this.scope;
    const { body } = routine.frame;
    const keyword = this.keyword(node);
    if (keyword === '_root') return world.cell().addThing(this.parts.stage.root);
    const isShifted = body.kind === 'function' && body.preloads.includes('_parent');
    if (keyword === '_global') return world.cell(isShifted ? UNSET : 0).addThing(world.global);
    if (body.kind === 'script') return keyword === 'this' ? routine.self : undefined;
    const isUnnamed =
      node.kind !== 'preloaded' &&
      [...body.preloads, ...body.suppresses].some((name) => name === keyword);
    if (keyword === 'this' && isUnnamed) return routine.home;
    if (keyword === 'this' || keyword === 'super') return routine.self;
    if (keyword !== 'arguments' || isUnnamed) return undefined;
    if (!routine.arguments) {
      routine.arguments = world.makeArray();
      if (routine.thing) routine.arguments.store('callee').addThing(routine.thing);
      world.outside.flowTo(routine.arguments.store('caller'));
    }
    return world.cell().addThing(routine.arguments);
  }

  protected store(place: Node, value: Cell): void {
    const { operations, scopes, bindings } = this.parts;
    const onBlind = (): unknown => this.blindWrites.add(place);
    const write = (owners: Cell, key: Pattern): void =>
      operations.write(owners, key, value, onBlind);
    const binding = bindings.of(place);
    if (place.kind === 'member') {
      const receiver = this.value(place.object);
      if (!this.uses.has(place))
        this.uses.set(place, {
          name: textOf(place.name) ?? '',
          found: value,
          receiver: place.object,
        });
      return this.onName(place.name, (key) => write(receiver, key));
    }
    if (place.kind === 'property') {
      this.value(place.index);
      return write(
        scopes.targetsOf(this.scope, this.value(place.target)),
        propertyName(place.index) ?? '_x',
      );
    }
    if (place.kind === 'local') return binding && value.flowTo(scopes.cellOf(binding));
    if (this.keyword(place) === 'this') return value.flowTo(this.scope.routine.self);
    const lookup = this.lookupFor(place);
    if (!lookup) return this.onVariable(place, (one) => scopes.write(one, value, onBlind), write);
    if (!this.uses.has(place)) this.uses.set(place, { name: lookup.name, found: value, lookup });
    scopes.write(lookup, value);
  }

  protected remove(target: Extract<Expression, { kind: 'member' | 'variable' }>): void {
    const { world } = this;
    const from = (owners: Cell, key: Pattern): void =>
      owners.onThing((thing) => {
        const isBlind = (key === ANY_TEXT || key === EVERY_NAME) && thing.sort === 'wild';
        thing.deleted.add(isBlind ? ANY_TEXT : key === ANY_TEXT ? EVERY_NAME : key);
        if (isBlind)
          this.parts.operations.write(world.cell().addThing(thing), key, world.cell(), () =>
            this.blindWrites.add(target),
          );
      });
    if (target.kind === 'member') {
      const receiver = this.value(target.object);
      return this.onName(target.name, (key) => from(receiver, key));
    }
    const global = this.world.cell().addThing(this.world.global);
    const fromScope = ({ name, binding, withs, scope }: Lookup): void => {
      if (binding) this.parts.scopes.cellOf(binding).add(UNSET);
      for (const owners of [...withs.map(({ object }) => object), scope.timeline, global])
        from(owners, name);
    };
    this.onVariable(target, fromScope, from);
  }

  protected siteFor(node: Node): Site {
    const site = {
      node,
      callees: new Set<Routine>(),
      callbacks: new Set<Routine>(),
      natives: [],
      isWild: false,
    };
    this.sites.set(node, site);
    this.scope.routine.sites.push(site);
    return site;
  }

  protected call(node: FunctionCall | MethodCall, makesPrototype = false): Cell {
    const { world, parts } = this;
    const { operations, scopes } = parts;
    const args = node.args.map((arg) => this.value(arg));
    const [found, given, site] = [world.cell(), world.cell(), this.siteFor(node)];
    const call: Call = {
      args,
      result: given,
      site,
      makesPrototype: makesPrototype || parts.classes.inheritances.has(node),
    };
    const isNew = node.kind === 'new' || node.kind === 'newMethod';
    const shape = parts.bindings.of(node) ? undefined : parts.classes.namedBy(node);
    this.callees.set(node, found);
    const clipLoaded = /^(un)?loadClip$/i.test(textOf(node.name) ?? '') ? args.at(-1) : undefined;
    if (clipLoaded)
      scopes
        .targetsOf(this.scope, clipLoaded)
        .onThing((clip) => parts.natives.run('MovieClip', 'loadMovie', clip, { args: [], site }));
    operations.skipIfNoFunction(found, given);
    const callee = 'object' in node && isNameless(node) ? node.object : node;
    if (this.keyword(callee) === 'super' && !isNew) return this.callSuper(call, callee);
    if (shape && isNew) {
      this.uses.set(node, { name: shape.name, found });
      found.addThing(parts.classModel.of(shape).statics);
      if ('object' in node) this.value(node.object);
      this.value(node.name);
    } else if (callee !== node) {
      this.value(callee).flowTo(found);
      if (!isNew) operations.callValue(found, undefined, call);
    } else if ('object' in node) {
      const receiver = this.value(node.object);
      const base = this.keyword(node.object) === 'super' ? this.baseOfMethod() : undefined;
      this.onName(node.name, (key) => {
        if (isNew || base) operations.read(base ?? receiver, key, found);
        else operations.callMethod(receiver, key, call, found);
      });
      if (base && !isNew) operations.callValue(found, receiver, call);
      if (textOf(node.name) === undefined)
        this.value(node.name).onKinds(
          (kinds) => kinds & (UNDEFINED | UNSET) && operations.callValue(receiver, undefined, call),
        );
      if (isNew) operations.construct(found, call);
      this.given.set(node, given);
      return this.noteMember(node, found, given);
    } else {
      const lookup = this.lookupFor(node);
      const onName = (one: Lookup): void =>
        isNew ? scopes.read(one, found) : scopes.call(one, call, found);
      if (lookup?.binding && !parts.locals.afterAssignment.has(node)) found.add(UNSET);
      if (lookup) this.uses.set(node, { name: lookup.name, found, lookup });
      if (lookup) onName(lookup);
      else
        this.onVariable(node, onName, (owners, key) =>
          isNew
            ? operations.read(owners, key, found)
            : operations.callMethod(owners, key, call, found),
        );
      if (!lookup) found.add(UNSET);
      this.value(node.name);
    }
    if (isNew) operations.construct(found, call);
    return given;
  }

  /** In a class that becomes a module, the prototype that `super` stands for. */
  private baseOfMethod(): Cell | undefined {
    const shape = this.parts.classes.ownerOf(this.scope.routine.frame.body);
    return (
      shape &&
      this.world.cell().addThing(this.parts.classModel.of(shape).prototype.sureBase as never)
    );
  }

  private callSuper(call: Call, keyword: Node): Cell {
    const { world, parts } = this;
    const { self, frame } = this.scope.routine;
    const base = parts.classes.ownerOf(frame.body)?.base;
    const constructors = world.cell();
    if (keyword !== call.site?.node) this.cells.set(keyword, self);
    if (typeof base === 'object') constructors.addThing(parts.classModel.of(base).statics);
    else if (base === undefined) parts.operations.read(self, '__constructor__', constructors);
    constructors.onThing(
      (one) => one.sort !== 'builtIn' && parts.operations.enter(one, self, call),
    );
    return (call.result as Cell).add(UNSET);
  }
}
