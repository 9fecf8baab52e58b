/** Finds where a movie's scripts use a built-in that the runtime lacks, or that does less than Flash's. */
import type { SwfMovie } from '../../../swf/read';
import { addTo } from '../../../swf/read/tidy';
import { CLIP_PROPERTIES, type Expression, type Node, type Script } from '../../../translator/tree';
import { textOf, walk } from '../../../translator/walk';
import { Assignments, type Site } from './assignments';
import { ARRAY, BUTTON, CLIP, FIELD, GLOBAL } from './documented';
import { type Shortfall, shortfallsIn } from './inventory';
import { type Owner, Owners, TIMELINE, UNKNOWN } from './owners';
import { lossesInText } from './text';

export interface GapUse {
  readonly gap: Shortfall['gap'] | 'text';
  /** As an author knows it, such as `XML.load`. */
  readonly builtIn: string;
  readonly where: string;
}

type Use = Omit<GapUse, 'where'>;

const ON_STAGE: Readonly<Record<string, string>> = { clip: CLIP, button: BUTTON, textField: FIELD };

/** The addresses that are no links, and what an author wrote to get each. */
const PAGE_CALLS = [
  [/^fscommand:/i, 'fscommand', 'supplied'],
  [/^print(asbitmap)?:/i, 'print', 'page'],
  [/^\s*javascript:/i, 'getURL of JavaScript', 'page'],
] as const;

export function gapsUsedBy(
  movie: SwfMovie,
  scripts: readonly { readonly where: string; readonly blocks: readonly Script[] }[],
): GapUse[] {
  const inFields = movie.library.flatMap((entry) =>
    entry.type === 'symbol' && entry.asset.kind === 'textField'
      ? usesInText(entry.asset.text ?? '').map((use) => ({
          ...use,
          where: `symbol "${entry.asset.name}"`,
        }))
      : [],
  );
  if (scripts.length === 0) return inFields;
  const finder = new GapFinder(
    movie,
    scripts.flatMap(({ blocks }) => blocks),
  );
  const inScripts = scripts.flatMap(({ where, blocks }) => {
    const uses = blocks.flatMap((block) => [...finder.usesIn(block), ...usesInStrings(block)]);
    const distinct = new Map(uses.map((use) => [`${use.gap} ${use.builtIn}`, use]));
    return [...distinct.values()].map((use) => ({ ...use, where }));
  });
  return [...inFields, ...inScripts];
}

function usesInText(text: string): Use[] {
  return lossesInText(text).map((builtIn) => ({ gap: 'text', builtIn }));
}

function usesInStrings(script: Script): Use[] {
  const uses: Use[] = [];
  walk(script, (node) => {
    if (node.kind === 'literal' && typeof node.value === 'string')
      uses.push(...usesInText(node.value));
    return true;
  });
  return uses;
}

class GapFinder {
  private readonly index: Assignments;
  private readonly owners: Owners;
  private readonly shortfalls = new Map<string, Shortfall[]>();

  constructor({ stage, library }: SwfMovie, scripts: readonly Script[]) {
    const version = stage.swfVersion ?? 1;
    const fold = (name: string): string => (version < 7 ? name.toLowerCase() : name);
    for (const one of shortfallsIn(version)) addTo(this.shortfalls, fold(one.name), one);
    const instances = library.flatMap((entry) => {
      const owner = entry.type === 'symbol' ? ON_STAGE[entry.asset.kind] : undefined;
      return entry.instanceNames.map((name) => [name, owner ?? UNKNOWN] as const);
    });
    this.index = new Assignments(scripts, instances, fold);
    this.owners = new Owners(this.index);
  }

  usesIn(script: Script): Use[] {
    return (this.index.sites.get(script) ?? []).flatMap((site): Use[] => {
      const { node } = site;
      switch (node.kind) {
        case 'command':
          return this.ofCommand(node.name, node.operands);
        case 'property':
          return node.index.kind === 'literal'
            ? this.ofClip(CLIP_PROPERTIES[Number(node.index.value)])
            : [];
        default:
          return [...this.ofName(site), ...this.ofInitObject(node), ...this.ofArgument(site)];
      }
    });
  }

  private ofCommand(name: string, [address, window]: readonly Expression[]): Use[] {
    if (name === 'toggleHighQuality') return this.ofClip('_highquality');
    // `loadMovieNum` compiles to `getURL` with a level, and unloading to loading nothing.
    const isLevel = name === 'getURL' && window !== undefined && /^_level/.test(startOf(window));
    if (isLevel || name === 'loadMovie')
      return address && textOf(address) === '' ? [] : ofLoad(this.ofClip('loadMovie'), address);
    if (name === 'loadVariables') return ofLoad(this.ofClip(name), address);
    return name === 'getURL' && address ? this.ofLink(address) : this.ofClip(name);
  }

  private ofLink(address: Expression): Use[] {
    const [, builtIn, gap] = PAGE_CALLS.find(([start]) => start.test(startOf(address))) ?? [];
    return builtIn && gap ? [{ gap, builtIn }] : this.ofClip('getURL');
  }

