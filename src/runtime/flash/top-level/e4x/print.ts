import { XML_URI, trimmed } from './parse';
import { settings } from './settings';
import { type Binding, type Node, type Tree, nodesOf } from './tree';

const ESCAPES: Record<string, string> = {
  '<': '&lt;',
  '>': '&gt;',
  '&': '&amp;',
  '"': '&quot;',
  '\t': '&#x9;',
  '\n': '&#xA;',
  '\r': '&#xD;',
};

export function escapeText(text: string): string {
  return text.replace(/[<>&]/g, (character) => ESCAPES[character] ?? character);
}

export function escapeAttribute(text: string): string {
  return text.replace(/[<&"\t\n\r]/g, (character) => ESCAPES[character] ?? character);
}

/** `toString`: simple content is its text alone, and any other is markup. */
export function textOf(tree: Tree): string {
  const nodes = nodesOf(tree);
  if (!tree.hasSimpleContent) return markupOf(tree);
  const leaves = nodes.flatMap((node) => (node.kind === 'element' ? node.children : node));
  return leaves.map((leaf) => (leaf.isAside ? '' : leaf.value)).join('');
}

/** `toXMLString`. */
export function markupOf(tree: Tree): string {
  const { prettyPrinting, prettyIndent } = settings();
  const step = prettyPrinting && prettyIndent >= 0 ? ' '.repeat(prettyIndent) : undefined;
  return nodesOf(tree)
    .map((node) => print(node, node.bindingsInScope, [], '', step))
    .join('\n');
}

/** Without a `step` it adds no spaces or lines, and drops none. */
function print(
  node: Node,
  bindings: readonly Binding[],
  inherited: readonly Binding[],
  indent: string,
  step: string | undefined,
): string {
  const { kind, name, value, children } = node;
  if (node.isCData) return `${indent}<![CDATA[${value}]]>`;
  if (kind === 'text') return indent + escapeText(step === undefined ? value : trimmed(value));
  if (kind === 'attribute') return indent + escapeAttribute(value);
  if (kind === 'comment') return `${indent}<!--${value}-->`;
  if (kind !== 'element') return `${indent}<?${name?.localName} ${value}?>`;

  const isNew = ({ prefix, uri }: Binding): boolean =>
    inherited.findLast((one) => one.prefix === prefix)?.uri !== uri;
  const scope = [...inherited, ...bindings.filter(isNew)];
  const tag = spell(node, scope);
  const attributes = node.attributes.map(
    (one) => ` ${spell(one, scope)}="${escapeAttribute(one.value)}"`,
  );
  const declarations = scope
    .slice(inherited.length)
    .filter(({ uri }) => uri !== '')
    .map(({ prefix, uri }) => ` xmlns${prefix ? ':' : ''}${prefix}="${escapeAttribute(uri)}"`);
  const start = `${indent}<${tag}${attributes.join('')}${declarations.join('')}`;
  if (children.length === 0) return `${start}/>`;

  const isInline = step === undefined || (children.length === 1 && children[0]?.kind === 'text');
  const inner = children.map((child) =>
    print(child, child.bindings, scope, isInline ? '' : indent + step, step),
  );
  return `${start}>${isInline ? inner.join('') : `\n${inner.join('\n')}\n${indent}`}</${tag}>`;
}

/** A name with its prefix. A namespace that has none yet is given one, which is added to the scope. */
function spell({ name }: Node, scope: Binding[]): string {
  const { uri = '', localName = '' } = name ?? {};
  if (uri === '') return localName;
  if (uri === XML_URI) return `xml:${localName}`;
  let prefix = scope.find((one) => one.uri === uri)?.prefix;
  if (prefix === undefined) {
    prefix = '';
    // Flash counts aaa, aab and so on.
    for (let count = parseInt('aaa', 36); scope.some((one) => one.prefix === prefix); count++) {
      prefix = count.toString(36);
    }
    scope.push({ prefix, uri });
  }
  return prefix ? `${prefix}:${localName}` : localName;
}
