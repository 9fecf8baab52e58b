/** E4X's nodes as plain data. `XML` and `XMLList` are what scripts see of them. */

export type NodeKind = 'element' | 'attribute' | 'text' | 'comment' | 'processing-instruction';

export interface Name {
  readonly uri: string;
  readonly localName: string;
}

/** A prefix and what it stands for. */
export interface Binding {
  readonly prefix: string | undefined;
  readonly uri: string;
}

/** What a script asks for. A `localName` of `*` and `uris` of null fit any. What is made takes the first. */
export interface Selector {
  readonly uris: readonly string[] | null;
  readonly localName: string;
  readonly isAttribute: boolean;
}

export class Node {
  parent: Node | undefined;
  children: Node[] = [];
  attributes: Node[] = [];
  /** Those that it declares itself. */
  bindings: Binding[] = [];
  isCData = false;

  constructor(
    readonly kind: NodeKind,
    public name?: Name,
    public value = '',
  ) {}

  get hasComplexContent(): boolean {
    return this.children.some(({ kind }) => kind === 'element');
  }

  get hasSimpleContent(): boolean {
    return !this.isAside && !this.hasComplexContent;
  }

  /** A comment or a processing instruction, which is no part of its parent's text. */
  get isAside(): boolean {
    return this.kind === 'comment' || this.kind === 'processing-instruction';
  }

  /** Itself, its parent, and so on. */
  get lineage(): Node[] {
    const nodes: Node[] = [this];
    for (let node = this.parent; node; node = node.parent) nodes.push(node);
    return nodes;
  }

  /** The nearest binding of each prefix. */
  get bindingsInScope(): Binding[] {
    const all = this.lineage.flatMap(({ bindings }) => bindings);
    return all.filter(({ prefix }, at) => all.findIndex((one) => one.prefix === prefix) === at);
  }

  fits({ uris, localName }: Selector): boolean {
    const name = this.kind === 'processing-instruction' ? undefined : this.name;
    return (
      (localName === '*' || name?.localName === localName) &&
      (uris === null || uris.some((uri) => uri === name?.uri))
    );
  }

  select(selector: Selector): Node[] {
    const nodes = selector.isAttribute ? this.attributes : this.children;
    return nodes.filter((node) => node.fits(selector));
  }

  descendants(selector: Selector, found: Node[] = []): Node[] {
    if (selector.isAttribute) found.push(...this.select(selector));
    for (const child of this.children) {
      if (!selector.isAttribute && child.fits(selector)) found.push(child);
      child.descendants(selector, found);
    }
    return found;
  }

  /** Makes a node its last child or attribute. */
  adopt(node: Node): Node {
    node.parent = this;
    (node.kind === 'attribute' ? this.attributes : this.children).push(node);
    return node;
  }

  detach(): void {
    const siblings = this.kind === 'attribute' ? this.parent?.attributes : this.parent?.children;
    if (siblings?.includes(this)) siblings.splice(siblings.indexOf(this), 1);
    this.parent = undefined;
  }

  bind(binding: Binding): void {
    const { prefix } = binding;
    if (this.kind !== 'element' || prefix === undefined) return;
    if (prefix === '' && this.name?.uri === '') return;
    this.bindings = [...this.bindings.filter((one) => one.prefix !== prefix), binding];
  }

  copy(): Node {
    const twin = new Node(this.kind, this.name, this.value);
    twin.isCData = this.isCData;
    twin.bindings = this.bindings;
    for (const node of [...this.attributes, ...this.children]) twin.adopt(node.copy());
    return twin;
  }

  /** The order of attributes does not count. */
  equals(other: Node): boolean {
    return (
      this.kind === other.kind &&
      this.name?.localName === other.name?.localName &&
      this.name?.uri === other.name?.uri &&
      this.value === other.value &&
      this.attributes.length === other.attributes.length &&
      this.attributes.every((one) => other.attributes.some((twin) => one.equals(twin))) &&
      areEqual(this.children, other.children)
    );
  }
}

export function areEqual(some: readonly Node[], others: readonly Node[]): boolean {
  return some.length === others.length && some.every((one, at) => one.equals(others[at] as Node));
}

/** It remembers what was asked of whom, since assigning to an empty one makes what was missing. */
export class NodeList {
  constructor(
    public nodes: Node[] = [],
    readonly source?: Node | NodeList,
    readonly selector?: Selector,
  ) {}

  get hasSimpleContent(): boolean {
    const { nodes } = this;
    if (nodes.length === 1) return nodes.every((node) => node.hasSimpleContent);
    return nodes.every(({ kind }) => kind !== 'element');
  }

  get hasComplexContent(): boolean {
    const { nodes } = this;
    return nodes.length === 1
      ? nodes.some((node) => node.hasComplexContent)
      : !this.hasSimpleContent;
  }
}

export type Tree = Node | NodeList;

export function nodesOf(tree: Tree): Node[] {
  return tree instanceof Node ? [tree] : tree.nodes;
}

export function select(tree: Tree, selector: Selector): NodeList {
  const nodes = nodesOf(tree).flatMap((node) => node.select(selector));
  return new NodeList(nodes, tree, selector);
}

export function textNode(value: string): Node {
  return new Node('text', undefined, value);
}

export const ANY_CHILD: Selector = { uris: null, localName: '*', isAttribute: false };
