/** Translates a movie's decompiled scripts into TypeScript modules. See docs/translation.md. */
import type { OptionalBuiltIn } from '../../runtime/actionscript/built-ins/optional';
import { libraryOf } from '../../runtime/symbols/symbol';
import type { Script } from '../tree';
import { builtInsWithinReach } from './built-ins';
import { Classes } from './classes';
import { Effects } from './effects';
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
  return { files, names, builtIns };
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
