/** One module of translated scripts: its import, its clips' types, and a function for each script. */
import { type ClipSymbol, type LibrarySymbol, placementsIn } from '../../runtime/symbols/symbol';
import type { ScriptOrigin } from '../../swf/read';
import type { Script } from '../tree';
import { walk } from '../walk';
import { ClipTypes } from './clip-types';
import type { Context } from './context';
import { translateExpression } from './expressions';
import { bodyOf, openFunction } from './functions';
import type { Grammar } from './grammar';
import { translateRegion } from './statements';
import { Identifiers } from './identifiers';
import { withBlankLine, withComment } from '../print/typescript';
import type { SourceScript } from './source';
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
const GRAMMAR: Grammar = { expression: translateExpression, region: translateRegion };

/** What is known of the whole movie. */
export interface Whole extends Pick<Context, 'knowledge' | 'effects' | 'classes'> {
  readonly library: readonly LibrarySymbol[];
  readonly root: ClipSymbol | undefined;
  readonly trees: ReadonlyMap<SourceScript, Script>;
}

export function moduleOf(whole: Whole, scripts: readonly SourceScript[]): Syntax[] {
  const imports = new Set<string>();
  const types = new ClipTypes(whole.knowledge, imports);
  // A clip's type has the members that all of its scripts use, so the signatures come last.
  const unsigned = scripts.map((source) => translateScript(whole, source, imports, types));
  const functions = unsigned.map((sign) => withBlankLine(sign()));
  const declarations = types.declarations();
  return [withBlankLine(importOf(imports)), ...declarations, ...functions];
}

function translateScript(
  whole: Whole,
  source: SourceScript,
  imports: Set<string>,
  types: ClipTypes,
): () => Syntax {
  const { origin } = source;
  const tree = whole.trees.get(source) as Script;
  const identifiers = new Identifiers();
  const placement = origin.kind === 'instance' ? origin.placement : undefined;
  const wanted = placement?.name ?? '';
  const clipName = identifiers.take(
    isIdentifier(wanted) && identifiers.isFree(wanted) ? wanted : 'clip',
  );
  const timelines = timelinesOf(origin, whole.library);
  const type = types.of(placement ?? timelines[0], placement?.name ?? timelines[0]?.name ?? '');
  const globals = new Set<string>();

  let usesClip = false;
  const clip = (): Syntax => {
    usesClip = true;
    return identifier(clipName);
  };
  const script = {
    ...{ imports, globals, timelines, clipName, clipMembers: type.members },
    variableNames: new Map(),
    localScopes: new Map(),
    root: origin.kind === 'init' ? undefined : whole.root,
    mayOutliveClip:
      mayOutliveClip(tree) || ('events' in origin && origin.events.includes('unload')),
  };
  const own = openFunction(whole.knowledge, tree, identifiers);
  const body = bodyOf({ ...whole, grammar: GRAMMAR, script, function: own, clip, scope: clip });

  return () => {
    const params = usesClip || globals.size > 0 ? [identifier(clipName, types.nameOf(type))] : [];
    if (globals.size > 0) {
      imports.add('Globals');
      const properties = [...globals].sort(byName).map((name) => property(name, identifier(name)));
      params.push(node('ObjectPattern', { properties, typeAnnotation: annotation('Globals') }));
    }
    const fields = { id: identifier(source.name), params, body, returnType: annotation('void') };
    const declaration = node('FunctionDeclaration', fields);
    return withComment(
      node('ExportNamedDeclaration', { declaration, specifiers: [] }),
      source.where,
    );
  };
}

function mayOutliveClip(script: Script): boolean {
  let found = false;
  walk(script, (inner) => {
    const isAction =
      inner.kind === 'command' &&
      /^(removeMovieClip|duplicateMovieClip|setTarget|loadMovie)$/.test(inner.name);
    found ||= isAction || inner.kind === 'tellTarget';
    return inner.kind !== 'function';
  });
  return found;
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
