/**
 * Writes plain data as TypeScript, laid out as Prettier would. A movie's data is many times the size
 * of its scripts, so it is spared their syntax tree and their layout engine.
 */
import { relativePath } from './names';

/** A piece of source: as it stands, or a list that is broken over lines if it does not fit on one. */
export type Source = string | List;

interface List {
  readonly open: string;
  readonly items: readonly Source[];
  readonly close: string;
  /** On one line. */
  readonly width: number;
}

const WIDTH = 100;

/** Any text as a string literal, with every character escaped that an editor would not show. */
export function quoted(text: string): string {
  const escape = (character: string): string => {
    if (character === '\n') return '\\n';
    if (character === '\r') return '\\r';
    if (character === "'" || character === '\\') return `\\${character}`;
    return `\\u{${character.codePointAt(0)?.toString(16)}}`;
  };
  return `'${text.replace(/['\\\p{C}\p{Zl}\p{Zp}]/gu, escape)}'`;
}

export function numeral(value: number): string {
  return Object.is(value, -0) ? '-0' : String(value);
}

export function list(open: string, items: readonly Source[], close: string): Source {
  const padding = open.endsWith('{') ? 2 : 0;
  if (items.length === 0) return open + close;
  const inner = items.reduce((sum, item) => sum + widthOf(item) + 2, -2);
  return { open, items, close, width: open.length + inner + padding + close.length };
}

export function prefixed(prefix: string, source: Source): Source {
  if (typeof source === 'string') return prefix + source;
  return { ...source, open: prefix + source.open, width: prefix.length + source.width };
}

export function property(key: string, value: Source): Source {
  // In an object literal, only a computed `__proto__` is an ordinary key.
  if (key === '__proto__') return prefixed(`['__proto__']: `, value);
  if (!/^[a-z_$][\w$]*$/i.test(key)) return prefixed(`${quoted(key)}: `, value);
  return value === key ? key : prefixed(`${key}: `, value);
}

function widthOf(source: Source): number {
  return typeof source === 'string' ? source.length : source.width;
}

function onOneLine(source: Source): string {
  if (typeof source === 'string') return source;
  const space = source.open.endsWith('{') ? ' ' : '';
  return source.open + space + source.items.map(onOneLine).join(', ') + space + source.close;
}

function layOut(source: Source, indent: string, lines: string[], ending: string): void {
  if (typeof source === 'string' || indent.length + source.width < WIDTH) {
    lines.push(indent + onOneLine(source) + ending);
    return;
  }
  const inner = `${indent}  `;
  lines.push(indent + source.open);
  if (source.items.every((item) => typeof item === 'string' && /^-?\d/.test(item))) {
    fill(source.items.map(onOneLine), inner, lines);
  } else {
    for (const item of source.items) layOut(item, inner, lines, ',');
  }
  lines.push(indent + source.close + ending);
}

function fill(numbers: string[], indent: string, lines: string[]): void {
  let line = '';
  for (const number of numbers) {
    if (line && indent.length + line.length + number.length >= WIDTH) {
      lines.push(indent + line.trimEnd());
      line = '';
    }
    line += `${number}, `;
  }
  lines.push(indent + line.trimEnd());
}

const TYPE = 'type ';

function namedImports(names: string[]): Source {
  const types = names.filter((name) => name.startsWith(TYPE)).sort();
  const values = names.filter((name) => !name.startsWith(TYPE)).sort();
  if (values.length > 0) return list('{', [...types, ...values], '}');
  return list(
    `${TYPE}{`,
    types.map((name) => name.slice(TYPE.length)),
    '}',
  );
}

/** One TypeScript file, which gathers its imports as its statements are made. */
export class Module {
  private readonly named = new Map<string, Set<string>>();
  private readonly whole = new Map<string, string>();
  private readonly paragraphs: string[] = [];

  /** `path` is from the project's root, with no extension. */
  constructor(readonly path: string) {}

  /** `from` is a module of the project, or an entry point of the runtime. Gives the name back. */
  import(name: string, from: string): string {
    this.named.set(from, (this.named.get(from) ?? new Set<string>()).add(name));
    return name;
  }

  importType(name: string, from: string): string {
    this.import(TYPE + name, from);
    return name;
  }

  importAll(name: string, from: string): string {
    this.whole.set(from, `* as ${name}`);
    return name;
  }

  importDefault(name: string, from: string): string {
    this.whole.set(from, name);
    return name;
  }

  /** `head` is all before the equals sign. */
  declare(head: string, value: Source, comment?: string): void {
    const lines = comment ? [`/** ${comment} */`] : [];
    layOut(prefixed(`${head} = `, value), '', lines, ';');
    this.paragraphs.push(lines.join('\n'));
  }

  toString(): string {
    const isRuntime = (from: string): boolean => from.startsWith('nine-stones');
    const address = (from: string): string =>
      isRuntime(from) ? from : relativePath(this.path, from);
    const imports = [...this.named.keys(), ...this.whole.keys()]
      .map((from) => ({ from, rank: `${isRuntime(from) ? 1 : 2}${address(from)}` }))
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ from }) => {
        const lines: string[] = [];
        const clause = this.whole.get(from) ?? namedImports([...(this.named.get(from) ?? [])]);
        layOut(prefixed('import ', clause), '', lines, ` from ${quoted(address(from))};`);
        return lines.join('\n');
      });
    return `${[imports.join('\n'), ...this.paragraphs].filter(Boolean).join('\n\n')}\n`;
  }
}
