/**
 * Follows key codes through a title's variables. It goes by names alone, which is enough for a pad that
 * its owner can change, and which works across SWFs.
 */
import { addTo } from '../../swf/read/tidy';
import type { Expression, FunctionLiteral, Node, Script } from '../../translator/tree';
import { textOf, walk } from '../../translator/walk';

const CONSTANTS = new Map(
  Object.entries({
    ...{ backspace: 8, tab: 9, enter: 13, shift: 16, control: 17, alt: 18, capslock: 20 },
    ...{ escape: 27, space: 32, pgup: 33, pgdn: 34, end: 35, home: 36 },
    ...{ left: 37, up: 38, right: 39, down: 40, insert: 45, deletekey: 46 },
    ...{ pageup: 33, pagedown: 34, delete: 46 },
  }),
);
const MOST_STEPS = 5;
/** A name that is given more values than this is a counter or a score, and not a key. */
const MOST_VALUES = 40;

/** What `Key` says of the last key. */
export type Reading = 'getcode' | 'getascii';

/** A constant of `Key`, or of ActionScript 3's `Keyboard`. */
export function codeNamed(name: string): number | undefined {
  const [, character] = /^(?:NUMBER_)?([A-Z\d])$/.exec(name) ?? [];
  return character?.charCodeAt(0) ?? CONSTANTS.get(name.toLowerCase().replace('_', ''));
}

/** In lower case, as old movies ignore case. */
export function methodOfKey(node: Node): string | undefined {
  if (node.kind !== 'callMethod' || lastNameOf(node.object) !== 'key') return undefined;
  return textOf(node.name)?.toLowerCase();
}

export function lastNameOf(node: Node): string | undefined {
  if (node.kind === 'local') return node.name.toLowerCase();
  if (node.kind === 'functionDeclaration') return node.name.toLowerCase();
  if (!('name' in node) || typeof node.name !== 'object') return undefined;
  return /[^.:/]*$/.exec(textOf(node.name) ?? '')?.[0].toLowerCase() || undefined;
}

export class KeyValues {
  private readonly given = new Map<string, Expression[]>();
  /** The function whose own variable a name is. */
  private readonly owners = new Map<Node, number>();
  private readonly ownNames: Set<string>[] = [];
  /** What is written to by code, as in `held[Key.getCode()] = true`. */
  private readonly tables = new Set<string>();

  constructor(scripts: readonly Script[]) {
    const functions = new Map<string, string[][]>();
    const calls: { name: string; args: Expression[] }[] = [];
    const stores: [target: Node, value: Expression][] = [];
    const numbers = new Map<FunctionLiteral, number>();
    const named: [string | undefined, FunctionLiteral][] = [];
    const enter = (body: Script | FunctionLiteral): void => {
      const own = new Set(body.locals.map((name) => name.toLowerCase()));
      const number = this.ownNames.push(own) - 1;
      if (body.kind === 'function') {
        numbers.set(body, number);
        for (const { name, local = name } of body.parameters) own.add(local.toLowerCase());
      }
      walk(body, (node) => {
        if (node !== body && node.kind === 'function') return (enter(node), false);
        if (node.kind === 'var' && body.kind === 'function') own.add(lastNameOf(node) ?? '');
        if (['var', 'variable', 'local'].includes(node.kind)) this.owners.set(node, number);
        if (node.kind === 'var' && node.value) stores.push([node, node.value]);
        if (node.kind === 'assign') stores.push([node.target, node.value]);
        if (node.kind === 'postfix') stores.push([node.target, node]);
        if (node.kind === 'functionDeclaration') named.push([lastNameOf(node), node.function]);
        if (node.kind === 'object')
          for (const { name, value } of node.entries)
            addTo(this.given, textOf(name)?.toLowerCase() ?? '', value);
        if ('args' in node) calls.push({ name: lastNameOf(node) ?? '', args: node.args });
        return true;
      });
    };
    scripts.forEach(enter);

    for (const [target, value] of stores) {
      addTo(this.given, this.slotOf(target) ?? '', value);
      if (value.kind === 'function') named.push([lastNameOf(target), value]);
    }
    for (const [name, literal] of named) {
      const slots = literal.parameters.map(
        ({ name, local = name }) => `${numbers.get(literal)} ${local.toLowerCase()}`,
      );
      if (name) addTo(functions, name, slots);
    }
    for (const { name, args } of calls)
      for (const slots of functions.get(name) ?? [])
        args.forEach((arg, at) => addTo(this.given, slots[at] ?? '', arg));
    this.given.delete('');
    for (const [target] of stores)
      if (target.kind === 'member' && this.readingOf(target.name) === 'getcode')
        this.tables.add(lastNameOf(target.object) ?? '');
    this.tables.delete('');
  }

