/** `XML` and `XMLNode`. */
import { escapeXml, xmlTokens } from '../../common/xml-tokens';
import { toBoolean, toInteger, toText } from '../convert';
import { keysOf } from '../keys';
import { array, get, set } from '../objects';
import { HIDDEN } from '../properties';
import { type ScriptObject, bareObject, isMissing, isObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass, prototypeNamed } from './define';
import { defineLoaderMembers } from './requests';

const [ELEMENT, TEXT] = [1, 3];
const STATUS = { unclosedTag: -9, unopenedTag: -10 };

const nodes = new WeakMap<object, XmlNode>();

function nodeOf(value: unknown): XmlNode | undefined {
  return isObject(value) ? nodes.get(value) : undefined;
}

class XmlNode {
  readonly attributes = bareObject();
  readonly children: XmlNode[] = [];
  parent: XmlNode | undefined;
  /** The array that scripts see, made when they first ask after a change. */
  private childObjects: unknown;

  constructor(
    readonly type: number,
    /** An element's name or a text's words. A document has neither. */
    public value: string | null,
    readonly object = bareObject(prototypeNamed('XMLNode')),
  ) {
    nodes.set(object, this);
  }

  get childNodes(): unknown {
    return (this.childObjects ??= array(
      this.children.map((child) => child.object),
    ) as ScriptObject);
  }

  get name(): string | null {
    return this.type === ELEMENT ? this.value : null;
  }

  sibling(offset: number): ScriptObject | null {
    const siblings = this.parent?.children ?? [];
    return siblings[siblings.indexOf(this) + offset]?.object ?? null;
  }

  insert(child: XmlNode, before?: XmlNode): XmlNode {
    if (this.isInside(child) || (before && (before.parent !== this || before === child)))
      return child;
    child.detach();
    this.children.splice(before ? this.children.indexOf(before) : this.children.length, 0, child);
    child.parent = this;
    this.childObjects = undefined;
    return child;
  }

  detach(): void {
    if (!this.parent) return;
    this.parent.children.splice(this.parent.children.indexOf(this), 1);
    this.parent = this.parent.childObjects = undefined;
  }

  clone(isDeep: boolean): XmlNode {
    const copy = new XmlNode(this.type, this.value);
    for (const name of keysOf(this.attributes).reverse())
      set(copy.attributes, name, get(this.attributes, name));
    if (isDeep) for (const child of this.children) copy.insert(child.clone(true));
    return copy;
  }

  namespaceOf(prefix: string): unknown {
    const own: unknown = get(this.attributes, prefix ? `xmlns:${prefix}` : 'xmlns');
    return own ?? this.parent?.namespaceOf(prefix) ?? null;
  }

  prefixOf(namespace: string): string | null {
    const declares = (name: string): boolean =>
      /^xmlns(:|$)/.test(name) && get(this.attributes, name) === namespace;
    return (
      keysOf(this.attributes).find(declares)?.slice('xmlns:'.length) ??
      this.parent?.prefixOf(namespace) ??
      null
    );
  }

  toString(): string {
    if (this.type !== ELEMENT) return escapeXml(this.value ?? '');
    const inside = this.children.join('');
    if (this.value === null) return inside;
    const attributes = keysOf(this.attributes).map(
      (name) => ` ${name}="${escapeXml(toText(get(this.attributes, name)))}"`,
    );
    const start = `<${this.value}${attributes.join('')}`;
    return this.children.length > 0 ? `${start}>${inside}</${this.value}>` : `${start} />`;
  }

  private isInside(other: XmlNode): boolean {
    return this === other || (this.parent?.isInside(other) ?? false);
  }
}

/** Returns the document's `status`. */
function parse(document: XmlNode, source: string): number {
  const { object } = document;
  const ignoresWhite = toBoolean(get(object, 'ignoreWhite'));
  for (const child of [...document.children]) child.detach();
  let open = document;
  for (const token of xmlTokens(source)) {
    if (token.kind === 'fault') return token.status;
    if (token.kind === 'comment') continue;
    if (token.kind === 'open') {
      const element = open.insert(new XmlNode(ELEMENT, token.name));
      // `for…in` gives the newest first, and attributes in the order in which they were written.
      for (const [name, value] of token.attributes.reverse()) set(element.attributes, name, value);
      const id: unknown = get(element.attributes, 'id');
      if (id !== undefined) set(get(object, 'idMap'), id, element.object);
      if (!token.isClosed) open = element;
    } else if (token.kind === 'close') {
      if (!open.parent || open === document) return STATUS.unopenedTag;
      if (open.name !== token.name) return STATUS.unclosedTag;
      open = open.parent;
    } else if (token.kind === 'declaration') define(object, { xmlDecl: token.text }, HIDDEN);
    else if (token.kind === 'doctype') define(object, { docTypeDecl: token.text }, HIDDEN);
    else if (!ignoresWhite || token.text.trim() !== '') open.insert(new XmlNode(TEXT, token.text));
  }
  return open === document ? 0 : STATUS.unclosedTag;
}

