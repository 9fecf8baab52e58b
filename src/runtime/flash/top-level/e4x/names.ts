import * as api from '../../api';
import {
  CONVERT,
  EQUALS,
  KEYS,
  Name,
  TO_NAME,
  TypeError,
  VALUES,
  type Value,
  defineClass,
  numbered,
  toText,
} from '../../language';
import { settings } from './settings';
import type { Selector } from './tree';

export function isXMLName(name?: Value): boolean {
  return /^[\p{L}_][\p{L}\p{N}\p{M}_.\-·]*$/u.test(toText(name ?? ''));
}

export class Namespace {
  static {
    defineClass(this, api.Namespace);
  }

  static [CONVERT](...args: unknown[]): Namespace {
    return args.length === 1 && args[0] instanceof Namespace ? args[0] : new Namespace(...args);
  }

  readonly #prefix: string | undefined;
  readonly #uri: string;

  /** It takes a URI, or a prefix and a URI. */
  constructor(...args: unknown[]) {
    const [first, second] = args;
    const uriOf = (given: unknown): string =>
      (given instanceof QName && given.uri) || toText(given);
    this.#uri = args.length === 0 ? '' : uriOf(args.length === 1 ? first : second);
    if (args.length < 2) {
      this.#prefix = first instanceof Namespace ? first.#prefix : this.#uri ? undefined : '';
    } else if (first === '' || this.#uri !== '') {
      this.#prefix = first === '' || isXMLName(first) ? toText(first) : undefined;
    } else throw numbered(TypeError, 1098, `Illegal prefix ${toText(first)} for no namespace.`);
  }

  get prefix(): Value {
    return this.#prefix;
  }

  get uri(): string {
    return this.#uri;
  }

  toString(): string {
    return this.#uri;
  }

  valueOf(): string {
    return this.#uri;
  }

  [EQUALS](other: Value): boolean {
    return this.#uri === (other instanceof Namespace ? other.#uri : other);
  }

  [KEYS](): Value[] {
    return ['uri', 'prefix'];
  }

  [VALUES](): Value[] {
    return [this.#uri, this.#prefix];
  }
}

export class QName {
  static {
    defineClass(this, api.QName);
  }

  static [CONVERT](...args: unknown[]): QName {
    return args.length === 1 && args[0] instanceof QName ? args[0] : new QName(...args);
  }

  /** @internal The name of an attribute goes on finding attributes. */
  static of(uri: string, localName: string, isAttribute: boolean): QName {
    const name = new QName(uri, localName);
    name.#isAttribute = isAttribute;
    return name;
  }

  readonly #uri: string | null;
  readonly #localName: string;
  #isAttribute = false;

  /** It takes a name, or a namespace and a name. A namespace of null stands for any. */
  constructor(...args: unknown[]) {
    const [space, name] = args.length < 2 ? [undefined, args[0]] : args;
    this.#localName =
      name instanceof QName ? name.#localName : name === undefined ? '' : toText(name);
    if (space !== undefined) this.#uri = space === null ? null : new Namespace(space).uri;
    else if (name instanceof QName) this.#uri = name.#uri;
    else this.#uri = this.#localName === '*' ? null : settings().defaultUri;
  }

  get localName(): string {
    return this.#localName;
  }

  get uri(): string | null {
    return this.#uri;
  }

  toString(): string {
    return this.#uri === '' ? this.#localName : `${this.#uri ?? '*'}::${this.#localName}`;
  }

  valueOf(): QName {
    return this;
  }

  [TO_NAME](): Name {
    return new Name(this.#localName, this.#uri === null ? null : [this.#uri], this.#isAttribute);
  }

  [EQUALS](other: Value): boolean {
    if (!(other instanceof QName)) return other === this.toString();
    return this.#uri === other.#uri && this.#localName === other.#localName;
  }

  [KEYS](): Value[] {
    return ['uri', 'localName'];
  }

  /** Flash gives them in the opposite order to their names. */
  [VALUES](): Value[] {
    return [this.#localName, this.#uri];
  }
}

/** What a key such as `item`, `@id`, `*` or a `QName` asks of XML. */
export function selectorOf(key: Value, ofAttributes = false): Selector {
  const name: unknown = key instanceof QName ? key[TO_NAME]() : key;
  const given = name instanceof Name ? name : undefined;
  const text = given?.localName ?? toText(name);
  const localName = text.replace(/^@/, '');
  const isAttribute = ofAttributes || text !== localName || given?.isAttribute === true;
  const isPlain = !given || (key === given && given.uris?.length === 1 && given.uris[0] === '');
  if (!isPlain) return { uris: given.uris, localName, isAttribute };
  const uris = isAttribute ? [''] : [settings().defaultUri, ''];
  return { uris: localName === '*' ? null : uris, localName, isAttribute };
}

/** `default xml namespace = …`. */
export function setDefaultXmlNamespace(namespace: Value): void {
  settings().defaultUri = new Namespace(namespace).uri;
}
