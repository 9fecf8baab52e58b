// All that passes between a PortFrame and the inside of its iframe.
import type { Rectangle } from '../../../runtime/player/rectangle';
import type { AnyReading } from '../../verify/probe/reading';
import type { Drawn, Testimony } from '../../verify/witness';
import type { FontName } from '../../verify/old-fonts';
import type { ExploreOptions } from '../../plays/explore';
import type { Survey } from '../../plays/scout';
import type { Cut } from '../cuts';
import type { Input, StageSize } from '../lockstep';

/** A project's files, by their paths from its top folder, with `/` between the parts. */
export type ProjectFiles = ReadonlyMap<string, string | Uint8Array>;

/** A module that `toCommonJs` has been through already, somewhere that nobody waits on. */
export interface Stripped {
  readonly commonJs: string;
}

export type PortFiles = ReadonlyMap<string, string | Uint8Array | Stripped>;

/** The module of a project that exports `movie`, its MovieDefinition. */
export const ENTRY = 'stage/movie.ts';

export type PictureSize = Pick<ImageData, 'width' | 'height'>;

export type Request =
  | {
      readonly kind: 'load';
      readonly files: PortFiles;
      readonly seed: number;
      readonly isScouted?: boolean;
      readonly isCompared: boolean;
      readonly cuts: readonly Cut[];
      readonly oldFonts: readonly FontName[];
    }
  | { readonly kind: 'explore'; readonly options: ExploreOptions }
  | { readonly kind: 'survey' }
  | { readonly kind: 'restart' }
  | { readonly kind: 'testify'; readonly reading: AnyReading }
  | { readonly kind: 'drawnAt'; readonly places: readonly Rectangle[] }
  | { readonly kind: 'give'; readonly inputs: readonly Input[] }
  | { readonly kind: 'draw'; readonly size?: PictureSize };

/** What each request is answered with. */
export interface Answers {
  load: StageSize;
  explore: Input[][];
  survey: Survey;
  restart: undefined;
  testify: Testimony;
  drawnAt: readonly Drawn[];
  give: undefined;
  /** Nothing, if the last picture still holds. */
  draw: ImageData | undefined;
}

export type Report =
  /** Sent before a script or a module runs, since one that hangs can send nothing more. */
  | { readonly kind: 'running'; readonly place: string }
  | { readonly kind: 'compiled' }
  /** The explorer starts the movie again. */
  | { readonly kind: 'take' }
  | { readonly kind: 'explored'; readonly share: number }
  /** The next of several inputs is about to be given. */
  | { readonly kind: 'giving' }
  | { readonly kind: 'rehearsing'; readonly input: Input }
  | { readonly kind: 'trace'; readonly line: string }
  /** A script has thrown, and the movie goes on. */
  | { readonly kind: 'fault'; readonly message: string }
  | { readonly kind: 'answer'; readonly answer: Answers[keyof Answers] }
  | { readonly kind: 'dead'; readonly message: string };
