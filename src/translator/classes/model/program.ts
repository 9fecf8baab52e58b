/** All that a movie's bytecode declares, tied to itself and to Flash's classes. */
import {
  type Abc,
  type ClassInfo,
  type Method,
  type Name,
  type Namespace,
  type ScriptInfo,
  isNamespace,
} from '../../avm2/abc';
import { type Decompiler, headOf } from '../../avm2/decompile';
import { type Code, type Expression, walkBody, walkStatements } from '../../avm2/tree';
import type { Identifiers } from '../../emit/identifiers';
import { nameFields, stemOf } from './fields';
import { Finder } from './lookup';
import { type Resolver, addMembers, checkInterfaces, linkOverrides, signatureOf } from './members';
import { Natives } from './natives';
import { type Member, Shape, type SimpleType, type Type, isShape } from './types';

/** What a bare name may be, at the outermost. */
export type Definition = Shape | Member;

/** Alchemy's package. Outside its classes is all of a C program's data as code, on which `tsc` stalls. */
const COMPILED_C = /^cmodule\./;
const MOST_BASES = 64;
const MOST_OF_ONE_NAME = 256;

export class Program implements Resolver {
  readonly natives = new Natives();
  readonly finder = new Finder();
  readonly filePrivates = new Set<Namespace>();
  /** Its classes, each after its base, and then what its files have besides. */
  readonly shapes: Shape[] = [];
  /** For each file, the shape that has its variables and functions as statics. */
  readonly holders = new Map<ScriptInfo, Shape>();
  readonly classes = new Map<ClassInfo, Shape>();
  /** The interfaces that some class claims and does not keep to. */
  readonly unsound = new Set<Shape>();
  /** By name, the members that are not public. */
  readonly hidden = new Map<string, Member[]>();
  /** The URIs of the namespaces that it declares. */
  readonly declaredUris = new Set<string>();
  /** The names of all its classes' members. */
  readonly memberNames = new Set<string>();
  /** Every name and string in its bytecode, and those that its code has as strings. */
  readonly texts: ReadonlySet<string>;
  readonly literals = new Set<string>();
  /** The bare names that its code sets. One that nothing declares becomes a variable of the global object. */
  readonly globalsSet = new Set<string>();
  /** Whether any value can be XML, for which `==` and `+` mean more. */
  readonly hasXml: boolean;

  private readonly definitions = new Map<string, [Namespace, Definition][]>();
  private readonly slots = new Map<ScriptInfo, Map<number, Definition>>();
  private readonly codes = new Map<Shape, Map<Method, Code>>();

  constructor(
    blocks: readonly Abc[],
    private readonly decompiler: Decompiler,
    private readonly identifiers: Identifiers,
  ) {
    this.hasXml = blocks.some(({ names }) =>
      names.some(({ local }) => /^(XML|XMLList|QName|Namespace|describeType)$/.test(local ?? '')),
    );
    this.texts = new Set(blocks.flatMap(({ strings }) => strings));
    for (const abc of blocks) for (const script of abc.scripts) this.declare(abc, script);
    const ordered = new Set<Shape>();
    for (const shape of this.classes.values()) this.link(shape);
    for (const shape of this.classes.values())
      for (const one of shape.lineage.reverse()) if (!one.isNative) ordered.add(one);
    for (const shape of [...ordered, ...this.holders.values()]) this.shapes.push(shape);
    for (const shape of this.shapes) this.furnish(shape);
    nameFields(this.shapes, this.natives);
    for (const shape of ordered) checkInterfaces(this, shape, this.unsound);
    for (const shape of this.shapes) if (!shape.isInterface) this.survey(shape);
    this.findVoids();
  }

  definition({ local = '', namespaces }: Name): Definition | undefined {
    if (!namespaces) return undefined;
    const own = this.definitions.get(local)?.find(([namespace]) => namespaces.has(namespace));
    if (own) return own[1];
    const { uris } = this.finder.reachOf(namespaces);
    const shape = this.natives.homesOf(local).find((home) => uris.has(home));
    if (shape !== undefined) return this.natives.named(shape ? `${shape}.${local}` : local);
    return this.natives.globals.statics
      .get(local)
      ?.find(({ namespace }) => uris.has(namespace.uri));
  }

