/** Runs the modules of a movie's symbols, as `run` does. They are data: no script of the movie is among them. */
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Stage } from '../../runtime/symbols/symbol';
import { toCommonJs } from '../lockstep/port/common-js';
import type { Stripped } from '../lockstep/port/messages';
import { Modules } from '../lockstep/port/modules';
import { PACKAGES } from '../lockstep/port/packages';
import { forgetFiles, loadFromDisk, slashed } from './disk';
import { HAS_LOADER } from './loaders';

/** From a movie's folder. */
export const STAGE_FILE = 'stage/stage.ts';

export interface StageOnDisk {
  readonly stage: Stage;
  /** The exports of each file that it is made of, by the file's whole path. */
  readonly modules: ReadonlyMap<string, Readonly<Record<string, unknown>>>;
  readonly warnings: readonly string[];
}

/** As a `Look`, and it gives the place's stamp. */
type StampedLook = (place: string, isFolder: boolean) => string;

interface Compiled extends Stripped {
  readonly warnings: readonly string[];
  /** All that it was made from. */
  readonly looks: readonly (readonly [place: string, isFolder: boolean, stamp: string])[];
}

/** After an edit, only what has changed is compiled again. */
const compiled = new Map<string, Compiled>();

export function readStage(folder: string, look: StampedLook): StageOnDisk {
  const warnings: string[] = [];
  const read = new Set<string>();
  const files = {
    has(name: string): boolean {
      const found = statSync(path.resolve(name), { throwIfNoEntry: false })?.isFile() ?? false;
      // An import that fails is tried again when its file is made.
      if (!found && /\.\w+$/.test(name)) look(path.resolve(name), false);
      return found;
    },
    get(name: string): Stripped | Uint8Array {
      const file = path.resolve(name);
      look(file, false);
      read.add(name);
      if (!HAS_LOADER.test(file) && !/\.[jt]s$/.test(file)) return readFileSync(file);
      const made = compile(file, look);
      warnings.push(...made.warnings.map((warning) => `${name}: ${warning}`));
      return made;
    },
    keys: (): string[] => [],
  };
  const modules = new Modules(files, PACKAGES, () => undefined);
  const entry = slashed(path.join(folder, STAGE_FILE));
  const { stage } = modules.load(entry);
  if (!stage) throw new Error(`${entry} does not export "stage"`);
  return {
    stage: stage as Stage,
    modules: new Map([...read].map((name) => [path.resolve(name), modules.load(name)])),
    warnings,
  };
}

export function forgetCompiled(): void {
  compiled.clear();
  forgetFiles();
}

function compile(file: string, look: StampedLook): Compiled {
  const known = compiled.get(file);
  if (known?.looks.every(([place, isFolder, stamp]) => look(place, isFolder) === stamp))
    return known;
  const looks: Compiled['looks'][number][] = [[file, false, look(file, false)]];
  const { code, warnings } = HAS_LOADER.test(file)
    ? loadFromDisk(file, (place, isFolder) => looks.push([place, isFolder, look(place, isFolder)]))
    : { code: readFileSync(file, 'utf8'), warnings: [] };
  const made = { commonJs: toCommonJs(code), warnings, looks };
  compiled.set(file, made);
  return made;
}
