/** What can be learnt about a movie's names from all of its scripts together. */
import { CLIP_PROPERTIES, type Expression, type Node, type Script } from '../tree';
import { childrenOf, textOf, walk } from '../walk';
import { GLOBALS, MEMBERS, PRIMITIVE_MEMBERS } from './flash-names';

const PRIMITIVE_CLASSES = ['String', 'Number', 'Boolean', 'Object'];

/** The expression that names what a node reads, sets or calls. */
function nameIn(node: Node): Expression | undefined {
  return 'name' in node && typeof node.name === 'object' ? node.name : undefined;
}

export function isPath(name: string): boolean {
  return /[/:.]/.test(name);
}

export function lastName(path: string): string {
  return path.slice(path.search(/[^/:.]*$/));
}

/** The literal with which a computed name starts: `ball` in `'ball' + i`. */
export function prefixOf(name: Expression): string {
  const isJoin = name.kind === 'binary' && (name.operator === '+' || name.operator === 'add');
  return isJoin ? prefixOf(name.left) : (textOf(name) ?? '');
}

export class Survey {
  /** Before SWF 7, the one spelling of each name, by its lower case. */
  readonly spellings = new Map<string, string>();
  readonly instances: ReadonlySet<string>;
  /** Names that are set on `_global`. */
  readonly globals = new Set<string>();
  /** Names that are set on any other object, or in an object literal. */
  readonly members = new Set<string>();
  /** Such as `Math.round`, where a script replaces it. */
  readonly patched = new Set<string>();
  /** Members that a string, a number or a boolean may have. */
  readonly primitiveMembers = new Set(PRIMITIVE_MEMBERS);
  /** Whether `_global` is given names that cannot be seen here. */
  hasOpenGlobal = false;
  enumerates = false;
  /** Whether a clip may have a class that lacks `MovieClip`'s methods. */
  reclassesClips = false;

  /** The names of the methods, functions and actions that are called. */
  private readonly called = new Set<string | undefined>();
  private setsName = false;
  private readonly mentioned = new Set<string>();
  private readonly prefixes = new Set<string>();
  private readonly suffixes = new Set<string>();

  constructor(
    readonly version: number,
    scripts: readonly Script[],
    instanceNames: readonly string[],
    textVariables: readonly string[],
  ) {
    if (version < 7) this.chooseSpellings(scripts);
    this.instances = new Set(instanceNames.map((name) => this.spell(name)));
    for (const path of textVariables) this.mentioned.add(this.spell(lastName(path)));
    for (const script of scripts) this.read(script);
  }

  /** Whether a script could rename a clip from the timeline, or move it to where it can be removed. */
  get displacesClips(): boolean {
    const removers =
      'removeMovieClip removeTextField attachMovie duplicateMovieClip createEmptyMovieClip createTextField';
    const canRemove = removers.split(' ').some((name) => this.called.has(name));
    const canEmpty = this.called.has('unloadMovie') || this.called.has('loadMovie');
    return this.setsName || canEmpty || (canRemove && this.called.has('swapDepths'));
  }

  spell(name: string): string {
    return this.spellings.get(name.toLowerCase()) ?? name;
  }

  /** The name that an expression spells out, if it is a literal one. */
  nameOf(expression: Expression): string | undefined {
    const text = textOf(expression);
    return text === undefined ? undefined : this.spell(text);
  }

  /** The name of a variable, or of what a function was given in a register. */
  variableName(expression: Expression): string | undefined {
    if (expression.kind === 'preloaded') return expression.name;
    return expression.kind === 'variable' ? this.nameOf(expression.name) : undefined;
  }

  /** Flash's own spelling of a global, if the name is one. */
  builtIn(name: string): string | undefined {
    if (this.version >= 7) return GLOBALS.has(name) ? name : undefined;
    return GLOBALS_BY_LOWER_CASE.get(name.toLowerCase());
  }

  /** Whether a script's strings could make up the name, and so reach it unseen. */
  mayBeComputed(name: string): boolean {
    if (this.mentioned.has(name)) return true;
    const lower = name.toLowerCase();
    for (let cut = 1; cut < lower.length; cut++) {
      if (this.prefixes.has(lower.slice(0, cut)) || this.suffixes.has(lower.slice(cut)))
        return true;
    }
    return false;
  }