  /** The numbers that an expression may be. */
  numbersOf(expression: Expression): number[] {
    const sources = this.sourcesOf(expression);
    // It counts, as when a loop tries every key.
    if (sources.some(({ kind }) => kind === 'postfix' || kind === 'unary')) return [];
    return [...new Set(sources.flatMap((source) => numberOf(source) ?? []))];
  }

  readingOf(expression: Expression): Reading | undefined {
    return this.sourcesOf(expression)
      .map(methodOfKey)
      .find((method) => method === 'getcode' || method === 'getascii');
  }

  isTable(expression: Expression): boolean {
    return this.tables.has(lastNameOf(expression) ?? '');
  }

  private sourcesOf(start: Expression): Expression[] {
    const [sources, seen] = [[] as Expression[], new Set<string>()];
    const follow = (expression: Expression, steps: number): void => {
      const inner = innerOf(expression);
      if (inner) return inner.forEach((each) => follow(each, steps));
      const slot = numberOf(expression) === undefined ? this.slotOf(expression) : undefined;
      if (slot === undefined) return void sources.push(expression);
      const values = this.given.get(slot) ?? [];
      if (seen.has(slot) || steps === MOST_STEPS || values.length > MOST_VALUES) return;
      seen.add(slot);
      for (const value of values) follow(value, steps + 1);
    };
    follow(start, 0);
    return sources;
  }

  /** The elements of an array share its slot. */
  private slotOf(node: Node): string | undefined {
    if (!['var', 'variable', 'local', 'member'].includes(node.kind)) return undefined;
    const [name, owner] = [lastNameOf(node), this.owners.get(node) ?? -1];
    if (name === undefined) return node.kind === 'member' ? this.slotOf(node.object) : undefined;
    return this.ownNames[owner]?.has(name) ? `${owner} ${name}` : name;
  }
}

/** The expressions whose values this one passes on. */
function innerOf(expression: Expression): readonly Expression[] | undefined {
  if (expression.kind === 'array') return expression.elements;
  if (expression.kind === 'new' && lastNameOf(expression) === 'array')
    return expression.args.length > 1 ? expression.args : [];
  if (expression.kind === 'conditional') return [expression.then, expression.otherwise];
  if (expression.kind === 'assign') return [expression.value];
  const isConversion = expression.kind === 'intrinsic' && /^(Number|int)$/.test(expression.name);
  return isConversion ? expression.operands : undefined;
}

function numberOf(expression: Expression): number | undefined {
  if (expression.kind === 'literal')
    return /^\d+$/.test(String(expression.value)) ? Number(expression.value) : undefined;
  if (expression.kind === 'member' && lastNameOf(expression.object) === 'key')
    return codeNamed(lastNameOf(expression) ?? '');
  const spelt =
    expression.kind === 'intrinsic' && expression.name === 'ord'
      ? expression.operands[0]
      : expression.kind === 'callMethod' &&
        lastNameOf(expression) === 'charcodeat' &&
        expression.object;
  return spelt ? textOf(spelt)?.charCodeAt(0) : undefined;
}
