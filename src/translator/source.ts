/** What the translator is given. */
import type { Stage } from '../runtime/symbols/symbol';
import type { ScriptOrigin } from '../swf/read';
import type { Script } from './tree';

export interface SourceScript {
  /** An identifier, unique in the movie: the name of the exported function. */
  readonly name: string;
  /** Where it is, in words. */
  readonly where: string;
  readonly origin: ScriptOrigin;
  /** They run in turn. */
  readonly blocks: readonly Script[];
  /** The module of the symbol that it belongs to, with no extension. Its own lies beside that. */
  readonly module: string;
}

export interface SourceMovie {
  readonly version: number;
  readonly stage: Stage;
  readonly scripts: readonly SourceScript[];
  /** The scripts of the title's other SWFs, which may reach into this one. */
  readonly others?: readonly Script[];
  /** It is loaded into another SWF, so its main timeline need not be `_root`, and may be removed. */
  readonly isLoaded?: boolean;
  /** The title has data files, whose text may spell any name. */
  readonly hasData?: boolean;
  /** Before SWF 7, the spellings that the title's other SWFs have settled on, by their lower case. */
  readonly spellings?: ReadonlyMap<string, string>;
  /** Told how many scripts have been translated. */
  readonly onProgress?: (done: number, total: number) => void;
}
