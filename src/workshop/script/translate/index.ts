/** Translates a movie's decompiled scripts into TypeScript modules. See docs/translation.md. */
import {
  type ClipSymbol,
  type LibrarySymbol,
  type Stage,
  libraryOf,
  placementsIn,
} from '../../../runtime/timeline/symbol';
import type { ScriptOrigin } from '../../swf/read';
import type { Script } from '../tree';
import { textOf, walk } from '../walk';
import { Classes } from './classes';
import type { Context, ScriptState } from './context';
import { Effects } from './effects';
import { GLOBALS, MEMBERS } from './flash-names';
import type { Family } from './flow';
import { bodyOf, openFunction } from './functions';
import { Identifiers } from './identifiers';
import { Knowledge } from './knowledge';
import { print, withBlankLine, withComment } from './print';
import { Survey } from './survey';
import {
  type Syntax,
  annotation,
  identifier,
  isIdentifier,
  literal,
  node,
  property,
} from './syntax';

const RUNTIME = 'nine-stones/actionscript';
const TYPES = ['Globals', 'MovieClip', 'Value'];

export interface SourceScript {
  /** An identifier, unique in the movie: the name of the exported function. */
  readonly name: string;
  /** Where it is, in words. */
  readonly where: string;
  readonly origin: ScriptOrigin;
  /** They run in turn. */
  readonly blocks: readonly Script[];
}

export interface SourceMovie {
  readonly version: number;
  /** With it, a button's goto can be checked against the labels of the clips that hold the button. */
  readonly stage?: Stage;
  readonly instanceNames: readonly string[];
  /** The variables that text fields show. */
  readonly textVariables: readonly string[];
  readonly modules: readonly { readonly path: string; readonly scripts: readonly SourceScript[] }[];
  /** Told how many scripts have been translated. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Translation {
  /** Each module's text, by its path. */
  readonly files: Map<string, string>;
  /** Before SWF 7, the one spelling of each name, for `actionScriptMovie`. */
  readonly names: string[];
  /** For each of Flash's own names that the scripts use, where they do. */
  readonly uses: Map<string, string[]>;
}

export async function translateMovie(movie: SourceMovie): Promise<Translation> {
  const sources = movie.modules.flatMap(({ scripts }) => scripts);
  const trees = new Map(sources.map((source) => [source, joined(source.blocks)]));
  const classes = new Classes([...trees.values()]);
  const survey = new Survey(
    movie.version,
    [...trees.values()],
    movie.instanceNames,
    movie.textVariables,
  );
  const knowledge = new Knowledge(survey, familiesOf(trees));
  const known = { knowledge, effects: new Effects(knowledge), classes };
  const library = movie.stage ? libraryOf(movie.stage) : [];

  const files = new Map<string, string>();
  let done = 0;
  for (const { path, scripts } of movie.modules) {
    const imports = new Set<string>();
    const functions = scripts.map((source) => {
      const script = {
        imports,
        globals: new Set<string>(),
        variableNames: new Map(),
        localScopes: new Map(),
        timelines: timelinesOf(source.origin, library),
      };
      return withBlankLine(exportedScript(known, script, source, trees.get(source) as Script));
    });
    files.set(path, await print([withBlankLine(importOf(imports)), ...functions]));
    movie.onProgress?.((done += scripts.length), sources.length);
  }
  return { files, names: [...survey.spellings.values()].sort(), uses: usesIn(survey, trees) };
}

/** A copy, since the analyses tell nodes by their identity and one tree may serve several scripts. */
function joined(blocks: readonly Script[]): Script {
  const copy = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(copy);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field)]));
  };
  return {
    kind: 'script',
    locals: blocks.flatMap(({ locals }) => locals),
    body: copy(blocks.flatMap(({ body }) => body)) as Script['body'],
  };
}

/** A symbol's frame 1 runs before its other frames, and an instance's `load` before its other events. */
function familiesOf(trees: ReadonlyMap<SourceScript, Script>): Family[] {
  const families = new Map<unknown, { first: Script | undefined; others: Script[] }>();
  for (const [{ origin }, tree] of trees) {
    const events = origin.kind === 'instance' ? origin.events : [];
    const isEarly = events.includes('initialize') || events.includes('construct');
    const key =
      origin.kind === 'frame'
        ? origin.symbol
        : origin.kind === 'instance' && !isEarly
          ? origin.placement
          : tree;
    const family = families.get(key) ?? { first: undefined, others: [] };
    families.set(key, family);
    const isFirst = origin.kind === 'frame' ? origin.frame === 1 : events.includes('load');
    if (isFirst && !family.first) family.first = tree;
    else family.others.push(tree);
  }
  return [...families.values()];
}

