/** What the translator is given. */
import type { Stage } from '../../runtime/symbols/symbol';
import type { ScriptOrigin } from '../../swf/read';
import type { Script } from '../tree';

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
