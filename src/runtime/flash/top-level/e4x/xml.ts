/** `XML` and `XMLList`, which make each other. The work is done on the plain tree behind them. */
import * as api from '../../api';
import {
  ABSENT,
  ADD,
  CONVERT,
  DELETE,
  EQUALS,
  GET,
  HAS,
  HOOKS_FIRST,
  INVOKE,
  KEYS,
  SET,
  type ScriptObject,
  TYPE_OF,
  VALUES,
  type Value,
  defineClass,
  get,
  type int,
  invoke,
  toText,
  classOf,
  missing,
  nullReference,
  traitsOf,
} from '../../language';
import { indexIn } from '../elements';
import {
  type Content,
  append,
  copyOf,
  keepFirst,
  normalize,
  put,
  putAt,
  spliceChildren,
} from './edit';
import { fault } from './faults';
import { Namespace, QName, isXMLName, selectorOf } from './names';
import { parse, rootOf } from './parse';
import { escapeAttribute, escapeText, markupOf, textOf } from './print';
import { DEFAULT_SETTINGS, settings } from './settings';
import {
  ANY_CHILD,
  type Binding,
  Node,
  type NodeKind,
  NodeList,
  type Tree,
  areEqual,
  nodesOf,
  select,
} from './tree';

const TREE = Symbol('tree');
const views = new WeakMap<Node, XML>();

/** What both classes do. A list of one node stands in for that node. */
abstract class Markup {
  /** @internal */
  abstract readonly [TREE]: Tree;

  length(): int {
    return nodesOf(this[TREE]).length;
  }

  /** By its name, or by its place among all the children. */
  child(name: Value): XMLList {
    const index = indexIn(name);
    if (index === undefined) return listOf(select(this[TREE], selectorOf(name)));
    return this.#gather(({ children }) => children.slice(index, index + 1));
  }

  children(): XMLList {
    return listOf(select(this[TREE], ANY_CHILD));
  }

  elements(name: Value = '*'): XMLList {
    const found = select(this[TREE], selectorOf(name));
    found.nodes = found.nodes.filter(({ kind }) => kind === 'element');
    return listOf(found);
  }

  attribute(name: Value): XMLList {
    return listOf(select(this[TREE], selectorOf(name, true)));
  }

  attributes(): XMLList {
    return this.attribute('*');
  }

  descendants(name: Value = '*'): XMLList {
    const selector = selectorOf(name);
    return this.#gather((node) => node.descendants(selector));
  }

  text(): XMLList {
    return this.#ofKind('text');
  }

  comments(): XMLList {
    return this.#ofKind('comment');
  }

  processingInstructions(name: Value = '*'): XMLList {
    return this.#ofKind('processing-instruction', selectorOf(name).localName);
  }

  /** Undefined unless all its nodes have the same one. */
  parent(): Value {
    const [first, ...others] = nodesOf(this[TREE]).map(({ parent }) => parent);
    return first && others.every((other) => other === first) ? viewOf(first) : undefined;
  }

  contains(value: Value): boolean {
    const tree = this[TREE];
    if (tree instanceof NodeList) return tree.nodes.some((node) => equals(node, value));
    return value instanceof XML && tree.equals(value[TREE]);
  }

  hasSimpleContent(): boolean {
    return this[TREE].hasSimpleContent;
  }

  hasComplexContent(): boolean {
    return this[TREE].hasComplexContent;
  }

  hasOwnProperty(name?: Value): boolean {
    return this[HAS](name);
  }

  propertyIsEnumerable(name?: Value): boolean {
    return (indexIn(name) ?? Infinity) < this.length();
  }

  toString(): string {
    return textOf(this[TREE]);
  }

  toXMLString(): string {
    return markupOf(this[TREE]);
  }

  nodeKind(): string {
    return this.#only('nodeKind').kind;
  }

  name(): QName | null {
    const { name, kind } = this.#only('name');
    return name ? QName.of(name.uri, name.localName, kind === 'attribute') : null;
  }

  localName(): string | null {
    return this.#only('localName').name?.localName ?? null;
  }

  childIndex(): int {
    const node = this.#only('childIndex');
    return node.parent?.children.indexOf(node) ?? -1;
  }