  /** What a file's code calls by number. */
  inSlot(script: ScriptInfo, slot: number): Definition | undefined {
    return this.slots.get(script)?.get(slot);
  }

  /** A type that neither the movie nor we have is `*`. */
  typeOf(name: Name): Type {
    if (name.local === 'void') return 'void';
    if (name.element) return this.natives.vectorOf(this.typeOf(name.element));
    const found = this.definition(name);
    if (!(found instanceof Shape) || found.id === 'Vector') return '*';
    return found.standsFor ?? found;
  }

  /** The class that has a type's members. */
  shapeOf(type: Type): Shape | undefined {
    if (typeof type !== 'string') return isShape(type) ? type : undefined;
    return this.natives.named(type satisfies SimpleType);
  }

  /** Each class has its own tree of a method, which is named and changed as it is written. */
  codeOf(shape: Shape, method: Method): Code {
    const codes = this.codes.get(shape) ?? new Map<Method, Code>();
    this.codes.set(shape, codes);
    const role = shape.info
      ? 'method'
      : method === shape.script?.initialize
        ? 'script'
        : 'function';
    const code =
      codes.get(method) ??
      (role !== 'method' && COMPILED_C.test(shape.packageName)
        ? { ...headOf(method), flaw: { kind: 'memory', reason: "it fills Alchemy's memory" } }
        : this.decompiler.decompile(method, role));
    codes.set(method, code);
    return code;
  }

  private define(name: string, namespace: Namespace, definition: Definition): void {
    const known = this.definitions.get(name) ?? [];
    if (known.length < MOST_OF_ONE_NAME)
      this.definitions.set(name, [...known, [namespace, definition]]);
  }

  /** As in Flash, the first definition of a name stands, and the player's come before all. */
  private declare(abc: Abc, script: ScriptInfo): void {
    const main = script.traits.find(({ namespace }) => namespace.kind !== 'private');
    const home = main?.namespace.uri ?? '';
    const slots = new Map<number, Definition>();
    this.slots.set(script, slots);
    const isKnown = (name: string, namespace: Namespace): boolean =>
      !!this.definition({ local: name, namespaces: new Set([namespace]) });
    if (main && isKnown(main.name, main.namespace)) return;
    for (const trait of script.traits) {
      const { name, namespace } = trait;
      if (namespace.kind === 'private') this.filePrivates.add(namespace);
      const info = trait.kind === 'class' ? abc.classes[trait.index] : undefined;
      if (trait.kind !== 'class' || !info || this.classes.has(info) || isKnown(name, namespace))
        continue;
      const shape = new Shape(
        this.idFor(name, namespace.uri),
        name,
        namespace.kind === 'private' ? home : namespace.uri,
      );
      Object.assign(shape, {
        script,
        info,
        isInterface: info.isInterface,
        isDynamic: info.isDynamic,
      });
      if (info.isInterface)
        this.finder.interfaceUris.add(namespace.uri ? `${namespace.uri}:${name}` : name);
      this.classes.set(info, shape);
      this.define(name, namespace, shape);
      slots.set(trait.slot, shape);
    }
    const localName = `${stemOf(main?.name ?? 'main')}Script`;
    this.holders.set(
      script,
      Object.assign(new Shape(this.identifiers.take(localName), localName, home), { script }),
    );
  }

  /** The second class of a name is told apart by its package. */
  private idFor(name: string, uri: string): string {
    const stem = stemOf(name);
    const last = stemOf(uri.split('.').at(-1) ?? '');
    const isPlain = this.identifiers.isFree(stem) || !/^[a-z]+$/i.test(last);
    return this.identifiers.take(
      isPlain ? stem : last.replace(/./, (first) => first.toUpperCase()) + stem,
    );
  }

