import type { Bitmap } from '../../runtime/features/bitmaps';
import type { SoundSymbol } from '../../runtime/features/sound/symbols';
import type { Font } from '../../runtime/features/text/symbols';
import type {
  ButtonEvent,
  ButtonSymbol,
  ClipEvent,
  ClipSymbol,
  KeyPress,
  LibrarySymbol,
  Placement,
  Stage,
} from '../../runtime/symbols/symbol';

/** All that a SWF holds, as symbols and bytecode. */
export interface SwfMovie {
  readonly stage: Stage;
  /** Every script that the stage names. */
  readonly scripts: ReadonlyMap<string, SwfScript>;
  /** Only an ActionScript 3 movie has these, and no `scripts`. */
  readonly classes?: SwfClasses;
  /** The unpacked file after its header. A script's blocks are views of it, and may jump about in it. */
  readonly body: Uint8Array;
  /** Every asset that the stage reaches, each after those inside it. The main timeline is last. */
  readonly library: readonly LibraryEntry[];
  /** The addresses of the SWFs that it takes symbols from. */
  readonly sharedLibraries: readonly string[];
  /** What the symbols need of the runtime. The scripts may need more. */
  readonly features: readonly FeatureName[];
  readonly notes: readonly Note[];
  /** The file ends before its End tag. */
  readonly isCutShort: boolean;
  /** That of its strings: UTF-8 from SWF 6 on. */
  readonly encoding: string;
  /** For the strings in its bytecode. */
  readonly decodeString: (bytes: Uint8Array) => string;
  /** In bytes, as its scripts are told: unpacked, or in ActionScript 3 as it is stored. */
  readonly fileSize: number;
}

export interface SwfClasses {
  readonly bytecode: readonly Bytecode[];
  /** The class of the main timeline, by its qualified name. */
  readonly documentClass: string | undefined;
}

export interface Bytecode {
  readonly bytes: Uint8Array;
  /** None of its code runs until something uses it. */
  readonly isLazy: boolean;
}

/** As the runtime exports them. */
export type FeatureName =
  | 'bitmaps'
  | 'effects'
  | 'keys'
  | 'masks'
  | 'morphs'
  | 'mouse'
  | 'nineSlice'
  | 'sounds'
  | 'staticText'
  | 'textFields';

export type ScriptEvent = ClipEvent | ButtonEvent | KeyPress;

export interface SwfScript {
  /** An ASCII identifier, which differs from every other script's by more than case. */
  readonly name: string;
  /** Bytecode, to run in turn. There is more than one block only if two handlers share an event. */
  readonly blocks: readonly Uint8Array[];
  readonly origin: ScriptOrigin;
}

export type ScriptOrigin =
  | { readonly kind: 'frame'; readonly symbol: ClipSymbol; readonly frame: number }
  | {
      readonly kind: 'init';
      readonly symbol: ClipSymbol;
      readonly frame: number;
      /** Whose `#initclip` it is. */
      readonly sprite?: ClipSymbol;
    }
  | {
      readonly kind: 'instance';
      /** The clip on whose timeline the instance is placed. */
      readonly symbol: ClipSymbol;
      readonly frame: number;
      readonly placement: Placement;
      readonly events: readonly ScriptEvent[];
    }
  | {
      readonly kind: 'button';
      readonly symbol: ButtonSymbol;
      readonly events: readonly ScriptEvent[];
    };

export interface Assets {
  symbol: LibrarySymbol;
  bitmap: Bitmap;
  font: Font;
  sound: SoundSymbol;
}

/** A clip or sound with two export names has two entries, which share an id and their contents. */
export type LibraryEntry = {
  [Type in keyof Assets]: {
    readonly type: Type;
    readonly asset: Assets[Type];
    /** Its number in the file. The main timeline and streamed sounds have none, and give 0. */
    readonly id: number;
    readonly exportNames: readonly string[];
    readonly instanceNames: readonly string[];
  };
}[keyof Assets];

/** `damage`, `drawing` and `encoding` are warnings. Each other kind is something that was left out. */
export interface Note {
  readonly kind: 'damage' | 'drawing' | 'encoding' | 'export' | 'import' | 'sound' | 'video';
  readonly message: string;
  /** Such as `symbol "hero", frame 3`. */
  readonly where: string;
}