  private ofClip(name = ''): Use[] {
    const shortfalls = this.shortfalls.get(this.index.fold(name)) ?? [];
    return shortfalls.filter(({ owner }) => owner === CLIP).map(useOf);
  }

  /** `attachMovie` gives the new clip each member of its last argument. */
  private ofInitObject(node: Node): Use[] {
    const name = this.index.stepsOf(node).at(-1) ?? '';
    const last = 'args' in node ? node.args.at(-1) : undefined;
    if (last?.kind !== 'object' || !/^(attachMovie|duplicateMovieClip)$/i.test(name)) return [];
    return last.entries.flatMap((entry) => this.ofClip(textOf(entry.name)));
  }

  /** The built-ins that work, but for one first argument. */
  private ofArgument(site: Site<Node>): Use[] {
    const { node } = site;
    const first = 'args' in node && node.args[0] ? textOf(node.args[0]) : undefined;
    const method = this.index.stepsOf(node).at(-1)?.toLowerCase();
    if (method === 'loadclip' && 'args' in node && isOtherHost(node.args[0]))
      return [{ gap: 'data', builtIn: 'MovieClipLoader.loadClip' }];
    if (first === 'radial' && method === 'linegradientstyle')
      return [{ gap: 'missing', builtIn: 'a radial lineGradientStyle' }];
    // An array is JavaScript's own, whose length no getter or watcher can stand in for.
    const takesLength = first === 'length' && (method === 'addproperty' || method === 'watch');
    return takesLength && this.owners.holdersOf(site, 0).includes(ARRAY)
      ? [{ gap: 'missing', builtIn: "a getter or watcher of an array's length" }]
      : [];
  }

  private ofName(site: Site<Node>): Use[] {
    const { node } = site;
    return this.index.stepsOf(node).flatMap((name, step) => {
      const candidates = this.shortfalls.get(name);
      if (!candidates || node.kind === 'var') return [];
      const holders = this.owners.holdersOf(site, step);
      const meant =
        candidates.find((one) => this.isSurely(one, holders, node)) ??
        candidates.find((one) => this.isLikely(one, holders));
      if (!meant || this.isSupplied(meant)) return [];
      const [address] = 'args' in node ? node.args : [];
      return meant.name === 'getURL' && address
        ? this.ofLink(address)
        : ofLoad([useOf(meant)], address);
    });
  }

  private isSurely({ owner, name }: Shortfall, holders: readonly Owner[], { kind }: Node): boolean {
    const key = this.index.fold(name);
    // Before SWF 7, `xmlSocket = new XMLSocket()` has one name on both sides.
    const isHidden = kind === 'new' ? this.owners.hasFunction(key) : this.index.members.has(key);
    return holders.includes(owner) && !(owner === GLOBAL && isHidden);
  }

  /** Whether a member is Flash's, on a timeline or on an object that cannot be traced. */
  private isLikely({ owner, name }: Shortfall, holders: readonly Owner[]): boolean {
    const isUntraced = holders.length === 0 || holders.includes(UNKNOWN);
    const isOnTimeline = owner === CLIP && holders.includes(TIMELINE);
    if (!isOnTimeline && !(isUntraced && this.mayHaveInstances(owner))) return false;
    const key = this.index.fold(name);
    if (!this.index.members.has(key)) return true;
    if (this.owners.hasFunction(key)) return false;
    // An author may well think of a plain word such as `thickness`, but would then read it too.
    return /[A-Z_]/.test(name) || !this.index.namesRead.has(key);
  }

  private mayHaveInstances(owner: string): boolean {
    const [kind, className = ''] = owner.split('.').reverse();
    if (kind !== 'prototype') return false;
    return (
      Object.values(ON_STAGE).includes(owner) ||
      this.index.namesRead.has(this.index.fold(className))
    );
  }

  /** Whether the movie brings its own, for a player that lacks it. */
  private isSupplied({ owner, name, gap }: Shortfall): boolean {
    return gap === 'missing' && this.owners.homesOf(this.index.fold(name)).includes(owner);
  }
}

function isOtherHost(address: Expression | undefined): boolean {
  return address !== undefined && /^\s*(https?:|\/\/)/i.test(startOf(address));
}

/** What is loaded from another host is left out. */
function ofLoad(uses: Use[], address: Expression | undefined): Use[] {
  return uses.map((use) =>
    use.gap === 'loading' && isOtherHost(address) ? { ...use, gap: 'data' } : use,
  );
}

function useOf({ owner, name, gap }: Shortfall): Use {
  const isPlain = owner === GLOBAL || Object.values(ON_STAGE).includes(owner);
  return { gap, builtIn: isPlain ? name : `${owner.replace('.prototype', '')}.${name}` };
}

/** The text with which a sum is known to start. */
function startOf(expression: Expression): string {
  let first = expression;
  while (first.kind === 'binary') first = first.left;
  return textOf(first) ?? '';
}