const READINGS: Record<string, (node: XmlNode) => unknown> = {
  nodeType: (node) => node.type,
  nodeName: (node) => node.name,
  nodeValue: (node) => (node.type === ELEMENT ? null : node.value),
  localName: ({ name }) => name && name.slice(name.indexOf(':') + 1),
  prefix: ({ name }) => name && name.slice(0, Math.max(0, name.indexOf(':'))),
  namespaceURI: (node) => node.name && (node.namespaceOf(toText(READINGS.prefix?.(node))) ?? ''),
  attributes: (node) => node.attributes,
  childNodes: (node) => node.childNodes,
  firstChild: (node) => node.children[0]?.object ?? null,
  lastChild: (node) => node.children.at(-1)?.object ?? null,
  parentNode: (node) => node.parent?.object ?? null,
  previousSibling: (node) => node.sibling(-1),
  nextSibling: (node) => node.sibling(1),
};

const METHODS: Record<string, (node: XmlNode, ...args: unknown[]) => unknown> = {
  appendChild(node, child) {
    const added = nodeOf(child);
    if (added) node.insert(added);
  },
  insertBefore(node, child, before) {
    const [added, next] = [nodeOf(child), nodeOf(before)];
    if (added && next) node.insert(added, next);
  },
  removeNode: (node) => node.detach(),
  cloneNode: (node, isDeep) => node.clone(toBoolean(isDeep)).object,
  hasChildNodes: (node) => node.children.length > 0,
  getNamespaceForPrefix: (node, prefix) => node.namespaceOf(toText(prefix)),
  getPrefixForNamespace: (node, namespace) => node.prefixOf(toText(namespace)),
  toString: (node: XmlNode) => node.toString(),
};

function nodeMembers(): object {
  const onNode = (work: (node: XmlNode, ...args: unknown[]) => unknown) =>
    function (this: unknown, ...args: unknown[]): unknown {
      const node = nodeOf(this);
      return node && work(node, ...args);
    };
  const rename = onNode((node, value) => (node.value = toText(value)));
  const members = Object.fromEntries(
    Object.entries(METHODS).map(([name, work]) => [name, onNode(work)]),
  );
  for (const [name, read] of Object.entries(READINGS)) {
    const canChange = name === 'nodeName' || name === 'nodeValue';
    Object.defineProperty(members, name, {
      get: onNode(read),
      set: canChange ? rename : undefined,
    });
  }
  return members;
}

export const xmlClasses: BuiltIn = () => {
  function parseXML(this: ScriptObject, source: unknown): void {
    const document = nodeOf(this);
    if (document && !isMissing(source))
      define(this, { status: parse(document, toText(source)) }, HIDDEN);
  }
  defineBuiltInClass('XMLNode', {
    construct(type: unknown, value: unknown) {
      return new XmlNode(toInteger(type), toText(value), this).object;
    },
    members: nodeMembers(),
  });
  defineBuiltInClass('XML', {
    extends: 'XMLNode',
    construct(source: unknown) {
      const { object } = new XmlNode(ELEMENT, null, this);
      define(object, { status: 0, idMap: {} }, HIDDEN);
      parseXML.call(object, source);
    },
    members: {
      parseXML,
      createElement: (name: unknown) => new XmlNode(ELEMENT, toText(name)).object,
      createTextNode: (text: unknown) => new XmlNode(TEXT, toText(text)).object,
      ignoreWhite: false,
      xmlDecl: undefined,
      docTypeDecl: undefined,
      toString() {
        const prologue = ['xmlDecl', 'docTypeDecl'].map((name) => toText(get(this, name) ?? ''));
        return prologue.join('') + (nodeOf(this)?.toString() ?? '');
      },
    },
  });
  defineLoaderMembers(prototypeNamed('XML'), 'parseXML');
};
