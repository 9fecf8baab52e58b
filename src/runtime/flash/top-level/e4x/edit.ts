/** What assigning to and deleting from a tree do, after ECMA-357 and Flash's departures from it. */
import { fault } from './faults';
import { isXMLName } from './names';
import { textOf } from './print';
import {
  ANY_CHILD,
  Node,
  NodeList,
  type Selector,
  type Tree,
  nodesOf,
  select,
  textNode,
} from './tree';

/** Any value that is not XML has been made text. */
export type Content = Tree | string;

/** Puts content in place of some of an element's children. */
export function spliceChildren(parent: Node, at: number, count: number, content: Content): Node[] {
  if (parent.kind !== 'element') return [];
  const given = typeof content === 'string' ? [textNode(content)] : nodesOf(content);
  const { lineage, children } = parent;
  if (given.some((node) => lineage.includes(node))) throw fault(1118);
  const nodes = given.map((node) => (node.kind === 'attribute' ? textNode(node.value) : node));
  for (const old of children.splice(at, count, ...nodes)) old.parent = undefined;
  for (const node of nodes) node.parent = parent;
  return nodes;
}

/** Drops all but the first of the nodes that a selector picks. */
export function keepFirst(parent: Node, selector: Selector): Node | undefined {
  const [first, ...others] = parent.select(selector);
  for (const other of others) other.detach();
  return first;
}

/** `tree.name = content`. */
export function put(tree: Tree, selector: Selector, content: Content): void {
  if (tree instanceof Node) return putInNode(tree, selector, content);
  if (tree.nodes.length > 1) throw fault(1089);
  if (tree.nodes.length === 0) {
    const made = nodesOf(madeReal(tree) ?? tree);
    if (made.length !== 1) return;
    tree.nodes = made;
  }
  for (const node of tree.nodes) putInNode(node, selector, content);
}

function putInNode(parent: Node, selector: Selector, given: Content): void {
  if (parent.kind !== 'element') return;
  const content = textIfLeaf(given);
  const { uris, localName, isAttribute } = selector;
  if (localName !== '*' && !isXMLName(localName)) return;
  const first = keepFirst(parent, selector);
  const make = (kind: 'element' | 'attribute'): Node =>
    parent.adopt(new Node(kind, { uri: uris?.[0] ?? '', localName }));
  if (isAttribute) {
    if (first || localName !== '*') (first ?? make('attribute')).value = attributeValueOf(content);
  } else if (typeof content === 'string' && localName !== '*') {
    const element = first ?? make('element');
    spliceChildren(element, 0, Infinity, content === '' ? new NodeList() : content);
  } else {
    const at = first ? parent.children.indexOf(first) : parent.children.length;
    spliceChildren(parent, at, 1, copyOf(content));
  }
}

/** `list[index] = content`. Past the end, it adds to the list and to what the list was taken from. */
export function putAt(list: NodeList, index: number, given: Content): void {
  const content = textIfLeaf(given);
  const at = Math.min(index, list.nodes.length);
  const old = list.nodes[at] ?? extend(list, content);
  if (!old) return;
  if (old.kind === 'attribute') {
    old.value = attributeValueOf(content);
  } else if (typeof content === 'string' && old.kind === 'element') {
    spliceChildren(old, 0, Infinity, content);
  } else {
    const { parent } = old;
    const isLeaf = given instanceof Node && !parent;
    const nodes = parent
      ? spliceChildren(parent, parent.children.indexOf(old), 1, content)
      : nodesOf(isLeaf ? given : typeof content === 'string' ? textNode(content) : content);
    list.nodes.splice(at, 1, ...nodes);
  }
}

/** Adds an empty node to a list's end, for content to go in or to replace. */
function extend(list: NodeList, content: Content): Node | undefined {
  const { source, selector, nodes } = list;
  const parents = source ? nodesOf(madeReal(source) ?? new NodeList()) : [];
  const [parent] = parents;
  if (source && (parents.length !== 1 || parent?.kind !== 'element')) return undefined;
  const last = nodes.at(-1);
  let node = textNode('');
  if (selector && selector.localName !== '*') {
    if (selector.isAttribute && last) return undefined;
    const name = { uri: selector.uris?.[0] ?? '', localName: selector.localName };
    node = new Node(selector.isAttribute ? 'attribute' : 'element', name);
  } else if (parent && last?.kind === 'element' && typeof content === 'string') {
    // Flash wraps text in another element like the last.
    node = new Node('element', last.name);
  }
  if (parent && last?.parent === parent) {
    spliceChildren(parent, parent.children.lastIndexOf(last) + 1, 0, node);
  } else parent?.adopt(node);
  nodes.push(node);
  return node;
}

/** For an empty list, makes the element that it was looking for, and any that are missing above that. */
function madeReal(tree: Tree): Tree | undefined {
  if (tree instanceof Node || tree.nodes.length > 0) return tree;
  const { source, selector } = tree;
  if (!source || !selector || selector.isAttribute || selector.localName === '*') return undefined;
  const base = madeReal(source);
  if (!base) return undefined;
  if (select(base, selector).nodes.length === 0) {
    if (nodesOf(base).length > 1) return undefined;
    put(base, selector, '');
  }
  return select(base, selector);
}

export function append(parent: Node, content: Content): void {
  const last = new NodeList(parent.children.slice(-1), parent, ANY_CHILD);
  const isText = content instanceof Node && content.kind === 'text';
  if (isText) spliceChildren(parent, parent.children.length, 0, content);
  else putAt(last, 1, content);
}

/** Joins neighbouring texts and drops blank ones, all the way down. Gives the nodes that are left. */
export function normalize(nodes: readonly Node[], isEmpty: (text: string) => boolean): Node[] {
  const kept: Node[] = [];
  for (const node of [...nodes]) {
    const last = kept.at(-1);
    if (node.kind === 'text' && last?.kind === 'text') {
      last.value += node.value;
      node.detach();
    } else kept.push(node);
    normalize(node.children, (text) => text.trim() === '');
  }
  const empty = kept.filter(({ kind, value }) => kind === 'text' && isEmpty(value));
  for (const node of empty) node.detach();
  return kept.filter((node) => !empty.includes(node));
}

function textIfLeaf(content: Content): Content {
  const isLeaf = content instanceof Node && ['text', 'attribute'].includes(content.kind);
  return isLeaf && !content.isCData ? content.value : content;
}

function attributeValueOf(content: Content): string {
  return typeof content === 'string' ? content : nodesOf(content).map(textOf).join(' ');
}

export function copyOf(content: Content): Content {
  if (typeof content === 'string') return content;
  return new NodeList(nodesOf(content).map((node) => node.copy()));
}