  private link(shape: Shape): void {
    const { base: name, interfaces } = shape.info as ClassInfo;
    const named = (one: Name): Shape | undefined => {
      const found = one.element ? undefined : this.definition(one);
      return found instanceof Shape ? found : undefined;
    };
    for (const parent of interfaces.slice(0, MOST_BASES).map(named))
      if (
        parent?.isInterface &&
        parent !== shape &&
        !parent.allInterfaces.has(shape) &&
        !shape.interfaces.includes(parent)
      )
        shape.interfaces.push(parent);
    const base = named(name);
    if (shape.isInterface || name.local === '*' || base?.standsFor === 'Object') return;
    const lineage = base?.lineage ?? [];
    const isFinal =
      !base || base.isInterface || base.id === 'Vector' || (base.standsFor ?? 'Array') !== 'Array';
    if (isFinal || lineage.includes(shape) || lineage.length + heightOf(shape) > MOST_BASES) {
      shape.missingBase = spelt(name);
      shape.isDynamic = true;
    } else {
      shape.base = base;
      base.subclasses.push(shape);
    }
  }

  /** A method that declares no result and returns none is `void`, unless it must match another. */
  private findVoids(): void {
    const promised = new Set(
      this.shapes
        .flatMap((shape) => [...shape.allInterfaces, ...(shape.isInterface ? [shape] : [])])
        .flatMap(({ members }) => [...members.keys()]),
    );
    for (const shape of this.shapes)
      for (const member of shape.own(false)) {
        const { code, signature, family, overrides, name } = member;
        if (
          !code.method ||
          signature?.result.type !== '*' ||
          overrides ||
          family.holders.length > 1 ||
          promised.has(name)
        )
          continue;
        let gives = false;
        walkStatements(
          this.codeOf(shape, code.method).body,
          (one) => (gives ||= one.kind === 'return' && !!one.value),
        );
        if (!gives) member.signature = { ...signature, result: { type: 'void' } };
      }
  }

  private survey(shape: Shape): void {
    const { info, script } = shape;
    const members = [...shape.own(false), ...shape.own(true)].flatMap(({ code }) =>
      Object.values(code),
    );
    const note = (node: Expression): void => {
      if (node.kind === 'literal' && typeof node.value === 'string') this.literals.add(node.value);
      const [target] = node.kind === 'assign' ? node.operands : [];
      if (target?.kind === 'variable') this.globalsSet.add(target.name.local ?? '');
    };
    for (const method of [
      ...(info ? [info.construct, info.initialize] : [(script as ScriptInfo).initialize]),
      ...members,
    ])
      walkBody(this.codeOf(shape, method).body, note, true);
  }

  private furnish(shape: Shape): void {
    const { info } = shape;
    const script = shape.script as ScriptInfo;
    addMembers(this, shape, info?.traits ?? [], false);
    addMembers(this, shape, shape.isInterface ? [] : (info?.statics ?? script.traits), true);
    linkOverrides(this, shape);
    if (info) shape.signature = signatureOf(this, info.construct);
    for (const member of [...shape.own(false), ...shape.own(true)]) {
      const value = member.initial?.value;
      this.memberNames.add(member.name);
      if (typeof value === 'string') this.literals.add(value);
      if (isNamespace(value)) this.declaredUris.add(value.uri);
      if (!info) {
        this.define(member.name, member.namespace, member);
        if (member.slot !== undefined) this.slots.get(script)?.set(member.slot, member);
      } else if (member.access !== 'public' && !this.hidden.get(member.name)?.push(member))
        this.hidden.set(member.name, [member]);
    }
  }
}

function heightOf(shape: Shape): number {
  return 1 + shape.subclasses.reduce((most, one) => Math.max(most, heightOf(one)), 0);
}

/** A name with its package, if it has just one. */
export function spelt({ local = '', namespaces }: Name): string {
  const [namespace] = namespaces?.size === 1 ? namespaces : [];
  return namespace?.kind === 'public' && namespace.uri ? `${namespace.uri}.${local}` : local;
}
