/** Splits markup into text and tags, as forgivingly as Flash does. It knows no tag's meaning. */

/** By name in lower case. */
export type Attributes = ReadonlyMap<string, string>;

export type Token =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'start'; readonly name: string; readonly attributes: Attributes }
  | { readonly kind: 'end'; readonly name: string };

const TAG_HEAD = /<(\/?)([^\s/>]*)/y;
const QUOTED_OR_STOP = /"[^"]*"|'[^']*'|[>"']/g;
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S*))?/g;
const ENTITY = /&(#x[\da-f]+|#\d+|[a-z]+);/gi;
const NAMED_CHARACTERS = new Map([
  ['amp', '&'],
  ['apos', "'"],
  ['gt', '>'],
  ['lt', '<'],
  ['nbsp', '\u00a0'],
  ['quot', '"'],
]);

/** A tag that never ends takes the rest of the markup with it. */
export function* tokensOf(html: string): Generator<Token> {
  const lastCommentEnd = html.lastIndexOf('-->');
  for (let at = 0; at < html.length;) {
    if (html[at] !== '<') {
      const tagAt = html.indexOf('<', at);
      const end = tagAt < 0 ? html.length : tagAt;
      yield { kind: 'text', text: html.slice(at, end).replace(ENTITY, characterOf) };
      at = end;
    } else if (html.startsWith('<!--', at) && lastCommentEnd >= at + '<!--'.length) {
      at = html.indexOf('-->', at + '<!--'.length) + '-->'.length;
    } else {
      const [head = '', slash, name = ''] = matchFrom(TAG_HEAD, html, at) ?? [];
      const end = endOfTag(html, at + head.length);
      if (end === undefined) return;
      yield* tagTokens(name.toLowerCase(), slash === '/', html.slice(at + head.length, end));
      at = end + 1;
    }
  }
}

function matchFrom(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** The first `>` outside quotes. */
function endOfTag(html: string, from: number): number | undefined {
  let found = matchFrom(QUOTED_OR_STOP, html, from);
  while (found && found[0].length > 1) found = QUOTED_OR_STOP.exec(html);
  return found?.[0] === '>' ? found.index : undefined;
}

function* tagTokens(name: string, isEnd: boolean, rest: string): Generator<Token> {
  if (!/^[^!?]/.test(name)) return;
  if (!isEnd) yield { kind: 'start', name, attributes: attributesOf(rest) };
  if (isEnd || rest.endsWith('/')) yield { kind: 'end', name };
}

function attributesOf(source: string): Attributes {
  const attributes = new Map<string, string>();
  for (const [, name = '', value = ''] of source.matchAll(ATTRIBUTE)) {
    const key = name.toLowerCase();
    if (!attributes.has(key)) attributes.set(key, value.replace(/^(["'])(.*)\1$/s, '$2'));
  }
  return attributes;
}

function characterOf(entity: string, name: string): string {
  if (name.startsWith('#')) return String.fromCharCode(Number(name.replace('#', '0')));
  return NAMED_CHARACTERS.get(name.toLowerCase()) ?? entity;
}