  /** Its own, or the one that a prefix stands for there. */
  namespace(prefix: Value = null): Value {
    const { name, bindingsInScope } = this.#only('namespace');
    const binding = bindingsInScope.find((one) =>
      prefix === null ? one.uri === name?.uri : one.prefix === toText(prefix),
    );
    if (binding) return namespaceOf(binding);
    if (prefix !== null) return undefined;
    return name ? new Namespace(name.uri) : null;
  }

  inScopeNamespaces(): Namespace[] {
    const { bindingsInScope } = this.#only('inScopeNamespaces');
    return bindingsInScope.length > 0 ? bindingsInScope.map(namespaceOf) : [new Namespace()];
  }

  namespaceDeclarations(): Namespace[] {
    const { bindings, parent } = this.#only('namespaceDeclarations');
    const inherited = parent?.bindingsInScope ?? [];
    return bindings
      .filter(
        ({ prefix, uri }) => !inherited.some((one) => one.prefix === prefix && one.uri === uri),
      )
      .map(namespaceOf);
  }

  addNamespace(namespace: Value): XML {
    return this.#change('addNamespace', (node) => node.bind(bindingOf(namespace)));
  }

  removeNamespace(namespace: Value): XML {
    const { prefix, uri } = bindingOf(namespace);
    const unbind = (node: Node): void => {
      if ([node, ...node.attributes].some(({ name }) => name?.uri === uri)) return;
      node.bindings = node.bindings.filter(
        (one) => one.uri !== uri || (prefix ?? one.prefix) !== one.prefix,
      );
      node.children.forEach(unbind);
    };
    return this.#change('removeNamespace', unbind);
  }

  setNamespace(namespace: Value): void {
    const [node, binding] = [this.#only('setNamespace'), bindingOf(namespace)];
    node.name &&= { ...node.name, uri: binding.uri };
    (node.kind === 'attribute' ? node.parent : node)?.bind(binding);
  }

  setName(name: Value): void {
    const [node, { uri, localName }] = [this.#only('setName'), new QName(name)];
    node.name &&= { uri: uri ?? '', localName: validName(localName) };
  }

  setLocalName(name: Value): void {
    const node = this.#only('setLocalName');
    node.name &&= { ...node.name, localName: validName(new QName(name).localName) };
  }

  appendChild(child: Value): XML {
    const isMarkup = typeof child === 'string' && /^\s*<[^]*>\s*$/.test(child);
    const content = contentOf(isMarkup ? new XMLList(child) : child);
    return this.#change('appendChild', (node) => append(node, content));
  }

  prependChild(child: Value): XML {
    return this.#change('prependChild', (node) => spliceChildren(node, 0, 0, contentOf(child)));
  }

  /** After null is first. It gives undefined if there is no such child. */
  insertChildAfter(sibling: Value, child: Value): Value {
    return this.#insert(this.#only('insertChildAfter'), sibling, 1, child);
  }

  /** Before null is last. It gives undefined if there is no such child. */
  insertChildBefore(sibling: Value, child: Value): Value {
    return this.#insert(this.#only('insertChildBefore'), sibling, 0, child);
  }

  replace(name: Value, value: Value): XML {
    return this.#change('replace', (node) => {
      const at = indexIn(name) ?? node.children.indexOf(keepFirst(node, selectorOf(name)) ?? node);
      if (at >= 0) spliceChildren(node, at, 1, copyOf(contentOf(value)));
    });
  }

  setChildren(value: Value): XML {
    return this.#change('setChildren', (node) => put(node, ANY_CHILD, contentOf(value)));
  }

  [Symbol.iterator](): Iterator<XML> {
    return nodesOf(this[TREE]).map(viewOf).values();
  }

  get [HOOKS_FIRST](): boolean {
    return true;
  }

  get [TYPE_OF](): string {
    return 'xml';
  }

  [GET](key: Value): Value {
    const index = indexIn(key);
    if (index === undefined) return this.child(key);
    const node = nodesOf(this[TREE])[index];
    return node && viewOf(node);
  }

  [SET](key: Value, value: Value): void {
    const [tree, index] = [this[TREE], indexIn(key)];
    if (index === undefined) put(tree, selectorOf(key), contentOf(value));
    else if (tree instanceof NodeList) putAt(tree, index, contentOf(value));
    else throw fault(1087);
  }

