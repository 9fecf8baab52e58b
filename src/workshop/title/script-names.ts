/**
 * What a SWF says of the files that it loads. An address is followed back through variables,
 * arguments and arrays by name alone, so it gives what the address may be, never all that it can be.
 */
import type { SwfMovie } from '../../swf/read';
import { addTo } from '../../swf/read/tidy';
import { decompileMovie } from '../../translator/avm1/decompile';
import { CLIP_PROPERTIES, type Expression, type Node } from '../../translator/tree';
import { textOf, walk } from '../../translator/walk';
import { Assignments, type Site, type Source, variablesWith } from '../project/gaps/assignments';
import { namesInClasses } from './class-names';
import { ANY, LONGEST, type Names, isLoadable } from './patterns';

/** The methods whose first argument is an address. */
const LOADERS = /^(load(Movie|Variables)(Num)?|load|loadClip|loadSound|sendAndLoad)$/i;
/** These give back their subject, or a part of it that was put there whole. */
const PASSING = /^(toString|toLowerCase|toUpperCase|shift|pop|slice|concat)$/i;
const MOST_FORMS = 500;
const MOST_STEPS = 40;

export function namesInMovie(movie: SwfMovie): Names {
  if (movie.classes) return namesInClasses(movie.classes);
  const scripts = [...decompileMovie(movie).values()].flat().map(({ script }) => script);
  const index = new Assignments(scripts, [], (name) => name.toLowerCase());
  const sites = [...index.sites.values()].flat();
  const tracer = new Tracer(index, sites, movie);
  const addresses = sites.flatMap(({ node, scope }) => {
    const address = addressIn(node);
    return address ? tracer.formsOf({ node: address, scope }) : [];
  });
  const texts = addresses.some((forms) => forms.includes(ANY)) ? scripts.flatMap(textsIn) : [];
  const fields = movie.library.flatMap(({ type, asset }) =>
    type === 'symbol' && asset.kind === 'textField' ? (asset.text ?? []) : [],
  );
  return {
    addresses: [...movie.sharedLibraries, ...addresses.filter((form) => form !== ANY)],
    // Where an address could not be followed, any text that looks like a file's name may be it.
    mentions: [...texts.filter(isLoadable), ...[...texts, ...fields].flatMap(picturesIn)],
    words: texts,
    exportNames: movie.library.flatMap((entry) => entry.exportNames),
  };
}

function addressIn(node: Node): Expression | undefined {
  if (node.kind === 'call' || node.kind === 'callMethod')
    return LOADERS.test(textOf(node.name) ?? '') ? node.args[0] : undefined;
  if (node.kind !== 'command') return undefined;
  const [address, window] = node.operands;
  const isLevel =
    node.name === 'getURL' && window !== undefined && /^_level/i.test(shapeOf(window));
  return isLevel || node.name === 'loadMovie' || node.name === 'loadVariables'
    ? address
    : undefined;
}

