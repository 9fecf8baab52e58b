/** What can be learnt about a movie's names from their spelling alone, over all of its scripts. */
import type { Expression, Node, Script } from '../tree';
import { childrenOf, textOf, walk } from '../walk';
import { GLOBALS } from './flash-names';

const GLOBALS_BY_LOWER_CASE = new Map([...GLOBALS].map((name) => [name.toLowerCase(), name]));

/** The expression that names what a node reads, sets or calls. */
export function nameIn(node: Node): Expression | undefined {
  return 'name' in node && typeof node.name === 'object' ? node.name : undefined;
}

/** The name of a variable, or of what a function was given in a register. */
export function variableName(expression: Expression): string | undefined {
  if (expression.kind === 'preloaded') return expression.name;
  return expression.kind === 'variable' ? textOf(expression.name) : undefined;
}

export function isPath(name: string): boolean {
  return /[/:.]/.test(name);
}

export function lastName(path: string): string {
  return path.slice(path.search(/[^/:.]*$/));
}

/** The literal with which a computed name starts: `ball` in `'ball' + i`. */
export function prefixOf(name: Expression): string {
  let first = name;
  while (first.kind === 'binary' && (first.operator === '+' || first.operator === 'add'))
    first = first.left;
  return textOf(first) ?? '';
}

/** The names to which a node gives a value, apart from those of registers. */
export function namesSetBy(node: Node): (string | undefined)[] {
  switch (node.kind) {
    case 'assign':
    case 'postfix':
      return node.target.kind === 'member' || node.target.kind === 'variable'
        ? [textOf(node.target.name)]
        : [];
    case 'var':
      return [textOf(node.name)];
    case 'functionDeclaration':
      return [node.name];
    case 'forIn':
      return [variableName(node.key)];
    case 'try':
      return [node.handler && variableName(node.handler.caught)];
    case 'object':
      return node.entries.map(({ name }) => textOf(name));
    default:
      return [];
  }
}

export class NameIndex {
  /** Whether `_global` is handed on, or given names that cannot be seen here. */
  hasOpenGlobal = false;
  /** Whether text comes from the title's own files, and so may spell any name. */
  hasData = false;

  private readonly instances: ReadonlySet<string>;
  private readonly methods: ReadonlySet<string>;
  private readonly assigned = new Set<string>();
  private readonly parameters = new Set<string>();
  private readonly read = new Set<string>();
  /** The names that are given a function, with their spelling. */
  private readonly functions = new Map<string, string>();
  private spelt: string[] | undefined;
  private readonly computable = new Map<string, boolean>();
  private readonly called = new Set<string>();
  private readonly mentioned = new Set<string>();
  private readonly words = new Set<string>();
  private readonly prefixes = new Set<string>();
  private readonly suffixes = new Set<string>();
  /** How the names start that scripts give to copies of clips. */
  private readonly copies = new Set<string>();

  constructor(
    readonly version: number,
    scripts: readonly Script[],
    instanceNames: readonly string[],
    methodNames: readonly string[] = [],
  ) {
    for (const name of methodNames) this.noteSetting(name, true);
    this.methods = new Set(methodNames.map((name) => this.fold(name)));
    this.instances = new Set(instanceNames.map((name) => this.fold(name)));
    for (const script of scripts) this.note(script);
  }

  isInstance(name: string): boolean {
    return this.instances.has(this.fold(name));
  }

  /** Whether a script sets any variable or member of this name. */
  isAssigned(name: string): boolean {
    return this.assigned.has(this.fold(name));
  }

  isParameter(name: string): boolean {
    return this.parameters.has(this.fold(name));
  }

  /** Whether a script takes the value of anything of this name, other than to call it. */
  isRead(name: string): boolean {
    return this.read.has(this.fold(name));
  }

  /** Whether scripts give the name a function, and have no strings that could spell it. A class's must be spelt whole. */
  isUnspeltFunction(name: string): boolean {
    if (this.hasData) return false;
    const isSpelt = this.methods.has(this.fold(name))
      ? this.isMentioned(name)
      : this.mayBeComputed(name);
    return this.functions.has(this.fold(name)) && !this.isInstance(name) && !isSpelt;
  }

