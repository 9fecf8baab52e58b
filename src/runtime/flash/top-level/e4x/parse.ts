import { type XmlToken, unescapeXml, xmlTokens } from '../../../common/xml-tokens';
import { fault } from './faults';
import type { Settings } from './settings';
import { type Name, Node, textNode } from './tree';

export const XML_URI = 'http://www.w3.org/XML/1998/namespace';

/** By the status that the reader gives. */
const FAULTS: Record<number, 1090 | 1091 | 1093 | 1094 | 1097> = {
  [-2]: 1091,
  [-3]: 1097,
  [-4]: 1093,
  [-5]: 1094,
};

type Tag = Extract<XmlToken, { kind: 'open' }>;

/** XML's own spaces, and not all that JavaScript trims. */
export function trimmed(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^[ \t\r\n]+/, '');
}

/** E4X does not know `&nbsp;`, and leaves alone an entity that follows a stray `&`. */
function unescape(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&[^;]*;?/g, (entity) =>
    entity === '&nbsp;' || entity.includes('&', 1) ? entity : unescapeXml(entity),
  );
}

/** The nodes at the top of a text, of which there may be any number. */
export function parse(source: string, settings: Settings): Node[] {
  const top = new Node('element');
  const open: { node: Node; tag: string }[] = [];
  for (const token of xmlTokens(source.replace(/^\ufeff/, ''), unescape)) {
    const parent = open.at(-1)?.node ?? top;
    if (token.kind === 'fault') throw fault(FAULTS[token.status] ?? 1090);
    if (token.kind === 'open') {
      const node = addElement(parent, token, settings.defaultUri);
      if (!token.isClosed) open.push({ node, tag: token.name });
    } else if (token.kind === 'close') {
      const { tag } = open.pop() ?? {};
      if (tag === undefined) throw fault(1088);
      if (tag !== token.name) throw fault(1085, tag);
    } else {
      const leaf = leafOf(token.kind, token.text, settings);
      if (leaf) parent.adopt(leaf);
    }
  }
  const { tag } = open.pop() ?? {};
  if (tag !== undefined) throw fault(1085, tag);
  for (const node of top.children) node.parent = undefined;
  return top.children;
}

/** The one node of a document. Whatever stands before its element is dropped, and so are asides after it. */
export function rootOf(nodes: readonly Node[]): Node {
  if (nodes.length <= 1) return nodes[0] ?? textNode('');
  const first = nodes.findIndex(({ kind }) => kind === 'element');
  const isBlank = (node: Node): boolean => node.kind === 'text' && trimmed(node.value) === '';
  const root = nodes[first];
  if (root && nodes.slice(first + 1).every((node) => node.isAside || isBlank(node))) return root;
  throw fault(1088);
}

function leafOf(kind: XmlToken['kind'], text: string, settings: Settings): Node | undefined {
  if (kind === 'cdata') return Object.assign(textNode(text), { isCData: true });
  if (kind === 'text') {
    const kept = settings.ignoreWhitespace ? trimmed(text) : text;
    return kept === '' ? undefined : textNode(kept);
  }
  if (kind === 'comment' && !settings.ignoreComments) return new Node(kind, undefined, text);
  if (kind !== 'declaration' || settings.ignoreProcessingInstructions) return undefined;
  const [, localName = '', value] = /^<\?(\S*)\s*([^]*)$/.exec(text.slice(0, -2)) ?? [];
  if (localName === 'xml') return undefined;
  return new Node('processing-instruction', { uri: '', localName }, value);
}

function addElement(parent: Node, tag: Tag, defaultUri: string): Node {
  if (tag.hasStrays) throw fault(1090);
  const element = parent.adopt(new Node('element'));
  const isBinding = (name: string): boolean => name === 'xmlns' || name.startsWith('xmlns:');
  element.bindings = tag.attributes
    .filter(([name]) => isBinding(name))
    .map(([name, uri]) => ({ prefix: name.slice('xmlns:'.length), uri }));
  element.name = resolve(element, tag.name, uriOf(element, '') ?? defaultUri);
  const seen = new Set<string>();
  for (const [name, value] of tag.attributes) {
    if (seen.has(name)) throw fault(1104, name, tag.name);
    seen.add(name);
    if (!isBinding(name)) element.adopt(new Node('attribute', resolve(element, name, ''), value));
  }
  return element;
}

function resolve(element: Node, written: string, plainUri: string): Name {
  const colon = written.indexOf(':');
  if (colon < 0) return { uri: plainUri, localName: written };
  const [prefix, localName] = [written.slice(0, colon), written.slice(colon + 1)];
  const uri = prefix === 'xml' ? XML_URI : uriOf(element, prefix);
  if (uri === undefined) throw fault(1083, prefix, localName);
  return { uri, localName };
}

function uriOf(element: Node, prefix: string): string | undefined {
  for (let node: Node | undefined = element; node; node = node.parent) {
    const binding = node.bindings.find((one) => one.prefix === prefix);
    if (binding) return binding.uri;
  }
  return undefined;
}
