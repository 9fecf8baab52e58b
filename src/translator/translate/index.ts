/** Translates a movie's decompiled scripts into TypeScript modules. See docs/translation.md. */
import type { OptionalBuiltIn } from '../../runtime/actionscript/built-ins/optional';
import { libraryOf } from '../../runtime/symbols/symbol';
import { addTo } from '../../swf/read/tidy';
import type { Script } from '../tree';
import { textOf, walk } from '../walk';
import { builtInsWithinReach } from './built-ins';
import { Classes } from './classes';
import { Effects } from './effects';
import { GLOBALS, MEMBERS } from './flash-names';
import type { Family } from './flow';
import { Knowledge } from './knowledge';
import { moduleOf } from './module';
import { prepare } from './prepare';
import { print } from '../print/typescript';
import type { SourceMovie, SourceScript } from './source';
import { Survey } from './survey';

export type { SourceMovie, SourceScript };

export interface Translation {
  /** Each module's text, by its path. */
  readonly files: Map<string, string>;
  /** Before SWF 7, the one spelling of each name, for `actionScriptMovie`. */
  readonly names: string[];
  readonly builtIns: OptionalBuiltIn[];
  /** For each of Flash's own names that the scripts use, where they do. */
  readonly uses: Map<string, string[]>;
}

export function translateMovie(movie: SourceMovie): Translation {
  const sources = movie.modules.flatMap(({ scripts }) => scripts);
  const instances = new Set(movie.instanceNames.map((name) => name.toLowerCase()));
  const trees = new Map(sources.map((source) => [source, prepare(source.blocks, instances)]));
  const classes = new Classes([...trees.values()]);
  const survey = new Survey(
    movie.version,
    [...trees.values()],
    movie.instanceNames,
    movie.textVariables,
  );
  const knowledge = new Knowledge(survey, familiesOf(trees));
  const library = movie.stage ? libraryOf(movie.stage) : [];
  const whole = {
    knowledge,
    effects: new Effects(knowledge),
    classes,
    library,
    root: movie.stage?.root,
    trees,
  };

  const files = new Map<string, string>();
  let done = 0;
  for (const { path, scripts } of movie.modules) {
    files.set(path, print(moduleOf(whole, scripts)));
    movie.onProgress?.((done += scripts.length), sources.length);
  }
  const names = [...survey.spellings.values()].sort();
  const builtIns = builtInsWithinReach(survey, trees.values());
  return { files, names, builtIns, uses: usesIn(survey, trees) };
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
    for (const name of names) if (name !== undefined) addTo(uses, name, where);
  }
  return uses;
}