  /** Flash's own spelling of a member, and else the one that the scripts use most. */
  private chooseSpellings(scripts: readonly Script[]): void {
    const counts = new Map<string, number>();
    const count = (name: string | undefined): void => {
      if (name !== undefined && !isPath(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
    };
    for (const script of scripts) {
      walk(script, (node) => {
        const names =
          node.kind === 'object' ? node.entries.map(({ name }) => name) : [nameIn(node)];
        for (const name of names) count(name && textOf(name));
        if (node.kind === 'functionDeclaration') count(node.name);
        if (node.kind === 'function') for (const { name } of node.parameters) count(name);
        return true;
      });
    }
    for (const [name] of [...counts].sort((a, b) => b[1] - a[1])) {
      const lower = name.toLowerCase();
      if (!this.spellings.has(lower))
        this.spellings.set(lower, MEMBERS_BY_LOWER_CASE.get(lower) ?? name);
    }
  }

  private read(script: Script): void {
    const assigned: string[] = [];
    /** Nodes that their parent has accounted for. */
    const explained = new Set<Node>();
    let extendsPrimitives = false;
    walk(script, (node) => {
      const name = nameIn(node);
      if (name) explained.add(name);
      if (node.kind === 'member' || node.kind === 'callMethod' || node.kind === 'newMethod') {
        explained.add(node.object);
      }
      if (node.kind === 'assign' && node.target.kind === 'member') {
        assigned.push(...this.readAssignment(node.target.object, node.target.name));
      }
      if (node.kind === 'object') {
        for (const entry of node.entries) {
          explained.add(entry.name);
          this.members.add(this.nameOf(entry.name) ?? '');
        }
      }
      if (node.kind === 'command' && node.name === 'trace')
        childrenOf(node).forEach((child) => explained.add(child));
      this.readNode(node, explained.has(node));
      const isKept =
        node.kind === 'var' || (node.kind === 'assign' && node.target.kind !== 'member');
      const kept = isKept ? node.value : undefined;
      extendsPrimitives ||= kept !== undefined && this.isPrimitivePrototype(kept);
      return true;
    });
    // It has put such a prototype in a variable, so any member that it sets may be that one's.
    if (extendsPrimitives) for (const name of assigned) this.primitiveMembers.add(name);
  }

  private readNode(node: Node, isExplained: boolean): void {
    if (node.kind === 'command') this.called.add(node.name);
    if (node.kind === 'call' || node.kind === 'callMethod') this.called.add(this.nameOf(node.name));
    if (node.kind === 'assign' && node.target.kind !== 'local') {
      const { target } = node;
      const index =
        target.kind === 'property' && target.index.kind === 'literal'
          ? target.index.value
          : undefined;
      this.setsName ||=
        (target.kind === 'property' ? CLIP_PROPERTIES[Number(index)] : this.nameOf(target.name)) ===
        '_name';
    }
    if (node.kind === 'forIn' || (node.kind === 'command' && node.name === 'pushKeys'))
      this.enumerates = true;
    if (node.kind === 'callMethod' && this.nameOf(node.name) === 'registerClass')
      this.reclassesClips = true;
    if (node.kind === 'callMethod' && this.nameOf(node.name) === 'addProperty') {
      this.hasOpenGlobal ||= this.variableName(node.object) === '_global';
    }
    if (node.kind === 'binary' && (node.operator === '+' || node.operator === 'add')) {
      this.prefixes.add(lastName(textOf(node.left) ?? '').toLowerCase());
      this.suffixes.add((textOf(node.right) ?? '').toLowerCase());
    }
    if (isExplained) return;
    if (node.kind === 'literal' && typeof node.value === 'string')
      this.mentioned.add(this.spell(lastName(node.value)));
    if (node.kind === 'variable' || node.kind === 'preloaded') {
      this.hasOpenGlobal ||= this.variableName(node) === '_global';
    }
  }

  /** Returns the member's name, if it is a literal one. */
  private readAssignment(object: Expression, key: Expression): string[] {
    const [owner, name] = [this.variableName(object), this.nameOf(key)];
    if (name === undefined) {
      this.hasOpenGlobal ||= owner === '_global';
      return [];
    }
    (owner === '_global' ? this.globals : this.members).add(name);
    if (owner !== undefined) this.patched.add(`${this.builtIn(owner)}.${name}`);
    if (this.isPrimitivePrototype(object)) this.primitiveMembers.add(name);
    this.reclassesClips ||= name === '__proto__';
    return [name];
  }

  private isPrimitivePrototype(expression: Expression): boolean {
    if (expression.kind !== 'member' || this.nameOf(expression.name) !== 'prototype') return false;
    const { object } = expression;
    const owner = object.kind === 'member' ? this.nameOf(object.name) : this.variableName(object);
    return PRIMITIVE_CLASSES.includes(this.builtIn(owner ?? '') ?? '');
  }
}

function byLowerCase(names: ReadonlySet<string>): ReadonlyMap<string, string> {
  return new Map([...names].map((name) => [name.toLowerCase(), name]));
}

const GLOBALS_BY_LOWER_CASE = byLowerCase(GLOBALS);
const MEMBERS_BY_LOWER_CASE = byLowerCase(MEMBERS);