function picturesIn(html: string): string[] {
  return [...html.matchAll(/<img\b[^<>]*?\bsrc\s*=\s*["']([^"']+)/gi)]
    .map(([, address = '']) => address)
    .filter(isLoadable);
}

/** Each string and sum of strings that a script uses as a value, other than to show or link to it. */
function textsIn(script: Node): string[] {
  const texts: string[] = [];
  const passed = new Set<unknown>();
  walk(script, (node) => {
    if ('name' in node) passed.add(node.name);
    const name = 'name' in node && (typeof node.name === 'string' ? node.name : textOf(node.name));
    if (name === 'trace' || name === 'getURL') return false;
    if (node.kind !== 'literal' && !isSum(node)) return true;
    if (isSum(node)) passed.add(node.left).add(node.right);
    if (!passed.delete(node)) texts.push(shapeOf(node));
    return true;
  });
  return texts;
}

type Sum = Extract<Expression, { kind: 'binary' }>;

function isSum(node: Node): node is Sum {
  return node.kind === 'binary' && (node.operator === '+' || node.operator === 'add');
}

function termsOf(expression: Expression): Expression[] {
  const terms: Expression[] = [];
  walk(expression, (node) => isSum(node) || !terms.push(node as Expression));
  return terms;
}

function shapeOf(expression: Expression): string {
  return termsOf(expression)
    .map((term) => textOf(term) ?? ANY)
    .join('');
}

class Tracer {
  private readonly known = new Map<object, readonly string[]>();
  private readonly pushed = new Map<string | undefined, Source[]>();
  private readonly instanceNames: readonly string[];
  private steps = 0;

  constructor(
    private readonly index: Assignments,
    sites: readonly Site<Node>[],
    { library }: SwfMovie,
  ) {
    this.instanceNames = [...new Set(library.flatMap((entry) => entry.instanceNames))];
    for (const { node, scope } of sites) {
      if (node.kind !== 'callMethod' || textOf(node.name) !== 'push') continue;
      const list = index.stepsOf(node.object).at(-1);
      if (list) for (const item of node.args) addTo(this.pushed, list, { node: item, scope });
    }
  }

  /** The texts that an expression may give. An array gives those of its elements. */
  formsOf({ node, scope }: Site): readonly string[] {
    const of = (inner: Expression): readonly string[] => this.formsOf({ node: inner, scope });
    const name = this.index.stepsOf(node).at(-1);
    if (name === '_name') return [ANY, ...this.instanceNames];
    switch (node.kind) {
      case 'literal':
        return [textOf(node) ?? ANY];
      case 'binary':
        return isSum(node) ? termsOf(node).map(of).reduce(sums) : [ANY];
      case 'assign':
        return of(node.value);
      case 'logical':
        return [node.left, node.right].flatMap(of);
      case 'conditional':
        return [node.then, node.otherwise].flatMap(of);
      case 'array':
        return node.elements.flatMap(of);
      case 'intrinsic':
        return node.name === 'String' ? node.operands.flatMap(of) : [ANY];
      case 'property':
        return node.index.kind === 'literal' &&
          CLIP_PROPERTIES[Number(node.index.value)] === '_name'
          ? [ANY, ...this.instanceNames]
          : [ANY];
      case 'local':
        return this.from(scope.registers.get(node.name));
      case 'variable':
      case 'member': {
        if (name === undefined) return node.kind === 'member' ? of(node.object) : [ANY];
        const own = node.kind === 'variable' ? variablesWith(name, scope) : undefined;
        const assigned = this.from((own ?? this.index.members).get(name));
        return [...new Set([...assigned, ...this.from(this.pushed.get(name))])];
      }
      case 'new':
        return name === 'array' ? node.args.flatMap(of) : [ANY];
      case 'call':
      case 'callMethod': {
        if (node.kind === 'callMethod' && PASSING.test(name ?? '')) return of(node.object);
        const mark = name === 'split' && node.args[0] && textOf(node.args[0]);
        if (node.kind === 'callMethod' && mark)
          return of(node.object).flatMap((all) => all.split(mark));
        return this.from(this.index.members.get(name ?? ''));
      }
      case 'function':
        return this.from(this.index.results.get(node));
      default:
        return [ANY];
    }
  }

  /** A variable may always have been given something else, by a way that is not followed. */
  private from(sources: readonly Source[] | undefined): readonly string[] {
    if (!sources || this.steps >= MOST_STEPS) return [ANY];
    let forms = this.known.get(sources);
    if (forms) return forms;
    this.known.set(sources, [ANY]);
    this.steps++;
    const found = new Set([ANY]);
    for (const site of sources.flatMap((source) => this.sitesOf(source))) {
      if (found.size < MOST_FORMS) for (const form of this.formsOf(site)) found.add(form);
    }
    this.steps--;
    forms = [...found].slice(0, MOST_FORMS);
    this.known.set(sources, forms);
    return forms;
  }

  private sitesOf(source: Source): Site[] {
    if (typeof source === 'string') return [];
    if ('node' in source) return [source];
    const home = this.index.homes.get(source.callee);
    return (this.index.calls.get(home?.name) ?? []).flatMap((args) => args[source.at] ?? []);
  }
}

function sums(starts: readonly string[], ends: readonly string[]): string[] {
  const forms: string[] = [];
  for (const start of starts) {
    if (forms.length >= MOST_FORMS) break;
    for (const end of ends) if (start.length + end.length <= LONGEST) forms.push(start + end);
  }
  return forms;
}
