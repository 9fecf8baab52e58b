/** Flash's forgiving reader of XML, which keeps what it has read when it meets a fault. */

export type XmlToken =
  | {
      kind: 'open';
      name: string;
      attributes: [string, string][];
      isClosed: boolean;
      /** The tag holds something that is no attribute. */
      hasStrays: boolean;
    }
  | { kind: 'close'; name: string }
  | { kind: 'text' | 'cdata' | 'comment' | 'declaration' | 'doctype'; text: string }
  | { kind: 'fault'; status: number };

/** Each thing that starts with `<`: its start, its whole form, and `status` if that never ends. */
const MARKUP = [
  ['<!--', /<!--([^]*?)-->/y, -5],
  ['<![CDATA[', /<!\[CDATA\[([^]*?)\]\]>/y, -2],
  ['<?', /<\?[^]*?\?>/y, -3],
  ['<!', /<![^>[]*(?:\[[^\]]*\])?[^>]*>/y, -4],
  ['<', /<(\/?)([^\s/>]+)((?:"[^"]*"|'[^']*'|[^"'>])*)>/y, -6],
] as const;
const ATTRIBUTE = /(?<![^\s='"])([^\s=]+)\s*=\s*(["'])([^]*?)\2/g;

const ENTITIES = new Map(
  Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: '\u00a0' }),
);
const ESCAPES = new Map([...ENTITIES].map(([name, character]) => [character, `&${name};`]));

export function escapeXml(text: string): string {
  return text.replace(/[<>&"'\u00a0]/g, (character) => ESCAPES.get(character) ?? character);
}

export function unescapeXml(text: string): string {
  return text.replace(
    /&(?:#(\d+)|#x([\da-f]+)|(\w+));/gi,
    (whole, decimal?: string, hex?: string, name?: string) =>
      name
        ? (ENTITIES.get(name) ?? whole)
        : String.fromCharCode(hex ? parseInt(hex, 16) : Number(decimal)),
  );
}

export function* xmlTokens(
  source: string,
  unescape = unescapeXml,
): Generator<XmlToken, void, void> {
  for (let at = 0; at < source.length;) {
    const markup = MARKUP.find(([start]) => source.startsWith(start, at));
    if (!markup) {
      const end = source.includes('<', at) ? source.indexOf('<', at) : source.length;
      yield { kind: 'text', text: unescape(source.slice(at, end)) };
      at = end;
      continue;
    }
    const [start, form, status] = markup;
    form.lastIndex = at;
    const [whole, first = '', name = '', rest = ''] = form.exec(source) ?? [];
    if (whole === undefined) return yield { kind: 'fault', status };
    at += whole.length;
    if (start === '<![CDATA[') yield { kind: 'cdata', text: first };
    else if (start === '<?') yield { kind: 'declaration', text: whole };
    else if (start === '<!') yield { kind: 'doctype', text: whole };
    else if (start === '<!--') yield { kind: 'comment', text: first };
    else if (first === '/') yield { kind: 'close', name };
    else {
      const pairs = [...rest.matchAll(ATTRIBUTE)];
      const attributes = pairs.map(([, key = '', , value = '']): [string, string] => [
        key,
        unescape(value),
      ]);
      const hasStrays = !/^\s*\/?$/.test(rest.replace(ATTRIBUTE, ''));
      yield { kind: 'open', name, attributes, isClosed: rest.endsWith('/'), hasStrays };
    }
  }
}
