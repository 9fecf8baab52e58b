/** Translates a movie's decompiled scripts into TypeScript modules. See docs/architecture.md. */
import type { OptionalBuiltIn } from '../runtime/actionscript/built-ins/optional';
import { KIND_NAMES, UNREACHED } from '../runtime/actionscript/checked';
import { addTo } from '../swf/read/tidy';
import { builtInsWithinReach } from './analysis/built-ins';
import { infer } from './analysis/inference';
import {
  BOOLEAN,
  INTEGER,
  NAN,
  NULL,
  REAL,
  REFERENCE,
  STRING,
  UNDEFINED,
  UNSET,
} from './analysis/kinds';
import type { Home } from './emit/layout';
import { Emitter } from './emit/modules';
import { simplify } from './simplify';
import type { SourceMovie, SourceScript } from './source';

export type { SourceMovie, SourceScript };

export interface Translation {
  /** Each module's text, by its path. */
  readonly files: Map<string, string>;
  /** The module that exports each script. */
  readonly homes: ReadonlyMap<SourceScript, string>;
  /** The timeline's functions that have become a module's. */
  readonly functions: readonly (Home & { readonly script: SourceScript })[];
  /** Each after its base. */
  readonly classes: readonly (Home & { readonly script: SourceScript })[];
  /** Before SWF 7, the one spelling of each name, for `actionScriptMovie`. */
  readonly names: readonly string[];
  /** For `actionScriptMovie` too: what `checked` lets a computed name give each variable. */
  readonly assumptions: Readonly<Record<string, string[]>>;
  /** And the variables that start at 0. */
  readonly zeros: readonly string[];
  readonly builtIns: OptionalBuiltIn[];
}

const KINDS: Record<(typeof KIND_NAMES)[number], number> = {
  ...{ undefined: UNSET | UNDEFINED, null: NULL, boolean: BOOLEAN },
  ...{ integer: INTEGER | REAL, fraction: REAL, NaN: NAN, string: STRING, object: REFERENCE },
};

export function translateMovie(movie: SourceMovie): Translation {
  const program = simplify(movie);
  const builtIns = builtInsWithinReach(
    program.names,
    program.trees.values(),
    program.classes.all.map(({ base }) => base),
  );
  const inference = infer(program);
  const assumptions = new Map<string, string[]>();
  const { kinds: assumed, unreached } = inference.assumptions;
  for (const name of new Set([...assumed.keys(), ...unreached])) {
    const kinds = KIND_NAMES.filter((kind) => (assumed.get(name) ?? 0) & KINDS[kind]);
    addTo(assumptions, [...kinds, ...(unreached.has(name) ? [UNREACHED] : [])].join(' '), name);
  }
  const emitter = new Emitter(inference, movie, program.trees);
  return {
    files: emitter.write(),
    homes: emitter.layout.scripts,
    functions: [...emitter.layout.functions].map(([{ script }, home]) => ({ ...home, script })),
    classes: program.classes.all.map((shape) => ({
      ...emitter.layout.homeOfClass(shape),
      script: shape.script,
    })),
    names: program.spellings,
    assumptions: Object.fromEntries(assumptions),
    zeros: [...inference.zeros.names].sort(),
    builtIns,
  };
}