  [HAS](key: Value): boolean {
    const index = indexIn(key);
    return index === undefined ? this.child(key).length() > 0 : index < this.length();
  }

  [DELETE](key: Value): boolean {
    const [tree, index] = [this[TREE], indexIn(key)];
    if (index === undefined) for (const node of select(tree, selectorOf(key)).nodes) node.detach();
    else if (tree instanceof NodeList) tree.nodes.splice(index, 1)[0]?.detach();
    return true;
  }

  /** Simple content has the methods of its text, as in `level.@name.split(' ')`. */
  [INVOKE](key: Value, args: Value[]): Value {
    if (this.length() !== 1 || !this.hasSimpleContent()) return ABSENT;
    return invoke(this.toString(), key, ...(args as unknown[]));
  }

  [KEYS](): Value[] {
    return [...nodesOf(this[TREE]).keys()];
  }

  [VALUES](): Value[] {
    return [...this];
  }

  [EQUALS](other: Value): boolean {
    return equals(this[TREE], other);
  }

  [ADD](other: Value): Value {
    if (!(other instanceof Markup)) return ABSENT;
    return listOf(new NodeList([...nodesOf(this[TREE]), ...nodesOf(other[TREE])]));
  }

  #only(method: string): Node {
    const nodes = nodesOf(this[TREE]);
    if (nodes.length !== 1) throw fault(1086, method);
    return nodes[0] as Node;
  }

  #change(method: string, change: (node: Node) => unknown): XML {
    const node = this.#only(method);
    change(node);
    return viewOf(node);
  }

  #insert(parent: Node, sibling: unknown, offset: 0 | 1, child: unknown): XML | undefined {
    let at = offset === 1 ? 0 : parent.children.length;
    if (sibling !== null && sibling !== undefined) {
      const [node, other] = sibling instanceof Markup ? nodesOf(sibling[TREE]) : [];
      if (!node || other || !parent.children.includes(node)) return undefined;
      at = parent.children.indexOf(node) + offset;
    }
    spliceChildren(parent, at, 0, contentOf(child));
    return viewOf(parent);
  }

  #gather(pick: (node: Node) => Node[]): XMLList {
    return listOf(new NodeList(nodesOf(this[TREE]).flatMap(pick)));
  }

  #ofKind(wanted: NodeKind, localName = '*'): XMLList {
    return this.#gather(({ children }) =>
      children.filter(
        ({ kind, name }) => kind === wanted && ['*', name?.localName].includes(localName),
      ),
    );
  }
}

/** @dynamic */
export class XML extends Markup {
  static {
    defineClass(this, api.XML);
  }

  static [CONVERT](value?: Value): XML {
    return value instanceof Markup ? viewOf(rootOf(nodesOf(value[TREE]))) : new XML(value);
  }

  static get ignoreComments(): boolean {
    return settings().ignoreComments;
  }
  static set ignoreComments(value: boolean) {
    settings().ignoreComments = value;
  }

  static get ignoreProcessingInstructions(): boolean {
    return settings().ignoreProcessingInstructions;
  }
  static set ignoreProcessingInstructions(value: boolean) {
    settings().ignoreProcessingInstructions = value;
  }

  static get ignoreWhitespace(): boolean {
    return settings().ignoreWhitespace;
  }
  static set ignoreWhitespace(value: boolean) {
    settings().ignoreWhitespace = value;
  }

  static get prettyPrinting(): boolean {
    return settings().prettyPrinting;
  }
  static set prettyPrinting(value: boolean) {
    settings().prettyPrinting = value;
  }

  static get prettyIndent(): int {
    return settings().prettyIndent;
  }
  static set prettyIndent(value: int) {
    settings().prettyIndent = value;
  }

  static defaultSettings(): ScriptObject {
    return { ...DEFAULT_SETTINGS };
  }

  static settings(): ScriptObject {
    return Object.fromEntries(
      Object.entries(settings()).filter(([name]) => name in DEFAULT_SETTINGS),
    );
  }

  static setSettings(given: ScriptObject = null): void {
    for (const [name, usual] of Object.entries(DEFAULT_SETTINGS)) {
      const value: unknown = given ? get(given, name) : usual;
      if (typeof value === typeof usual) Object.assign(settings(), { [name]: value });
    }
  }

