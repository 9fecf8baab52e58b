/** Runs the passes that make a script read as its author wrote it. Each keeps what the script does. */
import type { Program } from '../analysis/inference';
import { NameIndex } from '../analysis/name-index';
import type { SourceMovie, SourceScript } from '../source';
import type { Script } from '../tree';
import { dropAliases } from './aliases';
import { Classes } from './classes';
import { convertConstants, isFlash4 } from './constants';
import { Instances } from './instances';
import { spellOutPaths } from './paths';
import { copy } from './rewrite';
import { unifySpelling } from './spelling';
import { findSwitchSubjects } from './switches';
import { callTargets } from './tell-target';

export interface Simplified extends Program {
  /** Before SWF 7, the one spelling of each name. */
  readonly spellings: readonly string[];
}

export function simplify(movie: SourceMovie): Simplified {
  const { version, stage, others = [], isLoaded = false } = movie;
  const instances = new Instances(stage, isLoaded);
  const instanceNames = [...instances.names];
  const trees = new Map(movie.scripts.map((script) => [script, joined(script.blocks)]));
  const scripts = [...trees.values()];

  const all = [...scripts, ...others];
  const asWritten = new NameIndex(version, all, instanceNames);
  const isOld = isFlash4(version, all);
  for (const [{ origin }, script] of trees) {
    dropAliases(script);
    convertConstants(script, asWritten, isOld);
    spellOutPaths(script, asWritten);
    callTargets(script, origin, asWritten, instances);
    findSwitchSubjects(script, asWritten);
  }
  const spellings =
    version < 7
      ? unifySpelling(scripts, instanceNames, movie.spellings)
      : new Map<string, string>();
  // A module's class is made once, while a SWF may be loaded many times.
  const isOnRoot = ([{ origin }]: [SourceScript, Script]): boolean =>
    !isLoaded &&
    origin.symbol === stage.root &&
    (origin.kind === 'init' || origin.kind === 'frame');
  const classes = new Classes(new Map([...trees].filter(isOnRoot)), all, asWritten);

  const spell =
    version < 7
      ? (name: string) => spellings.get(name.toLowerCase()) ?? name
      : (name: string) => name;
  const names = new NameIndex(
    version,
    all,
    instanceNames,
    classes.all.flatMap(({ members, path }) => [
      ...members.map(({ name }) => name),
      ...path.slice(1),
    ]),
  );
  names.hasData = movie.hasData ?? false;
  return { movie, trees, classes, names, spell, spellings: [...spellings.values()].sort() };
}

function joined(blocks: readonly Script[]): Script {
  return {
    kind: 'script',
    locals: blocks.flatMap(({ locals }) => locals),
    body: copy(blocks.flatMap(({ body }) => body)),
  };
}
