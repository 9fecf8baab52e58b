/** How a class's traits are written down. The translator and late-bound access both read this. */

/**
 * A member's key is its name, after `private `, `protected `, `internal ` or `URI::` if it is not
 * public. Its value is one of these, and ends in ` as field` if TypeScript calls it something else:
 * `int`, `const int`, `get int`, `set int`, `get int set int`, `(int, String?, ...*): void`.
 */
export type MemberTable = Readonly<Record<string, string>>;

export interface ClassTable {
  /** With its package: `flash.geom.Point`. */
  readonly name: string;
  /** For the translator. At run time the class itself tells. */
  readonly extends?: string;
  readonly implements?: readonly string[];
  readonly isInterface?: boolean;
  readonly isDynamic?: boolean;
  /** Its instances are JavaScript's own strings, arrays or the like, which lack its methods. */
  readonly isCompanion?: boolean;
  /** The class that holds the rest of its source file, whose code runs before it is first used. */
  readonly script?: string;
  /** Its static initialiser runs as the movie starts. */
  readonly isEager?: boolean;
  /** The constructor's parameters. */
  readonly new?: string;
  readonly members?: MemberTable;
  readonly statics?: MemberTable;
}

export type Access = 'public' | 'private' | 'protected' | 'internal' | 'namespace';

export interface Signature {
  readonly parameters: readonly string[];
  /** How many of them must be given. */
  readonly required: number;
  /** The type of any further arguments. */
  readonly rest: string | undefined;
  readonly result: string;
}

export interface Declaration {
  readonly name: string;
  readonly access: Access;
  readonly uri: string;
  /** Its name in TypeScript. */
  readonly field: string;
  readonly kind: 'variable' | 'constant' | 'accessor' | 'method';
  /** The type that reading gives, if it can be read. */
  readonly gives: string | undefined;
  /** The type that writing takes, if it can be written. */
  readonly takes: string | undefined;
  readonly signature: Signature | undefined;
  /** With up to this many arguments, JavaScript's own member of that name means the same. */
  readonly sameUpTo: number;
  /** A function of its name does its work, and takes the object first. */
  readonly hasHelper: boolean;
  /** It is no trait, and scripts may replace it. */
  readonly isOnPrototype: boolean;
}

export function parseSignature(text: string): Signature {
  const [, list = '', result = 'void'] = /^\((.*)\)(?:: (.+))?$/.exec(text) ?? [];
  const all = list === '' ? [] : list.split(', ');
  const rest = all.at(-1)?.startsWith('...') ? all.pop()?.slice(3) : undefined;
  const required = all.filter((type) => !type.endsWith('?')).length;
  return { parameters: all.map((type) => type.replace('?', '')), required, rest, result };
}

export function parseMember(key: string, text: string): Declaration {
  const [, modifier, uri, name = key] =
    /^(?:(public|private|protected|internal) |(.*)::)?(.*)$/s.exec(key) ?? [];
  const [, same, helper, prototype, body = '', field = name] =
    /^(?:same(\d*) )?(helper )?(prototype )?(.*?)(?: as (.+))?$/.exec(text) ?? [];
  const common = {
    name,
    access: uri === undefined ? ((modifier ?? 'public') as Access) : 'namespace',
    uri: uri ?? '',
    field,
    sameUpTo: same === undefined ? -1 : Number(same || Infinity),
    hasHelper: !!helper,
    isOnPrototype: !!prototype,
  };
  const member = (
    kind: Declaration['kind'],
    gives?: string,
    takes?: string,
    signature?: Signature,
  ): Declaration => ({ ...common, kind, gives, takes, signature });

  if (body.startsWith('(')) return member('method', 'Function', undefined, parseSignature(body));
  if (body.startsWith('const ')) return member('constant', body.slice('const '.length));
  if (!body.includes(' ')) return member('variable', body, body);
  return member('accessor', /\bget (\S+)/.exec(body)?.[1], /(?:^| )set (\S+)$/.exec(body)?.[1]);
}

/** `Point` of `Point|null`. Only TypeScript cares whether a type mentions null. */
export function withoutNull(type: string): string {
  return type.endsWith('|null') ? type.slice(0, -'|null'.length) : type;
}

/** `Point` of `Vector.<Point>`. */
export function elementOf(type: string): string | undefined {
  return /^Vector\.<(.+)>$/.exec(type)?.[1];
}

/** What a variable of this type holds until it is set. */
export function defaultOf(type: string): undefined | null | boolean | number {
  if (type === 'int' || type === 'uint') return 0;
  if (type === 'Number') return NaN;
  if (type === 'Boolean') return false;
  return type === '*' ? undefined : null;
}