  /** Those that a string spells whole. */
  get speltFunctions(): string[] {
    return (this.spelt ??= [...this.functions.values()].filter((name) => this.isMentioned(name)));
  }

  /** Whether a script may give this name to a clip. */
  mayNameCopy(name: string): boolean {
    return (
      this.isAssigned('_name') ||
      [...this.copies].some((start) => name.toLowerCase().startsWith(start))
    );
  }

  isCalled(name: string): boolean {
    return this.called.has(this.fold(name));
  }

  /** Flash's own spelling of a global, if the name is one. */
  builtIn(name: string): string | undefined {
    if (this.version >= 7) return GLOBALS.has(name) ? name : undefined;
    return GLOBALS_BY_LOWER_CASE.get(name.toLowerCase());
  }

  /** Whether a script has a string that spells the name. */
  isMentioned(name: string): boolean {
    return this.mentioned.has(this.fold(name));
  }

  /** Whether a script's strings could make up the name, and so reach it unseen. */
  mayBeComputed(name: string): boolean {
    const known =
      this.computable.get(name) ?? (this.words.has(this.fold(name)) || this.isSpeltWhole(name));
    this.computable.set(name, known);
    return known;
  }

  /** As `mayBeComputed`, but a word in a sentence does not count. */
  isSpeltWhole(name: string): boolean {
    if (this.mentioned.has(this.fold(name))) return true;
    const lower = name.toLowerCase();
    for (let cut = 1; cut < lower.length; cut++) {
      if (this.prefixes.has(lower.slice(0, cut)) || this.suffixes.has(lower.slice(cut)))
        return true;
    }
    return false;
  }

  private fold(name: string): string {
    return this.version < 7 ? name.toLowerCase() : name;
  }

  private noteString(text: string): void {
    for (const step of text.split(/[/:.]/)) this.mentioned.add(step);
    for (const word of text.split(/[^\p{L}\p{N}_$]+/u)) this.words.add(word);
  }

  private noteSetting(name: string, isFunction: boolean): void {
    this.assigned.add(this.fold(name));
    if (isFunction) this.functions.set(this.fold(name), name);
  }

  private note(script: Script): void {
    /** Names and targets, which are no values of their own. */
    const explained = new Set<Node>();
    const owners = new Set<Node>();
    walk(script, (node) => {
      const name = nameIn(node);
      const text = name && textOf(name);
      if (name) explained.add(name);
      if (name && 'object' in node) owners.add(node.object);
      if (node.kind === 'assign' || node.kind === 'delete') explained.add(node.target);
      if (node.kind === 'object') for (const entry of node.entries) explained.add(entry.name);
      if (node.kind === 'command' && node.name === 'trace')
        for (const child of childrenOf(node)) if (child.kind === 'literal') explained.add(child);
      if (node.kind === 'command') this.called.add(this.fold(node.name));
      const copy =
        node.kind === 'command'
          ? node.name === 'duplicateMovieClip' && node.operands[1]
          : 'args' in node && text === 'duplicateMovieClip' && node.args[0];
      if (copy) this.copies.add(prefixOf(copy).toLowerCase());
      if (node.kind === 'function')
        for (const { name } of node.parameters) this.parameters.add(this.fold(name));
      const isFunction =
        node.kind === 'functionDeclaration' ||
        (node.kind === 'assign' && node.value.kind === 'function');
      for (const set of namesSetBy(node))
        if (set !== undefined) this.noteSetting(lastName(set), isFunction);
      if (text !== undefined && 'args' in node) this.called.add(this.fold(text));
      else if (text !== undefined && !explained.has(node)) this.read.add(this.fold(lastName(text)));
      if (node.kind === 'binary' && (node.operator === '+' || node.operator === 'add')) {
        this.prefixes.add(lastName(textOf(node.left) ?? '').toLowerCase());
        this.suffixes.add((textOf(node.right) ?? '').toLowerCase());
      }
      if (node.kind === 'literal' && typeof node.value === 'string' && !explained.has(node))
        this.noteString(this.fold(node.value));
      if (node.kind === 'variable' || node.kind === 'preloaded')
        this.hasOpenGlobal ||= variableName(node) === '_global' && !owners.has(node);
      return true;
    });
  }
}
