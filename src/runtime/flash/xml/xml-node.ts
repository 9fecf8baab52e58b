import { escapeXml } from '../../common/xml-tokens';
import * as api from '../api';
import {
  Error,
  type ScriptObject,
  defineClass,
  get,
  keysOf,
  numbered,
  required,
  toText,
  type uint,
} from '../language';

export const ELEMENT = 1;
export const TEXT = 3;

/** The XML of ActionScript 2, which ActionScript 3 keeps under this name. */
export class XMLNode {
  static {
    defineClass(this, api.XMLNode);
  }

  nodeType: uint;
  nodeName: string | null;
  nodeValue: string | null;
  attributes: ScriptObject = {};
  #parent: XMLNode | null = null;
  readonly #children: XMLNode[] = [];

  /** The value is an element's name, or a text's words. */
  constructor(type: uint, value: string | null) {
    this.nodeType = type;
    [this.nodeName, this.nodeValue] = type === ELEMENT ? [value, null] : [null, value];
  }

  get parentNode(): XMLNode | null {
    return this.#parent;
  }

  get childNodes(): XMLNode[] {
    return [...this.#children];
  }

  get firstChild(): XMLNode | null {
    return this.#children[0] ?? null;
  }

  get lastChild(): XMLNode | null {
    return this.#children.at(-1) ?? null;
  }

  get previousSibling(): XMLNode | null {
    return this.#sibling(-1);
  }

  get nextSibling(): XMLNode | null {
    return this.#sibling(1);
  }

  get localName(): string | null {
    return this.nodeName?.replace(/^[^:]*:/, '') ?? null;
  }

  get prefix(): string | null {
    return this.nodeName?.slice(0, Math.max(0, this.nodeName.indexOf(':'))) ?? null;
  }

  get namespaceURI(): string | null {
    return this.prefix === null ? null : this.getNamespaceForPrefix(this.prefix);
  }

  getNamespaceForPrefix(prefix: string): string | null {
    const uri: unknown = get(this.attributes, prefix ? `xmlns:${prefix}` : 'xmlns');
    return uri === undefined ? (this.#parent?.getNamespaceForPrefix(prefix) ?? null) : toText(uri);
  }

  hasChildNodes(): boolean {
    return this.#children.length > 0;
  }

  appendChild(node: XMLNode): void {
    this.insertBefore(node, null);
  }

  insertBefore(node: XMLNode, before: XMLNode | null): void {
    if (required(node, 'node').#holds(this))
      throw numbered(Error, 1118, 'Illegal cyclical loop between nodes.');
    node.removeNode();
    const at = before ? this.#children.indexOf(before) : -1;
    this.#children.splice(at < 0 ? Infinity : at, 0, node);
    node.#parent = this;
  }

  removeNode(): void {
    if (this.#parent) this.#parent.#children.splice(this.#parent.#children.indexOf(this), 1);
    this.#parent = null;
  }

  cloneNode(deep: boolean): XMLNode {
    const twin = new XMLNode(this.nodeType, this.nodeName ?? this.nodeValue);
    twin.attributes = Object.fromEntries(this.#pairs);
    for (const child of deep ? this.#children : []) twin.appendChild(child.cloneNode(true));
    return twin;
  }

  toString(): string {
    if (this.nodeType !== ELEMENT) return escapeXml(this.nodeValue ?? '');
    const inner = this.#children.map((child) => child.toString()).join('');
    if (this.nodeName === null) return inner;
    const pairs = this.#pairs.map(([name, value]) => ` ${name}="${escapeXml(value)}"`);
    const start = `<${this.nodeName}${pairs.join('')}`;
    return this.hasChildNodes() ? `${start}>${inner}</${this.nodeName}>` : `${start} />`;
  }

  get #pairs(): [string, string][] {
    return [...keysOf(this.attributes)].map((name) => [
      toText(name),
      toText(get(this.attributes, name)),
    ]);
  }

  #holds(node: XMLNode | null): boolean {
    return node !== null && (node === this || this.#holds(node.#parent));
  }

  #sibling(step: number): XMLNode | null {
    const siblings = this.#parent ? this.#parent.#children : [];
    return siblings[siblings.indexOf(this) + step] ?? null;
  }
}

export class XMLNodeType {
  static {
    defineClass(this, api.XMLNodeType);
  }

  static readonly ELEMENT_NODE: uint = ELEMENT;
  static readonly TEXT_NODE: uint = TEXT;
}