  /** @internal */
  readonly [TREE]: Node;

  /** It reads a text, or copies XML. */
  constructor(value?: Value) {
    super();
    if (value instanceof Node) this[TREE] = value;
    else if (value instanceof Markup) this[TREE] = rootOf(nodesOf(value[TREE])).copy();
    else this[TREE] = rootOf(read(value));
    views.set(this[TREE], this);
  }

  copy(): XML {
    return new XML(this);
  }

  normalize(): XML {
    normalize([this[TREE]], () => false);
    return this;
  }

  override valueOf(): XML {
    return this;
  }
}

/** @dynamic */
export class XMLList extends Markup {
  static {
    defineClass(this, api.XMLList);
  }

  static [CONVERT](value?: Value): XMLList {
    return value instanceof XMLList ? value : new XMLList(value);
  }

  /** @internal */
  readonly [TREE]: NodeList;

  /** It reads a text, or lists the very nodes that it is given. */
  constructor(value?: Value) {
    super();
    if (value instanceof NodeList) this[TREE] = value;
    else
      this[TREE] = new NodeList(value instanceof Markup ? [...nodesOf(value[TREE])] : read(value));
  }

  copy(): XMLList {
    return listOf(new NodeList(this[TREE].nodes.map((node) => node.copy())));
  }

  normalize(): XMLList {
    this[TREE].nodes = normalize(this[TREE].nodes, (text) => text === '');
    return this;
  }

  override valueOf(): XMLList {
    return this;
  }
}

/** `list.(test)`. */
export function filterXml(list: Value, test: (item: XML) => unknown): XMLList {
  if (list === null || list === undefined) throw nullReference(list as null | undefined);
  if (!(list instanceof Markup)) throw fault(1123, traitsOf(classOf(list)).name);
  return listOf(new NodeList([...nodesOf(list[TREE])].filter((node) => test(viewOf(node)))));
}

/** A bare `@name` in a filter's test, which throws for a node that has none. */
export function requiredAttribute(node: XML | XMLList, name: Value): XMLList {
  const found = node.attribute(name);
  return found.length() > 0 ? found : missing(`@${toText(name)}`);
}

/** For `<a>{value}</a>`. XML stays markup. */
export function escapeXmlText(value: Value): string {
  return value instanceof Markup ? value.toXMLString() : escapeText(toText(value));
}

/** For `<a b={value}/>`. */
export function escapeXmlAttribute(value: Value): string {
  return escapeAttribute(toText(value));
}

function read(value: unknown): Node[] {
  const text = toText(value ?? '');
  // A literal list is written <>…</>.
  return parse(/^\s*<>([^]*)<\/>\s*$/.exec(text)?.[1] ?? text, settings());
}

function viewOf(node: Node): XML {
  return views.get(node) ?? new XML(node);
}

function listOf(list: NodeList): XMLList {
  return new XMLList(list);
}

function contentOf(value: unknown): Content {
  return value instanceof Markup ? value[TREE] : toText(value);
}

function namespaceOf({ prefix, uri }: Binding): Namespace {
  return new Namespace(prefix, uri);
}

function bindingOf(namespace: unknown): Binding {
  const { prefix, uri } = new Namespace(namespace) as Binding;
  return { prefix, uri };
}

function validName(name: string): string {
  if (!isXMLName(name)) throw fault(1117, name);
  return name;
}

/** `==`. A text or an attribute is compared by its words, and so is simple content beside what is not XML. */
function equals(tree: Tree, other: unknown): boolean {
  const [nodes, others] = [nodesOf(tree), other instanceof Markup && nodesOf(other[TREE])];
  const [node] = nodes;
  if (others && (nodes.length !== 1 || others.length !== 1)) {
    return (
      nodes.length === others.length &&
      nodes.every((one, at) => equals(one, viewOf(others[at] as Node)))
    );
  }
  if (!node || nodes.length > 1) return !node && other === undefined;
  if (!others) return node.hasSimpleContent && textOf(node) === toText(other);
  const pair = [node, ...others];
  const isWords =
    pair.some(({ kind }) => kind === 'text' || kind === 'attribute') &&
    pair.every((one) => one.hasSimpleContent);
  return isWords ? textOf(node) === toText(other) : areEqual(nodes, others);
}