/** A button's scripts run on the clip that holds it. */
function timelinesOf(origin: ScriptOrigin, library: readonly LibrarySymbol[]): ClipSymbol[] {
  const symbol = origin.kind === 'instance' ? origin.placement.symbol : origin.symbol;
  if (symbol.kind === 'clip') return [symbol];
  const holders = library.filter((holder) =>
    placementsIn(holder).some((placed) => placed.symbol === symbol),
  );
  return holders.every((holder) => holder.kind === 'clip') ? holders : [];
}

function exportedScript(
  known: Pick<Context, 'knowledge' | 'effects' | 'classes'>,
  script: ScriptState,
  source: SourceScript,
  tree: Script,
): Syntax {
  const identifiers = new Identifiers();
  const wanted = source.origin.kind === 'instance' ? source.origin.placement.name : undefined;
  const name = identifiers.take(
    wanted !== undefined && isIdentifier(wanted) && identifiers.isFree(wanted) ? wanted : 'clip',
  );
  let usesClip = false;
  const clip = (): Syntax => {
    usesClip = true;
    return identifier(name);
  };
  const context: Context = {
    ...known,
    script,
    function: openFunction(known.knowledge, tree, identifiers),
    clip,
    scope: clip,
  };
  const body = bodyOf(context);

  const params: Syntax[] = [];
  if (usesClip || script.globals.size > 0) {
    script.imports.add('MovieClip');
    params.push(identifier(name, 'MovieClip'));
  }
  if (script.globals.size > 0) {
    script.imports.add('Globals');
    const properties = [...script.globals]
      .sort(byName)
      .map((global) => property(global, identifier(global)));
    params.push(node('ObjectPattern', { properties, typeAnnotation: annotation('Globals') }));
  }
  const declaration = node('FunctionDeclaration', {
    id: identifier(source.name),
    params,
    body,
    returnType: annotation('void'),
  });
  return withComment(node('ExportNamedDeclaration', { declaration, specifiers: [] }), source.where);
}

/** Without regard to case, and alike in every locale. */
function byName(a: string, b: string): number {
  return a.toLowerCase() < b.toLowerCase() ? -1 : 1;
}

function importOf(imports: ReadonlySet<string>): Syntax {
  const values = [...imports].filter((name) => !TYPES.includes(name)).sort(byName);
  const types = TYPES.filter((name) => imports.has(name));
  const specifiers = [...types, ...values].map((name) => {
    const importKind = types.includes(name) && values.length > 0 ? 'type' : 'value';
    return node('ImportSpecifier', {
      imported: identifier(name),
      local: identifier(name),
      importKind,
    });
  });
  if (specifiers.length === 0) return node('EmptyStatement');
  return node('ImportDeclaration', {
    specifiers,
    source: literal(RUNTIME),
    importKind: values.length > 0 ? 'value' : 'type',
    attributes: [],
  });
}

function usesIn(survey: Survey, trees: ReadonlyMap<SourceScript, Script>): Map<string, string[]> {
  const uses = new Map<string, string[]>();
  for (const [{ where }, tree] of trees) {
    const names = new Set<string | undefined>();
    walk(tree, (inner) => {
      if (inner.kind === 'command') {
        const [url = '', window = ''] = inner.operands.map((operand) => textOf(operand) ?? '');
        const isGetUrl = inner.name === 'getURL';
        names.add(
          isGetUrl && /^fscommand:/i.test(url)
            ? 'fscommand'
            : isGetUrl && /^_level\d/.test(window)
              ? 'loadMovie'
              : inner.name,
        );
      } else if ('name' in inner && typeof inner.name === 'object') {
        const name = survey.nameOf(inner.name) ?? '';
        const isVariable =
          inner.kind === 'variable' || inner.kind === 'call' || inner.kind === 'new';
        names.add(
          (isVariable ? survey.builtIn(name) : undefined) ??
            (MEMBERS.has(name) || GLOBALS.has(name) ? name : undefined),
        );
      }
      return true;
    });
    for (const name of names)
      if (name !== undefined) uses.set(name, [...(uses.get(name) ?? []), where]);
  }
  return uses;
}
